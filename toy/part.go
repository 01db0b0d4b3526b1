package toy

import (
	"fmt"
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// A part is the body or a piece.
type part struct {
	Piece    `snap:"const"`
	index    int
	parent   *part // nil for the body
	children []*part
	center   geom.Vec3    // of its solid at home, which is its rigid body's origin
	size     float64      // how far it reaches
	shape    phys3d.Shape // about center, with the pieces that are welded to it
	mass     float64      // likewise
	hollow   bool         // whether it is a body with nothing of its own, which only joins pieces
	sunk     bool         // whether it is loose, but held in its parent until it is picked up or knocked
	axle     *axle        // of a hinge, a slider or a dial
	rider    rider

	state
}

// state is what going home forgets of a part.
type state struct {
	body phys3d.Body  // none for a piece that is merged into its host
	seat phys3d.Joint // what holds it to its parent, if anything does
	// free says that its pose is its rigid body's. Until then it is its parent's, the
	// drive's and its joint's, exactly.
	free    bool
	away    bool    // whether it has been far enough from its socket to go back in
	stalled float64 // for how many seconds it has failed to right itself
	touches int     // how many things it touches
	hands   int     // how many carry it
	// steadied says that one of its joints is being moved, in this step.
	steadied bool

	driven splat.PartPose
	tilt   tilt
	glide  glide
}

// host returns the part that p moves as one with: itself, unless it is welded.
func (p *part) host() *part {
	for p.Joint.Kind == Weld {
		p = p.parent
	}
	return p
}

// seated reports whether p is held by its parent.
func (p *part) seated() bool { return p.Joint.Kind == Weld || p.seat.Valid() }

// root returns the part that carries p and is held by no other.
func (p *part) root() *part {
	for p.seated() {
		p = p.parent
	}
	return p
}

// cluster lists p and all that it carries, those that have rigid bodies.
func (p *part) cluster(yield func(*part) bool) { p.visit(yield) }

func (p *part) visit(yield func(*part) bool) bool {
	if p.body.Valid() && !yield(p) {
		return false
	}
	for _, child := range p.children {
		if child.seated() && !child.visit(yield) {
			return false
		}
	}
	return true
}

// load returns the mass of p and of all that it carries.
func (p *part) load() (mass float64) {
	for q := range p.cluster {
		mass += q.mass
	}
	return mass
}

// Part is a handle to a toy's body or to one of its pieces. The zero Part is none: it
// reads as zero and changes nothing.
type Part struct {
	t *Toy
	p *part
}

// Part returns the part with a name, or the zero Part. The body's is [BodyName].
func (t *Toy) Part(name string) Part { return t.handle(t.named[name]) }

// Parts lists the body and then the pieces, in the order of the model's parts.
func (t *Toy) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for _, p := range t.parts {
			if !yield(Part{t, p}) {
				return
			}
		}
	}
}

func (t *Toy) handle(p *part) Part {
	if p == nil {
		return Part{}
	}
	return Part{t, p}
}

// find is Part for a call that is misused if there is none.
func (t *Toy) find(call, name string) Part {
	p := t.Part(name)
	if !p.Valid() {
		c := t.check(call)
		c.Fail("the name", fmt.Sprintf("%q", name), "that of a part")
	}
	return p
}

// Valid reports whether p is a part of a toy.
func (p Part) Valid() bool { return p.p != nil }

// nothing is what the zero Part reads as.
var nothing part

func (p Part) read() *part {
	if p.p == nil {
		return &nothing
	}
	return p.p
}

// Name returns the part's name.
func (p Part) Name() string { return p.read().Name }

// Home returns where the middle of the part is as it was made.
func (p Part) Home() geom.Vec3 { return p.read().center }

// Position returns where the middle of the part is now.
func (p Part) Position() geom.Vec3 { return p.Pose().Move(p.Home()) }

// Pose returns what takes the part from where it was made to where it is now.
func (p Part) Pose() splat.PartPose {
	if !p.Valid() {
		return splat.PartPose{}
	}
	return p.t.pose.Parts[p.p.index]
}

// Radius returns how far the part reaches from its middle.
func (p Part) Radius() float64 { return p.read().size }

// Free reports whether the part has been picked up, knocked or broken off, and has not gone back.
func (p Part) Free() bool { return p.read().free }

// Body returns the rigid body that moves the part, and builds the toy's world if need be.
// Going home makes the handle stale, and on the way there is none.
func (p Part) Body() phys3d.Body {
	if !p.Valid() {
		return phys3d.Body{}
	}
	p.t.World()
	return p.p.carrier().body
}

// carrier returns the part whose rigid body p is in.
func (p *part) carrier() *part {
	if p.body.Valid() {
		return p
	}
	return p.host()
}

// Joint returns the part's joint. That of a hinge, a slider or a dial has its At, Axis,
// Limits and Start filled in.
func (p Part) Joint() JointDef { return p.read().Joint }

// Travel returns the number of a hinge, a slider or a dial: an angle, which counts whole
// turns, or a length. For any other part it is zero.
func (p Part) Travel() float64 {
	if a := p.read().axle; a != nil {
		return a.travel
	}
	return 0
}

// SetTravel moves a hinge, a slider or a dial as a hand would, as near to a number as its
// stops allow, and holds it there until a hand takes it. It does nothing while a hand
// has it, once it has come out, or on the way home.
func (p Part) SetTravel(travel float64) {
	if !p.Valid() {
		return
	}
	c, a := p.t.check("Part.SetTravel"), p.p.axle
	if c.Number("travel", travel); a == nil {
		c.Fail("the part", p.p.title(), "a hinge, a slider or a dial")
	}
	if c.Failed || !p.t.built && travel == a.travel {
		return
	}
	if p.t.World(); p.p.seat.Valid() && a.hands == 0 {
		a.aimAt(travel, forGood)
	}
}
