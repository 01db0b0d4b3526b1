package shape

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/vec"
)

// MaxCorners is the most corners that a Hull has, so that a set of them is a word.
const MaxCorners = 64

// Hull is a convex polyhedron about a point inside it. It never changes.
type Hull struct {
	points  []vec.V
	planes  []Plane // by face
	faces   []face
	hubs    []hub // by corner
	compass *compass

	box          vec.Box
	inner, outer float32
}

// Plane is the points whose product with Normal is Offset.
type Plane struct {
	Normal vec.V
	Offset float32
}

// Height returns how far a point is in front of the plane.
func (p Plane) Height(point vec.V) float32 { return p.Normal.Dot(point) - p.Offset }

type face struct {
	set     uint64  // a bit for each corner
	corners []uint8 // anticlockwise from outside
	around  uint64  // the corners that are one edge away
}

// hub is what meets at a corner.
type hub struct {
	faces []uint8
	edges []edge // from it
}

// edge runs to a corner. Its wings are another corner of each of its faces.
type edge struct {
	to    uint8
	wings [2]uint8
}

// NewHull returns the hull with the given corners, times a scale. The faces run
// anticlockwise, and the origin must be inside.
func NewHull(points []geom.Vec3, faces [][]int, scale float64) *Hull {
	h := &Hull{hubs: make([]hub, len(points)), box: vec.Nowhere, inner: math.MaxFloat32}
	for _, point := range points {
		p := narrow(point.Scale(scale))
		h.points, h.box, h.outer = append(h.points, p), h.box.Union(vec.Span(p, p)), max(h.outer, p.Len())
	}
	if len(points) > fewCorners {
		h.compass = newCompass(h.points)
	}
	var wings [MaxCorners][MaxCorners]uint8
	for _, ring := range faces {
		var f face
		for k, i := range ring {
			j := ring[(k+1)%len(ring)]
			f.set, f.corners = f.set|1<<i, append(f.corners, uint8(i))
			wings[i][j] = uint8(farthestFrom(points, ring, i, j))
		}
		plane := Plane{Normal: narrow(normalOf(points, ring))}
		plane.Offset = plane.Normal.Dot(h.points[h.top(plane.Normal)])
		h.faces, h.planes, h.inner = append(h.faces, f), append(h.planes, plane), min(h.inner, plane.Offset)
	}
	for n, f := range h.faces {
		for k, i := range f.corners {
			j, at := f.corners[(k+1)%len(f.corners)], &h.hubs[i]
			at.faces, at.edges = append(at.faces, uint8(n)), append(at.edges, edge{j, [2]uint8{wings[i][j], wings[j][i]}})
		}
	}
	for n, f := range h.faces {
		for _, i := range f.corners {
			for _, e := range h.hubs[i].edges {
				h.faces[n].around |= 1 << e.to &^ f.set
			}
		}
	}
	return h
}

// farthestFrom returns the corner of a ring that is farthest from the line ij.
func farthestFrom(points []geom.Vec3, ring []int, i, j int) (farthest int) {
	most := -1.0
	for _, k := range ring {
		if area := points[j].Sub(points[i]).Cross(points[k].Sub(points[i])).Len(); area > most {
			farthest, most = k, area
		}
	}
	return farthest
}

// normalOf returns the direction about which a ring runs anticlockwise.
func normalOf(points []geom.Vec3, ring []int) (normal geom.Vec3) {
	for k := 2; k < len(ring); k++ {
		normal = normal.Add(points[ring[k-1]].Sub(points[ring[0]]).Cross(points[ring[k]].Sub(points[ring[0]])))
	}
	return normal.Unit()
}

// BlockCorners returns the corners and faces of a box about the origin.
func BlockCorners(half geom.Vec3) (points []geom.Vec3, faces [][]int) {
	for i := range 8 {
		points = append(points, geom.V3(half.X*float64(i&1*2-1), half.Y*float64(i&2-1), half.Z*float64(i&4/2-1)))
	}
	return points, [][]int{{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}}
}

// cube is the hull of every Block, before its Half stretches it.
var cube = func() *Hull {
	points, faces := BlockCorners(geom.V3(1, 1, 1))
	return NewHull(points, faces, 1)
}()

func narrow(v geom.Vec3) vec.V { return vec.V{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }
