package splat

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/jostle/jostle/geom"
)

type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 5))} }

func (d dice) vec(size float64) geom.Vec3 {
	return geom.V3(d.NormFloat64(), d.NormFloat64(), d.NormFloat64()).Scale(size)
}

func (d dice) turn() geom.Rotation { return geom.Turn(d.vec(1), 6*d.Float64()) }

func blob(at geom.Vec3, size, opacity float32) Splat {
	return Splat{Position: narrow(at), Scale: [3]float32{size, size, size}, Rotation: [4]float32{3: 1}, Opacity: opacity}
}

// jumble returns a model and a pose that use all there is.
func (d dice) jumble(count int) (*Model, *Pose) {
	m, pose := &Model{}, &Pose{Squash: Squash{0.4 * d.Float64(), 0.3 * d.Float64(), d.vec(1)}}
	for range 9 {
		m.Nodes = append(m.Nodes, d.vec(0.5))
		pose.Nodes = append(pose.Nodes, Node{d.vec(0.5), d.turn()})
	}
	for i := range count {
		s, q := blob(d.vec(0.4), 0, d.Float32()), d.turn()
		s.Scale, s.Finish = [3]float32{0.1 * d.Float32(), 0.1 * d.Float32(), 0.02 * d.Float32()}, Finish(d.IntN(2))
		s.Rotation = [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}
		m.Splats, m.Parts = append(m.Splats, s), append(m.Parts, uint8(d.IntN(4)))
		if i%4 == 0 {
			m.Skin = append(m.Skin, Skin{uint16(d.IntN(5)), 3, d.Float32(), d.Float32()})
		}
	}
	for i := range 3 {
		pose.Parts = append(pose.Parts, PartPose{d.turn(), d.vec(0.2), d.Float64() - 0.5, d.vec(0.3), float64(i) / 2})
	}
	for range d.IntN(3) {
		pose.Pulls = append(pose.Pulls, Pull{d.vec(0.3), d.vec(0.5), 0.2 + d.Float64()})
	}
	return m, pose
}

func TestPickAgreesWithLookingAtEverySplat(t *testing.T) {
	hits := 0
	for seed := range uint64(12) {
		d := newDice(seed)
		m, pose := d.jumble(800)
		for range 25 {
			origin := d.vec(2)
			toward := d.vec(0.4).Sub(origin)
			r := ray{origin, toward.Unit()}
			var layers []layer
			for i := range m.Splats {
				if l, ok := m.cross(i, pose, r); ok {
					layers = append(layers, l)
				}
			}
			want, found := m.surface(layers, r)
			if got, ok := m.Pick(pose, origin, toward); got != want || ok != found {
				t.Fatalf("seed %d: picked %+v, want %+v", seed, got, want)
			}
			if found {
				hits++
			}
		}
		box := m.PosedBounds(pose)
		for i := range m.Splats {
			if at := m.Place(i, pose); m.Parts[i] != 2 && !box.Contains(at) {
				t.Fatalf("seed %d: splat %d is at %v, outside %v", seed, i, at, box)
			}
		}
	}
	if hits < 100 {
		t.Errorf("only %d rays hit", hits)
	}
}

// The Rest of a hit, posed as a splat of its own, must come out at its Point.
func TestPickFindsASplatWherePlacePutsIt(t *testing.T) {
	for seed := range uint64(200) {
		d := newDice(seed)
		m, pose := d.jumble(1)
		m.Splats[0], m.Parts[0], m.Skin = blob(d.vec(0.3), 1e-4, 1), 0, m.Skin[:seed%2]
		origin := d.vec(3)
		hit, ok := m.Pick(pose, origin, m.Place(0, pose).Add(d.vec(1e-6)).Sub(origin))
		there := &Model{Cloud: Cloud{Splats: []Splat{blob(hit.Rest, 1, 1)}}, Skin: m.Skin, Nodes: m.Nodes}
		if off := there.Place(0, pose).Dist(hit.Point); !ok || off > 3e-7 || math.Abs(hit.Distance-origin.Dist(hit.Point)) > 1e-9 {
			t.Fatalf("seed %d: hit %v, %+v, is off by %g", seed, ok, hit, off)
		}
	}
}

func TestSkinIsLinearAlongALinkAndBilinearInACell(t *testing.T) {
	m := &Model{
		Cloud: Cloud{Splats: []Splat{blob(geom.V3(0.25, 0, 0.125), 1, 1), blob(geom.V3(0.25, 0.5, 0), 1, 1)}},
		Skin:  []Skin{{U: 0.25}, {Stride: 2, U: 0.25, V: 0.5}},
		Nodes: []geom.Vec3{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	}
	quarter := geom.Turn(geom.V3(1, 0, 0), math.Pi/2)
	same := geom.Rotation{X: -quarter.X, W: -quarter.W}
	pose := &Pose{Nodes: []Node{{geom.V3(0, 0, 0), quarter}, {geom.V3(4, 0, 0), same}, {Position: geom.V3(0, 1, 0)}, {Position: geom.V3(4, 1, 8)}}}
	for i, want := range []geom.Vec3{{X: 1, Y: -0.125}, {X: 1, Y: 0.5, Z: 1}} {
		if got := m.Place(i, pose); got.Dist(want) > 1e-9 {
			t.Errorf("splat %d is at %v, want %v", i, got, want)
		}
	}
}

func TestPickSeesAFaintSurfaceAndNotASpeckBeforeIt(t *testing.T) {
	d, m := newDice(1), &Model{}
	for range 6000 {
		m.Splats = append(m.Splats, blob(d.vec(1).Unit(), 0.05, 0.24))
	}
	m.Splats = append(m.Splats, blob(geom.V3(0, 0, 3), 0.2, 0.1))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if hit, ok := m.Pick(nil, geom.V3(0, 0, 5), geom.V3(0, 0, -2)); !ok || math.Abs(hit.Distance-4) > 0.02 {
				t.Errorf("hit %v, %+v, want the near side of the ball", ok, hit)
			}
		})
	}
	group.Wait()
	if hit, ok := m.Pick(nil, geom.V3(5, 0, 3), geom.V3(-1, 0, 0)); ok {
		t.Errorf("picked the speck: %+v", hit)
	}
}

func TestPickPassesThroughWhatIsNotDrawn(t *testing.T) {
	m := &Model{Parts: []uint8{0, 1}}
	for z := range 2 {
		flake := blob(geom.V3(0, 0, float64(z)), 1, 1)
		flake.Scale[2], flake.Finish = 0, Matte
		m.Splats = append(m.Splats, flake)
	}
	for fade, want := range []int{1, 0} {
		hit, ok := m.Pick(&Pose{Parts: []PartPose{1: {Fade: float64(fade)}}}, geom.V3(0.5, 0, 5), geom.V3(0, 0, -1))
		if !ok || hit.Part != want || hit.Point.Dist(geom.V3(0.5, 0, float64(want))) > 1e-9 {
			t.Errorf("faded by %d: hit %v, %+v, want part %d", fade, ok, hit, want)
		}
	}
	if hit, ok := m.Pick(nil, geom.V3(0, 0, -5), geom.V3(0, 0, 1)); !ok || hit.Part != 0 {
		t.Errorf("from behind: hit %v, %+v, want part 0", ok, hit)
	}
}

func TestAFingerCatchesAThinString(t *testing.T) {
	m := &Model{}
	for i := range 400 {
		m.Splats = append(m.Splats, blob(geom.V3(0, float64(i)/400, 0), 0.002, 1))
	}
	origin, direction := geom.V3(0.04, 0.5, 5), geom.V3(0, 0, -1)
	if hit, ok := m.PickNear(nil, origin, direction, 0.007); ok {
		t.Errorf("caught it from too far: %+v", hit)
	}
	if hit, ok := m.PickNear(nil, origin, direction, 0.009); !ok || hit.Point.Dist(geom.V3(0, 0.5, 0)) > 0.005 {
		t.Errorf("hit %v, %+v, want the nearest of the string", ok, hit)
	}
}

func TestMalformedModelsAndPosesDoNotPanic(*testing.T) {
	odd := []float64{0, -1, 1, math.NaN(), math.Inf(1), 1e38, -1e300}
	for seed := range uint64(150) {
		d := newDice(seed)
		m, pose := d.jumble(60)
		bad := func() float64 { return odd[d.IntN(len(odd))] }
		m.Parts, m.Nodes, pose.Nodes = m.Parts[:d.IntN(60)], m.Nodes[:d.IntN(10)], pose.Nodes[:d.IntN(10)]
		m.Parts = append(m.Parts, 255)
		m.Skin = append(m.Skin, make([]Skin, d.IntN(60))...)
		m.Skin[0], m.Skin[1].U = Skin{Node: 65535, Stride: 65535}, float32(bad())
		m.Splats[0].Position[0], m.Splats[1].Scale[1], m.Splats[2].Opacity = float32(bad()), float32(bad()), float32(bad())
		*[]*float64{&pose.Parts[0].Scale, &pose.Parts[0].Fade, &pose.Squash.Flatten, &pose.Parts[1].Rotation.W}[seed%4] = bad()
		pose.Pulls = append(pose.Pulls, Pull{Reach: bad()})
		m.PosedBounds(pose)
		m.PickNear(pose, geom.V3(0, 0, 3), geom.V3(0, 0, bad()), bad())
		for i := -1; i <= len(m.Splats); i++ {
			m.Place(i, pose)
		}
	}
}

func BenchmarkPick(b *testing.B) {
	d, m := newDice(1), &Model{}
	for range 1_000_000 {
		m.Splats = append(m.Splats, blob(d.vec(1).Unit(), 0.004, 0.24))
	}
	m.trees()
	for b.Loop() {
		origin := d.vec(1).Unit().Scale(4)
		m.Pick(nil, origin, d.vec(0.3).Sub(origin))
	}
}
