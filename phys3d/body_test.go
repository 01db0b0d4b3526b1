package phys3d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestPushesFollowNewtonsSecondLaw(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		// Turned a quarter about z, its moments about the world's axes are 10, 13 and 5.
		def := BodyDef{Mass: 12, Rotation: Turn(V(0, 0, 1), math.Pi/2)}
		force, arm := V(0, 0, 6*u), V(0, 2*u, 0)
		for name, test := range map[string]struct {
			push           func(Body)
			velocity, spin Vec3
		}{
			"force":        {func(b Body) { b.ApplyForce(force.Scale(60)) }, V(0, 0, 0.5), Vec3{}},
			"force at":     {func(b Body) { b.ApplyForceAt(force.Scale(60), arm) }, V(0, 0, 0.5), V(1.2, 0, 0)},
			"torque":       {func(b Body) { b.ApplyTorque(V(0, 26*60*u*u, 0)) }, Vec3{}, V(0, 2, 0)},
			"impulse":      {func(b Body) { b.ApplyImpulse(force) }, V(0, 0, 0.5), Vec3{}},
			"impulse at":   {func(b Body) { b.ApplyImpulseAt(force, arm) }, V(0, 0, 0.5), V(1.2, 0, 0)},
			"half as much": {func(b Body) { b.SetMass(24); b.ApplyImpulseAt(force, arm) }, V(0, 0, 0.25), V(0.6, 0, 0)},
		} {
			w := newWorld(t, Config{UnitsPerMeter: u})
			b := w.AddBody(Box(u, 2*u, 3*u).Rotated(Turn(V(0, 0, 1), math.Pi)), def)
			test.push(b)
			w.Step(StepTime)
			NearVec(t, name+": velocity", b.Velocity().Scale(1/u), test.velocity, 1e-4)
			NearVec(t, name+": spin", b.AngularVelocity(), test.spin, 1e-4)
		}
	})
}

func TestABodySpinsAboutItsCentreOfMass(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(cube.At(V(2, 0, 0)), BodyDef{AngularVelocity: V(0, math.Pi, 0)})
	Run(w, 1)
	NearVec(t, "centre", b.Center(), V(2, 0, 0), 1e-6)
	NearVec(t, "origin", b.Position(), V(4, 0, 0), 1e-4)
	NearVec(t, "velocity of the origin", b.VelocityAt(b.Position()), V(0, 0, -2*math.Pi), 1e-3)
}

func TestPlacingABodyKeepsItsMotion(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(cube.At(V(1, 0, 0)), BodyDef{Velocity: V(1, 2, 3), AngularVelocity: V(3, 2, 1)})
	Run(w, 0.5)
	b.SetPosition(V(5, 6, 7))
	b.SetRotation(Rotation{Y: 3, W: 3})
	NearVec(t, "centre", b.Center(), V(5, 6, 6), 1e-5)
	Equal(t, "drawn pose", b.SmoothPose(), b.Pose())
	Equal(t, "velocity", b.Velocity(), V(1, 2, 3))
	Equal(t, "spin", b.AngularVelocity(), V(3, 2, 1))
}

func TestABodyChangesKind(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(cube, BodyDef{Kind: Static, Position: V(0, 3, 0), Rotation: Turn(V(1, 0, 1), 0.3)})
	b.SetKind(Kinematic)
	b.SetVelocity(V(1, 0, 0))
	Run(w, 1)
	NearVec(t, "kinematic", b.Position(), V(1, 3, 0), 1e-4)
	b.SetKind(Dynamic)
	settle(t, w, b)
	Near(t, "dynamic", b.Position().Y, 0.5, 0.002)
}

func TestATurntableCarriesItsLoadRound(t *testing.T) {
	w, spin := newWorld(t, earth), V(0, math.Pi/2, 0)
	w.AddBody(Box(6, 1, 6), BodyDef{Kind: Kinematic, Position: V(0, -0.5, 0), AngularVelocity: spin})
	b := w.AddBody(Box(0.5, 0.5, 0.5), BodyDef{Position: V(1, 0.25, 0), Velocity: V(0, 0, -math.Pi/2), AngularVelocity: spin})
	Run(w, 10)
	NearVec(t, "position", b.Position(), V(-1, 0.25, 0), 0.01)
	NearVec(t, "its x axis", b.Rotation().Rotate(V(1, 0, 0)), V(-1, 0, 0), 0.01)
}

func TestDragAndDampingTakeTheirShareAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, Config{Drag: 0.01})
		b := w.AddBody(ball, BodyDef{Velocity: V(0, 0, 10), AngularVelocity: V(10, 0, 0), Damping: 0.5, AngularDamping: 1})
		RunAt(w, rate, 1)
		WithinPercent(t, "speed", b.Velocity().Z, 10*math.Pow(0.99, 60)*math.Exp(-0.5), 0.5)
		WithinPercent(t, "spin", b.AngularVelocity().X, 10*math.Pow(0.99, 60)*math.Exp(-1), 0.5)
	})
}

func TestABodyOfFixedRotationStandsOnItsCorner(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(cube, BodyDef{Position: V(0, 2, 0), Rotation: geom.TurnBetween(V(1, 1, 1), V(0, 1, 0)), FixedRotation: true})
	settle(t, w, b)
	Near(t, "height", b.Position().Y, math.Sqrt(3)/2, 0.002)
}

func TestGravityMayPointAnywhere(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(-6, 0, 8), Bounds: geom.Box{}.Grow(3)})
	b, p := w.AddBody(ball, BodyDef{RollingResistance: 0.1}), w.AddParticle(ParticleDef{Position: V(0, 2, 0)})
	settle[mover](t, w, b, p)
	NearVec(t, "ball", b.Position(), V(-2.5, 0, 2.5), 0.005)
	NearVec(t, "particle", p.Position(), V(-3, 2, 3), 0.005)
}

func TestSmoothPosesMoveEvenlyOnAFastDisplay(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(cube, BodyDef{Velocity: V(1, 0, 0), AngularVelocity: V(0, 2, 0)})
	for frame := 1; frame <= 144; frame++ {
		if w.Advance(1.0 / 144); frame > 3 {
			time := float64(frame)/144 - StepTime
			NearVec(t, "a point", b.SmoothPose().ToWorld(V(0, 0, 1)), V(time+math.Sin(2*time), 0, math.Cos(2*time)), 1e-4)
		}
	}
}

func TestParticlesMeetBodiesByTheirRadiusAndEachOtherWhenAsked(t *testing.T) {
	ForEach(t, "collisions %v", []bool{false, true}, func(t *testing.T, on bool) {
		w := newWorld(t, Config{ParticleCollisions: on})
		w.AddBody(cube, BodyDef{Kind: Static, Position: V(0, 0, 3)})
		point := w.AddParticle(ParticleDef{Velocity: V(0, 0, 2)})
		moving, still := w.AddParticle(ParticleDef{Velocity: V(0, 0, 2), Radius: 0.1}), w.AddParticle(ParticleDef{Position: V(0, 0, 1), Radius: 0.1})
		Run(w, 4)
		Near(t, "the point", point.Position().Z, 8, 1e-3)
		if on {
			moving = still
		}
		Near(t, "the one at the wall", moving.Position().Z, 2.4, 0.005)
	})
}

func TestAParticleIsAKilogramAtAPointByDefault(t *testing.T) {
	p := newWorld(t, space).AddParticle(ParticleDef{})
	Equal(t, "radius", p.Radius(), 0)
	Equal(t, "mass", p.Mass(), 1)
	Equal(t, "inverse mass", p.InverseMass(), 1)
	Equal(t, "pinned", p.Pinned(), false)
}

func TestAParticleIsPushedForcedAndPlaced(t *testing.T) {
	w := newWorld(t, space)
	p := w.AddParticle(ParticleDef{Velocity: V(1, 0, 0)})
	p.SetMass(4)
	Equal(t, "inverse mass", p.InverseMass(), 0.25)
	p.Push(V(0, 2, 0))
	Equal(t, "velocity after a push", p.Velocity(), V(1, 2, 0))
	p.ApplyForce(V(40, 0, 0))
	RunAt(w, 10, 0.2)
	NearVec(t, "velocity after a force", p.Velocity(), V(2, 2, 0), 1e-5)
	p.SetPosition(V(50, 0, 0))
	Run(w, 1)
	NearVec(t, "position a second after being placed", p.Position(), V(52, 2, 0), 1e-3)
}

func TestAPinnedParticleStaysPutAndStillPulls(t *testing.T) {
	w := newWorld(t, earth)
	pin := w.AddParticle(ParticleDef{Velocity: V(5, 5, 0), Mass: 2})
	bob := w.AddParticle(ParticleDef{Position: V(0, -1, 0)})
	w.AddSpring(pin, bob, SpringDef{})
	pin.Pin()
	pin.Push(V(1, 0, 0))
	pin.ApplyForce(V(100, 0, 0))
	Run(w, 1)
	Equal(t, "pinned", pin.Pinned(), true)
	Equal(t, "inverse mass", pin.InverseMass(), 0)
	Equal(t, "pin", pin.Position(), Vec3{})
	NearVec(t, "bob", bob.Position(), V(0, -1, 0), 0.001)

	pin.SetPosition(V(0, 0.5, 0))
	Run(w, 3)
	Near(t, "distance after the pin is moved", bob.Position().Dist(V(0, 0.5, 0)), 1, 0.001)
	pin.Unpin()
	Equal(t, "inverse mass once free", pin.InverseMass(), 0.5)
	Run(w, 1)
	Below(t, "height once free", pin.Position().Y, -4)
}
