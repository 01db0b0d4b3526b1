package body

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// Stirring reports whether a body keeps awake whatever it touches or is tied to.
func (s *Store) Stirring(i int32) bool {
	return s.Active(i) || s.Velocity[i].V != vec.V{} || s.Spin[i].W != vec.V{}
}

// Rouse gives a sleeping body its lanes.
func (s *Store) Rouse(i int32) {
	info, build := &s.Info[i], &s.Build[i]
	s.Flight[i].Calm = 0
	info.Lane = s.Movers.Lend(i)
	mover, lane := s.Movers.At(info.Lane)
	mover.Body.Set(lane, i)
	mover.Fitted.Set(lane, s.Pose(i))
	mover.Stride[lane], mover.Soft[lane] = build.stride, kernel.Flag(info.Soft)
	if !info.Particle {
		build.turner = s.Turners.Lend(i)
		turner, lane := s.Turners.At(build.turner)
		turner.Body.Set(lane, i)
		turner.Axes.Set(lane, build.Axes)
		s.Weigh(i)
	}
}

// Sleep stops a body, and takes back any lanes that it has.
func (s *Store) Sleep(i int32) {
	info, build := &s.Info[i], &s.Build[i]
	if s.Awake(i) {
		s.Movers.Return(info.Lane)
	}
	if build.turner != graph.Vacant {
		s.Turners.Return(build.turner)
	}
	info.Lane, build.turner = graph.Vacant, graph.Vacant
	s.Velocity[i].V, s.Spin[i].W, s.Force[i], s.Torque[i] = vec.V{}, vec.V{}, k3.Force{}, k3.Force{}
	s.stay(i)
}

// Pack closes the holes among the lanes.
func (s *Store) Pack() {
	s.Movers.Pack(func(i, lane int32) { s.Info[i].Lane = lane })
	s.Turners.Pack(func(i, lane int32) { s.Build[i].turner = lane })
}

// Apply runs a kernel on the movers.
func (s *Store) Apply(run func(*k3.State, []k3.Mover)) { s.Movers.Apply(&s.Workers, &s.State, run) }

// ApplyTurning runs a kernel on the turners.
func (s *Store) ApplyTurning(run func(*k3.State, []k3.Turner)) {
	s.Turners.Apply(&s.Workers, &s.State, run)
}
