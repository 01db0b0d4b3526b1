// Package collide finds how two convex shapes meet. It works in the frame of
// the first, a, and is told the pose of b in that frame.
package collide

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// Blunt is how much of a sharp corner is overlooked, in metres. Things at rest
// sink into each other by less, so they slide over flush seams without catching.
const Blunt = 0.001

// Manifold says how two shapes meet: a line on the core of the reference shape,
// in that shape's frame, and the nearest points of the other's core, in its own.
type Manifold struct {
	// Gap is the distance between the surfaces, and negative for an overlap.
	// Without points it may be too small, but no less holds along the normal.
	Gap           float32
	Normal, Point vec.V // the line
	Others        [2]vec.V
	Count         int8 // of Others, which run against Normal.Perp()
	Flip          bool // b is the reference
	Round         bool // corner meets corner, so the normal runs from one to the other
}

// Direction returns the normal from a to b.
func (m *Manifold) Direction(at vec.Pose) vec.V {
	if m.Flip {
		return at.Q.Rotate(m.Normal).Neg()
	}
	return m.Normal
}

// CoreGaps returns how far each point is from the line when b is at a pose.
func (m *Manifold) CoreGaps(at vec.Pose) (gaps [2]float32) {
	for i, p := range m.Others {
		if m.Flip {
			p = at.ToLocal(p)
		} else {
			p = at.ToWorld(p)
		}
		gaps[i] = m.Normal.Dot(p.Sub(m.Point))
	}
	return gaps
}

// Spot returns the place on b's core that goes with one of the points.
func (m *Manifold) Spot(i int, at vec.Pose) vec.V {
	if m.Flip {
		return m.Others[i].Plus(m.CoreGaps(at)[i], m.Direction(at))
	}
	return at.ToWorld(m.Others[i])
}

// Deepest returns the index of the point with the least gap.
func (m *Manifold) Deepest(at vec.Pose) int {
	if gaps := m.CoreGaps(at); gaps[1] < gaps[0] {
		return 1
	}
	return 0
}

// Shapes finds how a and b meet, taking lines as solid from both sides. It may
// leave out the points if they are more than a margin apart. Only a may be a
// half-plane.
func Shapes(m *Manifold, a, b *shape.Convex, at vec.Pose, margin float32) {
	*m = Manifold{}
	switch {
	case a.Form == shape.HalfPlane:
		m.wall(a, b, at)
	case b.Count == 1:
		m.point(a, b.Points[0], at.ToWorld(b.Points[0]))
	case a.Count == 1:
		m.point(b, a.Points[0], at.ToLocal(a.Points[0]))
		m.Flip = true
	default:
		m.polygons(a, b, at, margin)
	}
	m.Gap -= a.Radius + b.Radius
}

func (m *Manifold) single(other vec.V) { m.Others, m.Count = [2]vec.V{other, other}, 1 }

func (m *Manifold) wall(a, b *shape.Convex, at vec.Pose) {
	m.Normal, m.Point = a.Normals[0], a.Points[0]
	m.single(b.Points[0])
	if b.Count > 1 {
		i := facing(b, at.Q.Unrotate(m.Normal))
		m.Others, m.Count = [2]vec.V{b.Points[i], b.Points[b.Next(i)]}, 2
	}
	gaps := m.CoreGaps(at)
	m.Gap = min(gaps[0], gaps[1])
}

// point meets a core with one point, given in its own frame and in the core's.
func (m *Manifold) point(core *shape.Convex, own, p vec.V) {
	m.single(own)
	if core.Count == 1 {
		m.corner(core.Points[0], p, vec.V{Y: 1})
		return
	}
	face := int32(0)
	m.Gap = -1e30
	for i := range core.Count {
		if gap := core.Normals[i].Dot(p.Sub(core.Points[i])); gap > m.Gap {
			face, m.Gap = i, gap
		}
	}
	from, to := core.Points[face], core.Points[core.Next(face)]
	m.Normal, m.Point = core.Normals[face], from
	if m.Gap < 0 && core.Count > 2 {
		return
	}
	switch along := m.Normal.Perp(); {
	case p.Sub(from).Dot(along) < 0:
		m.corner(from, p, m.Normal)
	case p.Sub(to).Dot(along) > 0:
		m.corner(to, p, m.Normal)
	}
}

// corner meets two corners. If they are at one place, the fallback is the normal.
func (m *Manifold) corner(own, other, fallback vec.V) {
	m.Point, m.Round = own, true
	if m.Normal, m.Gap = other.Sub(own).Split(); m.Gap == 0 {
		m.Normal = fallback
	}
}
