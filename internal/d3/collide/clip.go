package collide

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// clip returns the part of a line or polygon that lies over a face (Sutherland and
// Hodgman, 1974). The result lasts until the next call.
// A corner that is all but over the face is left as it is, or two equal boxes in a
// stack would meet in a different octagon at every step.
func (f *Finder) clip(face *shape.Facet, points []vec.V) []vec.V {
	const slop = Blunt / 10
	f.clipped = append(f.clipped[:0], points...)
	from := face.Points[len(face.Points)-1]
	for _, to := range face.Points {
		out, _ := to.Sub(from).Cross(face.Normal).Split()
		from = to
		if !slices.ContainsFunc(f.clipped, func(p vec.V) bool { return out.Dot(p.Sub(to)) > slop }) {
			continue
		}
		if len(f.clipped) == 2 {
			ends, ok := clipSegment([2]vec.V(f.clipped), to, out)
			if copy(f.clipped, ends[:]); !ok {
				return nil
			}
			continue
		}
		f.whole, f.clipped = f.clipped, f.whole[:0]
		p := f.whole[len(f.whole)-1]
		was := out.Dot(p.Sub(to))
		for _, q := range f.whole {
			is := out.Dot(q.Sub(to))
			if was > slop && is < -slop || was < -slop && is > slop {
				f.clipped = append(f.clipped, p.Lerp(q, was/(was-is)))
			}
			if is <= slop {
				f.clipped = append(f.clipped, q)
			}
			p, was = q, is
		}
	}
	return f.clipped
}

// clipSegment returns what is behind a plane of a line, and whether any is.
func clipSegment(ends [2]vec.V, onPlane, normal vec.V) ([2]vec.V, bool) {
	switch p, q := normal.Dot(ends[0].Sub(onPlane)), normal.Dot(ends[1].Sub(onPlane)); {
	case p > 0 && q > 0:
		return ends, false
	case p > 0:
		ends[0] = ends[0].Lerp(ends[1], p/(p-q))
	case q > 0:
		ends[1] = ends[1].Lerp(ends[0], q/(q-p))
	}
	return ends, true
}

// clearance is the gap at which a point counts for half, when some must be left out.
const clearance = 4 * Blunt

// spot is a point of a patch, and its height over the plane.
type spot struct {
	point vec.V
	gap   float32
}

// reduce keeps up to four spots: the deepest, the farthest from that, and the two
// that add most area. They come out clockwise about the normal, as a facing face does.
// If they are rough, rather than all on one face, then one that is well clear of the
// plane counts for less, since it holds nothing up.
func reduce(spots []spot, normal vec.V, rough bool) []spot {
	const lean = 2e-4 // so that among equals the deepest is a corner, and the same one
	pick := func(score func(spot) float32) (best spot, most float32) {
		most = -far
		for _, s := range spots {
			if value := score(s); value > most {
				best, most = s, value
			}
		}
		return best, most
	}
	u := normal.Perp()
	aside := u.Scale(0.9*lean).Plus(0.4*lean, normal.Cross(u))
	first, _ := pick(func(s spot) float32 { return aside.Dot(s.point.Sub(spots[0].point)) - s.gap })
	weight := func(s spot) float32 {
		if rough {
			return clearance / (clearance + max(s.gap-first.gap, 0))
		}
		return 1
	}
	second, length := pick(func(s spot) float32 { return normal.Cross(s.point.Sub(first.point)).Len() * weight(s) })
	if length < Blunt/100 {
		return append(spots[:0], first)
	}
	// area is positive for a spot that would go between p and q.
	area := func(p, q, s spot) float32 {
		return float32(q.point.Sub(p.point).Cross(s.point.Sub(p.point)).Dot(normal) * weight(s))
	}
	least := float32(length * length / 1000)
	third, most := pick(func(s spot) float32 { return f32.Abs(area(first, second, s)) })
	if most < least {
		return append(spots[:0], first, second)
	}
	ring := [3]spot{first, second, third}
	if area(first, second, third) > 0 {
		ring[1], ring[2] = third, second
	}
	var fourth spot
	after := -1
	for i, p := range ring {
		if s, most := pick(func(s spot) float32 { return area(p, ring[(i+1)%3], s) }); most > least {
			fourth, after, least = s, i, most
		}
	}
	if spots = append(spots[:0], ring[:]...); after >= 0 {
		spots = slices.Insert(spots, after+1, fourth)
	}
	return spots
}
