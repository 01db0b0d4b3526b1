package sculpt

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Cover returns flakes that hide a solid's surface. Sites are a step apart, and flakes no
// more than spacing. Shade is how much of the light the deepest crease loses.
func Cover(s Solid, bounds geom.Box, step, spacing, shade float64) ([]splat.Splat, error) {
	v, err := newSurvey(s, bounds, step, 1)
	if err != nil {
		return nil, err
	}
	c := cover{survey: v, widest: clamp(spacing/step*spread, narrowest, sight/tail), cloaks: make([]cloak, len(v.sites))}
	for i := range c.cloaks {
		c.cloaks[i].open = 1
	}
	for _, round := range rounds {
		for i := range v.bricks {
			c.visit(&v.bricks[i], round)
		}
	}
	splats := make([]splat.Splat, len(c.flakes))
	for i, share := range c.shares() {
		splats[i] = c.splat(&c.flakes[i], share, shade)
	}
	return splats, nil
}

// A round gives a flake to each site that is more open than some share, or has less of its own paint.
type round struct {
	open, own float32
	edges     bool // even to a site on a sharp edge, which the faces on each side may yet cover
}

// rounds lays flakes on the barest sites first, which spaces them evenly.
var rounds = [...]round{{1, 0.2, false}, {0.2, 0.4, false}, {0.04, 0, false}, {0.35, 0.15, true}}

// A cloak is how well a site is covered.
type cloak struct {
	open float32 // the share of light that passes every flake
	own  float32 // the most that any one flake like it stops
}

type cover struct {
	*survey
	widest   float64 // of a flake's standard deviations
	cloaks   []cloak // for each site
	flakes   []flake
	overlays []overlay
	view     view // from the site in hand
}

func (c *cover) visit(b *brick, r round) {
	for _, p := range b.patches {
		for i := p.first; i < p.end; i++ {
			if k := &c.cloaks[i]; k.open > r.open || k.own < r.own {
				if f := newFlake(b.solid, &c.sites[i], i); r.edges || !f.onEdge {
					c.lay(b, &f)
				}
			}
		}
	}
}

// lay fits a flake to its place, and notes what it covers.
func (c *cover) lay(b *brick, f *flake) {
	c.view.look(c.survey, f)
	f.fit(b, &c.view, c.widest)
	f.hidden = c.view.hidden
	along, across := f.along.Scale(1/f.length), f.along.Perp().Scale(1/f.width)
	for _, seen := range [...][]neighbor{c.view.like, c.view.unlike} {
		for i := range seen {
			n := &seen[i]
			p := n.at.Sub(f.center)
			if p = geom.V(p.Dot(along), p.Dot(across)); p.Dot(p) < 8 && n.under {
				alpha := gaussian(p.Dot(p))
				if c.cloaks[n.site].add(alpha, n.samePaint); f.coat.Clear > 0 {
					c.overlays = append(c.overlays, overlay{int32(len(c.flakes)), n.site, alpha})
				}
			}
		}
	}
	c.cloaks[f.site].open, c.cloaks[f.site].own = 0, 1
	c.flakes = append(c.flakes, *f)
}

func (k *cloak) add(alpha float32, own bool) {
	k.open *= 1 - alpha
	if own && alpha > k.own {
		k.own = alpha
	}
}

// gaussian is a little less than exp(-square/2).
func gaussian(square float64) float32 {
	a := 1 - float64(square/32)
	a *= a
	a *= a
	a *= a
	return float32(a * a)
}

// splat returns a flake in the solid's own units.
func (c *cover) splat(f *flake, share float32, shade float64) splat.Splat {
	at := c.world(f.at.Add(f.inSpace(f.center)))
	tilt := geom.TurnBetween(geom.Vec3{Z: 1}, f.normal)
	along := tilt.Inverse().Rotate(f.inSpace(f.along))
	turn := geom.Turn(geom.Vec3{Z: 1}, geom.V(along.X, along.Y).Angle()).Then(tilt)
	s := splat.Splat{
		Position: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)},
		Scale:    [3]float32{float32(f.length * c.step), float32(f.width * c.step), float32(thickness * c.step)},
		Rotation: [4]float32{float32(turn.X), float32(turn.Y), float32(turn.Z), float32(turn.W)},
		Color:    f.coat.Color, Opacity: f.coat.opacity(share), Finish: f.coat.Finish,
	}
	if s.Finish != splat.Glowing {
		for i := range s.Color {
			s.Color[i] *= float32(1 - float64(shade*min(float64(3*f.hidden), 1)))
		}
	}
	return s
}
