package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// addSlung hangs a rope along x, and slings another over it with a load on each end.
func addSlung(w *World, mass, height float64) (under, over Rope, load Body) {
	under = Must(w.AddRope(RopeDef{From: Fixed(V(-2, 0, 0)), Path: []Vec3{V(0, -0.5, 0)}, To: Fixed(V(2, 0, 0)), Radius: 0.03}))
	end := func(z float64) Body {
		return w.AddBody(Sphere(0.1), BodyDef{Position: V(0.05, height-2, z), Mass: mass})
	}
	load = end(0.3)
	over = Must(w.AddRope(RopeDef{From: load, Path: []Vec3{V(0.05, height-0.4, 0.2), V(0.05, height-0.4, -0.2)}, To: end(-0.3), Radius: 0.03}))
	return under, over, load
}

// Each rope weighs 1 kg. What passes from one to the other goes by way of their links
// alone, so the load that they bear grows with the square of the substeps.
func TestCrossedRopesHoldEachOther(t *testing.T) {
	type load struct {
		mass, fall float64
		substeps   int
	}
	ForEach(t, "%+v", []load{{0.1, 0.3, 4}, {1, 2, 4}, {10, 2, 4}, {50, 0.3, 12}}, func(t *testing.T, c load) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02, Substeps: c.substeps})
		under, over, load := addSlung(w, c.mass, c.fall)
		Run(w, 7)
		Near(t, "height of a load", load.Position().Y, -2.25, 0.2)
		Below(t, "speed of a load", load.Velocity().Len(), 0.2)
		Below(t, "growth", max(growth(under.Springs()), growth(over.Springs())), 5)
	})
}

func TestARopeThatIsWhippedAtAnotherDoesNotPassThrough(t *testing.T) {
	ForEach(t, "%v m/s", []float64{2, 10, 30}, func(t *testing.T, speed float64) {
		w := newWorld(t, space)
		Must(w.AddRope(RopeDef{From: Fixed(V(-2, 0, 0)), To: Fixed(V(2, 0, 0)), Links: 9, Radius: 0.01}))
		whip := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0.4, -2), V(0, 0.4, 2)}, Links: 9, Radius: 0.01}))
		for _, p := range whip.Particles() {
			p.SetVelocity(V(0, -speed, 0))
		}
		middle := func() float64 { return -whip.Particles()[4].Position().Lerp(whip.Particles()[5].Position(), 0.5).Y }
		Below(t, "lowest that its middle goes", Peak(w, 2/speed, middle), 0.4)
	})
}

func TestRopesThatCollideKeepTheirMomentum(t *testing.T) {
	w := newWorld(t, space)
	Must(w.AddRope(RopeDef{Path: []Vec3{V(-1, 0, 0), V(1, 0, 0)}, Radius: 0.02, Bend: 0.5}))
	for _, p := range Must(w.AddRope(RopeDef{Path: []Vec3{V(0.3, 0.3, -1), V(0, 0.3, 1)}, Radius: 0.02})).Particles() {
		p.SetVelocity(V(0.5, -2, 0))
	}
	Run(w, 1)
	var momentum Vec3
	for p := range w.Particles() {
		momentum = momentum.Add(p.Velocity().Scale(p.Mass()))
	}
	NearVec(t, "momentum", momentum, V(0.5, -2, 0), 0.002)
}

func TestRopesOfOneGroupPassThroughEachOther(t *testing.T) {
	w := newWorld(t, earth)
	under, over, load := addSlung(w, 1, 0.3)
	for _, p := range append(under.Particles(), over.Particles()...) {
		p.SetFilter(Filter{Group: 1})
	}
	Run(w, 1)
	Below(t, "height", load.Position().Y, -6)
}

func TestARopeThatIsDroppedPilesUpAndSleeps(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	var path []Vec3
	for i := range 60 {
		sin, cos := math.Sincos(float64(i) / 2)
		path = append(path, V(0.3*cos, 0.1+float64(i)/60, 0.3*sin))
	}
	rope := Must(w.AddRope(RopeDef{Path: path, Links: 90, Radius: 0.04}))
	settle(t, w, rope.Particles()...)
	top := 0.0
	for i, p := range rope.Particles() {
		top = max(top, p.Position().Y)
		for _, other := range rope.Particles()[:max(i-2, 0)] {
			Above(t, "distance between particles", p.Position().Dist(other.Position()), 0.07)
		}
	}
	Above(t, "height of the pile", top, 0.09)
}

func TestAThickRopeOfShortLinksDoesNotPushItselfApart(t *testing.T) {
	w := newWorld(t, space)
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, 0), V(1, 0, 0)}, Links: 50, Radius: 0.1}))
	Below(t, "speed", Peak(w, 0.5, func() float64 { return topSpeed(rope.Particles()...) }), 1e-4)
}

func TestWhatSleepsOnRopesFallsWhenTheyGo(t *testing.T) {
	w := newWorld(t, earth)
	var rails []Spring
	for _, z := range []float64{-0.3, 0.3} {
		pin := func(x float64) Particle {
			return w.AddParticle(ParticleDef{Position: V(x, 0, z), Radius: 0.05, Pinned: true})
		}
		rails = append(rails, w.AddSpring(pin(-2), pin(2), SpringDef{Solid: true}))
	}
	box := w.AddBody(cube, BodyDef{Position: V(0, 0.6, 0)})
	settle(t, w, box)
	Near(t, "resting height", box.Position().Y, 0.55, 0.005)
	for _, rail := range rails {
		rail.Remove()
	}
	Run(w, 1)
	Below(t, "height", box.Position().Y, -4)
}

// addOverhang holds a rope level by its first two particles.
func addOverhang(w *World, links int, bend float64) (tip Particle) {
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, 0), V(0.2*float64(links), 0, 0)}, Links: links, Bend: bend}))
	rope.Particles()[0].Pin()
	rope.Particles()[1].Pin()
	return rope.Particles()[links]
}

func TestBendMeansTheSameAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, damped)
		tip := addOverhang(w, 2, 0.5)
		RunAt(w, rate, 3)
		WithinPercent(t, "droop, which is g / ω²", -tip.Position().Y, g/3600, 3)
	})
}

func TestAStifferRopeDroopsLess(t *testing.T) {
	before := math.Inf(1)
	for _, bend := range []float64{0, 0.2, 0.5, 0.9, 1} {
		w := newWorld(t, damped)
		tip := addOverhang(w, 5, bend)
		Run(w, 5)
		Below(t, "droop", -tip.Position().Y, before)
		before = -tip.Position().Y
	}
	Below(t, "droop of the stiffest", before, 0.1)
}

func TestAStiffRopeThatIsMadeWithACornerOpensGently(t *testing.T) {
	w := newWorld(t, space)
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(1, 0, 0), V(0, 0, 0), V(1, 0.5, 0.5)}, Bend: 1}))
	Below(t, "top speed", Peak(w, 3, func() float64 { return topSpeed(rope.Particles()...) }), 8)
	Above(t, "span", rope.Particles()[0].Position().Dist(rope.Particles()[20].Position()), 1.5)
}

func TestAStiffRopeThatIsCutComesApart(t *testing.T) {
	w := newWorld(t, earth)
	rope := Must(w.AddRope(RopeDef{From: Fixed(V(0, 0, 0)), Path: []Vec3{V(0, -2, 0)}, Bend: 1}))
	Run(w, 0.2)
	rope.Springs()[10].Remove()
	Run(w, 1)
	WithinPercent(t, "fall", -2-rope.Particles()[19].Position().Y, g/2, 2)
}

func TestAnOverloadedRopeSnaps(t *testing.T) {
	for mass, holds := range map[float64]bool{1: true, 30: false} {
		w := newWorld(t, earth)
		load := w.AddBody(ball, BodyDef{Position: V(0, -2, 0), Mass: mass})
		Must(w.AddRope(RopeDef{From: Fixed(V(0, 0, 0)), To: load, Links: 10, Radius: 0.02, Link: SpringDef{K: 5000, SnapStrain: 0.2}}))
		Run(w, 2)
		Equal(t, "it holds", load.Position().Y > -3, holds)
	}
}

func TestASlackRopeFoldsUpWhereATautOnePushes(t *testing.T) {
	for slack, want := range map[bool]float64{true: 0, false: -0.25} {
		w := newWorld(t, space)
		rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, 0), V(3, 0, 0)}, Links: 3, Link: SpringDef{Slack: slack}}))
		rope.Particles()[3].SetVelocity(V(-1, 0, 0))
		Run(w, 0.5)
		Near(t, "speed of the far end", rope.Particles()[0].Velocity().X, want, 0.01)
	}
}

func TestARopesEndFollowsAPointer(t *testing.T) {
	w := newWorld(t, damped)
	load := w.AddBody(ball, BodyDef{Position: V(0, -3, 0), Mass: 20})
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, 0)}, To: load, Radius: 0.02}))
	w.AddGrab(rope.Particles()[0], GrabDef{}).SetTarget(V(1, 1, 2))
	Run(w, 8)
	NearVec(t, "end", rope.Particles()[0].Position(), V(1, 1, 2), 0.02)
	NearVec(t, "load", load.Position(), V(1, -2, 2), 0.1)
}

func TestBeadsRideARopeAndTurnWithIt(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.01, 0.2, 5}, func(t *testing.T, mass float64) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.05, NoSleep: true})
		var beads []Body
		for _, x := range []float64{1, 2, 3} {
			beads = append(beads, w.AddBody(Cylinder(V(0, -0.2, 0), V(0, 0.2, 0), 0.1), BodyDef{Position: V(x, 0.5, 0), Mass: mass}))
		}
		rope := Must(w.AddRope(RopeDef{From: Fixed(V(0, 0, 0)), Path: []Vec3{V(3, 0, 0)}, Radius: 0.02, Beads: beads, Links: 18}))
		Equal(t, "particles", len(rope.Particles()), 15)
		axis := func(b Body) Vec3 { return b.Rotation().Rotate(V(0, 1, 0)) }
		NearVec(t, "axis at first", axis(beads[0]), V(1, 0, 0), 1e-5)
		Below(t, "growth", Peak(w, 12, func() float64 { return growth(rope.Springs()) }), 3)
		for i, bead := range beads {
			NearVec(t, "place", bead.Position(), V(0, -1-float64(i), 0), 0.03)
			NearVec(t, "axis", axis(bead), V(0, -1, 0), 2*degree)
		}
		WithinPercent(t, "pull on the anchor", rope.Springs()[0].Tension(), (1+3*mass)*g, 3)

		shot := w.AddBody(Sphere(0.05), BodyDef{Position: V(0.08, -2, 1), Velocity: V(0, 0, -5), Mass: mass, GravityScale: Some(0)})
		Run(w, 0.3)
		Above(t, "sideways speed of a ball that clips one", shot.Velocity().X, 0.1)
	})
}

// addRigging adds some of everything that ropes do, with enough of it to share among workers.
func addRigging(w *World) {
	addFloor(w).SetPosition(V(0, -3.2, 0))
	addSlung(w, 1, 0.3)
	for i := range 8 {
		z := 1 + float64(i)/8
		bead := w.AddBody(Box(0.1, 0.2, 0.1), BodyDef{Position: V(0, 0, z), Mass: 0.1})
		Must(w.AddRope(RopeDef{From: Fixed(V(-2, 0, z)), To: Fixed(V(2, 0, z)), Links: 140, Radius: 0.01, Bend: 0.3, Beads: []Body{bead}}))
	}
	w.AddBody(Box(1, 0.2, 1.2), BodyDef{Position: V(1, 0.2, 1.5), Mass: 20})
}

func TestRopesMoveTheSameWithAnyWorkers(t *testing.T) {
	hash := func(workers int) uint64 {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Workers: workers})
		addRigging(w)
		Run(w, 0.3)
		return w.Hash()
	}
	Equal(t, "hash", hash(4), hash(1))
}

func TestASteadyStepOfRopesAllocatesNothing(t *testing.T) {
	w := newWorld(t, damped)
	addRigging(w)
	Run(w, 1.5)
	Equal(t, "allocations", testing.AllocsPerRun(20, func() { w.Step(StepTime) }), 0)
}

func TestALightCrateComesToRestOnTautRopes(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.6, 1, 2}, func(t *testing.T, mass float64) {
		w := newWorld(t, earth)
		for _, z := range []float64{-0.12, 0.12} {
			if _, err := w.AddRope(RopeDef{From: Fixed(V(-1, 0, z)), To: Fixed(V(1, 0, z)), Radius: 0.02}); err != nil {
				t.Fatal(err)
			}
		}
		crate := w.AddBody(Box(0.4, 0.4, 0.4), BodyDef{Position: V(0, 0.4, 0), Mass: mass})
		Run(w, 15)
		Near(t, "its height", crate.Position().Y, 0.13, 0.02)
		Near(t, "its speed", crate.Velocity().Len(), 0, 0.02)
	})
}

func TestARopeReadsItsLoadAtAnyRate(t *testing.T) {
	ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
		w := newWorld(t, earth)
		load := w.AddBody(Sphere(0.2), BodyDef{Position: V(0, -5, 0), Mass: 50})
		rope, err := w.AddRope(RopeDef{From: Fixed(Vec3{}), To: load, Links: 25, Mass: 0.5})
		if err != nil {
			t.Fatal(err)
		}
		for range int(2 * rate) {
			w.Step(1 / rate)
		}
		Near(t, "the tension at the top", rope.Springs()[0].Tension(), 505, 10)
	})
}
