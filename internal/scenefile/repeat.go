package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/document"
)

// Repeat is the layouts that both dimensions have for copies of a thing.
type Repeat[V Vector[V]] struct {
	Source  *document.Node `json:"-"`
	Pyramid int            `json:"pyramid" range:"1..1000"`
	Line    int            `json:"line" range:"1..100000"`
	Ring    int            `json:"ring" range:"1..100000"`
	Spacing *V             `json:"spacing" range:"size"`
	Stagger bool           `json:"stagger"`
	To      V              `json:"to"`
	Radius  float64        `json:"radius" range:"size"`
}

// check wants one layout, with the keys that go with it.
func (r *Repeat[V]) check(others ...string) error {
	n := r.Source
	if err := cmp.Or(
		n.OneOf(append([]string{"grid", "pyramid", "line", "ring"}, others...)...),
		n.OnlyIf(n.Has("grid") || n.Has("pyramid"), "a grid or a pyramid", "spacing"),
		n.OnlyIf(n.Has("grid"), "a grid", "stagger"),
		n.OnlyIf(n.Has("line"), "a line", "to"),
		n.OnlyIf(n.Has("ring"), "a ring", "radius"),
	); err != nil {
		return err
	}
	switch {
	case n.Has("line"):
		return n.OneOf("to")
	case n.Has("ring"):
		return n.OneOf("radius")
	}
	return nil
}

// across returns how far the ith of a row of copies is from its middle.
func (r *Repeat[V]) across(i, count, row int, spacing float64) float64 {
	halves := 2*i - (count - 1)
	if r.Stagger {
		halves += row % 2
	}
	return float64(spacing * float64(halves) / 2)
}

// onLine returns where the ith copy of a line that starts at a point goes.
func (r *Repeat[V]) onLine(i int, start V) V {
	return start.Lerp(r.To, float64(i)/float64(max(r.Line-1, 1)))
}

// onRing returns the angle of the ith copy of a ring.
func (r *Repeat[V]) onRing(i int) float64 { return 2 * math.Pi * float64(i) / float64(r.Ring) }
