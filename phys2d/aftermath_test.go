package phys2d_test

// Each of these is a fault that the monkey found.

import (
	"math"
	"runtime"
	"testing"
	"weak"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestWhatGoesWithABodyLetsGoOfItsUserData(t *testing.T) {
	w, data := newWorld(t, earth), new([4]int)
	b := w.AddBody(disc, BodyDef{})
	w.AddSpring(b, Fixed(V(0, 1)), SpringDef{UserData: data})
	w.AddJoint(Body{}, b, JointDef{UserData: data})
	w.AddGrab(b, GrabDef{UserData: data})
	kept := weak.Make(data)
	b.Remove()
	runtime.GC()
	Equal(t, "the data", kept.Value(), nil)
}

func TestAWorldRestoredToBeforeANewcomersFirstStepGoesOnAlike(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	addStack(w, V(0, 0), 3)
	Run(w, 0.1)
	addStack(w, V(0, 3), 3)
	var s Snapshot
	w.Save(&s)
	Run(w, 0.5)
	want := w.Hash()
	Must(0, w.Restore(&s))
	Run(w, 0.5)
	Equal(t, "hash", w.Hash(), want)
}

func TestABodyFromAnUndoneFutureIsNotTheParticleInItsSlot(t *testing.T) {
	w, heard := newListeningWorld(t, space)
	var s Snapshot
	w.Save(&s)
	b := w.AddBody(disc, BodyDef{})
	Must(0, w.Restore(&s))
	p := w.AddParticle(ParticleDef{})

	Equal(t, "a joint to it is made", w.AddJoint(Body{}, b, JointDef{}).Valid(), false)
	heard.Expect(t, "World.AddJoint", "stale")
	b.Remove()
	heard.Expect(t, "Body.Remove", "stale")
	Equal(t, "the particle is there", p.Valid(), true)
}

func TestNothingStartsAsleepInACustomField(t *testing.T) {
	w := newWorld(t, space)
	w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec2, _ float64) Vec2 { return V(1, 0) }})
	b := w.AddBody(disc, BodyDef{Asleep: true})
	Run(w, 1)
	NearVec(t, "velocity", b.Velocity(), V(1, 0), 1e-3)
}

func TestAHugeBodyHasAFiniteInertia(t *testing.T) {
	b := newWorld(t, Config{UnitsPerMeter: 1e-6}).AddBody(Circle(1e9), BodyDef{})
	Below(t, "inertia", b.Inertia(), math.Inf(1))
	b.SetMass(1e9)
	Below(t, "inertia, given a mass", b.Inertia(), math.Inf(1))
}

func TestTheStrainOfASpringOfNextToNoLengthIsFinite(t *testing.T) {
	w := newWorld(t, space)
	s := w.AddSpring(w.AddBody(disc, BodyDef{}), Fixed(V(0, 1e9)), SpringDef{K: 1, Length: Some(1e-30)})
	Below(t, "strain", s.Strain(), math.Inf(1))
}
