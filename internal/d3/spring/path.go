package spring

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/roster"
)

// rigging holds the paths of the ledger's ropes.
type rigging struct {
	paths []path // by rope
	wraps []wrap
	turns []turn
	grips []grip
}

type path struct {
	links.Path
	wraps []wrap // in this step
	grips []grip // in this substep
}

// grip is how a path pulls on one body, for each unit of impulse.
type grip struct {
	body         int32
	pull, moment vec.V
}

// measurePaths finds each path as the bodies lie now.
func (s *Store) measurePaths() {
	s.grips = s.grips[:0]
	for i := range s.paths {
		p := &s.paths[i]
		s.pullTight(p.wraps)
		first := len(s.grips)
		p.Length = 0
		for k := 1; k < len(s.turns); k++ {
			before, t := &s.turns[k-1], &s.turns[k]
			s.addGrip(first, before.body, before.leave.point(t.from), t.in)
			s.addGrip(first, t.body, t.enter.point(t.to), t.in.Neg())
			p.Length += before.arc + t.straight
		}
		p.grips = s.grips[first:]
		p.Mass = f32.Inverse(s.mobility(p.grips))
	}
}

// addGrip adds a pull at a point of a body to the rope's grips, which start at first.
func (s *Store) addGrip(first int, i int32, point, pull vec.V) {
	if s.bodies.Info[i].Kind == roster.Static {
		return
	}
	k := first + slices.IndexFunc(s.grips[first:], func(g grip) bool { return g.body == i })
	if k < first {
		k, s.grips = len(s.grips), append(s.grips, grip{body: i})
	}
	g := &s.grips[k]
	g.pull, g.moment = g.pull.Add(pull), g.moment.Add(point.Sub(s.bodies.Now(i).P).Cross(pull))
}

// mobility returns how fast a unit impulse shortens a path.
func (s *Store) mobility(grips []grip) (sum float32) {
	for _, g := range grips {
		sum += float32(s.bodies.Velocity[g.body].InvMass*max(g.pull.Dot(g.pull), links.LeastPull)) + s.bodies.InvInertia(g.body).Apply(g.moment).Dot(g.moment)
	}
	return sum
}

func (s *Store) haul(p *path, impulse float32) {
	for _, g := range p.grips {
		s.bodies.Push(g.body, g.pull.Scale(impulse), g.moment.Scale(impulse))
	}
}

// Warm applies the paths' impulses from the last substep.
func (s *Store) Warm() {
	for i := range s.paths {
		s.haul(&s.paths[i], s.Ropes[i].Impulse)
	}
}

func (s *Store) solvePaths(soft kernel.Softness) {
	b := s.bodies
	for i := range s.paths {
		p := &s.paths[i]
		var lengthening float32
		for _, g := range p.grips {
			lengthening -= b.Velocity[g.body].V.Dot(g.pull) + b.Spin[g.body].W.Dot(g.moment)
		}
		s.haul(p, s.Ropes[i].Haul(p.Path, lengthening, b.InvH, soft))
	}
}

// Relax measures the paths again, and takes back the speed that correcting gave.
func (s *Store) Relax() {
	s.measurePaths()
	s.solvePaths(kernel.Softness{Scale: 1})
}
