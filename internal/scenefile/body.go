package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Body is a rigid body, or with Repeat, many.
type Body struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Kind   Kind           `json:"kind"`
	Shaping
	Launch
	Surface
	Damping        float64  `json:"damping" range:"size"`
	AngularDamping float64  `json:"angular_damping" range:"size"`
	GravityScale   *float64 `json:"gravity_scale"`
	FixedRotation  bool     `json:"fixed_rotation"`
	Asleep         bool     `json:"asleep"`
	NeverSleep     bool     `json:"never_sleep"`
	Breaks         *Breaks  `json:"breaks"`
	Repeat         *Repeat  `json:"repeat"`
	Jitter         Jitter   `json:"jitter"`
	Look
}

// Launch is how a body, rigid or soft, starts out.
type Launch struct {
	At              geom.Vec2 `json:"at"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Mass            float64   `json:"mass" range:"positive"`
}

// Check wants one shape.
func (b *Body) Check() error { return b.check() }

// Part is one of a body's several shapes.
type Part struct {
	Source *document.Node `json:"-"`
	Form
	At    geom.Vec2 `json:"at"`
	Angle Angle     `json:"angle"`
	Surface
	Color *Color `json:"color"`
}

// Check wants one shape.
func (p *Part) Check() error { return cmp.Or(p.Source.OneOf(formKeys...), p.check(p.Source)) }

// Form is the geometry of a shape.
type Form struct {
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

var formKeys = []string{"circle", "box", "capsule", "regular", "polygon", "segment", "chain", "loop", "outline", "text", "svg"}

func (f *Form) check(n *document.Node) error {
	if inside := f.Inradius(); inside > 0 && f.Rounded >= inside {
		return n.Get("rounded").Errorf("must be less than %.4g, or nothing is left of the sides", inside)
	}
	return cmp.Or(n.OnlyIf(!n.Has("circle") && !n.Has("capsule"), "shapes with corners", "rounded"), checkTracing(n))
}

// Inradius returns the distance from the middle of a box or a regular polygon
// to its nearest side, and zero for other forms.
func (f *Form) Inradius() float64 {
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

// Surface holds the settings that a part may have apart from its body.
type Surface struct {
	Density           float64   `json:"density" range:"positive"`
	Friction          *float64  `json:"friction" range:"size"`
	StaticFriction    *float64  `json:"static_friction" range:"size"`
	Restitution       *float64  `json:"restitution" range:"share"`
	RollingResistance *float64  `json:"rolling_resistance" range:"size"`
	Sensor            bool      `json:"sensor"`
	OneWay            geom.Vec2 `json:"one_way"`
	Filter
}

// Particle is a particle, or with Repeat, many.
type Particle struct {
	Source   *document.Node `json:"-"`
	Name     Name           `json:"name"`
	At       geom.Vec2      `json:"at"`
	Velocity geom.Vec2      `json:"velocity"`
	Mass     float64        `json:"mass" range:"positive"`
	Radius   float64        `json:"radius" range:"size"`
	Pinned   bool           `json:"pinned"`
	Filter
	Repeat *Repeat `json:"repeat"`
	Jitter Jitter  `json:"jitter"`
	Look
}

// Check refuses what a particle cannot do.
func (p *Particle) Check() error {
	if r := p.Repeat; r != nil && r.Line+r.Ring == 0 && r.Spacing == nil && p.Radius == 0 {
		return r.Source.Errorf("needs spacing, since the particle has no radius")
	}
	return p.Source.Get("jitter").OnlyIf(false, "bodies, since particles do not turn", "angle", "angular_velocity")
}
