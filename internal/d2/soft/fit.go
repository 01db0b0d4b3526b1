package soft

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

const (
	// pinWeight is how many times the whole body a pinned particle counts for in a fit.
	pinWeight = 1000
	// handDamping, per second, calms the swinging of a held body as fingers would.
	handDamping = 8
)

// weights is what follows from the masses of a body's particles.
type weights struct {
	own, each float32 // their sum and their mean
	total     float64 // with pins and any hand's ballast
	held      bool
	heaviest  int32 // sums keep their digits if places count from this one
}

// tally is a sum of many vectors. In float32 its rounding would set a long body adrift.
type tally struct{ x, y float64 }

func (t *tally) add(v vec.V) { t.x, t.y = t.x+float64(v.X), t.y+float64(v.Y) }

func (t *tally) over(total float64) vec.V {
	return vec.V{X: float32(t.x / total), Y: float32(t.y / total)}
}

// weigh gives each particle its mass, and centres the rest shape to match.
func (j *jelly) weigh(b *body.Store) {
	j.stale, j.weights = false, weights{}
	for _, p := range j.Particles {
		j.own, j.held = j.own+b.Info[p].Mass, j.held || b.Info[p].Ballast > 0
	}
	j.each = j.own / float32(len(j.Particles))
	var moment tally
	var most float32
	j.eachLane(func(_ body.Ring, i int32, rim *k2.Rim, lane int) {
		mass := float32(pinWeight * j.own)
		if p := j.Particles[i]; b.Node(p) != 0 {
			mass = 1 / b.Velocity[p].InvMass
		}
		if mass > most {
			most, j.heaviest = mass, j.Particles[i]
		}
		rim.Mass[lane], j.total = mass, j.total+float64(mass)
		moment.add(j.Rest[i].Scale(mass))
	})
	center := moment.over(j.total)
	j.eachLane(func(_ body.Ring, i int32, rim *k2.Rim, lane int) { rim.Rest.Set(lane, j.Rest[i].Sub(center)) })
}

// fit finds the rigid motion that is nearest the particles', and the turn of the
// rest shape that is nearest their places.
func (j *jelly) fit() {
	var places, momenta tally
	var match, bias vec.V
	var angular, inertia, astray float32
	for _, r := range j.rings {
		for k := range r.rims {
			m := &r.rims[k]
			var place, momentum vec.V
			for lane := range min(int(r.Len())-k*kernel.Width, kernel.Width) {
				place, momentum, match = place.Add(m.Place.Get(lane)), momentum.Add(m.Momentum.Get(lane)), match.Add(m.Match.Get(lane))
				angular, inertia = angular+m.Angular[lane], inertia+m.Inertia[lane]
				home := m.Home.Get(lane)
				if bias = bias.Plus(m.Mass[lane], home); home.Dot(home) > astray {
					astray = home.Dot(home)
				}
			}
			places.add(place)
			momenta.add(momentum)
		}
	}

	j.setRecall(f32.Sqrt(astray))
	s, share := &j.state, float32(1/j.total)
	place, momentum := places.over(1), momenta.over(1)
	s.Center, s.Drift, s.Bias = places.over(j.total), momenta.over(j.total), bias.Scale(share)
	s.Spin = float32((angular - s.Center.Cross(momentum)) * f32.Inverse(inertia-s.Center.Dot(place)))
	if s.Brake = 0; j.held {
		s.Brake = s.Spin * min(handDamping*j.h, 1)
	}
	heading, length := match.Scale(share / j.area).Split()
	if length == 0 {
		heading.X = 1
	}
	s.Turn = vec.Rot{Cos: heading.X * j.Scale, Sin: heading.Y * j.Scale}
}
