package phys2d_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// pegBoard is chaotic, so the least difference in stepping shows.
func pegBoard(t *testing.T) *World {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(0, 0, 9, 14), Restitution: 0.5})
	for i := range 64 {
		column, row := float64(i%8), float64(i/8)
		w.AddBody(Circle(0.1), BodyDef{Kind: Static, Position: V(0.75+column+0.5*float64(i/8%2), 2+row)})
	}
	for i := range 20 {
		w.AddBody(Circle(0.15), BodyDef{Position: V(0.6+0.41*float64(i), 12)})
	}
	return w
}

func TestEveryDisplaySeesTheSameMotion(t *testing.T) {
	reference := pegBoard(t)
	hashes := []uint64{reference.Hash()}
	for range Steps(reference, 5.1) {
		hashes = append(hashes, reference.Hash())
	}

	random := rand.New(rand.NewPCG(1, 1))
	for name, frame := range map[string]func() float64{
		"30 Hz":  func() float64 { return 1.0 / 30 },
		"60 Hz":  func() float64 { return 1.0 / 60 },
		"144 Hz": func() float64 { return 1.0 / 144 },
		"random": func() float64 { return random.Float64() / 30 },
	} {
		t.Run(name, func(t *testing.T) {
			w, taken := pegBoard(t), 0
			for fed := 0.0; fed < 5; {
				elapsed := frame()
				fed += elapsed
				if taken += w.Advance(elapsed); w.Hash() != hashes[taken] {
					t.Fatalf("after %d steps the hash is %x, want %x", taken, w.Hash(), hashes[taken])
				}
			}
			Near(t, "steps in five seconds", float64(taken), 300, 2)
			pause := w.Advance(10)
			Equal(t, "steps for a long pause", pause, 2)
			Equal(t, "hash after the pause", w.Hash(), hashes[taken+pause])
		})
	}
}

func TestTerminalSpeedIsTheSameAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, space)
		box := w.AddBody(square, BodyDef{Mass: 1, Damping: 4})
		for range StepsAt(w, rate, 4) {
			box.ApplyForce(V(8, 0))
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

func TestAFrameRoundedToNanosecondsIsStillAStep(t *testing.T) {
	w := newWorld(t, space)
	for frame := range 1000 {
		if n := w.Advance((time.Second / 60).Seconds()); n != 1 {
			t.Fatalf("frame %d took %d steps", frame, n)
		}
	}
}

func TestSmoothPosesMoveEvenlyOnAFastDisplay(t *testing.T) {
	w := newWorld(t, space)
	body := w.AddBody(square, BodyDef{Velocity: V(3, 0), AngularVelocity: 2})
	particle := w.AddParticle(ParticleDef{Velocity: V(0, 3)})
	for frame := 1.0; frame <= 144 && !t.Failed(); frame++ {
		w.Advance(1.0 / 144)
		shown := math.Max(frame/144-StepTime, 0) // drawing runs one step behind
		Near(t, "body's position", body.SmoothPose().Position.X, 3*shown, 1e-4)
		Near(t, "body's angle", body.SmoothPose().Angle, 2*shown, 1e-3)
		Near(t, "particle's position", particle.SmoothPosition().Y, 3*shown, 1e-4)
	}
	w.Step(StepTime)
	Equal(t, "smooth pose after Step", body.SmoothPose(), body.Pose())
}

func TestAPlacedBodyIsNotDrawnOnItsWayThere(t *testing.T) {
	w := newWorld(t, space)
	body := w.AddBody(square, BodyDef{Velocity: V(3, 0)})
	w.Advance(1.5 * StepTime)
	body.SetPosition(V(100, 0))
	NearVec(t, "smooth position", body.SmoothPose().Position, V(100, 0), 3*StepTime)
}

func TestAForceOnceAFrameDoesTheSameOnAnyDisplay(t *testing.T) {
	ForEach(t, "%v Hz", []float64{30, 60, 144, 240}, func(t *testing.T, hertz float64) {
		w := newWorld(t, space)
		b := w.AddBody(square, BodyDef{})
		for range int(hertz) {
			b.ApplyForce(V(1, 0))
			w.Advance(1 / hertz)
		}
		Near(t, "speed", b.Velocity().X, w.Time(), 1e-4)
	})
}
