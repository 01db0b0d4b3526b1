package phys2d

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
)

// Area returns the exact area of s, rounded corners included. Parts that
// overlap count once each.
func (s Shape) Area() float64 { return s.moments().Mass }

// Centroid returns the centre of the area of s, or of its lines if it has none.
func (s Shape) Centroid() Vec2 {
	if m := s.moments(); m.Mass > 0 {
		return m.Center
	}
	return s.wire().Center
}

// Inertia returns the second moment of the area of s about its centroid, which
// is its moment of inertia if each square unit weighs one.
func (s Shape) Inertia() float64 { return s.moments().Inertia }

// Bounds returns the smallest rectangle that holds s at a pose.
func (s Shape) Bounds(at Pose) geom.Rect {
	var bounds geom.Rect
	var room [shape.MaxCorners]Vec2
	for i, p := range s.parts {
		box := geom.Polygon(p.AppendPoints(room[:0], at)).Bounds().Grow(p.radius)
		if i == 0 {
			bounds = box
		}
		bounds = bounds.Union(box)
	}
	return bounds
}

// Contains reports whether a point is in s or on its edge.
func (s Shape) Contains(point Vec2) bool {
	return slices.ContainsFunc(s.parts, func(p Part) bool { return p.distance(point) == 0 })
}

// distance returns how far a point is outside the part.
func (p Part) distance(point Vec2) float64 {
	if len(p.points) > 2 && geom.Polygon(p.points).Contains(point) {
		return 0
	}
	least := math.Inf(1)
	for i, a := range p.points {
		least = min(least, geom.DistToSegment(point, a, p.points[(i+1)%len(p.points)]))
	}
	return max(least-p.radius, 0)
}

func (s Shape) moments() shape.Moments {
	var sum shape.Moments
	for _, p := range s.parts {
		sum = sum.Add(shape.Measure(p.points, p.radius))
	}
	return sum
}

// wire measures the lines of s as thin rods.
func (s Shape) wire() shape.Moments {
	var sum shape.Moments
	for _, p := range s.parts {
		sum = sum.Add(shape.Rod(p.points[0], p.points[len(p.points)-1]))
	}
	return sum
}

// weigh returns the moments of a body, in kilograms and the world's units.
// Sensors weigh nothing unless there is nothing else, and a body made of lines
// weighs 1 kg.
func (w *World) weigh(s Shape, body PartDef) shape.Moments {
	var solid, all shape.Moments
	for _, p := range s.parts {
		def := p.def.or(body)
		m := shape.Measure(p.points, p.radius).Scale(def.Density / w.config.UnitsPerMeter / w.config.UnitsPerMeter)
		all = all.Add(m)
		if !def.Sensor {
			solid = solid.Add(m)
		}
	}
	switch {
	case solid.Mass > 0:
		return solid
	case all.Mass > 0:
		return all
	}
	wire := s.wire()
	return wire.Scale(1 / max(wire.Mass, minSize))
}

// convex returns a part as the solver holds it, about the given centre.
func (w *World) convex(p Part, center Vec2) shape.Convex {
	var room [shape.MaxCorners]Vec2
	points := room[:0]
	for _, point := range p.points {
		points = append(points, point.Sub(center).Scale(1/w.config.UnitsPerMeter))
	}
	convex := shape.New(points, w.inLength(p.radius))
	if p.beside != nil {
		convex.MakeOneSided(narrow(p.points[0].Sub(p.beside[0]).Unit()), narrow(p.beside[1].Sub(p.points[1]).Unit()))
	}
	return convex
}
