package phys3d_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// addJellyCube adds one of 4 by 4 by 4 cells, unless the definition says otherwise.
func addJellyCube(w *World, side float64, def SoftBodyDef) SoftBody {
	def.Spacing = cmp.Or(def.Spacing, side/4)
	return Must(w.AddSoftBody(mesh.Box(side, side, side), def))
}

func jellySize(s SoftBody) Vec3 { return s.Surface().Bounds().Size() }

func placesOf(s SoftBody) (places []Vec3) {
	for _, p := range s.Particles() {
		places = append(places, p.Position())
	}
	return places
}

// jellyStir takes a step, and returns the RMS speed at which the particles moved.
func jellyStir(w *World) float64 {
	before := w.AppendPositions(nil)
	w.Step(StepTime)
	sum := 0.0
	for i, p := range w.AppendPositions(nil) {
		sum += p.Sub(before[i]).Dot(p.Sub(before[i]))
	}
	return math.Sqrt(sum/float64(len(before))) / StepTime
}

// warp returns the most that the distance between two particles has changed.
func warp(s SoftBody, rest []Vec3) (most float64) {
	now := placesOf(s)
	for i := range now {
		for k := i % 5; k < i; k += 5 {
			most = max(most, math.Abs(now[i].Dist(now[k])-rest[i].Dist(rest[k])))
		}
	}
	return most
}

func jellySpin(s SoftBody) (momentum Vec3) {
	center := s.Center()
	for _, p := range s.Particles() {
		momentum = momentum.Add(p.Position().Sub(center).Cross(p.Velocity()).Scale(p.Mass()))
	}
	return momentum
}

// pinBase pins the lowest particles, and returns the highest.
func pinBase(s SoftBody) Particle {
	b := s.Surface().Bounds()
	for _, p := range s.Particles() {
		if p.Position().Y < b.Min.Y+0.02*b.Size().Y {
			p.Pin()
		}
	}
	return s.At(V(b.Center().X, b.Max.Y, b.Center().Z)).Particle()
}

func TestAJellyStartsAsItsMeshWasDrawn(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w, m := newWorld(t, Config{UnitsPerMeter: u}), mesh.Sphere(0.5*u).Scale(1, 0.5, 2)
		pose := Pose{Position: V(3*u, 0, 0), Rotation: geom.Turn(V(1, 2, 3), 1)}
		s := Must(w.AddSoftBody(m, SoftBodyDef{Position: pose.Position, Rotation: pose.Rotation}))
		Run(w, 0.2)
		surface := s.Surface()
		for i, p := range m.Points {
			NearVec(t, "a point", surface.Points[i], pose.ToWorld(p), 1e-4*u)
		}
		WithinPercent(t, "volume", s.Volume(), m.Volume(), 0.01)
		WithinPercent(t, "the surface's volume", surface.Volume(), s.RestVolume(), 0.01)
		WithinPercent(t, "mass", s.Mass(), 1000*math.Pi/6, 1)
		NearVec(t, "centre", s.Center(), pose.Position, 0.01*u)
		Equal(t, "it holds its centre", s.Contains(s.Center()), true)
		Equal(t, "it holds a corner of its bounds", s.Contains(surface.Bounds().Max), false)
	})
}

func TestAWobblingJellyKeepsItsMomentumAndItsSpin(t *testing.T) {
	ForEach(t, "shape memory %v", []float64{0, 0.3, 1}, func(t *testing.T, memory float64) {
		w := newWorld(t, space)
		s := Must(w.AddSoftBody(mesh.Box(1, 0.5, 0.75), SoftBodyDef{
			Spacing: 0.25, Velocity: V(3, 0, 1), AngularVelocity: V(2, 5, 1), ShapeMemory: Some(memory),
		}))
		s.Particles()[0].Push(V(20, -30, 10))
		velocity, spin := s.Velocity(), jellySpin(s)
		Run(w, 5)
		NearVec(t, "velocity", s.Velocity(), velocity, 1e-4*velocity.Len())
		NearVec(t, "angular momentum", jellySpin(s), spin, 0.005*spin.Len())
	})
}

// A column on a fixed base, as wide as it is tall, shears and bends at about
// 0.18 √(μ/ρ) / L hertz. At stiffness 0.5, μ/ρ is 8 g L.
func TestAJellyWobblesAlikeAtAnyRateAndSpacing(t *testing.T) {
	wobble := func(rate, spacing float64) (period, left float64) {
		w := newWorld(t, Config{NoSleep: true})
		s := addJellyCube(w, 1, SoftBodyDef{Spacing: spacing, Stiffness: Some(0.5), ShapeMemory: Some(0)})
		top := pinBase(s)
		x := top.Position().X
		s.Push(V(0.3, 0, 0))
		var peaks, times []float64
		last, rising := 0.0, true
		for now := range StepsAt(w, rate, 1.7) {
			sway := top.Position().X - x
			if rising && sway < last {
				peaks, times = append(peaks, last), append(times, now)
			}
			last, rising = sway, sway >= last
		}
		return times[2] - times[1], peaks[2] / peaks[1]
	}
	period, left := wobble(60, 0.2)
	WithinPercent(t, "frequency", 1/period, 0.18*math.Sqrt(8*9.8), 15)
	WithinPercent(t, "damping ratio", -math.Log(left)/(2*math.Pi), 0.08, 25)
	for _, c := range [][2]float64{{30, 0.2}, {240, 0.2}, {60, 0.125}} {
		other, _ := wobble(c[0], c[1])
		WithinPercent(t, fmt.Sprint("period at the rate and spacing ", c), other, period, 12)
	}
}

func TestDialsSetHowFarAJellySagsAndChangeWhileItRuns(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, earth)
		s := addJellyCube(w, 1, SoftBodyDef{Stiffness: Some(0.5), ShapeMemory: Some(0), Damping: Some(0.5)})
		top := pinBase(s)
		high := top.Position().Y
		sag := func() float64 {
			RunAt(w, rate, 2)
			return high - top.Position().Y
		}
		WithinPercent(t, "sag", sag(), 0.0145, 5) // a column that could spread at its foot would sag by 1/48
		Equal(t, "asleep", s.Asleep(), true)
		s.SetStiffness(0.2)
		soft := sag()
		Above(t, "sag when softer", soft, 0.04)
		WithinPercent(t, "volume", s.Volume(), 1, 0.5)
		s.SetPressure(10)
		sag()
		WithinPercent(t, "volume lost by a sponge", 1-s.Volume(), 0.07, 30)
		s.SetPressure(math.Inf(1))
		s.SetShapeMemory(1)
		Below(t, "sag with shape memory", sag(), soft/5)
		Equal(t, "dials", [...]float64{s.Stiffness(), s.Pressure(), s.ShapeMemory(), s.Damping()}, [...]float64{0.2, math.Inf(1), 1, 0.5})
	})
}

func TestAJellyGrowsToItsRestVolume(t *testing.T) {
	w := newWorld(t, space)
	s := addJellyCube(w, 1, SoftBodyDef{})
	for _, side := range []float64{2, 0.5} {
		s.SetRestVolume(side * side * side)
		Run(w, 3)
		WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 1)
		NearVec(t, "size", jellySize(s), V(side, side, side), 0.02*side)
	}
}

func TestAJellyIsPushedAndMovedAsAWhole(t *testing.T) {
	w := newWorld(t, space)
	s := addJellyCube(w, 1, SoftBodyDef{Mass: 2})
	rest := placesOf(s)
	s.SetCenter(V(1000, 0, 0))
	s.Push(V(0, 1, 0))
	s.ApplyForce(V(0, 0, 120))
	Run(w, 1)
	NearVec(t, "velocity", s.Velocity(), V(0, 1, 1), 1e-3)
	NearVec(t, "centre", s.Center(), V(1000, 1, 1), 0.01)
	Below(t, "change of shape", warp(s, rest), 0.001)
}

func TestAVeryShortOrLongStepDoesNotUpsetAJelly(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), NoSleep: true})
	s := addJellyCube(w, 1, SoftBodyDef{Stiffness: Some(1), ShapeMemory: Some(1)})
	top := pinBase(s)
	for _, dt := range []float64{1e-6, 0.1} {
		Run(w, 0.5)
		w.Step(dt)
		Below(t, "speed", Peak(w, 0.5, func() float64 { return top.Velocity().Len() }), 1)
	}
}

func TestAJellyHangsFromAPinAndSleeps(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02})
	s := addJellyCube(w, 0.5, SoftBodyDef{})
	pin := s.At(V(0, 1, 0)).Particle()
	pin.Pin()
	Run(w, 6)
	Equal(t, "asleep", s.Asleep(), true)
	Below(t, "how far its centre is from the pin", s.Center().Dist(pin.Position()), 0.5)
	WithinPercent(t, "volume", s.Volume(), s.RestVolume(), 2)
	pin.Unpin()
	Run(w, 0.5)
	Above(t, "speed once let go", s.Velocity().Len(), 3)
}

func TestAGrabCarriesAndThrowsAJelly(t *testing.T) {
	ForEach(t, "side %v", []float64{0.3, 1}, func(t *testing.T, side float64) {
		w := newWorld(t, earth)
		s := addJellyCube(w, side, SoftBodyDef{Spacing: side / 5})
		grab := w.AddGrab(s.At(V(0, side, 0)), GrabDef{})
		start := grab.Target()
		Run(w, 3)
		NearVec(t, "the hold", grab.Hold().Position(), start, 0.03)
		Below(t, "height while it hangs", jellySize(s).Y, 1.6*side)
		Below(t, "speed while it hangs", s.Velocity().Len(), 0.05)
		for now := range Steps(w, 1.5) {
			grab.SetTarget(start.Add(V(5*now, 0, 0)))
		}
		grab.Remove()
		w.Step(StepTime)
		WithinPercent(t, "speed of the throw", s.Velocity().X, 5, 10)
	})
}

func TestAJellyRightsItselfFromAnyTangle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, harm := range map[string]func(i int, p Vec3) Vec3{
		"inside out": func(_ int, p Vec3) Vec3 { return V(-p.X, p.Y, p.Z) },
		"a point":    func(int, Vec3) Vec3 { return Vec3{} },
		"scrambled":  func(int, Vec3) Vec3 { return V(random.Float64(), random.Float64(), random.Float64()) },
		"one corner through the far side": func(i int, p Vec3) Vec3 {
			if i == 0 {
				return p.Scale(-2)
			}
			return p
		},
	} {
		ForEach(t, name+", shape memory %v", []float64{0, 0.3}, func(t *testing.T, memory float64) {
			w := newWorld(t, space)
			s := addJellyCube(w, 1, SoftBodyDef{ShapeMemory: Some(memory)})
			rest := placesOf(s)
			for i, p := range s.Particles() {
				p.SetPosition(harm(i, p.Position()))
			}
			Run(w, 3)
			Below(t, "change of shape", warp(s, rest), 0.02)
			WithinPercent(t, "the surface's volume", s.Surface().Volume(), 1, 2)
		})
	}
}

func TestNoSettingMakesAJellyBlowUp(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(among ...float64) float64 { return among[random.IntN(len(among))] }
		side, dt := pick(0.002, 0.05, 1, 30, 5000), pick(1e-4, StepTime, StepTime, 0.1, 1)
		config := Config{Gravity: V(0, -pick(0, g, 1000), 0), Substeps: int(pick(1, 4, 9)), Iterations: int(pick(1, 3))}
		w := newWorld(t, config)
		s := addJellyCube(w, side, SoftBodyDef{
			Spacing: side / pick(1, 3), Mass: pick(1e-6, 1, 1e9), Pressure: Some(pick(0, 10, math.Inf(1))),
			Stiffness: Some(pick(0, 0.5, 1)), ShapeMemory: Some(pick(0, 0.3, 1)), Damping: Some(pick(0, 0.1, 1)),
		})
		s.Particles()[0].Pin()
		s.Particles()[1].SetMass(pick(1e-9, s.Particles()[1].Mass(), 1e9))
		s.Particles()[2].SetPosition(V(side*pick(0, 3, 1e4), 0, 0))
		start := jellySize(s).Len() + side
		for range 60 {
			w.Step(dt)
		}
		fall := config.Gravity.Len() * w.Time() * w.Time() / 2 // so weak a thing may be drawn out by that much
		Below(t, fmt.Sprint("seed ", seed, ": size"), jellySize(s).Len(), 10*(start+fall))
	}
}

func TestABadJellyIsRefusedWithItsFaultNamed(t *testing.T) {
	box, sheet := mesh.Box(1, 1, 1), geom.Mesh{Points: []Vec3{{}, {X: 1}, {Y: 1, Z: 1}}, Triangles: [][3]int{{0, 1, 2}}}
	for want, c := range map[string]struct {
		geom.Mesh
		SoftBodyDef
	}{
		"empty":            {},
		"flat":             {Mesh: sheet},
		"a triangle":       {Mesh: geom.Mesh{Points: sheet.Points, Triangles: box.Triangles}},
		"a point":          {Mesh: box.Scale(math.NaN(), 1, 1)},
		"size of the mesh": {Mesh: mesh.Box(1e6, 1e6, 1e6)},
		"wider spacing":    {box, SoftBodyDef{Spacing: 1e-9}},
		"spacing is":       {box, SoftBodyDef{Spacing: -1}},
		"mass":             {box, SoftBodyDef{Mass: -1}},
		"stiffness":        {box, SoftBodyDef{Stiffness: Some(2)}},
		"velocity":         {box, SoftBodyDef{Velocity: V(math.Inf(1), 0, 0)}},
	} {
		w := newWorld(t, space)
		if s, err := w.AddSoftBody(c.Mesh, c.SoftBodyDef); err == nil || !strings.Contains(err.Error(), want) || s.Valid() || Count(w.Particles()) > 0 {
			t.Errorf("got %v, want %q and nothing added", err, want)
		}
	}
}

func TestARemovedJellyLeavesNothingAndItsHandleIsHarmless(t *testing.T) {
	misuses := 0
	w := newWorld(t, Config{OnMisuse: func(error) { misuses++ }})
	gone := addJellyCube(w, 1, SoftBodyDef{UserData: "gone"})
	Equal(t, "a particle's soft body", gone.Particles()[9].SoftBody(), gone)
	gone.Particles()[9].Remove()
	Equal(t, "particles", Count(w.Particles()), 0)

	heir := addJellyCube(w, 1, SoftBodyDef{UserData: "heir"})
	gone.Push(V(1, 0, 0))
	gone.Remove()
	Run(w, 0.1)
	Equal(t, "what it reads", gone.Valid() || gone.Volume() != 0 || gone.UserData() != nil || gone.Surface().Points != nil, false)
	Equal(t, "misuses", misuses, 5)
	Equal(t, "the heir", slices.Collect(w.SoftBodies())[0], heir)
	Below(t, "the heir's speed", heir.Velocity().Len(), 1e-5)
	w.Clear()
	Equal(t, "soft bodies", Count(w.SoftBodies()), 0)
}
