package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys3d"
)

// A tug holds a rope or a cloth by one of its points.
type tug struct {
	t      *Toy
	soft   *soft
	point  int
	beside geom.Vec3 // from there to where it was pressed
	// A grab's strength goes with the mass that it holds. This much more lets it pull with about
	// six times the toy's weight, however light a thing it has to stretch or tear.
	heft float64
	grab phys3d.Grab
	hand stroke.Follower
}

// tugOn takes hold of the nearest point to a grip that is free to move.
func (t *Toy) tugOn(g *grip) hold {
	s := g.soft
	i := s.loosePoint(g.hit.Rest)
	if i == none {
		return nil
	}
	p := s.particles[i]
	h := &tug{
		t: t, soft: s, point: i, beside: s.nodes[i].Rotation.Rotate(g.hit.Rest.Sub(s.rest[i])),
		hand: stroke.Follower{Position: p.Position(), Velocity: p.Velocity()},
	}
	if s.Stretch+s.Snap+s.Peel > 0 {
		h.heft = float64(t.mass() / 2)
	}
	p.SetMass(p.Mass() + h.heft)
	h.grab = t.world.AddGrab(p, phys3d.GrabDef{Rate: stroke.FollowRate})
	s.hands++
	return h
}

// loosePoint returns the point that is nearest to a place at rest and has a particle that can move, or none.
func (s *soft) loosePoint(rest geom.Vec3) int {
	best, least := none, math.Inf(1)
	for i, p := range s.particles {
		if gap := s.rest[i].Dist(rest); gap < least && p.Valid() && !p.Pinned() {
			best, least = i, gap
		}
	}
	return best
}

func (*tug) drag(*grip) {}

func (h *tug) pull(g *grip) {
	at, room := g.stroke.At().Sub(h.beside), h.t.area.Grow(-h.soft.radii[h.point])
	h.hand.Step(geom.V3(clamp(at.X, room.Min.X, room.Max.X), clamp(at.Y, room.Min.Y, room.Max.Y), clamp(at.Z, room.Min.Z, room.Max.Z)), dt)
	h.grab.SetTarget(h.hand.Lead())
}

// release leaves all that the hand has set moving to carry on, but no faster than a throw.
func (h *tug) release(g *grip, _ hands.Gesture) {
	g.drop()
	fastest := h.t.radii(stroke.FastestThrow(h.t.mass()))
	for _, p := range h.soft.particles {
		if p.Valid() && p.Velocity().Len() > fastest {
			p.SetVelocity(stroke.Limit(p.Velocity(), fastest))
		}
	}
	for _, k := range h.soft.knots {
		if k.part == none || !h.t.parts[k.part].root().free {
			continue
		}
		for q := range h.t.parts[k.part].root().cluster {
			q.body.SetVelocity(stroke.Limit(q.body.Velocity(), fastest))
		}
	}
}

func (h *tug) drop() {
	p := h.soft.particles[h.point]
	h.grab.Remove()
	p.SetMass(p.Mass() - h.heft)
	h.soft.hands--
}

// flick answers a tap on a rope or a cloth, which jumps away from the finger, or on a yo-yo, which climbs.
func (t *Toy) flick(g *grip) {
	const speed, reach = 3, 0.3 // radii a second, and radii
	if t.homeward.running() {
		return
	}
	for _, s := range t.softs {
		switch {
		case s.spool.Radius > 0 && (s == g.soft || g.soft == nil && t.spooled(s) == g.part):
			t.World()
			t.spin(s)
		case s == g.soft:
			t.World()
			push := g.ray.Direction.Unit().Add(up).Scale(t.radii(speed))
			for i, p := range s.particles {
				if near := 1 - s.rest[i].Dist(g.hit.Rest)/t.radii(reach); near > 0 && p.Valid() {
					p.Push(push.Scale(near))
				}
			}
		}
	}
}
