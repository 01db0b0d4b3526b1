package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func slab(width, height float64) geom.Polygon {
	x, y := width/2, height/2
	return geom.Polygon{V(-x, -y), V(x, -y), V(x, y), V(-x, y)}
}

func TestAStiffSoftPlankEndsLevelAtItsDraftHoweverLight(t *testing.T) {
	ForEach(t, "%+v", drops(30, 60, 240), func(t *testing.T, d drop) {
		w, _ := newSea(t, earth, sea)
		jelly := Must(w.AddSoftBody(geom.Outline{{Boundary: slab(2, 0.4)}}, SoftBodyDef{
			Position: V(0, d.height()), Angle: d.degrees * degree, Density: d.density, Stiffness: Some(1), ShapeMemory: Some(0.9),
		}))
		for range StepsAt(w, d.rate, 20) {
			Below(t, "height", jelly.Center().Y, d.height())
		}
		Equal(t, "asleep", jelly.Asleep(), true)
		box := jelly.Outline().Bounds()
		Near(t, "draft", -box.Min.Y, 0.4*d.density, 0.005)
		Near(t, "height from keel to deck", box.Size().Y, 0.4, 0.005)
	})
}

func TestJellyDisplacesItsAreaWithoutItsHoles(t *testing.T) {
	frame := geom.Outline{{Boundary: slab(2, 1), Holes: []geom.Polygon{slab(1, 0.5)}}}
	ForEach(t, "%v a second", rates, func(t *testing.T, rate float64) {
		ForEach(t, "density %v", []float64{0.001, 0.1, 0.9, 1.1}, func(t *testing.T, density float64) {
			w, water := newSea(t, Config{Gravity: V(0, -g), Bounds: geom.R(-50, -4, 50, 50)}, sea)
			jelly := Must(w.AddSoftBody(frame, SoftBodyDef{Position: V(0, -2), Angle: 0.3, Density: density, Spacing: 0.125}))
			RunAt(w, rate, 30)
			WithinPercent(t, "share", water.Submerged(jelly), min(density, 1), 2)
			WithinPercent(t, "area", jelly.Area(), 1.5, 1)
			Equal(t, "on the bed", jelly.Center().Y < -3, density > 1)
			Below(t, "speed", jelly.Velocity().Len(), 0.05)
		})
	})
}

func TestWaterBendsAFloppyRaftUnderItsLoad(t *testing.T) {
	w, water := newSea(t, earth, sea)
	raft := Must(w.AddSoftBody(geom.Outline{{Boundary: slab(4, 0.4)}}, SoftBodyDef{Density: 0.3, ShapeMemory: Some(0.01)}))
	crate := w.AddBody(Box(0.8, 0.4), BodyDef{Position: V(0, 0.5), Mass: 0.3})
	Run(w, 15)
	WithinPercent(t, "area displaced", water.Submerged(raft)*raft.Area()+water.Submerged(crate)*0.32, raft.Mass()+0.3, 1)
	keel := map[bool]float64{}
	for _, p := range raft.Particles() {
		middle := math.Abs(p.Position().X-crate.Position().X) < 1.5
		keel[middle] = min(keel[middle], p.Position().Y)
	}
	Below(t, "the keel under the load", keel[true], keel[false]-0.005)
}

func TestJellyFollowsCurrentsAndTidesUnlessPinned(t *testing.T) {
	w, water := newSea(t, earth, sea)
	add := func(x float64) SoftBody {
		return Must(w.AddSoftBody(geom.Outline{{Boundary: slab(2, 0.4)}}, SoftBodyDef{Position: V(x, 0), Density: 0.5}))
	}
	free, moored := add(5), add(0)
	pin := moored.Particles()[0]
	pin.Pin()
	at := pin.Position()
	Run(w, 10)
	Equal(t, "asleep", free.Asleep(), true)

	water.SetDef(WaterDef{Level: Some(0.1), Density: 1, Current: V(0.5, 0)})
	Run(w, 10)
	NearVec(t, "velocity", free.Velocity(), V(0.5, 0), 0.002)
	Near(t, "height", free.Center().Y, 0.1, 0.005)
	Equal(t, "the pin", pin.Position(), at)
	Equal(t, "the pin's share", water.Submerged(pin), 1)
	Below(t, "speed when moored", moored.Velocity().Len(), 0.01)
}

func TestJellyInWaterWithNoDragNeverRisesHigherThanItFell(t *testing.T) {
	ForEach(t, "%+v", drops(30, 240), func(t *testing.T, d drop) {
		w, _ := newSea(t, restless, slick)
		jelly := Must(w.AddSoftBody(geom.Outline{{Boundary: slab(2, 0.4)}}, SoftBodyDef{
			Position: V(0, d.height()), Angle: d.degrees * degree, Density: d.density, Spacing: 0.2,
		}))
		for range StepsAt(w, d.rate, 10) {
			Below(t, "height", jelly.Center().Y, d.height())
		}
	})
}
