package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// addOnSlope adds a slope through the origin that rises towards +x, and sets a
// body on it, with its origin at a height above the surface.
func addOnSlope(w *World, angle float64, shape Shape, height float64, def BodyDef) Body {
	u := w.Config().UnitsPerMeter
	w.AddBody(Box(60*u, u).At(V(0, -u/2)), BodyDef{Kind: Static, Angle: angle})
	def.Position, def.Angle = V(0, height).Rotate(angle), angle
	return w.AddBody(shape, def)
}

// distance runs the world, and returns how far a thing has gone.
func distance(w *World, seconds float64, thing mover) float64 {
	start := thing.Position()
	Run(w, seconds)
	return thing.Position().Dist(start)
}

func TestASlabHoldsOnAGentleSlope(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(restless, u))
		slab := addOnSlope(w, 20*degree, Box(u, 0.25*u), 0.125*u, BodyDef{})
		Below(t, "creep in a minute", distance(w, 60, slab)/u, 0.001)
	})
}

func TestASlabSlidesDownASteepSlope(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(restless, u))
		w.SetFriction(0.3)
		slab := addOnSlope(w, 35*degree, Box(u, 0.25*u), 0.125*u, BodyDef{})
		WithinPercent(t, "slide", distance(w, 2, slab)/u, 6.56, 2) // g (sin 35° - 0.3 cos 35°) t² / 2
	})
}

func TestStaticFrictionHoldsUntilASlideStarts(t *testing.T) {
	const angle = 25 * degree // its tangent is 0.47
	w := newWorld(t, Config{Gravity: V(0, -g), NoSleep: true, Friction: Some(0.3)})
	slab := addOnSlope(w, angle, Box(1, 0.25), 0.125, BodyDef{StaticFriction: Some(1.2)}) // 0.6 for the pair
	Below(t, "creep", distance(w, 5, slab), 0.001)

	slab.SetVelocity(geom.Polar(-1, angle))
	Run(w, 1)
	WithinPercent(t, "speed a second after a nudge", slab.Velocity().Len(), 1+g*(math.Sin(angle)-0.3*math.Cos(angle)), 2)
}

// braking returns the coefficient of friction that slows a thing sliding along the level.
func braking(w *World, thing mover) float64 {
	thing.SetVelocity(V(8, 0))
	Run(w, 0.5)
	return (8 - thing.Velocity().X) / 0.5 / g
}

func TestAPairTakesTheGeometricMeanOfItsFrictions(t *testing.T) {
	w := newWorld(t, earth)
	floor := addFloor(w)
	slab := w.AddBody(Box(1, 0.25), BodyDef{Position: V(0, 0.125)})
	Run(w, 0.1)
	Near(t, "default", braking(w, slab), 0.6, 0.005)
	w.SetFriction(0.2)
	Near(t, "both following the world", braking(w, slab), 0.2, 0.005)
	slab.SetFriction(0.8)
	Near(t, "0.8 on 0.2", braking(w, slab), 0.4, 0.005)
	floor.SetFriction(0)
	Near(t, "0.8 on 0", braking(w, slab), 0, 0.005)
}

func TestBoundsAndParticlesHaveTheWorldsFriction(t *testing.T) {
	rules := Config{Gravity: V(0, -g), Bounds: geom.R(-50, 0, 50, 50), Friction: Some(0.4)}
	w := newWorld(t, rules)
	Near(t, "slab on the bounds", braking(w, w.AddBody(Box(1, 0.25), BodyDef{Position: V(0, 0.125)})), 0.4, 0.005)
	w = newWorld(t, rules)
	Near(t, "particle on the bounds", braking(w, addParticleBall(w, 0.1, V(0, 0.1), Vec2{})), 0.4, 0.005)
	rules.Bounds = geom.Rect{}
	w = newWorld(t, rules)
	addFloor(w)
	Near(t, "particle on a body", braking(w, addParticleBall(w, 0.1, V(0, 0.1), Vec2{})), 0.4, 0.005)
}

func TestEachPartHasItsOwnSurface(t *testing.T) {
	w := newWorld(t, earth)
	ice := Box(20, 1).With(PartDef{Friction: Some(0)})
	w.AddBody(Compound(ice.At(V(0, -0.5)), Box(20, 1).At(V(20, -0.5))), BodyDef{Kind: Static})
	slab := w.AddBody(Box(1, 0.25), BodyDef{Position: V(0, 0.125)})
	Near(t, "on the icy part", braking(w, slab), 0, 0.005)
	slab.SetPosition(V(15, 0.125))
	Near(t, "on the plain part", braking(w, slab), 0.6, 0.02)
}

func TestASkiddingDiscRollsAtTwoThirdsOfItsSpeed(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	wheel := w.AddBody(disc, BodyDef{Position: V(0, 0.5), Velocity: V(6, 0)})
	Run(w, 5)
	WithinPercent(t, "speed", wheel.Velocity().X, 4, 1)
	WithinPercent(t, "spin", wheel.AngularVelocity(), -4/0.5, 1)
}

func TestADiscRollsDownASlopeAtTwoThirdsOfTheFreeRate(t *testing.T) {
	w := newWorld(t, earth)
	wheel := addOnSlope(w, 30*degree, disc, 0.5, BodyDef{})
	WithinPercent(t, "distance", distance(w, 2, wheel), 2.0/3*g*math.Sin(30*degree)*2*2/2, 2)
}

func TestRollingResistanceStopsADisc(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	wheel := w.AddBody(disc, BodyDef{Position: V(0, 0.5), Velocity: V(3, 0), AngularVelocity: -6, RollingResistance: 0.1})
	// A torque of c r m g slows a rolling disc by 2 c g / 3.
	WithinPercent(t, "distance", distance(w, 8, wheel), 3*3/(2*(2*0.1*g/3)), 3)
	Equal(t, "asleep", wheel.Asleep(), true)
}
