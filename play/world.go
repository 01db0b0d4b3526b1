package play

import (
	"reflect"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/workbench"
)

// handOver lets a scene's stage act. What it adds to the world meanwhile it draws
// itself, so the painter is told to show only what was new before.
func handOver(painter interface{ Notice(shown bool) }, act func()) {
	painter.Notice(true)
	act()
	painter.Notice(false)
}

// controlsOf returns the controls that a scene declares, but for those that would build its
// world again behind the sketch's back.
func controlsOf(stage any) []display.Control {
	tunable, ok := stage.(workbench.Tunable)
	if !ok {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tunable.Controls()), func(c display.Control) bool { return c.Restart != nil })
}

func onlyOne(what string, already bool) {
	if already {
		refuse("a sketch can show only one %s", what)
	}
}

// isNil also knows the pointer that comes with an error, which was not looked at.
func isNil(thing any) bool {
	v := reflect.ValueOf(thing)
	return thing == nil || v.Kind() == reflect.Pointer && v.IsNil()
}
