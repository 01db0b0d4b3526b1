package phys3d_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

func TestBadNumbersLeaveAHealthyStackAlone(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	aside := BodyDef{Position: V(10, 3, 0)}
	for name, test := range map[string]struct {
		try  func(*World)
		says []string // nothing, if it is harmless
	}{
		"zero radius":    {func(w *World) { w.AddBody(Sphere(0), aside) }, []string{"World.AddBody", "radius is 0"}},
		"zero mass":      {func(w *World) { w.AddBody(ball, aside).SetMass(0) }, []string{"Body.SetMass", "mass is 0"}},
		"NaN velocity":   {func(w *World) { w.AddBody(ball, aside).SetVelocity(V(nan, 0, 0)) }, []string{"Body.SetVelocity", "NaN"}},
		"infinite force": {func(w *World) { w.AddBody(ball, aside).ApplyForce(V(0, inf, 0)) }, []string{"Body.ApplyForce", "+Inf"}},
		"empty step":     {func(w *World) { w.Step(0) }, nil},
		"coincident ends": {func(w *World) {
			for _, def := range []SpringDef{{}, {K: 100}, {Length: Some(1)}} {
				at := ParticleDef{Position: aside.Position, Radius: 0.1}
				w.AddSpring(w.AddParticle(at), w.AddParticle(at), def)
			}
		}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			w, heard := newListeningWorld(t, restless)
			control := newWorld(t, restless)
			addFloor(w)
			addFloor(control)
			stack, want := addStack(w, V(0, 0, 0), 5), addStack(control, V(0, 0, 0), 5)

			Run(w, 0.2)
			test.try(w)
			Run(w, 1)
			Run(control, 1.2)

			if test.says != nil {
				heard.Expect(t, test.says...)
			}
			Equal(t, "other complaints", fmt.Sprint(*heard), "[]")
			for i, box := range stack {
				Equal(t, "pose", box.Pose(), want[i].Pose())
				Equal(t, "velocity", box.Velocity(), want[i].Velocity())
			}
		})
	}
}

func TestAMethodGivenABadNumberSaysSoOnceAndChangesNothing(t *testing.T) {
	SpoilEachArgument(t, func(t *testing.T) Subject {
		w, heard := newListeningWorld(t, earth)
		return Subject{World: w, Handles: addOneOfEach(w).handles(), Heard: heard, Shape: cube}
	})
}

// spoilEachNumber tries a definition with each of its numbers bad in turn.
func spoilEachNumber[Def any](t *testing.T, call string, good Def, add func(*World, Def) error) {
	SpoilEachField(t, call, good, func(t *testing.T, def Def) Complaints {
		w, heard := newListeningWorld(t, earth)
		addOneOfEach(w)
		before := takeCensus(w)
		if err := add(w, def); err != nil {
			heard.Hear(err)
			Equal(t, "things after an error", takeCensus(w), before)
		}
		Run(w, 0.1)
		return *heard
	})
}

func TestADefinitionWithABadNumberIsReportedAndHarmless(t *testing.T) {
	body := func(w *World) Body { return w.AddBody(ball, BodyDef{Position: V(5, 5, 0)}) }
	spoilEachNumber(t, "NewWorld", earth, func(w *World, config Config) error {
		config.OnMisuse = w.Config().OnMisuse
		other := NewWorld(config)
		addOneOfEach(other)
		Run(other, 0.1)
		return finite(other)
	})
	spoilEachNumber(t, "Shape.With", PartDef{}, func(_ *World, def PartDef) error { return ball.With(def).Err() })
	spoilEachNumber(t, "World.AddBody", BodyDef{}, func(w *World, def BodyDef) error { w.AddBody(ball, def); return nil })
	spoilEachNumber(t, "World.AddParticle", ParticleDef{}, func(w *World, def ParticleDef) error { w.AddParticle(def); return nil })
	spoilEachNumber(t, "World.AddField", FieldDef{}, func(w *World, def FieldDef) error { w.AddField(def); return nil })
	spoilEachNumber(t, "World.AddSoftBody", SoftBodyDef{Spacing: 0.5}, func(w *World, def SoftBodyDef) error {
		_, err := w.AddSoftBody(mesh.Box(1, 1, 1), def)
		return err
	})
	spoilEachNumber(t, "World.AddWater", WaterDef{}, func(w *World, def WaterDef) error { w.AddWater(def); return nil })
	spoilEachNumber(t, "World.AddGrab", GrabDef{}, func(w *World, def GrabDef) error { w.AddGrab(body(w), def); return nil })
	spoilEachNumber(t, "World.AddSpring", SpringDef{}, func(w *World, def SpringDef) error {
		w.AddSpring(Fixed(V(0, 0, 0)), body(w), def)
		return nil
	})
	spoilEachNumber(t, "World.AddJoint", JointDef{Kind: Distance, To: V(5, 5, 0)}, func(w *World, def JointDef) error {
		w.AddJoint(Body{}, body(w), def)
		return nil
	})
	spoilEachNumber(t, "World.AddRope", RopeDef{Path: []Vec3{V(0, 0, 0), V(1, 0, 0)}}, func(w *World, def RopeDef) error {
		_, err := w.AddRope(def)
		return err
	})
	spoilEachNumber(t, "World.AddCloth", ClothDef{Along: V(1, 0, 0), Across: V(0, 0, 1), Columns: 3, Rows: 3}, func(w *World, def ClothDef) error {
		_, err := w.AddCloth(def)
		return err
	})
}

func TestStaleHandlesReadAsZeroAndChangeNothing(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	control := newWorld(t, earth)
	stale := addOneOfEach(w)
	addOneOfEach(control)
	w.Clear()
	control.Clear()
	addOneOfEach(w) // in the same slots
	addOneOfEach(control)

	Subject{Handles: stale.handles(), Heard: heard, Shape: cube}.CallStale(t)
	Run(w, 0.5)
	Run(control, 0.5)
	Equal(t, "hash", w.Hash(), control.Hash())
	Equal(t, "things", takeCensus(w), takeCensus(control))
}
