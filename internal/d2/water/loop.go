package water

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/exact"
)

// A loop is a closed run of edges, anticlockwise round a solid and clockwise
// round a hole. Each edge ends where the next starts.
type loop []edge

// edge is a straight line, or an anticlockwise arc of up to half a turn.
type edge struct {
	start         geom.Vec2
	center        geom.Vec2
	radius, angle float64 // zero for a line
	waterline     bool    // a side that faces up cut the loop here
}

// side is the half-plane of the points p for which normal · p ≤ offset.
type side struct {
	normal geom.Vec2
	offset float64
}

// height returns how far outside a point is.
func (s side) height(p geom.Vec2) float64 { return s.normal.Dot(p) - s.offset }

// end returns where edge i ends.
func (l loop) end(i int) geom.Vec2 {
	if i+1 == len(l) {
		return l[0].start
	}
	return l[i+1].start
}

// appendOutline appends the edges of a shape that has an area.
func appendOutline(dst loop, c *shape.Convex) loop {
	radius := float64(c.Radius)
	if c.Count == 1 {
		center, arm := widen(c.Points[0]), geom.V(radius, 0)
		return append(dst, edge{center.Add(arm), center, radius, math.Pi, false}, edge{center.Sub(arm), center, radius, math.Pi, false})
	}
	before := widen(c.Normals[c.Count-1])
	for i := range c.Count {
		corner, normal := widen(c.Points[i]), widen(c.Normals[i])
		if radius > 0 {
			dst = append(dst, edge{corner.Add(before.Scale(radius)), corner, radius, between(before, normal), false})
		}
		dst, before = append(dst, edge{start: corner.Add(normal.Scale(radius))}), normal
	}
	return dst
}

// between returns the angle between two directions, from 0 to π.
func between(a, b geom.Vec2) float64 { return exact.Atan2(math.Abs(a.Cross(b)), a.Dot(b)) }

// appendTurned appends the loop, turned about the origin to a heading.
func (l loop) appendTurned(dst loop, heading geom.Vec2) loop {
	for _, e := range l {
		e.start, e.center = turned(e.start, heading), turned(e.center, heading)
		dst = append(dst, e)
	}
	return dst
}

// appendClipped appends what lies on one side, as Sutherland and Hodgman would.
// A concave loop may come out as several pieces, joined by edges that cancel.
func (l loop) appendClipped(dst loop, s side) loop {
	cut := func(at geom.Vec2) edge { return edge{start: at, waterline: s.normal.Y > 0} }
	for i, e := range l {
		a, b := e.start, l.end(i)
		ha, hb := s.height(a), s.height(b)
		exit, entry, twice := e.crossings(b, s, ha, hb)
		switch {
		case ha <= 0 && hb > 0:
			dst = append(dst, e.part(a, exit), cut(exit))
		case ha > 0 && hb <= 0:
			dst = append(dst, e.part(entry, b))
		case ha <= 0 && twice:
			dst = append(dst, e.part(a, exit), cut(exit), e.part(entry, b))
		case ha <= 0:
			dst = append(dst, e)
		case twice:
			dst = append(dst, e.part(entry, exit), cut(exit))
		}
	}
	return dst
}

// crossings returns where an edge leaves a side and enters it, if it does, given
// the heights of its ends. An arc whose ends are on the same side may cross twice.
func (e *edge) crossings(end geom.Vec2, s side, from, to float64) (exit, entry geom.Vec2, twice bool) {
	same := from > 0 == (to > 0)
	if e.radius == 0 {
		if !same {
			exit = e.start.Lerp(end, from/(from-to))
		}
		return exit, exit, false
	}
	height := s.height(e.center)
	if same {
		// It must bulge through the side, at the point that is farthest over.
		over := s.normal
		if from > 0 {
			over = over.Scale(-1)
		}
		if math.Abs(height) >= e.radius || e.start.Sub(e.center).Cross(over) <= 0 || over.Cross(end.Sub(e.center)) <= 0 {
			return exit, entry, false
		}
	}
	middle := e.center.Sub(s.normal.Scale(height))
	half := s.normal.Perp().Scale(math.Sqrt(max((e.radius-height)*(e.radius+height), 0)))
	return middle.Sub(half), middle.Add(half), same
}

// part returns the stretch of an edge between two of its points.
func (e edge) part(from, to geom.Vec2) edge {
	if e.start = from; e.radius > 0 {
		e.angle = between(from.Sub(e.center), to.Sub(e.center))
	}
	return e
}
