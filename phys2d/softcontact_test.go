package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// momenta returns the linear and the angular momentum of everything.
func momenta(w *World) (linear Vec2, angular float64) {
	for p := range w.Particles() {
		linear, angular = linear.Add(p.Velocity().Scale(p.Mass())), angular+p.Mass()*p.Position().Cross(p.Velocity())
	}
	for b := range w.Bodies() {
		linear = linear.Add(b.Velocity().Scale(b.Mass()))
		angular += b.Mass()*b.Center().Cross(b.Velocity()) + b.Inertia()*b.AngularVelocity()
	}
	return linear, angular
}

func TestASoftBodyKeepsMomentumWithWhateverStrikesIt(t *testing.T) {
	at, velocity := V(-2, 0.25), V(6, 0)
	strikers := map[string]func(*World){
		"jelly": func(w *World) { addJelly(w, disc, SoftBodyDef{Position: at, Velocity: velocity, Mass: 3}) },
		"crate": func(w *World) { w.AddBody(square, BodyDef{Position: at, Angle: 0.5, Velocity: velocity, Mass: 3}) },
		"ball":  func(w *World) { w.AddBody(Circle(0.02), BodyDef{Position: at, Velocity: velocity, Mass: 0.3}) },
		"disc":  func(w *World) { w.AddParticle(ParticleDef{Position: at, Velocity: velocity, Radius: 0.1}) },
	}
	for name, add := range strikers {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{ParticleCollisions: true})
			s := Must(w.AddSoftBody(letter('D', 1), SoftBodyDef{}))
			add(w)
			linear, angular := momenta(w)
			Run(w, 1.5)
			after, turning := momenta(w)
			NearVec(t, "momentum", after, linear, 0.001*linear.Len())
			WithinPercent(t, "angular momentum", turning, angular, 5)
			Above(t, "the jelly's speed", s.Velocity().X, 1)
			sound(t, s, s.RestArea())
		})
	}
}

func TestDiscsPassThroughSoftBodiesUnlessParticlesCollide(t *testing.T) {
	for _, on := range []bool{false, true} {
		w := newWorld(t, space)
		s := addJelly(w, square, SoftBodyDef{})
		w.AddParticle(ParticleDef{Position: V(-1, 0), Velocity: V(2, 0), Radius: 0.1})
		Run(w, 0.1)
		w.SetParticleCollisions(on)
		Run(w, 1)
		Equal(t, "the jelly was pushed", s.Velocity().X > 0.5, on)
	}
}

func TestAJellyCarriesAHeavyCrateAndSleeps(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.01, 1, 10, 30}, func(t *testing.T, mass float64) {
		w := newWorld(t, earth)
		addFloor(w)
		s := addJelly(w, Box(2, 1), SoftBodyDef{Position: V(0, 0.51)})
		crate := w.AddBody(Box(1.5, 0.5), BodyDef{Position: V(0, 1.5), Mass: mass})
		settle(t, w, crate)
		Equal(t, "the jelly sleeps", s.Asleep(), true)
		Above(t, "the crate's height", crate.Position().Y, 0.4)
		Below(t, "overlap", deepest(w), 0.011)
		sound(t, s, s.RestArea())

		crate.Remove()
		Equal(t, "the jelly sleeps when the crate is gone", s.Asleep(), false)
		Run(w, 5)
		WithinPercent(t, "height", height(s), 1, 2)
	})
}

func TestATiltedJellyBoxComesToRestOnItsSide(t *testing.T) {
	ForEach(t, "side %v", []float64{0.3, 1, 4}, func(t *testing.T, side float64) {
		w := newWorld(t, earth)
		addFloor(w)
		s := addJelly(w, Box(side, side), SoftBodyDef{Position: V(0, side+2), Angle: 10 * degree})
		settle(t, w, s.Particles()...)
		WithinPercent(t, "height", height(s), side, 2)
	})
}

func TestAJellyGripsASlopeOrSlidesDownIt(t *testing.T) {
	slide := func(angle, friction float64, soft bool) float64 {
		w := newWorld(t, Config{Gravity: V(0, -g).Rotate(angle), Friction: Some(friction), NoSleep: true})
		addFloor(w)
		at := V(0, 0.135)
		if soft { // on a jelly that is pinned flat
			for _, p := range addJelly(w, Box(20, 1), SoftBodyDef{Position: V(5, 0.51)}).Particles() {
				p.Pin()
			}
			at.Y += 1.02
		}
		s := addJelly(w, Box(1, 0.25), SoftBodyDef{Position: at})
		Run(w, 0.5)
		from := s.Center()
		Run(w, 1.5)
		return s.Center().X - from.X
	}
	for _, soft := range []bool{false, true} {
		Near(t, "creep", slide(20*degree, 0.6, soft), 0, 0.002)
		pull := g * (math.Sin(35*degree) - 0.3*math.Cos(35*degree))
		WithinPercent(t, "slide", slide(35*degree, 0.3, soft), pull*(2*2-0.5*0.5)/2, 3)
	}
}

func TestAFastJellyStopsAtAThinWall(t *testing.T) {
	walls := map[string]Shape{"slab": Box(0.02, 20), "line": Segment(V(0, -10), V(0, 10)), "chain": Chain(V(0, -10), V(0, 0.1), V(0, 10))}
	for name, wall := range walls {
		for _, speed := range []float64{10, 50, 200} {
			for k := range 5 {
				w := newWorld(t, space)
				w.AddBody(wall, BodyDef{Kind: Static})
				s := addJelly(w, Circle(0.3), SoftBodyDef{Position: V(-4-0.173*float64(k), 0), Velocity: V(speed, 0)})
				Below(t, "the front, at a "+name, Peak(w, 2, func() float64 { return s.Outline().Bounds().Max.X }), 0)
				sound(t, s, s.RestArea())
			}
		}
	}
}

func TestABulletStopsAtAJellyAndANearMissPasses(t *testing.T) {
	for _, speed := range []float64{10, 50, 200} {
		for k := range 10 {
			w := newWorld(t, space)
			s := addJelly(w, disc, SoftBodyDef{Mass: 10})
			shoot := func(y float64) Body {
				return w.AddBody(Circle(0.05), BodyDef{Position: V(-4-0.173*float64(k), y), Velocity: V(speed, 0), Mass: 0.01})
			}
			hit, miss := shoot(0), shoot(0.65)
			Run(w, 1)
			Below(t, "the bullet's place", hit.Position().X-s.Center().X, -0.5)
			Equal(t, "the near miss's velocity", miss.Velocity(), V(speed, 0))
		}
	}
}

func TestAJellyJumpsThroughAOneWayLedgeAndLandsOnIt(t *testing.T) {
	for speed, rest := range map[float64]float64{5.5: 0, 7.5: 2} {
		w := newWorld(t, earth)
		addFloor(w)
		w.AddBody(Box(6, 0.1), BodyDef{Kind: Static, Position: V(0, 1.95), OneWay: V(0, 1)})
		s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51), Velocity: V(0, speed)})
		WithinPercent(t, "the jump", Peak(w, 5, func() float64 { return s.Center().Y - 0.51 }), speed*speed/(2*g), 2)
		Near(t, "its foot", s.Outline().Bounds().Min.Y, rest, 0.015)
	}
}

func TestAJellySlidesOverSeams(t *testing.T) {
	var points []Vec2
	var tiles []Shape
	for i := range 30 {
		points, tiles = append(points, V(float64(i), 0)), append(tiles, square.At(V(float64(i), -0.5)))
	}
	for name, floor := range map[string]Shape{"chain": Chain(points...), "tiles": Compound(tiles...)} {
		for _, speed := range []float64{1, 5} {
			w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
			w.AddBody(floor, BodyDef{Kind: Static})
			s := addJelly(w, square, SoftBodyDef{Position: V(1, 0.51), Velocity: V(speed, 0)})
			Run(w, 4)
			WithinPercent(t, "speed over "+name, s.Velocity().X, speed, 1)
		}
	}
}

func TestABallStaysInTheHoleOfASoftSquare(t *testing.T) {
	for _, o := range pictures {
		w := newWorld(t, earth)
		addFloor(w)
		s := Must(w.AddSoftBody(o, SoftBodyDef{Position: V(0, 4), Angle: 0.6}))
		WithinPercent(t, "area", s.Area(), 3, 0.01)
		_, picked := w.Pick(V(0, 4), 0.1)
		Equal(t, "something in the hole", picked, false)
		ball := w.AddBody(Circle(0.03), BodyDef{Position: V(0, 4), Velocity: V(20, 3)})
		for range Steps(w, 4) {
			if !s.Outline()[0].Holes[0].Contains(ball.Position()) {
				t.Fatalf("the ball is out of the hole at %.2f s", w.Time())
			}
		}
	}
}

func TestAJellyBeginsAndEndsOneTouchWithEachBody(t *testing.T) {
	w := newWorld(t, earth)
	floor := addFloor(w)
	sensor := w.AddBody(Box(4, 0.2), BodyDef{Kind: Static, Position: V(0, 2), Sensor: true})
	s := addJelly(w, square, SoftBodyDef{Position: V(0, 3), ShapeMemory: Some(0.1)})
	begins, ends := map[Touch]int{}, map[Touch]int{}
	var hits []Hit
	listen := func(seconds float64) {
		for range Steps(w, seconds) {
			for _, touch := range w.Events().Begin {
				begins[touch]++
			}
			for _, touch := range w.Events().End {
				ends[touch]++
			}
			hits = append(hits, w.Events().Hits...)
		}
	}
	listen(8)
	landing, passing := Touch{A: floor, SoftBody: s}, Touch{A: sensor, SoftBody: s, Sensor: true}
	Equal(t, "asleep", s.Asleep(), true)
	Equal(t, "open touches of the floor", begins[landing]-ends[landing], 1)
	Below(t, "landings", begins[landing], 8)
	Equal(t, "passes through the sensor", [2]int{begins[passing], ends[passing]}, [2]int{1, 1})
	Equal(t, "the first hit", hits[0].Touch, landing)
	WithinPercent(t, "its speed", hits[0].Speed, math.Sqrt(2*g*2.49), 2)
	NearVec(t, "its normal", hits[0].Normal, V(0, 1), 1e-3)
	Near(t, "its height", hits[0].Point.Y, 0, 0.02)

	s.Remove()
	listen(0.1)
	Equal(t, "ends", ends[landing], begins[landing])
	Equal(t, "kinds of touch", len(begins), 2)
}

func TestASleepingJellyWakesWhenItShould(t *testing.T) {
	causes := map[string]func(w *World, shelf Body, s SoftBody){
		"the shelf goes":  func(_ *World, shelf Body, _ SoftBody) { shelf.Remove() },
		"the shelf moves": func(_ *World, shelf Body, _ SoftBody) { shelf.SetPosition(V(9, 0)) },
		"a crate lands":   func(w *World, _ Body, _ SoftBody) { w.AddBody(square, BodyDef{Position: V(0, 3), Mass: 30}) },
		"a jelly lands":   func(w *World, _ Body, _ SoftBody) { addJelly(w, disc, SoftBodyDef{Position: V(0, 3), Mass: 30}) },
		"a sweeper comes": func(w *World, _ Body, _ SoftBody) {
			w.AddBody(square, BodyDef{Kind: Kinematic, Position: V(-1.2, 0.6), Velocity: V(1, 0)})
		},
		"it is inflated":  func(_ *World, _ Body, s SoftBody) { s.SetRestArea(2) },
		"it is softened":  func(_ *World, _ Body, s SoftBody) { s.SetShapeMemory(0) },
		"it is filtered":  func(_ *World, _ Body, s SoftBody) { s.SetFilter(Filter{Ignore: 1}) },
		"a point is hit":  func(_ *World, _ Body, s SoftBody) { s.Particles()[7].Push(V(30, 0)) },
		"it is moved off": func(_ *World, _ Body, s SoftBody) { s.SetCenter(V(0, 5)) },
	}
	for name, cause := range causes {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			shelf := w.AddBody(Box(6, 1), BodyDef{Kind: Static, Position: V(0, -0.5)})
			s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51)})
			rider := w.AddBody(Box(0.2, 0.2), BodyDef{Position: V(0.3, 1.13)})
			settle(t, w, rider)
			s.SetShapeMemory(s.ShapeMemory())
			Equal(t, "asleep at first", s.Asleep(), true)
			from := rider.Position()
			cause(w, shelf, s)
			Above(t, "how far the rider moves", Peak(w, 1, func() float64 { return rider.Position().Dist(from) }), 0.02)
		})
	}
}

func TestAJellyHangsFromAPinASpringOrARope(t *testing.T) {
	w := newWorld(t, earth)
	add := func(x float64) (SoftBody, Particle) {
		s := addJelly(w, square, SoftBodyDef{Position: V(x, 0), Mass: 2})
		return s, s.Particles()[0]
	}
	pinned, pin := add(0)
	pin.Pin()
	sprung, end := add(5)
	spring := w.AddSpring(Fixed(end.Position().Add(V(0, 1))), end, SpringDef{K: 200, Damping: 20})
	roped, tie := add(10)
	hook := tie.Position().Add(V(0, 2))
	Must(w.AddRope(RopeDef{From: Fixed(hook), To: tie, Mass: 0.1}))
	crate := w.AddBody(square, BodyDef{Position: V(15, 0), Mass: 3})
	carrier, top := add(15)
	carrier.SetCenter(V(15, 3))
	top.Pin()
	stick := w.AddSpring(carrier.Particles()[len(carrier.Particles())/2], crate, SpringDef{})
	w.SetDrag(0.03)
	Run(w, 12)

	NearVec(t, "the pinned one's centre", pinned.Center(), pin.Position().Sub(V(0, math.Sqrt(0.5))), 0.02)
	WithinPercent(t, "the spring's tension", spring.Tension(), 2*g, 1)
	Near(t, "the rope's length", tie.Position().Dist(hook), 2, 0.03)
	WithinPercent(t, "the stick's tension", stick.Tension(), 3*g, 2)
	for name, s := range map[string]SoftBody{"pinned": pinned, "sprung": sprung, "roped": roped, "carrier": carrier} {
		sound(t, s, 1)
		Equal(t, name+" asleep", s.Asleep(), true)
	}
	pin.Unpin()
	Run(w, 1)
	Below(t, "the height of the one let go", pinned.Center().Y, -3)
}

func TestAGrabCarriesAndThrowsAJelly(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.1, 100}, func(t *testing.T, mass float64) {
		w := newWorld(t, space)
		s := addJelly(w, disc, SoftBodyDef{Mass: mass})
		hold, _ := w.Pick(V(0.2, 0), 0)
		Equal(t, "what was picked", hold.Particle().SoftBody(), s)
		Equal(t, "the nearest hold", s.At(V(9, 0)), hold)
		grab := w.AddGrab(hold, GrabDef{})
		for now := range Steps(w, 1) {
			grab.SetTarget(V(0.5+5*now, 0))
		}
		grab.Remove()
		Run(w, 0.5)
		NearVec(t, "velocity", s.Velocity(), V(5, 0), 0.25)
		WithinPercent(t, "mass", s.Mass(), mass, 0.01)
	})
}
