package d3

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Stance is what a [Joint] needs to take its six numbers from its bodies' poses.
type Stance struct {
	// Frames in the bodies' own. The joint turns about the x of FrameA and FrameB,
	// which were the same when it was made, and slides along the x of Track, on A.
	FrameA, FrameB, Track Rot
	Radial                F // flag: the first axis points from end to end instead
	Length                F // that a radial one was made with
	Winds                 F // flag: Twist counts whole turns
	Twist                 F
	Turned                Vec // B against A in this step, when Twist was taken
}

// take sets a joint's axes, and returns its numbers.
//
// The turn from A's frame to B's is a twist about x, and a swing that takes A's x,
// a, straight to B's, b. The swing's two numbers are its axis times its angle. The
// twist changes at the rate ω·(a + b) / (1 + a·b), and has no meaning where b is -a.
func (t *Stance) take(s *State, j *Joint, at placed) rule.Amounts {
	track := at.rotA.mul(t.Track).mat()
	radial, _ := at.apart.split(track.x)
	track.x = selectVec(t.Radial.Positive(), radial, track.x)
	j.Along = [3]Vec{track.x, track.y, track.z}

	frameA, frameB := at.rotA.mul(t.FrameA), at.rotB.mul(t.FrameB)
	a, b := frameA.mat().x, frameB.mat()
	middle, sum := a.add(b.x).split(b.x)
	twisting := middle.scale(C(2).Div(sum.Max(C(0.2))))
	j.About = [3]Vec{selectVec(j.Locked[3].Positive(), b.x, twisting), b.y, b.z}

	lean, _ := Vec{Zero, a.dot(b.z), a.dot(b.y).Neg()}.split(unturned.y)
	j.Lean = [2]F{lean.Y, lean.Z}
	swing := lean.scale(doubleArc(a.sub(b.x).length(), sum))

	turn := frameA.inverse().mul(frameB)
	twist := doubleArc(Select(turn.W.Less(Zero), turn.V.X.Neg(), turn.V.X), turn.W.Abs())
	turned := s.Turn.Gather(j.B).D.sub(s.Turn.Gather(j.A).D)
	near := Select(t.Winds.Positive(), t.Twist.Add(turned.sub(t.Turned).dot(b.x)), j.Rows.Travel[0].Target)
	t.Twist, t.Turned = twist.Add(rule.WholeTurns(near.Sub(twist)).Mul(C(2*math.Pi))), turned

	return sixOf(track.unrotate(at.apart).sub(Vec{t.Length, Zero, Zero}), Vec{t.Twist, swing.Y, swing.Z})
}

// doubleArc returns twice the angle of a vector whose x is not negative. Halving the
// angle twice brings it to where Taylor's series is short.
func doubleArc(y, x F) F {
	for range 2 {
		x = x.Add(x.Square().Add(y.Square()).Sqrt())
	}
	tan := y.Mul(x.Inverse())
	return tan.Square().Polynomial(8, -8.0/3, 8.0/5, -8.0/7, 8.0/9, -8.0/11, 8.0/13, -8.0/15).Mul(tan)
}
