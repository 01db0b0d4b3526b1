package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// End is what something is tied to. It is written as a name, as a fixed point,
// or in full for a point on a body.
type End struct {
	Source *document.Node `json:"-"`
	Body   Name           `json:"body" need:"yes"`
	At     *geom.Vec2     `json:"at"`
}

// Decode implements [document.Decoder].
func (e *End) Decode(n *document.Node) error {
	type inFull End
	switch e.Source = n; {
	case n.IsScalar():
		return n.Decode(&e.Body)
	case n.IsList():
		return n.Decode(&e.At)
	case n.IsMapping():
		return n.Decode((*inFull)(e))
	}
	return n.Want("a name, a point, or {body: NAME, at: POINT}")
}

// Link holds what a spring shares with each link of a rope or a cloth.
type Link struct {
	Stiffness     float64     `json:"stiffness" range:"1e-9..1"`
	K             float64     `json:"k" range:"positive"`
	Damping       float64     `json:"damping" range:"size"`
	Slack         bool        `json:"slack"`
	SnapStrain    float64     `json:"snap_strain" range:"positive"`
	Color         Some[Color] `json:"color"`
	ColorByStrain float64     `json:"color_by_strain" range:"positive"`
}

func checkLink(n *document.Node) error {
	return cmp.Or(n.AtMostOneOf("stiffness", "k"), n.AtMostOneOf("color", "color_by_strain"))
}

// Spring ties two things together.
type Spring struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	A      End            `json:"a" need:"yes"`
	B      End            `json:"b" need:"yes"`
	Length *float64       `json:"length" range:"size"`
	Solid  bool           `json:"solid"`
	Link
}

// Check refuses two settings for one thing.
func (s *Spring) Check() error { return checkLink(s.Source) }

// Strand holds what a rope shares with a chain.
type Strand struct {
	Name   Name        `json:"name"`
	From   *End        `json:"from"`
	To     *End        `json:"to"`
	Path   []geom.Vec2 `json:"path" count:"0..10000"`
	Links  int         `json:"links" range:"1..100000"`
	Mass   float64     `json:"mass" range:"positive"`
	Radius float64     `json:"radius" range:"size"`
	Filter
}

func (s *Strand) check(n *document.Node) error {
	s.Links = cmp.Or(s.Links, 20)
	points := len(s.Path)
	for _, end := range []*End{s.From, s.To} {
		if end != nil {
			points++
		}
	}
	if points < 2 {
		return n.Errorf("needs two or more points, from among from, path and to")
	}
	return nil
}

// Rope is particles on springs.
type Rope struct {
	Source *document.Node `json:"-"`
	Strand
	Length float64 `json:"length" range:"positive"`
	Link
}

// Check wants a path, and fills in the number of links.
func (r *Rope) Check() error { return cmp.Or(r.check(r.Source), checkLink(r.Source)) }

// Chain is rigid links on hinges.
type Chain struct {
	Source *document.Node `json:"-"`
	Strand
	BreakForce float64     `json:"break_force" range:"positive"`
	Color      Some[Color] `json:"color"`
}

// Check wants a path, and fills in the number of links.
func (c *Chain) Check() error { return c.check(c.Source) }

// Cloth is a rectangle of particles on springs.
type Cloth struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Weave
	PinEvery int     `json:"pin_every" range:"1..1000"`
	Mass     float64 `json:"mass" range:"positive"`
	Radius   float64 `json:"radius" range:"size"`
	Shear    bool    `json:"shear"`
	Net      bool    `json:"net"`
	Filter
	Link
}

// Check wants an area, and fills in the number of columns and rows.
func (c *Cloth) Check() error { return cmp.Or(c.check(c.Source, "cloth", 16), checkLink(c.Source)) }

// Weave is the rectangle of particles of a cloth or a lattice.
type Weave struct {
	From    geom.Vec2 `json:"from" need:"yes"`
	To      geom.Vec2 `json:"to" need:"yes"`
	Columns int       `json:"columns" range:"2..1000"`
	Rows    int       `json:"rows" range:"2..1000"`
}

func (w *Weave) check(n *document.Node, what string, usual int) error {
	w.Columns, w.Rows = cmp.Or(w.Columns, usual), cmp.Or(w.Rows, usual)
	if w.From.X == w.To.X || w.From.Y == w.To.Y {
		return n.Get("to").Errorf(`must be the corner opposite "from", so that the %s has an area`, what)
	}
	return nil
}

// Joint joins two bodies, or one to the background.
type Joint struct {
	Source      *document.Node `json:"-"`
	Name        Name           `json:"name"`
	Type        JointType      `json:"type" need:"yes"`
	A           Name           `json:"a"`
	B           Name           `json:"b" need:"yes"`
	At          *geom.Vec2     `json:"at"`
	To          *geom.Vec2     `json:"to"`
	Axis        geom.Vec2      `json:"axis"`
	Stiffness   float64        `json:"stiffness" range:"1e-9..1"`
	Limits      *[2]Amount     `json:"limits"`
	Motor       Motor          `json:"motor"`
	Spring      JointSpring    `json:"spring"`
	BreakForce  float64        `json:"break_force" range:"positive"`
	BreakTorque float64        `json:"break_torque" range:"positive"`
	Collide     bool           `json:"collide"`
	Color       *Color         `json:"color"`
}

// Motor drives a joint.
type Motor struct {
	Speed    Amount  `json:"speed"`
	MaxForce float64 `json:"max_force" range:"positive"`
}

// JointSpring pulls a joint towards a place in its travel.
type JointSpring struct {
	Hertz        float64 `json:"hertz" range:"size" need:"yes"`
	DampingRatio float64 `json:"damping_ratio" range:"size"`
	Rest         Amount  `json:"rest"`
}

func (t JointType) is(words ...string) bool { return slices.Contains(words, t.Words()[t]) }

// Bends reports whether the joint's travel is an angle.
func (t JointType) Bends() bool { return t.is("hinge", "weld") }

// Spins reports whether the joint's motor turns.
func (t JointType) Spins() bool { return t.is("hinge", "weld", "wheel") }

// Check refuses what this type of joint has no use for.
func (j *Joint) Check() error {
	n := j.Source
	var limits [2]Amount
	if j.Limits != nil {
		limits = *j.Limits
	}
	if limits[0].Value > limits[1].Value {
		return n.Get("limits").Errorf("the lesser limit must come first")
	}
	if j.Type.is("distance") && !n.Has("a") && j.At == nil {
		return n.Errorf("needs a or at, for its other end")
	}
	return cmp.Or(
		n.OnlyIf(j.Type.is("distance"), "a distance joint", "to", "stiffness"),
		n.OnlyIf(j.Type.is("slider", "wheel"), "a slider or a wheel", "axis"),
		n.OnlyIf(!j.Type.is("weld"), "joints that move", "limits", "motor"),
		CheckDegrees(j.Type.Bends(), limits[0], limits[1], j.Spring.Rest),
		CheckDegrees(j.Type.Spins(), j.Motor.Speed),
	)
}
