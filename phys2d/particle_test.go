package phys2d_test

import (
	"testing"

	. "github.com/jostle/jostle/phys2d"
)

func TestAParticleIsAKilogramAtAPointByDefault(t *testing.T) {
	p := newWorld(t, space).AddParticle(ParticleDef{})
	equal(t, "radius", p.Radius(), 0)
	equal(t, "mass", p.Mass(), 1)
	equal(t, "inverse mass", p.InverseMass(), 1)
	equal(t, "pinned", p.Pinned(), false)
}

func TestAParticleIsPushedForcedAndPlaced(t *testing.T) {
	w := newWorld(t, space)
	p := w.AddParticle(ParticleDef{Velocity: V(1, 0)})
	p.SetMass(4)
	equal(t, "inverse mass", p.InverseMass(), 0.25)
	p.Push(V(0, 2))
	equal(t, "velocity after a push", p.Velocity(), V(1, 2))
	p.ApplyForce(V(40, 0))
	runAt(w, 10, 0.2)
	nearVec(t, "velocity after a force", p.Velocity(), V(2, 2), 1e-5)
	p.SetPosition(V(50, 0))
	run(w, 1)
	nearVec(t, "position a second after being placed", p.Position(), V(52, 2), 1e-3)
}

func TestAPinnedParticleStaysPutAndStillPulls(t *testing.T) {
	w := newWorld(t, earth)
	pin := w.AddParticle(ParticleDef{Velocity: V(5, 5), Mass: 2})
	bob := w.AddParticle(ParticleDef{Position: V(0, -1)})
	w.AddSpring(pin, bob, SpringDef{})
	pin.Pin()
	pin.Push(V(1, 0))
	pin.ApplyForce(V(100, 0))
	run(w, 1)
	equal(t, "pinned", pin.Pinned(), true)
	equal(t, "inverse mass", pin.InverseMass(), 0)
	equal(t, "pin", pin.Position(), Vec2{})
	nearVec(t, "bob", bob.Position(), V(0, -1), 0.001)

	pin.SetPosition(V(0, 0.5))
	run(w, 3)
	near(t, "distance after the pin is moved", bob.Position().Dist(V(0, 0.5)), 1, 0.001)
	pin.Unpin()
	equal(t, "inverse mass once free", pin.InverseMass(), 0.5)
	above(t, "fall once free", distance(w, 1, pin), 4)
}

func TestAPinnedParticleKeepsAVelocityThatItIsGiven(t *testing.T) {
	w := newWorld(t, earth)
	pin := w.AddParticle(ParticleDef{Pinned: true})
	bob := w.AddParticle(ParticleDef{Position: V(0, -1)})
	w.AddSpring(pin, bob, SpringDef{})
	settle(t, w, bob)
	pin.SetVelocity(V(0, 1))
	run(w, 2)
	nearVec(t, "pin", pin.Position(), V(0, 2), 1e-4)
	nearVec(t, "bob", bob.Position(), V(0, 1), 0.01)
}

func TestOnlyAParticleWithARadiusMeetsBodies(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	p := w.AddParticle(ParticleDef{Position: V(0, 1), Radius: 0.2})
	settle(t, w, p)
	near(t, "resting height", p.Position().Y, 0.2, 0.005)
	p.SetRadius(0.4)
	run(w, 1)
	near(t, "resting height once larger", p.Position().Y, 0.4, 0.005)
	p.SetRadius(0)
	withinPercent(t, "fall with no radius", distance(w, 1, p), g/2, 1)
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
		run(w, 1)
		near(t, "speed of the first", cue.Velocity().X, test.speed, 0.02)
		near(t, "speed of the second", target.Velocity().X, 4-test.speed, 0.02)
	}
}

func TestParticlesOfVeryDifferentSizesCollide(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), ParticleCollisions: true})
	w.AddParticle(ParticleDef{Radius: 20, Pinned: true})
	grain := w.AddParticle(ParticleDef{Position: V(0, 21), Radius: 0.02})
	settle(t, w, grain)
	near(t, "height", grain.Position().Y, 20.02, 0.005)
}

func TestParticlesBearABody(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	addParticleBall(w, 0.2, V(-1, 0.2), Vec2{})
	addParticleBall(w, 0.2, V(1, 0.2), Vec2{})
	plank := w.AddBody(Box(3, 0.2), BodyDef{Position: V(0, 1), Mass: 10})
	settle(t, w, plank)
	nearVec(t, "resting place", plank.Position(), V(0, 0.5), 0.01)
}
