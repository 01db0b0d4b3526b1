package toy

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// The solver's points do not turn, but the splats beside them must. So each node's rotation
// is carried on from the step before, by the least turn that keeps up with the rope or the
// cloth: parallel transport in time, which cannot flip.

// A lie is the way that a rope or a cloth runs at a point, at rest and now.
type lie struct{ restAlong, restAcross, along, across geom.Vec3 }

// orient turns the nodes to suit their positions. The own part has the given rotation.
func (s *soft) orient(own geom.Rotation) {
	clear(s.lies)
	for cell, torn := range s.torn {
		if torn {
			continue
		}
		q := s.corners(cell)
		for k, i := range q {
			a, b, c, d := q[k&2], q[k|1], q[k&1], q[k|2] // the sides that meet at this corner
			l := &s.lies[i]
			l.restAlong, l.along = l.restAlong.Add(s.rest[b].Sub(s.rest[a]).Unit()), l.along.Add(s.way(a, b))
			l.restAcross, l.across = l.restAcross.Add(s.rest[d].Sub(s.rest[c]).Unit()), l.across.Add(s.way(c, d))
		}
	}
	if s.rope() {
		s.orientRope(own)
		return
	}
	for i, l := range s.lies {
		normal, r := l.along.Cross(l.across).Unit(), &s.nodes[i].Rotation
		*r = transport(*r, l.restAlong.Cross(l.restAcross), normal)
		*r = r.Then(roll(r.Rotate(l.restAlong.Unit().Add(l.restAcross.Unit())), l.along.Unit().Add(l.across.Unit()), normal))
	}
}

func (s *soft) way(from, to int) geom.Vec3 {
	return s.nodes[to].Position.Sub(s.nodes[from].Position).Unit()
}

// orientRope also takes out the twist that transport in time builds up. Each node rolls, at a
// bounded rate, to where transport along the rope would have it, starting from the end that is tied.
func (s *soft) orientRope(own geom.Rotation) {
	const fastestRoll = 18 // rad/s
	i, step, tied := 0, 1, len(s.knots) > 0
	if tied && s.knots[0].point > 0 {
		i, step = len(s.nodes)-1, -1
	}
	for before := own; 0 <= i && i < len(s.nodes); i += step {
		l, r := &s.lies[i], &s.nodes[i].Rotation
		*r = transport(*r, l.restAlong, l.along)
		// At a hairpin the node before says nothing of this one's roll, so its say fades out.
		say := clamp(1+before.Rotate(l.restAlong).Unit().Dot(l.along.Unit()), 0, 1)
		if tied && l.along != (geom.Vec3{}) {
			axis, angle := r.Inverse().Then(transport(before, l.restAlong, l.along)).AxisAngle()
			*r = r.Then(geom.Turn(axis, min(angle, say*fastestRoll*dt)))
		}
		before, tied = *r, true
	}
}

// transport returns r, followed by the least turn that makes it take one direction to another.
func transport(r geom.Rotation, from, to geom.Vec3) geom.Rotation {
	if from == (geom.Vec3{}) || to == (geom.Vec3{}) {
		return r
	}
	return r.Then(geom.TurnBetween(r.Rotate(from), to))
}

// roll returns the turn about an axis of length 1 from one direction to another, both square to it.
func roll(from, to, axis geom.Vec3) geom.Rotation {
	return geom.Turn(axis, exact.Atan2(from.Cross(to).Dot(axis), from.Dot(to)))
}
