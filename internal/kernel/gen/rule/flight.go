package rule

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
)

// Limits of a body's motion.
const (
	MaxSpeed = 1e5 // in m/s along each axis, and in rad/s
	MaxPlace = 2e9
	// FitSlack is how far a body may stray before its boxes are fitted again.
	FitSlack = 0.002

	sleepSpeed = 0.05
	sleepTime  = 0.5
	fretRoom   = 0.005 // how far a body that only trembles may stray
)

// Flight holds what shapes a body's free motion.
type Flight struct {
	GravityScale            F
	Damping, AngularDamping F
	Calm                    F // for how long the body has been slow
}

// Damp returns the share of a speed that a substep keeps, and for how long forces
// act in it. A steady force so gives the true final speed, and a body at rest has
// its true weight. Damping that would stop a body within a substep does just that,
// and weakens the forces instead.
func (t *Tuning) Damp(dynamic Mask, rate F) (keep, time F) {
	loss := t.H.Mul(rate)
	return Select(dynamic, t.Keep.Mul(One.Sub(loss).Max(Zero)), One), Select(dynamic, t.H.Div(loss.Max(One)), Zero)
}

// Motion is how a body moved in a step, as magnitudes.
type Motion struct{ Speed, Spin, Moved, Turned F }

// Leaves reports whether a body has left a place, given how far it has moved and turned from there.
func Leaves(moved, turned, reach F) Mask {
	return moved.Add(turned.Mul(reach.Max(C(0.025)))).More(C(fretRoom))
}

// Doze counts the time for which a body has been slow, and reports whether that is
// long enough to sleep. Being pushed out of an overlap moves a body without giving
// it speed. A soft body's particle that bears a load may be left with a speed, and
// go nowhere.
//
// A crumb under a heavy load can tremble for ever. So fret counts the time for which a
// body has been fast without leaving its place, and after enough of that it passes for slow.
func (f *Flight) Doze(t *Tuning, m Motion, reach F, soft, left Mask, fret *F) Mask {
	reach = reach.Max(C(0.25))
	fastest := m.Speed.Add(m.Spin.Mul(reach)).Max(m.Moved.Add(m.Turned.Mul(reach)).Div(t.Dt.Add(t.Dt)))
	fastest = Select(soft, m.Moved.Div(t.Dt), fastest)
	slow := fastest.Less(C(sleepSpeed))
	*fret = Select(left, Zero, Select(slow, *fret, fret.Add(t.Dt)))
	f.Calm = Select(slow.Or(fret.More(C(sleepTime))), f.Calm.Add(t.Dt), Zero)
	return f.Calm.More(C(sleepTime))
}

// WholeTurns returns the nearest number of whole turns to an angle.
func WholeTurns(angle F) F { return angle.Mul(C(1 / (2 * math.Pi))).Round() }

// HalfAngle returns the sine and cosine of half of an angle, less its whole turns,
// by Taylor series.
func HalfAngle(angle F) (sin, cos F) {
	half := angle.Sub(WholeTurns(angle).Mul(C(2 * math.Pi))).Mul(C(0.5))
	square := half.Square()
	cos = square.Polynomial(1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600)
	return square.Polynomial(1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800).Mul(half), cos
}
