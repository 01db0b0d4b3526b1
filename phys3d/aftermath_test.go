package phys3d_test

// Each of these is a fault that the monkey found.

import (
	"math"
	"runtime"
	"testing"
	"weak"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestWhatGoesWithABodyLetsGoOfItsUserData(t *testing.T) {
	w, data := newWorld(t, earth), new([4]int)
	b := w.AddBody(ball, BodyDef{})
	w.AddSpring(b, Fixed(V(0, 1, 0)), SpringDef{UserData: data})
	w.AddJoint(Body{}, b, JointDef{UserData: data})
	w.AddGrab(b, GrabDef{UserData: data})
	sheet := Must(w.AddCloth(ClothDef{Along: V(1, 0, 0), Across: V(0, 0, 1), Columns: 2, Rows: 2, Link: SpringDef{UserData: data}, UserData: data}))
	kept := weak.Make(data)
	b.Remove()
	for _, p := range sheet.Particles() {
		p.Remove()
	}
	runtime.GC()
	Equal(t, "the data", kept.Value(), nil)
}

func TestABodyFromAnUndoneFutureIsNotTheParticleInItsSlot(t *testing.T) {
	w, heard := newListeningWorld(t, space)
	var s Snapshot
	w.Save(&s)
	b := w.AddBody(ball, BodyDef{})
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
	w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec3, _ float64) Vec3 { return V(1, 0, 0) }})
	b := w.AddBody(ball, BodyDef{Asleep: true})
	Run(w, 1)
	NearVec(t, "velocity", b.Velocity(), V(1, 0, 0), 1e-3)
}

func TestAHugeBodyHasAFiniteMassAndInertia(t *testing.T) {
	b := newWorld(t, Config{UnitsPerMeter: 1e-6}).AddBody(Sphere(1e9), BodyDef{})
	moments, _ := b.Inertia()
	Below(t, "mass and inertia", b.Mass()+moments.Len(), math.Inf(1))
}

func TestATensionThatOverflowsReadsAsANumber(t *testing.T) {
	w := newWorld(t, earth)
	b := w.AddBody(cube, BodyDef{Position: V(-1e9, 1, 2), Velocity: V(1e6, 0, 0), AngularVelocity: V(10, -1e9, 1e6)})
	w.AddJoint(b, Body{}, JointDef{At: V(1.65, 1, 0), Axis: V(0, -1, 0), Limits: Limits{Max: 1.9}})
	s := w.AddSpring(Fixed(Vec3{}), b, SpringDef{})
	for range Steps(w, 0.5) {
		Below(t, "tension", math.Abs(s.Tension()), math.Inf(1))
	}
}

func TestTheStrainOfASpringOfNextToNoLengthIsFinite(t *testing.T) {
	w := newWorld(t, space)
	s := w.AddSpring(w.AddBody(ball, BodyDef{}), Fixed(V(0, 1e9, 0)), SpringDef{K: 1, Length: Some(1e-30)})
	Below(t, "strain", s.Strain(), math.Inf(1))
}
