package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

const (
	maxPushSpeed = 3    // at which overlapping things part
	slipSpeed    = 0.01 // past which sliding friction takes over from static
	touchGap     = 0.005
	clearGap     = 0.0005
	farGap       = 1e9 // of a point that is not there
)

// Contact is a block of pairs of convex parts that touch, or soon may. A lane
// lasts for as long as that is so. What every substep reads comes first.
type Contact struct {
	Pair
	Rows
	Manifold
	Memo

	StaticFriction, SlidingFriction F
	Restitution                     F
	Approach                        [2]F // the speed at which each point was closing when the step began
	Touching, Struck                F    // flags, as of the last step

	Stale   Mask // the manifold is out of date
	Changed Mask // Touching has changed
	Hit     Mask // Struck has come on
}

// Rows holds the constraints of a contact. Both points lie on one line, along
// which they slide alike, so one row of friction serves them both exactly.
type Rows struct {
	Normal   Vec // from A to B
	Points   [2]Point
	Slide    Axis
	Friction F
	Peak     F // the most that the points have pushed in a substep of this step

	Rolling     F // the most torque against rolling, for each unit of push
	RollImpulse F
}

// Axis is a row along the normal or across it.
type Axis struct{ ArmA, ArmB, Impulse, Mass F }

// Point is a row that keeps a gap from going negative.
type Point struct {
	Axis
	Gap, Start F // now, and when the step began
}

func (r *Rows) normal(i int) jacobian { return jacobian{r.Normal, r.Points[i].ArmA, r.Points[i].ArmB} }
func (r *Rows) tangent() jacobian     { return jacobian{r.Normal.perp(), r.Slide.ArmA, r.Slide.ArmB} }

// model says which of a contact's rows a kernel has.
type model struct {
	points  int
	spin    bool // lever arms and friction
	rolling bool
}

func (m model) normal(r *Rows, i int) jacobian {
	if !m.spin {
		return jacobian{r.Normal, Zero, Zero}
	}
	return r.normal(i)
}

func (m model) warm(s *State, c *Contact) {
	v := c.load(s)
	m.warmRows(v, &c.Rows)
	v.store(s)
}

func (m model) solve(s *State, c *Contact) {
	v := c.load(s)
	loose := c.InvInertiaA.Min(c.InvInertiaB).Positive()
	m.solveRows(s, v, &c.Rows, Softness{Select(loose, s.Loose.Scale, s.Firm.Scale), Select(loose, s.Loose.Rate, s.Firm.Rate)})
	v.store(s)
}

func (m model) relax(s *State, c *Contact) {
	m.measure(&c.Rows, s.Move.Gather(c.A), s.Move.Gather(c.B))
	v := c.load(s)
	m.relaxRows(s, v, &c.Rows)
	v.store(s)
}

// warmRows adds up the rows' impulses, and applies them in one go.
func (m model) warmRows(v *bodies, r *Rows) {
	impulse, momentA, momentB := origin, Zero, Zero
	add := func(j jacobian, size F) {
		impulse, momentA, momentB = impulse.add(j.axis.scale(size)), momentA.Add(j.armA.Mul(size)), momentB.Add(j.armB.Mul(size))
	}
	for i := range m.points {
		add(m.normal(r, i), r.Points[i].Impulse)
	}
	if m.spin {
		add(r.tangent(), r.Slide.Impulse)
	}
	if m.rolling {
		add(twist, r.RollImpulse)
	}
	v.apply(impulse, momentA, momentB)
}

// solveRows lets a point close its gap within the substep, and no more. A point
// that overlaps is a soft constraint.
func (m model) solveRows(s *State, v *bodies, r *Rows, soft Softness) {
	fastest := soft.Scale.Mul(C(-maxPushSpeed))
	var goals [2]goal
	for i := range m.points {
		gap := r.Points[i].Gap
		open := gap.Positive()
		goals[i] = goal{Select(open, One, soft.Scale), Select(open, gap.Mul(s.InvH), gap.Mul(soft.Rate).Max(fastest))}
	}
	m.press(v, r, goals)
}

// goal takes a row's impulse λ to scale (λ - m v) - m bias; see [Softness].
type goal struct{ scale, bias F }

// press finds the impulses of both points at once. Taken in turn, they would tip
// a box that lands flat. Alone, point i would change by d[i], and each unit of
// change at the other takes c[i] from that:
//
//	Δ[0] = d[0] - c[0] Δ[1],  Δ[1] = d[1] - c[1] Δ[0],  λ + Δ ≥ 0.
//
// Solving the equations for one point and then clamping each in turn gives the
// exact answer, with no cases to branch on.
func (m model) press(v *bodies, r *Rows, goals [2]goal) {
	var d [2]F
	for i := range m.points {
		p := &r.Points[i]
		d[i] = goals[i].scale.Mul(p.Impulse.Sub(p.Mass.Mul(v.speed(m.normal(r, i))))).Sub(p.Mass.Mul(goals[i].bias)).Sub(p.Impulse)
	}
	first, second := &r.Points[0], &r.Points[1]
	if m.points == 1 {
		v.settle(m.normal(r, 0), &first.Impulse, first.Impulse.Add(d[0]).Max(Zero))
		return
	}

	shared := v.coupling(r.normal(0), r.normal(1))
	c0, c1 := goals[0].scale.Mul(first.Mass).Mul(shared), goals[1].scale.Mul(second.Mass).Mul(shared)
	least0, least1 := first.Impulse.Neg(), second.Impulse.Neg()
	// Points that are close together act as one, and leave the equations singular.
	change0 := d[0].Sub(c0.Mul(d[1])).Div(One.Sub(c0.Mul(c1)).Max(C(0.01))).Max(least0)
	change1 := d[1].Sub(c1.Mul(change0)).Max(least1)
	change0 = d[0].Sub(c0.Mul(change1)).Max(least0)

	first.Impulse, second.Impulse = first.Impulse.Add(change0), second.Impulse.Add(change1)
	arms := func(a, b F) F { return a.Mul(change0).Add(b.Mul(change1)) }
	v.apply(r.Normal.scale(change0.Add(change1)), arms(first.ArmA, second.ArmA), arms(first.ArmB, second.ArmB))
}

// measure brings the gaps up to date. Bodies move only between solving and
// relaxing, so this serves the next substep's solve too. A turn moves a point
// by no more than its arm.
func (m model) measure(r *Rows, a, b Move) {
	for _, move := range []*Move{&a, &b} {
		if move.Turn != Zero {
			move.Turn = move.Turn.Min(One).Max(C(-1))
		}
	}
	for i := range m.points {
		r.Points[i].Gap = r.Points[i].Start.Add(m.normal(r, i).moved(a, b))
	}
}

// relaxRows leaves alone a point that is clear and not pushing. It would be
// judging where the point goes after this substep, perhaps after the step, for
// which the manifold was not made.
func (m model) relaxRows(s *State, v *bodies, r *Rows) {
	var goals [2]goal
	for i := range m.points {
		p := &r.Points[i]
		idle := p.Gap.More(C(clearGap)).And(p.Impulse.Less(C(1e-30)))
		goals[i] = goal{One, Select(idle, C(farGap), p.Gap.Max(Zero).Mul(s.InvH))}
	}
	m.press(v, r, goals)
	pressure := Zero
	for i := range m.points {
		pressure = pressure.Add(r.Points[i].Impulse)
	}
	r.Peak = r.Peak.Max(pressure)

	resist := func(j jacobian, total *F, mass, coefficient F) {
		v.settle(j, total, total.Sub(mass.Mul(v.speed(j))).Within(coefficient.Mul(pressure)))
	}
	if m.rolling {
		resist(twist, &r.RollImpulse, v.turnability(twist).Inverse(), r.Rolling)
	}
	if m.spin {
		resist(r.tangent(), &r.Slide.Impulse, r.Slide.Mass, r.Friction)
	}
}

// bounce gives back a share of the speed with which each point arrived.
//
// That is not the speed it had when the step began: gravity acted on the way to
// the surface. Semi-implicit Euler conserves u²/2 + g y exactly, where u is the
// velocity half a substep on. Working from that, a perfect bounce neither gains
// nor loses height.
func bounce(s *State, c *Contact) {
	v := c.load(s)
	weight := func(at Ref, body Velocity) F {
		return Select(body.InvMass.Positive(), s.Flight.Gather(at).GravityScale, Zero)
	}
	pull := s.Gravity.dot(c.Normal).Mul(weight(c.A, v.a).Sub(weight(c.B, v.b)))
	lag := pull.Mul(s.Stagger)

	var goals [2]goal
	rows := c.Rows
	for i := range c.Points {
		p := &c.Points[i]
		arrival := c.Approach[i].Add(lag).Square().Add(pull.Add(pull).Mul(p.Start.Sub(p.Gap))).Max(Zero).Sqrt()
		arrived := p.Impulse.Positive().Or(p.Gap.Less(C(touchGap)).And(c.Peak.Positive()))
		bounces := arrived.And(c.Approach[i].More(s.BounceSpeed)).And(c.Restitution.Positive())
		goals[i] = goal{One, c.Restitution.Mul(arrival).Add(lag).Neg()}
		rows.Points[i].Mass, rows.Points[i].Impulse = Select(bounces, p.Mass, Zero), Zero
		p.Impulse = Select(bounces, Zero, p.Impulse) // it is leaving, so there is nothing to carry over
	}
	model{points: 2, spin: true}.press(v, &rows, goals)
	v.store(s)
}

// notice finds what there is to report. A touch ends at a wider gap than it
// begins, so that it does not flicker.
func notice(s *State, c *Contact) {
	pushed := c.Peak.Positive()
	gap := c.Points[0].Gap.Min(c.Points[1].Gap)
	touching := pushed.Or(gap.Less(c.Touching.Add(One).Mul(C(touchGap)))).Flag()
	struck := pushed.And(c.Approach[0].Max(c.Approach[1]).More(s.HitSpeed)).Flag()
	c.Changed, c.Hit = touching.Sub(c.Touching).Abs().Positive(), struck.More(c.Struck)
	c.Touching, c.Struck = touching, struck
}
