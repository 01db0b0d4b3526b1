package phys2d_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestDefaultRules(t *testing.T) {
	for name, test := range map[string]struct{ given, want Config }{
		"zero": {Config{}, Config{
			Friction: Some(0.6), MinHitSpeed: 1, UnitsPerMeter: 1,
			Substeps: 4, Iterations: 1, MaxFrame: 1.0 / 30, Integrator: Euler, Response: Accurate, Workers: 1,
		}},
		"screen": {Screen(800, 600), Config{
			Gravity: V(0, 980), Drag: 0.01, Bounds: geom.R(0, 0, 800, 600), Restitution: 0.5,
			Friction: Some(0.3), MinHitSpeed: 100, UnitsPerMeter: 100,
			Substeps: 4, Iterations: 1, MaxFrame: 1.0 / 30, Workers: 1,
		}},
	} {
		if diff := cmp.Diff(test.want, NewWorld(test.given).Config(), cmp.AllowUnexported(Optional{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestWithZeroRulesThingsCoast(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, Config{})
		ball := add(w, 0.5, V(0, 0), V(3, 4))
		Run(w, 2)
		Equal(t, "velocity", ball.Velocity(), V(3, 4))
		NearVec(t, "position", ball.Position(), V(6, 8), 1e-4)
	})
}

func TestGravityMayPointAnywhere(t *testing.T) {
	ForEach(t, "%v", []Vec2{V(0, -g), V(0, g), V(g, 0), V(-6, 8)}, func(t *testing.T, gravity Vec2) {
		w := newWorld(t, Config{Gravity: gravity})
		down := gravity.Unit()
		w.AddBody(Box(1, 20), BodyDef{Kind: Static, Position: down.Scale(8), Angle: down.Angle()})
		box := w.AddBody(square, BodyDef{Angle: down.Angle()})
		Run(w, 1)
		NearVec(t, "velocity after a second", box.Velocity(), gravity, 1e-3)
		settle(t, w, box)
		Near(t, "fall", box.Position().Dot(down), 7, 0.01)
	})
}

func TestFreeFallIsTheSameFarFromTheOrigin(t *testing.T) {
	ForEach(t, "%v m", []float64{0, 100, 1000}, func(t *testing.T, height float64) {
		w := newWorld(t, Config{Gravity: V(0, -g), Substeps: 16})
		p := w.AddParticle(ParticleDef{Position: V(height, height)})
		Run(w, 0.5)
		WithinPercent(t, "velocity", p.Velocity().Y, -g*0.5, 0.01)
		WithinPercent(t, "fall", height-p.Position().Y, g*0.5*0.5/2, 0.5)
	})
}

func TestDragTakesItsShareAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, Config{Drag: 0.01})
		particle := w.AddParticle(ParticleDef{Velocity: V(1, 0)})
		body := w.AddBody(square, BodyDef{Position: V(0, 5), Velocity: V(1, 0), AngularVelocity: 1})
		scripted := w.AddBody(square, BodyDef{Kind: Kinematic, Position: V(0, 10), Velocity: V(1, 0), AngularVelocity: 1})
		RunAt(w, rate, 1)

		left := math.Pow(1-0.01, 60) // 55%
		WithinPercent(t, "particle's speed", particle.Velocity().X, left, 0.1)
		WithinPercent(t, "body's speed", body.Velocity().X, left, 0.1)
		WithinPercent(t, "body's spin", body.AngularVelocity(), left, 0.1)
		Equal(t, "kinematic speed", scripted.Velocity().X, 1)
		Equal(t, "kinematic spin", scripted.AngularVelocity(), 1)
	})
}

func TestNewDragReachesExistingThings(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, space)
		ball := add(w, 0.5, V(0, 0), V(10, 0))
		Run(w, 1)
		w.SetDrag(0.02)
		Run(w, 1)
		WithinPercent(t, "speed", ball.Velocity().X, 10*math.Pow(0.98, 60), 0.1)
		w.SetDrag(1)
		w.Step(StepTime)
		Near(t, "speed under total drag", ball.Velocity().X, 0, 1e-6)
	})
}

func TestSubstepsChangeWhileRunning(t *testing.T) {
	w := newWorld(t, earth)
	for _, n := range []float64{4, 1, 16, 3} {
		w.SetSubsteps(int(n))
		p := w.AddParticle(ParticleDef{})
		w.Step(0.1)
		// Semi-implicit Euler falls g h² (1 + 2 + ... + n), which shows n.
		h := 0.1 / n
		WithinPercent(t, "fall", -p.Position().Y, g*h*h*n*(n+1)/2, 0.01)
	}
}

func TestMoreIterationsTightenAChain(t *testing.T) {
	stretch := func(iterations int) float64 {
		w := newWorld(t, restless)
		var link Body
		for i := range 20 {
			top, holder := V(0, -float64(i)), link
			link = w.AddBody(Box(0.2, 1), BodyDef{Position: top.Sub(V(0, 0.5))})
			w.AddJoint(holder, link, JointDef{Kind: Hinge, At: top})
		}
		w.Step(StepTime)
		w.SetIterations(iterations)
		link.SetMass(20)
		return Peak(w, 2, func() float64 { return -19.5 - link.Position().Y })
	}
	Below(t, "stretch with eight iterations, against one", stretch(8), stretch(1))
}

func TestWorkersNeverChangeTheResult(t *testing.T) {
	// A crowd large enough that every stage of a step is shared out.
	crowd := func(workers int) *World {
		w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(0, 0, 25, 60), ParticleCollisions: true, Workers: workers})
		shapes := []Shape{Box(0.4, 0.4), Circle(0.2), Capsule(V(-0.1, 0), V(0.1, 0), 0.1)}
		for i := range 3000 {
			at := V(0.4+0.4*float64(i%60)+0.01*float64(i%7), 0.2+0.4*float64(i/60))
			if i%4 == 3 {
				w.AddParticle(ParticleDef{Position: at, Radius: 0.2, Mass: 0.1})
			} else {
				w.AddBody(shapes[i%4], BodyDef{Position: at})
			}
		}
		Must(w.AddCloth(ClothDef{From: V(2, 55), To: V(22, 35), Columns: 50, Rows: 50, PinEvery: 7}))
		return w
	}
	alone, shared := crowd(1), crowd(8)
	for step := range 30 {
		if step == 15 {
			shared.SetWorkers(3)
		}
		alone.Step(StepTime)
		if shared.Step(StepTime); alone.Hash() != shared.Hash() {
			t.Fatalf("step %d: the hash is %x, and with one worker %x", step, shared.Hash(), alone.Hash())
		}
		Equal(t, "touches begun", len(shared.Events().Begin), len(alone.Events().Begin))
	}
}
