package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Noise wanders smoothly between -1 and 1, about once in each unit of length.
func Noise(p geom.Vec3) float64 {
	p = askew.Rotate(p) // so that the lattice does not show on upright faces
	cell := Floor(p)
	x, y, z := Whole(cell.X), Whole(cell.Y), Whole(cell.Z)
	u, v, w := ease(p.X-cell.X), ease(p.Y-cell.Y), ease(p.Z-cell.Z)
	row := func(y, z int) float64 { return lerp(Chance(x, y, z), Chance(x+1, y, z), u) }
	return lerp(lerp(row(y, z), row(y+1, z), v), lerp(row(y, z+1), row(y+1, z+1), v), w)
}

var askew = geom.Rotation{X: 0.2, Y: 0.4, Z: 0.1, W: 0.9}.Unit()

// Chance returns a number from -1 to 1 that seems to have nothing to do with the three given.
func Chance(x, y, z int) float64 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + uint32(z)*0xc2b2ae3d + 1
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(float64(int32(h^h>>16)) / (1 << 31))
}

// Floor rounds each part of p down.
func Floor(p geom.Vec3) geom.Vec3 { return geom.V3(math.Floor(p.X), math.Floor(p.Y), math.Floor(p.Z)) }

// Whole rounds any number down to one that every platform's int holds.
func Whole(x float64) int { return int(math.Floor(clamp(x, -1<<29, 1<<29))) }

func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }
