package collide

import (
	"math"
	"math/rand/v2"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/hull"
)

const margin = 0.02

var origin = vec.Pose{Q: vec.Identity}

func v(x, y, z float32) vec.V     { return vec.V{X: x, Y: y, Z: z} }
func at(x, y, z float32) vec.Pose { return vec.Pose{P: v(x, y, z), Q: vec.Identity} }

// dice makes shapes and poses at random.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 1))} }

func (d dice) size() float32 { return 0.15 + 0.5*d.Float32() }

func (d dice) direction() vec.V {
	direction, _ := v(float32(d.NormFloat64()), float32(d.NormFloat64()), float32(d.NormFloat64())).Split()
	return direction
}

// turn is often a square one, which makes for ties.
func (d dice) turn() vec.Rot {
	if d.IntN(3) == 0 {
		return vec.Turn([]vec.V{{X: 1}, {Y: 1}, {Z: 1}}[d.IntN(3)].Scale(float32(d.IntN(4)) * math.Pi / 2))
	}
	return vec.Turn(d.direction().Scale(6 * d.Float32()))
}

func (d dice) hull(corners int, size float64) *shape.Hull {
	points := []geom.Vec3{geom.V3(0.5, 0.5, 0.5), geom.V3(0.5, -0.5, -0.5), geom.V3(-0.5, 0.5, -0.5), geom.V3(-0.5, -0.5, 0.5)}
	for len(points) < corners {
		points = append(points, shape.Widen(d.direction()))
	}
	h, _ := hull.Build(points, shape.MaxCorners)
	return shape.NewHull(h.Points, h.Faces, size)
}

func (d dice) shape(core shape.Core) shape.Shape {
	pose, rounding := vec.Pose{P: d.direction().Scale(0.1), Q: d.turn()}, float32(d.IntN(3)/2)*0.05
	switch core {
	case shape.Block:
		return shape.NewBlock(pose, v(d.size(), d.size()/float32(1+d.IntN(2)*20), d.size()), rounding)
	case shape.Polyhedron:
		return shape.NewPolyhedron(pose, d.hull(4+d.IntN(20), float64(d.size())), rounding)
	case shape.Cylinder:
		return shape.NewCylinder(pose, d.size(), d.size(), rounding)
	}
	points := []vec.V{pose.ToWorld(v(0, d.size(), 0)), pose.ToWorld(v(0, -d.size(), 0)), pose.ToWorld(v(d.size(), 0, 0))}
	if core != shape.Triangle {
		rounding = d.size() / 2
	}
	return shape.Around(max(rounding, 0.03), points[:core+1]...)
}

// pairs calls a function on shapes of every two kinds.
func (d dice) pairs(each int, try func(a, b *shape.Shape)) {
	for i := range (shape.Cylinder + 1) * (shape.Cylinder + 1) {
		for range each {
			a, b := d.shape(i%(shape.Cylinder+1)), d.shape(i/(shape.Cylinder+1))
			try(&a, &b)
		}
	}
}

// near returns a pose at which b is a small gap from a, or a little way into it.
func (d dice) near(a, b *shape.Shape, gap float32) vec.Pose {
	var f Finder
	pose := vec.Pose{P: d.direction().Scale(3), Q: d.turn()}
	hit, ok := f.Cast(a, b, pose, a.Center.Sub(pose.ToWorld(b.Center)))
	if !ok {
		panic("a shape went through the middle of another")
	}
	pose.P = pose.P.Plus(hit.Fraction, a.Center.Sub(pose.ToWorld(b.Center))).Plus(gap, hit.Normal)
	return pose
}

// gapAlong measures two shapes along one direction.
func gapAlong(a, b *shape.Shape, pose vec.Pose, normal vec.V) float32 {
	rear := pose.ToWorld(b.Support(pose.Q.Unrotate(normal.Neg())))
	return normal.Dot(rear.Sub(a.Support(normal))) - a.Radius - b.Radius
}

// bruteGap searches all directions for the one that parts two shapes most.
func (d dice) bruteGap(a, b *shape.Shape, pose vec.Pose) float32 {
	best, most := vec.V{}, float32(-far)
	for i, spread := 0, float32(1); i < 900; i++ {
		normal := d.direction()
		if i > 300 {
			spread *= 0.988
			normal, _ = best.Plus(spread, normal).Split()
		}
		if gap := gapAlong(a, b, pose, normal); gap > most {
			best, most = normal, gap
		}
	}
	return most
}

// ground is a mesh of unit cells about the origin, with mixed winding and no point shared.
func ground(cells int, height func(x, z float64) float64) shape.Shape {
	var m geom.Mesh
	for i := range cells * cells {
		x, z, n := float64(i%cells-cells/2), float64(i/cells-cells/2), len(m.Points)
		for _, c := range [][2]float64{{x, z}, {x + 1, z}, {x + 1, z + 1}, {x, z + 1}} {
			m.Points = append(m.Points, geom.V3(c[0], height(c[0], c[1]), c[1]))
		}
		m.Triangles = append(m.Triangles, [3]int{n, n + 1, n + 2}, [3]int{n, n + 3, n + 2})
	}
	return shape.NewMesh(m, vec.V{}, 0)
}

func level(_, _ float64) float64 { return 0 }
func bumpy(x, z float64) float64 { return 0.3*math.Sin(2*x) + 0.3*math.Cos(1.3*z+x) }
