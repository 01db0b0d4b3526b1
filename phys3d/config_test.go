package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestDefaultRules(t *testing.T) {
	c := NewWorld(Config{}).Config()
	Equal(t, "gravity", c.Gravity, Vec3{})
	Equal(t, "drag, restitution and the longest frame", [3]float64{c.Drag, c.Restitution, c.MaxFrame}, [3]float64{0, 0, 1.0 / 30})
	Equal(t, "friction", c.Friction, Some(0.6))
	Equal(t, "substeps and iterations", [2]int{c.Substeps, c.Iterations}, [2]int{4, 1})
}

func TestDragSlowsParticlesButNotKinematicBodies(t *testing.T) {
	w := newWorld(t, Config{Drag: 0.01})
	particle := w.AddParticle(ParticleDef{Velocity: V(0, 0, 1)})
	scripted := w.AddBody(cube, BodyDef{Kind: Kinematic, Velocity: V(0, 0, 1), AngularVelocity: V(1, 0, 0)})
	Run(w, 1)
	WithinPercent(t, "particle's speed", particle.Velocity().Z, math.Pow(0.99, 60), 0.1)
	NearVec(t, "kinematic velocity", scripted.Velocity(), V(0, 0, 1), 1e-6)
	NearVec(t, "kinematic spin", scripted.AngularVelocity(), V(1, 0, 0), 1e-5)
}

func TestNewDragReachesExistingThings(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, space)
		ball := add(w, 0.5, V(0, 0, 0), V(10, 0, 0))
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
			top, holder := V(0, -float64(i), 0), link
			link = w.AddBody(Box(0.2, 1, 0.2), BodyDef{Position: top.Sub(V(0, 0.5, 0))})
			w.AddJoint(holder, link, JointDef{Kind: Ball, At: top})
		}
		w.Step(StepTime)
		w.SetIterations(iterations)
		link.SetMass(20)
		return Peak(w, 2, func() float64 { return -19.5 - link.Position().Y })
	}
	Below(t, "stretch with eight iterations, against one", stretch(8), stretch(1))
}

func TestTheResponseChangesWhileRunning(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	slab := w.AddBody(Box(1, 0.25, 1), BodyDef{Position: V(0, 0.125, 0)})
	Run(w, 0.1)
	for _, model := range []struct {
		response Response
		friction float64
	}{{Simple, 0}, {Accurate, 0.6}, {Simple, 0}} {
		w.SetResponse(model.response)
		Near(t, "friction", braking(w, slab), model.friction, 0.01)
		Near(t, "height", slab.Position().Y, 0.125, 0.01)
	}
}
