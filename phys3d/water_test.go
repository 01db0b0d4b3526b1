package phys3d_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

var (
	// In sea, a body's density is the share of it that floats under.
	sea   = WaterDef{Density: 1}
	slick = WaterDef{Density: 1, Drag: Some(0), AngularDrag: Some(0)}

	board   = Box(2, 0.4, 1.5)
	timber  = Cylinder(V(-1, 0, 0), V(1, 0, 0), 0.25)
	sausage = Capsule(V(-1, 0, 0), V(1, 0, 0), 0.25)
	soap    = Box(1.5, 0.2, 1).Rounded(0.2)
)

func newSea(t *testing.T, config Config, def WaterDef) (*World, Water) {
	w := newWorld(t, config)
	return w, w.AddWater(def)
}

// heel returns the sine of the angle by which a body's y is off the vertical.
func heel(b Body, up Vec3) float64 { return b.Rotation().Rotate(V(0, 1, 0)).Cross(up).Len() }

// splash is a board let go with its lowest point a metre above the water.
type splash struct{ density, degrees, rate float64 }

func (d splash) rotation() Rotation { return Turn(V(1, 0, 2), d.degrees*degree) }
func (d splash) height() float64    { return 1 - board.Bounds(Pose{Rotation: d.rotation()}).Min.Y }

func splashes(rates ...float64) (all []splash) {
	for _, density := range []float64{0.5, 0.9, 0.001} {
		for _, rate := range rates {
			all = append(all, splash{density, 0, rate}, splash{density, 20, rate})
		}
	}
	return all
}

func TestADroppedPlankEndsLevelAtItsDraftHoweverLight(t *testing.T) {
	ForEach(t, "%+v", splashes(rates...), func(t *testing.T, d splash) {
		w, _ := newSea(t, earth, sea)
		b := w.AddBody(board, BodyDef{Position: V(0, d.height(), 0), Rotation: d.rotation(), Density: d.density})
		for range StepsAt(w, d.rate, 20) {
			Below(t, "height", b.Position().Y, d.height())
		}
		Equal(t, "asleep", b.Asleep(), true)
		Near(t, "heel", heel(b, V(0, 1, 0)), 0, 0.002)
		Near(t, "draft", 0.2-b.Position().Y, 0.4*d.density, min(0.002, 0.02*d.density))
	})
}

func TestLiftIsTheWeightDisplacedAtItsCentroid(t *testing.T) {
	segment, dome := math.Pi/3-math.Sqrt(3)/4, 5*math.Pi/24 // of a unit circle and ball, cut half way down
	slope := V(1, 1, 0).Unit()
	for name, test := range map[string]struct {
		shape     Shape
		region    geom.Box
		volume, x float64 // of the wet part, and of its centroid
		percent   float64
	}{
		"box":              {shape: Box(2, 1, 1).At(V(3, 0.25, 0)), volume: 0.5, x: 3},
		"corner":           {shape: Hull(V(0, -1, 0), V(0, 1, 0), V(2, 1, -1), V(2, 1, 1)), volume: 1.0 / 6, x: 0.5},
		"ball":             {shape: Sphere(1).At(V(1, 0.5, 0)), volume: dome, x: 1},
		"capsule":          {shape: Capsule(V(0, 0.5, 0), V(2, 0.5, 0), 1), volume: 2*segment + dome, x: 1},
		"upright capsule":  {shape: Capsule(V(1, -1, 0), V(1, 2, 0), 1), volume: 5 * math.Pi / 3, x: 1},
		"leaning capsule":  {shape: Capsule(V(1, 0.5, 0), V(3, 2.5, 0), 1).At(V(0, -20, 0)), volume: math.Pi * (4.0/3 + math.Sqrt(8)), x: 2},
		"log":              {shape: Cylinder(V(0, 0.5, 0), V(2, 0.5, 0), 1), volume: 2 * segment, x: 1},
		"hoof":             {shape: Cylinder(Vec3{}, slope.Scale(2), 1), volume: 2.0 / 3, x: 9 * math.Pi / 32 * slope.X},
		"two parts":        {shape: Compound(cube.At(V(-2, 0, 0)), cube.At(V(2, -1, 0))), volume: 1.5, x: 2.0 / 3},
		"beside a sensor":  {shape: Compound(cube, cube.At(V(2, 0, 0)).With(PartDef{Sensor: true})), volume: 0.5},
		"round a puddle":   {shape: Box(9, 9, 9), region: geom.Box{Min: V(0, 0, -1), Max: V(1, 2, 1)}, volume: 4, x: 0.5},
		"quarter ball":     {shape: Sphere(1), region: geom.Box{Min: V(0, -5, -5), Max: V(5, 0, 5)}, volume: math.Pi / 3, x: 3.0 / 8, percent: 2},
		"rounded box":      {shape: Box(2, 2, 2).At(V(0, 1.5, 0)).Rounded(1), volume: 2 + 4*segment + dome, percent: 3},
		"rounded cylinder": {shape: Cylinder(V(0, -1, 0), V(0, 1, 0), 1).Rounded(0.1).At(V(1, 0, 0)), volume: Cylinder(V(0, -1, 0), V(0, 1, 0), 1).Rounded(0.1).Volume() / 2, x: 1},
	} {
		t.Run(name, func(t *testing.T) {
			const dt = 1e-4
			w, _ := newSea(t, earth, WaterDef{Region: test.region, Density: 3, Drag: Some(0), AngularDrag: Some(0)})
			b := w.AddBody(test.shape, BodyDef{GravityScale: Some(0)})
			w.Step(dt)
			lift := V(0, 3*g*test.volume, 0)
			tolerance := lift.Y * max(test.percent, 0.01) / 100
			NearVec(t, "lift", b.Velocity().Scale(b.Mass()/dt), lift, tolerance)
			NearVec(t, "torque", ownMomentum(b).Scale(1/dt), V(test.x, 0, 0).Sub(b.Center()).Cross(lift), tolerance)
		})
	}
}

func TestAnyShapeFloatsWithItsDensityUnder(t *testing.T) {
	catamaran := Compound(sausage.At(V(0, 0, -1)), sausage.At(V(0, 0, 1)), Box(2, 0.1, 2.5).At(V(0, 0.3, 0)))
	rock := Hull(V(1, 0, 0), V(-1, 0.2, 0), V(0, 0.5, 0.1), V(0, -0.4, 0), V(0, 0, 0.8), V(0.2, 0, -0.7))
	for name, shape := range map[string]Shape{"ball": ball, "log": timber, "capsule": sausage, "rounded": soap, "catamaran": catamaran, "rock": rock, "pebble": rock.Rounded(0.1)} {
		ForEach(t, name+"/%v", []float64{0.001, 0.7}, func(t *testing.T, density float64) {
			w, water := newSea(t, earth, sea)
			b := w.AddBody(shape, BodyDef{Position: V(0, -3, 0), Rotation: Turn(along, 1), Density: density})
			Near(t, "share at first", water.Submerged(b), 1, 1e-9)
			settle(t, w, b)
			WithinPercent(t, "share", water.Submerged(b), density, 1)
		})
	}
}

func TestABallAndALogFloatAtTheirDrafts(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		// A ball that is a quarter of its width under displaces 5/32 of itself.
		w, _ := newSea(t, earth, WaterDef{Density: 32.0 / 5 / (4 * math.Pi / 3), Drag: Some(4)})
		cork, stone := add(w, 1, V(0, 2, 0), Vec3{}), add(w, 0.25, V(5, 2, 0), Vec3{})
		settle(t, w, cork)
		Run(w, 20)
		Near(t, "the cork's height", cork.Position().Y, 0.5, 0.002)
		WithinPercent(t, "the stone's speed", stone.Velocity().Y, -0.9*g/(0.1*4), 1) // it displaces a tenth of its mass
	})

	w, _ := newSea(t, earth, sea)
	log := w.AddBody(timber, BodyDef{Rotation: Turn(V(0, 0, 1), 1.5), Density: 1.0/3 - math.Sqrt(3)/(4*math.Pi)})
	settle(t, w, log)
	Near(t, "the log's height", log.Position().Y, 0.125, 0.002)
	Near(t, "its slope", log.Rotation().Rotate(V(1, 0, 0)).Y, 0, 0.002)
}

func TestFloatersBobAndRollAtTheirNaturalPeriods(t *testing.T) {
	const draft = 0.2
	period := func(shape Shape, def BodyDef, read func(Body) float64) float64 {
		w, _ := newSea(t, restless, slick)
		def.Density = 0.5
		b := w.AddBody(shape, def)
		return Period(w, 4, func() float64 { return read(b) })
	}
	raised, height := BodyDef{Position: V(0, 0.01, 0)}, func(b Body) float64 { return b.Position().Y }
	WithinPercent(t, "a plank's bob", period(board, raised, height), 2*math.Pi*math.Sqrt(draft/g), 1)
	WithinPercent(t, "a ball's", period(ball, raised, height), 2*math.Pi*math.Sqrt(0.5*2/3/g), 1)
	WithinPercent(t, "a log's", period(timber, raised, height), 2*math.Pi*math.Sqrt(0.25*math.Pi/4/g), 1)

	metacentre, gyration := 2*2/(12*draft)-draft/2, (2*2+0.4*0.4)/12
	roll := period(board, BodyDef{Rotation: Turn(V(0, 0, 1), 0.02)}, func(b Body) float64 { return b.Rotation().Z })
	WithinPercent(t, "a plank's roll", roll, 2*math.Pi*math.Sqrt(gyration/(g*metacentre)), 1)
}

func TestWaterWithNoDragThrowsNothingHigherThanItFell(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	keeled := Compound(board, Sphere(0.1).At(V(0, -1, 0)))
	for n := range 36 {
		w, _ := newSea(t, Config{Gravity: V(0, -g, 0), NoSleep: true, Substeps: 1 + 3*r.IntN(2)}, slick)
		b := w.AddBody([]Shape{board, ball, timber, sausage, cube, keeled}[n%6], BodyDef{
			Position: V(0, 2, 0), Rotation: Turn(randomVector(r), 3*r.Float64()), Density: math.Pow(1e-4, r.Float64()),
		})
		start := b.Center().Y
		Below(t, fmt.Sprint("height of thing ", n), Peak(w, 4, func() float64 { return b.Center().Y + b.Velocity().Dot(b.Velocity())/(2*g) }), start+0.01)
	}
}

func TestDragTakesSpeedAndSpinAtItsRates(t *testing.T) {
	for name, shape := range map[string]Shape{"ball": ball, "box": board, "log": timber, "capsule": sausage} {
		ForEach(t, name+"/%v a second", rates, func(t *testing.T, rate float64) {
			w, _ := newSea(t, space, WaterDef{Level: Some(10), Density: 1, Drag: Some(2), AngularDrag: Some(0.5), Current: V(1, 0, 0)})
			b := w.AddBody(shape, BodyDef{Velocity: V(4, 0, 0), AngularVelocity: along.Scale(3), Density: 1})
			half := w.AddBody(shape, BodyDef{Position: V(0, 10, 0), Velocity: V(4, 0, 0), FixedRotation: true, Density: 1})
			spin := ownMomentum(b)
			RunAt(w, rate, 1)
			WithinPercent(t, "speed through the water", b.Velocity().X-1, 3*math.Exp(-2), 2)
			NearVec(t, "angular momentum", ownMomentum(b), spin.Scale(math.Exp(-0.5)), spin.Len()/100)
			WithinPercent(t, "speed when half under", half.Velocity().X-1, 3*math.Exp(-1), 1)
		})
	}
}

func TestAnyDragIsStable(t *testing.T) {
	w, _ := newSea(t, earth, WaterDef{Drag: Some(1e9), AngularDrag: Some(1e9), Current: V(1, 0, 0)})
	b := w.AddBody(board, BodyDef{Position: V(0, -3, 0), Velocity: V(-50, 9, 3), AngularVelocity: along.Scale(30), Density: 1})
	w.Step(StepTime)
	NearVec(t, "velocity", b.Velocity(), V(1, 0, 0), 1e-4)
	NearVec(t, "spin", b.AngularVelocity(), Vec3{}, 1e-4)
}

func TestUpIsAgainstGravity(t *testing.T) {
	for _, test := range [][2]Vec3{{V(0, g, 0), V(10, 9, 10)}, {across.Scale(g), V(10, 9, 10)}, {V(0, 0, -g), V(10, 10, 9)}, {V(g, 0, 0), V(9, 10, 10)}} {
		gravity, pivot := test[0], test[1]
		inEachUnit(t, func(t *testing.T, u float64) {
			config := Config{Gravity: gravity.Scale(u), UnitsPerMeter: u, Bounds: geom.Box{Max: V(20, 20, 20).Scale(u)}}
			w, water := newSea(t, config, WaterDef{Level: Some(9 * u)})
			point, up := water.Surface()
			NearVec(t, "point on the surface", point, pivot.Scale(u), 1e-6)
			NearVec(t, "up", up, gravity.Scale(-1/g), 1e-6)

			b := w.AddBody(Box(2*u, 0.4*u, 2*u), BodyDef{Position: point.Add(up.Scale(u)), Rotation: Turn(along, 1), Density: 250})
			settle(t, w, b)
			Near(t, "height", b.Position().Sub(point).Dot(up)/u, 0.1, 0.002)
			Near(t, "heel", heel(b, up), 0, 0.002)
		})
	}
}

func TestARegionIsFullUnlessGivenALevel(t *testing.T) {
	for level, want := range map[Optional]float64{{}: 7, Some(5): 5, Some(9): 7} {
		w, _ := newSea(t, earth, WaterDef{Region: geom.Box{Min: V(2, 3, -3), Max: V(8, 7, 3)}, Level: level})
		inside, outside := w.AddBody(ball, BodyDef{Position: V(5, 5, 0), Density: 500}), w.AddBody(ball, BodyDef{Position: V(5, 5, 4)})
		Run(w, 10)
		Near(t, "height", inside.Position().Y, want, 0.003)
		WithinPercent(t, "speed outside", outside.Velocity().Y, -10*g, 0.1)
	}
}

func TestFloatingBoxesCanBeStacked(t *testing.T) {
	ForEach(t, "%v a second", rates, func(t *testing.T, rate float64) {
		ForEach(t, "raft of density %v", []float64{0.2, 0.01}, func(t *testing.T, density float64) {
			w, water := newSea(t, earth, sea)
			raft := w.AddBody(Box(4, 1, 4), BodyDef{Position: V(0, 0.5, 0), Density: density})
			boxes := []Body{raft}
			for i := range 3 {
				boxes = append(boxes, w.AddBody(cube, BodyDef{Position: V(0, 1.5+float64(i), 0), Density: 0.6}))
			}
			RunAt(w, rate, 30)
			WithinPercent(t, "volume displaced", 16*water.Submerged(raft), raft.Mass()+1.8, 1)
			for i, box := range boxes {
				Equal(t, "asleep", box.Asleep(), true)
				NearVec(t, "place in the stack", box.Position().Sub(raft.Position()), V(0, float64(i), 0), 0.03)
			}
		})
	})
}

func TestAVeryLightRaftIsCalmUnderALoad(t *testing.T) {
	ForEach(t, "%v times its mass", []float64{3, 10, 100}, func(t *testing.T, load float64) {
		w, water := newSea(t, restless, sea)
		raft := w.AddBody(Box(3, 0.4, 3), BodyDef{Position: V(0, 0.2, 0), Density: 0.001})
		crate := w.AddBody(Box(1, 0.4, 1), BodyDef{Position: V(0.1, 1, 0.05), Mass: load * raft.Mass()})
		RunAt(w, 30, 15)
		Below(t, "speed", topSpeed(raft, crate), 1e-3)
		WithinPercent(t, "share", water.Submerged(raft), 0.001*(1+load), 1)
	})
}

func TestARopeHoldsDownABuoyWithItsWholeLift(t *testing.T) {
	ForEach(t, "density %v", []float64{0.5, 0.01}, func(t *testing.T, density float64) {
		w, _ := newSea(t, restless, sea)
		buoy := w.AddBody(ball, BodyDef{Position: V(1, -3, 1), Density: density})
		line := w.AddSpring(Fixed(V(0, -5, 0)), buoy, SpringDef{Length: Some(3), Slack: true})
		Run(w, 15)
		NearVec(t, "position", buoy.Position(), V(0, -2, 0), 0.01)
		WithinPercent(t, "tension", line.Tension(), (1-density)*g*ball.Volume(), 1)
	})
}

func TestACurrentCarriesThingsAndKeepsThemAwake(t *testing.T) {
	ForEach(t, "%v m/s", []float64{0.001, 2}, func(t *testing.T, speed float64) {
		current := V(0.6, 0, 0.8).Scale(speed)
		w, _ := newSea(t, earth, WaterDef{Current: current})
		plank, cork := w.AddBody(board, BodyDef{Density: 500}), addParticleBall(w, 0.08, V(5, 0, 0), Vec3{})
		Run(w, 10)
		NearVec(t, "the plank's velocity", plank.Velocity(), current, speed/100+1e-4)
		NearVec(t, "the cork's", cork.Velocity(), current, speed/100+1e-4)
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
			w.AddBody(cube, BodyDef{Kind: Static, Position: V(5, 0, 0)})
			afloat, ashore := w.AddBody(board, BodyDef{Density: 500}), w.AddBody(cube, BodyDef{Position: V(5, 1, 0)})
			settle(t, w, afloat, ashore)
			water.SetDef(water.Def())
			Equal(t, "asleep after no change", afloat.Asleep(), true)
			change(w, water)
			Equal(t, "asleep afloat", afloat.Asleep(), false)
			Equal(t, "asleep ashore", ashore.Asleep(), true)
		})
	}
}

func TestWaterLeavesFreeFlightAndIgnoredLayersAlone(t *testing.T) {
	config := Config{Gravity: V(0, -g, 0), Integrator: RK4}
	wet, water := newSea(t, config, WaterDef{Ignore: 2})
	dry := newWorld(t, config)
	for _, w := range []*World{wet, dry} {
		w.AddBody(cube, BodyDef{Position: V(0, 7, 0), Velocity: V(1, 0, 0), AngularVelocity: along})
		w.AddBody(cube, BodyDef{Position: V(5, 0, 0), Filter: Filter{Layers: 2}})
		w.AddParticle(ParticleDef{Position: V(9, 0, 0)})
		Run(w, 1)
	}
	Equal(t, "hash", wet.Hash(), dry.Hash())
	wet.Clear()
	Equal(t, "the water is there after Clear", water.Valid(), false)
}

func TestSubmergedJudgesAPointByItsCentreAndRefusesStrangers(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	water := w.AddWater(sea)
	Equal(t, "a point under", water.Submerged(w.AddParticle(ParticleDef{Position: V(0, -1, 0)})), 1)
	Equal(t, "a point over", water.Submerged(w.AddParticle(ParticleDef{Position: V(0, 1, 0)})), 0)
	Near(t, "a post", water.Submerged(w.AddBody(cube, BodyDef{Kind: Static, Position: V(0, 0.25, 0)})), 0.25, 1e-6)
	for _, stranger := range []Floater{nil, Body{}, Particle{}, Cloth{}, SoftBody{}, newWorld(t, earth).AddBody(ball, BodyDef{})} {
		Equal(t, "a stranger", water.Submerged(stranger), 0)
	}
	heard.Expect(t, "Water.Submerged", "stale")
}

// ownMomentum returns a body's angular momentum about its centre.
func ownMomentum(b Body) Vec3 {
	moments, axes := b.Inertia()
	axes = axes.Then(b.Rotation())
	spin := axes.Inverse().Rotate(b.AngularVelocity())
	return axes.Rotate(V(moments.X*spin.X, moments.Y*spin.Y, moments.Z*spin.Z))
}
