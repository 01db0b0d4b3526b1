package hands_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	. "github.com/jostle/jostle/internal/lab"
)

var origin geom.Vec2

func eachMassAndRate(t *testing.T, test func(t *testing.T, w table, box thing, hertz float64)) {
	for _, mass := range []float64{0.1, 100} {
		ForEach(t, fmt.Sprint(mass, " kg at %v Hz"), []float64{30, 60, 240}, func(t *testing.T, hertz float64) {
			inBoth(t, 0, func(t *testing.T, w table) { test(t, w, w.box(origin, mass), hertz) })
		})
	}
}

func TestAThrowHasThePointersVelocityAtAnyMassAndRate(t *testing.T) {
	eachMassAndRate(t, func(t *testing.T, w table, box thing, hertz float64) {
		Equal(t, "gesture", swipe{velocity: v(4, 3), seconds: 1, hertz: hertz}.on(t, w), hands.Throw)
		Run(w, 0.2)
		WithinPercent(t, "speed", box.velocity().Len(), 5, 1)
		Near(t, "direction", box.velocity().Angle(), v(4, 3).Angle(), 0.1*math.Pi/180)
	})
}

func TestAThingThatIsPutDownStaysAtAnyMassAndRate(t *testing.T) {
	eachMassAndRate(t, func(t *testing.T, w table, box thing, hertz float64) {
		Equal(t, "gesture", swipe{velocity: v(4, 3), seconds: 1, rest: 0.5, hertz: hertz}.on(t, w), hands.PutDown)
		Equal(t, "grabs", w.grabs(), 0)
		Below(t, "speed", Peak(w, 0.2, func() float64 { return box.velocity().Len() }), 0.001)
		NearVec(t, "place", box.at(), v(4, 3), 0.03)
	})
}

func TestAStrokeThatArrivesBetweenTwoStepsMeansTheSame(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		box, jelly, bead := w.box(origin, 1), w.jelly(v(0, 3)), w.bead(v(0, -3), false)
		for i, each := range []thing{box, jelly, bead} {
			from := each.at()
			Equal(t, "gesture", swipe{from: from, velocity: v(5, 0), seconds: 0.4, rest: 0.2, burst: true}.on(t, w), hands.PutDown)
			Run(w, 0.6)
			NearVec(t, "place", each.at(), from.Add(v(2, 0)), []float64{0.05, 0.6, 0.05}[i]) // a jelly trails
			Below(t, "speed when put down", each.velocity().Len(), 0.1)

			Equal(t, "gesture", swipe{from: each.at(), velocity: v(-3, 0), seconds: 0.2, burst: true}.on(t, w), hands.Throw)
			w.Step(1.0 / 60)
			NearVec(t, "velocity", each.velocity(), v(-3, 0), 0.05)
		}
		Equal(t, "grabs", w.grabs(), 0)
	})
}

func TestATapNeverThrows(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		box := w.box(origin, 1)
		Equal(t, "gesture", swipe{velocity: v(4, 0), seconds: 1.0 / 60, hertz: 240}.on(t, w), hands.Tap) // 6.7 pixels
		Run(w, 0.5)
		NearVec(t, "place", box.at(), origin, 1e-5)
	})
}

func TestTwoQuickTapsInOnePlaceAreADoubleTap(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		w.box(origin, 1)
		for _, tap := range []struct {
			time, x float64
			want    hands.Gesture
		}{
			{0, -0.2, hands.Tap}, {0.1, 0.2, hands.Tap}, {0.2, 0.21, hands.DoubleTap}, {0.3, 0.2, hands.Tap}, {0.7, 0.2, hands.Tap},
		} {
			p := pointerAt(0, tap.time, v(tap.x, 0))
			w.press(p)
			Equal(t, fmt.Sprint("the gesture at ", tap.time), w.release(p), tap.want)
		}
	})
}

func TestAShortDragNudgesAWholeBodyAlongButLiftsASoftOne(t *testing.T) {
	inBoth(t, 10, func(t *testing.T, w table) {
		w.wall(v(0, -1), v(20, 1))
		box, pin := w.box(v(0, -0.25), 1), w.bead(v(3, 0), true)
		short := swipe{from: box.at(), velocity: v(1.6, 1.6), seconds: 0.1} // 22.6 pixels
		Equal(t, "gesture", short.on(t, w), hands.Nudge)
		Below(t, "height", Peak(w, 1, func() float64 { return box.at().Y }), -0.24)
		Near(t, "x", box.at().X, 0.16, 0.02)

		short.from = pin.at()
		Equal(t, "gesture", short.on(t, w), hands.PutDown)
		Run(w, 1)
		NearVec(t, "the pin", pin.at(), v(3.16, 0.16), 0.02)
	})
}

func TestAThrowTakes24PixelsAndFourTenthsOfARadiusASecond(t *testing.T) {
	for want, s := range map[hands.Gesture]swipe{
		hands.Nudge:   {velocity: v(2.39, 0), seconds: 0.1},
		hands.Throw:   {velocity: v(0.105, 0), seconds: 2.4},
		hands.PutDown: {velocity: v(0.095, 0), seconds: 2.6},
	} {
		inBoth(t, 0, func(t *testing.T, w table) {
			w.box(origin, 1)
			Equal(t, "gesture", s.on(t, w), want)
		})
	}
}

func TestAHeldThingFollowsCriticallyDampedAt14ASecond(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		box := w.box(origin, 1)
		w.press(pointerAt(0, 0, origin))
		w.drag(pointerAt(0, 0, v(1, 0)))
		for now := range Steps(w, 1) {
			// The solver's step puts it up to a step ahead.
			Near(t, "x", box.at().X, 1-(1+14*now)*math.Exp(-14*now), 0.1)
			Below(t, "x", box.at().X, 1.001)
		}
	})
}

func TestTwoFingersHoldOneBodyAndTheLastThrowsIt(t *testing.T) {
	w := newPlane(t, 10)
	plank := w.chain(1, false)[0]
	w.press(pointerAt(1, 0, v(0.1, 0)))
	w.press(pointerAt(2, 0, v(0.9, 0)))
	w.drag(pointerAt(1, 0.1, v(2, 1.6)))
	w.drag(pointerAt(2, 0.1, v(2, 2.4)))
	Run(w, 1)
	NearVec(t, "place", plank.at(), v(2, 2), 0.02)
	for b := range w.Bodies() {
		Near(t, "angle", b.Angle(), math.Pi/2, 0.02)
	}

	w.drag(pointerAt(1, 1, v(2, 1.6)))
	w.release(pointerAt(1, 1.1, v(4, 1.6)))
	Below(t, "speed with a finger left", plank.velocity().Len(), 0.1)
	w.drag(pointerAt(2, 1, v(2, 2.4)))
	w.release(pointerAt(2, 1.1, v(1, 2.4)))
	NearVec(t, "velocity", plank.velocity(), v(-10, 0), 0.01)
}

func TestPointersThatHoldNothingOrMakeNoSenseDoNothing(t *testing.T) {
	inBoth(t, 0, func(t *testing.T, w table) {
		box, nan := w.box(origin, 1), math.NaN()
		Equal(t, "a press on nothing", w.press(pointerAt(0, 0, v(3, 3))), false)
		Equal(t, "a press at no time", w.press(pointerAt(0, nan, origin)), false)
		w.drag(pointerAt(0, 0, origin))
		Equal(t, "its gesture", w.release(pointerAt(0, 0, origin)), hands.None)

		w.press(pointerAt(0, 5, origin))
		w.press(pointerAt(0, 5, origin))
		Equal(t, "grabs", w.grabs(), 1)
		w.drag(pointerAt(0, 6, v(nan, 0)))
		w.drag(pointerAt(0, math.Inf(1), v(1, 0)))
		Run(w, 0.2)
		w.drag(pointerAt(0, -1, v(1, 0)))
		w.release(pointerAt(0, -2, v(2, 0)))
		Equal(t, "velocity", box.velocity(), origin)
		Run(w, 1)

		w.press(pointerAt(0, 0, box.at()))
		w.cancel(0)
		Equal(t, "grabs", w.grabs(), 0)

		w.press(pointerAt(0, 0, box.at()))
		w.clear()
		w.drag(pointerAt(0, 1, v(4, 0)))
		Equal(t, "the gesture on what is gone", w.release(pointerAt(0, 1, v(4, 0))), hands.None)
		Run(w, 0.1)
	})
}

func TestCarryingAllocatesNothing(t *testing.T) {
	inBoth(t, 10, func(t *testing.T, w table) {
		w.box(origin, 1)
		w.press(pointerAt(0, 0, origin))
		Run(w, 0.1)
		Equal(t, "allocations", testing.AllocsPerRun(20, func() {
			w.drag(pointerAt(0, 1, v(1, 1)))
			w.Step(1.0 / 60)
		}), 0)
	})
}
