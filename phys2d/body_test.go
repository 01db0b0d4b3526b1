package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestABodyWeighsWhatItsPartsDo(t *testing.T) {
	hammer := Compound(square, square.At(V(4, 0)).With(PartDef{Density: 3}))
	for name, want := range map[string]struct {
		shape         Shape
		def           BodyDef
		mass, inertia float64
		center        Vec2
	}{
		"default density": {Box(3, 4), BodyDef{}, 12, 25, V(0, 0)},
		"given density":   {Box(3, 4), BodyDef{Density: 2}, 24, 50, V(0, 0)},
		"given mass":      {Box(3, 4), BodyDef{Density: 2, Mass: 6}, 6, 12.5, V(0, 0)},
		"a dense part":    {hammer, BodyDef{}, 4, 4.0/6 + 1*9 + 3*1, V(3, 0)},
		"posed":           {hammer, BodyDef{Position: V(1, 1), Angle: 90 * degree}, 4, 4.0/6 + 12, V(1, 4)},
		"no area":         {Segment(V(0, 0), V(6, 0)), BodyDef{}, 1, 3, V(3, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			b := newWorld(t, space).AddBody(want.shape, want.def)
			Near(t, "mass", b.Mass(), want.mass, 1e-5)
			Near(t, "inertia", b.Inertia(), want.inertia, 1e-5)
			NearVec(t, "centre", b.Center(), want.center, 1e-5)
			NearVec(t, "position", b.Position(), want.def.Position, 1e-5)
			b.SetMass(2 * want.mass)
			Near(t, "inertia at twice the mass", b.Inertia(), 2*want.inertia, 2e-5)
		})
	}
}

func TestPushesFollowNewtonsSecondLaw(t *testing.T) {
	const dt, mass, inertia = 0.1, 12.0, 25.0
	for name, want := range map[string]struct {
		push     func(Body)
		velocity Vec2
		spin     float64
	}{
		"force":              {func(b Body) { b.ApplyForce(V(6, 0)) }, V(6*dt/mass, 0), 0},
		"two forces":         {func(b Body) { b.ApplyForce(V(6, 0)); b.ApplyForce(V(0, 3)) }, V(6*dt/mass, 3*dt/mass), 0},
		"force at a point":   {func(b Body) { b.ApplyForceAt(V(0, 6), V(7, 5)) }, V(0, 6*dt/mass), 12 * dt / inertia},
		"torque":             {func(b Body) { b.ApplyTorque(-5) }, V(0, 0), -5 * dt / inertia},
		"impulse":            {func(b Body) { b.ApplyImpulse(V(6, 0)) }, V(6/mass, 0), 0},
		"impulse at a point": {func(b Body) { b.ApplyImpulseAt(V(6, 0), V(5, 6)) }, V(6/mass, 0), -6 / inertia},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{NoSleep: true})
			b := w.AddBody(Box(3, 4), BodyDef{Position: V(5, 5)})
			static := w.AddBody(square, BodyDef{Kind: Static, Position: V(-5, 0)})
			kinematic := w.AddBody(square, BodyDef{Kind: Kinematic, Position: V(-5, 5)})
			want.push(b)
			want.push(static)
			want.push(kinematic)
			RunAt(w, 1/dt, 3*dt) // a force lasts for one step only
			NearVec(t, "velocity", b.Velocity(), want.velocity, 1e-6)
			Near(t, "spin", b.AngularVelocity(), want.spin, 1e-6)
			Equal(t, "static body", static.Pose(), Pose{Position: V(-5, 0)})
			Equal(t, "kinematic body", kinematic.Pose(), Pose{Position: V(-5, 5)})
		})
	}
}

func TestABodySpinsAboutItsCentreOfMassAndCountsItsTurns(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(square.At(V(2, 0)), BodyDef{AngularVelocity: 5 * math.Pi})
	Run(w, 1)
	WithinPercent(t, "angle", b.Angle(), 5*math.Pi, 0.1)
	NearVec(t, "centre", b.Center(), V(2, 0), 1e-6)
	NearVec(t, "origin", b.Position(), V(4, 0), 0.04)
	NearVec(t, "velocity of a point", b.VelocityAt(V(3, 0)), V(0, 5*math.Pi), 1e-4)
}

func TestPlacingABodyKeepsItsMotion(t *testing.T) {
	b := newWorld(t, space).AddBody(square.At(V(2, 0)), BodyDef{Velocity: V(1, 2)})
	b.SetAngularVelocity(3)
	b.SetPosition(V(5, 5))
	b.SetAngle(450 * degree)
	NearVec(t, "position", b.Position(), V(5, 5), 1e-5)
	Near(t, "angle", b.Angle(), 450*degree, 1e-5)
	NearVec(t, "centre", b.Center(), V(5, 7), 1e-5)
	Equal(t, "velocity", b.Velocity(), V(1, 2))
	Equal(t, "spin", b.AngularVelocity(), 3)
}

func TestABodyChangesKind(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(square, BodyDef{Kind: Static, Position: V(0, 10), Velocity: V(1, 0)})
	for _, then := range []struct {
		kind     Kind
		velocity Vec2
	}{{Static, V(0, 0)}, {Dynamic, V(0, -5)}, {Kinematic, V(0, -5)}, {Static, V(0, 0)}} {
		b.SetKind(then.kind)
		Run(w, 0.5)
		Equal(t, "kind", b.Kind(), then.kind)
		NearVec(t, "velocity", b.Velocity(), then.velocity, 1e-3)
	}
	b.SetKind(Dynamic)
	settle(t, w, b)
	Near(t, "resting height", b.Position().Y, 0.5, 0.01)
}

func TestAKinematicPlatformCarriesALoadWithoutFeelingIt(t *testing.T) {
	w := newWorld(t, earth)
	platform := w.AddBody(Box(10, 1), BodyDef{Kind: Kinematic, Position: V(0, -0.5), Velocity: V(2, 0)})
	w.AddBody(square, BodyDef{Kind: Static, Position: V(6, -0.75)})
	load := w.AddBody(square, BodyDef{Position: V(0, 0.5), Mass: 1000})
	Run(w, 2)
	NearVec(t, "platform", platform.Position(), V(4, -0.5), 1e-4)
	NearVec(t, "load's velocity", load.Velocity(), V(2, 0), 1e-3)
}

func TestDampingIsARatePerSecond(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(square, BodyDef{Velocity: V(10, 0), AngularVelocity: 10, Damping: 1, AngularDamping: 2})
	Run(w, 1)
	WithinPercent(t, "speed", b.Velocity().X, 10*math.Exp(-1), 1)
	WithinPercent(t, "spin", b.AngularVelocity(), 10*math.Exp(-2), 1)
	b.SetDamping(2, 0)
	Run(w, 1)
	WithinPercent(t, "speed later", b.Velocity().X, 10*math.Exp(-3), 2)
	WithinPercent(t, "spin later", b.AngularVelocity(), 10*math.Exp(-2), 1)
}

func TestGravityCanBeScaledForOneBody(t *testing.T) {
	w := newWorld(t, earth)
	balloon := w.AddBody(disc, BodyDef{GravityScale: Some(0)})
	Equal(t, "fall", distance(w, 1, balloon), 0)
	balloon.SetGravityScale(-0.5)
	Run(w, 1)
	NearVec(t, "velocity", balloon.Velocity(), V(0, g/2), 1e-3)
}

func TestABodyOfFixedRotationStandsOnItsCorner(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(square, BodyDef{Position: V(0, 2), Angle: 30 * degree, FixedRotation: true})
	b.ApplyTorque(100)
	settle(t, w, b)
	Near(t, "angle", b.Angle(), 30*degree, 1e-6)
	Near(t, "height", b.Position().Y, (math.Sin(30*degree)+math.Cos(30*degree))/2, 0.01)
}
