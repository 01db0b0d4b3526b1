package geom

// Rect is an upright rectangle. Min holds the lesser of each coordinate.
type Rect struct{ Min, Max Vec2 }

// R returns the rectangle with opposite corners (x0, y0) and (x1, y1).
func R(x0, y0, x1, y1 float64) Rect {
	return Rect{Vec2{min(x0, x1), min(y0, y1)}, Vec2{max(x0, x1), max(y0, y1)}}
}

// Size returns the width and height of r.
func (r Rect) Size() Vec2 { return r.Max.Sub(r.Min) }

// Center returns the middle of r.
func (r Rect) Center() Vec2 { return r.Min.Lerp(r.Max, 0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Vec2) bool { return r.Overlaps(Rect{p, p}) }

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Union returns the smallest rectangle that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Vec2{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Vec2{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Grow returns r with each side moved out by margin.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Vec2{margin, margin}), r.Max.Add(Vec2{margin, margin})}
}
