package phys2d_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

var (
	// In sea, a body's density is the share of it that floats under.
	sea     = WaterDef{Density: 1}
	slick   = WaterDef{Density: 1, Drag: Some(0), AngularDrag: Some(0)}
	plank   = Box(2, 0.4)
	rounded = Box(1.5, 0.2).Rounded(0.2)
	capsule = Capsule(V(-1, 0), V(1, 0), 0.25)
)

func newSea(t *testing.T, config Config, def WaterDef) (*World, Water) {
	w := newWorld(t, config)
	return w, w.AddWater(def)
}

// tilt returns how far an angle is from level, either way up.
func tilt(angle float64) float64 { return math.Abs(math.Remainder(angle, math.Pi)) }

// drop is a plank let go with its lowest point a metre above the water.
type drop struct{ density, degrees, rate float64 }

func (d drop) height() float64 { return 1 - plank.Bounds(Pose{Angle: d.degrees * degree}).Min.Y }

func drops(rates ...float64) (all []drop) {
	for _, density := range []float64{0.5, 0.9, 0.001} {
		for _, rate := range rates {
			all = append(all, drop{density, 0, rate}, drop{density, 20, rate})
		}
	}
	return all
}

func TestADroppedPlankEndsLevelAtItsDraftHoweverLight(t *testing.T) {
	ForEach(t, "%+v", drops(30, 60, 120, 240), func(t *testing.T, d drop) {
		w, _ := newSea(t, earth, sea)
		b := w.AddBody(plank, BodyDef{Position: V(0, d.height()), Angle: d.degrees * degree, Density: d.density})
		for range StepsAt(w, d.rate, 20) {
			Below(t, "height", b.Position().Y, d.height())
		}
		Equal(t, "asleep", b.Asleep(), true)
		Near(t, "tilt", tilt(b.Angle()), 0, 0.002)
		Near(t, "draft", 0.2-b.Position().Y, 0.4*d.density, min(0.002, 0.02*d.density))
	})
}

func TestLiftIsTheWeightDisplacedAtItsCentroid(t *testing.T) {
	segment := math.Pi/3 - math.Sqrt(3)/4 // of a unit circle, cut half way down
	for name, test := range map[string]struct {
		shape        Shape
		region       geom.Rect
		area, moment float64 // of the wet part, about x = 0
	}{
		"box":             {Box(2, 1).At(V(3, 0.25)), geom.Rect{}, 0.5, 1.5},
		"corner":          {Polygon(V(0, -1), V(2, 1), V(0, 1)), geom.Rect{}, 0.5, 0.5 / 3},
		"circle":          {Circle(1).At(V(1, 0.5)), geom.Rect{}, segment, segment},
		"capsule":         {Capsule(V(0, 0.5), V(2, 0.5), 1), geom.Rect{}, segment + 1, segment + 1},
		"rounded box":     {Box(2, 2).At(V(0, 1.5)).Rounded(1), geom.Rect{}, segment + 1, 0},
		"quarter circle":  {Circle(1), geom.R(0, -5, 5, 0), math.Pi / 4, 1.0 / 3},
		"round a puddle":  {Circle(3), geom.R(0, 0, 1, 2), 2, 1},
		"two parts":       {Compound(square.At(V(-2, 0)), square.At(V(2, -1))), geom.Rect{}, 1.5, 1},
		"beside a sensor": {Compound(square, square.At(V(2, 0)).With(PartDef{Sensor: true})), geom.Rect{}, 0.5, 0},
		"frame":           {Outline(geom.Outline{{Boundary: slab(4, 2), Holes: []geom.Polygon{slab(1, 1)}}}).At(V(1, 0)), geom.Rect{}, 3.5, 3.5},
		"line":            {Segment(V(0, -1), V(1, -1)), geom.Rect{}, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			const dt, density = 1e-4, 3
			w, _ := newSea(t, earth, WaterDef{Region: test.region, Density: density, Drag: Some(0), AngularDrag: Some(0)})
			b := w.AddBody(test.shape, BodyDef{GravityScale: Some(0)})
			w.Step(dt)
			NearVec(t, "lift", b.Velocity().Scale(b.Mass()/dt), V(0, density*g*test.area), 1e-3)
			Near(t, "torque", b.AngularVelocity()*b.Inertia()/dt, density*g*(test.moment-test.area*b.Center().X), 1e-3)
		})
	}
}

func TestAnyShapeFloatsWithItsDensityUnder(t *testing.T) {
	catamaran := Compound(disc.At(V(-1, 0)), disc.At(V(1, 0)), Box(3, 0.1).At(V(0, 0.55)))
	for name, shape := range map[string]Shape{"disc": disc, "square": square, "capsule": capsule, "rounded": rounded, "catamaran": catamaran} {
		ForEach(t, name+"/%v", []float64{0.001, 0.3, 0.8}, func(t *testing.T, density float64) {
			w, water := newSea(t, earth, sea)
			b := w.AddBody(shape, BodyDef{Position: V(0, -3), Angle: 1, Density: density})
			Equal(t, "share at first", water.Submerged(b), 1)
			settle(t, w, b)
			WithinPercent(t, "share", water.Submerged(b), density, 1)
		})
	}
}

func TestABallFloatsOrSinksByItsDensity(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w, water := newSea(t, earth, WaterDef{Density: 4 / math.Pi, Drag: Some(4)})
		cork, stone := add(w, 1, V(0, 2), Vec2{}), add(w, 0.25, V(5, 2), Vec2{})
		settle(t, w, cork)
		Run(w, 5)
		Near(t, "the cork's share", water.Submerged(cork.(Floater)), 0.25, 0.002)
		// It displaces a quarter of its mass.
		WithinPercent(t, "the stone's speed", stone.Velocity().Y, -0.75*g/(0.25*4), 1)
	})
}

func TestTheZeroWaterFloatsTheZeroBodyHalfUnder(t *testing.T) {
	w, water := newSea(t, earth, WaterDef{})
	b := w.AddBody(plank, BodyDef{Position: V(0, 1)})
	Run(w, 10)
	Equal(t, "asleep", b.Asleep(), true)
	Near(t, "share", water.Submerged(b), 0.5, 0.005)
}

func TestAPlankBobsAndRollsAtItsNaturalPeriods(t *testing.T) {
	const draft = 0.2
	w, _ := newSea(t, restless, slick)
	bobbing := w.AddBody(plank, BodyDef{Position: V(0, 0.05), Density: 0.5})
	rolling := w.AddBody(plank, BodyDef{Position: V(5, 0), Angle: 0.02, Density: 0.5})
	WithinPercent(t, "bob", Period(w, 4, func() float64 { return bobbing.Position().Y }), 2*math.Pi*math.Sqrt(draft/g), 1)
	metacentre := 2*2/(12*draft) - draft/2
	WithinPercent(t, "roll", Period(w, 4, rolling.Angle), 2*math.Pi*math.Sqrt(rolling.Inertia()/(rolling.Mass()*g*metacentre)), 1)
}

// displacement returns the work done against lift to put a body where it is in
// water of unit density: the weight that it displaces, summed on the way down.
func displacement(b Body) (work float64) {
	const slices = 400
	w := NewWorld(earth)
	gauge, twin := w.AddWater(sea), w.AddBody(b.Shape(), BodyDef{Position: b.Position(), Angle: b.Angle()})
	box := b.Shape().Bounds(b.Pose())
	height := max(min(box.Max.Y, 0)-box.Min.Y, 0)
	for i := range slices {
		gauge.SetLevel(box.Min.Y + height*(float64(i)+0.5)/slices)
		work += gauge.Submerged(twin) * height / slices
	}
	return g * b.Shape().Area() * (work + max(-box.Max.Y, 0))
}

func TestWaterWithNoDragNeverGivesEnergy(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		between := func(what string, lo, hi int) float64 { return float64(rapid.IntRange(10*lo, 10*hi).Draw(r, what)) / 10 }
		config := restless
		config.Integrator = rapid.SampledFrom([]Integrator{Euler, RK4}).Draw(r, "integrator")
		config.Substeps = rapid.SampledFrom([]int{4, 1}).Draw(r, "substeps")
		w, _ := newSea(t, config, slick)
		keeled := Compound(plank, Circle(0.1).At(V(0, -1)))
		b := w.AddBody(rapid.SampledFrom([]Shape{plank, disc, square, capsule, rounded, keeled}).Draw(r, "shape"), BodyDef{
			Position: V(0, between("height", -2, 2)), Angle: between("angle", 0, 3), Density: math.Pow(10, between("lightness", -4, 0)),
			Velocity: V(0, between("speed", -5, 5)), AngularVelocity: between("spin", -5, 5),
		})
		energy := func() float64 {
			v, spin := b.Velocity(), b.AngularVelocity()
			return (b.Mass()*v.Dot(v)+b.Inertia()*spin*spin)/2 + b.Mass()*g*(b.Center().Y+2) + displacement(b)
		}
		rate, start := rapid.SampledFrom(rates).Draw(r, "rate"), energy()
		// Tipping over is the one motion that the rule does not damp, and a long
		// substep lends it a little.
		most := start * (1 + 0.01/math.Pow(float64(config.Substeps), 3))
		for range 8 {
			if RunAt(w, rate, 0.2); energy() > most {
				r.Fatalf("the energy went from %v to %v", start, energy())
			}
		}
	})
}

func TestDragTakesSpeedAndSpinAtItsRates(t *testing.T) {
	ForEach(t, "%v a second", rates, func(t *testing.T, rate float64) {
		w, _ := newSea(t, space, WaterDef{Level: Some(10), Density: 1, Drag: Some(2), AngularDrag: Some(0.5), Current: V(1, 0)})
		b := w.AddBody(rounded, BodyDef{Velocity: V(4, 0), AngularVelocity: 3})
		half := w.AddBody(disc, BodyDef{Position: V(0, 10), Velocity: V(4, 0), FixedRotation: true})
		RunAt(w, rate, 1)
		WithinPercent(t, "speed through the water", b.Velocity().X-1, 3*math.Exp(-2), 2)
		WithinPercent(t, "spin", b.AngularVelocity(), 3*math.Exp(-0.5), 1)
		WithinPercent(t, "speed when half under", half.Velocity().X-1, 3*math.Exp(-1), 1)
	})
}

func TestAnyDragIsStable(t *testing.T) {
	w, _ := newSea(t, earth, WaterDef{Density: 1000, Drag: Some(1e9), AngularDrag: Some(1e9), Current: V(1, 0)})
	b := w.AddBody(plank, BodyDef{Position: V(0, -1), Velocity: V(-50, 9), AngularVelocity: 30})
	w.Step(StepTime)
	NearVec(t, "velocity", b.Velocity(), V(1, 0), 1e-4)
	Near(t, "spin", b.AngularVelocity(), 0, 1e-4)
}

func TestUpIsAgainstGravity(t *testing.T) {
	for _, gravity := range []Vec2{V(0, -g), V(0, g), V(6, -8), V(-8, 6), V(g, 0)} {
		t.Run(fmt.Sprint(gravity), func(t *testing.T) {
			inEachUnit(t, func(t *testing.T, u float64) {
				w, water := newSea(t, Config{Gravity: gravity.Scale(u), UnitsPerMeter: u, Bounds: geom.R(0, 0, 20*u, 20*u)}, WaterDef{Level: Some(9 * u), Density: 4})
				pivot, up := V(10*u, 9*u), gravity.Scale(-1/g)
				if gravity.Y == 0 {
					pivot = V(9*u, 10*u)
				}
				point, normal := water.Surface()
				NearVec(t, "point on the surface", point, pivot, 1e-6)
				NearVec(t, "up", normal, up, 1e-6)

				b := w.AddBody(Box(2*u, 0.4*u), BodyDef{Position: pivot.Add(up.Scale(u)).Add(up.Perp().Scale(3 * u)), Angle: up.Angle() + 1})
				settle(t, w, b)
				Near(t, "height", b.Position().Sub(pivot).Dot(up)/u, 0.1, 0.002)
				Near(t, "tilt", tilt(b.Angle()-up.Perp().Angle()), 0, 0.002)
			})
		})
	}
}

func TestARegionIsFullUnlessGivenALevel(t *testing.T) {
	tank := geom.R(2, 3, 8, 7)
	for _, test := range []struct {
		gravity float64
		level   Optional
		want    float64
	}{{-g, Optional{}, 7}, {g, Optional{}, 3}, {-g, Some(5), 5}, {-g, Some(9), 7}} {
		w, water := newSea(t, Config{Gravity: V(0, test.gravity)}, WaterDef{Region: tank, Level: test.level})
		inside, outside := w.AddBody(disc, BodyDef{Position: V(5, 5)}), w.AddBody(disc, BodyDef{Position: V(9, 5)})
		Run(w, 10)
		point, _ := water.Surface()
		Equal(t, "surface", point, V(5, test.want))
		Near(t, "height", inside.Position().Y, test.want, 0.003)
		WithinPercent(t, "speed outside", outside.Velocity().Y, 10*test.gravity, 0.1)
	}
}

func TestOilLiesOnWater(t *testing.T) {
	w, water := newSea(t, earth, WaterDef{Density: 3})
	oil := w.AddWater(WaterDef{Region: geom.R(-9, 0, 9, 2), Density: 1})
	b := w.AddBody(plank, BodyDef{Position: V(0, 3), Density: 1.5})
	settle(t, w, b)
	Near(t, "share in the water", water.Submerged(b), 0.25, 0.01)
	Near(t, "share in the oil", oil.Submerged(b), 0.75, 0.01)
}

func TestFloatingBoxesCanBeStacked(t *testing.T) {
	ForEach(t, "%v a second", rates, func(t *testing.T, rate float64) {
		ForEach(t, "raft of density %v", []float64{0.2, 0.01}, func(t *testing.T, density float64) {
			w, water := newSea(t, earth, sea)
			raft := w.AddBody(Box(5, 1), BodyDef{Position: V(0, 0.5), Density: density})
			boxes, mass := []Body{raft}, raft.Mass()
			for i := range 3 {
				boxes = append(boxes, w.AddBody(square, BodyDef{Position: V(0, 1.5+float64(i)), Density: 0.3}))
				mass += 0.3
			}
			RunAt(w, rate, 30)
			Near(t, "area displaced", 5*water.Submerged(raft), mass, 0.01)
			for i, box := range boxes {
				Equal(t, "asleep", box.Asleep(), true)
				NearVec(t, "place in the stack", box.Position().Sub(raft.Position()), V(0, float64(i)), 0.03)
			}
		})
	})
}

func TestAVeryLightRaftIsCalmUnderALoad(t *testing.T) {
	ForEach(t, "%v times its mass", []float64{3, 10, 100}, func(t *testing.T, load float64) {
		w, water := newSea(t, restless, sea)
		raft := w.AddBody(Box(3, 0.4), BodyDef{Position: V(0, 0.2), Density: 0.001})
		crate := w.AddBody(Box(1, 0.4), BodyDef{Position: V(0.1, 1), Mass: load * raft.Mass()})
		RunAt(w, 30, 15)
		Below(t, "speed", topSpeed(raft, crate), 1e-3)
		WithinPercent(t, "share", water.Submerged(raft), 0.001*(1+load), 1)
	})
}

func TestARopeHoldsDownABuoyWithItsWholeLift(t *testing.T) {
	ForEach(t, "density %v", []float64{0.5, 0.01}, func(t *testing.T, density float64) {
		w, _ := newSea(t, restless, sea)
		buoy := w.AddBody(disc, BodyDef{Position: V(1, -3), Density: density})
		line := w.AddSpring(Fixed(V(0, -5)), buoy, SpringDef{Length: Some(3), Slack: true})
		Run(w, 15)
		NearVec(t, "position", buoy.Position(), V(0, -2), 0.01)
		WithinPercent(t, "tension", line.Tension(), (1-density)*g*disc.Area(), 1)
	})
}

func TestRopesAndClothFloatOrSinkByDensity(t *testing.T) {
	const radius = 0.05
	ForEach(t, "density %v", []float64{0.001, 0.5, 3}, func(t *testing.T, density float64) {
		ForEach(t, "%v a second", rates, func(t *testing.T, rate float64) {
			w, water := newSea(t, Config{Gravity: V(0, -g), Bounds: geom.R(-20, -4, 20, 20)}, sea)
			each := density * math.Pi * radius * radius
			rope := Must(w.AddRope(RopeDef{Path: []Vec2{V(0, 1), V(2, 2), V(4, 1.5)}, Radius: radius, Mass: 21 * each}))
			Must(w.AddCloth(ClothDef{From: V(-5, 1), To: V(-4, 2), Columns: 4, Rows: 4, Radius: radius, Mass: 16 * each}))
			for range StepsAt(w, rate, 20) {
				Below(t, "the rope's height", rope.Particles()[10].Position().Y, 2)
			}
			share := 0.0
			for p := range w.Particles() {
				share += water.Submerged(p) / 37
				Equal(t, "on the bed", p.Position().Y < -2, density > 1)
			}
			WithinPercent(t, "share", share, min(density, 1), 3)
			Equal(t, "the rope is asleep", rope.Particles()[0].Asleep(), true)
		})
	})
}

func TestChangingTheWaterWakesOnlyWhatIsInIt(t *testing.T) {
	for name, change := range map[string]func(*World, Water){
		"level":   func(_ *World, water Water) { water.SetLevel(-3) },
		"density": func(_ *World, water Water) { water.SetDef(WaterDef{Density: 3}) },
		"removal": func(_ *World, water Water) { water.Remove() },
		"another": func(w *World, _ Water) { w.AddWater(sea) },
	} {
		t.Run(name, func(t *testing.T) {
			w, water := newSea(t, earth, WaterDef{})
			w.AddBody(square, BodyDef{Kind: Static, Position: V(5, 0)})
			afloat, ashore := w.AddBody(plank, BodyDef{}), w.AddBody(square, BodyDef{Position: V(5, 1)})
			settle(t, w, afloat, ashore)
			water.SetDef(water.Def())
			Equal(t, "asleep after no change", afloat.Asleep(), true)
			change(w, water)
			Equal(t, "asleep afloat", afloat.Asleep(), false)
			Equal(t, "asleep ashore", ashore.Asleep(), true)
		})
	}
}

func TestATideLiftsWhatItReachesAndSetsItDown(t *testing.T) {
	w, water := newSea(t, earth, WaterDef{Level: Some(-1)})
	addFloor(w)
	b := w.AddBody(plank, BodyDef{Position: V(0, 0.2)})
	for now := range Steps(w, 60) {
		level := -math.Cos(now * math.Pi / 30)
		water.SetLevel(level)
		Near(t, "height", b.Position().Y, max(level, 0.2), 0.02)
	}
	Equal(t, "asleep", b.Asleep(), true)
}

func TestNothingSleepsAdriftOrInACurrent(t *testing.T) {
	w, _ := newSea(t, earth, WaterDef{Region: geom.R(-9, -9, 0, 0), Current: V(0.001, 0)})
	w.AddWater(WaterDef{Region: geom.R(1, -9, 9, 0), Density: 1})
	carried, sinking := w.AddBody(plank, BodyDef{Position: V(-5, 0)}), w.AddBody(disc, BodyDef{Position: V(5, -1), Density: 1.006})
	Run(w, 10)
	WithinPercent(t, "drift", carried.Velocity().X, 0.001, 1)
	WithinPercent(t, "sinking", sinking.Velocity().Y, -0.006*g/2, 1)
}

func TestWaterLeavesFreeFlightAndIgnoredLayersAlone(t *testing.T) {
	ForEach(t, "integrator %v", []Integrator{Euler, Verlet, Midpoint, RK4}, func(t *testing.T, integrator Integrator) {
		config := Config{Gravity: V(0, -g), Integrator: integrator}
		wet, _ := newSea(t, config, WaterDef{Ignore: 2})
		dry := newWorld(t, config)
		for _, w := range []*World{wet, dry} {
			w.AddBody(square, BodyDef{Position: V(0, 6), Velocity: V(1, 0), AngularVelocity: 1})
			w.AddBody(square, BodyDef{Position: V(5, 0), Filter: Filter{Layers: 2}})
			w.AddParticle(ParticleDef{Position: V(9, 0)})
			Run(w, 1)
		}
		Equal(t, "hash", wet.Hash(), dry.Hash())

		thrown := slices.Collect(wet.Bodies())[0]
		settle(t, wet, thrown)
		Near(t, "height afloat", thrown.Position().Y, 0, 0.003)
	})
}

func TestSubmergedJudgesAPointByItsCentreAndRefusesStrangers(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	water := w.AddWater(sea)
	Equal(t, "a point under", water.Submerged(w.AddParticle(ParticleDef{Position: V(0, -1)})), 1)
	Equal(t, "a point over", water.Submerged(w.AddParticle(ParticleDef{Position: V(0, 1)})), 0)
	Near(t, "a post", water.Submerged(w.AddBody(square, BodyDef{Kind: Static, Position: V(0, 0.25)})), 0.25, 1e-6)
	for _, stranger := range []Floater{nil, Body{}, Particle{}, newWorld(t, earth).AddBody(disc, BodyDef{})} {
		Equal(t, "a stranger", water.Submerged(stranger), 0)
	}
	heard.Expect(t, "Water.Submerged", "stale")
}
