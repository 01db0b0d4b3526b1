package skin

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// foot is a place on a face, as a point sees it.
type foot struct {
	face     int32
	weights  [3]float32 // of its corners
	normal   vec.V      // to the side that the point belongs on
	distance float32    // to the point, along the normal
	flat     bool       // it is not on an edge
}

func (k *Skin) corners(face int32) (a, b, c *point) {
	t := &k.Triangles[face]
	return &k.points[t[0]], &k.points[t[1]], &k.points[t[2]]
}

func blend(w [3]float32, a, b, c vec.V) vec.V { return a.Plus(w[1], b.Sub(a)).Plus(w[2], c.Sub(a)) }

// under returns the weights of the place in a face's plane that is under a point.
func (k *Skin) under(face int32, p vec.V) [3]float32 {
	a, b, c := k.corners(face)
	u, v, to, normal := b.at.Sub(a.at), c.at.Sub(a.at), p.Sub(a.at), k.faces[face].normal
	forB, forC := v.Cross(normal), normal.Cross(u)
	scale := f32.Inverse(u.Dot(forB))
	wb, wc := float32(to.Dot(forB)*scale), float32(to.Dot(forC)*scale)
	return [3]float32{1 - wb - wc, wb, wc}
}

// foot returns the place on a face that is nearest a point, if that is within reach.
// Its distance is negative from behind a closed skin.
func (k *Skin) foot(face int32, p vec.V, reach float32) (foot, bool) {
	a, b, c := k.corners(face)
	normal := k.faces[face].normal
	height := normal.Dot(p.Sub(a.at))
	if f32.Abs(height) >= reach || normal == (vec.V{}) {
		return foot{}, false
	}
	if height < 0 && !k.Closed {
		normal, height = normal.Neg(), -height
	}
	over := k.under(face, p)
	if over[0] >= 0 && over[1] >= 0 && over[2] >= 0 {
		return foot{face, over, normal, height, true}, true
	}

	at, least := foot{face: face}, float32(reach*reach)
	ring := [...]vec.V{a.at, b.at, c.at}
	for opposite, ends := range [...][2]int{{1, 2}, {2, 0}, {0, 1}} {
		if over[opposite] >= 0 {
			continue
		}
		from, span := ring[ends[0]], ring[ends[1]].Sub(ring[ends[0]])
		along := shareOf(p, from, span)
		if apart := p.Sub(from).Plus(-along, span); apart.Dot(apart) < least {
			at.normal, least, at.weights = apart, apart.Dot(apart), [3]float32{}
			at.weights[ends[0]], at.weights[ends[1]] = 1-along, along
		}
	}
	if at.weights == ([3]float32{}) {
		return at, false
	}
	if at.normal, at.distance = at.normal.Split(); at.distance == 0 {
		at.normal = normal
	} else if k.Closed && at.normal.Dot(blend(at.weights, a.normal, b.normal, c.normal)) < 0 {
		at.normal, at.distance = at.normal.Neg(), -at.distance
	}
	return at, true
}

// appendFeet appends to dst a foot on each face of some leaves that is within reach of a point.
func (k *Skin) appendFeet(dst []foot, leaves []int32, p vec.V, reach float32) []foot {
	boxes, near := k.leafBoxes(), vec.Box{Min: p, Max: p}.Grow(reach)
	for _, n := range leaves {
		if !boxes[n].Overlaps(near) {
			continue
		}
		for _, face := range k.leaves[n].faces {
			if !k.faces[face].box.Overlaps(near) {
				continue
			}
			if at, ok := k.foot(face, p, reach); ok {
				dst = append(dst, at)
			}
		}
	}
	return dst
}

// facing keeps the feet that a point should be held off: the nearest, and those that
// look another way, as in a notch or a fold. From inside, there is one way out.
func facing(feet []foot) []foot {
	for count := range feet {
		best := -1
		for n := count; n < len(feet); n++ {
			at := &feet[n]
			if best >= 0 && f32.Abs(at.distance) >= f32.Abs(feet[best].distance) || count > 0 && at.distance < 0 {
				continue
			}
			if !slices.ContainsFunc(feet[:count], func(kept foot) bool { return at.repeats(&kept) }) {
				best = n
			}
		}
		if best < 0 {
			return feet[:count]
		}
		feet[count], feet[best] = feet[best], feet[count]
	}
	return feet
}

// repeats reports whether a foot adds nothing to a nearer one.
func (at *foot) repeats(nearer *foot) bool {
	cos := at.normal.Dot(nearer.normal)
	return nearer.distance < 0 || cos > 0.99 || cos > 0.5 && !at.flat
}

// strike returns the first face on some leaves that a fast point will come within a
// distance of, in a time.
func (k *Skin) strike(leaves []int32, p *point, distance, time float32) (first foot, found bool) {
	soonest := float32(1)
	for _, n := range leaves {
		l := &k.leaves[n]
		path := vec.Span(p.at, p.at.Plus(time, p.velocity.Sub(l.drift))).Grow(distance + float32(l.spread*time))
		if !k.leafBoxes()[n].Overlaps(path) {
			continue
		}
		for _, face := range l.faces {
			if !k.faces[face].box.Overlaps(path) {
				continue
			}
			a, b, c := k.corners(face)
			normal := k.faces[face].normal
			height := normal.Dot(p.at.Sub(a.at))
			if height < 0 && !k.Closed {
				normal, height = normal.Neg(), -height
			}
			move := p.velocity.Plus(-1.0/3, a.velocity.Add(b.velocity).Add(c.velocity)).Scale(time)
			closing := -move.Dot(normal)
			if height <= distance || height-distance >= closing*soonest {
				continue
			}
			when := (height - distance) / closing
			if at, ok := k.foot(face, p.at.Plus(when, move), float32(1.5*distance)); ok {
				first, found, soonest = foot{face, at.weights, normal, height, true}, true, when
			}
		}
	}
	return first, found
}

// pierce returns the first face that a line goes through. The foot's distance is the
// share of the line, and its normal is the face's own.
func (f *Finder) pierce(k *Skin, from, span vec.V) (first foot, found bool) {
	const overlap = 1e-4 // so that nothing slips between two faces
	first.distance = 1
	f.crossed = k.appendLeaves(f.crossed[:0], vec.Span(from, from.Add(span)))
	for _, n := range f.crossed {
		for _, face := range k.leaves[n].faces {
			normal := k.faces[face].normal
			share := normal.Dot(k.points[k.Triangles[face][0]].at.Sub(from)) / normal.Dot(span)
			if !(share >= 0 && share < first.distance) {
				continue
			}
			if w := k.under(face, from.Plus(share, span)); min(w[0], w[1], w[2]) > -overlap {
				first, found = foot{face, w, normal, share, true}, true
			}
		}
	}
	return first, found
}

// exit reports whether a point is inside a skin, and if so where it would come out by
// going one way. It is inside if the first face that way looks away from it.
func (f *Finder) exit(k *Skin, p, way vec.V) (out foot, inside bool) {
	if !k.Closed || !k.Box.Holds(vec.Box{Min: p, Max: p}) {
		return out, false
	}
	out, found := f.pierce(k, p, way.Scale(2*k.Box.Side()))
	return out, found && out.normal.Dot(way) > 0
}

// Contains reports whether a point is inside a closed skin.
func (f *Finder) Contains(k *Skin, p vec.V) bool {
	_, inside := f.exit(k, p, vec.V{X: 1})
	return inside
}

// Pierce returns the share of a move at which a point first goes through a skin, and
// the slot of the nearest corner there.
func (f *Finder) Pierce(k *Skin, from, move vec.V) (particle int32, share float32, ok bool) {
	at, ok := f.pierce(k, from, move)
	return k.heaviest(&at), at.distance, ok
}

// Nearest returns how far a point is from the surface, if that is within reach, and the
// slot of the nearest corner there.
func (f *Finder) Nearest(k *Skin, p vec.V, reach float32) (particle int32, distance float32, ok bool) {
	f.inner = k.appendLeaves(f.inner[:0], vec.Box{Min: p, Max: p}.Grow(reach))
	if f.feet = facing(k.appendFeet(f.feet[:0], f.inner, p, reach)); len(f.feet) == 0 {
		return 0, 0, false
	}
	return k.heaviest(&f.feet[0]), f.feet[0].distance, true
}

func (k *Skin) heaviest(at *foot) int32 {
	return k.Particles[k.Triangles[at.face][slices.Index(at.weights[:], slices.Max(at.weights[:]))]]
}
