package sculpt

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Union is all that is in any of the solids. Where two come within blend of each
// other, they run together, and so does their paint.
func Union(blend float64, solids ...Solid) Solid {
	var members []member
	for i, s := range solids {
		if u, ok := s.(*union); ok && i == 0 { // so that a chain of blends does not widen the search at each link
			members = slices.Clone(u.members)
		} else {
			members = append(members, member{s, blend})
		}
	}
	return unite(members)
}

// A member of a union runs into those before it, over its blend.
type member struct {
	Solid
	blend float64
}

type union struct {
	members []member
	blend   float64 // the most of any
}

func unite(members []member) Solid {
	switch len(members) {
	case 0:
		return Nothing
	case 1:
		return members[0].Solid
	}
	u := &union{members: members}
	for _, m := range members[1:] {
		u.blend = max(u.blend, m.blend)
	}
	return u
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
	for _, m := range u.members {
		d = softMin(d, m.distance(p), m.blend)
	}
	return d
}

func (u *union) coat(p geom.Vec3) (c Coat, painted bool) {
	d := far
	for _, m := range u.members {
		next := m.distance(p)
		if next <= d+m.blend {
			other, has := m.coat(p)
			if next > d-m.blend && painted && has {
				c = c.Mix(other, ease(0.5+(d-next)/m.blend))
			} else if next <= d {
				c, painted = other, has
			}
		}
		d = softMin(d, next, m.blend)
	}
	return c, painted
}

func (u *union) near(b ball) Solid {
	var room [8]member
	kept, wider := room[:0], b.grow(float64(1.5*u.blend))
	for _, m := range u.members {
		switch m.Solid = m.near(wider); m.Solid {
		case everything:
			return everything
		case Nothing:
		default:
			kept = append(kept, m)
		}
	}
	s := Solid(u)
	if !slices.Equal(kept, u.members) {
		s = unite(slices.Clone(kept))
	}
	if u.blend == 0 {
		return s
	}
	// Bumps may overstate a distance, so this leaves a margin.
	return b.grow(b.radius).keep(s, s.distance(b.center))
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
	b = b.grow(g.depth)
	s := g.Solid.near(b.grow(math.Abs(g.by)))
	if s != g.Solid {
		g = &grown{s, g.by, g.depth, g.size}
	}
	return b.keep(g, s.distance(b.center)-g.by)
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
