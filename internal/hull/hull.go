// Package hull finds the convex hull of points in space.
//
// It works on an integer grid stretched over the points' box. Which side of a face
// a point is on is then known exactly, so repeated, coplanar and collinear points
// cannot tangle it, and it makes no difference how far they are from the origin.
package hull

import (
	"errors"
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	// cells is the width of the grid. The volume of any three steps across it fits an int64.
	cells = 1 << 20
	// tolerance is the height, in cells, of a bump that is taken for rounding.
	tolerance = 32
)

// ErrFlat is the error for points that enclose nothing.
var ErrFlat = errors.New("the points lie in a plane")

// Hull is a convex polyhedron.
type Hull struct {
	Points []geom.Vec3
	// Faces index Points, anticlockwise as seen from outside.
	Faces [][]int
}

// Build returns the hull of some finite points, with no more than a limit of
// corners, which is four or more. Each corner is one of the points. Past the limit,
// it takes twice as many of those that stand out most, and drops them in order of
// least volume lost.
func Build(points []geom.Vec3, limit int) (Hull, error) {
	box := geom.BoxAround(points...)
	size := box.Size()
	if min(size.X, size.Y, size.Z) <= 1e-7*max(size.X, size.Y, size.Z) {
		return Hull{}, ErrFlat
	}
	grid, all := make([]point, len(points)), make([]int32, len(points))
	for i, p := range points {
		p = p.Sub(box.Min)
		grid[i], all[i] = point{snap(p.X, size.X), snap(p.Y, size.Y), snap(p.Z, size.Z)}, int32(i)
	}
	s := wrap(grid, all, 2*limit)
	if s == nil {
		return Hull{}, ErrFlat
	}

	var h Hull
	renamed := map[int32]int{}
	for _, ring := range s.trim(limit).faces() {
		face := make([]int, len(ring))
		for k, i := range ring {
			if _, known := renamed[i]; !known {
				renamed[i], h.Points = len(h.Points), append(h.Points, points[i])
			}
			face[k] = renamed[i]
		}
		h.Faces = append(h.Faces, face)
	}
	return h, nil
}

// Mesh returns the surface of h.
func (h Hull) Mesh() geom.Mesh {
	m := geom.Mesh{Points: h.Points}
	for _, face := range h.Faces {
		for k := 2; k < len(face); k++ {
			m.Triangles = append(m.Triangles, [3]int{face[0], face[k-1], face[k]})
		}
	}
	return m
}

// point is a place on the grid, or a step across it.
type point struct{ x, y, z int64 }

func snap(x, size float64) int64 { return int64(math.Round(x / size * cells)) }

func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y, p.z - q.z} }
func (p point) dot(q point) int64 { return p.x*q.x + p.y*q.y + p.z*q.z }

func (p point) cross(q point) point {
	return point{p.y*q.z - p.z*q.y, p.z*q.x - p.x*q.z, p.x*q.y - p.y*q.x}
}

func (p point) wide() geom.Vec3 { return geom.V3(float64(p.x), float64(p.y), float64(p.z)) }

// plane is that of a triangle. Its normal is as long as twice the triangle's area.
type plane struct {
	origin, normal point
	area           float64 // twice over
}

func through(a, b, c point) plane {
	normal := b.sub(a).cross(c.sub(a))
	return plane{a, normal, normal.wide().Len()}
}

// volume is six times that between the triangle and a point in front of it.
func (p *plane) volume(q point) int64 { return p.normal.dot(q.sub(p.origin)) }

func (p *plane) height(q point) float64 { return float64(p.volume(q)) / p.area }
