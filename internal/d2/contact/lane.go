package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
)

// Things made at one place part every way, each pair by so much from the last.
const goldenAngle = 2.399963229728653

// impulses are those of a contact's rows in a substep.
type impulses struct {
	points      [2]float32
	slide, roll float32
}

func readImpulses(c *k2.Contact, i int) impulses {
	return impulses{[2]float32{c.Points[0].Impulse[i], c.Points[1].Impulse[i]}, c.Slide.Impulse[i], c.RollImpulse[i]}
}

func (j impulses) write(c *k2.Contact, i int) {
	c.Points[0].Impulse[i], c.Points[1].Impulse[i], c.Slide.Impulse[i], c.RollImpulse[i] = j.points[0], j.points[1], j.slide, j.roll
}

// seat gives a lane to a pair that has come near.
func (s *Store) seat(id int32) {
	p := &s.Pairs[id]
	a, b := &s.parts[p.A], &s.parts[p.B]
	var m meeting
	s.meet(&m, p)
	p.Memo.emerging = p.Memo.emerging || !p.Near && s.bodies.Node(a.Body) != 0 && s.bodies.Node(b.Body) != 0

	c, i := s.lanes.Seat(id, graph.Nodes{s.bodies.Node(a.Body), s.bodies.Node(b.Body)})
	mixed := s.Rules.Mix(&a.Surface, &b.Surface)
	c.SlidingFriction[i], c.StaticFriction[i], c.Restitution[i] = mixed.Sliding, mixed.Static, mixed.Restitution
	c.Rolling[i] = mixed.Rolling * max(a.shape.Radius, b.shape.Radius)
	c.Touching[i], c.Reach[i] = kernel.Flag(p.Touching), b.shape.Reach
	p.Memo.impulses.write(c, i)
	s.tally(c, i, 1)
	s.update(id, &m)
}

// unseat takes back a pair's lane, if it has one.
func (s *Store) unseat(id int32) {
	if s.lanes.Seated(id) {
		c, i := s.lanes.At(id)
		s.Pairs[id].Memo.impulses = readImpulses(c, i)
		s.tally(c, i, -1)
		s.lanes.Unseat(id)
	}
}

func (s *Store) tally(c *k2.Contact, i, change int) {
	if c.Restitution[i] > 0 {
		s.bouncy += change
	}
	if c.Rolling[i] > 0 {
		s.rolling += change
	}
}

// update writes a manifold into a pair's lane. The lane has the manifold's
// reference shape first.
//
// Impulses stay with the points by their order along the surface. That needs no
// names for features, and survives a corner sliding off the end of a face.
func (s *Store) update(id int32, m *meeting) {
	p := &s.Pairs[id]
	c, i := s.lanes.At(id)
	a, b, frame := &s.parts[p.A], &s.parts[p.B], float32(1)
	if m.Flip {
		a, b, frame = b, a, -1
	}
	if m.Flip != p.Memo.flipped {
		j := readImpulses(c, i)
		impulses{[2]float32{j.points[1], j.points[0]}, j.slide, -j.roll}.write(c, i)
		p.Memo.flipped = m.Flip
	}
	if m.Count == 1 {
		c.Points[0].Impulse[i] += c.Points[1].Impulse[i]
		c.Points[1].Impulse[i] = 0
	}

	normal, radius := m.Normal, a.shape.Radius
	if m.discs {
		if m.path.From.P == (vec.V{}) {
			normal = vec.Turn(float64(id) * goldenAngle).Heading()
		}
		normal, frame = s.bodies.Pose[a.Body].Q.Unrotate(normal), 0
	}
	if m.Round && min(radius, b.shape.Radius) == 0 {
		radius -= min(collide.Blunt, float32((radius+b.shape.Radius)/20))
	}
	if a.shape.Inner+b.shape.Inner == 0 {
		radius += touchGap / 2 // two lines would cross as they settled
	}
	if p.Memo.emerging {
		radius -= s.easeApart(p, m)
	}

	c.A.Set(i, a.Body)
	c.B.Set(i, b.Body)
	c.LocalNormal.Set(i, normal)
	c.LocalA.Set(i, m.Point)
	c.LocalB[0].Set(i, m.Others[0])
	c.LocalB[1].Set(i, m.Others[1])
	c.RadiusA[i], c.RadiusB[i] = radius, b.shape.Radius
	c.Double[i], c.Round[i] = kernel.Flag(m.Count == 2), kernel.Flag(m.Round && m.tolerance > 0)
	c.Frame[i], c.Tolerance[i] = frame, m.tolerance
	c.Seen.Set(i, m.path.To)
}

// easeApart returns how much of a pair's overlap to hide from the solver.
func (s *Store) easeApart(p *pair, m *meeting) float32 {
	hidden := pairs.Hidden(m.start, s.bodies.Firm.Rate)
	if p.Memo.emerging = hidden > 0; p.Memo.emerging {
		m.tolerance = -1
	}
	return hidden
}
