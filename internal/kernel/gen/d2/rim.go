package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Interior is the state that one soft body's kernels are given. They measure each
// particle and push it; between them, package soft adds up and solves.
type Interior struct {
	// The world's, lent for a step.
	Pose     Array[Pose]     `snap:"-"`
	Velocity Array[Velocity] `snap:"-"`
	Move     Array[Move]     `snap:"-"`

	Origin Vec // where the heaviest particle was when the step began; places count from here
	Scale  F   // of the rest shape

	// The rigid thing that fits the particles best.
	Center, Drift Vec
	Turn          Rot // times Scale
	Spin          F
	Bias          Vec // the mean of Home in the last substep: rounding, which would add up to a drift
	Brake         F   // the spin that a hand takes away in this substep

	Keep    F // the share that a substep leaves of the motion which is not rigid
	Recall  F // the speed that it adds for each metre that a particle is out of place
	Smooth  F // the moment of impulse against a kink, for each radian and square metre
	Haste   F // per second, at which links mend their stretch
	Give    F // of a link a metre long
	Crumple F // the give of a squeezed link, for each unit of strain and of inverse mass
	Swell   F // the impulse of the pressure in the ring in hand, on each metre
}

// Rim is a block of the particles of one ring, in order. A particle's link is
// the one to the next.
type Rim struct {
	Here, Next, Last Ref
	Rest             Vec // from the centre of the rest shape
	Length           F   // of its link, at rest
	Corner           Rot // how the ring turns here, at rest
	Mass             F

	Start, Ahead, Behind Vec // when the step began: its place, its link and the last one's
	Moments
	Home Vec // from where it was to its place in the rest shape
	Band
	Axis, LastAxis, Outward Vec
	Fold                    F // the moment against a kink here
	Reach                   F // one over the length of its link
	Shear, LastShear        F // the impulses across the two links that the moments come to
	Pull, LastPull          F // the impulses of the two links, once they are solved
}

// Moments are a particle's terms in the sums that give the best rigid fit. It is
// at x with velocity v, and at q in the rest shape.
type Moments struct {
	Place, Momentum Vec // m x, m v
	Match           Vec // m q·x, m q×x
	Angular         F   // m x×v
	Inertia         F   // m x·x
}

// Band is a particle's part of its ring's linear system. It has inverse mass w,
// its link has direction u and stretch C, the last link has direction t, and the
// area grows by g for each metre that it moves.
type Band struct {
	Own          F // w + the next w + give
	Shared       F // w t·u
	Out, In      F // w g·u, w g·t
	Excess       F // Haste C + dC/dt
	Area, Growth F // its terms of the area and of the area's rate, g·v
	Ease         F // w g·g
}

func prepareRims(s *Interior, r *Rim) {
	here := s.Pose.Gather(r.Here).P
	r.Start, r.Ahead, r.Behind = here.sub(s.Origin), s.Pose.Gather(r.Next).P.sub(here), here.sub(s.Pose.Gather(r.Last).P)
}

func weighRims(s *Interior, r *Rim) {
	x, v := r.Start.add(s.Move.Gather(r.Here).D), s.Velocity.Gather(r.Here).V
	place := x.scale(r.Mass)
	r.Moments = Moments{place, v.scale(r.Mass), Vec{r.Rest.dot(place), r.Rest.cross(place)}, place.cross(v), place.dot(x)}
}

// recallRims is shape matching (Müller, Heidelberger, Teschner and Gross, 2005)
// as a damped spring. It leaves the rigid part of the motion alone, and so keeps
// momentum and angular momentum.
func recallRims(s *Interior, r *Rim) {
	x, v := r.Start.add(s.Move.Gather(r.Here).D).sub(s.Center), s.Velocity.Gather(r.Here)
	rigid := s.Drift.add(x.perp().scale(s.Spin))
	r.Home = s.Turn.rotate(r.Rest).sub(x)
	next := rigid.add(v.V.sub(rigid).scale(s.Keep)).add(r.Home.sub(s.Bias).scale(s.Recall)).sub(x.perp().scale(s.Brake))
	s.Velocity.Update(v.InvMass.Positive(), r.Here, v, Velocity{next, v.W, v.InvMass})
}

// measureRims scales inverse masses by Keep. The links and the pressure cause no
// rigid motion, so that makes one implicit solve of them and the recall together.
//
// A link's direction is taken as fixed for the substep, and a taut string solved
// so starts to zigzag when its tension passes m L / h². Links yield short of that,
// and when squeezed, short of buckling.
func measureRims(s *Interior, r *Rim) {
	move, v, next := s.Move.Gather(r.Here).D, s.Velocity.Gather(r.Here), s.Velocity.Gather(r.Next)
	ahead, behind := r.Ahead.add(s.Move.Gather(r.Next).D.sub(move)), r.Behind.add(move.sub(s.Move.Gather(r.Last).D))
	u, length := ahead.split(origin)
	t, lastLength := behind.split(origin)
	g := ahead.add(behind).perp().scale(C(-0.5))
	r.Axis, r.LastAxis, r.Outward = u, t, g
	r.Fold, r.Reach = r.Corner.rotate(t).cross(u).Mul(length.Min(lastLength).Square()).Mul(s.Smooth), length.Inverse()

	rest := r.Length.Mul(s.Scale)
	w, both, stretch := v.InvMass.Mul(s.Keep), v.InvMass.Add(next.InvMass).Mul(s.Keep), length.Sub(rest)
	yield := stretch.Mul(C(0.7 / 4)).Max(stretch.Neg().Mul(s.Crumple)).Div(length.Max(rest)).Max(C(1e-4)).Mul(both)
	r.Band = Band{
		Own:    both.Add(yield.Max(s.Give.Mul(rest))),
		Shared: w.Mul(t.dot(u)),
		Out:    w.Mul(g.dot(u)),
		In:     w.Mul(g.dot(t)),
		Excess: stretch.Mul(s.Haste).Add(next.V.sub(v.V).dot(u)),
		Area:   r.Start.add(move).sub(s.Center).cross(ahead).Mul(C(0.5)),
		Growth: g.dot(v.V.sub(s.Drift)),
		Ease:   w.Mul(g.dot(g)),
	}
}

func pressRims(s *Interior, r *Rim) {
	v := s.Velocity.Gather(r.Here)
	impulse := r.Axis.scale(r.Pull).sub(r.LastAxis.scale(r.LastPull)).add(r.Outward.scale(s.Swell))
	impulse = impulse.add(r.Axis.scale(r.Shear).sub(r.LastAxis.scale(r.LastShear)).perp())
	s.Velocity.Update(v.InvMass.Positive(), r.Here, v, Velocity{v.V.add(impulse.scale(v.InvMass.Mul(s.Keep))), v.W, v.InvMass})
}
