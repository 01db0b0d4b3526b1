package geom

import "slices"

// Outline is a filled shape of any form: the letter "i" is two pieces, and "B"
// is one piece with two holes. Package outline makes them from points, text and
// SVG. Pieces do not overlap and no two rings cross, though they may touch.
type Outline []Piece

// Piece is a connected part of an [Outline]. Its boundary has a positive area
// and each hole a negative one, so that the inside lies on the same side of
// every edge: the side that [Vec2.Perp] points to.
type Piece struct {
	Boundary Polygon
	Holes    []Polygon
}

// Area returns the area of p, without its holes.
func (p Piece) Area() float64 {
	area := p.Boundary.Area()
	for _, hole := range p.Holes {
		area += hole.Area()
	}
	return area
}

// Contains reports whether point is inside p's boundary and in none of its holes.
func (p Piece) Contains(point Vec2) bool {
	return p.Boundary.Contains(point) && !slices.ContainsFunc(p.Holes, func(hole Polygon) bool { return hole.Contains(point) })
}

// Area returns the area of o, without its holes.
func (o Outline) Area() float64 {
	area := 0.0
	for _, piece := range o {
		area += piece.Area()
	}
	return area
}

// Bounds returns the smallest rectangle that holds o.
func (o Outline) Bounds() Rect {
	if len(o) == 0 {
		return Rect{}
	}
	bounds := o[0].Boundary.Bounds()
	for _, piece := range o[1:] {
		bounds = bounds.Union(piece.Boundary.Bounds())
	}
	return bounds
}

// Contains reports whether point is inside one of o's pieces.
func (o Outline) Contains(point Vec2) bool {
	return slices.ContainsFunc(o, func(p Piece) bool { return p.Contains(point) })
}

// Rings returns each boundary, followed by its holes. They share o's corners.
func (o Outline) Rings() []Polygon {
	var rings []Polygon
	for _, piece := range o {
		rings = append(append(rings, piece.Boundary), piece.Holes...)
	}
	return rings
}

// Translate returns a copy of o, moved by offset.
func (o Outline) Translate(offset Vec2) Outline { return o.transform(Vec2{1, 1}, offset) }

// Scale returns a copy of o, stretched from the origin by a factor along
// each axis. A negative factor mirrors it: Scale(1, -1) stands text or a
// drawing upright in a world where y is up.
func (o Outline) Scale(x, y float64) Outline { return o.transform(Vec2{x, y}, Vec2{}) }

func (o Outline) transform(scale, offset Vec2) Outline {
	move := func(ring Polygon) Polygon {
		moved := make(Polygon, len(ring))
		for i, p := range ring {
			moved[i] = Vec2{float64(p.X * scale.X), float64(p.Y * scale.Y)}.Add(offset)
		}
		if (scale.X < 0) != (scale.Y < 0) {
			slices.Reverse(moved)
		}
		return moved
	}
	result := make(Outline, len(o))
	for i, piece := range o {
		result[i].Boundary = move(piece.Boundary)
		for _, hole := range piece.Holes {
			result[i].Holes = append(result[i].Holes, move(hole))
		}
	}
	return result
}
