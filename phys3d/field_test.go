package phys3d_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestEachFieldAcceleratesAsItSays(t *testing.T) {
	center := V(1, 2, 2)
	for name, test := range map[string]struct {
		def  FieldDef
		want Vec3
	}{
		"attractor": {FieldDef{Position: center, Strength: 27}, center},
		"repulsor":  {FieldDef{Kind: Repulsor, Position: center, Strength: 27}, center.Scale(-1)},
		"wind":      {FieldDef{Kind: Wind, Velocity: center, Strength: 0.5}, center.Scale(0.5)},
		"custom":    {FieldDef{Kind: Custom, Func: func(_, _ Vec3, _ float64) Vec3 { return center }}, center},
		"elsewhere": {FieldDef{Position: center, Region: geom.Box{Min: V(-1, -1, 1), Max: V(1, 1, 2)}}, Vec3{}},
		"ignoring":  {FieldDef{Position: center, Ignore: 1}, Vec3{}},
	} {
		t.Run(name, func(t *testing.T) {
			withEachBall(t, func(t *testing.T, add addBall) {
				w := newWorld(t, space)
				b := add(w, 0.1, Vec3{}, Vec3{})
				w.AddField(test.def)
				w.Step(StepTime)
				NearVec(t, "acceleration", b.Velocity().Scale(60), test.want, 0.01)
			})
		})
	}
}

func TestIntegratorsShowTheirOrderOnATiltedOrbit(t *testing.T) {
	for integrator, order := range map[Integrator]float64{Euler: 1, Verlet: 2, Midpoint: 2, RK4: 4} {
		stray := func(steps float64) (most float64) {
			w := newWorld(t, Config{Integrator: integrator, Substeps: 1})
			w.AddField(FieldDef{})
			p := w.AddParticle(ParticleDef{Position: V(1, 0, 0), Velocity: V(0, 0.6, 0.8)})
			for now := range StepsAt(w, steps/(2*math.Pi), 2*math.Pi) {
				most = max(most, p.Position().Dist(V(math.Cos(now), 0.6*math.Sin(now), 0.8*math.Sin(now))))
			}
			return most
		}
		Near(t, fmt.Sprint("order of integrator ", integrator), math.Log2(stray(16)/stray(64))/2, order, 0.2*order)
	}
}
