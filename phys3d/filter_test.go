package phys3d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestFiltersDecideWhatCollides(t *testing.T) {
	for name, test := range map[string]struct {
		a, b    Filter
		collide bool
	}{
		"zero filters":               {Filter{}, Filter{}, true},
		"different layers":           {Filter{Layers: 2}, Filter{Layers: 4}, true},
		"one ignores the other":      {Filter{Ignore: 4}, Filter{Layers: 4}, false},
		"one ignores another layer":  {Filter{Ignore: 2}, Filter{Layers: 4}, true},
		"one of two layers ignored":  {Filter{Layers: 2 | 4}, Filter{Ignore: 2}, false},
		"no layers stands for bit 0": {Filter{}, Filter{Layers: 2, Ignore: 1}, false},
		"same group":                 {Filter{Group: -3}, Filter{Group: -3}, false},
		"different groups":           {Filter{Group: 1}, Filter{Group: 2}, true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{ParticleCollisions: true})
			shots := map[string]mover{
				"body at a body":         w.AddBody(Sphere(0.5), BodyDef{Position: V(-2, 0, 0), Velocity: V(4, 0, 0), Filter: test.a}),
				"particle at a body":     w.AddParticle(ParticleDef{Position: V(-2, 5, 0), Velocity: V(4, 0, 0), Radius: 0.5, Filter: test.a}),
				"particle at a particle": w.AddParticle(ParticleDef{Position: V(-2, 10, 0), Velocity: V(4, 0, 0), Radius: 0.5, Filter: test.a}),
			}
			target := w.AddBody(Sphere(0.5), BodyDef{Filter: test.b})
			w.AddBody(Sphere(0.5), BodyDef{Kind: Static, Position: V(0, 5, 0), Filter: test.b})
			w.AddParticle(ParticleDef{Position: V(0, 10, 0), Radius: 0.5, Filter: test.b})
			Equal(t, "found by a query", len(w.AppendBodiesAt(nil, target.Position(), test.a)) == 1, test.collide)
			Run(w, 1)
			for name, shot := range shots {
				Equal(t, name+" collided", shot.Velocity().X < 4, test.collide)
			}
		})
	}
}

func TestEachPartHasItsOwnFilter(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	ghost := cube.At(V(0, -1, 0)).With(PartDef{Filter: Filter{Ignore: 1}})
	body := w.AddBody(Compound(cube, ghost), BodyDef{Position: V(0, 2, 0)})
	settle(t, w, body)
	Near(t, "height", body.Position().Y, 0.5, 0.01)
}
