// Package spring holds the springs and sticks that particles are tied with.
package spring

import (
	"math"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a spring.
type Def struct {
	A, B         body.Anchor
	Length       float32
	Stiffness    float32 // from 0 to 1; see [Hertz]
	K            float32 // takes the place of Stiffness, unless zero
	Damping      float32
	SnapStrain   float32 // zero for never
	Slack, Solid bool
}

func (d *Def) rigid() bool { return d.K == 0 && d.Stiffness == 1 }

// Hertz returns the frequency of a spring whose stiffness is below 1. That is
// the share of its error which it takes out in an implicit step of 1/60 s.
func Hertz(stiffness float64) float64 { return math.Sqrt(omegaSquared(stiffness)) / (2 * math.Pi) }

func omegaSquared(stiffness float64) float64 { return 60 * 60 * stiffness / (1 - stiffness) }

type spring struct {
	Def
	tension float32 // its own, when it was last unseated
	aid     float32 // what its rope carried for it in the last step
	lag     float32 // how much longer than Length it still is; see reel.go
	pace    float32 // how much of that goes in each substep
	memory  memory  // of the rope that it is the first link of
}

// Store holds the springs, by slot.
//
// What a lane holds depends on the substep, and on the masses and the other
// springs at both ends. So any change lays out all lanes again, at the next step.
type Store struct {
	Slots slot.Pool
	Graph graph.Edges // springs, between bodies

	bodies           *body.Store
	springs          []spring
	brittle, reeling slot.List

	stale  bool
	h      float32 // the substep that the lanes were laid out for
	passes int     // over the lanes, in each solve
	links  graph.Colors[k2.State, k2.Link]
	ties   graph.Colors[k2.State, k2.Tie]
	rigging
	bracing
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add adds a spring, and returns its slot.
func (s *Store) Add(d Def) int32 {
	s.vacate()
	i := s.Slots.Add()
	slot.Put(&s.springs, i, spring{Def: d})
	s.Graph.Add(i, d.A.Body, d.B.Body)
	if d.SnapStrain > 0 {
		s.brittle.Add(i)
	}
	s.delay(i, s.pulled(i))
	return i
}

// Remove removes a spring.
func (s *Store) Remove(i int32) {
	s.vacate()
	s.brittle.Remove(i)
	s.reeling.Remove(i)
	s.Graph.Remove(i)
	s.Slots.Remove(i)
}

// Def returns a spring's definition.
func (s *Store) Def(i int32) Def { return s.springs[i].Def }

// Tune changes a spring's length, stiffness or damping, and reports whether
// anything came of it.
func (s *Store) Tune(i int32, change func(*Def)) bool {
	old := s.springs[i].Def
	if change(&s.springs[i].Def); s.springs[i].Def == old {
		return false
	}
	s.vacate()
	s.delay(i, old.Length-s.springs[i].Length)
	return true
}

// Retie moves a spring's ends to other anchors at the same places.
func (s *Store) Retie(i int32, a, b body.Anchor) {
	s.vacate()
	s.Graph.Remove(i)
	p := &s.springs[i]
	p.A, p.B, p.tension, p.memory = a, b, 0, memory{}
	s.Graph.Add(i, a.Body, b.Body)
}

// Review takes account of a change to a body's mass, kind or sleep.
func (s *Store) Review(of int32) {
	if s.Graph.Degree(of) > 0 {
		s.vacate()
	}
}

// Strain returns a spring's stretch over its length at rest.
func (s *Store) Strain(i int32) float32 {
	return float32(s.stretch(i) * f32.Inverse(s.springs[i].Length))
}

func (s *Store) stretch(i int32) float32 {
	d := &s.springs[i].Def
	return s.bodies.Point(d.B).Sub(s.bodies.Point(d.A)).Len() - d.Length
}

// Tension returns the force with which a spring pulled in the last substep.
func (s *Store) Tension(i int32) float32 {
	d := &s.springs[i].Def
	if s.bodies.Node(d.A.Body) != 0 || s.bodies.Node(d.B.Body) != 0 {
		return s.ownTension(i) + s.springs[i].aid
	}
	return d.K * s.pulled(i)
}

func (s *Store) ownTension(i int32) float32 {
	if pull, k := s.pull(i); pull != nil {
		return -pull.Impulse[k] / s.h
	}
	return s.springs[i].tension
}

// AppendOverstretched appends the springs that are past snapping to dst.
func (s *Store) AppendOverstretched(dst []int32) []int32 {
	for _, i := range s.brittle.Items {
		p := &s.springs[i]
		if (s.bodies.Awake(p.A.Body) || s.bodies.Awake(p.B.Body)) && s.stretch(i)-p.lag > p.SnapStrain*p.Length && p.Length > 0 {
			dst = append(dst, i)
		}
	}
	return dst
}

// Prepare readies the springs for a step's substeps.
func (s *Store) Prepare(brushes []body.Brush) {
	if s.h != s.bodies.H {
		s.vacate()
	}
	if s.stale {
		s.layOut()
		s.findRopes()
		s.findBraces()
	}
	s.setPace()
	s.prepareRopes(brushes)
	s.links.Apply(&s.bodies.Workers, &s.bodies.State, k2.PrepareLinks)
	s.ties.Apply(&s.bodies.Workers, &s.bodies.State, k2.PrepareTies)
}

// Solve applies the springs.
func (s *Store) Solve() {
	s.solvePaths(s.bodies.Joint)
	b, repeat := s.bodies, s.bodies.Repeat
	if repeat == 0 {
		s.reel()
	}
	for range s.passes {
		s.links.Apply(&b.Workers, &b.State, k2.SolveLinks)
		s.ties.Apply(&b.Workers, &b.State, k2.SolveTies)
		b.Repeat = 1
	}
	b.Repeat = repeat
	s.solveTethers()
	s.solveBraces()
}
