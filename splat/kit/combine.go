package kit

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/sculpt"
)

// Union returns all the shapes as one. What is hidden inside it takes no splats.
func Union(shapes ...Shape) Shape { return Blend(0, shapes...) }

// Blend is like [Union], but the shapes and their paints run together, like clay, where
// they are within some distance of each other.
func Blend(distance float64, shapes ...Shape) Shape {
	var solids []sculpt.Solid
	var bounds geom.Box
	for _, s := range shapes {
		if s.made == nil {
			continue
		}
		if solids = append(solids, s.made); len(solids) == 1 {
			bounds = s.bounds
		}
		bounds = bounds.Union(s.bounds)
	}
	if len(solids) > 1 {
		bounds = bounds.Grow(float64(distance * min(float64(len(solids)-1)/4, 1)))
	}
	return from(sculpt.Union(distance, solids...), bounds, shapes...).unless(sizes("Blend", distance))
}

// Cut returns s less what is in the cutter, with the new edges rounded over some distance.
// The new faces have the cutter's paint. If it has none, they show the paint of s, which goes right through.
func (s Shape) Cut(cutter Shape, rounded float64) Shape {
	return from(sculpt.Intersect(s.solid(), sculpt.Invert(cutter.solid()), rounded), s.bounds, s, cutter).unless(sizes("Cut", rounded))
}

// Intersect returns what is in both s and t. Edges and faces are as for [Shape.Cut].
func (s Shape) Intersect(t Shape, rounded float64) Shape {
	var bounds geom.Box
	if a, b := s.bounds, t.bounds; t.made != nil && s.made != nil && a.Overlaps(b) {
		bounds.Min = geom.V3(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y), max(a.Min.Z, b.Min.Z))
		bounds.Max = geom.V3(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y), min(a.Max.Z, b.Max.Z))
	}
	return from(sculpt.Intersect(s.solid(), t.solid(), rounded), bounds, s, t).unless(sizes("Intersect", rounded))
}

// Wedge returns the slice of s that is within half an angle of +x, either way round y. The angle
// is up to a whole turn. Edges and faces are as for [Shape.Cut].
func (s Shape) Wedge(angle, rounded float64) Shape {
	return from(sculpt.Intersect(s.solid(), sculpt.Wedge(angle), rounded), s.bounds, s).
		unless(within("Wedge", 0, 2*math.Pi, angle), sizes("Wedge", rounded))
}

// Hollow returns a wall of some thickness, whose outside is that of s. Cut it to see in.
func (s Shape) Hollow(thickness float64) Shape {
	return from(sculpt.Layer(s.solid(), -thickness, 0), s.bounds, s).unless(positive("Hollow", thickness))
}

// Grow moves the surface out by a distance, which rounds its edges, or in by a negative one.
func (s Shape) Grow(distance float64) Shape {
	return s.swell(distance, 0, 1).unless(finite("Grow", distance))
}

// Roughen moves the surface in and out by up to a depth, in bumps of some size. The depth is at most half of that.
func (s Shape) Roughen(depth, size float64) Shape {
	return s.swell(0, depth, size).unless(positive("Roughen", size), within("the depth of Roughen", 0, size/2, depth))
}

func (s Shape) swell(by, depth, size float64) Shape {
	if s.made == nil {
		return s
	}
	return from(sculpt.Grow(s.made, by, depth, size), s.bounds.Grow(max(by+depth, 0)), s)
}

// Translate returns s, moved. Its paint goes with it, here and in turning and scaling.
func (s Shape) Translate(by geom.Vec3) Shape {
	return s.place(geom.V3(1, 1, 1), geom.Rotation{}, by).unless(finite("Translate", by.X, by.Y, by.Z))
}

// Rotate returns s, turned about the origin.
func (s Shape) Rotate(by geom.Rotation) Shape {
	return s.place(geom.V3(1, 1, 1), by.Unit(), geom.Vec3{}).unless(finite("Rotate", by.X, by.Y, by.Z, by.W))
}

// Scale returns s, stretched from the origin along each axis. A negative factor mirrors it.
func (s Shape) Scale(x, y, z float64) Shape {
	return s.place(geom.V3(x, y, z), geom.Rotation{}, geom.Vec3{}).unless(positive("Scale", math.Abs(x), math.Abs(y), math.Abs(z)))
}

func (s Shape) place(scale geom.Vec3, turn geom.Rotation, at geom.Vec3) Shape {
	if s.made == nil {
		return s
	}
	var corners []geom.Vec3
	for i := range 8 {
		corner := s.bounds.Min.Add(sculpt.Times(s.bounds.Size(), geom.V3(float64(i&1), float64(i>>1&1), float64(i>>2))))
		corners = append(corners, turn.Rotate(sculpt.Times(corner, scale)).Add(at))
	}
	return from(sculpt.Place(s.made, scale, turn, at), geom.BoxAround(corners...), s)
}

// Paint returns s with a paint on all of it that has none yet. What is never painted is pale grey.
func (s Shape) Paint(p Paint) Shape {
	if p == nil {
		return s
	}
	return from(sculpt.Paint(s.solid(), func(at geom.Vec3) sculpt.Coat { return sculpt.Coat(p(at)) }), s.bounds, s)
}

// Stain returns s with the paint of another shape wherever its surface is inside that one: for
// stickers, seams, eyes and trim. The border fades over some width, or is sharp at zero.
func (s Shape) Stain(with Shape, fade float64) Shape {
	return from(sculpt.Stain(s.solid(), with.solid(), fade), s.bounds, s, with).unless(sizes("Stain", fade))
}
