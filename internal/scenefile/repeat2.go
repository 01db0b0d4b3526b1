package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
)

// Repeat2 lays out copies of a body or a particle in the plane.
type Repeat2 struct {
	Grid [2]int `json:"grid" range:"1..100000"`
	Repeat[geom.Vec2]
}

// Check wants one layout, with the keys that go with it.
func (r *Repeat2) Check() error { return r.check() }

// Count returns the number of copies, which for no repeat is one.
func (r *Repeat2) Count() int {
	if r == nil {
		return 1
	}
	return r.Grid[0]*r.Grid[1] + r.Pyramid*(r.Pyramid+1)/2 + r.Line + r.Ring
}

// Place2 is where a copy goes, and how much it is turned.
type Place2 struct {
	At    geom.Vec2
	Angle float64
}

// Places lays out copies of a thing that is at a point and has a size. Rows are
// centred on the point, and stack towards up, which is 1 for +y and -1 for -y.
func (r *Repeat2) Places(at, size geom.Vec2, up float64) []Place2 {
	if r == nil {
		return []Place2{{At: at}}
	}
	places := make([]Place2, 0, r.Count())
	spacing := *cmp.Or(r.Spacing, &size)
	addRow := func(row, count int) {
		for i := range count {
			offset := geom.V(r.across(i, count, row, spacing.X), float64(spacing.Y*float64(row)*up))
			places = append(places, Place2{At: at.Add(offset)})
		}
	}
	for row := range r.Grid[1] {
		addRow(row, r.Grid[0])
	}
	for row := range r.Pyramid {
		addRow(row, r.Pyramid-row)
	}
	for i := range r.Line {
		places = append(places, Place2{At: r.onLine(i, at)})
	}
	for i := range r.Ring {
		angle := r.onRing(i)
		places = append(places, Place2{at.Add(geom.Polar(r.Radius, angle)), angle})
	}
	return places
}

// Jitter2 is how far each copy may differ, either way, by chance.
type Jitter2 struct {
	At              geom.Vec2 `json:"at" range:"size"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity" range:"size"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Size            float64   `json:"size" range:"0..0.9"`
}
