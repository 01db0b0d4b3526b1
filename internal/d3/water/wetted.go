package water

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
)

// moments holds the integrals of 1, p and p pᵀ.
type moments struct {
	size   float64
	first  geom.Vec3
	second tensor
}

// add counts an amount at a point.
func (m *moments) add(size float64, at geom.Vec3) {
	m.size, m.first = m.size+size, m.first.Add(at.Scale(size))
	m.spread(size, at)
}

// spread adds to the second moment alone.
func (m *moments) spread(amount float64, along geom.Vec3) {
	m.second = m.second.plus(amount, outer(along, along))
}

// addSimplex counts a triangle, or with 4 corners the tetrahedron from it to the origin.
func (m *moments) addSimplex(size, corners float64, f facet) {
	sum, share := f[0].Add(f[1]).Add(f[2]), size/(corners*(corners+1))
	m.size, m.first = m.size+size, m.first.Add(sum.Scale(size/corners))
	m.second = m.second.plus(share, outer(sum, sum).plus(1, outer(f[0], f[0])).plus(1, outer(f[1], f[1])).plus(1, outer(f[2], f[2])))
}

func (m *moments) turn(by tensor) {
	m.first, m.second = by.times(m.first), by.mul(m.second).mul(by.transpose())
}

// wetted measures the part of a thing that is in a water, about the thing's centre.
type wetted struct {
	bulk moments // of its volume
	// Of the area of its waterline, seen from above. In place of p this has p × up,
	// which is the torque of a unit of lift there.
	line moments
}

// side is the half-space of the points p for which normal · p ≤ offset.
type side struct {
	normal geom.Vec3
	offset float64
}

// height returns how far outside a point is.
func (s side) height(p geom.Vec3) float64 { return s.normal.Dot(p) - s.offset }

// hull is the form of a thing, about its centre.
type hull struct {
	pieces []piece
	reach  float64 // none of it is farther from the centre
}

// piece is a closed surface, or else a round shape.
type piece struct {
	facets []facet
	swell  float64 // the true volume, over that inside the facets
	round  *shape.Shape
}

// pose is where a hull is.
type pose struct {
	center   geom.Vec3
	rotation geom.Rotation // zero for none
}

// moved returns p after a motion has gone on for a time.
func (p pose) moved(m motion, time float64) pose {
	if p.center = p.center.Add(m.v.Scale(time)); m.w != (geom.Vec3{}) {
		p.rotation = p.rotation.Then(geom.Turn(m.w, float64(m.w.Len()*time)))
	}
	return p
}

// wet measures the part of a hull that is on the inner side of all the sides.
func (c *clipper) wet(h *hull, at pose, sides []side, up geom.Vec3) (w wetted) {
	var room [7]side
	cutting, back := room[:0], at.rotation.Inverse()
	for _, s := range sides {
		switch height := s.height(at.center); {
		case height >= h.reach:
			return w
		case height > -h.reach:
			cutting = append(cutting, side{back.Rotate(s.normal), -height})
		}
	}
	up = back.Rotate(up)
	for _, p := range h.pieces {
		if p.round != nil {
			c.addRound(&w, p.round, cutting, up)
		} else {
			c.addFacets(&w, p, cutting, up)
		}
	}
	if at.rotation != (geom.Rotation{}) {
		turn := tensor{back.Rotate(geom.Vec3{X: 1}), back.Rotate(geom.Vec3{Y: 1}), back.Rotate(geom.Vec3{Z: 1})}
		w.bulk.turn(turn)
		w.line.turn(turn)
	}
	return w
}
