package splat

import (
	"math"
	"sync"

	"github.com/jostle/jostle/geom"
)

// sigmas is how far from its centre a splat is drawn, in standard deviations.
const sigmas = 3

// index sorts a model's splats into the groups that move together. It is of the model
// at rest, so it is made once and serves every pose.
type index struct {
	grouped, planted sync.Once
	groups           []group
}

// group is the splats of one part, or those that are skinned to one link or cell.
type group struct {
	part    int
	skinned bool
	corners [4]int  // its nodes
	beside  float64 // how far a splat's centre gets from the box round those
	extent
	splats []int32
	tree   []branch // of a part: see [Model.trees]
}

// extent holds some splats at rest: the box round their centres, and the radius of the largest.
type extent struct {
	low, high [3]float32
	radius    float32
}

func (s *Splat) extent() extent {
	size := max(s.Scale[0], -s.Scale[0], s.Scale[1], -s.Scale[1], s.Scale[2], -s.Scale[2])
	return extent{s.Position, s.Position, sigmas * size}
}

func (e *extent) add(f extent) {
	for k := range e.low {
		e.low[k], e.high[k] = min(e.low[k], f.low[k]), max(e.high[k], f.high[k])
	}
	e.radius = max(e.radius, f.radius)
}

// pulled returns a box that holds the splats' centres after a pose's pulls, the most
// that any has moved, and the most that any's radius can then be.
func (e *extent) pulled(pose *Pose) (box geom.Box, moved, radius float64) {
	rest := geom.Box{Min: widen(e.low), Max: widen(e.high)}
	box, radius = rest, float64(e.radius)
	for _, pull := range pose.Pulls {
		distance, half := rest.Center().Dist(pull.At), float64(rest.Size().Len()/2)
		if most := pull.share(max(distance-half, 0)); most > 0 {
			shift := geom.BoxAround(pull.By.Scale(most), pull.By.Scale(pull.share(distance+half)))
			box = geom.Box{Min: box.Min.Add(shift.Min), Max: box.Max.Add(shift.Max)}
			moved += float64(most * pull.By.Len())
			radius += float64(e.radius) * steepest * pull.By.Len() / pull.Reach
		}
	}
	return box, moved, radius
}

// groups returns the model's groups. A splat that is nowhere, or cannot be seen, is in none.
func (m *Model) groups() []group {
	x := &m.index
	x.grouped.Do(func() {
		var ofPart [MaxParts]int // one more than the group's index
		ofCell := map[[3]int]int{}
		for i := range m.Splats {
			s := &m.Splats[i]
			skin, skinned := m.skin(i)
			e, part := s.extent(), m.part(i)
			if size := s.Center().Len() + float64(e.radius+skin.U+skin.V); !(math.Abs(size) < math.MaxFloat32 && s.Opacity > 0) {
				continue
			}
			cell, n := [3]int{part, int(skin.Node), int(skin.Stride)}, ofPart[part]
			if skinned {
				n = ofCell[cell]
			}
			if n == 0 {
				x.groups = append(x.groups, group{part: part, skinned: skinned, corners: skin.corners(), extent: e})
				if n = len(x.groups); skinned {
					ofCell[cell] = n
				} else {
					ofPart[part] = n
				}
			}
			g := &x.groups[n-1]
			g.add(e)
			g.splats = append(g.splats, int32(i))
			if skinned {
				g.beside = max(g.beside, s.Center().Dist(m.carrier(i, &atRest).Pivot))
			}
		}
	})
	return x.groups
}

// cellBounds returns a box that holds a skinned group in a pose, before the squash.
func (m *Model) cellBounds(g *group, pose *Pose) geom.Box {
	var at [4]geom.Vec3
	for k, n := range g.corners {
		at[k] = m.node(n, pose).Position
	}
	_, moved, radius := g.pulled(pose)
	return geom.BoxAround(at[:]...).Grow(g.beside + moved + radius)
}

// PosedBounds returns a box, not the smallest, that holds all that is drawn of the model in
// a pose. After the first call its cost does not depend on the number of splats.
func (m *Model) PosedBounds(pose *Pose) geom.Box {
	pose = pose.orRest()
	var all geom.Box
	groups, empty := m.groups(), true
	for i := range groups {
		g := &groups[i]
		part := pose.part(g.part)
		if part.Fade >= 1 {
			continue
		}
		var box geom.Box
		if g.skinned {
			box = m.cellBounds(g, pose)
		} else {
			centres, _, radius := g.pulled(pose)
			box = part.moveBox(centres).Grow(float64(radius * math.Abs(1+part.Scale)))
		}
		if empty {
			all, empty = box, false
		}
		all = all.Union(box)
	}
	if empty {
		return all
	}
	return geom.BoxAround(pose.Squash.move(all.Min), pose.Squash.move(all.Max))
}

// moveBox returns the box round a box that has moved with the part.
func (p PartPose) moveBox(b geom.Box) geom.Box {
	size := b.Size().Scale((1 + p.Scale) / 2)
	var half geom.Vec3
	for _, edge := range [3]geom.Vec3{{X: size.X}, {Y: size.Y}, {Z: size.Z}} {
		edge = p.Rotation.Rotate(edge)
		half = half.Add(geom.V3(math.Abs(edge.X), math.Abs(edge.Y), math.Abs(edge.Z)))
	}
	middle := p.Move(b.Center())
	return geom.Box{Min: middle.Sub(half), Max: middle.Add(half)}
}
