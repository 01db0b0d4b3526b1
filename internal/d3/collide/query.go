package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Hit is where a moving shape first meets another.
type Hit struct {
	Point, Normal vec.V // on the surface of the other, and out of it
	Fraction      float32
}

// Cast moves b from a pose without turning it, and reports where it meets a.
// Convex shapes that overlap from the start never meet.
func (f *Finder) Cast(a, b *shape.Shape, from vec.Pose, move vec.V) (Hit, bool) {
	start := from.ToWorld(b.Center)
	reach := a.Outer + b.Outer + float32(1e-5*(a.Outer+start.Len()))
	if a.Form == shape.Convex && squared(shape.OnSegment(a.Center, start, start.Add(move)).Sub(a.Center)) > reach*reach {
		return Hit{}, false
	}
	if f.take(a, b); a.Form == shape.Mesh {
		return f.castMesh(a, from, move)
	}
	return f.cast(from, move)
}

func (f *Finder) cast(from vec.Pose, move vec.V) (hit Hit, ok bool) {
	near := 1e-6 + float32(2e-7*(from.P.Len()+f.a.Reach)) + float32(2e-5*min(f.a.Outer-f.a.Radius, f.b.Outer-f.b.Radius))
	for i := range maxAdvances {
		f.place(vec.Pose{P: from.P.Plus(hit.Fraction, move), Q: from.Q})
		p := f.part(far)
		gap, closing := f.surfaceGap(&p), -move.Dot(p.normal)
		if gap > near {
			if float32(closing*(1-hit.Fraction)) < gap-near {
				break
			}
			hit.Fraction, hit.Normal = min(hit.Fraction+gap/closing, 1), p.normal
			continue
		}
		if i == 0 && (gap < -near || closing <= 0 || f.a.Inner+f.b.Inner == 0) {
			break
		}
		if i == 0 || (p.flat || f.a.Girth()+f.b.Girth() > 0) && closing > 0 {
			hit.Normal = p.normal
		}
		hit.Point = f.surface(&p)
		return hit, true
	}
	return Hit{}, false
}

// Gap returns the distance between two shapes, negative if they overlap, the place
// on b that is nearest or deepest, and the normal from a to b. Past `within` it may
// give any greater distance, and nothing else.
func (f *Finder) Gap(a, b *shape.Shape, at vec.Pose, within float32) (gap float32, point, normal vec.V) {
	if b.Core == shape.Point {
		center := at.ToWorld(b.Center)
		gap, normal = a.Distance(center, within+b.Radius)
		return gap - b.Radius, center.Plus(-b.Radius, normal), normal
	}
	f.take(a, b)
	if f.place(at); a.Form == shape.Mesh {
		return f.meshGap(a, within)
	}
	p := f.part(within)
	if gap = f.surfaceGap(&p); gap <= within {
		point = f.surface(&p)
	}
	return gap, point, p.normal
}

// surface returns the place on b that goes with a parting.
func (f *Finder) surface(p *parting) vec.V {
	point := p.point
	if p.vague {
		if exact, ok := drawnClear(&f.a, &f.b, p, float32(1e-3*min(f.a.Outer, f.b.Outer))); ok {
			point = exact.point
		}
	}
	return point.Plus(-f.b.Radius, p.normal)
}
