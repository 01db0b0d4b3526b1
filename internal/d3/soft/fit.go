package soft

import (
	"math"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

const (
	// pinWeight is about how many times the whole body a pinned particle counts for in a
	// fit. None counts for more, or the rest would be lost in rounding.
	pinWeight = 100
	// handDamping, per second, calms the swinging of a held body as fingers would.
	handDamping = 8
)

// weights is what follows from the masses of a body's particles.
type weights struct {
	own, lightest float32 // their sum, and the least that is not pinned
	held          bool
	heaviest      int32    // sums keep their digits if places count from this one
	spread        [3]vec.V // of the rest shape: the columns of Σ m q qᵀ
}

// weigh gives each particle its share of the mass, and centres the rest shape to match.
func (j *jelly) weigh(b *body.Store) {
	j.stale, j.weights = false, weights{}
	j.lightest, j.heaviest = math.MaxFloat32, j.Particles[0]
	for _, p := range j.Particles {
		j.own, j.held = j.own+b.Info[p].Mass, j.held || b.Info[p].Ballast > 0
		j.lightest = min(j.lightest, 1/b.Velocity[p].InvMass)
	}
	mass := func(p int32) float32 {
		return min(1/b.Velocity[p].InvMass, pinWeight*float32(len(j.Particles))*j.lightest)
	}
	var total float64
	for _, p := range j.Particles {
		if total += float64(mass(p)); mass(p) > mass(j.heaviest) {
			j.heaviest = p
		}
	}
	var center vec.V
	for i, p := range j.Particles {
		center = center.Plus(float32(float64(mass(p))/total), j.Rest[i])
	}
	for i, p := range j.Particles {
		bunch, k, lane := j.member(i)
		share, q := float32(float64(mass(p))/total), j.Rest[i].Sub(center).Scale(1/j.size)
		bunch.Masses[k][lane] = share
		bunch.Rests[k].Set(lane, q)
		for axis, along := range [...]float32{q.X, q.Y, q.Z} {
			j.spread[axis] = j.spread[axis].Plus(share*along, q)
		}
	}
}

// member returns a particle's place among the bunches.
func (j *jelly) member(i int) (bunch *k3.Bunch, k, lane int) {
	return &j.bunches[i/bunchSize/kernel.Width], i % bunchSize, i / bunchSize % kernel.Width
}

// moments are a body's [k3.Moments], about its centre of mass.
type moments struct {
	center, drift, angular vec.V
	match                  [3]vec.V
	spread                 vec.Sym
}

func (j *jelly) addUp() (m moments) {
	for n := 0; n < len(j.Particles); n += bunchSize {
		b, _, lane := j.member(n)
		m.center, m.drift, m.angular = m.center.Add(b.Place.Get(lane)), m.drift.Add(b.Momentum.Get(lane)), m.angular.Add(b.Angular.Get(lane))
		for axis := range m.match {
			m.match[axis] = m.match[axis].Add(b.Match[axis].Get(lane))
		}
		m.spread = vec.Sym{Diagonal: m.spread.Diagonal.Add(b.Spread.Diagonal.Get(lane)), Off: m.spread.Off.Add(b.Spread.Off.Get(lane))}
	}
	m.angular, m.spread = m.angular.Sub(m.center.Cross(m.drift)), addOuter(m.spread, m.center.Neg(), m.center)
	return m
}

// fit finds the turn of the rest shape that is nearest the particles, as a cell
// does, and sets the pull towards it.
func (j *jelly) fit() {
	m, s := j.addUp(), &j.state
	size := float32(j.size * j.scale)
	axes := func() [3]vec.V {
		r := j.facing.Mat()
		return [...]vec.V{r.X.Scale(size), r.Y.Scale(size), r.Z.Scale(size)}
	}
	torque := func(home [3]vec.V) vec.V { // Σ m x × home
		return m.match[0].Cross(home[0]).Add(m.match[1].Cross(home[1])).Add(m.match[2].Cross(home[2]))
	}
	home, both := axes(), m.spread
	for axis, column := range j.spread {
		both = addOuter(both, j.facing.Rotate(column).Scale(size), home[axis])
	}
	j.facing = vec.Rot{V: turnFor(both, torque(home)).Neg(), W: 1}.Mul(j.facing).Unit()
	home = axes()

	astray := both.Diagonal.X + both.Diagonal.Y + both.Diagonal.Z // the mean square of each particle's way home
	for axis := range home {
		astray -= float32(2 * m.match[axis].Dot(home[axis]))
	}
	s.Loss, s.Draw = j.loss, min(j.recall, maxTug*s.Unit/f32.Sqrt(max(astray, 1e-20)))/s.H
	spin := turnFor(m.spread, m.angular)
	s.Spin = spin.Scale(j.loss).Plus(-s.Draw, turnFor(m.spread, torque(home)))
	if j.held {
		s.Spin = s.Spin.Plus(-min(handDamping*s.H, 0.5), spin)
	}
	s.Drift = m.drift.Scale(j.loss).Plus(s.Draw, m.center).Sub(s.Spin.Cross(m.center))
	for axis := range home {
		s.Home[axis] = home[axis].Scale(s.Draw)
	}
}

// addOuter returns s + u vᵀ, as one term of a sum that is symmetric.
func addOuter(s vec.Sym, u, v vec.V) vec.Sym {
	return vec.Sym{Diagonal: s.Diagonal.Add(u.Times(v)), Off: s.Off.Add(vec.V{X: u.Y, Y: u.Z, Z: u.X}.Times(vec.V{X: v.Z, Y: v.X, Z: v.Y}))}
}

// turnFor returns the spin that has an angular momentum, for a unit mass with a spread.
func turnFor(spread vec.Sym, momentum vec.V) vec.V {
	scale := f32.Inverse(spread.Diagonal.X + spread.Diagonal.Y + spread.Diagonal.Z)
	d, o := vec.V{X: 1, Y: 1, Z: 1}.Plus(-scale, spread.Diagonal), spread.Off.Scale(-scale)
	x, y, z := vec.V{X: d.X, Y: o.Z, Z: o.Y}, vec.V{X: o.Z, Y: d.Y, Z: o.X}, vec.V{X: o.Y, Y: o.X, Z: d.Z}
	turn := vec.V{X: momentum.Dot(y.Cross(z)), Y: momentum.Dot(z.Cross(x)), Z: momentum.Dot(x.Cross(y))}
	return turn.Scale(scale / max(x.Dot(y.Cross(z)), 1e-6))
}
