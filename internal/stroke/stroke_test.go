package stroke

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	. "github.com/jostle/jostle/internal/lab"
)

// report returns a pointer at x pixels, and its place in a world of pixels.
func report(time, x float64) (input.Pointer, geom.Vec3) {
	return input.Pointer{Time: time, Pixel: geom.V(x, 0)}, geom.Vec3{X: x}
}

func TestTheFitIsOfTheLastTenthOfASecondHoweverItIsSampled(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	ForEach(t, "%v Hz", []float64{60, 240, 1000, 8000}, func(t *testing.T, hertz float64) {
		s := Begin(report(0, 0))
		for time := 0.0; time < 1; time += (0.5 + chance.Float64()) / hertz {
			s.Move(report(time, 500*time*time))
		}
		s.End(report(1, 500))
		// A line fitted to a parabola has the slope of its middle.
		WithinPercent(t, "speed", s.Velocity().X, 1000*0.95, 0.1)
	})
}

func TestALateReleaseInTheSamePlaceIsAStopOnlyIfItIsLong(t *testing.T) {
	for late, want := range map[float64]float64{0: 1000, 0.016: 1000, 0.034: 1000, 0.05: 500, 0.1: 0, 5: 0} {
		s := Begin(report(0, 0))
		s.Move(report(0.2, 200))
		s.End(report(0.2+late, 200))
		Near(t, "speed", s.Velocity().X, want, 1e-6)
	}
}

func TestReportsThatComeAllAtOnceGiveNoWildSpeed(t *testing.T) {
	for span, want := range map[float64]float64{0: 0, 1e-6: 3000, 0.01: 3000, 0.03: 1000} {
		s := Begin(report(0, 0))
		s.End(report(span, 30))
		Near(t, "speed", s.Velocity().X, want, 1e-3)
	}
}

func TestTravelNamesTheGesture(t *testing.T) {
	for _, c := range []struct {
		pixels       float64
		whole, piece input.Gesture
	}{
		{6.9, input.Tap, input.Tap},
		{7, input.Nudge, input.PutDown},
		{23.9, input.Nudge, input.PutDown},
		{24, input.Throw, input.Throw},
	} {
		s := Begin(report(0, 0))
		s.Move(report(0.2, c.pixels))
		s.End(report(0.4, 0)) // to come back is not to have stayed
		Equal(t, "on a whole object", s.Gesture(true, 1), c.whole)
		Equal(t, "on a piece", s.Gesture(false, 1), c.piece)
	}
}

func TestAFollowerIsCriticallyDampedAtAnyRate(t *testing.T) {
	ForEach(t, "%v steps", []int{1, 12, 100}, func(t *testing.T, steps int) {
		var f Follower
		for range steps {
			f.Step(geom.Vec3{X: 1}, 0.2/float64(steps))
		}
		Near(t, "x", f.Position.X, 1-(1+14*0.2)*math.Exp(-14*0.2), 1e-9)
		Near(t, "lead", f.Lead().X, 1-math.Exp(-14*0.2), 1e-9)
	})
}

func TestAHeavyToyIsThrownSlower(t *testing.T) {
	for mass, want := range map[float64]float64{0: 4, 0.6: 4, 19.2: 2, 0.001: 4 * 1.25, 1000: 4 * 0.45} {
		Near(t, "cap", FastestThrow(mass), want, 1e-9)
	}
}

func TestAThrowAwayFromTheEyeHeldToOneSideHasSidespin(t *testing.T) {
	ahead := geom.Vec3{Z: -1}
	arm := Arm(input.Ray{Direction: ahead}, geom.V3(0.6, 0, 0.8), geom.Vec3{})
	NearVec(t, "spin", Spin(arm, ahead.Scale(10), 1, 0.5), geom.Vec3{Y: 3}, 1e-9)
}
