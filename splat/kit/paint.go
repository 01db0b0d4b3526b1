package kit

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/sculpt"
	"github.com/jostle/jostle/splat"
)

// Coat is the paint at one point.
type Coat struct {
	// Color is red, green and blue as a screen shows them, from 0 to 1.
	Color [3]float32
	// Finish is how it takes the light. Zero means [splat.Satin].
	Finish splat.Finish
	// Clear is the share of what is behind a shape that shows through both its sides, from 0 to 1.
	Clear float32
}

// Paint gives the coat at each point of a shape, where the shape was when it was painted.
// Any function will do. Those here make patterns of other paints, in which nil is white.
type Paint func(at geom.Vec3) Coat

// Plain returns a paint of one colour, written as 0xRRGGBB.
func Plain(rgb uint32, finish splat.Finish) Paint {
	c := Coat{Color: [3]float32{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255}, Finish: finish}
	return func(geom.Vec3) Coat { return c }
}

// Opacity returns p, made to stop a share of the light, from 0 to 1.
func (p Paint) Opacity(share float64) Paint {
	return func(at geom.Vec3) Coat {
		c := palette{p}.pick(0, at)
		c.Clear = float32(1 - share)
		return c
	}
}

// Follow returns p, bent along a path, as for a [Tube]. What p has on the y axis, from the origin up, lies on the path.
func (p Paint) Follow(path []geom.Vec3) Paint {
	straighten := sculpt.Straighten(path)
	return func(at geom.Vec3) Coat { return palette{p}.pick(0, straighten(at)) }
}

type palette []Paint

// pick returns the coat of the ith paint, going round and round.
func (p palette) pick(i int, at geom.Vec3) Coat {
	if n := len(p); n > 0 && p[(i%n+n)%n] != nil {
		return p[(i%n+n)%n](at)
	}
	return Coat{Color: [3]float32{1, 1, 1}}
}

// mix returns the coat that is a share of the way from the first paint to the last.
func (p palette) mix(share float64, at geom.Vec3) Coat {
	i, t := among(share, len(p))
	return Coat(sculpt.Coat(p.pick(i, at)).Mix(sculpt.Coat(p.pick(i+1, at)), t))
}

// Gradient fades through the paints, from one point to another.
func Gradient(from, to geom.Vec3, paints ...Paint) Paint {
	way := to.Sub(from)
	return func(at geom.Vec3) Coat { return palette(paints).mix(at.Sub(from).Dot(way)/way.Dot(way), at) }
}

// Stripes has each paint in turn, in bands of a width along an axis, the first from the origin up. With
// a twist they wind round the axis, and that many sets of them meet a circle about it.
// With a twist and no width, they are gores, as on a beach ball.
func Stripes(axis geom.Vec3, width float64, twist int, paints ...Paint) Paint {
	upright := geom.TurnBetween(axis, geom.Vec3{Y: 1})
	return func(at geom.Vec3) Coat {
		p, band := upright.Rotate(at), 0.0
		if width != 0 {
			band = p.Y / width
		}
		if twist != 0 {
			band += float64(twist*len(paints)) * exact.Atan2(p.Z, p.X) / (2 * math.Pi)
		}
		return palette(paints).pick(sculpt.Whole(band), at)
	}
}

// Checks has each paint in turn, in blocks of three sizes, with a corner at the origin. It does not
// change along an axis whose size is zero.
func Checks(size geom.Vec3, paints ...Paint) Paint {
	count := func(x, size float64) int {
		if size == 0 {
			return 0
		}
		return sculpt.Whole(x/size + 1e-6*math.Pi) // so that a face on a border is all on one side
	}
	return func(at geom.Vec3) Coat {
		return palette(paints).pick(count(at.X, size.X)+count(at.Y, size.Y)+count(at.Z, size.Z), at)
	}
}

// Spots scatters balls of one paint through another. They have a radius of up to half their spacing.
func Spots(radius, spacing float64, ground, spot Paint) Paint {
	r := min(radius/spacing, 0.5)
	return func(at geom.Vec3) Coat {
		p := at.Scale(1 / spacing)
		x, y, z := sculpt.Whole(p.X), sculpt.Whole(p.Y), sculpt.Whole(p.Z)
		stray := geom.V3(sculpt.Chance(x, y, z), sculpt.Chance(y, z, x+1), sculpt.Chance(z, x, y+2)).Scale(0.5 - r)
		if p.Dist(sculpt.Floor(p).Add(geom.V3(0.5, 0.5, 0.5)).Add(stray)) < r {
			return palette{spot}.pick(0, at)
		}
		return palette{ground}.pick(0, at)
	}
}

// Wood has a grain that runs along an axis, in streaks of about some width.
func Wood(axis geom.Vec3, width float64, paints ...Paint) Paint {
	upright := geom.TurnBetween(axis, geom.Vec3{Y: 1})
	return func(at geom.Vec3) Coat {
		p := sculpt.Times(upright.Rotate(at).Scale(1/width), geom.V3(1, 0.07, 1))
		rings := ripple(float64(2.5 * sculpt.Noise(p.Scale(0.22))))
		return palette(paints).mix(0.2+float64(0.6*rings)+float64(0.3*sculpt.Noise(p)), at)
	}
}

// Marble is the first paint, with veins of the later ones about some distance apart.
func Marble(size float64, paints ...Paint) Paint {
	return func(at geom.Vec3) Coat {
		p := at.Scale(1 / size)
		vein := ripple(p.Dot(geom.V3(0.6, 0.7, 0.4)) + float64(0.9*sculpt.Noise(p)) + float64(0.25*sculpt.Noise(p.Scale(3))))
		return palette(paints).mix(vein*vein*vein*vein, at)
	}
}

// Speckle mottles the paints, in blots of about some size.
func Speckle(size float64, paints ...Paint) Paint {
	return func(at geom.Vec3) Coat {
		return palette(paints).mix(0.5+float64(0.7*sculpt.Noise(at.Scale(1/size))), at)
	}
}

// ripple goes from 1 down to 0 and back, once between whole numbers.
func ripple(x float64) float64 { return math.Abs(float64(2*(x-math.Floor(x))) - 1) }
