package body

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// Stirring reports whether a body keeps awake whatever it touches or is tied to.
func (s *Store) Stirring(i int32) bool {
	v := &s.Velocity[i]
	return s.Active(i) || v.V != vec.V{} || v.W != 0
}

// Rouse gives a sleeping body a lane among the movers.
func (s *Store) Rouse(i int32) {
	info := &s.Info[i]
	info.Lane = s.Movers.Lend(i)
	block, lane := s.Movers.At(info.Lane)
	block.Body.Set(lane, i)
	block.Fitted.Set(lane, s.Pose[i])
	block.Stride[lane], block.Soft[lane] = s.Build[i].stride, kernel.Flag(info.Soft)
	block.InvInertia[lane] = info.InvInertia(s.Build[i].Inertia)
	s.Flight[i].Calm = 0
}

// Sleep stops a body, and takes back its lane if it has one.
func (s *Store) Sleep(i int32) {
	if s.Awake(i) {
		s.Movers.Return(s.Info[i].Lane)
	}
	s.Info[i].Lane, s.Next[i], s.Move[i], s.Force[i] = graph.Vacant, s.Pose[i], k2.Move{}, k2.Force{}
	s.Velocity[i].V, s.Velocity[i].W = vec.V{}, 0
}

// Pack closes the holes among the movers.
func (s *Store) Pack() { s.Movers.Pack(func(i, lane int32) { s.Info[i].Lane = lane }) }

// Apply runs a kernel on the movers.
func (s *Store) Apply(run func(*k2.State, []k2.Mover)) {
	s.Movers.Apply(&s.Workers, &s.State, run)
}
