package d2

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Joint is a block of joints of any kind but the free hinge. It sees how B moves against
// A as three numbers: along an axis that is fixed to A, across it, and the angle.
//
// A kind of joint locks some of the three, and those are solved together, exactly. Rows
// limit, drive or pull on the travel. A row's impulse comes with the impulses that keep
// the locks as they were, so it meets the true mass: a lid's about its hinge.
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

// three holds an amount for each of a joint's numbers.
type three [3]F

func (x three) with(y three, f func(F, F) F) three {
	return three{f(x[0], y[0]), f(x[1], y[1]), f(x[2], y[2])}
}

func (x three) add(y three) three       { return x.with(y, F.Add) }
func (x three) sub(y three) three       { return x.with(y, F.Sub) }
func (x three) times(y three) three     { return x.with(y, F.Mul) }
func (x three) scale(s F) three         { return x.times(three{s, s, s}) }
func (x three) plus(s F, y three) three { return x.add(y.scale(s)) }
func (x three) dot(y three) F           { return x[0].Mul(y[0]).Add(x[1].Mul(y[1])).Add(x[2].Mul(y[2])) }

var none = three{Zero, Zero, Zero}

// resolve takes a motion or a load to the joint's axes, and compose takes a load back.
func (j *Joint) resolve(linear Vec, angular F) three {
	return three{j.Along.dot(linear), j.Along.cross(linear), angular}
}

func (j *Joint) compose(x three) (linear Vec, angular F) {
	return Rot{j.Along.X, j.Along.Y}.rotate(Vec{x[0], x[1]}), x[2]
}

func (j *Joint) through(x three) three { return three(rule.Matrix(j.Masses[:]).Apply(x[:])) }

func (j *Joint) speeds(v *bodies) three {
	return j.resolve(v.velocity(j.OffsetA, j.OffsetB), v.speed(twist))
}

func (j *Joint) strike(v *bodies, impulse Vec, couple F) {
	v.apply(impulse, j.OffsetA.cross(impulse).Add(couple), j.OffsetB.cross(impulse).Add(couple))
}

func (j *Joint) push(v *bodies, x three) {
	impulse, couple := j.compose(x)
	j.strike(v, impulse, couple)
}

// course returns the direction, among the three numbers, in which a row acts.
func (j *Joint) course(row int) three {
	turns := j.Turns
	if row == 1 {
		turns = j.MotorTurns
	}
	return three{One.Sub(turns), Zero, turns}
}

func (j *Joint) measure(s *State, v *bodies, at placed) {
	track := at.rotA.rotate(j.Track)
	radial, _ := at.apart.split(track)
	j.Along = selectVec(j.Radial.Positive(), radial, track)
	numbers := j.bound(j.resolve(at.apart, j.Angle.Add(at.turned)).sub(three{j.Length, Zero, Zero}))
	j.Errors = numbers
	// A's arm reaches towards B's end, since the axis turns with A.
	reach, _ := j.compose(numbers)
	j.OffsetA, j.OffsetB = at.offsetA.add(selectVec(j.Radial.Positive(), origin, reach)), at.offsetB

	masses := rule.Matrix(j.Masses[:])
	rows := []jacobian{along(j.Along, j.OffsetA, j.OffsetB), along(j.Along.perp(), j.OffsetA, j.OffsetB), twist}
	for i, row := range rows {
		for k, other := range rows[:i] {
			*masses.At(i, k) = v.turning(row, other)
		}
		*masses.At(i, i) = rule.Pad(v.mobility(row))
	}
	*masses.At(2, 2) = rule.Pad(v.turnability(twist))
	masses.Lock(j.Locked[:]...)

	for i := range j.Rows {
		r, course := &j.Rows[i], j.course(i)
		r.Mass, r.Error = course.dot(j.through(course)).Inverse(), course.dot(numbers).Sub(r.Target).Mul(r.Sign)
	}
	spring, motor, low, high := &j.Rows[0], &j.Rows[1], &j.Rows[2], &j.Rows[3]
	j.Heft = Select(j.Heft.Positive().And(spring.Stiffness.Positive()), j.Heft, spring.Mass)
	spring.Temper(&s.Tuning, j.Heft)
	limited := low.Sign.Positive().And(j.MotorTurns.Sub(j.Turns).Less(One))
	motor.Speed = Select(limited, rule.Govern(j.Speed, low.Error, high.Error, s.Joint), j.Speed)
}

// bound takes each number to be no farther past a lock or a limit than can be mended.
func (j *Joint) bound(numbers three) three {
	near := func(where Mask, i int, least, most F) {
		numbers[i] = Select(where, numbers[i].Min(most).Max(least), numbers[i])
	}
	for i, flag := range j.Locked {
		near(flag.Positive(), i, C(-rule.MostMended), C(rule.MostMended))
	}
	low, high := &j.Rows[2], &j.Rows[3]
	least, most := low.Target.Sub(C(rule.MostMended)), high.Target.Add(C(rule.MostMended))
	near(low.Sign.More(j.Turns), 0, least, most)
	near(low.Sign.Mul(j.Turns).Positive(), 2, least, most)
	return numbers
}

// held returns the locks' impulses. They are kept in the world's axes, in which a
// load stays the same while a wheel turns.
func (j *Joint) held() three { return j.resolve(j.Hold, j.Brace).times(j.Locked) }

// rowed returns the rows' impulses.
func (j *Joint) rowed() three {
	all := none
	for i, r := range &j.Rows {
		all = all.plus(r.Impulse.Mul(r.Sign), j.course(i))
	}
	return all
}

// total notes the locks' impulses, and adds the rows' to them.
func (j *Joint) total(held three) {
	j.Hold, j.Brace = j.compose(held)
	j.Impulse, j.Couple = j.compose(held.add(j.rowed()))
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
	for i := range j.Rows {
		r := &j.Rows[i]
		if r.Impulse = s.Carry(r.Impulse); i > 0 {
			r.Soften(&s.Tuning, s.Joint)
		}
	}
	j.Hold, j.Brace = Vec{s.Carry(j.Hold.X), s.Carry(j.Hold.Y)}, s.Carry(j.Brace)
	j.total(j.held())
}

func warmJoints(s *State, j *Joint) {
	v := j.load(s)
	j.strike(v, j.Impulse, j.Couple)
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

	// The rows work on the three speeds alone, and the bodies hear of it afterwards.
	speeds, pushed := j.speeds(v), none
	for i := range j.Rows {
		r, course := &j.Rows[i], j.course(i)
		impulse := next(&r.Duties, &s.Tuning, rule.Reading{Impulse: r.Impulse, Mass: r.Mass, Error: r.Error, Speed: course.dot(speeds).Mul(r.Sign)})
		push := course.scale(impulse.Sub(r.Impulse).Mul(r.Sign))
		r.Impulse, speeds, pushed = impulse, speeds.add(j.through(push)), pushed.add(push)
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
