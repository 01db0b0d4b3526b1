package phys2d_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// record runs the world, and adds all of its events to a log.
func record(w *World, seconds float64, log *Events) {
	for range Steps(w, seconds) {
		e := w.Events()
		log.Begin, log.End = append(log.Begin, e.Begin...), append(log.End, e.End...)
		log.Hits = append(log.Hits, e.Hits...)
		log.Snapped, log.Broken = append(log.Snapped, e.Snapped...), append(log.Broken, e.Broken...)
	}
}

// only returns the one thing in a list, or ends the test.
func only[T any](t *testing.T, what string, list []T) T {
	t.Helper()
	if len(list) != 1 {
		t.Fatalf("%s: got %d, want one: %v", what, len(list), list)
	}
	return list[0]
}

func between(touch Touch, a, b Body) bool {
	return touch == Touch{A: a, B: b} || touch == Touch{A: b, B: a}
}

func TestEveryBeginHasOneEnd(t *testing.T) {
	for name, test := range map[string]struct {
		inside func(Body)
		ends   int
	}{
		"leaving":       {func(Body) {}, 1},
		"removal":       {Body.Remove, 1},
		"being placed":  {func(b Body) { b.SetPosition(V(9, 9)) }, 1},
		"being ignored": {func(b Body) { b.SetVelocity(Vec2{}); b.SetFilter(Filter{Ignore: 1}) }, 1},
		"sleeping":      {func(b Body) { b.SetVelocity(Vec2{}) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, space)
			sensor := w.AddBody(Box(1, 4), BodyDef{Kind: Static, Sensor: true})
			dumbbell := Compound(Circle(0.2).At(V(-0.3, 0)), Circle(0.2).At(V(0.3, 0)))
			visitor := w.AddBody(dumbbell, BodyDef{Position: V(-2, 0), Velocity: V(20, 0)})

			var log Events
			record(w, 0.1, &log)
			NearVec(t, "position inside the sensor", visitor.Position(), Vec2{}, 1e-4)
			test.inside(visitor)
			record(w, 10, &log)

			visit := Touch{A: sensor, B: visitor, Sensor: true}
			Equal(t, "begin", only(t, "begins", log.Begin), visit)
			if !slices.Equal(log.End, slices.Repeat([]Touch{visit}, test.ends)) {
				t.Errorf("the ends are %v, want %d like %v", log.End, test.ends, visit)
			}
			Equal(t, "hits", len(log.Hits), 0)
			if test.ends == 0 {
				Equal(t, "asleep", visitor.Asleep(), true)
			}
		})
	}
}

func TestASolidTouchLastsThroughSleepAndAcrossParts(t *testing.T) {
	w := newWorld(t, earth)
	floor := w.AddBody(Compound(Box(4, 1).At(V(-2, -0.5)), Box(4, 1).At(V(2, -0.5))), BodyDef{Kind: Static})
	table := w.AddBody(solids["table"].shape, BodyDef{Position: V(-1, 0.45), Velocity: V(2, 0), Friction: Some(0.02)})
	var log Events
	record(w, 5, &log)
	Equal(t, "asleep", table.Asleep(), true)
	Above(t, "place", table.Position().X, 0.5)
	table.Wake()
	record(w, 0.1, &log)
	Equal(t, "ends so far", len(log.End), 0)

	table.SetVelocity(V(0, 5))
	record(w, 0.5, &log)
	begin := only(t, "begins", log.Begin)
	Equal(t, "it is between the table and the floor", between(begin, table, floor), true)
	Equal(t, "end", only(t, "ends", log.End), begin)
}

func TestASensorSeesAParticleAndBlocksNothing(t *testing.T) {
	w := newWorld(t, space)
	sensor := w.AddBody(disc, BodyDef{Sensor: true})
	p := w.AddParticle(ParticleDef{Position: V(-2, 0), Velocity: V(4, 0), Radius: 0.1})
	var log Events
	record(w, 1, &log)
	visit := Touch{A: sensor, Particle: p, Sensor: true}
	Equal(t, "begin", only(t, "begins", log.Begin), visit)
	Equal(t, "end", only(t, "ends", log.End), visit)
	Equal(t, "particle's velocity", p.Velocity(), V(4, 0))
	Equal(t, "sensor's velocity", sensor.Velocity(), Vec2{})
}

func TestASensorPartFeelsTheGroundAndWeighsNothing(t *testing.T) {
	w := newWorld(t, earth)
	floor := addFloor(w)
	feeler := Box(0.5, 0.5).At(V(0, -0.5)).With(PartDef{Sensor: true})
	walker := w.AddBody(Compound(square, feeler), BodyDef{Position: V(0, 2)})
	var log Events
	record(w, 2, &log)
	Equal(t, "mass", walker.Mass(), 1)
	Near(t, "height", walker.Position().Y, 0.5, 0.01)
	if felt := (Touch{A: walker, B: floor, Sensor: true}); len(log.Begin) == 0 || log.Begin[0] != felt {
		t.Errorf("the begins are %v, want %v first", log.Begin, felt)
	}
}

func TestAHitSaysWhereAndHowHard(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(Config{Restitution: 0.5}, u))
		floor := addFloor(w)
		ball := w.AddBody(Circle(0.5*u), BodyDef{Position: V(3*u, 2*u), Velocity: V(0, -5*u)})
		var log Events
		record(w, 1, &log)

		hit := only(t, "hits", log.Hits)
		Equal(t, "it is between the ball and the floor", between(hit.Touch, ball, floor), true)
		WithinPercent(t, "speed", hit.Speed, 5*u, 1)
		NearVec(t, "point", hit.Point, V(3*u, 0), 0.05*u)
		NearVec(t, "normal", hit.Normal, map[Body]Vec2{floor: V(0, 1), ball: V(0, -1)}[hit.A], 1e-5)
		Equal(t, "end", only(t, "ends", log.End), only(t, "begins", log.Begin))
	})
}

func TestASlowTouchIsNoHit(t *testing.T) {
	for _, test := range []struct {
		least, speed float64
		hits         int
	}{{0, 0.9, 0}, {0, 1.1, 1}, {3, 2.9, 0}, {3, 3.1, 1}} {
		w := newWorld(t, Config{Bounds: window, MinHitSpeed: test.least})
		ball := w.AddBody(disc, BodyDef{Position: V(0, 1), Velocity: V(0, -test.speed)})
		var log Events
		record(w, 1, &log)
		Equal(t, "the ball touched the bounds", between(only(t, "begins", log.Begin), ball, Body{}), true)
		if len(log.Hits) != test.hits {
			t.Errorf("%+v: got %d hits", test, len(log.Hits))
		}
	}
}

func TestAdvanceGathersTheEventsOfAllItsSteps(t *testing.T) {
	w := newWorld(t, Config{MaxFrame: 1})
	w.AddBody(square, BodyDef{Kind: Static, Sensor: true})
	w.AddBody(disc, BodyDef{Position: V(-2, 0), Velocity: V(4, 0)})
	w.Advance(1)
	Equal(t, "begins", len(w.Events().Begin), 1)
	Equal(t, "ends", len(w.Events().End), 1)
	w.Advance(StepTime / 4)
	Equal(t, "begins in a frame with no step", len(w.Events().Begin), 0)
}

func TestBodiesCanBeRemovedAndAddedWhileEventsAreRead(t *testing.T) {
	w, heard := newListeningWorld(t, space)
	for i := range 100 {
		y := 5 * float64(i)
		w.AddBody(Circle(0.1), BodyDef{Position: V(-2, y), Velocity: V(20, 0)})
		w.AddBody(square, BodyDef{Position: V(0, y)})
	}

	var dead []Body
	for range Steps(w, 1) {
		hits := w.Events().Hits
		if len(hits) != 0 && len(hits) != 100 {
			t.Fatalf("%d hits in one step, want all 100", len(hits))
		}
		for _, hit := range hits {
			hit.A.Remove()
			hit.B.Remove()
			hit.A.Remove()
			dead = append(dead, hit.A, hit.B)
			for i := range 3 {
				w.AddBody(Circle(0.1), BodyDef{Position: hit.Point.Add(V(float64(i), 0))})
			}
		}
	}
	Equal(t, "bodies hit", len(dead), 200)
	heard.Expect(t, "Body.Remove", "stale")

	before := w.Hash()
	for _, b := range dead {
		Equal(t, "an old handle is valid", b.Valid(), false)
		b.SetVelocity(V(9, 9))
		b.Remove()
	}
	Equal(t, "hash after using old handles", w.Hash(), before)
	Equal(t, "bodies", Count(w.Bodies()), 300)
}

func TestContactsDescribeAnOverlap(t *testing.T) {
	w := newWorld(t, space)
	a, b := w.AddBody(disc, BodyDef{}), w.AddBody(disc, BodyDef{Position: V(0.48, 0.64)})
	w.AddBody(disc, BodyDef{Position: V(0, -0.7), Sensor: true})
	c := only(t, "contacts", w.AppendContacts(nil))
	Equal(t, "it is between the solid pair", between(Touch{A: c.A.Body(), B: c.B.Body()}, a, b), true)
	Near(t, "depth", c.Depth, 0.2, 1e-5)
	Near(t, "normal along the line of centres", math.Abs(c.Normal.Dot(V(0.6, 0.8))), 1, 1e-5)
	NearVec(t, "deepest point of A", c.A.Position(), c.A.Body().Position().Add(c.Normal.Scale(0.5)), 1e-5)
	NearVec(t, "deepest point of B", c.B.Position(), c.B.Body().Position().Sub(c.Normal.Scale(0.5)), 1e-5)
}
