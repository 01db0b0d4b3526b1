package phys2d_test

// These tests hold laws over random worlds. They are seeded, so that a run can
// be repeated; -rapid.seed=0 -rapid.checks=10000 searches further.

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/testenv"
	. "github.com/jostle/jostle/phys2d"
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }

// anyNumber draws evenly, in thousandths of the range. Rapid's own floats crowd
// around zero, which would put everything in one place.
func anyNumber(least, most float64) *rapid.Generator[float64] {
	return rapid.Map(rapid.IntRange(0, 1000), func(n int) float64 {
		return least + (most-least)*float64((500+n*617)%1001)/1000
	})
}

func anyVector(reach float64) *rapid.Generator[Vec2] {
	return rapid.Custom(func(t *rapid.T) Vec2 {
		return V(anyNumber(-reach, reach).Draw(t, "x"), anyNumber(-reach, reach).Draw(t, "y"))
	})
}

var anySolid = rapid.Map(rapid.SampledFrom(slices.Sorted(maps.Keys(solids))), func(name string) Shape { return solids[name].shape })

func anyBodyDef(t *rapid.T) BodyDef {
	return BodyDef{
		Position:        anyVector(3).Draw(t, "position"),
		Angle:           anyNumber(-3, 3).Draw(t, "angle"),
		Velocity:        anyVector(5).Draw(t, "velocity"),
		AngularVelocity: anyNumber(-5, 5).Draw(t, "spin"),
		Mass:            anyNumber(0.5, 5).Draw(t, "mass"),
	}
}

func quietWorld(t *rapid.T, config Config) *World {
	config.OnMisuse = func(err error) { t.Fatal(err) }
	return NewWorld(config)
}

func TestMomentumIsConserved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := quietWorld(t, Config{NoSleep: true, ParticleCollisions: true, Restitution: anyNumber(0, 1).Draw(t, "restitution")})
		var things []mover
		for range rapid.IntRange(2, 20).Draw(t, "things") {
			def := anyBodyDef(t)
			var thing mover
			if rapid.Bool().Draw(t, "particle") {
				thing = w.AddParticle(ParticleDef{Position: def.Position, Velocity: def.Velocity, Mass: def.Mass, Radius: 0.3})
			} else {
				thing = w.AddBody(anySolid.Draw(t, "shape"), def)
			}
			if len(things) > 0 && rapid.Bool().Draw(t, "tied") {
				tie(t, w, things[len(things)-1], thing)
			}
			things = append(things, thing)
		}

		momentum := func() (sum Vec2, size float64) {
			for _, thing := range things {
				sum, size = sum.Add(thing.Velocity().Scale(thing.Mass())), size+thing.Mass()*(1+thing.Velocity().Len())
			}
			return sum, size
		}
		want, size := momentum()
		Run(w, 1)
		if got, _ := momentum(); !(got.Dist(want) < 1e-4*size) {
			t.Fatalf("the momentum went from %.6g to %.6g", want, got)
		}
	})
}

// tie joins two bodies with any joint, and other things with any spring.
func tie(t *rapid.T, w *World, a, b mover) {
	if bodyA, ok := a.(Body); ok {
		if bodyB, ok := b.(Body); ok {
			kind := JointKind(rapid.IntRange(int(Hinge), int(Wheel)).Draw(t, "joint"))
			w.AddJoint(bodyA, bodyB, JointDef{Kind: kind, At: a.Position(), To: b.Position()})
			return
		}
	}
	w.AddSpring(a, b, rapid.SampledFrom([]SpringDef{{Solid: true}, {K: 50, Damping: 1}, {Stiffness: 0.2, Slack: true}}).Draw(t, "spring"))
}

// bustle returns the things that can happen to a room of bodies.
func bustle(w *World, step func(*rapid.T)) map[string]func(*rapid.T) {
	change := func(do func(*rapid.T, Body)) func(*rapid.T) {
		return func(t *rapid.T) {
			bodies := slices.Collect(w.Bodies())
			if len(bodies) == 0 {
				t.Skip("no bodies")
			}
			do(t, bodies[rapid.IntRange(0, len(bodies)-1).Draw(t, "body")])
		}
	}
	return map[string]func(*rapid.T){
		"add": func(t *rapid.T) {
			for range 4 {
				def := anyBodyDef(t)
				def.Sensor, def.Asleep = rapid.IntRange(0, 4).Draw(t, "sensor") == 4, rapid.IntRange(0, 4).Draw(t, "asleep") == 4
				w.AddBody(anySolid.Draw(t, "shape"), def)
			}
		},
		"remove": change(func(_ *rapid.T, b Body) { b.Remove() }),
		"place":  change(func(t *rapid.T, b Body) { b.SetPosition(anyVector(3).Draw(t, "position")) }),
		"throw":  change(func(t *rapid.T, b Body) { b.SetVelocity(anyVector(30).Draw(t, "velocity")) }),
		"kind":   change(func(t *rapid.T, b Body) { b.SetKind(Kind(rapid.IntRange(0, 2).Draw(t, "kind"))) }),
		"filter": change(func(t *rapid.T, b Body) { b.SetFilter(Filter{Group: rapid.Int32Range(0, 1).Draw(t, "group")}) }),
		"step": func(t *rapid.T) {
			for range rapid.SampledFrom([]int{1, 5, 50}).Draw(t, "steps") {
				w.Step(StepTime)
				step(t)
			}
		},
	}
}

var room = Config{Gravity: V(0, -g), Bounds: geom.R(-4, -4, 4, 4), Drag: 0.02}

func TestBeginsAndEndsPairUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := quietWorld(t, room)
		open := map[Touch]int{}
		tally := func(t *rapid.T) {
			events := w.Events()
			for _, touch := range events.Begin {
				open[touch]++
			}
			for _, touch := range events.End {
				open[touch]--
			}
			for _, touch := range slices.Concat(events.Begin, events.End) {
				if n := open[touch]; n < 0 || n > 1 {
					t.Fatalf("%v has %d more begins than ends", touch, n)
				}
			}
		}
		t.Repeat(bustle(w, tally))

		w.Clear()
		w.Step(StepTime)
		tally(t)
		for touch, n := range open {
			if n != 0 {
				t.Fatalf("%v never ended", touch)
			}
		}
	})
}

func TestPointQueriesAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := quietWorld(t, room)
		actions := bustle(w, func(*rapid.T) {})
		actions[""] = func(t *rapid.T) { // after every action
			for probe := range w.Bodies() {
				point := probe.Center().Add(V(0.1, 0.05))
				found := w.AppendBodiesAt(nil, point, Filter{})
				for b := range w.Bodies() {
					if inside, sure := holds(b, point); sure && inside != slices.Contains(found, b) {
						t.Fatalf("a body at %v holds %v: %v, but the query disagrees", b.Pose(), point, inside)
					}
				}
			}
		}
		t.Repeat(actions)
	})
}

// holds reports whether a point is in a body, and whether it is clear of the edge.
func holds(b Body, point Vec2) (inside, sure bool) {
	local := b.Pose().ToLocal(point)
	if local.Len() > 1 {
		return false, true
	}
	inside = b.Shape().Contains(local)
	for _, nudge := range []Vec2{V(1, 1), V(1, -1), V(-1, 1), V(-1, -1)} {
		if b.Shape().Contains(local.Add(nudge.Scale(0.001))) != inside {
			return inside, false
		}
	}
	return inside, true
}

func TestContactsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := quietWorld(t, Config{ParticleCollisions: true, NoSleep: true})
		radii := map[mover]float64{}
		for range rapid.IntRange(2, 60).Draw(t, "balls") {
			add, def := addBodyBall, anyBodyDef(t)
			if rapid.Bool().Draw(t, "particle") {
				add = addParticleBall
			}
			radius := rapid.SampledFrom([]float64{0.3, 0.1, 0.02, 1.5}).Draw(t, "radius")
			radii[add(w, radius, def.Position, def.Velocity)] = radius
		}
		Run(w, anyNumber(0, 0.5).Draw(t, "seconds"))

		// Stopped, they barely move in the next step, so it must find them as they are.
		for ball := range radii {
			ball.SetVelocity(Vec2{})
		}
		w.Step(1e-5)
		if err := matchContacts(w.AppendContacts(nil), radii); err != nil {
			t.Fatal(err)
		}
	})
}

func matchContacts(contacts []Contact, radii map[mover]float64) error {
	owner := func(a Anchor) mover {
		if p := a.Particle(); p.Valid() {
			return p
		}
		return a.Body()
	}
	depths := map[[2]mover][]float64{}
	for _, c := range contacts {
		a, b := owner(c.A), owner(c.B)
		for _, pair := range [][2]mover{{a, b}, {b, a}} {
			depths[pair] = append(depths[pair], c.Depth)
		}
	}
	for a, radiusA := range radii {
		for b, radiusB := range radii {
			want, got := radiusA+radiusB-a.Position().Dist(b.Position()), depths[[2]mover{a, b}]
			missed := a != b && want > 0 && len(got) == 0
			if missed || len(got) > 1 || len(got) == 1 && math.Abs(got[0]-want) > 1e-4 {
				return fmt.Errorf("a %T and a %T overlap by %.5f, and their contacts say %.5f", a, b, want, got)
			}
		}
	}
	return nil
}
