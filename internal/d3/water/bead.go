package water

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
)

// bead is the solver for a particle, of which a cloth has thousands. It cannot turn and
// is the same all round, so each of its matrices is one number, and the slope two.
type bead struct {
	*solver
	resistance, heave float64
	momentum          geom.Vec3
}

func (b *bead) Warm(kick motion, _ bool) {
	b.at.center, b.mass = widen(b.bodies.Position[b.body].P).Add(widen(b.bodies.Move[b.body].D)), b.massOf(b.body)
	b.Push(kick)
}

func (b *bead) Velocity(free motion) (u motion, bob2 float64, wetness afloat.Wetness) {
	b.resistance, b.momentum = b.mass, free.v.Scale(b.mass)
	for _, i := range b.near {
		water := &b.waters[i]
		if share, _ := b.share(water, b.at.center, b.up); share > 0 {
			drag := float64(b.h * float64(water.Drag) * float64(water.Density) * b.volume * share)
			b.resistance, b.momentum = b.resistance+drag, b.momentum.Add(widen(water.Current).Scale(drag))
			wetness = max(wetness, water.wetness())
		}
	}
	lack := b.Lack(u)
	bob2 = b.heave / b.mass
	doubt := b.h * b.h * b.g * b.density * b.volume * 0.75 / (b.reach * b.mass)
	return afloat.Solve(afloat.Balance[motion](b), u, lack, doubt, b.reach), bob2, wetness
}

func (b *bead) Lack(u motion) motion {
	at, lift := b.at.center.Add(u.v.Scale(b.h)), 0.0
	b.heave = 0
	for _, i := range b.near {
		share, slope := b.share(&b.waters[i], at, b.up)
		weight := b.h * b.g * float64(b.waters[i].Density) * b.volume
		lift, b.heave = lift+float64(weight*share), b.heave+float64(b.h*weight*slope)
	}
	return motion{v: b.momentum.Add(b.up.Scale(lift)).Sub(u.v.Scale(b.resistance))}
}

func (b *bead) Step(lack motion) motion {
	held := b.up.Dot(lack.v) * b.heave / (b.resistance + b.heave)
	return motion{v: lack.v.Sub(b.up.Scale(held)).Scale(1 / b.resistance)}
}

func (b *bead) Impulse(step motion) motion {
	return motion{v: step.v.Scale(b.resistance).Add(b.up.Scale(b.heave * b.up.Dot(step.v)))}
}

// share returns how much of a particle's ball is in a water, and how fast that falls as it rises.
// Where two sides cut it, their shares are multiplied.
func (f *floater) share(w *water, at, up geom.Vec3) (share, slope float64) {
	share = 1
	for _, s := range w.sides {
		depth := 1 - s.height(at)/f.reach // in radii
		if depth <= 0 {
			return 0, 0
		}
		if depth < 2 {
			inside, rate := depth*depth*(3-depth)/4, 0.75*depth*(2-depth)/f.reach*max(s.normal.Dot(up), 0)
			share, slope = share*inside, float64(slope*inside)+float64(share*rate)
		}
	}
	return share, slope
}
