package spring

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// stickPasses is the number of passes over the lanes where some spring is stiff.
// Its error falls in proportion, and a pass is far cheaper than a substep.
const stickPasses = 4

// pull returns a spring's lane, or nil if it has none.
func (s *Store) pull(i int32) (*k2.Pull, int) {
	switch {
	case s.links.Seated(i):
		link, k := s.links.At(i)
		return &link.Pull, k
	case s.ties.Seated(i):
		tie, k := s.ties.At(i)
		return &tie.Pull, k
	}
	return nil, 0
}

// vacate takes back all lanes.
func (s *Store) vacate() {
	if s.stale {
		return
	}
	for i := range s.Slots.All() {
		s.springs[i].tension = s.ownTension(i)
	}
	s.links.Clear()
	s.ties.Clear()
	s.stale = true
}

// layOut gives a lane to each spring that has a body to move.
func (s *Store) layOut() {
	b := s.bodies
	s.stale, s.h, s.passes = false, b.H, 1
	for i := range s.Slots.All() {
		d := &s.springs[i].Def
		if !b.Active(d.A.Body) && !b.Active(d.B.Body) {
			continue
		}
		s.springs[i].aid = 0
		nodes := graph.Nodes{b.Node(d.A.Body), b.Node(d.B.Body)}
		if d.A.Arm == (vec.V{}) && d.B.Arm == (vec.V{}) {
			link, k := s.links.Seat(i, nodes)
			link.A.Set(k, d.A.Body)
			link.B.Set(k, d.B.Body)
			s.write(&link.Pull, k, d)
			continue
		}
		tie, k := s.ties.Seat(i, nodes)
		tie.A.Set(k, d.A.Body)
		tie.B.Set(k, d.B.Body)
		tie.LocalA.Set(k, d.A.Arm)
		tie.LocalB.Set(k, d.B.Arm)
		s.write(&tie.Pull, k, d)
	}
}

// write chooses how far ahead a spring looks; see the kernel's Pull. With ω the
// fastest that the ends could swing if all their springs were like this one, it
// looks (ωh)⁴ of a substep ahead, and a whole one at most. Slow springs so lose
// next to no energy, and fast ones are stable.
func (s *Store) write(p *k2.Pull, lane int, d *Def) {
	p.Length[lane], p.Slack[lane], p.Lead[lane] = d.Length, kernel.Flag(d.Slack), s.h
	if d.rigid() {
		s.passes = stickPasses
		return
	}
	k := d.K
	if k == 0 {
		k = float32(omegaSquared(float64(d.Stiffness))) / (s.bodies.Velocity[d.A.Body].InvMass + s.bodies.Velocity[d.B.Body].InvMass)
		k = max(k, 1e-12)
	}
	swing := min(1, s.h*s.h*k*(s.crowding(d.A)+s.crowding(d.B)))
	if swing > 0.25 {
		s.passes = stickPasses
	}
	p.Give[lane], p.Lead[lane], p.Lag[lane] = 1/(k*s.h), swing*swing*s.h, d.Damping/k
}

// crowding returns the most speed that a unit impulse from each of its springs
// gives an end.
func (s *Store) crowding(end body.Anchor) float32 {
	mobility := s.bodies.Velocity[end.Body].InvMass + float32(s.bodies.Spin[end.Body].InvInertia*end.Arm.Dot(end.Arm))
	return float32(mobility * float32(s.Graph.Degree(end.Body)))
}
