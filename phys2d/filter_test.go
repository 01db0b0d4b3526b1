package phys2d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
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
				"body at a body":         w.AddBody(disc, BodyDef{Position: V(-2, 0), Velocity: V(4, 0), Filter: test.a}),
				"particle at a body":     w.AddParticle(ParticleDef{Position: V(-2, 5), Velocity: V(4, 0), Radius: 0.5, Filter: test.a}),
				"particle at a particle": w.AddParticle(ParticleDef{Position: V(-2, 10), Velocity: V(4, 0), Radius: 0.5, Filter: test.a}),
			}
			target := w.AddBody(disc, BodyDef{Filter: test.b})
			w.AddBody(disc, BodyDef{Kind: Static, Position: V(0, 5), Filter: test.b})
			w.AddParticle(ParticleDef{Position: V(0, 10), Radius: 0.5, Filter: test.b})
			Equal(t, "found by a query", len(w.AppendBodiesAt(nil, target.Position(), test.a)) == 1, test.collide)
			Run(w, 1)
			for name, shot := range shots {
				Equal(t, name+" collided", shot.Velocity().X < 4, test.collide)
			}
		})
	}
}

func TestANewFilterTakesEffectAtOnce(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, earth)
		floor := addFloor(w)
		ball := add(w, 0.5, V(0, 0.5), Vec2{})
		settle(t, w, ball)
		floor.SetFilter(Filter{Ignore: 1})
		Run(w, 0.2)
		WithinPercent(t, "velocity once ignored", ball.Velocity().Y, -0.2*g, 1)
		ball.SetFilter(Filter{Layers: 2})
		Run(w, 1)
		Near(t, "height once noticed again", ball.Position().Y, 0.5, 0.01)
	})
}

func TestEachPartHasItsOwnFilter(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	ghost := square.At(V(0, -1)).With(PartDef{Filter: Filter{Ignore: 1}})
	body := w.AddBody(Compound(square, ghost), BodyDef{Position: V(0, 2)})
	settle(t, w, body)
	Near(t, "height", body.Position().Y, 0.5, 0.01)
}
