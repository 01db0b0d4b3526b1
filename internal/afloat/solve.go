package afloat

// A plank a thousand times lighter than water floats 0.4 mm deep, and falls
// fifty times as far in a substep. Lift that is judged where a thing is would
// fling it away. So it is judged where the thing will be, which is backward Euler,
// and loses energy. With M the mass, q the pose, u the velocity to find,
// u₀ the one that it would have in air, L the lift and D the drag:
//
//	M (u - u₀) = h L(q + h u) - h D (u - current)
//
// Newton's method solves that from u = 0. As a thing rises it loses lift by the
// size of its waterline, which gives the slope K = -∂L/∂q. Most things are heavy
// enough for the first round to do, and are measured only where they are.

const (
	// maxMeasures limits the work for one thing in a substep.
	maxMeasures = 16
	// A round is the last if its error is within this share of the speed, plus
	// this many m/s.
	tolerance, leastError = 0.01, 1e-5
)

// Balance is that equation, for one thing in one substep.
type Balance[M any] interface {
	// Lack measures the thing, and returns the impulse by which a velocity falls short.
	// The other two go by how fast that falls as the velocity grows from there.
	Lack(u M) M
	// Step returns the change of velocity that would make up a lack, and Impulse the reverse.
	Step(lack M) M
	Impulse(step M) M
}

// Solve returns the velocity that balances, given a first guess and its lack. The doubt
// bounds h² K / M, which is as far as a slope can be off.
func Solve[M Motion[M]](b Balance[M], u, lack M, doubt, reach float64) M {
	for measures := 1; measures < maxMeasures; {
		step := b.Step(lack)
		next := u.Plus(1, step)
		if doubt*step.Top(reach) <= float64(tolerance*next.Top(reach))+leastError {
			return next
		}
		// The step may leap from dry to drowned, where there is no waterline to
		// lead back by. So it is cut short until it does not overshoot by much.
		before := lack.Dot(step)
		for share := 1.0; measures < maxMeasures; {
			next = u.Plus(share, step)
			lack = b.Lack(next)
			measures++
			over := -lack.Dot(step)
			if over <= before/2 {
				u = next
				break
			}
			if back := over / b.Impulse(step).Dot(step); back < share {
				share -= back
			} else {
				share /= 2
			}
		}
	}
	return u
}
