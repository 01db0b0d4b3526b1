package phys2d_test

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func newListeningWorld(t *testing.T, config Config) (*World, *Complaints) {
	heard := new(Complaints)
	config.OnMisuse = heard.Hear
	return newWorld(t, config), heard
}

func TestBadNumbersLeaveAHealthyStackAlone(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	aside := BodyDef{Position: V(10, 3)}
	for name, test := range map[string]struct {
		try  func(*World)
		says []string // nothing, if it is harmless
	}{
		"zero radius":    {func(w *World) { w.AddBody(Circle(0), aside) }, []string{"World.AddBody", "radius is 0"}},
		"zero mass":      {func(w *World) { w.AddBody(disc, aside).SetMass(0) }, []string{"Body.SetMass", "mass is 0"}},
		"NaN velocity":   {func(w *World) { w.AddBody(disc, aside).SetVelocity(V(nan, 0)) }, []string{"Body.SetVelocity", "NaN"}},
		"infinite force": {func(w *World) { w.AddBody(disc, aside).ApplyForce(V(0, inf)) }, []string{"Body.ApplyForce", "+Inf"}},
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
			stack, want := addStack(w, V(0, 0), 5), addStack(control, V(0, 0), 5)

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

func (e oneOfEach) handles() []any {
	return []any{e.body, e.particle, e.spring, e.joint, e.grab, e.field, e.water}
}

func TestAMethodGivenABadNumberSaysSoOnceAndChangesNothing(t *testing.T) {
	SpoilEachArgument(t, func(t *testing.T) Subject {
		w, heard := newListeningWorld(t, earth)
		return Subject{World: w, Handles: addOneOfEach(w).handles(), Heard: heard, Shape: square}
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
	body := func(w *World) Body { return w.AddBody(disc, BodyDef{Position: V(5, 5)}) }
	spoilEachNumber(t, "NewWorld", earth, func(w *World, config Config) error {
		config.OnMisuse = w.Config().OnMisuse
		other := NewWorld(config)
		addOneOfEach(other)
		Run(other, 0.1)
		return finite(other)
	})
	spoilEachNumber(t, "Shape.With", PartDef{}, func(_ *World, def PartDef) error { return disc.With(def).Err() })
	spoilEachNumber(t, "World.AddBody", BodyDef{}, func(w *World, def BodyDef) error { w.AddBody(disc, def); return nil })
	spoilEachNumber(t, "World.AddParticle", ParticleDef{}, func(w *World, def ParticleDef) error { w.AddParticle(def); return nil })
	spoilEachNumber(t, "World.AddField", FieldDef{}, func(w *World, def FieldDef) error { w.AddField(def); return nil })
	spoilEachNumber(t, "World.AddWater", WaterDef{}, func(w *World, def WaterDef) error { w.AddWater(def); return nil })
	spoilEachNumber(t, "World.AddGrab", GrabDef{}, func(w *World, def GrabDef) error { w.AddGrab(body(w), def); return nil })
	spoilEachNumber(t, "World.AddSpring", SpringDef{}, func(w *World, def SpringDef) error {
		w.AddSpring(Fixed(V(0, 0)), body(w), def)
		return nil
	})
	spoilEachNumber(t, "World.AddJoint", JointDef{Kind: Distance, To: V(5, 5)}, func(w *World, def JointDef) error {
		w.AddJoint(Body{}, body(w), def)
		return nil
	})
	spoilEachNumber(t, "World.AddRope", RopeDef{Path: []Vec2{V(0, 0), V(1, 0)}}, func(w *World, def RopeDef) error {
		_, err := w.AddRope(def)
		return err
	})
	spoilEachNumber(t, "World.AddCloth", ClothDef{To: V(1, 1)}, func(w *World, def ClothDef) error {
		_, err := w.AddCloth(def)
		return err
	})
}

func TestABodyAskedForAtABadPlaceAppearsAtTheOrigin(t *testing.T) {
	ForEach(t, "%v", BadNumbers, func(t *testing.T, bad float64) {
		w, heard := newListeningWorld(t, space)
		b := w.AddBody(disc, BodyDef{Position: V(3, bad), Velocity: V(1, 2)})
		heard.Expect(t, "World.AddBody", "position")
		Equal(t, "position", b.Position(), Vec2{})
		Equal(t, "velocity", b.Velocity(), V(1, 2))
	})
}

func TestStaleHandlesReadAsZeroAndChangeNothing(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	control := newWorld(t, earth)
	stale := addOneOfEach(w)
	addOneOfEach(control)
	w.Clear()
	control.Clear()
	heirs := addOneOfEach(w) // in the same slots
	addOneOfEach(control)

	Subject{Handles: stale.handles(), Heard: heard, Shape: square}.CallStale(t)
	Run(w, 0.5)
	Run(control, 0.5)
	Equal(t, "hash", w.Hash(), control.Hash())
	Equal(t, "things", takeCensus(w), takeCensus(control))
	Equal[any](t, "user data in a reused slot", heirs.spring.UserData(), "spring")
}

func TestNothingCanBeTiedToABadEnd(t *testing.T) {
	type valid interface{ Valid() bool }
	foreign := newWorld(t, space).AddBody(disc, BodyDef{})
	for name, tie := range map[string]func(w *World, live, gone Body) valid{
		"spring to a stale body":      func(w *World, live, gone Body) valid { return w.AddSpring(live, gone, SpringDef{}) },
		"spring to another world":     func(w *World, live, _ Body) valid { return w.AddSpring(live, foreign, SpringDef{}) },
		"spring to nil":               func(w *World, live, _ Body) valid { return w.AddSpring(live, nil, SpringDef{}) },
		"spring to the zero Particle": func(w *World, live, _ Body) valid { return w.AddSpring(live, Particle{}, SpringDef{}) },
		"spring to itself":            func(w *World, live, _ Body) valid { return w.AddSpring(live, live.At(V(1, 0)), SpringDef{}) },
		"spring to NaN":               func(w *World, live, _ Body) valid { return w.AddSpring(live, Fixed(V(math.NaN(), 0)), SpringDef{}) },
		"joint to a stale body":       func(w *World, live, gone Body) valid { return w.AddJoint(live, gone, JointDef{}) },
		"joint to another world":      func(w *World, live, _ Body) valid { return w.AddJoint(foreign, live, JointDef{}) },
		"joint to itself":             func(w *World, live, _ Body) valid { return w.AddJoint(live, live, JointDef{}) },
		"grab of a stale body":        func(w *World, _, gone Body) valid { return w.AddGrab(gone, GrabDef{}) },
		"grab of a fixed point":       func(w *World, _, _ Body) valid { return w.AddGrab(Fixed(V(1, 1)), GrabDef{}) },
	} {
		t.Run(name, func(t *testing.T) {
			w, heard := newListeningWorld(t, earth)
			live, gone := w.AddBody(disc, BodyDef{}), w.AddBody(disc, BodyDef{})
			gone.Remove()
			Equal(t, "valid", tie(w, live, gone).Valid(), false)
			Equal(t, "things", takeCensus(w), census{bodies: 1})
			if !slices.ContainsFunc(*heard, func(c string) bool { return strings.Contains(c, "World.Add") }) {
				t.Errorf("the complaints are %q, want the call named", *heard)
			}
		})
	}
}

func TestAFieldCannotUpsetTheStepThatCallsIt(t *testing.T) {
	for name, meddle := range map[string]func(*World, Body){
		"Body.Remove":      func(_ *World, b Body) { b.Remove() },
		"Body.SetVelocity": func(_ *World, b Body) { b.SetVelocity(V(9, 9)) },
		"World.AddBody":    func(w *World, _ Body) { w.AddBody(disc, BodyDef{}) },
		"World.AddRope":    func(w *World, _ Body) { _, _ = w.AddRope(RopeDef{Path: []Vec2{V(0, 0), V(1, 0)}}) },
		"World.AddWater":   func(w *World, _ Body) { w.AddWater(WaterDef{}) },
		"World.SetGravity": func(w *World, _ Body) { w.SetGravity(V(9, 9)) },
		"World.Step":       func(w *World, _ Body) { w.Step(StepTime) },
	} {
		t.Run(name, func(t *testing.T) {
			w, _ := newListeningWorld(t, earth)
			b := w.AddBody(disc, BodyDef{})
			w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec2, _ float64) Vec2 { meddle(w, b); return Vec2{} }})
			Run(w, 1)
			Equal(t, "things", takeCensus(w), census{bodies: 1, fields: 1})
			NearVec(t, "velocity", b.Velocity(), V(0, -g), 1e-3)
		})
	}
}

func TestAFieldThatReturnsNaNDoesNothing(t *testing.T) {
	w, heard := newListeningWorld(t, space)
	p := w.AddParticle(ParticleDef{Velocity: V(1, 0)})
	w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec2, _ float64) Vec2 { return V(math.NaN(), 1) }})
	Run(w, 1)
	heard.Expect(t, "FieldDef.Func", "NaN")
	Equal(t, "velocity", p.Velocity(), V(1, 0))
}

func TestMisuseIsLoggedByDefault(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged) // which is where slog's default handler writes
	NewWorld(Config{}).SetDrag(2)
	if want := "WARN phys2d: World.SetDrag: drag is 2; want a number from 0 to 1"; !strings.Contains(logged.String(), want) {
		t.Errorf("the log is %q, want %q", logged.String(), want)
	}
}
