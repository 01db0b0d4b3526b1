package sculpt

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Coat is the paint at one point.
type Coat struct {
	Color  [3]float32
	Finish splat.Finish
	Clear  float32
}

// primer is the coat of what has no paint.
var primer = Coat{Color: [3]float32{0.8, 0.8, 0.8}, Finish: splat.Satin}

// Mix returns the coat that is a share t of the way from c to d, with the finish of the nearer.
func (c Coat) Mix(d Coat, t float64) Coat {
	share := float32(clamp(t, 0, 1))
	for i := range c.Color {
		c.Color[i] += float32(share * (d.Color[i] - c.Color[i]))
	}
	c.Clear += float32(share * (d.Clear - c.Clear))
	if share > 0.5 {
		c.Finish = d.Finish
	}
	return c
}

// contrast2 is the square of how unlike two coats look, from 0 to about 1.
func (c *Coat) contrast2(d *Coat) float32 {
	r, g, b, other := c.Color[0]-d.Color[0], c.Color[1]-d.Color[1], c.Color[2]-d.Color[2], c.Clear-d.Clear
	if c.Finish != d.Finish {
		other = 1
	}
	return float32(0.3*r*r) + float32(0.5*g*g) + float32(0.2*b*b) + float32(other*other)
}

// coatAt returns the coat at a point of a solid, with every number in its range.
func coatAt(s Solid, p geom.Vec3) Coat {
	c, painted := s.coat(p)
	if !painted {
		return primer
	}
	for i, x := range c.Color {
		c.Color[i] = float32(clamp(float64(x), 0, 1))
	}
	c.Clear = float32(clamp(float64(c.Clear), 0, 1))
	if c.Finish == splat.Captured || c.Finish > splat.Glowing {
		c.Finish = primer.Finish
	}
	return c
}

// Paint gives a coat to all of a solid that has none.
func Paint(s Solid, paint func(geom.Vec3) Coat) Solid { return &undercoat{s, &pigment{Nothing, paint}} }

// pigment is paint that fills space.
type pigment struct {
	Solid
	at func(geom.Vec3) Coat
}

func (g *pigment) coat(p geom.Vec3) (Coat, bool) { return g.at(p), true }

// undercoat is a solid that has another's paint where it has none of its own.
type undercoat struct {
	Solid
	under Solid
}

func (u *undercoat) coat(p geom.Vec3) (Coat, bool) {
	if c, painted := u.Solid.coat(p); painted {
		return c, true
	}
	return u.under.coat(p)
}

func (u *undercoat) near(b ball) Solid {
	return rewrap(u, u.Solid, b, func(s Solid) Solid { return &undercoat{s, u.under} })
}

// Stain gives a solid the paint of a region, wherever it is in that region. The
// paint fades out over a width, about the region's surface.
func Stain(s, region Solid, fade float64) Solid { return &stained{s, region, region, fade} }

type stained struct {
	Solid
	region, paint Solid
	fade          float64
}

func (s *stained) coat(p geom.Vec3) (Coat, bool) {
	share := 0.0
	if d := s.region.distance(p); s.fade > 0 {
		share = ease(0.5 - d/s.fade)
	} else if d <= 0 {
		share = 1
	}
	switch share {
	case 0:
		return s.Solid.coat(p)
	case 1:
		return coatAt(s.paint, p), true
	}
	return coatAt(s.Solid, p).Mix(coatAt(s.paint, p), share), true
}

func (s *stained) near(b ball) Solid {
	inner := s.Solid.near(b)
	if isUniform(inner) {
		return inner
	}
	switch region := s.region.near(b.grow(s.fade)); {
	case region == Nothing:
		return inner
	case inner == s.Solid && region == s.region:
		return s
	case region == everything:
		return &stained{inner, region, s.paint, s.fade}
	default:
		return &stained{inner, region, region, s.fade}
	}
}
