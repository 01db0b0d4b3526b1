package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// scaled returns rules in metres as they are in a unit of which u make a metre.
func scaled(config Config, u float64) Config {
	config.Gravity, config.UnitsPerMeter = config.Gravity.Scale(u), u
	return config
}

func TestAFastBodyInPixelsKeepsItsSpeed(t *testing.T) {
	w := newWorld(t, scaled(space, 100))
	shot := w.AddBody(Circle(10), BodyDef{Velocity: V(20_000, 0)})
	Run(w, 1)
	WithinPercent(t, "speed", shot.Velocity().X, 20_000, 0.001)
	WithinPercent(t, "distance", shot.Position().X, 20_000, 0.01)
}

func TestEachQuantityScalesWithItsUnit(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(space, u))
		plank := w.AddBody(Box(2*u, u), BodyDef{Density: 3})
		WithinPercent(t, "mass", plank.Mass(), 6, 1e-4)
		WithinPercent(t, "inertia", plank.Inertia(), 2.5*u*u, 1e-4)
		plank.ApplyForce(V(12*u, 0))
		plank.ApplyTorque(5 * u * u)
		w.Step(0.1)
		WithinPercent(t, "speed", plank.Velocity().X, 0.2*u, 0.01)
		WithinPercent(t, "spin", plank.AngularVelocity(), 0.2, 0.01)
	})
}

func TestLoadsScaleWithTheUnit(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(Config{Gravity: V(0, -g), Drag: 0.1, NoSleep: true}, u))
		beam := w.AddBody(Box(2*u, 0.2*u), BodyDef{Position: V(u, 0), Mass: 3})
		weld := w.AddJoint(Body{}, beam, JointDef{Kind: Weld})
		bob := w.AddParticle(ParticleDef{Position: V(2*u, -u), Mass: 2})
		spring := w.AddSpring(beam.At(V(2*u, 0)), bob, SpringDef{K: 100})
		Run(w, 5)
		WithinPercent(t, "strain", spring.Strain(), 2*g/100, 2)
		WithinPercent(t, "tension", spring.Tension(), 2*g*u, 2)
		WithinPercent(t, "force", weld.Force().Y, 5*g*u, 2)
		WithinPercent(t, "torque", weld.Torque(), (3*1+2*2)*g*u*u, 2)
	})
}

func TestAnOrbitScalesWithTheUnit(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(space, u))
		w.AddField(FieldDef{Kind: Attractor, Strength: 4 * u * u * u})
		moon := w.AddParticle(ParticleDef{Position: V(u, 0), Velocity: V(0, 2*u)})
		WithinPercent(t, "period", Period(w, 10, func() float64 { return moon.Position().X }), math.Pi, 0.5)
	})
}
