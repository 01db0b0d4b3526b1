package contact

import (
	"iter"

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

// lanesOf returns the lanes among which a pair is, or was last, seated.
func (s *Store) lanesOf(id int32) *lanes {
	if s.Pairs[id].Memo.beads {
		return &s.beads
	}
	return &s.lanes
}

// flag runs a kernel that sets flags on all seated pairs, and lists their lanes.
func (s *Store) flag(run pass) iter.Seq[*graph.Lanes[k2.State, k2.Contact]] {
	return func(yield func(*graph.Lanes[k2.State, k2.Contact]) bool) {
		for _, colors := range [...]*lanes{&s.lanes, &s.beads} {
			colors.ApplyBackward(&s.bodies.Workers, &s.bodies.State, run)
			for color := range colors.All() {
				if !yield(color) {
					return
				}
			}
		}
	}
}

// seat gives a lane to a pair that has come near. Filling it is left to the workers.
func (s *Store) seat(id int32) {
	p := &s.Pairs[id]
	a, b := &s.parts[p.A], &s.parts[p.B]
	nodes, mixed := graph.Nodes{s.bodies.Node(a.Body), s.bodies.Node(b.Body)}, s.Rules.Mix(&a.Surface, &b.Surface)
	p.Memo.beads = a.Layer == pairs.Discs && b.Layer == pairs.Discs
	s.lanesOf(id).Seat(id, nodes)
	p.Memo.bouncy, p.Memo.rolling = mixed.Restitution > 0, mixed.Rolling*max(a.shape.Radius, b.shape.Radius) > 0
	s.tally(p, 1)
	s.newcomers = append(s.newcomers, newcomer{id, mixed})
	if !p.Near && nodes[0] != 0 && nodes[1] != 0 {
		p.Memo.emerging = max(p.Memo.emerging, s.Emerge(a.Body, b.Body))
	}
}

// newcomer is a pair that has just been seated.
type newcomer struct {
	id    int32
	mixed pairs.Material
}

type furnishing Store

func (job *furnishing) Run(_, from, to int) {
	s := (*Store)(job)
	for _, n := range s.newcomers[from:to] {
		p := &s.Pairs[n.id]
		a, b := s.parts[p.A].shape, s.parts[p.B].shape
		c, i := s.lanesOf(n.id).At(n.id)
		c.SlidingFriction[i], c.StaticFriction[i], c.Restitution[i] = n.mixed.Sliding, n.mixed.Static, n.mixed.Restitution
		c.Rolling[i] = n.mixed.Rolling * max(a.Radius, b.Radius)
		c.Touching[i], c.Reach[i] = kernel.Flag(p.Touching), b.Reach
		p.Memo.impulses.write(c, i)
		var m meeting
		s.meet(&m, p)
		s.update(n.id, &m)
	}
}

// unseat takes back a pair's lane, if it has one.
func (s *Store) unseat(id int32) {
	if p := &s.Pairs[id]; s.lanesOf(id).Seated(id) {
		p.Memo.impulses = readImpulses(s.lanesOf(id).At(id))
		s.tally(p, -1)
		s.lanesOf(id).Unseat(id)
	}
}

// tally counts the seated pairs that bounce, and that resist rolling.
func (s *Store) tally(p *pair, change int) {
	if p.Memo.bouncy {
		s.bouncy += change
	}
	if p.Memo.rolling {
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
	c, i := s.lanesOf(id).At(id)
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
	if p.Memo.emerging > 0 {
		hidden := p.Memo.emerging.Hide(m.start, s.bodies.Firm.Rate)
		if radius -= hidden; hidden > 0 {
			m.tolerance = -1
		}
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
