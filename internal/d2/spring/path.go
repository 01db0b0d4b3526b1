package spring

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/roster"
)

// rigging holds the paths of the ledger's ropes, which bend round circles.
type rigging struct {
	paths []path // by rope
	bends []bend
	turns []turn
	grips []grip
}

type path struct {
	links.Path
	bends []bend // in this step
	grips []grip // in this substep
}

// grip is how the path pulls on one body, for each unit of impulse.
type grip struct {
	body   int32
	pull   vec.V
	moment float32
}

// measurePaths finds each path as the bodies lie now.
func (s *Store) measurePaths() {
	s.grips = s.grips[:0]
	for i := range s.paths {
		p := &s.paths[i]
		s.pullTight(p)
		first, length := len(s.grips), float32(0)
		for k, t := range s.turns[1:] {
			before := &s.turns[k]
			s.addGrip(first, before, t.in)
			s.addGrip(first, &t, t.in.Neg())
			length += t.straight + before.arc
		}
		p.grips = s.grips[first:]
		p.Length, p.Mass = length, f32.Inverse(s.mobility(p.grips))
	}
}

// addGrip adds a pull at a turn to the rope's grips, which start at first.
func (s *Store) addGrip(first int, t *turn, pull vec.V) {
	if s.bodies.Info[t.body].Kind == roster.Static {
		return
	}
	k := first + slices.IndexFunc(s.grips[first:], func(g grip) bool { return g.body == t.body })
	if k < first {
		k, s.grips = len(s.grips), append(s.grips, grip{body: t.body})
	}
	g := &s.grips[k]
	g.pull, g.moment = g.pull.Add(pull), g.moment+t.arm.Cross(pull)
}

// mobility returns how fast a unit impulse shortens a path.
func (s *Store) mobility(grips []grip) (sum float32) {
	for _, g := range grips {
		sum += float32(s.bodies.Velocity[g.body].InvMass*max(g.pull.Dot(g.pull), links.LeastPull)) +
			float32(s.bodies.Spin[g.body].InvInertia*g.moment*g.moment)
	}
	return sum
}

func (s *Store) haul(p *path, impulse float32) {
	for _, g := range p.grips {
		s.bodies.Push(g.body, g.pull.Scale(impulse), g.moment*impulse)
	}
}

// Warm applies the paths' impulses from the last substep.
func (s *Store) Warm() {
	for i := range s.paths {
		s.haul(&s.paths[i], s.Ropes[i].Impulse)
	}
}

func (s *Store) solvePaths(soft kernel.Softness) {
	for i := range s.paths {
		p := &s.paths[i]
		var lengthening float32
		for _, g := range p.grips {
			v := &s.bodies.Velocity[g.body]
			lengthening -= v.V.Dot(g.pull) + float32(v.W*g.moment)
		}
		s.haul(p, s.Ropes[i].Haul(p.Path, lengthening, s.bodies.InvH, soft))
	}
}

// Relax measures the paths again, and takes back the speed that correcting gave.
func (s *Store) Relax() {
	s.measurePaths()
	s.solvePaths(kernel.Softness{Scale: 1})
}
