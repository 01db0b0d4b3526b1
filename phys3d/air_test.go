package phys3d_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	. "github.com/jostle/jostle/phys3d"
)

// A scale is a size of world, with a short throw to suit it.
type scale struct {
	name                   string
	radius                 float64 // zero for the real thing's
	gravity, height, speed float64
}

var scales = []scale{{"real", 0, 9.81, 1.5, 6}, {"toy", 1, 26, 2, 4}}

func (s scale) world(t *testing.T, m material.Material) (w *World, radius float64) {
	if radius = s.radius; radius == 0 {
		radius = m.Radius
	}
	return newWorld(t, Config{Gravity: V(0, -s.gravity, 0)}), radius
}

// toss throws a body along x and a little upwards, and returns it when it has fallen by the scale's height.
func (s scale) toss(t *testing.T, def BodyDef) Body {
	w, r := s.world(t, def.Material)
	def.Velocity = V(1, 0.3, 0).Unit().Scale(s.speed)
	b := w.AddBody(shapeOf(def.Material, r), def)
	for b.Position().Y > -s.height && w.Time() < 20 {
		w.Step(StepTime)
	}
	return b
}

func atEachScale(t *testing.T, test func(t *testing.T, s scale)) {
	for _, s := range scales {
		t.Run(s.name, func(t *testing.T) { test(t, s) })
	}
}

// shapeOf returns a shape of a radius that is something like the real thing's.
func shapeOf(m material.Material, r float64) Shape {
	switch {
	case m.Lift > 0 || m == material.HockeyPuck:
		return Cylinder(V(0, -r/10, 0), V(0, r/10, 0), r*math.Sqrt(0.99))
	case m.Vane > 0 || m.Spiral > 0 || m.Tumble > 0:
		return Capsule(V(-0.45*r, 0, 0), V(0.45*r, 0, 0), 0.55*r)
	}
	return Sphere(r)
}

func noseOf(b Body) Vec3 { return b.Rotation().Rotate(V(1, 0, 0)) }
func upOf(b Body) Vec3   { return b.Rotation().Rotate(V(0, 1, 0)) }

// offPath returns the angle from a body's nose to its velocity.
func offPath(b Body) float64 { return math.Acos(min(1, noseOf(b).Dot(b.Velocity().Unit()))) }

func TestEveryPresetHasItsTerminalSpeedAtAnySize(t *testing.T) {
	for _, c := range []struct{ unit, gravity, radius float64 }{{1, 9.81, 0}, {100, 981, 0}, {0.001, 0.00162, 0}, {37, 26 * 37, 37}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			w := newWorld(t, Config{Gravity: V(0, -c.gravity, 0), UnitsPerMeter: c.unit, Substeps: 1})
			want := map[Body]float64{}
			for i, m := range material.Presets() {
				r := max(c.radius, m.Radius*c.unit)
				// Nose down, so that a wing does not glide.
				b := w.AddBody(shapeOf(m, r), BodyDef{Material: m, Position: V(0, 0, 50*c.unit*float64(i)), Rotation: Turn(V(0, 0, -1), math.Pi/2), Filter: Filter{Group: 1}})
				want[b] = math.Sqrt(m.Froude() * c.gravity * r)
			}
			RunAt(w, 10, 200)
			for b, speed := range want {
				WithinPercent(t, b.Material().Name, b.Velocity().Len(), speed, 0.2+4*b.Material().Drift)
			}
		})
	}
}

// With no gravity, 1/v grows by 1/(Fr r) in each second.
func TestDragIsQuadratic(t *testing.T) {
	m := material.PingPongBall
	for _, speed := range []float64{1, 30, 50000} {
		w := newWorld(t, space)
		b := w.AddBody(Sphere(m.Radius), BodyDef{Material: m, Velocity: V(speed, 0, 0)})
		Run(w, 2)
		WithinPercent(t, "the speed", b.Velocity().X, 1/(1/speed+2/(m.Froude()*m.Radius)), 2)
	}
}

func TestAMaterialWithNoSizeHasTheDragOfItsBody(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, Config{Gravity: V(0, -g*u, 0), UnitsPerMeter: u})
		b := w.AddBody(Sphere(0.5*u), BodyDef{Material: material.Material{Drag: 0.5}})
		b.SetMass(0.2)
		Run(w, 3)
		WithinPercent(t, "the speed", b.Velocity().Len()/u, math.Sqrt(2*0.2*g/(1.2*0.5*math.Pi*0.25)), 0.1)
	})
}

func TestAGolfBallLosesATwentiethOfItsSpinInASecond(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(Sphere(material.GolfBall.Radius), BodyDef{Material: material.GolfBall, Velocity: V(55, 0, 0), AngularVelocity: V(0, 0, 300)})
	Run(w, 1)
	Near(t, "the share left", b.AngularVelocity().Z/300, 0.95, 0.01)
}

func TestTheAirMovesWithTheWind(t *testing.T) {
	w := newWorld(t, space)
	w.AddField(FieldDef{Kind: Wind, Velocity: V(0, 0, 2), Strength: 1e-9})
	m := material.Basketball
	slow := w.AddBody(Sphere(m.Radius), BodyDef{Material: m})
	shuttle := w.AddBody(shapeOf(material.Shuttlecock, 0.04), BodyDef{Material: material.Shuttlecock, Position: V(5, 0, 0)})
	Run(w, 3)
	WithinPercent(t, "the ball's speed", slow.Velocity().Z, 2-1/(0.5+3/(m.Froude()*m.Radius)), 1)
	NearVec(t, "the shuttlecock's nose", noseOf(shuttle), V(0, 0, -1), 0.01)
}

func TestThereIsNoAirUnderWater(t *testing.T) {
	end := func(def BodyDef) Vec3 {
		w := newWorld(t, earth)
		w.AddWater(WaterDef{Level: Some(100)})
		def.Mass, def.Velocity, def.AngularVelocity = 600, V(5, 0, 0), V(0, 10, 0)
		b := w.AddBody(ball, def)
		Run(w, 1)
		return b.Position()
	}
	NearVec(t, "where it gets to", end(BodyDef{Material: material.BeachBall}), end(BodyDef{}), 1e-4)
}

func TestSpinCurvesABaseballMoreThanASoccerBall(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		land := func(m material.Material, spin Vec3) Vec3 {
			return s.toss(t, BodyDef{Material: m, AngularVelocity: spin}).Position()
		}
		plain, left := land(material.Baseball, Vec3{}), land(material.Baseball, V(0, 14, 0))
		Equal(t, "the curve with no spin", plain.Z, 0)
		Near(t, "the curve, for each unit flown", -left.Z/left.X, 0.25, 0.1)
		Near(t, "the curve of the opposite spin", land(material.Baseball, V(0, -14, 0)).Z, -left.Z, 1e-4)
		Near(t, "a soccer ball's share of that", land(material.SoccerBall, V(0, 14, 0)).Z/left.Z, 0.5, 0.1)
		Above(t, "the range with backspin", land(material.Baseball, V(0, 0, 14)).X, 1.1*plain.X)
		Below(t, "the range with topspin", land(material.Baseball, V(0, 0, -14)).X, 0.9*plain.X)
	})
}

func TestADiscGlidesFartherThanACap(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		for _, spin := range []Vec3{{}, {Y: 14}} {
			reach := func(m material.Material) float64 {
				return s.toss(t, BodyDef{Material: m, AngularVelocity: spin}).Position().X
			}
			Above(t, "the disc's range", reach(material.FlyingDisc), 1.25*reach(material.BaseballCap))
			Above(t, "the cap's range", reach(material.BaseballCap), 1.25*reach(material.PoolBall))
		}
	})
}

func TestSpinSteadiesADisc(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		spun := s.toss(t, BodyDef{Material: material.FlyingDisc, AngularVelocity: V(0, 12, 5)})
		unspun := s.toss(t, BodyDef{Material: material.FlyingDisc, AngularVelocity: V(0, 0, 5)})
		NearVec(t, "the spun disc's up", upOf(spun), V(0, 1, 0), 0.1)
		Above(t, "its range", spun.Position().X, 1.5*unspun.Position().X)
	})
}

func TestAShuttlecockTurnsCorkFirst(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		for _, turn := range []Rotation{{}, Turn(V(0, 1, 0), 90*degree), Turn(V(0, 0, 1), 90*degree), Turn(V(0, 1, 0), 180*degree)} {
			Below(t, "the angle off its path", offPath(s.toss(t, BodyDef{Material: material.Shuttlecock, Rotation: turn})), 30*degree)
		}
	})
}

func TestAMaterialMayNameItsOwnNose(t *testing.T) {
	m := material.Shuttlecock
	m.Nose = V(0, -3, 0)
	b := scales[0].toss(t, BodyDef{Material: m})
	NearVec(t, "its -y", upOf(b).Scale(-1), b.Velocity().Unit(), 0.05)
}

func TestAPaperPlaneTurnsNoseFirstAndGlidesLevel(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		for _, turn := range []Rotation{{}, Turn(V(0, 1, 0), 60*degree), Turn(V(1, 0, 0), 40*degree)} {
			b := s.toss(t, BodyDef{Material: material.PaperPlane, Rotation: turn})
			Below(t, "the angle off its path", offPath(b), 20*degree)
			Above(t, "how upright it is", upOf(b).Y, 0.95)
			Above(t, "its glide ratio", b.Velocity().Len()/-b.Velocity().Y, 2.5)
		}
	})
}

func TestASpirallingFootballFollowsItsArc(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		b := s.toss(t, BodyDef{Material: material.AmericanFootball, AngularVelocity: V(14, 0, 0)})
		Below(t, "the angle off its path", offPath(b), 20*degree)
		Near(t, "its spiral", b.AngularVelocity().Dot(noseOf(b)), 14, 0.5)
		NearVec(t, "the nose of one with no spin", noseOf(s.toss(t, BodyDef{Material: material.AmericanFootball})), V(1, 0, 0), 1e-3)
	})
}

func TestABeachBallDrifts(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		steady := material.BeachBall
		steady.Drift = 0
		astray := s.toss(t, BodyDef{Material: material.BeachBall}).Position().Dist(s.toss(t, BodyDef{Material: steady}).Position())
		Near(t, "how far it strays, for each unit fallen", astray/s.height, 0.25, 0.15)
	})
}

func TestABowlingBallHooks(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		bend := func(m material.Material, sidespin float64) float64 {
			w, r := s.world(t, m)
			addFloor(w)
			b := w.AddBody(Sphere(r), BodyDef{Material: m, Position: V(0, r, 0), Velocity: V(s.speed, 0, 0), AngularVelocity: V(0, sidespin, 0)})
			Run(w, 1)
			return -b.Position().Z / b.Position().X
		}
		Near(t, "the hook, for each unit rolled", bend(material.BowlingBall, 10), 0.2, 0.1)
		Near(t, "the hook the other way", bend(material.BowlingBall, -10), -0.2, 0.1)
		Near(t, "the hook with no spin", bend(material.BowlingBall, 0), 0, 1e-4)
		Near(t, "a baseball's", bend(material.Baseball, 10), 0, 0.02)
	})
}

func TestStillAirNeverAddsEnergy(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		draw := func(from ...float64) float64 { return rapid.SampledFrom(from).Draw(r, "") }
		some := func() float64 { return draw(0, 0.05, 1, 100) }
		vector := func(size float64) Vec3 {
			return V(draw(-1, 0, 0.3, 1), draw(-1, 0, 0.3, 1), draw(-1, 0, 0.3, 1)).Scale(size)
		}
		m := material.Material{
			Mass: draw(0, 1e-9, 0.1, 1e9), Radius: draw(0, 1e-9, 0.1, 1e9), Nose: vector(1), Up: vector(1),
			Drag: some(), Curve: some(), Lift: some(), Drift: some(), Vane: some(), Steady: some(), Spiral: some(),
		}
		size, gravity, rate := draw(0.01, 1, 30), draw(0, g), draw(10, 60)
		w := newWorld(t, Config{Gravity: V(0, -gravity, 0)})
		b := w.AddBody(Box(size, size/4, size/2), BodyDef{Material: m, Velocity: vector(draw(1, 30, 5000)), AngularVelocity: vector(draw(1, 10)), FixedRotation: draw(0, 0, 0, 1) > 0})
		kinetic := func() float64 {
			moments, axes := b.Inertia()
			v, spin := b.Velocity(), axes.Then(b.Rotation()).Inverse().Rotate(b.AngularVelocity())
			return (v.Dot(v) + moments.Dot(V(spin.X*spin.X, spin.Y*spin.Y, spin.Z*spin.Z))/b.Mass()) / 2
		}
		for range 30 {
			before, height := kinetic(), b.Position().Y
			w.Step(1 / rate)
			// Gravity's work is bounded by the path's length, since the air may turn the body on the way.
			work := max(gravity*(height-b.Position().Y), 0) + gravity*(math.Sqrt(2*before)+gravity/rate)/rate
			if after := kinetic(); !(after <= before*1.001+work+1e-12) {
				r.Fatalf("the energy went from %g to %g", before, after)
			}
		}
	})
}

func TestNoPresetGainsEnergyAsItFalls(t *testing.T) {
	atEachScale(t, func(t *testing.T, s scale) {
		for _, m := range material.Presets() {
			b := s.toss(t, BodyDef{Material: m, AngularVelocity: V(0, 0, 0.1)})
			Below(t, m.Name+"'s speed", b.Velocity().Len(), math.Sqrt(s.speed*s.speed-2*s.gravity*b.Position().Y))
		}
	})
}
