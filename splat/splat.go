// Package splat reads, builds and poses objects made of Gaussian splats.
package splat

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
)

// Splat is one Gaussian: a soft, coloured ellipsoid. Its numbers are narrow,
// because a capture has millions.
type Splat struct {
	// Position is that of its centre, in the cloud's units.
	Position [3]float32
	// Scale holds the standard deviation along each of its own axes.
	Scale [3]float32
	// Rotation turns those axes to the cloud's. It is a quaternion of length 1: x, y, z, w.
	Rotation [4]float32
	// Color is red, green and blue as a screen shows them, from 0 to 1. A capture's may stray past those.
	Color [3]float32
	// Opacity is that at its centre, from 0 to 1.
	Opacity float32
	Finish  Finish
}

// Center returns the splat's Position.
func (s *Splat) Center() geom.Vec3 { return widen(s.Position) }

// Finish says how a splat takes the light. All but a [Captured] one are flakes of
// a surface, whose own z axis points out of it.
type Finish uint8

// The finishes.
const (
	Captured Finish = iota // its colour has the light in it already
	Matte
	Satin
	Glossy
	Metal
	Glowing // it is as bright in shadow as in the sun
)

// String returns the finish's name in lower case.
func (f Finish) String() string { return enum.Name(f, "captured matte satin glossy metal glowing") }

// Cloud is an object made of splats, with y up. Its methods leave it as it is.
type Cloud struct {
	Splats []Splat
	// Harmonics make colour depend on where a splat is seen from. Each splat in turn has
	// the same number, 0, 3, 8, 15 or 24, of spherical harmonics of degree 1 and up, in
	// the order of a 3DGS PLY file. Each is red, green and blue.
	Harmonics [][3]float32
}

// Bounds returns the smallest box that holds the centres of the splats.
func (c Cloud) Bounds() geom.Box {
	if len(c.Splats) == 0 {
		return geom.Box{}
	}
	box := geom.BoxAround(c.Splats[0].Center())
	for i := range c.Splats {
		at := c.Splats[i].Center()
		box = box.Union(geom.Box{Min: at, Max: at})
	}
	return box
}

// coefficients returns how many harmonics each splat has.
func (c Cloud) coefficients() int { return len(c.Harmonics) / max(len(c.Splats), 1) }

// Select returns a new cloud of the splats for whose index keep is true.
func (c Cloud) Select(keep func(i int) bool) (kept Cloud) {
	n := c.coefficients()
	for i, s := range c.Splats {
		if keep(i) {
			kept.Splats = append(kept.Splats, s)
			kept.Harmonics = append(kept.Harmonics, c.Harmonics[i*n:][:n]...)
		}
	}
	return kept
}

// Join returns a new cloud with the splats of each in turn.
func Join(clouds ...Cloud) Cloud {
	count, most := 0, 0
	for _, c := range clouds {
		count, most = count+len(c.Splats), max(most, c.coefficients())
	}
	all := Cloud{make([]Splat, 0, count), make([][3]float32, count*most)}
	for _, c := range clouds {
		for i, n := 0, c.coefficients(); n > 0 && i < len(c.Splats); i++ {
			copy(all.Harmonics[(len(all.Splats)+i)*most:], c.Harmonics[i*n:][:n])
		}
		all.Splats = append(all.Splats, c.Splats...)
	}
	return all
}

func widen(v [3]float32) geom.Vec3 { return geom.V3(float64(v[0]), float64(v[1]), float64(v[2])) }

func narrow(v geom.Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
