// Package cloth holds sheets of particles together.
//
// A spring passes on only the force that its particles' masses let it feel in one
// step, so light cloth solved with everything else would stretch like elastic, and more
// so the finer it is. Instead cloth cuts each substep into beats, as many as its
// stiffest thread needs. Each moves the particles and makes one pass over the threads
// and the touches: n beats are n² times as stiff, where n passes would be n times.
package cloth

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a cloth.
type Def struct {
	Grid
	// Mesh has the grid's particles, row by row, and its triangles.
	Mesh *body.Mesh
	// Bend is the stiffness against a particle leaving the line of its neighbours,
	// along a row and along a column, in N/m.
	Bend [2]float32
	Calm float32 // the rate at which such motion is damped
	Air  float32 // the density of the air, times the area of a cell
	Size float32 // the side of a square of the same area
	// Firm, unless zero, is the strain at which the sides of its cells are twice as stiff.
	// Such sides creep a little too.
	Firm float32
}

// sheet is a cloth.
type sheet struct {
	Def
	springs [][ways]int32 // by particle: those that it heads, or none
	torn    []bool        // by cell

	seated  bool
	rate    float32 // the beats that it needs in a second; negative if unknown
	brittle bool
	eddies  [eddyCount]float32 // the phase of each, in turns
}

const none = -1

// place says where in which sheet a particle or a spring is.
type place struct {
	sheet *sheet
	index int32 // of the particle, or of the one that heads the spring
	way   Way
}

// Store holds the cloths, by slot.
type Store struct {
	Slots slot.Pool

	bodies  *body.Store          `snap:"-"`
	springs *links.Ledger[vec.V] `snap:"-"`
	sheets  []*sheet

	particles []particle // by slot
	woven     []thread   // by spring
	tempo
	bending bool // some that is awake resists it
	changed bool // the stitches must be laid out again
	windy   bool // some stitch may have a wind

	stitches graph.Lanes[k3.State, k3.Stitch]
	threads  graph.Colors[k3.State, k3.Thread] // lent to springs
	pleats   graph.Colors[k3.State, k3.Pleat]
}

type particle struct {
	place
	cloth, lane int32
}

type thread struct {
	place
	tension float32 // when it was last unseated
}

// NewStore returns an empty store, for cloths whose springs are in a ledger.
func NewStore(bodies *body.Store, springs *links.Ledger[vec.V]) *Store {
	return &Store{bodies: bodies, springs: springs}
}

// Add adds a cloth with no springs yet, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i, c := s.Slots.Add(), &sheet{Def: d, torn: make([]bool, len(d.Mesh.Triangles)/2), rate: -1}
	slot.Put(&s.sheets, i, c)
	for index, p := range d.Mesh.Particles {
		slot.Put(&s.particles, p, particle{place: place{sheet: c, index: int32(index)}, cloth: i})
		c.springs = append(c.springs, [ways]int32{none, none, none, none})
	}
	return i
}

// Weave makes a woven spring the thread that a particle of a cloth heads one way.
func (s *Store) Weave(i, index int32, way Way, spring int32) {
	c := s.sheets[i]
	c.springs[index][way] = spring
	slot.Put(&s.woven, spring, thread{place: place{c, index, way}})
}

// Remove forgets a cloth. Its particles and springs are the caller's to remove.
func (s *Store) Remove(i int32) {
	c := s.sheets[i]
	s.unseat(c)
	for p := range c.Mesh.Slots() {
		s.particles[p] = particle{}
	}
	for spring := range s.Springs(i) {
		s.woven[spring] = thread{}
	}
	s.sheets[i] = nil
	s.Slots.Remove(i)
}

// Def returns a cloth's definition.
func (s *Store) Def(i int32) *Def { return &s.sheets[i].Def }

// Has reports whether a body is a particle of a cloth.
func (s *Store) Has(i int32) bool { return int(i) < len(s.particles) && s.particles[i].sheet != nil }

// Of returns the slot of the cloth that a particle is in.
func (s *Store) Of(particle int32) int32 { return s.particles[particle].cloth }

// Area returns a particle's share of its cloth's area.
func (s *Store) Area(particle int32) float32 {
	c := s.particles[particle].sheet
	return c.Size * c.Size / float32(len(c.Mesh.Particles))
}

// Holds reports whether a spring is a thread of a cloth.
func (s *Store) Holds(spring int32) bool {
	return int(spring) < len(s.woven) && s.woven[spring].sheet != nil
}

// Springs lists those of a cloth, one way after another. Any may be removed meanwhile.
func (s *Store) Springs(i int32) iter.Seq[int32] { return s.sheets[i].threads }

func (c *sheet) threads(yield func(int32) bool) {
	for way := range ways {
		for index := range c.springs {
			if spring := c.springs[index][way]; spring != none && !yield(spring) {
				return
			}
		}
	}
}

// Review takes account of a change to a body's mass.
func (s *Store) Review(of int32) {
	if s.Has(of) {
		s.particles[of].sheet.rate = -1
	}
}

// Tension returns the force with which a thread pulled in the last beat.
func (s *Store) Tension(spring int32) float32 {
	if !s.threads.Seated(spring) {
		return f32.Finite(s.woven[spring].tension)
	}
	t, k := s.threads.At(spring)
	return f32.Finite(float32(-t.Impulse[k] * s.bodies.Beat.InvH))
}

// Prepare readies the cloths for a step's substeps, among some fields.
func (s *Store) Prepare(fields []Field) {
	b := s.bodies
	var rate float32
	awake := false
	s.bending = false
	for i := range s.Slots.All() {
		if c := s.sheets[i]; b.Active(c.Mesh.Hub) {
			s.seat(c)
			rate, awake, s.bending = max(rate, s.rateOf(c)), true, s.bending || c.Bend[Along] > 0
		} else {
			s.unseat(c)
		}
	}
	if !awake {
		s.beats = 0
		return
	}
	s.count(rate)
	s.layOut()
	s.blow(fields)
	s.stitch(k3.PrepareStitches)
	s.threads.Apply(&b.Workers, &b.State, k3.PrepareThreads)
	s.bend(k3.PreparePleats)
}

func (s *Store) bend(run func(*k3.State, []k3.Pleat)) {
	if s.bending {
		s.pleats.Apply(&s.bodies.Workers, &s.bodies.State, run)
	}
}

func (s *Store) stitch(run func(*k3.State, []k3.Stitch)) {
	s.stitches.Apply(&s.bodies.Workers, &s.bodies.State, run)
}

// Others are the constraints between cloth and other things.
type Others interface {
	// Beat solves them for the beat in hand.
	Beat()
}

// Solve takes the cloths through a substep's beats, over which it spreads all that has
// been done to their velocities since it began. It leaves each particle with the velocity
// that will get it to where the beats did.
func (s *Store) Solve(others Others) {
	b, beat := s.bodies, &s.bodies.Beat
	stitches, pleats, threads := k3.StartStitches, k3.StartPleats, k3.StartThreads
	for j := range max(s.beats, 1) {
		beat.Before, beat.Share = float32(j), 1/float32(j+1)
		beat.Time = b.H * float32(j+1) / float32(max(s.beats, 1))
		if beat.InvTime = 1 / beat.Time; s.beats > 0 {
			s.stitch(stitches)
			s.bend(pleats)
			s.threads.Apply(&b.Workers, &b.State, threads)
		}
		others.Beat() // even with none awake, since cloth may be pinned all over
		stitches, pleats, threads = k3.BeatStitches, k3.BeatPleats, k3.BeatThreads
	}
	if s.beats > 0 {
		s.stitch(k3.EndStitches)
	}
}

// End comes last in a substep, and gives each particle the velocity of its last beat.
func (s *Store) End() {
	if s.beats > 0 {
		s.stitch(k3.RestoreStitches)
		s.pleats.Apply(&s.bodies.Workers, &s.bodies.State, k3.CalmPleats)
	}
}
