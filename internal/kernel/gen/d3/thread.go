package d3

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
)

// Beat is one of the equal parts that cloth cuts a substep into.
//
// Meanwhile a cloth's particle holds its mean velocity since the substep began, which
// says where it is just as any other body's velocity does. An impulse in beat j changes
// that mean by only 1/j as much, so the particle holds 1/j of its inverse mass too. To
// constraints it is then an ordinary body, in a substep of length Time.
type Beat struct {
	InvH          F // one over its length
	Time, InvTime F // from the start of the substep to its end
	Before, Share F // j - 1, and 1/j
	Part          F // one over the number of beats
}

// Stitch is a block of the particles of cloth.
type Stitch struct {
	Body     Ref
	Around   [4]Ref // its neighbours in its row and then in its column, or itself for any that is gone
	InvMass  F
	Velocity Vec // in the last beat
	Mean     Vec // over the beats before this one
	Kick     Vec // the share for each beat of all that others have done to it in this substep

	Normal Vec
	Wind   Vec // the velocity of the air
	Air    F   // the density of that, times its share of the cloth's area

	Haunt Vec // a place that it has stayed near,
	Still F   // for so long
}

// Thread is a block of the springs of cloth.
type Thread struct {
	A, B        Ref
	Apart       Vec // when the substep began
	Length      F
	Compliance  F // 1 / k
	Firming     F // one over the stretch at which k has doubled, or zero
	Lag         F // c / k
	Crowding    F // the share of its mobility that its neighbours add to its compliance
	Most        F // the greatest impulse: zero if it is slack
	Stretch     F // as it left it in the last beat
	Impulse     F
	Between     Vec // when the step began
	Rest, Yield F   // Length creeps from the first by a share of the stretch, which is the second
	Limit       F   // the length at which it snaps
	Snapped     Mask
	// It needs more beats than there are, and it needs most of them.
	Taut, Busy Mask
}

// Pleat is a block of three particles in a line of cloth. A spring draws their bow,
// a - 2b + c, to nothing, which for small bends is the stiffness of a plate.
type Pleat struct {
	Bodies     [3]Ref
	Bow, Start Vec // when the substep began, and the step
	Compliance F
	Damping    F // the rate at which the bow slows
}

func threadKernels() []*Kernel {
	return []*Kernel{
		Record("PrepareStitches", "notes each particle's velocity, mass and normal.", prepareStitches),
		Record("StartStitches", "begins a substep's first beat.", startStitches),
		Record("BeatStitches", "ends a beat, and begins the next.", beatStitches),
		Record("EndStitches", "ends the last beat, and gives back the true masses.", endStitches),
		Record("RestoreStitches", "gives back the true velocities, once the particles have moved.", restoreStitches),
		Record("FinishStitches", "counts a particle that only trembles as calm.", finishStitches),
		Record("PrepareThreads", "measures the threads.", prepareThreads),
		Record("StartThreads", "is BeatThreads for a substep's first beat.", startThreads),
		Record("BeatThreads", "applies the threads for a beat.", beatThreads),
		Record("TestThreads", "finds the threads that are stretched past snapping, or that need more beats.", testThreads),
		Record("PreparePleats", "measures the pleats.", preparePleats),
		Record("StartPleats", "is BeatPleats for a substep's first beat.", startPleats),
		Record("BeatPleats", "straightens the pleats for a beat.", beatPleats),
		Record("CalmPleats", "damps the pleats for a substep.", calmPleats),
	}
}

func prepareStitches(s *State, p *Stitch) {
	v := s.Velocity.Gather(p.Body)
	p.Velocity, p.InvMass, p.Still = v.V, v.InvMass, p.Still.Min(s.Flight.Gather(p.Body).Calm)
	span := func(from, to Ref) Vec { return s.Position.Gather(to).P.sub(s.Position.Gather(from).P) }
	normal := span(p.Around[0], p.Around[1]).cross(span(p.Around[2], p.Around[3]))
	p.Normal = normal.scale(normal.length().Inverse())
}

// blown returns what a substep of air does to a particle's velocity. A flat plate of area
// A, in a stream u, is pushed along its normal by ½ ρ A C |u| (u·n), which is both its lift
// and its drag; and is rubbed a little. Neither can do more than bring it to the air's speed.
func (p *Stitch) blown(s *State) Vec {
	const pressure, rubbing = 1.2, 0.04
	stream := p.Wind.sub(p.Velocity)
	through := p.Normal.scale(stream.dot(p.Normal))
	share := stream.length().Mul(p.Air).Mul(p.InvMass).Mul(s.H)
	return through.scale(share.Mul(C(pressure/2)).Min(One)).plus(share.Mul(C(rubbing/2)).Min(One), stream.sub(through))
}

func startStitches(s *State, p *Stitch) {
	p.Kick, p.Mean = s.Velocity.Gather(p.Body).V.sub(p.Velocity).add(p.blown(s)).scale(s.Beat.Part), p.Velocity
	s.Velocity.Scatter(p.Body, Velocity{p.Velocity.add(p.Kick), p.InvMass})
}

// take reads the mean velocity after so many beats, and finds that of the last one.
func (p *Stitch) take(s *State, beats F) {
	mean := s.Velocity.Gather(p.Body).V
	p.Velocity, p.Mean = p.Mean.plus(beats, mean.sub(p.Mean)), mean
}

func beatStitches(s *State, p *Stitch) {
	p.take(s, s.Beat.Before)
	mean := p.Mean.plus(s.Beat.Share, p.Velocity.add(p.Kick).sub(p.Mean))
	s.Velocity.Scatter(p.Body, Velocity{mean, p.InvMass.Mul(s.Beat.Share)})
}

func endStitches(s *State, p *Stitch) {
	p.take(s, s.Beat.Before.Add(One))
	s.Velocity.Scatter(p.Body, Velocity{p.Mean, p.InvMass})
}

func restoreStitches(s *State, p *Stitch) {
	p.Velocity = s.Velocity.Gather(p.Body).V.add(p.Velocity.sub(p.Mean))
	s.Velocity.Scatter(p.Body, Velocity{p.Velocity, p.InvMass})
}

// finishStitches lets cloth sleep that has a few slack particles rattling beside a load.
func finishStitches(s *State, p *Stitch) {
	const near = 0.008
	at, before := s.Position.Gather(p.Body).P, s.Flight.Gather(p.Body)
	stayed := at.sub(p.Haunt).length().Less(C(near))
	p.Haunt, p.Still = selectVec(stayed, p.Haunt, at), Select(stayed, p.Still.Add(s.Dt), Zero)
	flight := before
	flight.Calm = flight.Calm.Max(p.Still)
	s.Flight.Update(p.InvMass.Positive(), p.Body, before, flight)
}

func prepareThreads(s *State, t *Thread) {
	t.Between = s.Position.Gather(t.B).P.sub(s.Position.Gather(t.A).P)
}

func startThreads(s *State, t *Thread) {
	t.Apart = t.Between.add(s.Move.Gather(t.B).D.sub(s.Move.Gather(t.A).D))
	beatThreads(s, t)
}

func (t *Thread) compliance(stretch F) F {
	return t.Compliance.Div(One.Add(stretch.Max(Zero).Mul(t.Firming).Square()))
}

// beatThreads is one pass of XPBD, as in "Small Steps in Physics Simulation" (Macklin
// and others, 2019). With C the stretch that it leaves, and C' the last beat's,
//
//	λ = -h (k C + c (C - C') / h).
//
// The threads that follow it in the pass stretch it again, which makes it softer than
// k. So that much is taken off its compliance.
func beatThreads(s *State, t *Thread) {
	v := Pair{t.A, t.B, nothing, nothing}.load(s)
	apart := t.Apart.plus(s.Beat.Time, v.b.linear.sub(v.a.linear))
	length := apart.length().Max(C(1e-9))
	stretch, lag := length.Sub(t.Length), t.Lag.Mul(s.Beat.InvH)
	mobility := v.a.invMass.Add(v.b.invMass).Mul(s.Beat.Time)
	give := t.compliance(stretch).Mul(s.Beat.InvH).Sub(mobility.Mul(t.Crowding)).Max(C(1e-20))

	scale := One.Div(give.Add(mobility.Mul(One.Add(lag))).Mul(length))
	pull := stretch.Add(lag.Mul(stretch.Sub(t.Stretch))).Mul(scale).Neg().Min(t.Most)
	t.Impulse = pull.Mul(length)
	t.Stretch = stretch.Add(mobility.Mul(t.Impulse))
	v.apply(apart.scale(pull), origin, origin)
	v.store(s)
}

// testThreads also has a thread creep, as a standard linear solid does. That takes energy
// from a bouncing load, which damping cannot: the particles are too light to resist it.
func testThreads(s *State, t *Thread) {
	const creepTime = 0.08
	length := s.Position.Gather(t.B).P.sub(s.Position.Gather(t.A).P).length()
	invMass := s.Velocity.Gather(t.A).InvMass.Max(s.Velocity.Gather(t.B).InvMass)
	// A tremble meets the slope of the force, which firms three times as fast as the force does.
	bearable := t.compliance(length.Sub(t.Length).Mul(C(float32(math.Sqrt(3))))).Mul(s.Beat.InvH.Square())
	t.Snapped, t.Taut, t.Busy = length.More(t.Limit), invMass.More(bearable.Mul(C(1.2))), invMass.More(bearable.Mul(C(0.4)))

	goal := t.Rest.Add(t.Yield.Mul(length.Sub(t.Rest)))
	t.Length = t.Length.Add(goal.Sub(t.Length).Mul(s.Dt.Div(s.Dt.Add(C(creepTime)))))
}

func (p *Pleat) bow(of func(Ref) Vec) Vec {
	middle := of(p.Bodies[1])
	return of(p.Bodies[0]).sub(middle).add(of(p.Bodies[2]).sub(middle))
}

func preparePleats(s *State, p *Pleat) {
	p.Start = p.bow(func(at Ref) Vec { return s.Position.Gather(at).P })
}

func startPleats(s *State, p *Pleat) {
	p.Bow = p.Start.add(p.bow(func(at Ref) Vec { return s.Move.Gather(at).D }))
	beatPleats(s, p)
}

// push applies an impulse that depends on how fast the bow grows, and on its mobility.
func (p *Pleat) push(s *State, impulse func(speed Vec, mobility F) Vec) {
	weights := [...]F{One, C(-2), One}
	var ends [3]end
	speed, mobility := origin, Zero
	for i, weight := range weights {
		ends[i] = loadEnd(s, p.Bodies[i], nothing)
		speed, mobility = speed.plus(weight, ends[i].linear), mobility.Add(weight.Mul(ends[i].invMass).Mul(weight))
	}
	by := impulse(speed, mobility)
	for i, weight := range weights {
		ends[i].linear = ends[i].linear.plus(weight.Mul(ends[i].invMass), by)
		ends[i].store(s)
	}
}

func beatPleats(s *State, p *Pleat) {
	p.push(s, func(speed Vec, mobility F) Vec {
		return p.Bow.plus(s.Beat.Time, speed).scale(p.Compliance.Mul(s.Beat.InvH).Add(mobility.Mul(s.Beat.Time)).Inverse().Neg())
	})
}

// calmPleats leaves rigid motion alone, and all but the shortest waves nearly so.
func calmPleats(s *State, p *Pleat) {
	p.push(s, func(speed Vec, mobility F) Vec {
		return speed.scale(p.Damping.Mul(s.H).Min(One).Mul(mobility.Inverse()).Neg())
	})
}
