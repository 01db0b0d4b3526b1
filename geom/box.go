package geom

// Box is an upright block of space. Min holds the lesser of each coordinate.
type Box struct{ Min, Max Vec3 }

// BoxAround returns the smallest box that holds the points, or the zero Box if
// there are none.
func BoxAround(points ...Vec3) Box {
	if len(points) == 0 {
		return Box{}
	}
	b := Box{points[0], points[0]}
	for _, p := range points[1:] {
		b = b.Union(Box{p, p})
	}
	return b
}

// Size returns the length of each side of b.
func (b Box) Size() Vec3 { return b.Max.Sub(b.Min) }

// Center returns the middle of b.
func (b Box) Center() Vec3 { return b.Min.Lerp(b.Max, 0.5) }

// Empty reports whether b has no volume.
func (b Box) Empty() bool { return b.Min.X >= b.Max.X || b.Min.Y >= b.Max.Y || b.Min.Z >= b.Max.Z }

// Contains reports whether p is inside b or on its surface.
func (b Box) Contains(p Vec3) bool { return b.Overlaps(Box{p, p}) }

// Overlaps reports whether b and c share a point.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y &&
		b.Min.Z <= c.Max.Z && c.Min.Z <= b.Max.Z
}

// Union returns the smallest box that holds both b and c.
func (b Box) Union(c Box) Box {
	return Box{
		Vec3{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y), min(b.Min.Z, c.Min.Z)},
		Vec3{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y), max(b.Max.Z, c.Max.Z)},
	}
}

// Grow returns b with each side moved out by margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.Min.Sub(Vec3{margin, margin, margin}), b.Max.Add(Vec3{margin, margin, margin})}
}
