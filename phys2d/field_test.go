package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestEachFieldAcceleratesAsItSays(t *testing.T) {
	at := V(3, 4)
	for name, test := range map[string]struct {
		def  FieldDef
		want Vec2
	}{
		"attractor":           {FieldDef{Kind: Attractor, Strength: 50}, V(-1.2, -1.6)},
		"default strength":    {FieldDef{Kind: Attractor, Position: V(3, 6)}, V(0, 0.25)},
		"repulsor":            {FieldDef{Kind: Repulsor, Position: V(1, 4), Strength: 8}, V(2, 0)},
		"inside a planet":     {FieldDef{Kind: Attractor, Position: V(4, 4), Strength: 8, Radius: 2}, V(1, 0)},
		"at the very centre":  {FieldDef{Kind: Attractor, Position: at}, V(0, 0)},
		"wind":                {FieldDef{Kind: Wind, Velocity: V(6, 0), Strength: 0.5}, V(3, 0)},
		"a function":          {FieldDef{Kind: Custom, Func: func(p, _ Vec2, _ float64) Vec2 { return p.Perp() }}, V(-4, 3)},
		"inside its region":   {FieldDef{Kind: Wind, Velocity: V(1, 0), Region: geom.R(2, 2, 5, 5)}, V(1, 0)},
		"outside its region":  {FieldDef{Kind: Wind, Velocity: V(1, 0), Region: geom.R(0, 0, 2, 5)}, V(0, 0)},
		"ignoring this layer": {FieldDef{Kind: Wind, Velocity: V(1, 0), Ignore: 1}, V(0, 0)},
		"ignoring another":    {FieldDef{Kind: Wind, Velocity: V(1, 0), Ignore: 2}, V(1, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			withEachBall(t, func(t *testing.T, add addBall) {
				const dt = 0.001
				w := newWorld(t, space)
				ball := add(w, 0.5, at, Vec2{})
				pin := w.AddParticle(ParticleDef{Position: at, Pinned: true})
				w.AddField(test.def)
				w.Step(dt)
				NearVec(t, "acceleration", ball.Velocity().Scale(1/dt), test.want, 0.005)
				Equal(t, "velocity of a pinned particle", pin.Velocity(), Vec2{})
			})
		})
	}
}

func TestLightThingsFollowTheWindSooner(t *testing.T) {
	ForEach(t, "integrator %d", []Integrator{Euler, Verlet, Midpoint, RK4}, func(t *testing.T, integrator Integrator) {
		for _, mass := range []float64{1e-6, 0.5, 4} {
			w := newWorld(t, Config{Integrator: integrator})
			w.AddField(FieldDef{Kind: Wind, Velocity: V(5, 0), Strength: 2})
			p := w.AddParticle(ParticleDef{Mass: mass})
			Run(w, 1)
			WithinPercent(t, "speed", p.Velocity().X, 5*(1-math.Exp(-2/mass)), 0.5)
		}
	})
}

func TestAFunctionIsGivenVelocityAndTime(t *testing.T) {
	w := newWorld(t, Config{Integrator: RK4})
	magnetic := w.AddField(FieldDef{Kind: Custom, Func: func(_, v Vec2, _ float64) Vec2 { return v.Perp().Scale(math.Pi) }})
	p := w.AddParticle(ParticleDef{Velocity: V(math.Pi, 0)})
	Run(w, 1)
	NearVec(t, "position after half a circle", p.Position(), V(0, 2), 1e-4)

	p.SetVelocity(Vec2{})
	magnetic.SetDef(FieldDef{Kind: Custom, Func: func(_, _ Vec2, time float64) Vec2 { return V(time, 0) }})
	Run(w, 1)
	NearVec(t, "velocity gained from 1 s to 2 s", p.Velocity(), V(1.5, 0), 1e-4)

	magnetic.Remove()
	Run(w, 1)
	NearVec(t, "velocity with no field", p.Velocity(), V(1.5, 0), 1e-4)
}

func TestFieldsAddToGravityOnThingsThatAreTied(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.1, NoSleep: true, Integrator: RK4})
	bob, _ := addBob(w, ParticleDef{Position: V(0, -1)}, SpringDef{})
	w.AddField(FieldDef{Kind: Wind, Velocity: V(4, 0)})
	w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec2, _ float64) Vec2 { return V(6, 0) }})
	Run(w, 8)
	NearVec(t, "resting place", bob.Position(), V(1, -1).Unit(), 0.01)
}

// orbitError returns the farthest that a ball strays from a circular orbit of
// radius 1, taken in n steps.
func orbitError(t *testing.T, add addBall, integrator Integrator, n int) (worst float64) {
	w := newWorld(t, Config{Substeps: 1})
	w.AddField(FieldDef{Kind: Attractor})
	moon := add(w, 0.01, V(1, 0), V(0, 1))
	w.SetIntegrator(integrator)
	for now := range StepsAt(w, float64(n)/(2*math.Pi), 2*math.Pi) {
		worst = max(worst, moon.Position().Dist(geom.Polar(1, now)))
	}
	return worst
}

func TestIntegratorsShowTheirOrderOnAnOrbit(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		for name, want := range map[string]struct {
			integrator Integrator
			order      float64
		}{
			"Euler": {Euler, 1}, "Verlet": {Verlet, 2}, "midpoint": {Midpoint, 2},
			// At steps this long the fifth-order term still counts: exact arithmetic gives 4.53.
			"RK4": {RK4, 4.5},
		} {
			coarse, fine := orbitError(t, add, want.integrator, 16), orbitError(t, add, want.integrator, 64)
			Near(t, "order of "+name, math.Log2(coarse/fine)/2, want.order, 0.15)
		}
	})
}

func TestEulerAndVerletKeepAnOrbitClosed(t *testing.T) {
	ForEach(t, "integrator %d", []Integrator{Euler, Verlet}, func(t *testing.T, integrator Integrator) {
		w := newWorld(t, Config{Integrator: integrator})
		w.AddField(FieldDef{Kind: Attractor, Strength: 100})
		moon := w.AddParticle(ParticleDef{Position: V(1, 0), Velocity: V(0, 10)})
		Below(t, "change of radius in a hundred orbits", Peak(w, 63, func() float64 { return math.Abs(moon.Position().Len() - 1) }), 0.03)
	})
}

func TestUnderAnyIntegratorThingsStillLand(t *testing.T) {
	ForEach(t, "integrator %d", []Integrator{Verlet, Midpoint, RK4}, func(t *testing.T, integrator Integrator) {
		withEachBall(t, func(t *testing.T, add addBall) {
			w := newWorld(t, Config{Gravity: V(0, -g), Integrator: integrator})
			addFloor(w)
			ball := add(w, 0.5, V(0, 10), Vec2{})
			Near(t, "fall in a second", distance(w, 1, ball), g/2, 1e-3)
			settle(t, w, ball)
			Near(t, "resting height", ball.Position().Y, 0.5, 0.01)
		})
	})
}
