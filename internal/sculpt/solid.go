// Package sculpt turns solids, given as signed distances, into flakes that cover
// their surfaces. It dots a surface evenly with sites, and then covers the sites with
// as few ellipses as keep its shape and its paint.
package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Solid is a region of space, with paint on its surface.
type Solid interface {
	// distance is negative inside. It may understate how far off the surface is.
	distance(p geom.Vec3) float64
	// coat returns the paint at a point of the surface, and whether it has any.
	coat(p geom.Vec3) (Coat, bool)
	// near returns a solid that is the same within a ball, less the pieces that are not
	// there. It is a [uniform] if the surface misses the ball.
	near(b ball) Solid
}

type ball struct {
	center geom.Vec3
	radius float64
	work   *int // counts the pieces that have been tried
}

func (b ball) grow(by float64) ball { return ball{b.center, b.radius + by, b.work} }

// keep returns a piece that is at some distance from the ball's centre, if its surface may be in the ball.
func (b ball) keep(s Solid, distance float64) Solid {
	*b.work++
	switch {
	case distance < -b.radius:
		return everything
	case distance <= b.radius:
		return s
	}
	return Nothing
}

// uniform is a solid with no surface.
type uniform struct {
	bare
	everywhere float64
}

const far = 1e30

// Nothing is the empty solid.
var Nothing, everything Solid = &uniform{everywhere: far}, &uniform{everywhere: -far}

func isUniform(s Solid) bool { return s == Nothing || s == everything }

func (u *uniform) distance(geom.Vec3) float64 { return u.everywhere }
func (u *uniform) near(ball) Solid            { return u }

// bare is part of every solid that has no paint.
type bare struct{}

func (bare) coat(geom.Vec3) (Coat, bool) { return Coat{}, false }

// formula is a solid that is too simple to have pieces.
type formula struct {
	bare
	at func(p geom.Vec3) float64
}

func (f *formula) distance(p geom.Vec3) float64 { return f.at(p) }
func (f *formula) near(b ball) Solid            { return b.keep(f, f.at(b.center)) }

// Ellipsoid has three radii.
func Ellipsoid(r geom.Vec3) Solid {
	if r.X == r.Y && r.Y == r.Z {
		return &formula{at: func(p geom.Vec3) float64 { return p.Len() - r.X }}
	}
	inverse, least := Reciprocal(r), min(r.X, r.Y, r.Z)
	return &formula{at: func(p geom.Vec3) float64 {
		q := Times(p, inverse)
		k := q.Len()
		if k <= 1 {
			return float64((k - 1) * least)
		}
		return (k - 1) * k / Times(q, inverse).Len() // one step of Newton's method, which falls short since k is convex
	}}
}

// Box has three half sizes, and edges of some radius.
func Box(half geom.Vec3, rounded float64) Solid {
	core := half.Sub(geom.V3(rounded, rounded, rounded))
	return &formula{at: func(p geom.Vec3) float64 {
		return corner(corner(math.Abs(p.X)-core.X, math.Abs(p.Y)-core.Y), math.Abs(p.Z)-core.Z) - rounded
	}}
}

// Cylinder stands along y, and has rims of some radius.
func Cylinder(radius, halfHeight, rounded float64) Solid {
	return &formula{at: func(p geom.Vec3) float64 {
		return corner(fromAxis(p)-radius+rounded, math.Abs(p.Y)-halfHeight+rounded) - rounded
	}}
}

// Torus lies round y.
func Torus(radius, tube float64) Solid {
	return &formula{at: func(p geom.Vec3) float64 { return geom.V(fromAxis(p)-radius, p.Y).Len() - tube }}
}

// Wedge is all that is within half an angle of +x, either way round y.
func Wedge(angle float64) Solid {
	side := geom.Polar(1, angle/2)
	return &formula{at: func(p geom.Vec3) float64 {
		q := geom.V(p.X, math.Abs(p.Z))
		return math.Copysign(q.Dist(side.Scale(max(q.Dot(side), 0))), side.Cross(q))
	}}
}

// Limb is all that a ball touches as it goes from a to b, and its radius from ra to rb.
func Limb(a, b geom.Vec3, ra, rb float64) Solid {
	way, length := b.Sub(a).Unit(), a.Dist(b)
	if length <= math.Abs(rb-ra) { // one end holds the other
		return &formula{at: func(p geom.Vec3) float64 { return min(p.Dist(a)-ra, p.Dist(b)-rb) }}
	}
	sin := (rb - ra) / length
	tan := sin / math.Sqrt(1-float64(sin*sin))
	return &formula{at: func(p geom.Vec3) float64 {
		p = p.Sub(a)
		along := p.Dot(way)
		aside := p.Sub(way.Scale(along)).Len()
		nearest := clamp(along+float64(aside*tan), 0, length)
		return geom.V(along-nearest, aside).Len() - ra - float64(nearest*sin)
	}}
}

// corner returns the distance to what two solids share, if their surfaces meet at right angles.
func corner(a, b float64) float64 {
	switch {
	case a > 0 && b > 0:
		return geom.V(a, b).Len()
	case a > b:
		return a
	}
	return b
}

func fromAxis(p geom.Vec3) float64 { return geom.V(p.X, p.Z).Len() }

func clamp(x, low, high float64) float64 {
	switch {
	case x > high:
		return high
	case x > low:
		return x
	}
	return low
}

// Times multiplies two vectors, axis by axis.
func Times(a, b geom.Vec3) geom.Vec3 {
	return geom.V3(float64(a.X*b.X), float64(a.Y*b.Y), float64(a.Z*b.Z))
}

// Reciprocal returns one over each part of v.
func Reciprocal(v geom.Vec3) geom.Vec3 { return geom.V3(1/v.X, 1/v.Y, 1/v.Z) }
