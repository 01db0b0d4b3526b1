package phys2d_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// addBob ties a particle to a pin at the origin.
func addBob(w *World, bob ParticleDef, def SpringDef) (Particle, Spring) {
	p := w.AddParticle(bob)
	return p, w.AddSpring(w.AddParticle(ParticleDef{Pinned: true}), p, def)
}

// damped is a world in which anything that hangs comes to rest in a few seconds.
var damped = Config{Gravity: V(0, -g), Drag: 0.1, NoSleep: true}

func TestASpringIsAStickOfItsPresentLengthByDefault(t *testing.T) {
	w := newWorld(t, earth)
	bob, stick := addBob(w, ParticleDef{Position: V(3, -4), Mass: 1000}, SpringDef{})
	Equal(t, "length", stick.Length(), 5)
	Below(t, "strain", Peak(w, 5, func() float64 { return math.Abs(stick.Strain()) }), 0.001)
	_, end := stick.Ends()
	Equal(t, "second end", end.Particle(), bob)
}

func TestNoStiffnessOrDampingIsUnstable(t *testing.T) {
	defs := []SpringDef{{Stiffness: 1e-6}, {Stiffness: 0.5}, {Stiffness: 0.999}, {Stiffness: 1}}
	for k := 1.0; k <= 1e9; k *= 10 {
		defs = append(defs, SpringDef{K: k})
	}
	for _, def := range defs {
		for _, def.Damping = range []float64{0, 1, 1e3, 1e9} {
			t.Run(fmt.Sprintf("stiffness %g, k %g, damping %g", def.Stiffness, def.K, def.Damping), func(t *testing.T) {
				w := newWorld(t, Config{NoSleep: true})
				net := Must(w.AddCloth(ClothDef{To: V(1, 1), Columns: 4, Rows: 4, Mass: 1.6, Link: def, Shear: true}))
				for i, p := range net.Particles() {
					p.Push(V(1, 0).Rotate(float64(i * i)))
				}
				energy := func() (sum float64) {
					for _, p := range net.Particles() {
						sum += p.Velocity().Dot(p.Velocity()) / 16
					}
					return sum
				}
				Below(t, "most kinetic energy, over that at the start", Peak(w, 10, energy), 1.1)
			})
		}
	}
}

func TestAnUndampedSpringKeepsItsPeriodAndItsSwing(t *testing.T) {
	ForEach(t, "%v Hz", []float64{1, 2, 3, 5}, func(t *testing.T, hertz float64) {
		const mass, amplitude = 2, 0.2
		omega := 2 * math.Pi * hertz
		w := newWorld(t, space)
		bob, _ := addBob(w, ParticleDef{Position: V(1+amplitude, 0), Mass: mass}, SpringDef{Length: Some(1), K: mass * omega * omega})
		stretch := func() float64 { return bob.Position().X - 1 }
		WithinPercent(t, "period", Period(w, 10/hertz, stretch), 1/hertz, 0.5)
		left := math.Hypot(stretch(), bob.Velocity().X/omega) / amplitude
		Above(t, "share of the amplitude after ten swings", left, 0.9)
		Below(t, "share of the amplitude after ten swings", left, 1.02)
	})
}

func TestDampingShrinksTheSwingAtItsRate(t *testing.T) {
	const omega = 2 * math.Pi
	w := newWorld(t, space)
	bob, spring := addBob(w, ParticleDef{Position: V(1.5, 0)}, SpringDef{Length: Some(1), K: omega * omega})
	spring.SetDamping(0.8)
	Run(w, 2)
	WithinPercent(t, "stretch after two swings", bob.Position().X-1, 0.5*math.Exp(-0.8/2*2), 2)
}

func TestAStickPendulumKeepsItsHeight(t *testing.T) {
	release := func(substeps int) (*World, Particle) {
		w := newWorld(t, Config{Gravity: V(0, -g), Substeps: substeps})
		bob, _ := addBob(w, ParticleDef{Position: V(1, 0)}, SpringDef{})
		return w, bob
	}
	const swing = 1.2 // seconds from side to side, and a little more

	w, bob := release(16)
	Run(w, swing/2)
	Near(t, "height of the first swing at 16 substeps", 1+Peak(w, swing, func() float64 { return bob.Position().Y }), 0.99, 0.02)
	w, bob = release(64)
	Run(w, 10)
	Near(t, "height after 10 s at 64 substeps", 1+Peak(w, swing, func() float64 { return bob.Position().Y }), 0.975, 0.035)
}

func TestAHangingSpringObeysHookeAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, restless)
		_, spring := addBob(w, ParticleDef{Position: V(0, -2), Mass: 3}, SpringDef{K: 100, Damping: 30})
		RunAt(w, rate, 4)
		WithinPercent(t, "strain", spring.Strain(), 3*g/100/2, 1)
		WithinPercent(t, "tension", spring.Tension(), 3*g, 1)
		spring.SetK(300)
		RunAt(w, rate, 4)
		WithinPercent(t, "strain at three times k", spring.Strain(), 3*g/300/2, 1)
	})
}

func TestStiffnessMeansTheSameWhateverTheMass(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.01, 1, 1000}, func(t *testing.T, mass float64) {
		w := newWorld(t, damped)
		_, spring := addBob(w, ParticleDef{Position: V(0, -1), Mass: mass}, SpringDef{})
		for _, want := range []struct{ stiffness, hertz float64 }{{0.05, 2}, {0.5, 10}} {
			spring.SetStiffness(want.stiffness)
			Run(w, 4)
			// A spring of angular frequency ω sags by g / ω².
			WithinPercent(t, "hertz", math.Sqrt(g/spring.Strain())/(2*math.Pi), want.hertz, 20)
		}
	})
}

func TestStrainAndTensionAreNegativeUnderASqueeze(t *testing.T) {
	w := newWorld(t, damped)
	_, spring := addBob(w, ParticleDef{Position: V(0, 1)}, SpringDef{K: 100})
	Run(w, 4)
	WithinPercent(t, "strain", spring.Strain(), -0.1, 1)
	WithinPercent(t, "tension", spring.Tension(), -g, 1)
}

func TestASlackSpringPullsAndNeverPushes(t *testing.T) {
	for name, def := range map[string]SpringDef{"string": {Slack: true}, "elastic": {Slack: true, K: 1e4, Damping: 100}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			def.Length = Some(2)
			bob, spring := addBob(w, ParticleDef{Position: V(0, -0.5)}, def)
			Run(w, 0.5)
			WithinPercent(t, "velocity while slack", bob.Velocity().Y, -g/2, 0.01)
			Equal(t, "tension while slack", spring.Tension(), 0)
			settle(t, w, bob)
			Near(t, "resting height", bob.Position().Y, -2, 0.005)
		})
	}
}

func TestASpringSnapsPastItsStrain(t *testing.T) {
	w := newWorld(t, space)
	// The stretch peaks at speed / ω.
	_, spared := addBob(w, ParticleDef{Position: V(-1, 0), Velocity: V(-4.5, 0)}, SpringDef{K: 100, SnapStrain: 0.5})
	bob, doomed := addBob(w, ParticleDef{Position: V(1, 0), Velocity: V(6, 0)}, SpringDef{K: 100, SnapStrain: 0.5, UserData: "doomed"})
	var log Events
	record(w, 1, &log)

	snap := only(t, "snaps", log.Snapped)
	Equal(t, "spring", snap.Spring, doomed)
	Equal[any](t, "user data", snap.UserData, "doomed")
	NearVec(t, "point", snap.Point, V(0.75, 0), 0.05)
	Equal(t, "it is valid", doomed.Valid(), false)
	Equal(t, "the other is valid", spared.Valid(), true)
	Above(t, "distance of the freed bob", bob.Position().X, 3)
}

func TestAStickCanBeWoundIn(t *testing.T) {
	w := newWorld(t, earth)
	bob, stick := addBob(w, ParticleDef{Position: V(0, -3)}, SpringDef{})
	settle(t, w, bob)
	for now := range Steps(w, 2) {
		stick.SetLength(3 - now)
	}
	Run(w, 1)
	Near(t, "height", bob.Position().Y, -1, 0.005)
}

func TestASpringTiesAParticleToAPointOnABody(t *testing.T) {
	w := newWorld(t, damped)
	sign := w.AddBody(square, BodyDef{Mass: 5})
	pin := w.AddParticle(ParticleDef{Position: V(0.5, 1.5), Pinned: true})
	corner := sign.At(V(0.5, 0.5))
	stick := w.AddSpring(pin, corner, SpringDef{})
	Run(w, 10)
	NearVec(t, "corner", corner.Position(), V(0.5, 0.5), 0.005)
	Near(t, "angle", sign.Angle(), 45*degree, 0.005)
	WithinPercent(t, "tension", stick.Tension(), 5*g, 1)
}

func TestAWinchHaulsSmoothly(t *testing.T) {
	w := newWorld(t, earth)
	load := w.AddBody(square, BodyDef{Position: V(0, -5)})
	cable := w.AddSpring(Fixed(V(0, 0)), load, SpringDef{Slack: true})
	for now := range Steps(w, 1) {
		if cable.SetLength(5 - now); now > 0.1 {
			Near(t, "speed", load.Velocity().Y, 1, 0.02)
		}
	}
	cable.SetLength(3.8)
	Below(t, "height after a jerk of 0.2", Peak(w, 1, func() float64 { return load.Position().Y }), -3)
}

func TestATieDoesNotLetAParticleThroughWhatItRestsOn(t *testing.T) {
	w := newWorld(t, earth)
	floor := addFloor(w)
	ball := w.AddParticle(ParticleDef{Position: V(0, 0.3), Radius: 0.3})
	settle(t, w, ball)
	w.AddSpring(floor.At(V(3, 0)), ball, SpringDef{Slack: true})
	Run(w, 1)
	Near(t, "height", ball.Position().Y, 0.3, 0.01)
}

func TestASpringBetweenPinsPullsAndSnaps(t *testing.T) {
	w := newWorld(t, space)
	pin := w.AddParticle(ParticleDef{Position: V(1, 0), Pinned: true})
	spring := w.AddSpring(Fixed(V(0, 0)), pin, SpringDef{K: 100, SnapStrain: 0.5})
	pin.SetVelocity(V(1, 0))
	Run(w, 0.25)
	WithinPercent(t, "tension", spring.Tension(), 25, 1)
	Run(w, 0.5)
	Equal(t, "it holds", spring.Valid(), false)
}
