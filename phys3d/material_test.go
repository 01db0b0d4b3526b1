package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	. "github.com/jostle/jostle/phys3d"
)

// rebound drops a ball whose underside is at a height, and returns how high that comes back.
func rebound(w *World, b Body, radius, height float64) (top float64) {
	b.SetPosition(V(0, height+radius, 0))
	b.SetVelocity(Vec3{})
	risen := false
	for range Steps(w, 3) {
		if risen = risen || b.Velocity().Y > 0; risen {
			top = max(top, b.Position().Y-radius)
		}
	}
	return top
}

func TestABasketballReboundsAsTheRulesSay(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, Config{Gravity: V(0, -9.81*u, 0), UnitsPerMeter: u})
		addFloor(w)
		b := w.AddBody(Sphere(0.12*u), BodyDef{Material: material.Basketball})
		Near(t, "the rebound from 1.8 m", rebound(w, b, 0.12*u, 1.8*u)/u, 1.3, 0.1)
	})
}

func TestAMaterialFillsInWhatABodyLeavesOut(t *testing.T) {
	m := material.Material{Mass: 3, Bounce: 0.5, Friction: 0.1, Rolling: 0.07}
	plain := BodyDef{Mass: 3, Restitution: Some(0.5), Friction: Some(0.1), RollingResistance: 0.07}
	own := BodyDef{Density: 10, Restitution: Some(0), Friction: Some(0.9), RollingResistance: 0.01}
	outcome := func(def BodyDef, made, changed material.Material) Vec3 {
		w := newWorld(t, earth)
		addFloor(w)
		def.Material, def.Position, def.Velocity = made, V(0, 2, 0), V(5, 0, 0)
		b := w.AddBody(ball, def)
		if changed != (material.Material{}) {
			b.SetMaterial(changed)
		}
		Run(w, 4)
		return V(b.Position().X, b.Velocity().X, b.Mass())
	}
	var none material.Material
	NearVec(t, "with a material", outcome(BodyDef{}, m, none), outcome(plain, none, none), 1e-3)
	NearVec(t, "with numbers of its own too", outcome(own, m, none), outcome(own, none, none), 1e-3)
	NearVec(t, "given a material later", outcome(own, none, m), outcome(plain, none, none), 1e-3)
}

func TestAMaterialGoesWithItsBodyOrWhenItIsTakenAway(t *testing.T) {
	w := newWorld(t, space)
	flying := BodyDef{Material: material.BeachBall, Velocity: V(5, 0, 0)}
	w.AddBody(ball, flying).Remove()
	heir := w.AddBody(ball, BodyDef{Position: V(0, 5, 0), Velocity: flying.Velocity})
	b := w.AddBody(ball, flying)
	Equal(t, "its material", b.Material(), material.BeachBall)
	b.SetMaterial(material.Material{})
	Run(w, 1)
	for _, b := range []Body{heir, b} {
		Equal(t, "the material", b.Material(), material.Material{})
		Equal(t, "the velocity", b.Velocity(), flying.Velocity)
	}
}

func TestABadMaterialIsReported(t *testing.T) {
	w, heard := newListeningWorld(t, earth)
	b := w.AddBody(ball, BodyDef{Material: material.Material{Drag: math.NaN(), Mass: 2}})
	heard.Expect(t, "the material's drag")
	b.SetMaterial(material.Material{Bounce: 1.5})
	heard.Expect(t, "the material's bounce")
	Equal(t, "what is left", b.Material(), material.Material{Mass: 2})
}

func TestEveryPresetComesToRestAndSleeps(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	var all []Body
	for i, m := range material.Presets() {
		all = append(all, w.AddBody(shapeOf(m, m.Radius), BodyDef{Material: m, Position: V(0, 0.6, 3*float64(i-13)), Velocity: V(0.5, 0, 0), AngularVelocity: V(1, 2, 3)}))
	}
	settle(t, w, all...)
}

func TestASquashBallBouncesMoreAsItWarms(t *testing.T) {
	for _, scale := range scales {
		t.Run(scale.name, func(t *testing.T) {
			w, r := scale.world(t, material.SquashBall)
			addFloor(w)
			b := w.AddBody(Sphere(r), BodyDef{Material: material.SquashBall})
			bounce := func() float64 { return math.Sqrt(rebound(w, b, r, scale.height) / scale.height) }
			Near(t, "the first bounce", bounce(), 0.3, 0.03)
			for range 10 {
				bounce()
			}
			Near(t, "the twelfth", bounce(), 0.47, 0.08)
			Run(w, 180)
			Near(t, "one after three minutes' rest", bounce(), 0.3, 0.03)
		})
	}
}

func TestABounceOfItsOwnDoesNotWarm(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(ball, BodyDef{Material: material.SquashBall, Restitution: Some(0.4)})
	first := rebound(w, b, 0.5, 5)
	Near(t, "the second rebound", rebound(w, b, 0.5, 5), first, 1e-3)
}

func TestWarmthIsPartOfTheHash(t *testing.T) {
	hashAfter := func(height float64) uint64 {
		w := newWorld(t, earth)
		addFloor(w)
		b := w.AddBody(ball, BodyDef{Material: material.SquashBall})
		rebound(w, b, 0.5, height)
		b.SetPosition(V(0, 9, 0))
		b.SetVelocity(Vec3{})
		return w.Hash()
	}
	first := hashAfter(1)
	Equal(t, "after the same blow", hashAfter(1) == first, true)
	Equal(t, "after a harder one", hashAfter(2) == first, false)
}
