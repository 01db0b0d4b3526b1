package collide

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// InFront reports whether a point is on the solid side of a one-sided line.
func InFront(line *shape.Convex, point vec.V) bool {
	return line.Normals[0].Dot(point.Sub(line.Points[0])) >= 0
}

// Smooth mends a manifold whose first shape is a link of a chain, so that its
// ends do not stick out. A normal may lean from the link's own only at an outer
// corner of the chain, and only as far as the neighbour's.
func (m *Manifold) Smooth(link, b *shape.Convex, at vec.Pose) {
	const straight = 1e-4
	normal, own := m.Direction(at), link.Normals[0]
	neighbour := link.After // the way on from the end that the normal leans to
	if own.Cross(normal) > 0 {
		neighbour = link.Before.Neg()
	}
	outer := neighbour.Dot(own) < -straight
	switch {
	case !m.Flip && normal == own:
	case neighbour == vec.V{} && normal.Dot(own) >= 0:
	case outer && normal.Dot(neighbour) > straight:
		m.Count = 0 // the neighbour's business
	case outer:
	default:
		m.face(link, b, at)
	}
}

// face meets b with the solid side of a line, whatever is nearest.
func (m *Manifold) face(line, b *shape.Convex, at vec.Pose) {
	*m = Manifold{}
	m.wall(line, b, at)
	own := m.Others
	m.Count = 0
	if m.clip(line.Points[1], own, [2]vec.V{at.ToWorld(own[0]), at.ToWorld(own[1])}, false); m.Count > 0 {
		gaps := m.CoreGaps(at)
		m.Gap, m.Count = min(gaps[0], gaps[1]), int8(min(b.Count, 2))
	}
	m.Gap -= line.Radius + b.Radius
}
