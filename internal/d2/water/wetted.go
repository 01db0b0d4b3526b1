package water

import "github.com/jostle/jostle/geom"

// wetted measures the part of a thing that is in a water, about the thing's centre.
type wetted struct {
	area   float64
	first  geom.Vec2  // ∫ p dA
	second float64    // ∫ p² dA
	line   [3]float64 // ∫ dx, ∫ x dx and ∫ x² dx along the waterline
}

// add counts the inside of a loop. Each edge makes a triangle with the origin,
// and an arc adds the segment of its circle that lies beyond its chord.
func (w *wetted) add(l loop) {
	for i := range l {
		e, b := &l[i], l.end(i)
		a := e.start
		area := float64(a.Cross(b) / 2)
		w.area += area
		w.first = w.first.Add(a.Add(b).Scale(area / 3))
		w.second += area * (a.Dot(a) + a.Dot(b) + b.Dot(b)) / 6
		switch {
		case e.radius > 0:
			w.addSegment(e, b)
		case e.waterline:
			w.line[0] += a.X - b.X
			w.line[1] += float64((a.X - b.X) * (a.X + b.X) / 2)
			w.line[2] += (float64(a.X*a.X*a.X) - float64(b.X*b.X*b.X)) / 3
		}
	}
}

// addSegment measures a sector less a triangle about their apex, and then moves
// the moments to the origin.
func (w *wetted) addSegment(e *edge, end geom.Vec2) {
	a, b := e.start.Sub(e.center), end.Sub(e.center)
	chord, square := b.Sub(a), float64(e.radius*e.radius)
	sector, triangle := float64(square*e.angle/2), float64(a.Cross(b)/2)
	area, first := sector-triangle, chord.Perp().Scale(-chord.Dot(chord)/12)
	second := float64(sector*square/2) - triangle*(square+square+a.Dot(b))/6

	w.area += area
	w.first = w.first.Add(first).Add(e.center.Scale(area))
	w.second += second + float64(2*e.center.Dot(first)) + float64(area*e.center.Dot(e.center))
}

// hull is the outline of a thing, about its centre.
type hull struct {
	loops []loop
	reach float64 // none of it is farther from the centre
}

// pose is where a hull is, in the upright frame.
type pose struct{ center, heading geom.Vec2 }

// moved returns p after a shift and a turn.
func (p pose) moved(shift geom.Vec2, turn float64) pose {
	if p.center = p.center.Add(shift); turn != 0 {
		p.heading = p.heading.Rotate(turn)
	}
	return p
}

// clipper has room for a loop as it is clipped.
type clipper struct{ kept, spare loop }

// wet measures the part of a hull that is on the inner side of all the sides.
func (c *clipper) wet(h hull, at pose, sides []side) (w wetted) {
	var room [5]side
	cutting := room[:0]
	for _, s := range sides {
		switch height := s.height(at.center); {
		case height >= h.reach:
			return w
		case height > -h.reach:
			cutting = append(cutting, side{s.normal, -height})
		}
	}
	for _, l := range h.loops {
		c.kept = l.appendTurned(c.kept[:0], at.heading)
		for _, s := range cutting {
			c.kept, c.spare = c.kept.appendClipped(c.spare[:0], s), c.kept
		}
		w.add(c.kept)
	}
	return w
}
