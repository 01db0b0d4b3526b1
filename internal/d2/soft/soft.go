// Package soft holds soft bodies in shape.
//
// Links solved one by one pass a force along at a particle a pass, so an outline
// made of them is softer the finer it is and the longer the step. Here each
// substep solves a body's stretch, area and shape together and exactly, in time
// that is linear in its particles. A dial so means the same at any spacing or rate.
//
// Bodies share nothing, so workers take a body each, and one that sleeps is skipped.
package soft

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// growth is how fast the outline moves when a body is given a new size, in m/s.
const growth = 1.5

// Store holds the soft bodies, by slot.
type Store struct {
	Slots slot.Pool

	bodies  *body.Store `snap:"-"`
	jellies []*jelly
	owners  []int32  // by particle
	awake   []*jelly `snap:"-"` // in this step
}

// jelly is a soft body.
type jelly struct {
	*body.Mesh
	dials   Dials
	area    float32 // of the rest shape, before any Scale
	spacing float32 // the mean length of its links, likewise
	goal    float32 // the Scale that it is growing to

	stale bool // a particle's mass has changed
	weights
	tuning
	state         k2.Interior
	rims          []k2.Rim
	rings         []ring
	bends, struts stays
	rows          []row
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add makes a soft body of a skin that was surveyed at rest, and returns its slot.
func (s *Store) Add(k *skin.Skin, dials Dials) int32 {
	m := k.Mesh
	i, j := s.Slots.Add(), &jelly{Mesh: m, dials: dials, goal: m.Scale, stale: true}
	j.layOut()
	thin := min(0.65*j.radius(), 40*j.spacing) // the second bounds the search
	j.bends, j.struts = newStays(m, bends(m)), newStays(m, struts(k, thin))
	slot.Put(&s.jellies, i, j)
	for _, p := range m.Particles {
		slot.Put(&s.owners, p, i)
	}
	return i
}

// Remove forgets a soft body. Its particles are the caller's to remove.
func (s *Store) Remove(i int32) {
	s.Slots.Remove(i)
	s.jellies[i] = nil
	clear(s.awake)
}

// Of returns the slot of the soft body that a particle is in.
func (s *Store) Of(particle int32) int32 { return s.owners[particle] }

// Mesh returns a soft body's outline.
func (s *Store) Mesh(i int32) *body.Mesh { return s.jellies[i].Mesh }

// SetDials turns a soft body's dials.
func (s *Store) SetDials(i int32, dials Dials) { s.jellies[i].dials = dials }

// MadeArea returns the area that a soft body was made with.
func (s *Store) MadeArea(i int32) float32 { return s.jellies[i].area }

// RestArea returns the area that a soft body has at rest, or is growing to.
func (s *Store) RestArea(i int32) float32 {
	j := s.jellies[i]
	return float32(j.area * j.goal * j.goal)
}

// SetRestArea has a soft body grow or shrink, and reports whether that is news.
func (s *Store) SetRestArea(i int32, area float32) bool {
	j := s.jellies[i]
	old := j.goal
	j.goal = f32.Sqrt(area / j.area)
	return j.goal != old
}

// Review takes account of a change to a body's mass or kind.
func (s *Store) Review(of int32) {
	if s.bodies.Info[of].Soft {
		s.jellies[s.owners[of]].stale = true
	}
}

// Prepare readies the soft bodies for a step's substeps.
func (s *Store) Prepare() {
	s.awake = s.awake[:0]
	for i := range s.Slots.All() {
		if j := s.jellies[i]; s.bodies.Active(j.Hub) {
			s.awake = append(s.awake, j)
		}
	}
	s.bodies.Workers.Do((*preparing)(s), len(s.awake), 4)
}

// Solve applies a substep of each body's own forces. That is exact, so there is
// nothing for a second iteration to do.
func (s *Store) Solve() {
	if s.bodies.Repeat == 0 {
		s.bodies.Workers.Do((*solving)(s), len(s.awake), 2)
	}
}

type (
	preparing Store
	solving   Store
)

func (s *preparing) Run(_, from, to int) {
	b := s.bodies
	for _, j := range s.awake[from:to] {
		if j.stale {
			j.weigh(b)
		}
		j.tune(b.H)
		j.state.Pose, j.state.Velocity, j.state.Move = b.Pose, b.Velocity, b.Move
		j.state.Origin = b.Pose[j.heaviest].P
		k2.PrepareRims(&j.state, j.rims)
		j.bends.prepare(&b.State, j.Scale, j.bendGive)
		j.struts.prepare(&b.State, j.Scale, j.strutGive)
	}
}

func (s *solving) Run(_, from, to int) {
	for _, j := range s.awake[from:to] {
		most := growth * s.bodies.H / j.radius()
		j.Scale = f32.Clamp(j.goal, j.Scale-most, j.Scale+most)
		j.state.Scale = j.Scale

		k2.SolveLinks(&s.bodies.State, j.bends.links)
		if !j.Tangled { // or they would hold it inside out
			k2.SolveLinks(&s.bodies.State, j.struts.links)
		}
		k2.WeighRims(&j.state, j.rims)
		j.fit()
		k2.RecallRims(&j.state, j.rims)
		k2.MeasureRims(&j.state, j.rims)
		for i := range j.rings {
			j.solveRing(&j.rings[i])
			k2.PressRims(&j.state, j.rings[i].rims)
		}
	}
}
