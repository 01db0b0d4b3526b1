// Package soft holds jelly in shape.
//
// A jelly is a lattice of cells. Each holds its own shape and volume by a soft
// constraint, warm started as a joint is, so a body at rest stands the same at any
// rate and in any order of solving. The whole body is also drawn towards its rest
// shape, which keeps separate pieces together and thin limbs out.
//
// Bodies share nothing, so workers take a body each, and one that sleeps is skipped.
package soft

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/slot"
)

// growth is how fast the surface moves when a body is given a new size, in m/s.
const growth = 1.5

// Store holds the soft bodies, by slot.
type Store struct {
	Slots slot.Pool

	bodies  *body.Store `snap:"-"`
	jellies []*jelly
	owners  []int32  // by particle: its body's slot, plus 1
	awake   []*jelly `snap:"-"` // in this step
}

// Def describes a soft body.
type Def struct {
	*body.Mesh
	Rest    []vec.V    // where each particle is in the rest shape
	Cells   [][8]int32 `snap:"const"` // as in package lattice
	Facing  vec.Rot    // of the rest shape, to begin with
	Spacing float32
	Volume  float32
}

// jelly is a soft body.
type jelly struct {
	Def
	dials       Dials
	size        float32 // the side of a cube that is as spread out, before any scale
	scale, goal float32 // by which the rest shape has grown, and is growing to
	facing      vec.Rot
	filled      float32 // the volume of its cells at rest, in cubes of side Spacing

	stale bool // a particle's mass has changed
	weights
	tuning
	state   k3.Interior
	cells   []k3.Cell
	lanes   []int32 // by cell
	bunches []k3.Bunch
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add adds a soft body, and returns its slot.
func (s *Store) Add(d Def, dials Dials) int32 {
	i, j := s.Slots.Add(), &jelly{Def: d, dials: dials, scale: 1, goal: 1, facing: d.Facing, stale: true}
	var mean vec.V
	var square float32
	share := 1 / float32(len(d.Rest))
	for _, q := range d.Rest {
		mean, square = mean.Plus(share, q), square+float32(share*q.Dot(q))
	}
	j.size = float32(1.7 * f32.Sqrt(square-mean.Dot(mean)))
	j.layOut()
	slot.Put(&s.jellies, i, j)
	for _, p := range d.Particles {
		slot.Put(&s.owners, p, i+1)
	}
	return i
}

// Remove forgets a soft body. Its particles are the caller's to remove.
func (s *Store) Remove(i int32) {
	s.Slots.Remove(i)
	for _, p := range s.jellies[i].Particles {
		s.owners[p] = 0
	}
	s.jellies[i] = nil
	clear(s.awake)
}

// Has reports whether a body is a particle of a soft body.
func (s *Store) Has(i int32) bool { return int(i) < len(s.owners) && s.owners[i] > 0 }

// Of returns the slot of the soft body that a particle is in.
func (s *Store) Of(particle int32) int32 { return s.owners[particle] - 1 }

// Mesh returns a soft body's surface.
func (s *Store) Mesh(i int32) *body.Mesh { return s.jellies[i].Mesh }

// Particles returns a soft body's.
func (s *Store) Particles(i int32) []int32 { return s.jellies[i].Particles }

// SetDials turns a soft body's dials.
func (s *Store) SetDials(i int32, dials Dials) { s.jellies[i].dials = dials }

// MadeVolume returns the volume that a soft body was made with.
func (s *Store) MadeVolume(i int32) float32 { return s.jellies[i].Volume }

// RestVolume returns the volume that a soft body has at rest, or is growing to.
func (s *Store) RestVolume(i int32) float32 {
	j := s.jellies[i]
	return float32(j.Volume * j.goal * j.goal * j.goal)
}

// SetRestVolume has a soft body grow or shrink, and reports whether that is news.
func (s *Store) SetRestVolume(i int32, volume float32) bool {
	j := s.jellies[i]
	old := j.goal
	j.goal = float32(exact.Pow(float64(volume/j.Volume), 1.0/3))
	return j.goal != old
}

// Volume returns the volume that a soft body has now.
func (s *Store) Volume(i int32) float32 {
	j := s.jellies[i]
	var now float32
	for _, corners := range j.Cells {
		var at [8]vec.V
		for k, p := range corners {
			at[k] = s.bodies.Position[j.Particles[p]].P
		}
		now += modesOf(at, j.Spacing).volume()
	}
	return float32(j.Volume * (now / j.filled))
}

// Turned returns an offset in a soft body's rest shape as a cell now carries it.
func (s *Store) Turned(i, cell int32, offset vec.V) vec.V {
	j := s.jellies[i]
	c, lane := j.cell(int(cell))
	return vec.Rot{V: c.Facing.V.Get(lane), W: c.Facing.W[lane]}.Rotate(offset).Scale(j.scale)
}

// Review takes account of a change to a body's mass or kind.
func (s *Store) Review(of int32) {
	if s.Has(of) {
		s.jellies[s.Of(of)].stale = true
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
	s.bodies.Workers.Do((*preparing)(s), len(s.awake), 2)
}

// Warm applies the pull towards the rest shape, and then the cells' last impulses.
// It must come before any other warm start, while the velocities are still true.
func (s *Store) Warm() { s.bodies.Workers.Do((*warming)(s), len(s.awake), 2) }

// Solve holds each cell to its shape and its volume.
func (s *Store) Solve() { s.bodies.Workers.Do((*solving)(s), len(s.awake), 1) }

type (
	preparing Store
	warming   Store
	solving   Store
)

func (s *preparing) Run(_, from, to int) {
	b := s.bodies
	for _, j := range s.awake[from:to] {
		if j.stale {
			j.weigh(b)
		}
		if j.survey(b.Dt) {
			b.Flight[j.Hub].Calm = 0
		}
		j.tune(&b.Tuning)
		j.state.Position, j.state.Velocity, j.state.Move = b.Position, b.Velocity, b.Move
		j.state.Origin = b.Position[j.heaviest].P
		k3.PrepareCells(&j.state, j.cells)
		k3.PrepareBunches(&j.state, j.bunches)
	}
}

func (s *warming) Run(_, from, to int) {
	for _, j := range s.awake[from:to] {
		most := min(2*growth/j.size, 3*j.scale) * s.bodies.H
		j.scale = f32.Clamp(j.goal, j.scale-float32(most), j.scale+float32(most))
		j.state.Unit = j.Spacing * j.scale * (1 + j.swell/3)
		j.state.InvUnit = 1 / j.state.Unit

		j.state.Shift, j.state.Flow = s.bodies.Move[j.heaviest].D, s.bodies.Velocity[j.heaviest].V
		k3.WeighBunches(&j.state, j.bunches)
		j.fit()
		k3.RecallBunches(&j.state, j.bunches)
		k3.WarmCells(&j.state, j.cells)
	}
}

func (s *solving) Run(_, from, to int) {
	for _, j := range s.awake[from:to] {
		k3.SolveCells(&j.state, j.cells)
	}
}
