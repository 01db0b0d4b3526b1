package shape

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// Moments says how mass is spread. Inertia is about the centre.
type Moments struct {
	Mass    float64
	Center  geom.Vec2
	Inertia float64
}

// Add returns the moments of two things together, by the parallel axis theorem.
func (m Moments) Add(o Moments) Moments {
	mass := m.Mass + o.Mass
	if m.Mass == 0 || mass == 0 {
		return o
	}
	share, apart := o.Mass/mass, o.Center.Sub(m.Center)
	return Moments{mass, m.Center.Add(apart.Scale(share)), m.Inertia + o.Inertia + float64(m.Mass*share*apart.Dot(apart))}
}

// Scale returns m at a multiple of its density.
func (m Moments) Scale(s float64) Moments {
	return Moments{float64(m.Mass * s), m.Center, float64(m.Inertia * s)}
}

// Measure returns the exact moments, at unit density, of all that lies within a
// radius of a convex core: the core's triangles, a rectangle on each face, and a
// sector at each corner.
func Measure(core []geom.Vec2, radius float64) Moments {
	n := len(core)
	if n == 1 {
		return sector(core[0], geom.Vec2{}, 2*math.Pi, radius)
	}
	var sum Moments
	for i, a := range core {
		b, c := core[(i+1)%n], core[(i+2)%n]
		if i+2 < n {
			sum = sum.Add(triangle(core[0], b, c))
		}
		if radius > 0 {
			in, on := b.Sub(a).Unit(), c.Sub(b).Unit()
			turn := math.Abs(exact.Atan2(in.Cross(on), in.Dot(on)))
			out := in.Perp().Scale(-1)
			sum = sum.Add(strip(a, b, out, radius)).Add(sector(b, out.Rotate(turn/2), turn, radius))
		}
	}
	return sum
}

// Rod returns the moments of a line that weighs one for each unit of length.
func Rod(a, b geom.Vec2) Moments {
	length := a.Dist(b)
	return Moments{length, a.Lerp(b, 0.5), length * length * length / 12}
}

func triangle(a, b, c geom.Vec2) Moments {
	u, v, w := b.Sub(a), c.Sub(a), c.Sub(b)
	area := float64(math.Abs(u.Cross(v)) / 2)
	return Moments{area, a.Add(u.Add(v).Scale(1.0 / 3)), area * (u.Dot(u) + v.Dot(v) + w.Dot(w)) / 36}
}

// strip is the rectangle that stands out from the line ab by a width.
func strip(a, b, out geom.Vec2, width float64) Moments {
	size := geom.V(a.Dist(b), width)
	area := float64(size.X * size.Y)
	return Moments{area, a.Lerp(b, 0.5).Add(out.Scale(width / 2)), area * size.Dot(size) / 12}
}

// sector is the slice of a disc that spreads by an angle about a direction.
func sector(apex, middle geom.Vec2, angle, radius float64) Moments {
	if angle == 0 {
		return Moments{Center: apex}
	}
	area := float64(radius * radius * angle / 2)
	center := middle.Scale(4 * radius * exact.Sin(angle/2) / (3 * angle))
	return Moments{area, apex.Add(center), float64(area * (float64(radius*radius/2) - center.Dot(center)))}
}
