package toystage

import (
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// Mark implements [display.Rewinder].
func (s *Stage) Mark() (back func(), bytes int) {
	return stage.Mark(s, func(m *rewind.Moment, pointer any) {
		if w, ok := pointer.(*phys3d.World); ok {
			rewind.AddWorld(m, w.Save, w.Restore)
		}
	})
}
