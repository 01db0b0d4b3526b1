package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Repeat lays out copies of a body or a particle.
type Repeat struct {
	Source  *document.Node `json:"-"`
	Grid    [2]int         `json:"grid" range:"1..100000"`
	Pyramid int            `json:"pyramid" range:"1..1000"`
	Line    int            `json:"line" range:"1..100000"`
	Ring    int            `json:"ring" range:"1..100000"`
	Spacing *geom.Vec2     `json:"spacing" range:"size"`
	Stagger bool           `json:"stagger"`
	To      geom.Vec2      `json:"to"`
	Radius  float64        `json:"radius" range:"size"`
}

// Check wants one layout, with the keys that go with it.
func (r *Repeat) Check() error {
	n := r.Source
	if err := cmp.Or(
		n.OneOf("grid", "pyramid", "line", "ring"),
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

// Count returns the number of copies, which for no Repeat is one.
func (r *Repeat) Count() int {
	if r == nil {
		return 1
	}
	return r.Grid[0]*r.Grid[1] + r.Pyramid*(r.Pyramid+1)/2 + r.Line + r.Ring
}

// Place is where a copy goes, and how much it is turned.
type Place struct {
	At    geom.Vec2
	Angle float64
}

// Places lays out copies of a thing that is at a point and has a size. Rows are
// centred on the point, and stack towards up, which is 1 for +y and -1 for -y.
func (r *Repeat) Places(at, size geom.Vec2, up float64) []Place {
	if r == nil {
		return []Place{{At: at}}
	}
	places := make([]Place, 0, r.Count())
	spacing := *cmp.Or(r.Spacing, &size)
	addRow := func(row, count int) {
		for i := range count {
			halves := 2*i - (count - 1)
			if r.Stagger {
				halves += row % 2
			}
			offset := geom.V(float64(spacing.X*float64(halves)/2), float64(spacing.Y*float64(row)*up))
			places = append(places, Place{At: at.Add(offset)})
		}
	}
	for row := range r.Grid[1] {
		addRow(row, r.Grid[0])
	}
	for row := range r.Pyramid {
		addRow(row, r.Pyramid-row)
	}
	for i := range r.Line {
		places = append(places, Place{At: at.Lerp(r.To, float64(i)/float64(max(r.Line-1, 1)))})
	}
	for i := range r.Ring {
		angle := 2 * math.Pi * float64(i) / float64(r.Ring)
		places = append(places, Place{at.Add(geom.Polar(r.Radius, angle)), angle})
	}
	return places
}

// Jitter is how far each copy may differ, either way, by chance.
type Jitter struct {
	At              geom.Vec2 `json:"at" range:"size"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity" range:"size"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Size            float64   `json:"size" range:"0..0.9"`
}
