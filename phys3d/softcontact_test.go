package phys3d_test

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// restWithin runs the world until all of the things sleep, which must be in time.
func restWithin[T interface{ Asleep() bool }](t *testing.T, w *World, seconds float64, things ...T) {
	t.Helper()
	for range Steps(w, seconds) {
		if !slices.ContainsFunc(things, func(thing T) bool { return !thing.Asleep() }) {
			return
		}
	}
	t.Errorf("still awake after %v s, at an RMS speed of %.3g", seconds, jellyStir(w))
}

// sharedVolume returns the share of a's particles that are well inside b.
func sharedVolume(a, b SoftBody) (share float64) {
	if !a.Surface().Bounds().Overlaps(b.Surface().Bounds()) {
		return 0
	}
	center := a.Center()
	for _, p := range a.Particles() {
		if b.Contains(p.Position().Lerp(center, 0.05)) {
			share += p.Mass() / a.Mass()
		}
	}
	return share
}

func TestAJellyKeepsItsVolumeUnderItsOwnWeightAndUnderACrate(t *testing.T) {
	ForEach(t, "side %v", []float64{0.2, 1, 3}, func(t *testing.T, side float64) {
		w := newWorld(t, earth)
		addFloor(w)
		s := addJellyCube(w, side, SoftBodyDef{Position: V(0, 0.6*side, 0)})
		restWithin(t, w, 8, s)
		WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 1)
		WithinPercent(t, "height", jellySize(s).Y, side, 4)
		Near(t, "its underside", s.Surface().Bounds().Min.Y, 0, 0.01*side)

		crate := w.AddBody(Box(1.2*side, 0.4*side, 1.2*side), BodyDef{Position: V(0, 1.25*side, 0), Mass: 2 * s.Mass()})
		Run(w, 1)
		restWithin(t, w, 20, s)
		WithinPercent(t, "volume under the crate", s.Volume(), s.RestVolume(), 3)
		Near(t, "the crate's underside", crate.Position().Y-0.2*side, 0.9*side, 0.05*side)
	})
}

func TestAJellyRestsAtTheSameHeightAtAnyRate(t *testing.T) {
	height := func(rate float64) float64 {
		w := newWorld(t, earth)
		addFloor(w)
		s := addJellyCube(w, 1, SoftBodyDef{Position: V(0, 0.51, 0), Stiffness: Some(0.1), Damping: Some(0.4), Friction: Some(0)})
		RunAt(w, rate, 2)
		return jellySize(s).Y
	}
	want := height(60)
	Below(t, "height", want, 0.96)
	WithinPercent(t, "height at 30 Hz", height(30), want, 2)
	WithinPercent(t, "height at 240 Hz", height(240), want, 2)
}

func TestACrushedJellyLiesStillAndRecovers(t *testing.T) {
	ForEach(t, "stiffness and shape memory %v", [][2]float64{{0.2, 0.3}, {0.5, 0}, {0.5, 0.3}, {0.5, 1}, {0.8, 0.3}}, func(t *testing.T, dials [2]float64) {
		w := newWorld(t, restless)
		addFloor(w)
		s := addJellyCube(w, 1, SoftBodyDef{Position: V(0, 0.51, 0), Stiffness: Some(dials[0]), ShapeMemory: Some(dials[1])})
		plate := w.AddBody(Box(10, 0.2, 10), BodyDef{Kind: Kinematic, Position: V(0, 1.2, 0)})
		Run(w, 1.5)
		volume, rest := s.Volume(), placesOf(s)

		plate.SetVelocity(V(0, -0.9, 0))
		Run(w, 1)
		plate.SetVelocity(Vec3{})
		Run(w, 0.5)
		Below(t, "RMS speed while pressed", Peak(w, 0.75, func() float64 { return jellyStir(w) }), 0.1)
		pressed := geom.BoxAround(placesOf(s)[:5*5*5-3*3*3]...)
		Below(t, "how far its outside is into the floor or the plate", max(-pressed.Min.Y, pressed.Max.Y-0.2), 0.02)
		plate.SetVelocity(V(0, 3, 0))
		Run(w, 3)
		WithinPercent(t, "volume", s.Volume(), volume, 5)
		Below(t, "change of shape", warp(s, rest), 0.08)
	})
}

func TestASmallJellySurvivesAFallOnACorner(t *testing.T) {
	for _, x := range []float64{0, 0.02} {
		w := newWorld(t, earth)
		addFloor(w)
		w.AddBody(cube, BodyDef{Kind: Static, Rotation: geom.TurnBetween(V(1, 1, 1), V(0, 1, 0))})
		s := Must(w.AddSoftBody(mesh.Sphere(0.15), SoftBodyDef{Position: V(x, math.Sqrt(0.75)+3.15, 0)}))
		rest := placesOf(s)
		Run(w, 3.8)
		WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 5)
		Below(t, "change of shape", warp(s, rest), 0.06)
		Equal(t, "it is impaled", s.Contains(V(0, math.Sqrt(0.75)-0.02, 0)), false)
	}
}

func TestJelliesStackAndSleep(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	var stack []SoftBody
	for i := range 3 {
		at := V(0.03*float64(i), 0.26+0.53*float64(i), 0)
		stack = append(stack, addJellyCube(w, 0.5, SoftBodyDef{Position: at, Rotation: geom.Turn(V(0, 1, 0), 0.3*float64(i)), Stiffness: Some(0.85)}))
	}
	restWithin(t, w, 15, stack...)
	NearVec(t, "the top one", stack[2].Center(), V(0.06, 1.22, 0), 0.1)
	stack[0].Remove()
	Run(w, 1.5)
	Below(t, "its height once the lowest has gone", stack[2].Center().Y, 0.9)
}

func TestAJellyKeepsMomentumWithWhateverStrikesIt(t *testing.T) {
	type striker interface{ Velocity() Vec3 }
	at, velocity := V(-1.5, 0.1, 0.07), V(6, 0, 0)
	for name, add := range map[string]func(*World) striker{
		"ball": func(w *World) striker {
			return w.AddBody(Sphere(0.1), BodyDef{Position: at, Velocity: velocity, Mass: 1})
		},
		"crate": func(w *World) striker { return w.AddBody(cube, BodyDef{Position: at, Velocity: velocity, Mass: 1}) },
		"jelly": func(w *World) striker {
			return addJellyCube(w, 0.8, SoftBodyDef{Position: at, Velocity: velocity, Mass: 1})
		},
	} {
		w := newWorld(t, space)
		s, other := addJellyCube(w, 1, SoftBodyDef{Mass: 2}), add(w)
		Run(w, 1)
		NearVec(t, name+": momentum", other.Velocity().Add(s.Velocity().Scale(2)), velocity, 0.006)
		Above(t, name+": the speed of parting", s.Velocity().X-other.Velocity().X, 0)
	}
}

func TestAJellyGripsASlopeOrSlidesDownIt(t *testing.T) {
	onSlope := func(angle, friction float64) (*World, SoftBody) {
		w := newWorld(t, Config{Gravity: V(g*math.Sin(angle), -g*math.Cos(angle), 0), Friction: Some(friction), NoSleep: true})
		addFloor(w)
		s := Must(w.AddSoftBody(mesh.Box(1, 0.25, 1), SoftBodyDef{Position: V(0, 0.13, 0), Spacing: 0.25}))
		Run(w, 2)
		return w, s
	}
	_, s := onSlope(35*degree, 0.3)
	WithinPercent(t, "slide", s.Center().X, 6.56, 2)
	w, s := onSlope(20*degree, 0.6)
	start := s.Center()
	Run(w, 5)
	NearVec(t, "where it has crept to", s.Center(), start, 0.001)
}

func TestAJellyDraggedIntoAWallStaysInTheRoom(t *testing.T) {
	for _, target := range []Vec3{V(22, 0, 0), V(22, -22, 22)} {
		w := newWorld(t, earth)
		for _, side := range []Vec3{V(1, 0, 0), V(0, 1, 0), V(0, 0, 1)} {
			size := V(4.2, 4.2, 4.2).Sub(side.Scale(4.1))
			w.AddBody(Compound(Box(size.X, size.Y, size.Z).At(side.Scale(2.05)), Box(size.X, size.Y, size.Z).At(side.Scale(-2.05))), BodyDef{Kind: Static})
		}
		s := addJellyCube(w, 0.5, SoftBodyDef{})
		grab := w.AddGrab(s.At(V(0, 0.25, 0)), GrabDef{})
		grab.SetTarget(target)
		Below(t, "overlap with a wall", Peak(w, 2, func() float64 {
			b := geom.BoxAround(placesOf(s)...)
			return max(b.Max.X, b.Max.Y, b.Max.Z, -b.Min.X, -b.Min.Y, -b.Min.Z) - 2
		}), 0.02)
		Below(t, "speed while held", Peak(w, 1, func() float64 { return s.Velocity().Len() }), 0.05)
		grab.Remove()
		w.SetGravity(Vec3{})
		Below(t, "speed after release", Peak(w, 1, func() float64 { return s.Velocity().Len() }), 1)
		WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 5)
	}
}

func addJellyHeap(w *World, count int) (heap []SoftBody) {
	shapes := []geom.Mesh{mesh.Box(0.7, 0.7, 0.7), mesh.Sphere(0.45), mesh.Box(1, 0.35, 0.6)}
	for i := range count {
		at := V(1.25*float64(i%2)-0.6, 0.8+1.25*float64(i/4), 1.25*float64(i/2%2)-0.6)
		heap = append(heap, Must(w.AddSoftBody(shapes[i*len(shapes)/count], SoftBodyDef{Position: at, Rotation: geom.Turn(V(1, 2, 3), float64(i)), Spacing: 0.25})))
	}
	return heap
}

func TestJelliesShakenInATubNeitherMergeNorKnot(t *testing.T) {
	w := newWorld(t, restless)
	wall := func(x, z float64) Shape { return Box(3.5-3*math.Abs(x), 30, 3.5-3*math.Abs(z)).At(V(1.5*x, 15, 1.5*z)) }
	tub := w.AddBody(Compound(Box(3.5, 0.5, 3.5).At(V(0, -0.25, 0)), wall(1, 0), wall(-1, 0), wall(0, 1), wall(0, -1)), BodyDef{Kind: Kinematic})
	heap := addJellyHeap(w, 9)
	Run(w, 2)
	for now := range Steps(w, 5) {
		tub.SetVelocity(V(3*math.Cos(4*math.Pi*now), 2*math.Cos(6*math.Pi*now), math.Cos(2*math.Pi*now)))
	}
	tub.SetVelocity(Vec3{})
	Run(w, 10)

	Below(t, "RMS speed", jellyStir(w), 0.02)
	for _, a := range heap {
		WithinPercent(t, "volume", a.Surface().Volume(), a.RestVolume(), 5)
		at := a.Center().Sub(tub.Position())
		Equal(t, "in the tub", max(math.Abs(at.X), math.Abs(at.Z)) < 1.25 && at.Y > 0, true)
		for _, b := range heap {
			if a != b {
				Below(t, "share of volume in common", sharedVolume(a, b), 0.01)
			}
		}
	}
}

func TestThrownJelliesGainNoEnergy(t *testing.T) {
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: geom.Box{Min: V(-1.3, 0, -1.3), Max: V(1.3, 4, 1.3)}})
		for _, s := range addJellyHeap(w, 4) {
			s.SetStiffness(random.Float64())
			s.SetShapeMemory(random.Float64())
			s.SetDamping(random.Float64() * random.Float64())
			s.Push(V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Scale(6))
		}
		energy := func() (sum float64) { // less what is stored in deformation, which starts at nothing
			for p := range w.Particles() {
				sum += p.Mass() * (p.Velocity().Dot(p.Velocity())/2 + g*p.Position().Y)
			}
			return sum
		}
		start := energy()
		Below(t, "energy", Peak(w, 1.5, energy), 1.01*start)
	}
}

func TestJelliesMoveAlikeForAnyWorkersAndAllocateNothing(t *testing.T) {
	hash := func(workers int) uint64 {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: geom.Box{Min: V(-1.3, 0, -1.3), Max: V(1.3, 9, 1.3)}, Workers: workers, NoSleep: true})
		heap := addJellyHeap(w, 6)
		Run(w, 3)
		hash := w.Hash()
		if drawing := heap[0].Surface(); workers == 1 {
			Equal(t, "allocations", testing.AllocsPerRun(30, func() {
				w.Step(StepTime)
				drawing = heap[0].AppendSurface(geom.Mesh{Points: drawing.Points[:0], Triangles: drawing.Triangles[:0]})
			}), 0)
		}
		return hash
	}
	Equal(t, "hash with workers", hash(3), hash(1))
}

func TestEverySampleMeshComesToRestAsAHullOrAJellyAndServesAsGround(t *testing.T) {
	files := Must(filepath.Glob(testenv.Sample(t, "meshes/*")))
	Above(t, "samples", len(files), 0)
	for _, file := range files {
		m := mesh.Fit(Must(mesh.Read(bytes.NewReader(Must(os.ReadFile(file))))), 1)
		at, turn := V(0, 1.2, 0), geom.Turn(V(1, 0, 1), 0.2)
		t.Run(filepath.Base(file)+" as a hull", func(t *testing.T) {
			w := newWorld(t, earth)
			addFloor(w)
			b := w.AddBody(Hull(m.Points...), BodyDef{Position: at, Rotation: turn})
			restWithin(t, w, 30, b)
			Near(t, "its underside", m.Rotate(b.Rotation()).Translate(b.Position()).Bounds().Min.Y, 0, 0.02)
		})
		t.Run(filepath.Base(file)+" as jelly", func(t *testing.T) {
			w := newWorld(t, earth)
			addFloor(w)
			s := Must(w.AddSoftBody(m, SoftBodyDef{Position: at, Rotation: turn}))
			rest := placesOf(s)
			restWithin(t, w, 15, s)
			Near(t, "its underside", s.Surface().Bounds().Min.Y, 0, 0.02)
			WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 2)
			Below(t, "change of shape", warp(s, rest), 0.2)
		})
		t.Run(filepath.Base(file)+" as ground", func(t *testing.T) {
			w := newWorld(t, earth)
			w.AddBody(Mesh(m), BodyDef{Kind: Static})
			top := slices.MaxFunc(m.Points, func(p, q Vec3) int { return cmp.Compare(p.Y, q.Y) })
			lid := w.AddBody(Box(2, 0.1, 2), BodyDef{Position: V(0, 1.2, 0), FixedRotation: true})
			restWithin(t, w, 5, lid)
			Near(t, "the underside of a lid", lid.Position().Y-0.05, top.Y, 0.01)
		})
	}
}

func TestASoftBallStaysOnTopOfAPinnedSheet(t *testing.T) {
	ForEach(t, "%v kg", []float64{1, 113}, func(t *testing.T, mass float64) { // as light as the sheet, and as dense as water
		w := newWorld(t, earth)
		sheet := Must(w.AddCloth(ClothDef{From: V(-1, 0, -1), Along: V(2, 0, 0), Across: V(0, 0, 2), Pins: Sides}))
		s := Must(w.AddSoftBody(mesh.Sphere(0.3), SoftBodyDef{Position: V(0.05, 1.3, 0.02), Mass: mass, Spacing: 0.12}))
		Run(w, 10)
		center := s.Center()
		Below(t, "how far it is from the middle", V(center.X, 0, center.Z).Len(), 0.5)
		WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 3)
		for _, p := range sheet.Surface().Points {
			if V(p.X-center.X, 0, p.Z-center.Z).Len() < 0.2 {
				Below(t, "the height of the sheet under it", p.Y, center.Y-0.1)
			}
			Equal(t, "the sheet is in it", s.Contains(p), false)
		}
	})
}

func TestAJellyHangsFromASpring(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.03})
	s := addJellyCube(w, 0.5, SoftBodyDef{Mass: 2})
	hook := s.At(V(0, 1, 0))
	w.AddSpring(Fixed(V(0, 1.25, 0)), hook, SpringDef{K: 100})
	start := hook.Position()
	restWithin(t, w, 10, s)
	WithinPercent(t, "stretch", start.Y-hook.Position().Y, 2*g/100, 10)
}
