package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// An Effect is what an action does. It is told where the click was, if a click
// set it off.
type Effect[V any] func(click *V)

type action[V any] struct {
	*scenefile.Action
	period int64 // in steps; zero if the clock does not set it off
	hint   string
	do     Effect[V]
}

// AddAction adds an action that sets or cycles settings, or else has the effect
// that its stage has made for it.
func (c *Core[V]) AddAction(spec *scenefile.Action, effect Effect[V]) (err error) {
	a := action[V]{Action: spec, do: effect}
	if spec.Every > 0 {
		a.period = int64(max(math.Round(spec.Every*display.Rate), 1))
	}
	var turn func()
	switch {
	case spec.Set != nil:
		a.hint = "set " + spec.Set.Items[0].Key
		turn, err = c.setter(spec.Set)
	case spec.Cycle != nil:
		a.hint = "change " + spec.Cycle.Items[0].Key
		turn, err = c.cycler(spec.Cycle)
	case spec.Source.Has("kick"):
		a.hint = "kick"
	case spec.Source.Has("break"):
		a.hint = "break"
	case spec.Source.Has("toggle"):
		n := spec.Source.Get("toggle") // a name, or a list
		a.hint = "toggle " + cmp.Or(cmp.Or(n.Items...), n).Text
	case spec.Source.Has("home"):
		a.hint = "go home"
	case spec.SandEffect() != nil:
		a.hint = spec.SandEffect().Key
	default:
		a.hint = "add"
	}
	if turn != nil {
		a.do = func(*V) { turn() }
	}
	c.actions = append(c.actions, a)
	return err
}

// Key implements [display.Sim].
func (c *Core[V]) Key(name string) {
	for _, a := range c.actions {
		if name != "" && string(a.Key) == name {
			a.do(nil)
		}
	}
}

// ClickAt sets off the actions that wait for a click.
func (c *Core[V]) ClickAt(at V) {
	for _, a := range c.actions {
		if a.Click {
			a.do(&at)
		}
	}
}

// SetOff sets off the ith action, for a cause that only its stage knows of.
func (c *Core[V]) SetOff(i int) { c.actions[i].do(nil) }

func (c *Core[V]) runTimers() {
	for _, a := range c.actions {
		if a.period > 0 && int64(c.steps+1)%a.period == 0 {
			a.do(nil)
		}
	}
}

// appendHints lists each key once, under the label of its first action.
func (c *Core[V]) appendHints(hints []display.Hint) []display.Hint {
	for _, a := range c.actions {
		key := string(a.Key)
		if key != "" && !slices.ContainsFunc(hints, func(h display.Hint) bool { return h.Key == key }) {
			hints = append(hints, display.Hint{Key: key, Action: cmp.Or(a.Label, a.hint)})
		}
	}
	return hints
}
