package d2

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Joint is a block of joints of any kind but the free hinge. It sees how B moves against
// A as three numbers: along an axis that is fixed to A, across it, and the angle.
// See [rule.Linkage].
type Joint struct {
	Pair
	OffsetA, OffsetB Vec // from each centre
	Impulse          Vec // all that it puts on B there,
	Couple           F   // with this

	Along  Vec
	Locked [3]F // flags
	Errors [3]F
	Masses [6]F // see [rule.Matrix.Lock]
	Hold   Vec  // the locks' part of Impulse
	Brace  F    // and of Couple

	// Flags: the travel is the angle, and the motor drives the angle.
	Turns, MotorTurns F
	Speed             F           // that the motor is set to
	Heft              F           // the mass that the spring first met
	Rows              [4]rule.Row // as in package joinery: a spring, a motor and two limits

	Ends
	Track        Vec // the axis, in A's frame
	Radial       F   // flag: the axis points from end to end instead
	Length, Zero F   // between the ends of a radial one, and the angle, when it was made
	Angle        F   // from A to B when the step began
}

// resolve takes a motion or a load to the joint's axes, and compose takes a load back.
func (j *Joint) resolve(linear Vec, angular F) rule.Amounts {
	return rule.Amounts{j.Along.dot(linear), j.Along.cross(linear), angular}
}

func (j *Joint) compose(x rule.Amounts) (linear Vec, angular F) {
	return Rot{j.Along.X, j.Along.Y}.rotate(Vec{x[0], x[1]}), x[2]
}

func (j *Joint) speeds(v *bodies) rule.Amounts {
	return j.resolve(v.velocity(j.OffsetA, j.OffsetB), v.speed(twist))
}

func (j *Joint) strike(v *bodies, impulse Vec, couple F) {
	v.apply(impulse, j.OffsetA.cross(impulse).Add(couple), j.OffsetB.cross(impulse).Add(couple))
}

func (j *Joint) push(v *bodies, x rule.Amounts) {
	impulse, couple := j.compose(x)
	j.strike(v, impulse, couple)
}

func (j *Joint) linkage() rule.Linkage {
	travel := func(turns F, rows ...*rule.Row) rule.Course {
		return rule.Course{Direction: rule.Amounts{One.Sub(turns), Zero, turns}, Rows: rows}
	}
	return rule.Linkage{Locked: j.Locked[:], Errors: j.Errors[:], Masses: j.Masses[:], Courses: []rule.Course{
		travel(j.Turns, &j.Rows[0]), travel(j.MotorTurns, &j.Rows[1]), travel(j.Turns, &j.Rows[2], &j.Rows[3]),
	}}
}

func (j *Joint) measure(s *State, v *bodies, at placed) {
	track := at.rotA.rotate(j.Track)
	radial, _ := at.apart.split(track)
	j.Along = selectVec(j.Radial.Positive(), radial, track)
	spring, motor, low, high := &j.Rows[0], &j.Rows[1], &j.Rows[2], &j.Rows[3]
	l, numbers := j.linkage(), j.resolve(at.apart, j.Angle.Add(at.turned))
	numbers[0] = numbers[0].Sub(j.Length)
	l.Place(numbers, 2, j.Turns, low, high)
	// A's arm reaches towards B's end, since the axis turns with A.
	reach, _ := j.compose(l.Errors)
	j.OffsetA, j.OffsetB = at.offsetA.add(selectVec(j.Radial.Positive(), origin, reach)), at.offsetB

	masses := l.Masses
	rows := []jacobian{along(j.Along, j.OffsetA, j.OffsetB), along(j.Along.perp(), j.OffsetA, j.OffsetB), twist}
	for i, row := range rows {
		for k, other := range rows[:i] {
			*masses.At(i, k) = v.turning(row, other)
		}
		*masses.At(i, i) = rule.Pad(v.mobility(row))
	}
	*masses.At(2, 2) = rule.Pad(v.turnability(twist))
	l.Weigh()

	j.Heft = Select(j.Heft.Positive().And(spring.Stiffness.Positive()), j.Heft, spring.Mass)
	spring.Temper(&s.Tuning, j.Heft)
	limited := low.Sign.Positive().And(j.MotorTurns.Sub(j.Turns).Less(One))
	motor.Speed = Select(limited, rule.Govern(j.Speed, low.Error, high.Error, s.Joint), j.Speed)
}

// held returns the locks' impulses. They are kept in the world's axes, in which a
// load stays the same while a wheel turns.
func (j *Joint) held() rule.Amounts { return j.linkage().Held(j.resolve(j.Hold, j.Brace)) }

// total notes the locks' impulses, and adds the rows' to them.
func (j *Joint) total(held rule.Amounts) {
	j.Hold, j.Brace = j.compose(held)
	j.Impulse, j.Couple = j.compose(j.linkage().Total(held))
}

func steadyJoints(s *State, j *Joint) {
	armA, armB := j.OffsetA.length(), j.LocalB.length()
	// A short rod swings farther than the arm that it is on.
	leverage := Select(j.Radial.Positive(), One.Add(armA.Add(armB).Div(j.Length.Add(j.Errors[0])).Abs().Min(C(16))), One)
	load := j.Impulse.length().Mul(leverage)
	steady(s, j.A, load.Mul(armA))
	steady(s, j.B, load.Mul(armB))
}

func prepareJoints(s *State, j *Joint) {
	at, a, b := j.Ends.prepare(s, &j.Pair)
	j.Angle = b.Angle.Sub(a.Angle).Add(b.Turns.Sub(a.Turns).Mul(C(2 * math.Pi))).Sub(j.Zero)
	j.measure(s, j.load(s), at)
	j.linkage().Carry(&s.Tuning)
	for i := 1; i < len(j.Rows); i++ { // the spring is tempered instead
		j.Rows[i].Soften(&s.Tuning, s.Joint)
	}
	j.Hold, j.Brace = Vec{s.Carry(j.Hold.X), s.Carry(j.Hold.Y)}, s.Carry(j.Brace)
	j.total(j.held())
}

func warmJoints(s *State, j *Joint) {
	v := j.load(s)
	j.strike(v, j.Impulse, j.Couple)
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
