package kit

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/sculpt"
)

// centered returns a shape about the origin, with three half sizes.
func centered(solid sculpt.Solid, half geom.Vec3) Shape {
	return from(solid, geom.Box{Min: half.Scale(-1), Max: half})
}

// Sphere returns a ball about the origin.
func Sphere(radius float64) Shape {
	r := geom.V3(radius, radius, radius)
	return centered(sculpt.Ellipsoid(r), r).unless(positive("Sphere", radius))
}

// Ellipsoid returns a ball of three full sizes.
func Ellipsoid(size geom.Vec3) Shape {
	return centered(sculpt.Ellipsoid(size.Scale(0.5)), size.Scale(0.5)).unless(positive("Ellipsoid", size.X, size.Y, size.Z))
}

// Box returns a block of three full sizes, whose edges have a radius of up to half the least.
// It may be as thin as paper.
func Box(size geom.Vec3, rounded float64) Shape {
	half := size.Scale(0.5)
	return centered(sculpt.Box(half, rounded), half).
		unless(positive("Box", size.X, size.Y, size.Z), within("the rounding of a Box", 0, min(half.X, half.Y, half.Z), rounded))
}

// Cylinder returns one that stands along y, whose rims have a radius of up to its own, or half its height.
func Cylinder(radius, height, rounded float64) Shape {
	half := float64(height / 2)
	return centered(sculpt.Cylinder(radius, half, rounded), geom.V3(radius, half, radius)).
		unless(positive("Cylinder", radius, height), within("the rounding of a Cylinder", 0, min(radius, half), rounded))
}

// Capsule returns a rod along y with round ends. Its height includes them.
func Capsule(radius, height float64) Shape { return Cylinder(radius, height, radius) }

// Cone returns one that stands along y, with a radius at its bottom and at its top. Either may be zero.
func Cone(bottom, top, height float64) Shape {
	if err := cmp.Or(sizes("Cone", bottom, top), positive("Cone", bottom+top, height)); err != nil {
		return Shape{err: err}
	}
	return Lathe(geom.V(bottom, -height/2), geom.V(top, height/2))
}

// Torus returns a ring round y. The first radius is to the middle of its tube.
func Torus(radius, tube float64) Shape {
	return centered(sculpt.Torus(radius, tube), geom.V3(radius+tube, tube, radius+tube)).unless(positive("Torus", radius, tube))
}

// Lathe spins a profile about y. Each point is a radius and a height, and the profile does not cross
// itself. Its ends are joined to the axis, unless they are the same point. See [Smooth] for curves.
func Lathe(profile ...geom.Vec2) Shape {
	if len(profile) < 2 {
		return Shape{err: errors.New("kit: Lathe wants two or more points")}
	}
	ring := geom.Polygon(slices.Clone(profile))
	if first, last := ring[0], ring[len(ring)-1]; first != last {
		ring = append(ring, geom.V(0, last.Y), geom.V(0, first.Y))
	}
	ring, err := wind("Lathe", ring, 1)
	r := ring.Bounds()
	if err = cmp.Or(err, sizes("the radius of a Lathe", r.Min.X)); err != nil {
		return Shape{err: err}
	}
	return from(sculpt.Lathe(ring), geom.Box{Min: geom.V3(-r.Max.X, r.Min.Y, -r.Max.X), Max: geom.V3(r.Max.X, r.Max.Y, r.Max.X)})
}

// Extrude gives an outline in the xy plane a depth, half on each side. Its rims have a radius of up to half of that.
func Extrude(outline geom.Outline, depth, rounded float64) Shape {
	var rings []geom.Polygon
	for _, piece := range outline {
		sign := 1.0
		for _, ring := range (geom.Outline{piece}).Rings() {
			ring, err := wind("Extrude", ring, sign)
			if err != nil {
				return Shape{err: err}
			}
			rings, sign = append(rings, ring), -1
		}
	}
	if len(rings) == 0 {
		return Shape{}
	}
	r, half := outline.Bounds(), float64(depth/2)
	return from(sculpt.Extrude(rings, half, rounded), geom.Box{Min: geom.V3(r.Min.X, r.Min.Y, -half), Max: geom.V3(r.Max.X, r.Max.Y, half)}).
		unless(positive("Extrude", depth), within("the rounding of Extrude", 0, half, rounded))
}

// wind returns a ring whose area has a sign.
func wind(function string, ring geom.Polygon, sign float64) (geom.Polygon, error) {
	for _, p := range ring {
		if err := finite(function, p.X, p.Y); err != nil {
			return nil, err
		}
	}
	switch area := ring.Area(); {
	case area == 0:
		return nil, errors.New("kit: the points of " + function + " enclose nothing")
	case area*sign < 0:
		ring = slices.Clone(ring)
		slices.Reverse(ring)
	}
	return ring, nil
}

// Tube returns a rod with round ends, which runs straight from each point to the next. Its
// radii are spread evenly along its length, so one is enough, and two make it taper. See [Smooth] for curves.
func Tube(path []geom.Vec3, radii ...float64) Shape {
	switch {
	case len(path) < 2 || len(radii) == 0:
		return Shape{err: errors.New("kit: Tube wants two or more points, and a radius")}
	case len(path)+len(radii) > sculpt.MaxShapes:
		return Shape{err: errTooMany}
	}
	if err := cmp.Or(sizes("Tube", radii...), positive("Tube", slices.Max(radii))); err != nil {
		return Shape{err: err}
	}
	length := 0.0
	for i, p := range path {
		if err := finite("Tube", p.X, p.Y, p.Z); err != nil {
			return Shape{err: err}
		}
		length += p.Dist(path[max(i-1, 0)])
	}
	var limbs []Shape
	a, ra := path[0], radii[0]
	reach := func(b geom.Vec3, rb float64) {
		limbs = append(limbs, from(sculpt.Limb(a, b, ra, rb), geom.BoxAround(a).Grow(ra).Union(geom.BoxAround(b).Grow(rb))))
		a, ra = b, rb
	}
	gone, next := 0.0, 1 // the radius to come
	for i, b := range path[1:] {
		gone += b.Dist(path[i])
		passed, t := among(gone/length, len(radii))
		for ; next <= passed && next < len(radii)-1; next++ {
			reach(b.Add(path[i].Sub(b).Unit().Scale(gone-length*float64(next)/float64(len(radii)-1))), radii[next])
		}
		reach(b, radii[passed]+float64(t*(radii[min(passed+1, len(radii)-1)]-radii[passed])))
	}
	return Union(limbs...)
}

// among returns which of some evenly spread things a share of the way has passed, and how far it is to the next.
func among(share float64, count int) (passed int, toNext float64) {
	if !(share > 0) {
		return 0, 0
	}
	x := float64(min(share, 1) * float64(count-1))
	return int(x), x - float64(int(x))
}

// Sheet returns a flat panel of some thickness, with three or more corners in order round it.
// Corners out of one plane fold it along lines from the first.
func Sheet(thickness float64, corners ...geom.Vec3) Shape {
	if len(corners) < 3 {
		return Shape{err: errors.New("kit: Sheet wants three or more corners")}
	}
	fan := geom.Mesh{Points: corners}
	for i := 2; i < len(corners); i++ {
		fan.Triangles = append(fan.Triangles, [3]int{0, i - 1, i})
	}
	return Mesh(fan).Grow(thickness / 2).unless(positive("Sheet", thickness))
}

// Mesh returns what a closed mesh holds. One that is not closed is a sheet, with no thickness.
func Mesh(m geom.Mesh) Shape {
	for _, p := range m.Points {
		if err := finite("Mesh", p.X, p.Y, p.Z); err != nil {
			return Shape{err: err}
		}
	}
	for _, t := range m.Triangles {
		if min(t[0], t[1], t[2]) < 0 || max(t[0], t[1], t[2]) >= len(m.Points) {
			return Shape{err: errors.New("kit: a triangle of the Mesh has a corner that is not one of its points")}
		}
	}
	return from(sculpt.Mesh(m), m.Bounds())
}
