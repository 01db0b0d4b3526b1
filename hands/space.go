package hands

import (
	"cmp"
	"iter"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// Hands3D lets pointers handle the things in a 3D world. What is held moves in the
// plane that faces the camera. It is for one goroutine at a time, as its world is,
// and its fields may be changed between calls.
type Hands3D struct {
	// Floor is the lowest that a held point is carried, as a height along Up in the
	// world's units. There it comes towards the camera instead. Left out, there is none.
	Floor phys3d.Optional
	// Up is of any length. Zero means against gravity, or +y where there is none.
	Up geom.Vec3
	// Pick returns the place on a dynamic body or a particle that a ray takes hold of,
	// for a program whose things do not look as they collide. Nil takes the first that the
	// ray strikes or comes near, within a kilometre, unless a fixed body is in the way.
	Pick func(Ray) (phys3d.Anchor, bool)

	world *phys3d.World
	crowd crowd[geom.Vec3]
}

// fastestJelly is the most speed that a soft body is thrown with, in m/s. At twice
// this, part of one goes through a thin wall.
const fastestJelly = 25

// New3D returns hands for a world.
func New3D(w *phys3d.World) *Hands3D { return &Hands3D{world: w} }

// CanGrab reports whether a press along a ray would take hold of something.
func (h *Hands3D) CanGrab(r Ray) bool {
	_, ok := h.pick(r)
	return ok
}

// Press catches the body, soft body or particle under a pointer, and reports whether
// there was one. A free body with a material is carried without swinging, and takes
// its spin, when it is thrown, from how far off centre it was pressed.
func (h *Hands3D) Press(p Pointer, r Ray) bool {
	h.Cancel(p.ID)
	hold, ok := h.pick(r)
	if !ok || !hold.Body().Valid() && !hold.Particle().Valid() || !stroke.Sound(p, r.Abreast(hold.Position())) {
		return false
	}
	l, at := h.load(hold), hold.Position()
	if b := hold.Body(); l.rigid && b.Material() != (material.Material{}) && !l.tied() {
		hold, l.launch = b.At(b.Center()), h.spinner(b, stroke.Arm(r, at, b.Center()), l.radius)
	}
	grab := h.world.AddGrab(hold, phys3d.GrabDef{Rate: stroke.FollowRate})
	if grab.Valid() {
		l.grips = []grip[geom.Vec3]{{grab, hold, hold.Position().Sub(at)}}
		h.crowd.press(p, at, h.world.Config().Gravity, l).carry = stroke.Take(r, at)
	}
	return grab.Valid()
}

// Drag moves a pointer. It does nothing if that holds nothing.
func (h *Hands3D) Drag(p Pointer, r Ray) {
	if hand := h.crowd.find(p.ID); hand != nil {
		hand.stroke.Move(p, hand.carry.Under(r, h.ground()))
		hand.aim()
	}
}

// Release lifts a pointer, and returns what it did.
func (h *Hands3D) Release(p Pointer, r Ray) Gesture {
	if hand := h.crowd.find(p.ID); hand != nil {
		return h.crowd.release(hand, p, hand.carry.Under(r, h.ground()))
	}
	return None
}

// Cancel lets go of what a pointer holds, with no gesture.
func (h *Hands3D) Cancel(id int) { h.crowd.cancel(id) }

// Step moves the hands on. Call it before each [phys3d.World.Step] or
// [phys3d.World.Advance], with the same seconds.
func (h *Hands3D) Step(seconds float64) { h.crowd.step(seconds) }

// Holds lists each point that is held, with where its pointer is, for drawing.
func (h *Hands3D) Holds() iter.Seq2[geom.Vec3, geom.Vec3] {
	return func(yield func(point, pointer geom.Vec3) bool) { h.crowd.holds(yield) }
}

func (h *Hands3D) up() geom.Vec3 {
	return cmp.Or(h.Up, h.world.Config().Gravity.Scale(-1), geom.Vec3{Y: 1}).Unit()
}

func (h *Hands3D) ground() stroke.Ground {
	if height, ok := h.Floor.Get(); ok {
		return stroke.Ground{Up: h.up(), Height: height}
	}
	return stroke.Ground{}
}

func (h *Hands3D) pick(r Ray) (phys3d.Anchor, bool) {
	if h.Pick != nil {
		return h.Pick(r)
	}
	const sight = 1000 // m
	end := r.At(sight * h.world.Config().UnitsPerMeter)
	if hit, ok := h.world.CastRay(r.Origin, end, phys3d.Filter{}); ok && hit.Body.Kind() != phys3d.Dynamic {
		end = hit.Point
	}
	// The reach grows with distance, so a generous look first finds how far off things are.
	near, ok := h.world.PickRay(r.Origin, end, r.Spread*r.Origin.Dist(end))
	if !ok {
		return near, false
	}
	return h.world.PickRay(r.Origin, end, r.Spread*r.Origin.Dist(near.Position()))
}

// load describes the thing that an anchor is on.
func (h *Hands3D) load(hold phys3d.Anchor) (l load[geom.Vec3]) {
	w, body, particle := h.world, hold.Body(), hold.Particle()
	on := func(a phys3d.Anchor) bool { return a.Body() == body && a.Particle() == particle }
	pinned := func() bool { return particle.Valid() && particle.Pinned() }
	switch l.pin = pinned(); {
	case body.Valid():
		size := body.Shape().Bounds(phys3d.Pose{}).Size()
		l.thing, l.radius, l.rigid, l.launch = body, max(size.X, size.Y, size.Z)/2, true, body.SetVelocity
	case particle.SoftBody().Valid():
		soft := particle.SoftBody()
		l.thing, l.radius = soft, spread(soft.Particles(), soft.Center())
		l.launch = func(v geom.Vec3) {
			soft.Push(stroke.Limit(v, fastestJelly*w.Config().UnitsPerMeter).Sub(soft.Velocity()))
		}
		on = func(a phys3d.Anchor) bool { return a.Particle().Valid() && a.Particle().SoftBody() == soft }
		pinned = func() bool { return slices.ContainsFunc(soft.Particles(), phys3d.Particle.Pinned) }
	default:
		l.thing, l.launch = particle, particle.SetVelocity
		l.radius = cmp.Or(particle.Radius(), smallest*w.Config().UnitsPerMeter)
	}
	l.tied = func() bool { return pinned() || leaves(w.Joints(), on) || leaves(w.Springs(), on) }
	return l
}

// spinner returns the launch of a body that has a material, and is held by an arm.
func (h *Hands3D) spinner(b phys3d.Body, arm geom.Vec3, radius float64) func(geom.Vec3) {
	return func(velocity geom.Vec3) {
		m := b.Material()
		spin := stroke.Spin(arm, velocity, radius, m.Spin)
		b.SetVelocity(velocity)
		b.SetAngularVelocity(spin.Add(stroke.Flourish(&m, b.Rotation(), velocity, spin, h.up())))
	}
}
