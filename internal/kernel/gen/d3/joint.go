package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Joint is a block of joints of any kind but the free ball. It sees how B moves
// against A as six numbers: three along axes that are fixed to A, and three about axes
// that are fixed to B. The first of each three is the one that may be the travel.
//
// A kind of joint locks some of the six, and those are solved together, exactly. Rows
// limit, drive or pull on the rest. A row's impulse comes with the impulses that keep
// the locks as they were, so it meets the true mass: a door's about its hinges.
type Joint struct {
	Pair
	OffsetA, OffsetB Vec // from each centre
	Impulse, Couple  Vec // all that it puts on B there

	Along, About [3]Vec // the axes
	Locked       [6]F   // flags
	Errors       [6]F
	Masses       [21]F // see [rule.Matrix.Lock]
	Hold, Brace  Vec   // the locks' part of Impulse and of Couple

	// Flags: the travel is an angle, and the motor drives one.
	Turns, MotorTurns F
	Lean              [2]F // the direction of the swing, among the last two axes
	Speed             F    // that the motor is set to
	Hefts             [2]F // see [Joint.temper]
	Rows              JointRows

	Ends
	Stance
}

// JointRows holds what acts on the numbers that are not locked.
type JointRows struct {
	Travel [4]rule.Row // as in package joinery: a spring, a motor and two limits
	// About each of the two axes of swing:
	Springs, Brakes [2]rule.Row
	Cone            rule.Row
}

func jointKernels() []*Kernel {
	return []*Kernel{
		Record("SteadyJoints", "lends inertia to bodies that are too light for their joints' loads.", steadyJoints),
		Record("PrepareJoints", "measures each joint for a step.", prepareJoints),
		Record("WarmJoints", "applies the last substep's impulses.", warmJoints),
		Record("SolveJoints", "draws the bodies into line.", solveJoints),
		Record("RelaxJoints", "measures again, and takes back the speed that drawing gave.", relaxJoints),
	}
}

// six holds an amount for each of a joint's six numbers.
type six [6]F

func sixOf(linear, angular Vec) six { return six(append(linear.list(), angular.list()...)) }

func (x six) with(y six, f func(F, F) F) six {
	for i := range x {
		x[i] = f(x[i], y[i])
	}
	return x
}

func (x six) linear() Vec         { return vecOf(x[:3]) }
func (x six) angular() Vec        { return vecOf(x[3:]) }
func (x six) add(y six) six       { return x.with(y, F.Add) }
func (x six) sub(y six) six       { return x.with(y, F.Sub) }
func (x six) times(y six) six     { return x.with(y, F.Mul) }
func (x six) scale(s F) six       { return x.times(six{s, s, s, s, s, s}) }
func (x six) plus(s F, y six) six { return x.add(y.scale(s)) }
func (x six) dot(y six) F         { return x.linear().dot(y.linear()).Add(x.angular().dot(y.angular())) }

var none = sixOf(origin, origin)

func basis(axes [3]Vec) mat { return mat{axes[0], axes[1], axes[2]} }

// resolve takes a motion or a load to the joint's axes, and compose takes a load back.
func (j *Joint) resolve(linear, angular Vec) six {
	return sixOf(basis(j.Along).unrotate(linear), basis(j.About).unrotate(angular))
}

func (j *Joint) compose(x six) (linear, angular Vec) {
	return basis(j.Along).rotate(x.linear()), basis(j.About).rotate(x.angular())
}

func (j *Joint) through(x six) six { return six(rule.Matrix(j.Masses[:]).Apply(x[:])) }

func (j *Joint) speeds(v *bodies) six { return j.resolve(v.velocity(j.OffsetA, j.OffsetB), v.spin()) }

func (j *Joint) push(v *bodies, x six) {
	impulse, couple := j.compose(x)
	v.strike(impulse, couple, j.OffsetA, j.OffsetB)
}

// course is a direction among the six numbers, and the rows that act along it.
type course struct {
	direction six
	rows      []*rule.Row
}

// courses lists the rows in the order that they are solved, with limits last.
func (j *Joint) courses() []course {
	first := func(turns F) six { return six{One.Sub(turns), Zero, Zero, turns, Zero, Zero} }
	swing := func(y, z F) six { return six{Zero, Zero, Zero, Zero, y, z} }
	r := &j.Rows
	return []course{
		{first(j.Turns), []*rule.Row{&r.Travel[0]}},
		{swing(One, Zero), []*rule.Row{&r.Springs[0], &r.Brakes[0]}},
		{swing(Zero, One), []*rule.Row{&r.Springs[1], &r.Brakes[1]}},
		{first(j.MotorTurns), []*rule.Row{&r.Travel[1]}},
		{swing(j.Lean[0], j.Lean[1]), []*rule.Row{&r.Cone}},
		{first(j.Turns), []*rule.Row{&r.Travel[2], &r.Travel[3]}},
	}
}

func (j *Joint) measure(s *State, v *bodies, at placed) {
	numbers := j.bound(j.take(s, j, at))
	j.Errors = numbers
	// A's arm reaches towards B's end, since the axes turn with A.
	reach := selectVec(j.Radial.Positive(), origin, basis(j.Along).rotate(numbers.linear()))
	j.OffsetA, j.OffsetB = at.offsetA.add(reach), at.offsetB

	turns := []jacobian{about(j.About[0]), about(j.About[1]), about(j.About[2])}
	v.mobilities(j.Masses[:], append(alongEach(basis(j.Along), j.OffsetA, j.OffsetB), turns...)...)
	rule.Matrix(j.Masses[:]).Lock(j.Locked[:]...)
	for _, c := range j.courses() {
		mass, number := c.direction.dot(j.through(c.direction)).Inverse(), c.direction.dot(numbers)
		for _, r := range c.rows {
			r.Mass, r.Error = mass, number.Sub(r.Target).Mul(r.Sign)
		}
	}
	j.temper(s)
	j.Rows.Cone.Error = j.Rows.Cone.Error.Max(C(-rule.MostMended))
	j.govern(s)
}

// bound takes each number to be no farther past a lock or a limit than can be mended.
func (j *Joint) bound(numbers six) six {
	near := func(where Mask, i int, least, most F) {
		numbers[i] = Select(where, numbers[i].Min(most).Max(least), numbers[i])
	}
	for i, flag := range j.Locked {
		near(flag.Positive(), i, C(-rule.MostMended), C(rule.MostMended))
	}
	low, high := &j.Rows.Travel[2], &j.Rows.Travel[3]
	least, most := low.Target.Sub(C(rule.MostMended)), high.Target.Add(C(rule.MostMended))
	near(low.Sign.More(j.Turns), 0, least, most)
	near(low.Sign.Mul(j.Turns).Positive(), 3, least, most)
	return numbers
}

// temper keeps the springs as stiff as they were for the masses that they first met,
// in the travel and in the swing, whatever its direction.
func (j *Joint) temper(s *State) {
	travel, y, z := &j.Rows.Travel[0], &j.Rows.Springs[0], &j.Rows.Springs[1]
	for i, mass := range []F{travel.Mass, y.Mass.Sqrt().Mul(z.Mass.Sqrt())} {
		j.Hefts[i] = Select(j.Hefts[i].Positive().And(travel.Stiffness.Positive()), j.Hefts[i], mass)
	}
	for i, r := range []*rule.Row{travel, y, z} {
		r.Temper(&s.Tuning, j.Hefts[min(i, 1)])
	}
}

// govern stops a motor at the limits of the travel, if that is what it drives.
func (j *Joint) govern(s *State) {
	low, high := &j.Rows.Travel[2], &j.Rows.Travel[3]
	limited := low.Sign.Positive().And(j.MotorTurns.Sub(j.Turns).Less(One))
	j.Rows.Travel[1].Speed = Select(limited, rule.Govern(j.Speed, low.Error, high.Error, s.Joint), j.Speed)
}

// held returns the locks' impulses. They are kept in the world's axes, in which a
// load stays the same while a wheel turns.
func (j *Joint) held() six { return j.resolve(j.Hold, j.Brace).times(j.Locked) }

// rowed returns the rows' impulses.
func (j *Joint) rowed() six {
	all := none
	for _, c := range j.courses() {
		sum := Zero
		for _, r := range c.rows {
			sum = sum.Add(r.Impulse.Mul(r.Sign))
		}
		all = all.plus(sum, c.direction)
	}
	return all
}

// total notes the locks' impulses, and adds the rows' to them.
func (j *Joint) total(held six) {
	j.Hold, j.Brace = j.compose(held)
	j.Impulse, j.Couple = j.compose(held.add(j.rowed()))
}

// steadyJoints counts a couple too. Its axis turns with the bodies, so it is as much
// a torsion spring as the moment of a force is. But more inertia makes a lock push
// harder, so a couple is lent too little for that to run away.
func steadyJoints(s *State, j *Joint) {
	load, couple := j.Impulse.length(), j.Brace.length().Mul(C(0.25/rule.Lending))
	armA, armB := j.OffsetA.length(), j.LocalB.length()
	// A short rod swings farther than the arm that it is on.
	leverage := Select(j.Radial.Positive(), One.Add(armA.Add(armB).Div(j.Length.Add(j.Errors[0])).Abs().Min(C(16))), One)
	steady(s, j.A, load.Mul(leverage).Mul(armA).Add(couple))
	steady(s, j.B, load.Mul(leverage).Mul(armB).Add(couple))
}

func prepareJoints(s *State, j *Joint) {
	at := j.Ends.prepare(s, &j.Pair)
	j.Turned, j.Twist = origin, Select(j.Twist.Abs().Less(C(1e12)), j.Twist, Zero) // absurd masses can overflow it
	j.measure(s, j.load(s), at)
	for _, c := range j.courses() {
		for _, r := range c.rows {
			r.Impulse = s.Carry(r.Impulse)
		}
	}
	rows := &j.Rows
	for _, r := range []*rule.Row{&rows.Travel[1], &rows.Travel[2], &rows.Travel[3], &rows.Brakes[0], &rows.Brakes[1], &rows.Cone} {
		r.Soften(&s.Tuning, s.Joint)
	}
	j.Hold, j.Brace = j.Hold.each(s.Carry), j.Brace.each(s.Carry)
	j.total(j.held())
}

func warmJoints(s *State, j *Joint) {
	v := j.load(s)
	v.strike(j.Impulse, j.Couple, j.OffsetA, j.OffsetB)
	v.store(s)
}

func (j *Joint) solve(s *State, v *bodies, soft rule.Softness, next func(*rule.Duties, *rule.Tuning, rule.Reading) F) {
	before := j.held()
	wrong, held := j.speeds(v).scale(soft.Scale).plus(soft.Rate, j.Errors).times(j.Locked), before.scale(soft.Scale)
	if soft != rule.Rigid { // the locks do not yield to what the rows put on them
		wrong = wrong.plus(soft.Scale.Sub(One), j.rowed())
	}
	held = held.add(j.through(wrong).times(j.Locked))
	j.push(v, held.sub(before))

	// The rows work on the six speeds alone, and the bodies hear of it afterwards.
	speeds, pushed := j.speeds(v), none
	for _, c := range j.courses() {
		for _, r := range c.rows {
			reading := rule.Reading{Impulse: r.Impulse, Mass: r.Mass, Error: r.Error, Speed: c.direction.dot(speeds).Mul(r.Sign)}
			impulse := next(&r.Duties, &s.Tuning, reading)
			push := c.direction.scale(impulse.Sub(r.Impulse).Mul(r.Sign))
			r.Impulse, speeds, pushed = impulse, speeds.add(j.through(push)), pushed.add(push)
		}
	}
	against := j.through(pushed).times(j.Locked)
	j.push(v, pushed.sub(against))
	j.total(held.sub(against))
	v.store(s)
}

func solveJoints(s *State, j *Joint) { j.solve(s, j.load(s), s.Joint, (*rule.Duties).Solving) }

func relaxJoints(s *State, j *Joint) {
	at := j.place(s, &j.Pair)
	v := j.load(s)
	j.measure(s, v, at)
	j.solve(s, v, rule.Rigid, (*rule.Duties).Relaxing)
}
