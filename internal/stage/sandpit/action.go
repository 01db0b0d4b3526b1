package sandpit

import (
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

// A locator finds where an area is, with its shapes moved by an offset.
type locator[V, R any] func(offset V) (place[V, R], error)

// editor returns the effect that edits an area, whose shape goes to the click if there is one.
func (p *pit[V, R]) editor(a *scenefile.Area[V], locate locator[V, R], edit func(place[V, R])) (stage.Effect[V], error) {
	home, err := locate(*new(V))
	if err != nil {
		return nil, err
	}
	return func(click *V) {
		if click == nil || !a.HasShape() {
			edit(home)
		} else if moved, err := locate((*click).Sub(a.At)); err == nil { // a click may be farther out than a world takes
			edit(moved)
		}
	}, p.afford(a.Source)
}

func (p *pit[V, R]) dig(at place[V, R]) { p.world.Dig(at.region) }
