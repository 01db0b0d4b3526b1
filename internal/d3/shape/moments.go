package shape

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// Moments says how mass is spread. Those that are measured here are exact, and at
// unit density.
type Moments struct {
	Mass   float64
	Center geom.Vec3
	spread Tensor // the integral of r rᵀ, about the centre
}

// Inertia returns the inertia tensor about the centre.
func (m Moments) Inertia() Tensor {
	s := m.spread
	t := Tensor{}.plus(-1, s)
	t[0][0], t[1][1], t[2][2] = s[1][1]+s[2][2], s[0][0]+s[2][2], s[0][0]+s[1][1]
	return t
}

// Add returns the moments of two things together, by the parallel axis theorem.
func (m Moments) Add(o Moments) Moments {
	mass := m.Mass + o.Mass
	if m.Mass == 0 || mass == 0 {
		return o
	}
	share, apart := o.Mass/mass, o.Center.Sub(m.Center)
	return Moments{mass, m.Center.Add(apart.Scale(share)), m.spread.plus(1, o.spread).plus(m.Mass*share, outer(apart, apart))}
}

// Scale returns m at a multiple of its density.
func (m Moments) Scale(s float64) Moments {
	return Moments{float64(m.Mass * s), m.Center, Tensor{}.plus(s, m.spread)}
}

// Moved returns m turned about the origin, and then moved.
func (m Moments) Moved(turn geom.Rotation, by geom.Vec3) Moments {
	return Moments{m.Mass, by.Add(turn.Rotate(m.Center)), m.spread.turned(turn)}
}

// about returns the moments of a thing from its integrals of 1, r and r rᵀ, where
// r runs from an origin.
func about(origin geom.Vec3, mass float64, first geom.Vec3, second Tensor) Moments {
	if mass <= 0 {
		return Moments{Center: origin}
	}
	center := first.Scale(1 / mass)
	return Moments{mass, origin.Add(center), second.plus(-mass, outer(center, center))}
}

// MeasureRound measures all within a radius of a cylinder along y. With no girth
// that is a capsule, and with no length either, a ball.
func MeasureRound(halfLength, girth, radius float64) Moments {
	// Over one quarter of its section, each of these integrates ρ, ρ³ and ρ y².
	var sums [3]float64
	add := func(sum int, terms ...float64) {
		product := 1.0
		for _, term := range terms {
			product = float64(product * term)
		}
		sums[sum] += product
	}
	rectangle := func(rho, y0, y1 float64) {
		add(0, rho, rho, y1-y0, 1.0/2)
		add(1, rho, rho, rho, rho, y1-y0, 1.0/4)
		add(2, rho, rho, float64(y1*y1*y1)-float64(y0*y0*y0), 1.0/6)
	}
	h, g, r := halfLength, girth, radius
	rectangle(g+r, 0, h)
	rectangle(g, h, h+r)
	// The rest is a quarter disc at (g, h). disc[i][j] is its integral of xⁱ yʲ.
	r2 := float64(r * r)
	disc := [4][3]float64{
		{math.Pi / 4 * r2, r2 * r / 3, math.Pi / 16 * r2 * r2},
		{r2 * r / 3, r2 * r2 / 8, r2 * r2 * r / 15},
		{math.Pi / 16 * r2 * r2},
		{2 * r2 * r2 * r / 15},
	}
	for i, rho := range [...]float64{g, 1} {
		add(0, rho, disc[i][0])
		for j, y := range [...]float64{h * h, 2 * h, 1} {
			add(2, rho, y, disc[i][j])
		}
	}
	for i, rho := range [...]float64{g * g * g, 3 * g * g, 3 * g, 1} {
		add(1, rho, disc[i][0])
	}
	across := 2 * math.Pi * sums[1]
	return Moments{Mass: 4 * math.Pi * sums[0], spread: diagonal(across, 4*math.Pi*sums[2], across)}
}

// MeasureBlock measures all within a radius of a box about the origin.
func MeasureBlock(half geom.Vec3, radius float64) Moments {
	if radius > 0 {
		points, faces := BlockCorners(half)
		m := MeasureHull(points, faces, radius)
		return Moments{Mass: m.Mass, spread: diagonal(m.spread[0][0], m.spread[1][1], m.spread[2][2])}
	}
	mass := 8 * half.X * half.Y * half.Z
	return Moments{Mass: mass, spread: diagonal(mass*half.X*half.X/3, mass*half.Y*half.Y/3, mass*half.Z*half.Z/3)}
}

// MeasureHull measures all within a radius of a convex polyhedron: its tetrahedra,
// a slab on each face, a wedge on each edge, and a sector of a ball at each corner.
func MeasureHull(points []geom.Vec3, faces [][]int, radius float64) (sum Moments) {
	normals, sectors := map[[2]int]geom.Vec3{}, make([]sector, len(points))
	for _, ring := range faces {
		normal := normalOf(points, ring)
		for k, i := range ring {
			a, b, c := points[ring[0]], points[i], points[ring[(k+1)%len(ring)]]
			if k > 0 && k < len(ring)-1 {
				sum = sum.Add(tetrahedron(points[0], a, b, c)).Add(extruded(triangle(a, b, c), normal.Scale(radius)))
			}
			normals[[2]int{i, ring[(k+1)%len(ring)]}] = normal
			sectors[i].angles += angle(c.Sub(b), points[ring[(k+len(ring)-1)%len(ring)]].Sub(b))
		}
	}
	if radius == 0 {
		return sum
	}
	for _, ring := range faces {
		for k, i := range ring {
			j := ring[(k+1)%len(ring)]
			along, fan := points[j].Sub(points[i]), newArc(normals[[2]int{i, j}], normals[[2]int{j, i}])
			sectors[j].border(fan, along.Unit())
			if i < j {
				r2 := radius * radius
				slice := about(points[i], fan.angle*r2/2, fan.first.Scale(r2*radius/3), Tensor{}.plus(r2*r2/4, fan.second))
				sum = sum.Add(extruded(slice, along))
			}
		}
	}
	for i, s := range sectors {
		sum = sum.Add(s.moments(points[i], radius))
	}
	return sum
}

// MeasureSheet measures a surface that weighs one for each unit of area.
func MeasureSheet(surface geom.Mesh) (sum Moments) {
	for _, t := range surface.Triangles {
		sum = sum.Add(triangle(surface.Points[t[0]], surface.Points[t[1]], surface.Points[t[2]]))
	}
	return sum
}

func triangle(a, b, c geom.Vec3) Moments {
	u, v := b.Sub(a), c.Sub(a)
	return simplex(a, u.Cross(v).Len()/2, u, v)
}

func tetrahedron(a, b, c, d geom.Vec3) Moments {
	u, v, w := b.Sub(a), c.Sub(a), d.Sub(a)
	return simplex(a, u.Dot(v.Cross(w))/6, u, v, w)
}

// simplex has a corner at an origin, and edges from there.
func simplex(origin geom.Vec3, mass float64, edges ...geom.Vec3) Moments {
	var sum geom.Vec3
	var squares Tensor
	for _, e := range edges {
		sum, squares = sum.Add(e), squares.plus(1, outer(e, e))
	}
	n := float64(len(edges))
	return about(origin, mass, sum.Scale(mass/(n+1)), Tensor{}.plus(mass/(n+1)/(n+2), squares.plus(1, outer(sum, sum))))
}

// extruded is what a flat thing sweeps as it moves square to itself.
func extruded(flat Moments, move geom.Vec3) Moments {
	m := flat.Scale(move.Len())
	return Moments{m.Mass, m.Center.Add(move.Scale(0.5)), m.spread.plus(m.Mass/12, outer(move, move))}
}

// arc has the integrals of 1, n and n nᵀ as a direction n turns between two others.
type arc struct {
	angle  float64
	first  geom.Vec3
	second Tensor
}

func newArc(from, to geom.Vec3) arc {
	turn, middle, across := angle(from, to), from.Add(to).Unit(), to.Sub(from).Unit()
	sin := from.Cross(to).Len()
	return arc{turn, middle.Scale(to.Dist(from)), Tensor{}.plus((turn+sin)/2, outer(middle, middle)).plus((turn-sin)/2, outer(across, across))}
}

// sector gathers the same integrals over the directions in which a corner is
// foremost. The divergence theorem gives them from the arcs round its border.
type sector struct {
	angles float64 // of the faces at the corner
	first  geom.Vec3
	second Tensor
}

func (s *sector) border(a arc, inward geom.Vec3) {
	s.first, s.second = s.first.Add(inward.Scale(a.angle/2)), s.second.plus(1.0/3, outer(inward, a.first))
}

func (s sector) moments(apex geom.Vec3, radius float64) Moments {
	solid, r3 := 2*math.Pi-s.angles, radius*radius*radius
	second := s.second.plus(solid/3, diagonal(1, 1, 1))
	return about(apex, solid*r3/3, s.first.Scale(r3*radius/4), Tensor{}.plus(r3*radius*radius/5, second))
}

func angle(u, v geom.Vec3) float64 { return exact.Atan2(u.Cross(v).Len(), u.Dot(v)) }
