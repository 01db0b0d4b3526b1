package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Body is a rigid body, or with Repeat, many.
type Body struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Kind   Kind           `json:"kind"`
	Form
	Shapes          []Part    `json:"shapes" count:"1..1000"`
	Mix             []Part    `json:"mix" count:"1..1000"`
	At              geom.Vec2 `json:"at"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Mass            float64   `json:"mass" range:"positive"`
	Surface
	Damping        float64  `json:"damping" range:"size"`
	AngularDamping float64  `json:"angular_damping" range:"size"`
	GravityScale   *float64 `json:"gravity_scale"`
	FixedRotation  bool     `json:"fixed_rotation"`
	Asleep         bool     `json:"asleep"`
	NeverSleep     bool     `json:"never_sleep"`
	Repeat         *Repeat  `json:"repeat"`
	Jitter         Jitter   `json:"jitter"`
	Look
}

// Check wants one shape.
func (b *Body) Check() error {
	return cmp.Or(
		b.Source.OneOf(slices.Concat(formKeys, []string{"shapes", "mix"})...),
		b.Source.AtMostOneOf("shapes", "mix", "rounded"),
		b.Source.AtMostOneOf("mass", "density"),
	)
}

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
func (p *Part) Check() error { return p.Source.OneOf(formKeys...) }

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
}

var formKeys = []string{"circle", "box", "capsule", "regular", "polygon", "segment", "chain", "loop"}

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
	return p.Source.Get("jitter").OnlyIf(false, "bodies, since particles do not turn", "angle", "angular_velocity")
}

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

// Jitter is how far each copy may differ, either way, by chance.
type Jitter struct {
	At              geom.Vec2 `json:"at" range:"size"`
	Angle           Angle     `json:"angle"`
	Velocity        geom.Vec2 `json:"velocity" range:"size"`
	AngularVelocity Angle     `json:"angular_velocity"`
	Size            float64   `json:"size" range:"0..0.9"`
}
