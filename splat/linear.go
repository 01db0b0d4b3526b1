package splat

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// linear takes the x, y and z axes to its three vectors.
type linear [3]geom.Vec3

var unchanged = linear{{X: 1}, {Y: 1}, {Z: 1}}

func linearOf(r geom.Rotation) linear {
	return linear{r.Rotate(unchanged[0]), r.Rotate(unchanged[1]), r.Rotate(unchanged[2])}
}

func (m linear) apply(v geom.Vec3) geom.Vec3 {
	return m[0].Scale(v.X).Add(m[1].Scale(v.Y)).Add(m[2].Scale(v.Z))
}

// project returns the dot product of v with each vector, which undoes a rotation.
func (m linear) project(v geom.Vec3) geom.Vec3 { return geom.V3(m[0].Dot(v), m[1].Dot(v), m[2].Dot(v)) }

func (m linear) mirrors() bool { return m[0].Cross(m[1]).Dot(m[2]) < 0 }

// evenScale returns what m multiplies lengths by, if that is the same in all directions.
func (m linear) evenScale() (size float64, even bool) {
	size = m[0].Len()
	for k, v := range m {
		if math.Abs(v.Len()-size) > 1e-6*size || math.Abs(v.Dot(m[(k+1)%3])) > 1e-6*size*size {
			return 0, false
		}
	}
	return size, true
}

// principal returns the half axes of the ellipsoid that m makes of the unit ball. It
// turns pairs of vectors until they are square to each other: the one-sided Jacobi method.
func (m linear) principal() linear {
	for step := range 18 {
		a, b := &m[step%3], &m[(step+1)%3]
		aa, bb, ab := a.Dot(*a), b.Dot(*b), a.Dot(*b)
		if ab*ab <= 1e-12*aa*bb {
			continue
		}
		cot := (bb - aa) / (2 * ab) // of twice the angle
		tan := math.Copysign(1, cot) / (math.Abs(cot) + math.Sqrt(1+float64(cot*cot)))
		cos := 1 / math.Sqrt(1+float64(tan*tan))
		*a, *b = a.Sub(b.Scale(tan)).Scale(cos), b.Add(a.Scale(tan)).Scale(cos)
	}
	return m
}

// frame returns right-handed unit vectors along those of m, with the first reversed if m
// mirrors. The shorter may be nothing at all, so it starts from the longest.
func (m linear) frame() (frame linear) {
	order := [3]int{0, 1, 2}
	slices.SortStableFunc(order[:], func(i, j int) int { return cmp.Compare(m[j].Dot(m[j]), m[i].Dot(m[i])) })
	long, middle, short := order[0], order[1], order[2]
	frame[long] = cmp.Or(m[long].Unit(), unchanged[long])
	frame[middle] = cmp.Or(frame[long].Cross(m[middle]).Cross(frame[long]).Unit(), geom.TurnBetween(unchanged[long], frame[long]).Rotate(unchanged[middle]))
	frame[short] = frame[(short+1)%3].Cross(frame[(short+2)%3])
	if short != 0 && frame[short].Dot(m[short]) < 0 {
		frame[0], frame[short] = frame[0].Scale(-1), frame[short].Scale(-1)
	}
	return frame
}

// rotation returns the quaternion of a right-handed frame. Each row here is it, times
// four of one of its own components, and the row for the largest loses least.
func (m linear) rotation() geom.Rotation {
	x, y, z := m[0], m[1], m[2]
	rows := [4]geom.Rotation{
		{X: 1 + x.X - y.Y - z.Z, Y: x.Y + y.X, Z: z.X + x.Z, W: y.Z - z.Y},
		{X: x.Y + y.X, Y: 1 - x.X + y.Y - z.Z, Z: y.Z + z.Y, W: z.X - x.Z},
		{X: z.X + x.Z, Y: y.Z + z.Y, Z: 1 - x.X - y.Y + z.Z, W: x.Y - y.X},
		{X: y.Z - z.Y, Y: z.X - x.Z, Z: x.Y - y.X, W: 1 + x.X + y.Y + z.Z},
	}
	diagonal := []float64{rows[0].X, rows[1].Y, rows[2].Z, rows[3].W}
	return rows[max(slices.Index(diagonal, slices.Max(diagonal)), 0)].Unit()
}
