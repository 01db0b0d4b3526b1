package collide

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// polygons takes as its reference the face that parts the cores most, and clips
// the other's nearest face to it.
func (m *Manifold) polygons(a, b *shape.Convex, at vec.Pose, margin float32) {
	margin += a.Radius + b.Radius
	face, gap := farthestFace(a, b, at)
	if gap <= margin {
		// Between equals a stays the reference, so that the choice does not flicker.
		back := at.Inverse()
		if faceB, gapB := farthestFace(b, a, back); gapB > gap+1e-5 {
			a, b, at, face, gap, m.Flip = b, a, back, faceB, gapB, true
		}
	}
	m.Normal, m.Point, m.Gap = a.Normals[face], a.Points[face], gap
	if gap > margin {
		return
	}

	i := facing(b, at.Q.Unrotate(m.Normal))
	own := [2]vec.V{b.Points[i], b.Points[b.Next(i)]}
	near, reference := [2]vec.V{at.ToWorld(own[0]), at.ToWorld(own[1])}, [2]vec.V{m.Point, a.Points[a.Next(face)]}
	sharp := a.Radius+b.Radius == 0
	if gap > -1e-6 && (!sharp || a.Count+b.Count == 4) {
		if r, n, ok := nearestEnds(reference, near); ok {
			if m.corner(reference[r], near[n], m.Normal); !sharp {
				m.single(own[n])
			}
			return
		}
	}
	m.clip(reference[1], own, near, sharp)
}

// farthestFace returns the face of a that has all of b farthest in front of it.
func farthestFace(a, b *shape.Convex, at vec.Pose) (face int32, gap float32) {
	var room [shape.MaxCorners]vec.V
	points := room[:b.Count]
	for i := range points {
		points[i] = at.ToWorld(b.Points[i])
	}
	gap = -1e30
	for i, n := range a.Normals[:a.Count] {
		least := n.Dot(points[0])
		for _, p := range points[1:] {
			least = min(least, n.Dot(p))
		}
		if least -= n.Dot(a.Points[i]); least > gap {
			face, gap = int32(i), least
		}
	}
	return face, gap
}

// facing returns the face of c that most opposes a direction.
func facing(c *shape.Convex, direction vec.V) (face int32) {
	least := float32(2)
	for i, n := range c.Normals[:c.Count] {
		if d := n.Dot(direction); d < least {
			face, least = int32(i), d
		}
	}
	return face
}

// nearestEnds reports whether two lines come closest at an end of each.
func nearestEnds(p, q [2]vec.V) (i, j int, ok bool) {
	for i := range p {
		for j := range q {
			if apart := q[j].Sub(p[i]); apart.Dot(p[1-i].Sub(p[i])) <= 0 && apart.Dot(q[1-j].Sub(q[j])) >= 0 {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// clip keeps the part of the other shape's face that lies over the reference
// face, which runs from m.Point to end. The other's face is given in its own
// frame and in the reference's, and runs the opposite way.
func (m *Manifold) clip(end vec.V, own, near [2]vec.V, sharp bool) {
	along := m.Normal.Perp()
	length, high, low := end.Sub(m.Point).Dot(along), near[0].Sub(m.Point).Dot(along), near[1].Sub(m.Point).Dot(along)
	var blunt float32
	if sharp {
		blunt = min(Blunt, float32(length*0.1))
	}
	if max(high, low) < blunt || min(high, low) > length-blunt {
		return
	}
	m.Others, m.Count = own, 2
	if high > length && high > low {
		m.Others[0] = own[0].Lerp(own[1], (high-length)/(high-low))
	}
	if low < 0 && high > low {
		m.Others[1] = own[1].Lerp(own[0], -low/(high-low))
	}
}
