package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Body2 is a rigid body, or with Repeat, many.
type Body2 struct {
	Body[geom.Vec2]
	Shaping2
	Launch2
	Breaks *Breaks  `json:"breaks"`
	Blasts *Charge  `json:"blasts"`
	Repeat *Repeat2 `json:"repeat"`
	Jitter Jitter2  `json:"jitter"`
}

// Check wants one shape.
func (b *Body2) Check() error { return b.check() }

// Launch2 is how a body, rigid or soft, starts out.
type Launch2 struct {
	At              geom.Vec2 `json:"at"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Mass            float64   `json:"mass" range:"positive"`
}

// Part2 is one of a body's several shapes.
type Part2 struct {
	Source *document.Node `json:"-"`
	Form2
	At    geom.Vec2 `json:"at"`
	Angle Angle     `json:"angle"`
	Surface[geom.Vec2]
	Color *Color `json:"color"`
}

// Check wants one shape.
func (p *Part2) Check() error { return cmp.Or(p.Source.OneOf(formKeys2...), p.check(p.Source)) }

// Form2 is the geometry of a shape.
type Form2 struct {
	Circle  float64     `json:"circle" range:"positive"`
	Box     geom.Vec2   `json:"box" range:"positive"`
	Capsule geom.Vec2   `json:"capsule" range:"positive"`
	Regular *Regular    `json:"regular"`
	Polygon []geom.Vec2 `json:"polygon" count:"3..1000"`
	Segment []geom.Vec2 `json:"segment" count:"2..2"`
	Chain   []geom.Vec2 `json:"chain" count:"2..10000"`
	Loop    []geom.Vec2 `json:"loop" count:"3..10000"`
	Rounded float64     `json:"rounded" range:"size"`
	Tracing
}

var formKeys2 = []string{"circle", "box", "capsule", "regular", "polygon", "segment", "chain", "loop", "outline", "text", "svg"}

func (f *Form2) check(n *document.Node) error {
	if inside := f.Inradius(); inside > 0 && f.Rounded >= inside {
		return n.Get("rounded").Errorf("must be less than %.4g, or nothing is left of the sides", inside)
	}
	return cmp.Or(n.OnlyIf(!n.Has("circle") && !n.Has("capsule"), "shapes with corners", "rounded"), checkTracing(n))
}

// Inradius returns the distance from the middle of a box or a regular polygon
// to its nearest side, and zero for other forms.
func (f *Form2) Inradius() float64 {
	if r := f.Regular; r != nil {
		return geom.Polar(r.Radius, math.Pi/float64(r.Sides)).X
	}
	return float64(min(f.Box.X, f.Box.Y) / 2)
}

// Regular is a polygon with equal sides.
type Regular struct {
	Sides  int     `json:"sides" range:"3..8" need:"yes"`
	Radius float64 `json:"radius" range:"positive" need:"yes"`
}

// Particle2 is a particle in the plane.
type Particle2 struct {
	Particle[geom.Vec2]
	Repeat *Repeat2 `json:"repeat"`
	Jitter Jitter2  `json:"jitter"`
}
