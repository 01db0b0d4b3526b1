package hands

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys2d"
)

// Hands2D lets pointers handle the things in a 2D world. Points and reaches are
// in the world's units. It is for one goroutine at a time, as its world is.
type Hands2D struct {
	world *phys2d.World
	crowd crowd[geom.Vec2]
}

// New2D returns hands for a world.
func New2D(w *phys2d.World) *Hands2D { return &Hands2D{world: w} }

// CanGrab reports whether a press at a point would take hold of something.
func (h *Hands2D) CanGrab(at geom.Vec2, reach float64) bool {
	_, ok := h.world.Pick(at, reach)
	return ok
}

// Press catches the body, soft body or particle that is nearest a point, and reports
// whether there was one within reach. A good reach is [input.Device.Reach] pixels.
func (h *Hands2D) Press(p Pointer, at geom.Vec2, reach float64) bool {
	h.Cancel(p.ID)
	hold, ok := h.world.Pick(at, reach)
	if !ok || !stroke.Sound(p, inSpace(at)) {
		return false
	}
	l, holds := h.load(hold), []phys2d.Anchor{hold}
	if soft, ok := l.thing.(phys2d.SoftBody); ok && hold.Position().Dist(at) > reach {
		holds = round(soft, hold, at)
	}
	for _, each := range holds {
		grab := h.world.AddGrab(each, phys2d.GrabDef{Rate: stroke.FollowRate})
		l.grips = append(l.grips, grip[geom.Vec2]{grab, each, each.Position().Sub(at)})
	}
	h.crowd.press(p, at, h.world.Config().Gravity, l)
	return true
}

// Drag moves a pointer. It does nothing if that holds nothing.
func (h *Hands2D) Drag(p Pointer, to geom.Vec2) {
	if hand := h.crowd.find(p.ID); hand != nil {
		hand.stroke.Move(p, inSpace(to))
		hand.aim()
	}
}

// Release lifts a pointer, and returns what it did.
func (h *Hands2D) Release(p Pointer, at geom.Vec2) Gesture {
	if hand := h.crowd.find(p.ID); hand != nil {
		return h.crowd.release(hand, p, inSpace(at))
	}
	return None
}

// Cancel lets go of what a pointer holds, with no gesture.
func (h *Hands2D) Cancel(id int) { h.crowd.cancel(id) }

// Step moves the hands on. Call it before each [phys2d.World.Step] or
// [phys2d.World.Advance], with the same seconds.
func (h *Hands2D) Step(seconds float64) { h.crowd.step(seconds) }

// Holds lists each point that is held, with where its pointer is, for drawing.
func (h *Hands2D) Holds() iter.Seq2[geom.Vec2, geom.Vec2] {
	return func(yield func(point, pointer geom.Vec2) bool) { h.crowd.holds(yield) }
}

// load describes the thing that an anchor is on.
func (h *Hands2D) load(hold phys2d.Anchor) (l load[geom.Vec2]) {
	w, body, particle := h.world, hold.Body(), hold.Particle()
	on := func(a phys2d.Anchor) bool { return a.Body() == body && a.Particle() == particle }
	pinned := func() bool { return particle.Valid() && particle.Pinned() }
	switch l.pin = pinned(); {
	case body.Valid():
		size := body.Shape().Bounds(phys2d.Pose{}).Size()
		l.thing, l.radius, l.rigid, l.launch = body, max(size.X, size.Y)/2, true, body.SetVelocity
	case particle.SoftBody().Valid():
		soft := particle.SoftBody()
		l.thing, l.radius = soft, spread(soft.Particles(), soft.Center())
		l.launch = func(v geom.Vec2) { soft.Push(v.Sub(soft.Velocity())) }
		on = func(a phys2d.Anchor) bool { return a.Particle().Valid() && a.Particle().SoftBody() == soft }
		pinned = func() bool { return slices.ContainsFunc(soft.Particles(), phys2d.Particle.Pinned) }
	default:
		l.thing, l.launch = particle, particle.SetVelocity
		l.radius = cmp.Or(particle.Radius(), smallest*w.Config().UnitsPerMeter)
	}
	l.tied = func() bool { return pinned() || leaves(w.Joints(), on) || leaves(w.Springs(), on) }
	return l
}

// round returns where to hold a soft body at a point inside it, where there is no
// particle: by the nearest one and two others round the point. Held by the nearest
// alone, it would swing away from the pointer.
func round(soft phys2d.SoftBody, nearest phys2d.Anchor, at geom.Vec2) []phys2d.Anchor {
	holds, arm := []phys2d.Anchor{nearest}, nearest.Position().Sub(at)
	for _, turn := range [...]float64{2 * math.Pi / 3, -2 * math.Pi / 3} {
		next := soft.At(at.Add(arm.Rotate(turn)))
		taken := slices.ContainsFunc(holds, func(a phys2d.Anchor) bool { return a.Particle() == next.Particle() })
		if !taken && !next.Particle().Pinned() {
			holds = append(holds, next)
		}
	}
	return holds
}
