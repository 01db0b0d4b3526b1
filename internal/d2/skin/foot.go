package skin

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// foot is a place on an outline, as a point sees it.
type foot struct {
	edge     int32
	along    float32 // the share of the way along the edge
	normal   vec.V   // out of the outline
	distance float32 // to the point, along the normal; negative from inside
}

// appendFeet appends to dst each place on some leaves that is within reach of a
// point, and nearer it than the outline on either side. A point in a notch has two.
func (k *Skin) appendFeet(dst []foot, leaves []int32, point vec.V, reach float32) []foot {
	boxes, near := k.leafBoxes(), vec.Around(point, vec.V{X: reach, Y: reach})
	for _, n := range leaves {
		if !boxes[n].Overlaps(near) {
			continue
		}
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			e := &k.edges[i]
			to := point.Sub(e.at)
			along, across := to.Dot(e.axis), to.Cross(e.axis)
			if along >= e.length || f32.Abs(across) >= reach || along <= -reach {
				continue
			}
			if along >= 0 {
				dst = append(dst, foot{i, along / e.length, e.outward(), across})
			} else if last := &k.edges[e.last]; point.Sub(last.at).Dot(last.axis) >= last.length {
				if corner := cornerFoot(i, to, e.outward().Add(last.outward())); f32.Abs(corner.distance) < reach {
					dst = append(dst, corner)
				}
			}
		}
	}
	return dst
}

func cornerFoot(edge int32, to, outward vec.V) foot {
	normal, distance := to.Split()
	if normal.Dot(outward) < 0 {
		normal, distance = normal.Neg(), -distance
	}
	return foot{edge, 0, normal, distance}
}

// facing keeps the feet that a point should be held off. The nearest says which
// side it is on. From outside, an edge that faces away is the far side of
// something thin. From inside, there is one way out.
func facing(feet []foot) []foot {
	if len(feet) == 0 {
		return feet
	}
	nearest := feet[0]
	for _, f := range feet[1:] {
		if f32.Abs(f.distance) < f32.Abs(nearest.distance) {
			nearest = f
		}
	}
	kept := feet[:0]
	if nearest.distance < 0 {
		return append(kept, nearest)
	}
	for _, f := range feet {
		if f.distance >= 0 {
			kept = append(kept, f)
		}
	}
	return kept
}

// strike returns the first edge on some leaves that a fast probe will touch in a time.
func (k *Skin) strike(leaves []int32, p probe, time float32) (first foot, found bool) {
	soonest := float32(1)
	for _, n := range leaves {
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			e := &k.edges[i]
			to, move := p.at.Sub(e.at), p.velocity.Sub(e.velocity).Scale(time)
			across, closing := to.Cross(e.axis), -move.Cross(e.axis)
			if across <= p.distance || across-p.distance >= closing*soonest {
				continue
			}
			when := (across - p.distance) / closing
			if along := to.Plus(when, move).Dot(e.axis); along > -p.overhang && along < e.length+p.overhang {
				first, found, soonest = foot{i, f32.Clamp(along/e.length, 0, 1), e.outward(), across}, true, when
			}
		}
	}
	return first, found
}

// exit reports whether a point is inside, and if so where it would come out by
// going one way. It is inside if the first edge that way faces away from it.
func (f *Finder) exit(k *Skin, point, way vec.V) (out foot, inside bool) {
	if !k.Box().Holds(vec.Box{Min: point, Max: point}) {
		return out, false
	}
	return f.exitWithin(k, point, way, 2*k.Box().Side())
}

func (f *Finder) exitWithin(k *Skin, point, way vec.V, reach float32) (out foot, inside bool) {
	out = foot{normal: way, distance: -reach}
	f.crossed = k.appendLeaves(f.crossed[:0], vec.Span(point, point.Plus(-out.distance, way)))
	for _, n := range f.crossed {
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			from, to := k.edges[i].at.Sub(point), k.edges[k.edges[i].next].at.Sub(point)
			a, b := way.Cross(from), way.Cross(to)
			if (a > 0) == (b > 0) {
				continue
			}
			along := a / (a - b)
			if far := from.Lerp(to, along).Dot(way); far > 0 && far < -out.distance {
				out.edge, out.along, out.distance, inside = i, along, -far, b > 0
			}
		}
	}
	return out, inside
}

// Contains reports whether a point is inside an outline.
func (f *Finder) Contains(k *Skin, point vec.V) bool {
	_, inside := f.exit(k, point, vec.V{X: 1})
	return inside
}

// Across returns the particle that faces one across the inside, if that is within
// reach. It looks along the inward normal, turned by a rotation.
func (f *Finder) Across(k *Skin, particle int32, turn vec.Rot, reach float32) (int32, bool) {
	e := &k.edges[particle]
	inward, _ := e.axis.Add(k.edges[e.last].axis).Perp().Split()
	way := turn.Rotate(inward)
	out, ok := f.exitWithin(k, e.at.Plus(k.hair(e.at), way), way, reach)
	if out.along > 0.5 {
		out.edge = k.edges[out.edge].next
	}
	return out.edge, ok && out.edge != particle && out.edge != e.next && out.edge != e.last
}

// crossing returns a place on some leaves where an edge of another skin crosses.
func (k *Skin) crossing(leaves []int32, other *Skin, edge int32) (foot, bool) {
	for _, n := range leaves {
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			if along, crossed := k.cross(i, other, edge); crossed {
				return foot{edge: i, along: along}, true
			}
		}
	}
	return foot{}, false
}

// cross reports whether edge i crosses edge j of a skin, and how far along itself.
func (k *Skin) cross(i int32, other *Skin, j int32) (along float32, crossed bool) {
	a, b := &k.edges[i], &other.edges[j]
	from, to := a.at.Sub(b.at).Cross(b.axis), k.edges[a.next].at.Sub(b.at).Cross(b.axis)
	if (from > 0) == (to > 0) || (b.at.Sub(a.at).Cross(a.axis) > 0) == (other.edges[b.next].at.Sub(a.at).Cross(a.axis) > 0) {
		return 0, false
	}
	return from / (from - to), true
}
