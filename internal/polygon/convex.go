package polygon

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
)

// MaxCorners is the most corners that a convex part has.
const MaxCorners = 8

// ConvexParts cuts o into anticlockwise convex polygons that cover it once.
//
// The method is Hertel and Mehlhorn's: triangulate, then remove each diagonal that
// no corner needs. The longest go first, which leaves cuts across the narrow places.
func (j *Job) ConvexParts(o geom.Outline) []geom.Polygon { return j.convexParts(o, 0) }

// Tiles is [Job.ConvexParts] for a solver. No cut runs straight on from another
// side, even in float32, so each side is wholly a cut or wholly on the outline.
func (j *Job) Tiles(o geom.Outline) []geom.Polygon { return j.convexParts(o, 0.002) }

// convexParts removes no diagonal if that leaves a turn of less than bend radians.
func (j *Job) convexParts(o geom.Outline, bend float64) []geom.Polygon {
	m := j.meshOf(o)
	diagonals := m.diagonals()
	slices.SortStableFunc(diagonals, func(a, b int) int { return cmp.Compare(m.squaredLength(b), m.squaredLength(a)) })
	for _, i := range diagonals {
		s, t := &m.sides[i], &m.sides[m.sides[i].twin]
		if m.staysConvex(s, t, bend) && m.staysConvex(t, s, bend) && m.corners(i)+m.corners(s.twin)-2 <= MaxCorners {
			m.link(s.prev, t.next)
			m.link(t.prev, s.next)
			s.removed, t.removed = true, true
		}
	}
	return m.polygons()
}

// end returns the corner at which side i ends.
func (m *mesh) end(i int) point { return m.sides[m.sides[i].next].from }

func (m *mesh) squaredLength(i int) int64 {
	along := m.end(i).sub(m.sides[i].from)
	return along.dot(along)
}

// staysConvex reports whether the corner where s starts would be convex without
// s and its twin.
func (m *mesh) staysConvex(s, twin *side, bend float64) bool {
	in, out := s.from.sub(m.sides[s.prev].from), m.end(twin.next).sub(s.from)
	return float64(in.cross(out)) >= max(bend*float64(in.dot(out)), 0)
}

// corners counts those of the face that has side i.
func (m *mesh) corners(i int) int {
	count := 1
	for k := m.sides[i].next; k != i; k = m.sides[k].next {
		count++
	}
	return count
}
