package phys2d_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func pinAll(s SoftBody) SoftBody {
	for _, p := range s.Particles() {
		p.Pin()
	}
	return s
}

// countEvents runs a world, and returns how many touches began and ended.
func countEvents(w *World, seconds float64) (counts [2]int) {
	for range Steps(w, seconds) {
		counts[0], counts[1] = counts[0]+len(w.Events().Begin), counts[1]+len(w.Events().End)
	}
	return counts
}

func TestPinningAJellyEndsNoneOfItsTouches(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	w.AddBody(square, BodyDef{Kind: Static, Position: V(0.5, 0.5), Sensor: true})
	s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51)})
	settle(t, w, s.Particles()...)
	first := s.Particles()[0]
	first.Pin()
	Equal(t, "begins and ends on pinning", countEvents(w, 0.2), [2]int{})
	first.Unpin()
	Equal(t, "begins and ends on unpinning", countEvents(w, 0.2), [2]int{})
	s.Remove()
	Equal(t, "begins and ends on removal", countEvents(w, 0.2), [2]int{0, 2})
}

func TestAWhollyPinnedJellyWakesWhatItDisturbs(t *testing.T) {
	// Each moves or changes it by particles that are far from the crate, or not its first.
	causes := map[string]func(s SoftBody){
		"it is put there": func(s SoftBody) { s.SetCenter(V(0.9, 0.7)) },
		"a side is driven out": func(s SoftBody) {
			for _, p := range s.Particles()[1:] {
				if p.Position().X > 0.49 {
					p.SetVelocity(V(0.2, 0))
				}
			}
		},
	}
	for name, cause := range causes {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, space)
			s := pinAll(addJelly(w, square, SoftBodyDef{}))
			crate := w.AddBody(Box(0.2, 0.2), BodyDef{Position: V(0.66, 0.35)})
			settle(t, w, crate)
			Run(w, 1)
			cause(s)
			Run(w, 1)
			Above(t, "how far the crate moved", crate.Position().Dist(V(0.66, 0.35)), 0.1)
		})
	}

	w := newWorld(t, earth)
	s := pinAll(addJelly(w, square, SoftBodyDef{}))
	crate := w.AddBody(Box(0.2, 0.2), BodyDef{Position: V(0, 0.62)})
	settle(t, w, crate)
	s.Particles()[1].SetFilter(Filter{Ignore: 1})
	Run(w, 1)
	Below(t, "the height of a crate whose jelly was filtered", crate.Position().Y, -1)
}

func TestASensorFeelsAWhollyPinnedJellyComeAndGo(t *testing.T) {
	w := newWorld(t, space)
	s := pinAll(addJelly(w, square, SoftBodyDef{}))
	w.AddBody(Box(0.2, 0.2), BodyDef{Kind: Static, Position: V(0.7, 0), Sensor: true})
	Run(w, 1)
	for _, leg := range []struct {
		speed float64
		want  [2]int
	}{{0.2, [2]int{1, 0}}, {-0.2, [2]int{0, 1}}} {
		for _, p := range s.Particles()[1:] {
			if p.Position().X > 0.49 {
				p.SetVelocity(V(leg.speed, 0))
			}
		}
		Equal(t, "begins and ends", countEvents(w, 0.9), leg.want)
	}
}

func TestAThinSensorFeelsAFastJelly(t *testing.T) {
	for k := range 10 {
		w := newWorld(t, space)
		w.AddBody(Box(0.02, 4), BodyDef{Kind: Static, Sensor: true})
		addJelly(w, Circle(0.1), SoftBodyDef{Position: V(-3-0.1*float64(k), 0), Velocity: V(60, 0)})
		Equal(t, "begins and ends", countEvents(w, 0.3), [2]int{1, 1})
	}
}

func TestAJellyIsAsSoftFarFromTheOrigin(t *testing.T) {
	sagged := func(at Vec2) float64 {
		w := newWorld(t, earth)
		w.AddBody(Box(10, 1), BodyDef{Kind: Static, Position: at.Add(V(0, -0.5))})
		s := addJelly(w, square, SoftBodyDef{Position: at.Add(V(0, 0.51)), Spacing: 0.01, ShapeMemory: Some(0), Stiffness: Some(0.5)})
		Run(w, 3)
		return height(s)
	}
	want := sagged(Vec2{})
	for _, far := range []float64{4500, 5000, 7000, 9000} {
		WithinPercent(t, "height", sagged(V(far, far)), want, 5)
	}
}

func TestALongJellyDoesNotSetItselfAdrift(t *testing.T) {
	w := newWorld(t, space)
	s := addJelly(w, Box(400, 0.3), SoftBodyDef{})
	Run(w, 0.1)
	Below(t, "speed", s.Velocity().Len(), 0.003)
}

func TestAVeryShortStepDoesNotMakeAJellyLeap(t *testing.T) {
	ForEach(t, "%v s", []float64{1e-6, 1e-5, 1e-4}, func(t *testing.T, dt float64) {
		w := newWorld(t, restless)
		addFloor(w)
		s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51)})
		Run(w, 3)
		w.Step(dt)
		Below(t, "speed", Peak(w, 0.5, func() float64 { return s.Velocity().Len() }), 0.05)
	})
}

func TestAStepCutShortLeavesNoTouchesOfAJellyBehind(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51)})
	Run(w, 0.2)
	field := w.AddField(FieldDef{Kind: Custom, Func: func(_, _ Vec2, _ float64) Vec2 { panic("in a field") }})
	func() {
		defer func() { Equal(t, "the panic", recover(), "in a field") }()
		w.Step(StepTime)
	}()
	field.Remove()
	s.Remove()
	heir := addJelly(w, square, SoftBodyDef{Position: V(0, 5)}) // it gets the same slots
	w.Step(StepTime)
	Near(t, "its fall", heir.Velocity().Y, -g*StepTime, 1e-3)
}

func TestQueriesFindAJellyThatHasOutrunItsBox(t *testing.T) {
	w := newWorld(t, Config{Substeps: 1})
	s := addJelly(w, disc, SoftBodyDef{})
	s.ApplyForce(V(7200, 0))
	w.Step(StepTime)
	Above(t, "how far it went", s.Center().X, 1.5)
	hold, _ := w.Pick(s.Center(), 0)
	Equal(t, "something was picked", hold.Particle().Valid(), true)
	Equal(t, "particles found", len(w.AppendParticlesIn(nil, geom.Rect{Min: V(1, -1), Max: V(9, 1)}, Filter{})), len(s.Particles()))
}

// meddle changes a room of jellies and bodies at random, and checks that each begin
// has one end. It returns the hash after each round.
func meddle(t *testing.T, seed uint64, workers int, query bool) (hashes []uint64) {
	r := rand.New(rand.NewPCG(seed, 0))
	room := geom.Rect{Min: V(-2, 0), Max: V(2, 5)}
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: room, Drag: 0.05, Workers: workers})
	spot := func() Vec2 { return V(3*r.Float64()-1.5, 0.4+2*r.Float64()) }
	shapes := []Shape{Box(0.6, 0.4), Circle(0.3), Outline(letter('U', 0.8)), Segment(V(-0.5, 0), V(0.5, 0))}
	addSoft := func() { addJelly(w, shapes[r.IntN(2)], SoftBodyDef{Position: spot(), Spacing: 0.15}) }
	addBody := func() {
		w.AddBody(shapes[r.IntN(3)], BodyDef{Position: spot(), Kind: Kind(r.IntN(3)), Sensor: r.IntN(4) == 0})
	}
	open := map[Touch]int{}
	step := func(dt float64) {
		w.Step(dt)
		for _, touch := range w.Events().Begin {
			open[touch]++
		}
		for _, touch := range w.Events().End {
			open[touch]--
		}
		for touch, n := range open {
			if n < 0 || n > 1 {
				t.Fatalf("%d touches are open of %+v", n, touch)
			}
		}
	}

	for range 20 {
		for Count(w.SoftBodies()) < 6 {
			addSoft()
		}
		for Count(w.Bodies()) < 3 {
			addBody()
		}
		s, b := slices.Collect(w.SoftBodies())[r.IntN(6)], slices.Collect(w.Bodies())[r.IntN(3)]
		p := s.Particles()[r.IntN(3)]
		changes := []func(){
			s.Remove, b.Remove, p.Pin, p.Unpin, func() { pinAll(s) },
			func() { s.SetCenter(spot()) },
			func() { s.Push(spot().Scale(10)) },
			func() { s.SetFilter(Filter{Ignore: uint32(r.IntN(2))}) },
			func() { s.Shatter(ShatterDef{Shards: 2}) },
			func() { p.SetPosition(p.Position().Add(V(0, 0.1))) },
			func() { w.AddGrab(p, GrabDef{}).SetTarget(spot()) },
			func() { w.AddSpring(p, b, SpringDef{K: 10}) },
			func() { b.SetKind(Kind(r.IntN(3))) },
			func() { b.SetPosition(spot()) },
			func() { w.SetBounds(geom.Rect{Min: V(-2-r.Float64(), 0), Max: room.Max}) },
			func() { w.SetSubsteps(1 << r.IntN(4)) },
			func() { w.SetIterations(1 + r.IntN(2)) },
			func() { w.SetResponse(Response(r.IntN(2))) },
		}
		changes[r.IntN(len(changes))]()
		for dt := range 1 + r.IntN(60) {
			if query {
				w.AppendContacts(nil)
				w.Pick(V(0, 0.5), 3)
			}
			step(StepTime / float64(1+dt%2))
		}
		hashes = append(hashes, w.Hash())
	}
	w.Clear()
	step(StepTime)
	for touch, n := range open {
		if n != 0 {
			t.Errorf("a touch never ended: %+v", touch)
		}
	}
	return hashes
}

func TestMeddlingWithJelliesKeepsTouchesPairedAndTheHashRepeatable(t *testing.T) {
	for seed := range uint64(2) {
		if !slices.Equal(meddle(t, seed, 1, false), meddle(t, seed, 3, true)) {
			t.Errorf("seed %d: queries or workers changed the hash", seed)
		}
	}
}
