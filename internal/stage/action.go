package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// An effect is what an action does. It is told where the click was, if a click
// set it off.
type effect func(click *geom.Vec2)

type action struct {
	*scenefile.Action
	period int64 // in steps; zero if the clock does not set it off
	hint   string
	do     effect
}

func (s *Stage) addAction(spec *scenefile.Action) (err error) {
	a := action{Action: spec}
	if spec.Every > 0 {
		a.period = int64(max(math.Round(spec.Every*display.Rate), 1))
	}
	switch {
	case spec.Kick != nil:
		a.hint = "kick"
		a.do, err = s.kicker(spec.Kick)
	case spec.Break != nil:
		a.hint = "break"
		a.do, err = s.breaker(spec.Break)
	case spec.Spawn != nil:
		a.hint = "add"
		a.do, err = s.spawner(spec.Spawn)
	case spec.Set != nil:
		a.hint = "set " + spec.Set.Items[0].Key
		a.do, err = s.setter(spec.Set)
	default:
		a.hint = "change " + spec.Cycle.Items[0].Key
		a.do, err = s.cycler(spec.Cycle)
	}
	s.actions = append(s.actions, a)
	return err
}

// Key implements [display.Sim].
func (s *Stage) Key(name string) {
	for _, a := range s.actions {
		if name != "" && string(a.Key) == name {
			a.do(nil)
		}
	}
}

// Click sets off the actions that wait for one.
func (s *Stage) Click(at geom.Vec2) {
	for _, a := range s.actions {
		if a.Click {
			a.do(&at)
		}
	}
}

func (s *Stage) runTimers() {
	for _, a := range s.actions {
		if a.period > 0 && int64(s.steps+1)%a.period == 0 {
			a.do(nil)
		}
	}
}

// appendHints lists each key once, under the label of its first action.
func (s *Stage) appendHints(hints []display.Hint) []display.Hint {
	for _, a := range s.actions {
		key := string(a.Key)
		if key != "" && !slices.ContainsFunc(hints, func(h display.Hint) bool { return h.Key == key }) {
			hints = append(hints, display.Hint{Key: key, Action: cmp.Or(a.Label, a.hint)})
		}
	}
	return hints
}
