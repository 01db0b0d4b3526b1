package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Joint is a block of joints of any kind but the free ball. It sees how B moves
// against A as six numbers: three along axes that are fixed to A, and three about axes
// that are fixed to B. The first of each three is the one that may be the travel.
// See [rule.Linkage].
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

func sixOf(linear, angular Vec) rule.Amounts { return append(linear.list(), angular.list()...) }

func basis(axes [3]Vec) mat { return mat{axes[0], axes[1], axes[2]} }

// resolve takes a motion or a load to the joint's axes, and compose takes a load back.
func (j *Joint) resolve(linear, angular Vec) rule.Amounts {
	return sixOf(basis(j.Along).unrotate(linear), basis(j.About).unrotate(angular))
}

func (j *Joint) compose(x rule.Amounts) (linear, angular Vec) {
	return basis(j.Along).rotate(vecOf(x[:3])), basis(j.About).rotate(vecOf(x[3:]))
}

func (j *Joint) speeds(v *bodies) rule.Amounts {
	return j.resolve(v.velocity(j.OffsetA, j.OffsetB), v.spin())
}

func (j *Joint) push(v *bodies, x rule.Amounts) {
	impulse, couple := j.compose(x)
	v.strike(impulse, couple, j.OffsetA, j.OffsetB)
}

func (j *Joint) linkage() rule.Linkage {
	travel := func(turns F, rows ...*rule.Row) rule.Course {
		return rule.Course{Direction: rule.Amounts{One.Sub(turns), Zero, Zero, turns, Zero, Zero}, Rows: rows}
	}
	swing := func(y, z F, rows ...*rule.Row) rule.Course {
		return rule.Course{Direction: rule.Amounts{Zero, Zero, Zero, Zero, y, z}, Rows: rows}
	}
	r := &j.Rows
	return rule.Linkage{Locked: j.Locked[:], Errors: j.Errors[:], Masses: j.Masses[:], Courses: []rule.Course{
		travel(j.Turns, &r.Travel[0]),
		swing(One, Zero, &r.Springs[0], &r.Brakes[0]),
		swing(Zero, One, &r.Springs[1], &r.Brakes[1]),
		travel(j.MotorTurns, &r.Travel[1]),
		swing(j.Lean[0], j.Lean[1], &r.Cone),
		travel(j.Turns, &r.Travel[2], &r.Travel[3]),
	}}
}

func (j *Joint) measure(s *State, v *bodies, at placed) {
	numbers := j.take(s, j, at) // which also sets the lean, and so a course
	l := j.linkage()
	l.Place(numbers, 3, j.Turns, &j.Rows.Travel[2], &j.Rows.Travel[3])
	// A's arm reaches towards B's end, since the axes turn with A.
	reach := selectVec(j.Radial.Positive(), origin, basis(j.Along).rotate(vecOf(l.Errors[:3])))
	j.OffsetA, j.OffsetB = at.offsetA.add(reach), at.offsetB

	turns := []jacobian{about(j.About[0]), about(j.About[1]), about(j.About[2])}
	v.mobilities(j.Masses[:], append(alongEach(basis(j.Along), j.OffsetA, j.OffsetB), turns...)...)
	l.Weigh()
	j.temper(s)
	j.Rows.Cone.Error = j.Rows.Cone.Error.Max(C(-rule.MostMended))
	j.govern(s)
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
func (j *Joint) held() rule.Amounts { return j.linkage().Held(j.resolve(j.Hold, j.Brace)) }

// total notes the locks' impulses, and adds the rows' to them.
func (j *Joint) total(held rule.Amounts) {
	j.Hold, j.Brace = j.compose(held)
	j.Impulse, j.Couple = j.compose(j.linkage().Total(held))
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
	j.linkage().Carry(&s.Tuning)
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

func (j *Joint) solve(s *State, v *bodies, relaxing bool) {
	read, push := func() rule.Amounts { return j.speeds(v) }, func(x rule.Amounts) { j.push(v, x) }
	j.total(j.linkage().Solve(&s.Tuning, relaxing, j.held(), read, push))
	v.store(s)
}

func solveJoints(s *State, j *Joint) { j.solve(s, j.load(s), false) }

func relaxJoints(s *State, j *Joint) {
	at := j.place(s, &j.Pair)
	v := j.load(s)
	j.measure(s, v, at)
	j.solve(s, v, true)
}
