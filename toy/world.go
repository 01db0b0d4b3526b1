package toy

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

const (
	gravity = 26  // radii/s²
	airDrag = 0.6 // per second, of a part with no material

	wholeSubsteps, piecesSubsteps = 8, 10
)

// usualSurface is that of a toy with no material.
var usualSurface = material.Material{Bounce: 0.25, Friction: 0.6, Rolling: 0.02}

var up = geom.Vec3{Y: 1}

// World returns the toy's world, which is built when first it is needed: here, or at
// the first pick-up. Its UnitsPerMeter is the toy's radius. Add to it what you like, but
// leave stepping it to the toy.
func (t *Toy) World() *phys3d.World {
	if t.world == nil {
		config := phys3d.Config{
			Gravity: up.Scale(-t.radii(gravity)), Bounds: t.area, UnitsPerMeter: t.radius,
			Substeps: wholeSubsteps, OnMisuse: t.def.OnMisuse,
		}
		if len(t.parts)+len(t.softs) > 1 {
			config.Substeps = piecesSubsteps
		}
		t.world = phys3d.NewWorld(config)
	}
	if !t.built && !t.homeward.running() {
		t.build()
	}
	return t.world
}

// build puts the parts in the world, at home and asleep.
func (t *Toy) build() {
	t.built = true
	for _, p := range t.parts {
		if p.Joint.Kind != Weld || t.driven(p) {
			p.body = t.world.AddBody(p.shape, t.bodyDef(p))
		}
	}
	for _, p := range t.parts[1:] {
		switch kind := p.Joint.Kind; {
		case p.axle != nil:
			p.seat = p.axle.join(t.world)
		case kind == Socket || kind == Break || p.sunk:
			t.weld(p)
		}
	}
	t.weave()
}

// dismantle takes the parts out of the world.
func (t *Toy) dismantle() {
	t.built = false
	t.unravel()
	for _, p := range t.parts {
		if p.body.Valid() {
			p.body.Remove()
		}
		p.state = state{driven: p.driven}
	}
}

func (t *Toy) bodyDef(p *part) phys3d.BodyDef {
	home := p.homePose()
	def := phys3d.BodyDef{
		Position: home.Move(p.center), Rotation: home.Rotation, Mass: p.mass, Material: p.Material,
		Filter: p.filter(p.homeRoot()), Asleep: true, UserData: Part{t, p},
	}
	if p.Material == (material.Material{}) {
		like := cmp.Or(t.def.Material, usualSurface)
		def.Material = material.Material{Bounce: like.Bounce, Friction: like.Friction, Rolling: like.Rolling}
		if p.axle == nil { // which has a drag of its own
			def.Damping, def.AngularDamping = airDrag, airDrag
		}
	}
	switch {
	case t.fixed(p):
		def.Kind, def.Restitution, def.Asleep = phys3d.Static, phys3d.Some(0), false
	case t.driven(p):
		def.Kind = phys3d.Kinematic
	case p.Joint.Kind == Dial:
		def.GravityScale = phys3d.Some(0)
	}
	return def
}

// fixed reports whether p is a body that never moves.
func (t *Toy) fixed(p *part) bool { return p.index == 0 && t.def.Fixed }

// driven reports whether p is a welded piece that pushes things as the drive moves it.
// Only on a fixed body can it: nothing would push back.
func (t *Toy) driven(p *part) bool {
	return p.Joint.Kind == Weld && t.def.Drive != nil && t.fixed(p.host())
}

// moveDrivenParts sends the body of each such piece to where the piece is seen.
func (t *Toy) moveDrivenParts() {
	const still = 1e-3 // radii or radians a second
	for _, p := range t.parts {
		if !t.driven(p) {
			continue
		}
		seen := t.pose.Parts[p.index]
		velocity := seen.Move(p.center).Sub(p.body.Position()).Scale(1 / dt)
		spin := turnFrom(p.body.Rotation(), seen.Rotation).Scale(1 / dt)
		if velocity.Len() < t.radii(still) && spin.Len() < still {
			velocity, spin = geom.Vec3{}, geom.Vec3{}
		}
		if velocity != p.body.Velocity() || spin != p.body.AngularVelocity() {
			p.body.SetVelocity(velocity)
			p.body.SetAngularVelocity(spin)
		}
	}
}

// filter keeps p from colliding with the parts that a root carries.
func (p *part) filter(root *part) phys3d.Filter {
	f := phys3d.Filter{Group: int32(root.index + 1)}
	if p.hollow {
		f.Ignore = ^uint32(0)
	}
	return f
}

// regroup makes p, and all that it carries, pass through the parts of a root.
func (p *part) regroup(root *part) {
	for q := range p.cluster {
		q.body.SetFilter(q.filter(root))
	}
}

// partOf returns the part of this toy that a body is, or nil.
func (t *Toy) partOf(b phys3d.Body) *part {
	if b.Valid() {
		if p, ok := b.UserData().(Part); ok && p.t == t {
			return p.p
		}
	}
	return nil
}

// boundsNow returns the box that holds p and all that it carries.
func (p *part) boundsNow() geom.Box {
	box := geom.BoxAround(p.body.Position())
	for q := range p.cluster {
		box = box.Union(q.shape.Bounds(q.body.Pose()))
	}
	return box
}

// turnFrom returns the turn from one rotation to another, as its axis times its angle.
func turnFrom(from, to geom.Rotation) geom.Vec3 {
	axis, angle := from.Inverse().Then(to).AxisAngle()
	return axis.Scale(angle)
}
