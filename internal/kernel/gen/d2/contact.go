package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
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
	rule.News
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
	spin    bool // lever arms
	grip    bool // friction
	rolling bool
}

var (
	full    = model{points: 2, spin: true, grip: true}
	rolling = model{points: 2, spin: true, grip: true, rolling: true}
	simple  = model{points: 1}
	beads   = model{points: 1, grip: true} // two particles, which cannot turn
)

func (m model) normal(r *Rows, i int) jacobian {
	if !m.spin {
		return jacobian{r.Normal, Zero, Zero}
	}
	return r.normal(i)
}

func (m model) tangent(r *Rows) jacobian {
	if !m.spin {
		return jacobian{r.Normal.perp(), Zero, Zero}
	}
	return r.tangent()
}

func (m model) warm(s *State, c *Contact) {
	v := c.load(s)
	m.warmRows(v, &c.Rows)
	v.store(s)
}

func (m model) solve(s *State, c *Contact) {
	v := c.load(s)
	soft := s.Stiffness(c.InvInertiaA.Min(c.InvInertiaB).Positive())
	if m == beads {
		soft = s.Firm
	}
	m.solveRows(s, v, &c.Rows, soft)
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
	if m.grip {
		add(m.tangent(r), r.Slide.Impulse)
	}
	if m.rolling {
		add(twist, r.RollImpulse)
	}
	v.apply(impulse, momentA, momentB)
}

func (m model) solveRows(s *State, v *bodies, r *Rows, soft rule.Softness) {
	var goals [2]rule.Goal
	for i := range m.points {
		goals[i] = s.Solving(r.Points[i].Gap, soft)
	}
	m.press(v, r, goals)
}

// press finds the impulses of both points at once.
func (m model) press(v *bodies, r *Rows, goals [2]rule.Goal) {
	var d [2]F
	for i := range m.points {
		d[i] = goals[i].Change(r.Points[i].Impulse, r.Points[i].Mass, v.speed(m.normal(r, i)))
	}
	first, second := &r.Points[0], &r.Points[1]
	if m.points == 1 {
		v.settle(m.normal(r, 0), &first.Impulse, first.Impulse.Add(d[0]).Max(Zero))
		return
	}

	shared := v.coupling(r.normal(0), r.normal(1))
	c := [2]F{goals[0].Scale.Mul(first.Mass).Mul(shared), goals[1].Scale.Mul(second.Mass).Mul(shared)}
	change := rule.PressBoth([2]F{first.Impulse, second.Impulse}, d, c)
	first.Impulse, second.Impulse = first.Impulse.Add(change[0]), second.Impulse.Add(change[1])
	arms := func(a, b F) F { return a.Mul(change[0]).Add(b.Mul(change[1])) }
	v.apply(r.Normal.scale(change[0].Add(change[1])), arms(first.ArmA, second.ArmA), arms(first.ArmB, second.ArmB))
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

func (m model) relaxRows(s *State, v *bodies, r *Rows) {
	var goals [2]rule.Goal
	for i := range m.points {
		goals[i] = s.Relaxing(r.Points[i].Gap, r.Points[i].Impulse)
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
	if m.grip {
		resist(m.tangent(r), &r.Slide.Impulse, r.Slide.Mass, r.Friction)
	}
}

func bounce(s *State, c *Contact) {
	v := c.load(s)
	weight := func(at Ref, body Velocity) F {
		return Select(body.InvMass.Positive(), s.Flight.Gather(at).GravityScale, Zero)
	}
	pull := s.Gravity.dot(c.Normal).Mul(weight(c.A, v.a).Sub(weight(c.B, v.b)))

	var goals [2]rule.Goal
	rows := c.Rows
	for i := range c.Points {
		p := &c.Points[i]
		var bounces Mask
		goals[i], bounces = s.Bouncing(rule.Arrival{Start: p.Start, Gap: p.Gap, Approach: c.Approach[i], Impulse: p.Impulse, Peak: c.Peak, Pull: pull}, c.Restitution)
		rows.Points[i].Mass, rows.Points[i].Impulse = Select(bounces, p.Mass, Zero), Zero
		p.Impulse = Select(bounces, Zero, p.Impulse) // it is leaving, so there is nothing to carry over
	}
	full.press(v, &rows, goals)
	v.store(s)
}

func notice(s *State, c *Contact) {
	c.Notice(&s.Tuning, c.Points[0].Gap.Min(c.Points[1].Gap), c.Approach[0].Max(c.Approach[1]), c.Peak)
}
