package phys3d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestTerminalSpeedIsTheSameAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, space)
		box := w.AddBody(cube, BodyDef{Mass: 1, Damping: 4})
		for range StepsAt(w, rate, 4) {
			box.ApplyForce(V(8, 0, 0))
		}
		WithinPercent(t, "speed", box.Velocity().X, 2, 2)
	})
}

func TestAdvanceTakesWholeSteps(t *testing.T) {
	w := newWorld(t, earth)
	Equal(t, "steps for no time", w.Advance(0), 0)
	Equal(t, "steps for a short frame", w.Advance(0.6*StepTime), 0)
	Equal(t, "steps for two short frames", w.Advance(0.6*StepTime), 1)
	Equal(t, "time", w.Time(), StepTime)
	w.SetMaxFrame(0.5)
	Equal(t, "steps for a pause, with a longer longest frame", w.Advance(10), 30)
}

func TestAForceOnceAFrameDoesTheSameOnAnyDisplay(t *testing.T) {
	ForEach(t, "%v Hz", []float64{30, 60, 144, 240}, func(t *testing.T, hertz float64) {
		w := newWorld(t, space)
		b := w.AddBody(cube, BodyDef{Mass: 1})
		for range int(hertz) {
			b.ApplyForce(V(1, 0, 0))
			w.Advance(1 / hertz)
		}
		Near(t, "speed", b.Velocity().X, w.Time(), 1e-4)
	})
}
