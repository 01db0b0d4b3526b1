package phys2d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestAParticleIsAKilogramAtAPointByDefault(t *testing.T) {
	p := newWorld(t, space).AddParticle(ParticleDef{})
	Equal(t, "radius", p.Radius(), 0)
	Equal(t, "mass", p.Mass(), 1)
	Equal(t, "inverse mass", p.InverseMass(), 1)
	Equal(t, "pinned", p.Pinned(), false)
}

func TestAParticleIsPushedForcedAndPlaced(t *testing.T) {
	w := newWorld(t, space)
	p := w.AddParticle(ParticleDef{Velocity: V(1, 0)})
	p.SetMass(4)
	Equal(t, "inverse mass", p.InverseMass(), 0.25)
	p.Push(V(0, 2))
	Equal(t, "velocity after a push", p.Velocity(), V(1, 2))
	p.ApplyForce(V(40, 0))
	RunAt(w, 10, 0.2)
	NearVec(t, "velocity after a force", p.Velocity(), V(2, 2), 1e-5)
	p.SetPosition(V(50, 0))
	Run(w, 1)
	NearVec(t, "position a second after being placed", p.Position(), V(52, 2), 1e-3)
}

func TestAPinnedParticleStaysPutAndStillPulls(t *testing.T) {
	w := newWorld(t, earth)
	pin := w.AddParticle(ParticleDef{Velocity: V(5, 5), Mass: 2})
	bob := w.AddParticle(ParticleDef{Position: V(0, -1)})
	w.AddSpring(pin, bob, SpringDef{})
	pin.Pin()
	pin.Push(V(1, 0))
	pin.ApplyForce(V(100, 0))
	Run(w, 1)
	Equal(t, "pinned", pin.Pinned(), true)
	Equal(t, "inverse mass", pin.InverseMass(), 0)
	Equal(t, "pin", pin.Position(), Vec2{})
	NearVec(t, "bob", bob.Position(), V(0, -1), 0.001)

	pin.SetPosition(V(0, 0.5))
	Run(w, 3)
	Near(t, "distance after the pin is moved", bob.Position().Dist(V(0, 0.5)), 1, 0.001)
	pin.Unpin()
	Equal(t, "inverse mass once free", pin.InverseMass(), 0.5)
	Above(t, "fall once free", distance(w, 1, pin), 4)
}

func TestAPinnedParticleKeepsAVelocityThatItIsGiven(t *testing.T) {
	w := newWorld(t, earth)
	pin := w.AddParticle(ParticleDef{Pinned: true})
	bob := w.AddParticle(ParticleDef{Position: V(0, -1)})
	w.AddSpring(pin, bob, SpringDef{})
	settle(t, w, bob)
	pin.SetVelocity(V(0, 1))
	Run(w, 2)
	NearVec(t, "pin", pin.Position(), V(0, 2), 1e-4)
	NearVec(t, "bob", bob.Position(), V(0, 1), 0.01)
}

func TestOnlyAParticleWithARadiusMeetsBodies(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	p := w.AddParticle(ParticleDef{Position: V(0, 1), Radius: 0.2})
	settle(t, w, p)
	Near(t, "resting height", p.Position().Y, 0.2, 0.005)
	p.SetRadius(0.4)
	Run(w, 1)
	Near(t, "resting height once larger", p.Position().Y, 0.4, 0.005)
	p.SetRadius(0)
	WithinPercent(t, "fall with no radius", distance(w, 1, p), g/2, 1)
}

func TestParticlesMeetEachOtherOnlyWhenAsked(t *testing.T) {
	w := newWorld(t, Config{Restitution: 1})
	for i, test := range []struct {
		on            bool
		radius, speed float64
	}{{false, 0.5, 4}, {true, 0.5, 0}, {true, 0, 4}, {false, 0.5, 4}} {
		if i > 0 {
			w.SetParticleCollisions(test.on)
		}
		y := 5 * float64(i)
		cue := addParticleBall(w, 0.5, V(-2, y), V(4, 0))
		target := addParticleBall(w, test.radius, V(0, y), Vec2{})
		Run(w, 1)
		Near(t, "speed of the first", cue.Velocity().X, test.speed, 0.02)
		Near(t, "speed of the second", target.Velocity().X, 4-test.speed, 0.02)
	}
}

func TestParticlesOfVeryDifferentSizesCollide(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), ParticleCollisions: true})
	w.AddParticle(ParticleDef{Radius: 20, Pinned: true})
	grain := w.AddParticle(ParticleDef{Position: V(0, 21), Radius: 0.02})
	settle(t, w, grain)
	Near(t, "height", grain.Position().Y, 20.02, 0.005)
}

func TestParticlesBearABody(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	addParticleBall(w, 0.2, V(-1, 0.2), Vec2{})
	addParticleBall(w, 0.2, V(1, 0.2), Vec2{})
	plank := w.AddBody(Box(3, 0.2), BodyDef{Position: V(0, 1), Mass: 10})
	settle(t, w, plank)
	NearVec(t, "resting place", plank.Position(), V(0, 0.5), 0.01)
}
