package collide

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// HideCuts mends a manifold that rests on what is buried in an outline: a cut
// between two tiles, or a corner that the rim beside it shelters. If the cores are
// apart it is dropped, since another tile is nearer. If not, the other shape is led
// out by the nearest true edge. It reports whether it changed anything.
func (m *Manifold) HideCuts(a, b *shape.Convex, at vec.Pose) bool {
	return (a.Tile != nil || b.Tile != nil) && m.Count > 0 && a.Form == shape.Closed && m.hideCuts(a, b, at)
}

func (m *Manifold) hideCuts(a, b *shape.Convex, at vec.Pose) bool {
	deepest := m.Deepest(at)
	gap := m.CoreGaps(at)[deepest]
	reference, other, seen := a, b, at // seen is the other's pose in the reference's frame
	if m.Flip {
		reference, other, seen = b, a, at.Inverse()
	}
	point := m.Others[deepest]
	// Where the middle of a tile is inside, its own edges say nothing of the way out.
	sunk := other.Tile != nil && gap < -other.Inner && holds(reference, seen.ToWorld(other.Center))
	ownBuried := reference.Tile != nil && (sunk || m.buriedLine(reference))
	if !ownBuried && (sunk || other.Tile == nil || !buriedPoint(other, point, seen.Q.Unrotate(m.Normal).Neg())) {
		return false
	}
	if gap > 0 {
		m.Count = 0
		return true
	}

	if !ownBuried { // the reference's own point is then the one to lead out
		point = seen.ToWorld(point).Plus(-gap, m.Normal)
		reference, other, seen, m.Flip = other, reference, seen.Inverse(), !m.Flip
	}
	m.leadOut(reference.Tile, other, point, seen)
	m.Round, m.Gap = false, m.CoreGaps(at)[0]-a.Radius-b.Radius
	return true
}

// leadOut meets a shape with the edge of an outline that one of its points is in.
// So that all are led the same way, the shape's middle chooses the edge if that is
// inside too, or deeper still, its body's. The corner that is farthest behind the
// edge takes the point's place, unless it has come out on another side.
func (m *Manifold) leadOut(tile *shape.Tile, c *shape.Convex, point vec.V, at vec.Pose) {
	middle := at.ToWorld(c.Center)
	edge, _, inside := tile.Nearest(middle)
	if !inside {
		middle = at.ToWorld(point)
	} else if edge.Sub(middle).Len() > c.Center.Len() {
		middle = at.P
	}
	m.Point, m.Normal, _ = tile.Nearest(middle)
	corner := rearmost(c, at.Q.Unrotate(m.Normal))
	if _, normal, inside := tile.Nearest(at.ToWorld(corner)); inside && normal.Dot(m.Normal) > 0 {
		point = corner
	}
	m.single(point)
}

// holds reports whether a point is inside the core of c.
func holds(c *shape.Convex, point vec.V) bool {
	var m Manifold
	m.point(c, point, point)
	return m.Gap < 0
}

// buriedLine reports whether the manifold's line is on no true edge of a tile.
func (m *Manifold) buriedLine(c *shape.Convex) bool {
	i := int32(slices.Index(c.Points[:c.Count], m.Point))
	if m.Round {
		return !c.Tile.Exposed(i, m.Normal)
	}
	return c.Tile.Cuts&(1<<i) != 0
}

// buriedPoint reports whether a point on the face of a tile that looks most in a
// direction cannot be touched from there.
func buriedPoint(c *shape.Convex, point, direction vec.V) bool {
	const flat = 0.999 // the cosine within which two faces lie on each other
	face := facing(c, direction.Neg())
	cut := c.Tile.Cuts&(1<<face) != 0
	corner := slices.Index(c.Points[:c.Count], point)
	if corner < 0 || !cut && c.Normals[face].Dot(direction) > flat {
		return cut
	}
	return !c.Tile.Exposed(int32(corner), direction)
}

// Buried reports whether a hit on a tile is inside its outline, where only a
// shape that started inside could get.
func (h Hit) Buried(c *shape.Convex) bool {
	core := h.Point.Plus(-c.Radius, h.Normal)
	point, _, inside := c.Tile.Nearest(core)
	return inside && point.Sub(core).Len() > Blunt
}
