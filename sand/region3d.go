package sand

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/vet"
)

// Region3D is a part of space, in the world's units. It stands for the cells whose
// middles are in it. The zero Region3D is everywhere.
type Region3D struct{ region region }

func solid(bounds geom.Box, contains func(geom.Vec3) bool, sizes ...float64) Region3D {
	good := vet.Fit(bounds.Min.X, bounds.Min.Y, bounds.Min.Z, bounds.Max.X, bounds.Max.Y, bounds.Max.Z)
	for _, size := range sizes {
		good = good && size >= 0 && size <= vet.MaxSize
	}
	if !good {
		return Region3D{badRegion}
	}
	return Region3D{region{bounds: bounds, contains: contains}}
}

// Box returns the inside of a box.
func Box(b geom.Box) Region3D { return solid(b, b.Contains) }

// Sphere returns a ball.
func Sphere(center geom.Vec3, radius float64) Region3D {
	return solid(geom.BoxAround(center).Grow(radius), func(p geom.Vec3) bool { return p.Dist(center) <= radius }, radius)
}

// Cylinder returns a cylinder that stands along y.
func Cylinder(center geom.Vec3, radius, height float64) Region3D {
	return Hourglass(center, radius, height, radius)
}

// Hourglass returns two bulbs, one above the other along y, and a neck of the given radius between them.
// At a share t of the way from the neck to either end, its radius has grown by sin²(2t) of the difference,
// and from t = π/4 on by all of it.
func Hourglass(center geom.Vec3, radius, height, neck float64) Region3D {
	half := geom.V3(max(radius, neck), float64(height/2), max(radius, neck))
	return solid(geom.Box{Min: center.Sub(half), Max: center.Add(half)}, func(p geom.Vec3) bool {
		p = p.Sub(center)
		if !(math.Abs(p.Y) < half.Y) {
			return false
		}
		swell := exact.Sin(min(2*math.Abs(p.Y)/half.Y, math.Pi/2))
		return geom.V(p.X, p.Z).Len() <= neck+float64(swell*swell*(radius-neck))
	}, radius, height, neck)
}

// Extrude returns a region of the plane, drawn out from one z to another.
func Extrude(r Region2D, fromZ, toZ float64) Region3D {
	slab := Box(geom.BoxAround(geom.V3(-vet.MaxSize, -vet.MaxSize, fromZ), geom.V3(vet.MaxSize, vet.MaxSize, toZ)))
	return Region3D(r).Within(slab)
}

// Where3D returns the points for which a function is true. It is asked about every cell, and must not use the world.
func Where3D(contains func(geom.Vec3) bool) Region3D {
	if contains == nil {
		return Region3D{region{fault: "a nil function"}}
	}
	return Region3D{region{bounds: endless, contains: contains}}
}
