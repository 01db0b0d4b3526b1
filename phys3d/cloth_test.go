package phys3d_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/kernel"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// addSheet adds a level square of cloth, with so many cells a side and its middle at a height.
func addSheet(w *World, side float64, cells int, height float64, def ClothDef) Cloth {
	def.From, def.Along, def.Across = V(-side/2, height, -side/2), V(side, 0, 0), V(0, 0, side)
	def.Columns, def.Rows = cells+1, cells+1
	return Must(w.AddCloth(def))
}

// addCurtain adds a square that hangs by its first row, which is at y = 0.
func addCurtain(w *World, side float64, def ClothDef) Cloth {
	def.Along, def.Across, def.PinEvery = V(side, 0, 0), V(0, -side, 0), 1
	return Must(w.AddCloth(def))
}

// pinLoad returns the force on a cloth's pins, their own weight included.
func pinLoad(w *World, c Cloth) (force Vec3) {
	for _, s := range c.Springs() {
		a, b := s.Ends()
		if b.Particle().Pinned() {
			a, b = b, a
		}
		if a.Particle().Pinned() && !b.Particle().Pinned() {
			force = force.Add(b.Position().Sub(a.Position()).Unit().Scale(s.Tension()))
		}
	}
	for _, p := range c.Particles() {
		if p.Pinned() {
			force = force.Add(w.Config().Gravity.Scale(p.Mass()))
		}
	}
	return force
}

func momentumOf(particles []Particle) (sum Vec3) {
	for _, p := range particles {
		sum = sum.Add(p.Velocity().Scale(p.Mass()))
	}
	return sum
}

func TestLightClothCatchesASmallBall(t *testing.T) {
	sags := map[int]float64{}
	ForEach(t, "%d cells", []int{10, 20, 50}, func(t *testing.T, cells int) {
		w := newWorld(t, earth)
		sheet := addSheet(w, 2, cells, 0, ClothDef{Mass: 0.5, Pins: Sides, Damping: Some(8)})
		half := 1 / float64(cells)
		b := w.AddBody(Sphere(0.03), BodyDef{Position: V(half, 0.53, half), Mass: 0.2})
		Run(w, 4)
		Below(t, "the ball's speed", b.Velocity().Len(), 0.05)
		WithinPercent(t, "the load on the pins", -pinLoad(w, sheet).Y, 7, 5)
		sags[cells] = -sheet.Surface().Bounds().Min.Y
		Above(t, "the ball's height", b.Position().Y, 0.02-sags[cells])
	})
	WithinPercent(t, "the sag of the finest", sags[50], sags[20], 20)
}

func TestClothHoldsAHundredTimesItsMass(t *testing.T) {
	for name, add := range map[string]func(w *World) func() Vec3{
		"ball": func(w *World) func() Vec3 {
			return w.AddBody(Sphere(0.3), BodyDef{Position: V(0.05, 1.3, 0.02)}).Position
		},
		"box": func(w *World) func() Vec3 {
			return w.AddBody(Box(0.5, 0.5, 0.5), BodyDef{Position: V(0.05, 1.3, 0.02)}).Position
		},
		"jelly": func(w *World) func() Vec3 {
			return Must(w.AddSoftBody(mesh.Sphere(0.3), SoftBodyDef{Position: V(0.05, 1.3, 0.02)})).Center
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			sheet, position := addSheet(w, 2, 15, 0, ClothDef{Pins: Sides}), add(w)
			Run(w, 3)
			low := sheet.Surface().Bounds().Min.Y
			Above(t, "the sheet's lowest point", low, -0.7)
			Above(t, "the load's height", position().Y, low+0.15)
		})
	}
}

func TestAHitOnClothKeepsMomentum(t *testing.T) {
	ForEach(t, "%d cells", []int{10, 20, 50}, func(t *testing.T, cells int) {
		w := newWorld(t, space)
		sheet := addSheet(w, 2, cells, 0, ClothDef{Mass: 0.5, Damping: Some(0), AirDensity: Some(0)})
		half, velocity := 1/float64(cells), V(0.5, -3, 0)
		b := w.AddBody(Sphere(0.03), BodyDef{Position: V(half, 0.1, half), Velocity: velocity, Mass: 0.2})
		Run(w, 0.4)
		Below(t, "the ball's speed", b.Velocity().Len(), 2)
		NearVec(t, "the momentum", momentumOf(sheet.Particles()).Add(b.Velocity().Scale(0.2)), velocity.Scale(0.2), 0.0006)
	})
}

func TestACurtainHangsByItsPinsAndSleeps(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
			w := newWorld(t, Config{Gravity: V(0, -g*u, 0), UnitsPerMeter: u})
			curtain := addCurtain(w, 2*u, ClothDef{Mass: 3, Damping: Some(10)})
			RunAt(w, rate, 2)
			Equal(t, "asleep", curtain.Asleep(), true)
			WithinPercent(t, "the load on the pins", -pinLoad(w, curtain).Y, 3*g*u, 2)
			Near(t, "the stretch", -curtain.At(7, 15).Position().Y/(2*u)-1, 0.0033, 0.0007)
		})
	})
}

func TestClothKeepsToItsK(t *testing.T) {
	ForEach(t, "K %v", []float64{30, 300, 3000}, func(t *testing.T, k float64) {
		w := newWorld(t, restless)
		curtain := addCurtain(w, 1, ClothDef{Columns: 4, Rows: 11, Mass: 0.44, Link: SpringDef{K: k, Damping: 0.05}, Damping: Some(15)})
		Run(w, 2)
		// The springs of a column hold up 10, 9, ... 1 particles of 10 g.
		WithinPercent(t, "the stretch", -curtain.At(1, 10).Position().Y-1, 55*0.01*g/k, 10)
	})
}

func TestATrampolineThrowsABallBack(t *testing.T) {
	w := newWorld(t, earth)
	addSheet(w, 3, 14, 0, ClothDef{Mass: 2, Pins: Sides, Link: SpringDef{K: 3000}, Damping: Some(0), AirDensity: Some(0)})
	b := w.AddBody(Sphere(0.3), BodyDef{Position: V(0, 2.3, 0), Mass: 30})
	Run(w, 0.9)
	peak := Peak(w, 1.2, func() float64 { return b.Position().Y - 0.3 })
	Above(t, "the rebound from 2 m", peak, 1.3)
	Below(t, "the rebound from 2 m", peak, 2)
}

func TestBendSetsHowFarClothSticksOut(t *testing.T) {
	droop := func(t *testing.T, bend float64, columns int) float64 {
		w := newWorld(t, earth)
		strip := addSheet(w, 1, columns-1, 0, ClothDef{Bend: bend, Damping: Some(8)})
		for _, p := range strip.Particles() {
			if p.Position().X < 0.001 {
				p.Pin()
			}
		}
		Run(w, 2.5)
		tip := strip.At(columns-1, columns/2).Position()
		return math.Atan2(-tip.Y, tip.X) / degree
	}
	Above(t, "the droop with none", droop(t, 0, 11), 80)
	Near(t, "the droop of half of it at 0.5", droop(t, 0.5, 11), 45, 12)
	Near(t, "the same, twice as fine", droop(t, 0.5, 21), 45, 12)
	Below(t, "the droop at 1", droop(t, 1, 11), 15)
}

func TestStillAirSlowsAFallingSheet(t *testing.T) {
	w := newWorld(t, earth)
	sheet := addSheet(w, 2, 30, 0, ClothDef{Damping: Some(0), Bend: 1})
	Run(w, 1)
	// A plate has a drag coefficient of 1.2.
	WithinPercent(t, "its speed", -momentumOf(sheet.Particles()).Y, math.Sqrt(2*g/(1.2*1.2*4)), 10)
}

func TestAFlagStreamsAndFlutters(t *testing.T) {
	w := newWorld(t, earth)
	flag := Must(w.AddCloth(ClothDef{Along: V(1.5, 0, 0), Across: V(0, -1, 0), Rows: 11, Mass: 0.2, Pins: FirstColumn, Shear: true}))
	wind := w.AddField(FieldDef{Kind: Wind, Velocity: V(9, 0, 0)})
	fly := flag.At(15, 5)
	Run(w, 2)
	var crossings int
	var least, most, last float64
	for range Steps(w, 3) {
		at := fly.Position()
		Above(t, "how far it streams", at.X, 1.1)
		if at.Z*last < 0 {
			crossings++
		}
		least, most, last = min(least, at.Z), max(most, at.Z), at.Z
	}
	Above(t, "the flaps in 3 s", crossings/2, 5)
	Above(t, "the width of a flap", most-least, 0.15)

	wind.Remove()
	Run(w, 4)
	Below(t, "how far it streams with no wind", fly.Position().X, 0.9)
}

func TestAHeavyBallTearsThrough(t *testing.T) {
	w := newWorld(t, earth)
	sheet := addSheet(w, 2, 20, 0, ClothDef{Pins: Sides, Shear: true, Link: SpringDef{SnapStrain: 0.15}})
	whole, springs := len(sheet.Surface().Triangles), len(sheet.Springs())
	light := w.AddBody(Sphere(0.2), BodyDef{Position: V(0, 0.3, 0), Mass: 0.5})
	Run(w, 1)
	Equal(t, "the springs under a light ball", len(sheet.Springs()), springs)

	light.Remove()
	heavy := w.AddBody(Sphere(0.2), BodyDef{Position: V(0, 1, 0), Mass: 100})
	snapped := 0
	for range Steps(w, 1.5) {
		snapped += len(w.Events().Snapped)
	}
	Below(t, "the heavy ball's height", heavy.Position().Y, -3)
	Above(t, "the snaps", snapped, 3)
	Below(t, "the triangles", len(sheet.Surface().Triangles), whole-5)
	Above(t, "the triangles", len(sheet.Surface().Triangles), whole/2)
}

// A snapped thread leaves an empty lane, which some kernels skip and others work through.
func TestClothTearsAlikeOnEveryKernel(t *testing.T) {
	defer func(chosen kernel.Target) { kernel.Chosen = chosen }(kernel.Chosen)
	ForEach(t, "%g kg", []float64{5, 20, 50}, func(t *testing.T, mass float64) {
		var hashes []uint64
		for _, kernel.Chosen = range kernel.Supported() {
			w := newWorld(t, earth)
			sheet := addSheet(w, 2, 12, 0, ClothDef{Pins: Sides, Shear: true, Link: SpringDef{SnapStrain: 0.1}})
			whole := len(sheet.Springs())
			w.AddBody(Sphere(0.3), BodyDef{Position: V(0.1, 1, 0.2), Mass: mass})
			Run(w, 2)
			Below(t, "the springs left", len(sheet.Springs()), whole)
			hashes = append(hashes, w.Hash())
			Equal(t, "the hash on "+kernel.Name(), w.Hash(), hashes[0])
		}
	})
}

func TestACutLeavesAHole(t *testing.T) {
	w := newWorld(t, earth)
	sheet := addSheet(w, 2, 4, 0, ClothDef{Pins: Sides, Shear: true, Bend: 0.2, Damping: Some(8)})
	b := w.AddBody(Sphere(0.1), BodyDef{Position: V(0, 0.11, 0), Mass: 0.1})
	settle(t, w, b)

	springs := len(sheet.Springs())
	sheet.Springs()[0].Remove()
	Equal(t, "the triangles after a cut in the rim", len(sheet.Surface().Triangles), 30)
	Equal(t, "the springs that went", springs-len(sheet.Springs()), 3)

	sheet.At(2, 2).Remove()
	Equal(t, "what is at the middle", sheet.At(2, 2), Particle{})
	Equal(t, "the triangles", len(sheet.Surface().Triangles), 22)
	Run(w, 1)
	Below(t, "the ball's height", b.Position().Y, -2)

	for _, p := range sheet.Particles() {
		p.Remove()
		w.Step(StepTime)
	}
	Equal(t, "valid with no particles", sheet.Valid(), false)
	Equal(t, "the springs left", Count(w.Springs()), 0)
}

func TestClothIsPinnedWhereAsked(t *testing.T) {
	for _, test := range []struct {
		def  ClothDef
		want int
	}{
		{ClothDef{}, 0},
		{ClothDef{PinEvery: 3}, 3},
		{ClothDef{Pins: Corners}, 4},
		{ClothDef{Pins: LastRow | FirstColumn}, 9},
		{ClothDef{Pins: Sides}, 16},
	} {
		sheet := addSheet(newWorld(t, earth), 1, 4, 0, test.def)
		Equal(t, "the pins", len(slices.DeleteFunc(sheet.Particles(), func(p Particle) bool { return !p.Pinned() })), test.want)
	}
}

func TestPinsCanBeMovedAndLetGo(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	sheet := addSheet(w, 1, 6, 0.5, ClothDef{Damping: Some(5)})
	for _, p := range sheet.Particles() {
		p.Pin()
	}
	b := w.AddBody(Sphere(0.1), BodyDef{Position: V(0, 0.7, 0), Mass: 0.2})
	settle(t, w, b)
	Near(t, "a ball on cloth that is all pinned", b.Position().Y, 0.61, 0.003)

	for _, p := range sheet.Particles() {
		p.SetVelocity(V(0, 0.5, 0))
	}
	Run(w, 1)
	Near(t, "the ball, lifted", b.Position().Y, 1.11, 0.01)

	for _, p := range sheet.Particles() {
		p.Unpin()
	}
	settle(t, w, b)
	Near(t, "the ball, on the cloth on the floor", b.Position().Y, 0.11, 0.015)
}

func TestAClothIsPickedAndLifted(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	sheet := addSheet(w, 1, 5, 0.02, ClothDef{})
	settle(t, w, sheet.At(0, 0))

	hold, ok := w.PickRay(V(0.13, 5, 0.13), V(0.13, -5, 0.13), 0)
	Equal(t, "picked between its particles", ok && hold.Particle() == sheet.At(3, 3), true)
	hold, _ = w.Pick(V(0.13, 0.03, 0.13), 0.02)
	Equal(t, "the cloth that is picked", hold.Particle().Cloth(), sheet)
	Equal(t, "its particles in a box", len(w.AppendParticlesIn(nil, geom.Box{Min: V(0, -1, 0), Max: V(1, 1, 1)}, Filter{})), 9)

	w.AddGrab(hold, GrabDef{}).SetTarget(V(0, 2, 0))
	Run(w, 2)
	NearVec(t, "the held particle", hold.Position(), V(0, 2, 0), 0.02)
	Above(t, "its lowest point", sheet.Surface().Bounds().Min.Y, 0.7)
}

func TestAClothHangsFromRopesWithABallInIt(t *testing.T) {
	ForEach(t, "%d links", []int{1, 6}, func(t *testing.T, links int) {
		ForEach(t, "%v kg", []float64{4, 100}, func(t *testing.T, mass float64) {
			w := newWorld(t, earth)
			sheet := addSheet(w, 2, 12, 0, ClothDef{Damping: Some(3)})
			var ropes []Rope
			for _, corner := range []Particle{sheet.At(0, 0), sheet.At(12, 0), sheet.At(0, 12), sheet.At(12, 12)} {
				post := corner.Position().Scale(1.6).Add(V(0, 0.8, 0))
				ropes = append(ropes, Must(w.AddRope(RopeDef{From: Fixed(post), To: corner, Links: links, Mass: 0.1, Radius: 0.01})))
			}
			b := w.AddBody(Sphere(0.25), BodyDef{Position: V(0.1, 0.5, 0), Mass: mass, Damping: 2})
			Run(w, 5)
			Near(t, "the ball's height", b.Position().Y, -0.8, 0.5)
			Below(t, "the ball's speed", b.Velocity().Len(), 0.1)
			lift := 0.0
			for _, rope := range ropes {
				Below(t, "a rope's growth in percent", growth(rope.Springs()), 1)
				post, _ := rope.Springs()[0].Ends()
				_, corner := rope.Springs()[links-1].Ends()
				lift += rope.Springs()[0].Tension() * post.Position().Sub(corner.Position()).Unit().Y
			}
			WithinPercent(t, "the load on the posts", lift, (mass+1.2)*g, 8)
		})
	})
}

func TestClothsHaveTheSameHashForAnyWorkersAndAllocateNothing(t *testing.T) {
	build := func(workers int) *World {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), NoSleep: true, Workers: workers})
		addFloor(w)
		w.AddField(FieldDef{Kind: Wind, Velocity: V(1, 0, 0)})
		w.AddBody(ball, BodyDef{Position: V(0, 0.5, 0)})
		addSheet(w, 2, 23, 1.05, ClothDef{Bend: 0.1, SelfCollision: true})
		addSheet(w, 1, 8, 1.1, ClothDef{Shear: true})
		Run(w, 0.4)
		return w
	}
	Equal(t, "the hash with 4 workers", build(4).Hash(), build(1).Hash())

	w := newWorld(t, restless)
	addSheet(w, 2, 10, 0, ClothDef{Pins: Sides, SelfCollision: true, Bend: 0.1, Link: SpringDef{SnapStrain: 1}, Damping: Some(5)})
	w.AddBody(cube, BodyDef{Position: V(0, 0.52, 0), Mass: 2})
	Run(w, 2)
	Equal(t, "the allocations in a step", testing.AllocsPerRun(20, func() { w.Step(StepTime) }), 0)
}

func TestClothSurvivesBeingPlayedWithAtRandom(t *testing.T) {
	ForEach(t, "seed %d", []uint64{1, 2, 3, 4}, func(t *testing.T, seed uint64) {
		play := func(ask bool) uint64 {
			r := rand.New(rand.NewPCG(seed, 26))
			near := func() Vec3 { return V(r.Float64()-0.5, r.Float64()+0.1, r.Float64()-0.5) }
			w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: geom.Box{Min: V(-2, 0, -2), Max: V(2, 3, 2)}})
			for range 150 {
				cloths := slices.Collect(w.Cloths())
				if len(cloths) < 2 {
					cloths = append(cloths, Must(w.AddCloth(ClothDef{
						From: near(), Along: near(), Across: near().Cross(V(0, 0, 1)), Columns: 2 + r.IntN(4), Rows: 2 + r.IntN(4), Pins: Pins(r.IntN(32) & r.IntN(32)),
						Shear: r.IntN(2) == 0, Bend: float64(r.IntN(2)) / 4, SelfCollision: r.IntN(2) == 0, Link: SpringDef{SnapStrain: float64(r.IntN(2))},
					})))
				}
				c := cloths[r.IntN(len(cloths))]
				particles, springs := c.Particles(), c.Springs()
				switch p := particles[r.IntN(len(particles))]; r.IntN(14) {
				case 0:
					p.Pin()
				case 1:
					p.Unpin()
				case 2, 3:
					p.Remove()
				case 4:
					p.SetPosition(p.Position().Lerp(near(), 0.1))
				case 5:
					p.SetMass(0.01 + r.Float64())
				case 6:
					w.AddGrab(p, GrabDef{}).SetTarget(near())
				case 7:
					w.AddBody(Box(0.1, 0.2, 0.1), BodyDef{Position: near(), Sensor: r.IntN(4) == 0})
				case 8:
					Must(w.AddRope(RopeDef{From: Fixed(V(0, 2.5, 0)), To: p, Links: 4, Radius: 0.01}))
				case 9:
					c.SetFilter(Filter{Ignore: uint32(r.IntN(2))})
				case 10:
					if r.IntN(3) == 0 {
						c.Remove()
					}
				case 11, 12:
					if len(springs) > 1 {
						springs[r.IntN(len(springs)-1)+1].SetK(100)
						springs[0].Remove()
					}
				}
				if ask {
					w.Pick(V(0, 0.5, 0), 1)
					w.AppendContacts(nil)
				}
				Run(w, 2*StepTime)
				Below(t, "the top speed", topSpeed(slices.Collect(w.Particles())...), 200)
			}
			return w.Hash()
		}
		Equal(t, "the hash with queries", play(true), play(false))
	})
}

func TestBadClothIsRefused(t *testing.T) {
	for word, change := range map[string]func(*ClothDef){
		"the area":           func(d *ClothDef) { d.Across = d.Along },
		"From":               func(d *ClothDef) { d.From.X = math.NaN() },
		"columns":            func(d *ClothDef) { d.Columns = 1 },
		"columns times rows": func(d *ClothDef) { d.Columns, d.Rows = 2000, 2000 },
		"Pins":               func(d *ClothDef) { d.Pins = 64 },
		"mass":               func(d *ClothDef) { d.Mass = -1 },
		"bend":               func(d *ClothDef) { d.Bend = 2 },
		"air density":        func(d *ClothDef) { d.AirDensity = Some(-1) },
		"snap strain":        func(d *ClothDef) { d.Link.SnapStrain = math.Inf(1) },
	} {
		w, def := newWorld(t, earth), ClothDef{Along: V(1, 0, 0), Across: V(0, 0, 1)}
		change(&def)
		if _, err := w.AddCloth(def); err == nil || !strings.Contains(err.Error(), word) || Count(w.Particles()) > 0 {
			t.Errorf("got %v, want nothing added and an error about %q", err, word)
		}
	}
}

func TestARemovedClothIsStale(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	sheet := addSheet(w, 1, 3, 0, ClothDef{UserData: "silk"})
	Equal(t, "its data", sheet.UserData(), any("silk"))
	Equal(t, "the cloths", slices.Equal(slices.Collect(w.Cloths()), []Cloth{sheet}), true)
	w.Step(StepTime)
	sheet.Remove()
	Equal(t, "what is left", Count(w.Cloths())+Count(w.Particles())+Count(w.Springs()), 0)
	addSheet(w, 1, 3, 0, ClothDef{})
	Equal(t, "its triangles", len(sheet.Surface().Triangles), 0)
	heard.Expect(t, "Cloth.Surface")
}

func TestAHeavyBallLiesQuietlyInAClothThatHangsFromRopes(t *testing.T) {
	w := newWorld(t, earth)
	sheet := Must(w.AddCloth(ClothDef{From: V(-1, 0, -1), Along: V(2, 0, 0), Across: V(0, 0, 2)}))
	for k := range 4 {
		corner := sheet.At(k%2*15, k/2*15)
		Must(w.AddRope(RopeDef{From: Fixed(corner.Position().Scale(1.8).Add(V(0, 0.8, 0))), To: corner, Radius: 0.02, Links: 10, Mass: 0.2}))
	}
	var mass float64
	for p := range w.Particles() {
		mass += p.Mass()
	}
	Near(t, "mass of the cloth and the ropes", mass, 1.8, 1e-5)

	b := w.AddBody(Sphere(0.25), BodyDef{Position: V(0.05, 1, 0.02)}) // 65 kg
	Run(w, 10)
	var squares float64
	for _, p := range sheet.Particles() {
		squares += p.Velocity().Dot(p.Velocity())
	}
	Below(t, "RMS speed", math.Sqrt(squares/256), 0.3)
	Above(t, "height of the ball", b.Position().Y, -2)
}
