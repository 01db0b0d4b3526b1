package collide

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// MaxPatches is the most patches in which a shape meets a mesh.
const MaxPatches = 6

// find is the patch of one triangle, on its way to being joined with others.
type find struct {
	patch
	normal, point vec.V   // of its deepest point, in a's frame
	novelty       float32 // how unlike it is to all the seeds so far
	seed          *find   // the one that it joins, if any
}

// join makes a meeting of what has been found. Some finds are chosen as seeds, and
// each takes in all that lie in its plane. The rest are left out: to push them
// along a normal that is not their own would brake whatever slides.
//
// The first seed is the one struck first, or the deepest. Each of the others is the
// most unlike those before it, in its place and its normal, so that they hold b from
// all round. One that is well clear counts for less.
func (f *Finder) join(m *Meeting, t *trip) {
	var next *find
	for i := range f.found {
		p := &f.found[i]
		p.normal, p.point, p.novelty = p.Direction(t.From), p.Surface(t.From), far
		if next == nil || p.when < next.when || p.when == next.when && p.Gap < next.Gap {
			next = p
		}
	}
	if next == nil {
		return
	}
	least := max(next.Gap, -clearance)
	for ; next != nil && len(m.Patches) < MaxPatches; next = f.mostNovel(next, least) {
		f.takeIn(m, next, t)
	}
	for i := range f.found {
		if p := &f.found[i]; p.seed == nil {
			m.Tolerance = min(m.Tolerance, max(p.Gap, 0)+Blunt)
		}
	}
}

// mostNovel returns the seed that should follow another, if any is left.
func (f *Finder) mostNovel(last *find, least float32) (next *find) {
	var most float32
	for i := range f.found {
		if p := &f.found[i]; p.seed == nil {
			p.novelty = min(p.novelty, p.normal.Sub(last.normal).Len()+p.point.Sub(last.point).Len()/f.b.Outer)
			if score := p.novelty / (clearance + max(p.Gap-least, 0)); score >= most {
				next, most = p, score
			}
		}
	}
	return next
}

// joins reports whether a find is free, and lies in the plane of a seed.
func (f *Finder) joins(p, seed *find) bool {
	const alike = 0.005 // radians
	return p.seed == nil && p.Flip == seed.Flip && p.OtherRadius == seed.OtherRadius && !p.rolling && !seed.rolling &&
		squared(p.normal.Sub(seed.normal)) < alike*alike && f32.Abs(seed.Normal.Dot(p.Point.Sub(seed.Point))) < f.b.Outer/50
}

// takeIn adds the patch of a seed and its like to a meeting. Each point is moved
// along the normal so as to keep its own gap.
func (f *Finder) takeIn(m *Meeting, seed *find, t *trip) {
	whole, members := seed.patch, 0
	normal, point := seed.plane(t.From)
	f.spots = f.spots[:0]
	for i := range f.found {
		p := &f.found[i]
		if p != seed && !f.joins(p, seed) {
			continue
		}
		ownNormal, ownPoint := p.plane(t.From)
		for _, other := range p.Others[:p.Count] {
			gap := ownNormal.Dot(other.Sub(ownPoint)) - p.Radius + seed.Radius
			f.spots = append(f.spots, spot{other.Plus(gap-normal.Dot(other.Sub(point)), normal), gap})
		}
		p.seed, members = seed, members+1
		whole.slack, whole.start, whole.Gap = min(whole.slack, p.slack), min(whole.start, p.start), min(whole.Gap, p.Gap)
	}
	if members > 1 {
		f.spots = reduce(f.spots, normal, seed.Flip)
		for i, s := range f.spots {
			whole.Others[i] = s.point
		}
		whole.Count, whole.slack = len(f.spots), min(whole.slack, clearance)
	}
	m.add(&whole)
}
