// Package draw3 draws the things of a world in space.
package draw3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys3d"
)

// Streaks is how many show a wind.
const Streaks = 120

// A Brush draws the things that need room to work in, and reuses that.
type Brush struct{ points []geom.Vec3 }

// Bounds draws the edges of the bounds.
func Bounds(l *display.List3, bounds geom.Box) {
	if bounds.Empty() {
		return
	}
	ends := [...]geom.Vec3{bounds.Min, bounds.Max}
	corner := func(i int) geom.Vec3 { return geom.V3(ends[i&1].X, ends[i>>1&1].Y, ends[i>>2].Z) }
	for i := range 8 {
		for _, axis := range [...]int{1, 2, 4} {
			if i&axis == 0 {
				l.Line(corner(i), corner(i|axis), 1.5*l.Unit(), display.Mist.Fade(0.2))
			}
		}
	}
}

// Particle draws a particle. One that is woven into something shows only if it is pinned.
func Particle(l *display.List3, p phys3d.Particle, woven bool, color display.Color) {
	switch least := 4 * l.Unit(); {
	case woven && !p.Pinned():
	case woven || p.Radius() == 0:
		l.Sphere(p.Position(), geom.Rotation{}, max(1.2*p.Radius(), least), display.Look{Color: color})
	default:
		l.Sphere(p.Position(), geom.Rotation{}, p.Radius(), display.Look{Color: color})
	}
}
