package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/splat"
)

// Cover returns flakes that hide a solid's surface. Sites are a step apart, and flakes no
// more than spacing. Shade is how much of the light the deepest crease loses.
func Cover(s Solid, bounds geom.Box, step, spacing, shade float64) ([]splat.Splat, error) {
	v, err := newSurvey(s, bounds, step)
	if err != nil {
		return nil, err
	}
	c := cover{survey: v, widest: clamp(spacing/step*spread, narrowest, sight/tail), cloaks: make([]cloak, len(v.sites))}
	for i := range c.cloaks {
		c.cloaks[i].open = 1
	}
	for _, round := range rounds {
		for b := range v.bricks {
			for i := v.bricks[b].first; i < v.bricks[b].end; i++ {
				if k := &c.cloaks[i]; k.open > round.open || k.own < round.own {
					c.lay(v.bricks[b].solid, i)
				}
			}
		}
	}
	splats := make([]splat.Splat, len(c.flakes))
	for i := range c.flakes {
		splats[i] = c.splat(&c.flakes[i], shade)
	}
	return splats, nil
}

// rounds lays flakes on the barest sites first, which spaces them evenly. In each, a
// site gets one if it is more open than this, or has less of its own paint.
var rounds = [...]cloak{{open: 2, own: 0.2}, {open: 0.2, own: 0.4}, {open: 0.04}}

// A cloak is how well a site is covered.
type cloak struct {
	open  float32 // the share of light that passes every flake
	own   float32 // the most that any one flake like it stops
	depth float32 // the sum of what each flake stops
}

type cover struct {
	*survey
	widest float64 // of a flake's standard deviations
	cloaks []cloak // for each site
	flakes []flake
	seen   []neighbor // of the site in hand
}

// lay puts a flake on a site.
func (c *cover) lay(s Solid, i int) {
	f := newFlake(&c.sites[i])
	f.site = i
	c.look(&f)
	f.fit(s, c.seen, c.widest)
	for k := range c.seen {
		n := &c.seen[k]
		alpha := f.alpha(n.at)
		if alpha == 0 || n.turn > crease {
			continue
		}
		cloak := &c.cloaks[n.site]
		cloak.open *= 1 - alpha
		cloak.depth += alpha
		if n.contrast < border {
			cloak.own = max(cloak.own, alpha)
		}
	}
	c.cloaks[i].open, c.cloaks[i].own = 0, 1
	c.flakes = append(c.flakes, f)
}

// A neighbor is a site as a flake sees it.
type neighbor struct {
	site     int
	at       geom.Vec2 // in the flake's plane
	height   float64   // above that
	turn     float64   // one less the cosine between their normals
	contrast float64
}

// look finds the sites of the same sheet of surface that are in sight of a flake, and how
// much of its sky all those in sight take up.
func (c *cover) look(f *flake) {
	c.seen = c.seen[:0]
	span := func(x float64, axis int) (first, last int) {
		return max(int(x-sight)/brickSide, 0), min(int(x+sight+1)/brickSide, c.size[axis]-1)
	}
	x0, x1 := span(f.at.X, 0)
	y0, y1 := span(f.at.Y, 1)
	z0, z1 := span(f.at.Z, 2)
	for z := z0; z <= z1; z++ {
		for y := y0; y <= y1; y++ {
			for _, b := range c.index[c.place(x0, y, z) : c.place(x1, y, z)+1] {
				if b > 0 {
					c.lookIn(&c.bricks[b-1], f)
				}
			}
		}
	}
}

func (c *cover) lookIn(b *brick, f *flake) {
	for i := b.first; i < b.end; i++ {
		s := &c.sites[i]
		way := s.at.Sub(f.at)
		square := way.Dot(way)
		if square > sight*sight {
			continue
		}
		height, turn := way.Dot(f.normal), 1-s.normal.Dot(f.normal)
		if toward := -way.Dot(s.normal); height > 0 && toward > 0 {
			// The form factor of a small disc, which fades to nothing at the edge of sight.
			f.hidden += height * toward * (1 - square/(sight*sight)) / (square * (float64(math.Pi*square) + 1) * facing(s.normal))
		}
		if turn < 1.5 && float64(height*height) < 1+float64(0.2*square) {
			c.seen = append(c.seen, neighbor{i, geom.V(way.Dot(f.u), way.Dot(f.v)), height, turn, f.coat.contrast(&s.coat)})
		}
	}
}

// splat returns a flake in the solid's own units.
func (c *cover) splat(f *flake, shade float64) splat.Splat {
	at := c.world(f.at.Add(f.inSpace(f.center)))
	tilt := geom.TurnBetween(geom.Vec3{Z: 1}, f.normal)
	along := tilt.Inverse().Rotate(f.inSpace(f.along))
	turn := geom.Turn(geom.Vec3{Z: 1}, geom.V(along.X, along.Y).Angle()).Then(tilt)
	s := splat.Splat{
		Position: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)},
		Scale:    [3]float32{float32(f.length * c.step), float32(f.width * c.step), float32(thickness * c.step)},
		Rotation: [4]float32{float32(turn.X), float32(turn.Y), float32(turn.Z), float32(turn.W)},
		Color:    f.coat.Color, Opacity: 1, Finish: f.coat.Finish,
	}
	if f.coat.Clear > 0 { // the flakes that overlap here share the work of stopping light
		s.Opacity -= float32(exact.Pow(float64(f.coat.Clear), 1/float64(max(c.cloaks[f.site].depth, 1))))
	}
	if s.Finish != splat.Glowing {
		for i := range s.Color {
			s.Color[i] *= float32(1 - float64(shade*min(float64(1.5*f.hidden), 1)))
		}
	}
	return s
}
