package phys3d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// pond has a bed 2 m down.
var pond = Config{Gravity: V(0, -g, 0), Bounds: geom.Box{Min: V(-50, -2, -50), Max: V(50, 50, 50)}}

func TestAStiffJellyPlankEndsLevelAtItsDraftHoweverLight(t *testing.T) {
	ForEach(t, "%+v", splashes(60), func(t *testing.T, d splash) {
		w, _ := newSea(t, earth, sea)
		jelly := Must(w.AddSoftBody(mesh.Box(2, 0.4, 1.5), SoftBodyDef{
			Position: V(0, d.height(), 0), Rotation: d.rotation(), Density: d.density, Spacing: 0.4, Stiffness: Some(1), ShapeMemory: Some(0.9),
		}))
		for range StepsAt(w, d.rate, 20) {
			Below(t, "height", jelly.Center().Y, d.height())
		}
		Equal(t, "asleep", jelly.Asleep(), true)
		box := jelly.Surface().Bounds()
		Near(t, "draft", -box.Min.Y, 0.4*d.density, 0.005)
		Near(t, "height from keel to deck", box.Size().Y, 0.4, 0.005)
	})
}

func TestJellyFloatsOrSinksByDensity(t *testing.T) {
	ForEach(t, "density %v", []float64{0.001, 0.1, 0.8, 1.2}, func(t *testing.T, density float64) {
		w, water := newSea(t, pond, sea)
		jelly := Must(w.AddSoftBody(mesh.Box(1, 0.5, 1), SoftBodyDef{Position: V(0, -1, 0), Rotation: Turn(along, 0.3), Density: density, Spacing: 0.25}))
		Run(w, 20)
		WithinPercent(t, "share", water.Submerged(jelly), min(density, 1), 2)
		WithinPercent(t, "volume", jelly.Volume(), 0.5, 1)
		Equal(t, "on the bed", jelly.Center().Y < -1.5, density > 1)
		Equal(t, "asleep", jelly.Asleep(), true)
	})
}

func TestWaterBendsAFloppyRaftUnderItsLoad(t *testing.T) {
	w, water := newSea(t, earth, sea)
	raft := Must(w.AddSoftBody(mesh.Box(4, 0.3, 1.5), SoftBodyDef{Density: 0.3, Spacing: 0.3}))
	crate := w.AddBody(Box(0.8, 0.3, 0.8), BodyDef{Position: V(0, 0.35, 0), Mass: 0.2})
	Run(w, 8)
	WithinPercent(t, "volume displaced", water.Submerged(raft)*raft.Volume()+water.Submerged(crate)*0.192, raft.Mass()+0.2, 2)
	keel := map[bool]float64{}
	for _, p := range raft.Particles() {
		middle := math.Abs(p.Position().X-crate.Position().X) < 1.5
		keel[middle] = min(keel[middle], p.Position().Y)
	}
	Below(t, "the keel under the load", keel[true], keel[false]-0.005)
}

func TestARopeFloatsOrSinksByDensity(t *testing.T) {
	const radius, length = 0.03, 5
	ForEach(t, "density %v", []float64{0.001, 0.5, 0.9, 1.3}, func(t *testing.T, density float64) {
		w, water := newSea(t, pond, sea)
		rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0.2, 0), V(4.8, 1.6, 0)}, Radius: radius, Mass: density * math.Pi * radius * radius * length}))
		middle := rope.Particles()[len(rope.Particles())/2]
		Below(t, "height", Peak(w, 20, func() float64 { return middle.Position().Y }), 1)
		for _, p := range rope.Particles() {
			WithinPercent(t, "share", water.Submerged(p), min(density, 1), 6)
		}
		Equal(t, "on the bed", middle.Position().Y < -1.9, density > 1)
		Equal(t, "asleep", middle.Asleep(), true)
	})
}

func TestClothFloatsOrSinksByDensity(t *testing.T) {
	const radius = 0.005
	ForEach(t, "density %v", []float64{0.001, 0.02, 0.5, 1.3}, func(t *testing.T, density float64) {
		w, water := newSea(t, pond, WaterDef{})
		cloth := Must(w.AddCloth(ClothDef{
			From: V(0, 0.1, 0), Along: V(0.96, 0.28, 0), Across: V(0, 0, 1), Columns: 7, Rows: 7, Radius: radius, Mass: 1000 * density * 2 * radius,
		}))
		Run(w, 20)
		WithinPercent(t, "share", water.Submerged(cloth), min(density, 1), 3)
		Equal(t, "on the bed", cloth.At(3, 3).Position().Y < -1.9, density > 1)
		Equal(t, "asleep", cloth.Asleep(), true)
	})
}

// addFlotsam puts one of each kind of thing in a river, and returns the soft ones.
func addFlotsam(w *World) (SoftBody, Cloth, Rope) {
	w.AddWater(WaterDef{Current: V(0.5, 0, 0), Region: geom.Box{Min: V(-50, -0.4, -50), Max: V(50, 0, 50)}})
	for i, shape := range []Shape{board, ball, timber, sausage, soap} {
		w.AddBody(shape, BodyDef{Position: V(0, 0, 3*float64(i+1)), Density: 500})
	}
	return Must(w.AddSoftBody(mesh.Box(1, 0.5, 1), SoftBodyDef{Density: 500, Spacing: 0.5})),
		Must(w.AddCloth(ClothDef{From: V(0, 0, -3), Along: V(1, 0, 0), Across: V(0, 0, 1), Columns: 5, Rows: 5, Damping: Some(0), AirDensity: Some(0)})),
		Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, -5), V(0, 0, -7)}, Radius: 0.03}))
}

func TestEverythingDriftsWithACurrentAndAllocatesNothing(t *testing.T) {
	w := newWorld(t, earth)
	jelly, cloth, rope := addFlotsam(w)
	Run(w, 3)
	for what, velocity := range map[string]Vec3{"jelly": jelly.Velocity(), "cloth": cloth.At(2, 2).Velocity(), "rope": rope.Particles()[3].Velocity()} {
		NearVec(t, what, velocity, V(0.5, 0, 0), 0.02)
	}
	Equal(t, "allocations", testing.AllocsPerRun(20, func() { w.Step(StepTime) }), 0)
}

func TestAskingWhatIsUnderChangesNothing(t *testing.T) {
	asked, alone := newWorld(t, earth), newWorld(t, Config{Gravity: earth.Gravity, Workers: 3})
	jelly, cloth, _ := addFlotsam(asked)
	addFlotsam(alone)
	for range Steps(asked, 1) {
		for water := range asked.Waters() {
			Above(t, "shares", water.Submerged(jelly)+water.Submerged(cloth), 0)
		}
		alone.Step(StepTime)
	}
	Equal(t, "hash", asked.Hash(), alone.Hash())
}
