package workbench

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// trailLength is how many of a knife's last places are drawn.
const trailLength = 24

// A knife is where a pointer that cuts has lately been.
type knife[V any] struct {
	pointer int
	trail   []V
}

// widen turns a pointer's reach into that of a tool, which is about 14 pixels for any
// device. A joint is a point, and a knife that is drawn across a chain must find one.
func (a Aim) widen(reach float64) float64 {
	if a.Finger {
		return 0.7 * reach
	}
	return 2.3 * reach
}

// gap returns how far the pointer looks to be from a line.
func (s screen[V]) gap(from, to V) float64 {
	p, _ := s.flatten(s.pointer)
	a, okA := s.flatten(from)
	b, okB := s.flatten(to)
	if !okA || !okB {
		return math.Inf(1)
	}
	return geom.DistToSegment(p, a, b)
}

// slice cuts the springs that a pointer has crossed, and the joints that it has passed
// near. When it first comes down, it cuts the nearest of either that it can reach.
func (d *deskOf[V]) slice(pointer int, a Aim) {
	s := d.world.screen(a)
	i := slices.IndexFunc(d.knives, func(k knife[V]) bool { return k.pointer == pointer })
	if i < 0 {
		d.knives = append(d.knives, knife[V]{pointer, []V{s.pointer}})
		d.snip(s)
		return
	}
	k := &d.knives[i]
	p, _ := s.flatten(k.trail[len(k.trail)-1])
	q, _ := s.flatten(s.pointer)
	k.trail = append(k.trail[max(len(k.trail)-trailLength, 0):], s.pointer)

	cut := func(t tie[V], reach float64) {
		a, okA := s.flatten(t.from)
		b, okB := s.flatten(t.to)
		if okA && okB && (cross(p, q, a, b) || geom.DistToSegment(b, p, q) < reach) {
			remove(t.handle)
		}
	}
	for t := range d.world.springs() {
		cut(t, 0)
	}
	for t := range d.world.joints() {
		cut(t, s.reach)
	}
}

func (d *deskOf[V]) snip(s screen[V]) {
	var nearest any
	least := s.reach
	for t := range d.ties {
		if gap := s.gap(t.from, t.to); gap <= least {
			nearest, least = t.handle, gap
		}
	}
	remove(nearest)
}

// ties lists the springs and the joints.
func (d *deskOf[V]) ties(yield func(tie[V]) bool) {
	for t := range d.world.springs() {
		if !yield(t) {
			return
		}
	}
	d.world.joints()(yield)
}

// cross reports whether two segments meet. One that passes just through the place
// where two others join meets one of them.
func cross(p, q, a, b geom.Vec2) bool {
	left := func(from, to, point geom.Vec2) bool { return to.Sub(from).Cross(point.Sub(from)) > 0 }
	return left(p, q, a) != left(p, q, b) && left(a, b, p) != left(a, b, q)
}

func (d *deskOf[V]) lift(pointer int) {
	d.knives = slices.DeleteFunc(d.knives, func(k knife[V]) bool { return k.pointer == pointer })
}

// cutLoose cuts all that ties some things to the rest of the world, and any of them that is a tie.
func (d *deskOf[V]) cutLoose(things []any) {
	among := setOf(things)
	for _, thing := range things {
		for _, p := range d.world.particles(thing) {
			among[p] = true
		}
	}
	for t := range d.ties {
		if among[t.handle] || among[t.ends[0]] != among[t.ends[1]] {
			remove(t.handle)
		}
	}
}

// draw shows the trail as a blade that tapers behind the pointer.
func (k knife[V]) draw(l pen[V]) {
	for i := 1; i < len(k.trail); i++ {
		l.Line(k.trail[i-1], k.trail[i], 3*l.Unit()*float64(i)/float64(len(k.trail)), display.Chalk)
	}
}
