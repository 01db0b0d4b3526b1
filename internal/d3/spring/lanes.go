package spring

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
)

// space is the store as its ledger sees it.
type space Store

func (s *space) Span(d *Def) float32 {
	if d.Central() {
		return s.bodies.Position[d.B.Body].P.Sub(s.bodies.Position[d.A.Body].P).Len()
	}
	return s.bodies.Point(d.B).Sub(s.bodies.Point(d.A)).Len()
}

// Mobility takes the trace of the inverse inertia, which bounds it however the body turns.
func (s *space) Mobility(end body.Anchor) float32 {
	turning := s.bodies.Inertia[end.Body].Diagonal
	return s.bodies.Velocity[end.Body].InvMass + float32((turning.X+turning.Y+turning.Z)*end.Arm.Dot(end.Arm))
}

func (s *space) Seat(i int32, d *Def, nodes graph.Nodes) (*kernel.Pull, int) {
	if d.Central() {
		link, k := s.links.Seat(i, nodes)
		link.A.Set(k, d.A.Body)
		link.B.Set(k, d.B.Body)
		return &link.Pull, k
	}
	tie, k := s.ties.Seat(i, nodes)
	tie.A.Set(k, d.A.Body)
	tie.B.Set(k, d.B.Body)
	tie.LocalA.Set(k, d.A.Arm)
	tie.LocalB.Set(k, d.B.Arm)
	return &tie.Pull, k
}

func (s *space) Pull(i int32) (*kernel.Pull, int) {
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

func (s *space) Unseat(i int32) {
	if s.links.Seated(i) {
		s.links.Unseat(i)
	} else {
		s.ties.Unseat(i)
	}
}

func (s *space) Pack() {
	s.links.Pack()
	s.ties.Pack()
}
