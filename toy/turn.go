package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
)

// A turn holds a piece on an axle, and moves it to the travel at which the held point
// is nearest the pointer, as the eye sees it.
type turn struct {
	*axle
	point  geom.Vec3     // that is held, where the piece was made
	wanted float64       // the travel that the pointer asks for, which may be past a stop
	path   stroke.Stroke // of that, as x
}

func (t *Toy) turn(g *grip) hold {
	a := g.part.axle
	a.hands++
	onParent := inverse(t.pose.Parts[g.part.parent.index]).Move(t.heldPoint(g))
	return &turn{a, inverse(a.pose(a.travel)).Move(onParent), a.travel, stroke.Begin(g.pointer, geom.Vec3{X: a.travel})}
}

// sight moves the wanted travel towards the pointer by damped Gauss-Newton steps. Starting
// from the last answer keeps a dial turning round and round, and damping keeps it calm
// where the piece moves straight towards the eye.
func (h *turn) sight(r hands.Ray) {
	const steps, damping, longest = 12, 0.05, 0.4
	j, parent := &h.part.Joint, h.t.pose.Parts[h.part.parent.index]
	across := func(v geom.Vec3) geom.Vec3 { return v.Sub(r.Direction.Scale(v.Dot(r.Direction))) }
	for range steps {
		at, way := h.pose(h.wanted).Move(h.point), j.Axis
		if h.turns() {
			way = j.Axis.Cross(at.Sub(j.At.point))
		}
		seen := across(parent.Rotation.Rotate(way))
		step := across(r.Origin.Sub(parent.Move(at))).Dot(seen) / (seen.Dot(seen) + float64(damping*way.Dot(way)))
		if !math.IsNaN(step) {
			h.wanted += clamp(step, -longest*h.unit(), longest*h.unit())
		}
		if j.Kind == Hinge {
			h.wanted = h.within(h.wanted)
		}
	}
}

func (h *turn) drag(g *grip) {
	if !h.part.seated() { // another finger has drawn it out
		h.takeOut(g)
		return
	}
	h.sight(g.ray)
	if at := (geom.Vec3{X: h.wanted}); at != h.path.At() {
		h.path.Move(g.pointer, at)
	} else {
		h.path.End(g.pointer, at)
	}
	if j := &h.part.Joint; j.Stick > 0 && !h.unstuck {
		if math.Abs(h.within(h.wanted)-j.Start) < min(h.t.radii(j.Stick), j.Limits.Max-j.Limits.Min) {
			return
		}
		h.t.report(Snapped, h.part, h.part.body.Center(), 0)
	}
	h.aimAt(h.wanted, forGood)
}

func (h *turn) pull(g *grip) {
	j := &h.part.Joint
	if j.ComesOut && h.part.seated() && h.wanted > j.Limits.Max && h.travel > j.Limits.Max-h.t.radii(slack) {
		h.t.report(Snapped, h.part, h.part.body.Center(), 0)
		h.takeOut(g)
	}
}

func (h *turn) takeOut(g *grip) {
	g.drop()
	g.hold = h.t.pickUp(g)
}

// release flicks a hinge or a dial, or else gives the piece time to reach where it was left.
func (h *turn) release(g *grip, gesture hands.Gesture) {
	const fastestFlick, settling = 30, 30 // rad/s; steps
	g.drop()
	switch speed := h.path.Velocity().X; {
	case h.hands > 0 || h.part.Joint.Stick > 0 && !h.unstuck:
	case h.turns() && gesture == hands.Throw:
		h.kick = clamp(speed, -fastestFlick, fastestFlick)
	case math.Abs(h.within(h.wanted)-h.travel) > slack*h.unit() || !h.turns():
		h.aimAt(h.wanted, settling)
	}
}

func (h *turn) drop() {
	if h.hands--; h.hands == 0 {
		h.aiming = 0
	}
}
