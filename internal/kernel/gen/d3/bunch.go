package d3

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Recall draws a whole soft body towards its rest shape. A particle that is at q in
// that shape, and at x with velocity v as seen from the heaviest, gains a velocity of
//
//	Home q - Draw x - Loss v + Drift + Spin × x.
//
// Package soft sets the last two so that no momentum comes of it, linear or angular.
type Recall struct {
	Origin, Shift, Flow Vec // the heaviest's position when the step began, its move and its velocity
	Draw, Loss          F
	Home                [3]Vec
	Drift, Spin         Vec
}

// Bunch is a block of a soft body's particles. A lane has eight, which leaves an
// eighth as many terms for Go to add up.
type Bunch struct {
	Members [8]Ref
	Rests   [8]Vec // from the centre of the rest shape
	Masses  [8]F   // as shares of the whole
	Starts  [8]Vec // when the step began
	Moments
}

// Moments are the sums that give the best rigid fit.
type Moments struct {
	Place, Momentum Vec    // m x, m v
	Angular         Vec    // m x × v
	Match           [3]Vec // m x qᵀ, by columns
	Spread          Sym    // m x xᵀ
}

func prepareBunches(s *Interior, b *Bunch) {
	for k, member := range b.Members {
		b.Starts[k] = s.Position.Gather(member).P.sub(s.Origin)
	}
}

func (b *Bunch) place(s *Interior, k int) Vec {
	return b.Starts[k].add(s.Move.Gather(b.Members[k]).D.sub(s.Shift))
}

func weighBunches(s *Interior, b *Bunch) {
	m := Moments{origin, origin, origin, [3]Vec{origin, origin, origin}, nothing}
	for k, member := range b.Members {
		x, v, q := b.place(s, k), s.Velocity.Gather(member).V.sub(s.Flow), b.Rests[k]
		place := x.scale(b.Masses[k])
		m = Moments{
			m.Place.add(place), m.Momentum.plus(b.Masses[k], v), m.Angular.add(place.cross(v)),
			[3]Vec{m.Match[0].plus(q.X, place), m.Match[1].plus(q.Y, place), m.Match[2].plus(q.Z, place)},
			m.Spread.add(Sym{place.times(x), Vec{place.Y.Mul(x.Z), place.Z.Mul(x.X), place.X.Mul(x.Y)}}),
		}
	}
	b.Moments = m
}

func recallBunches(s *Interior, b *Bunch) {
	for k, member := range b.Members {
		x, v := b.place(s, k), s.Velocity.Gather(member)
		pull := mat{s.Home[0], s.Home[1], s.Home[2]}.rotate(b.Rests[k]).sub(x.scale(s.Draw))
		gain := pull.sub(v.V.sub(s.Flow).scale(s.Loss)).add(s.Drift).add(s.Spin.cross(x))
		s.Velocity.Update(v.InvMass.Positive(), member, v, Velocity{v.V.add(gain), v.InvMass})
	}
}
