package contact

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
)

// meeting is how a pair lies, in terms that suit a whole step.
type meeting struct {
	*collide.Meeting
	path  collide.Path
	balls bool // the path is in the world's orientation, since neither turning matters
}

// meet reports whether a pair needs a contact in this step, and how it lies.
func (s *Store) meet(f *collide.Finder, m *meeting, id int32) bool {
	p := &s.Pairs[id]
	a, b := &s.parts[p.A], &s.parts[p.B]
	s.chart(m, a, b)
	m.path.Hint = p.Memo.hint
	m.Meeting = f.Meet(&a.shape, &b.shape, &m.path, margin)
	if len(m.Patches) > 0 && m.balls && m.path.From.P == (vec.V{}) {
		m.Patches[0].Normal = scatter(id)
	}
	if a.oneWay != (vec.V{}) || b.oneWay != (vec.V{}) {
		s.dropOpenSides(m, p)
	}
	if len(m.Patches) == 1 && m.When > 0 && m.When < 1 && !m.balls {
		s.turnAhead(m, &m.Patches[0], a, b)
	}
	if len(m.Patches) == 0 {
		p.Memo.hint = m.Hint // else not yet, since seating the pair must find the same again
	}
	return len(m.Patches) > 0
}

// chart sets the path that part b takes in this step, as part a sees it.
func (s *Store) chart(m *meeting, a, b *part) {
	fromA, fromB, toA, toB := s.bodies.Pose(a.Body), s.bodies.Pose(b.Body), s.bodies.Next(a.Body), s.bodies.Next(b.Body)
	if len(s.blocked.Items) > 0 && s.bodies.Node(a.Body) != 0 && s.bodies.Node(b.Body) != 0 {
		toA.P, toB.P = toA.P.Add(s.detour(a.Body)), toB.P.Add(s.detour(b.Body))
	}
	toA, toB = a.shape.Unspun(fromA, toA), b.shape.Unspun(fromB, toB)
	if m.balls = a.shape.Reach+b.shape.Reach == 0 && a.shape.Form == shape.Convex; m.balls {
		m.path = collide.Path{From: vec.Pose{P: fromB.P.Sub(fromA.P), Q: vec.Identity}, To: vec.Pose{P: toB.P.Sub(toA.P), Q: vec.Identity}}
	} else {
		m.path = collide.Path{From: fromA.Sees(fromB), To: toA.Sees(toB)}
	}
}

// scatter returns the way that a pair parts if it is made at one point. The ways of
// successive pairs are spread evenly, by the plastic number.
func scatter(id int32) vec.V {
	_, z := math.Modf(float64(float64(id) * 0.7548776662))
	z = float64(2*z) - 1
	sin, cos := exact.Sincos(float64(id) * (2 * math.Pi * 0.5698402910))
	ring := math.Sqrt(1 - float64(z*z))
	return vec.V{X: float32(ring * cos), Y: float32(ring * sin), Z: float32(z)}
}

// dropOpenSides drops the patches where one-way parts do not block each other. A
// part that is on its way through is left to get there.
func (s *Store) dropOpenSides(m *meeting, p *pair) {
	a, b := &s.parts[p.A], &s.parts[p.B]
	turnA, turnB := s.bodies.Rotation[a.Body], s.bodies.Rotation[b.Body]
	m.Patches = slices.DeleteFunc(m.Patches, func(patch collide.Manifold) bool {
		normal := facing(patch.Normal, patch.Flip, m.path.From)
		if !m.balls {
			normal = turnA.Rotate(normal)
		}
		return !p.Near && m.Start <= -margin || !a.admits(turnA.Unrotate(normal)) || !b.admits(turnB.Unrotate(normal.Neg()))
	})
}

// facing returns a manifold's normal from part a to part b, in the frame of a.
func facing(normal vec.V, flip bool, at vec.Pose) vec.V {
	if flip {
		return at.Q.Rotate(normal).Neg()
	}
	return normal
}
