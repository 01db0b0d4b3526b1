package splat

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// leafSize is the most splats on a branch that does not fork.
const leafSize = 24

// branch is a run of a group's splats. Its own branches follow it in the tree, up to next.
type branch struct {
	extent
	from, to, next int32
}

// trees returns the model's groups, each part's with a tree of boxes over it.
func (m *Model) trees() []group {
	groups := m.groups()
	m.index.planted.Do(func() {
		for i := range groups {
			if g := &groups[i]; !g.skinned {
				// The centres are sorted beside the indices, so that each pass reads memory in order.
				centres := make([][3]float32, len(g.splats))
				for k, s := range g.splats {
					centres[k] = m.Splats[s].Position
				}
				m.fork(g, centres, 0, len(centres), g.extent)
			}
		}
	})
	return groups
}

// fork adds a branch for a run of splats that lie within a room, by halving the room's longest side.
func (m *Model) fork(g *group, centres [][3]float32, from, to int, room extent) extent {
	self := len(g.tree)
	g.tree = append(g.tree, branch{})
	e := m.Splats[g.splats[from]].extent()
	if to-from <= leafSize {
		for _, s := range g.splats[from:to] {
			e.add(m.Splats[s].extent())
		}
	} else {
		middle, below, above := g.divide(centres, from, to, room)
		e = m.fork(g, centres, from, middle, below)
		e.add(m.fork(g, centres, middle, to, above))
	}
	g.tree[self] = branch{e, int32(from), int32(to), int32(len(g.tree))}
	return e
}

// divide sorts a run into two, neither empty, and returns where they meet and the room of each.
func (g *group) divide(centres [][3]float32, from, to int, room extent) (middle int, below, above extent) {
	const tries = 24 // after so many halvings the splats are as good as in one place
	for range tries {
		axis := 0
		for k := range room.low {
			if room.high[k]-room.low[k] > room.high[axis]-room.low[axis] {
				axis = k
			}
		}
		cut := float32(room.low[axis]/2) + float32(room.high[axis]/2)
		below, above, middle = room, room, from
		below.high[axis], above.low[axis] = cut, cut
		for k := from; k < to; k++ {
			if centres[k][axis] < cut {
				centres[k], centres[middle] = centres[middle], centres[k]
				g.splats[k], g.splats[middle] = g.splats[middle], g.splats[k]
				middle++
			}
		}
		switch middle {
		case from:
			room = above
		case to:
			room = below
		default:
			return middle, below, above
		}
	}
	return (from + to) / 2, room, room
}

// along calls visit with every splat that may come within a margin of a ray, and some others.
func (m *Model) along(pose *Pose, r ray, margin float64, visit func(splats []int32)) {
	r, margin = pose.Squash.undo(r), margin/pose.Squash.least()
	groups := m.trees()
	for i := range groups {
		g := &groups[i]
		part := pose.part(g.part)
		switch {
		case !(part.Fade < 1):
		case !g.skinned:
			g.descend(pose, part.undo(r), margin/math.Abs(1+part.Scale), visit)
		case r.meets(m.cellBounds(g, pose).Grow(margin)):
			visit(g.splats)
		}
	}
}

func (g *group) descend(pose *Pose, r ray, margin float64, visit func(splats []int32)) {
	for i := int32(0); int(i) < len(g.tree); {
		b := &g.tree[i]
		box, _, radius := b.pulled(pose)
		if !r.meets(box.Grow(radius + margin)) {
			i = b.next
		} else if i++; i == b.next {
			visit(g.splats[b.from:b.to])
		}
	}
}

func (r ray) meets(b geom.Box) bool {
	enter, leave := 0.0, math.Inf(1)
	slab := func(low, high, origin, direction float64) bool {
		if direction == 0 {
			return low <= origin && origin <= high
		}
		s, t := (low-origin)/direction, (high-origin)/direction
		enter, leave = max(enter, min(s, t)), min(leave, max(s, t))
		return enter <= leave
	}
	return slab(b.Min.X, b.Max.X, r.origin.X, r.direction.X) &&
		slab(b.Min.Y, b.Max.Y, r.origin.Y, r.direction.Y) &&
		slab(b.Min.Z, b.Max.Z, r.origin.Z, r.direction.Z)
}
