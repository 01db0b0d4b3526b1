package phys3d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	. "github.com/jostle/jostle/phys3d"
)

// addFairground adds something for every stage of a step to work on, in motion that
// repeats: touches begin and end, on a mesh too.
func addFairground(w *World) {
	addFloor(w)
	for i := range 60 {
		addStack(w, V(-99+1.5*float64(i), 0, 0), 4)
	}
	w.AddBody(ball, BodyDef{Position: V(60, 2, 0), Restitution: Some(1)})
	w.AddBody(cube, BodyDef{Kind: Static, Position: V(60, 2, 0), Sensor: true})
	w.AddBody(HeightField(HeightFieldDef{Heights: [][]float64{{1, 0, 1}, {1, 0, 1}}, Depth: 3}), BodyDef{Kind: Static, Position: V(70, 1, 0)})
	w.AddBody(ball, BodyDef{Position: V(70, 3, 0), Restitution: Some(1), Friction: Some(0)})
	w.AddBody(Cylinder(V(0, 0, -1), V(0, 0, 1), 0.5), BodyDef{Position: V(0, 0.5, 20), Velocity: V(2, 0, 0)})
	w.AddBody(ball, BodyDef{Position: V(80, 2, 0), Material: material.Material{Bounce: 0.95, WarmBounce: 1}})
	for i, m := range material.Presets() {
		w.AddBody(ball, BodyDef{Position: V(0, 500, 30+10*float64(i)), Velocity: V(3, 0, 0), AngularVelocity: V(1, 2, 3), Material: m})
	}
	addOneOfEach(w)
}

func TestAStepOfEverythingAllocatesNothing(t *testing.T) {
	for name, change := range map[string]func(*World){
		"default":         func(*World) {},
		"workers":         func(w *World) { w.SetNoSleep(true); w.SetWorkers(4) },
		"RK4":             func(w *World) { w.SetIntegrator(RK4) },
		"simple response": func(w *World) { w.SetResponse(Simple) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			addFairground(w)
			change(w)
			Run(w, 4)
			Equal(t, "allocations in two seconds", testing.AllocsPerRun(1, func() { Run(w, 2) }), 0)
		})
	}
}
