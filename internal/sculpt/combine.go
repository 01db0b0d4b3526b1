package sculpt

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Union is all that is in any of the solids. Where two come within blend of each
// other, they run together, and so does their paint.
func Union(blend float64, solids ...Solid) Solid {
	switch len(solids) {
	case 0:
		return Nothing
	case 1:
		return solids[0]
	}
	return &union{solids, blend}
}

type union struct {
	solids []Solid
	blend  float64
}

// softMin is the lesser of a and b, less up to a quarter of blend where they are within that of each other.
func softMin(a, b, blend float64) float64 {
	if b < a {
		a, b = b, a
	}
	if h := blend - (b - a); h > 0 {
		return a - h*h/(4*blend)
	}
	return a
}

func (u *union) distance(p geom.Vec3) float64 {
	d := far
	for _, s := range u.solids {
		d = softMin(d, s.distance(p), u.blend)
	}
	return d
}

func (u *union) coat(p geom.Vec3) (c Coat, painted bool) {
	d := far
	for _, s := range u.solids {
		next := s.distance(p)
		if next <= d+u.blend {
			other, has := s.coat(p)
			if next > d-u.blend && painted && has {
				c = c.Mix(other, ease(0.5+(d-next)/u.blend))
			} else if next <= d {
				c, painted = other, has
			}
		}
		d = softMin(d, next, u.blend)
	}
	return c, painted
}

func (u *union) near(b ball) Solid {
	var room [8]Solid
	kept := room[:0]
	for _, s := range u.solids {
		switch s = s.near(b.grow(float64(1.5 * u.blend))); s {
		case everything:
			return s
		case Nothing:
		default:
			kept = append(kept, s)
		}
	}
	if slices.Equal(kept, u.solids) {
		return u
	}
	return Union(u.blend, slices.Clone(kept)...)
}

// Intersect is what is in both a and b, with the edge between them rounded over
// blend. A face that b makes has b's paint if there is any, and else a's.
func Intersect(a, b Solid, blend float64) Solid { return &overlap{a, b, blend} }

type overlap struct {
	a, b  Solid
	blend float64
}

func (o *overlap) distance(p geom.Vec3) float64 {
	return -softMin(-o.a.distance(p), -o.b.distance(p), o.blend)
}

func (o *overlap) coat(p geom.Vec3) (Coat, bool) {
	if c, painted := o.b.coat(p); painted && o.b.distance(p) > o.a.distance(p) {
		return c, true
	}
	return o.a.coat(p)
}

func (o *overlap) near(b ball) Solid {
	b = b.grow(o.blend)
	first := o.a.near(b)
	if first == Nothing {
		return first
	}
	switch second := o.b.near(b); {
	case second == Nothing:
		return second
	case second == everything:
		return first
	case first == everything:
		return &undercoat{second, o.a} // which pruning would lose the paint of
	case first != o.a || second != o.b:
		return &overlap{first, second, o.blend}
	}
	return o
}

// Invert is all that is outside a solid.
func Invert(s Solid) Solid { return &inverse{s} }

type inverse struct{ Solid }

func (i *inverse) distance(p geom.Vec3) float64 { return -i.Solid.distance(p) }

func (i *inverse) near(b ball) Solid {
	switch s := i.Solid.near(b); s {
	case Nothing:
		return everything
	case everything:
		return Nothing
	case i.Solid:
		return i
	default:
		return &inverse{s}
	}
}

// Layer is all that is between two distances from a solid's surface.
func Layer(s Solid, from, to float64) Solid { return &layer{s, from, to} }

type layer struct {
	Solid
	from, to float64
}

func (l *layer) distance(p geom.Vec3) float64 {
	d := l.Solid.distance(p)
	return max(l.from-d, d-l.to)
}

func (l *layer) near(b ball) Solid {
	s := l.Solid.near(b.grow(max(math.Abs(l.from), math.Abs(l.to))))
	if s != l.Solid {
		l = &layer{s, l.from, l.to}
	}
	return b.keep(l, l.distance(b.center))
}

// Grow moves a solid's surface out by a distance, and by up to depth either way in bumps of a size.
func Grow(s Solid, by, depth, size float64) Solid { return &grown{s, by, depth, size} }

type grown struct {
	Solid
	by, depth, size float64
}

func (g *grown) distance(p geom.Vec3) float64 {
	d := g.Solid.distance(p) - g.by
	if g.depth == 0 {
		return d
	}
	return d - float64(g.depth*Noise(p.Scale(1/g.size)))
}

func (g *grown) near(b ball) Solid {
	return rewrap(g, g.Solid, b.grow(math.Abs(g.by)+g.depth), func(s Solid) Solid { return &grown{s, g.by, g.depth, g.size} })
}

// rewrap prunes the solid that is inside another, and wraps it anew only if that changed it.
func rewrap(outer, inner Solid, b ball, wrap func(Solid) Solid) Solid {
	switch s := inner.near(b); {
	case isUniform(s):
		return s
	case s != inner:
		return wrap(s)
	}
	return outer
}

// ease rises from 0 to 1 as t does, and is level at both ends.
func ease(t float64) float64 {
	t = clamp(t, 0, 1)
	return float64(t * t * (3 - float64(2*t)))
}
