package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
)

// Repeat3 lays out copies of a body or a particle in space.
type Repeat3 struct {
	Grid [3]int `json:"grid" range:"1..100000"`
	Repeat[geom.Vec3]
	Curve   int         `json:"curve" range:"1..100000"`
	Through []geom.Vec3 `json:"through" count:"1..1000"`
}

// Check wants one layout, with the keys that go with it.
func (r *Repeat3) Check() error {
	if err := r.check("curve"); err != nil || r.Curve == 0 {
		return cmp.Or(err, r.Source.OnlyIf(false, "a curve", "through"))
	}
	return r.Source.OneOf("through")
}

// Count returns the number of copies, up to just past the limit. For no repeat it is one.
func (r *Repeat3) Count() int {
	if r == nil {
		return 1
	}
	p := int64(r.Pyramid)
	return int(min(int64(r.Grid[0])*int64(r.Grid[1])*int64(r.Grid[2])+p*(p+1)*(2*p+1)/6, maxThings+1)) + r.Line + r.Ring + r.Curve
}

// Place3 is where a copy goes, and how it is turned.
type Place3 struct {
	At       geom.Vec3
	Rotation geom.Rotation
}

// Places lays out copies of a thing that is at a point and has a size. Layers are
// centred on the point, and stack towards +y.
func (r *Repeat3) Places(at, size geom.Vec3) []Place3 {
	if r == nil {
		return []Place3{{At: at}}
	}
	places := make([]Place3, 0, r.Count())
	spacing := *cmp.Or(r.Spacing, &size)
	addLayer := func(layer, wide, deep int) {
		for i := range wide * deep {
			x, z := r.across(i%wide, wide, layer, spacing.X), r.across(i/wide, deep, 0, spacing.Z)
			places = append(places, Place3{At: at.Add(geom.V3(x, float64(spacing.Y*float64(layer)), z))})
		}
	}
	for layer := range r.Grid[1] {
		addLayer(layer, r.Grid[0], r.Grid[2])
	}
	for layer := range r.Pyramid {
		addLayer(layer, r.Pyramid-layer, r.Pyramid-layer)
	}
	for i := range r.Line {
		places = append(places, Place3{At: r.onLine(i, at)})
	}
	for i := range r.Ring {
		turn := Angles{Y: r.onRing(i)}.Turn()
		places = append(places, Place3{at.Add(turn.Rotate(geom.Vec3{X: r.Radius})), turn})
	}
	if r.Curve > 0 {
		for point, way := range Spaced(spline(append([]geom.Vec3{at}, r.Through...)), r.Curve) {
			places = append(places, Place3{point, Angles{Y: geom.V(way.X, -way.Z).Angle()}.Turn()})
		}
	}
	return places
}

// Jitter3 is how far each copy may differ, either way, by chance.
type Jitter3 struct {
	At              geom.Vec3 `json:"at" range:"size"`
	Rotation        Angles    `json:"rotation"`
	Velocity        geom.Vec3 `json:"velocity" range:"size"`
	AngularVelocity Angles    `json:"angular_velocity"`
	Size            float64   `json:"size" range:"0..0.9"`
}
