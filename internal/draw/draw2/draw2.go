// Package draw2 draws the things of a world in the plane.
package draw2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
)

// How many streaks show a wind, and how much a soft body's outline is smoothed.
const (
	Streaks      = 48
	skinRounding = 2
)

// A Brush draws the things that need room to work in, and reuses that.
type Brush struct {
	points []geom.Vec2
	region geom.Outline
}

// Bounds draws walls whose inner faces are the bounds.
func Bounds(l *display.List, bounds geom.Rect) {
	if bounds.Empty() {
		return
	}
	half := float64(2 * l.Unit())
	r := bounds.Grow(half)
	ring := [...]geom.Vec2{r.Min, geom.V(r.Max.X, r.Min.Y), r.Max, geom.V(r.Min.X, r.Max.Y), r.Min}
	l.Polyline(ring[:], 2*half, display.Slate)
}

// Particle draws a particle. One that is woven into something shows only if it is pinned.
func Particle(l *display.List, p phys2d.Particle, woven bool, color display.Color) {
	switch least := 4 * l.Unit(); {
	case woven && !p.Pinned():
	case woven || p.Radius() == 0:
		l.Dot(p.Position(), max(p.Radius(), least), color)
	default:
		l.Disc(p.Position(), p.Radius(), display.Painted(color))
	}
}

// Jelly draws a soft body of one colour.
func (b *Brush) Jelly(l *display.List, jelly phys2d.SoftBody, color display.Color) {
	if color.A == 0 {
		return
	}
	b.region = jelly.AppendOutline(b.region[:0], skinRounding)
	l.Region(b.region, jelly.Skin(), display.Painted(color))
	for _, piece := range b.region {
		l.Gloss(piece)
	}
}

// Cell fills a cell of a cloth, whose area at rest is signed as [geom.Polygon.Area] is.
// It is darker where the cloth is gathered or shows its back, which reads as a fold.
func Cell(l *display.List, c phys2d.Cloth, x, y int, restArea float64, color display.Color) {
	p := [4]geom.Vec2{c.At(x, y).Position(), c.At(x+1, y).Position(), c.At(x+1, y+1).Position(), c.At(x, y+1).Position()}
	spread := min(geom.Polygon(p[:]).Area()/restArea, 1)
	check := float64((x+y)%2) / 16 // a faint pattern, which shows how the cloth moves
	color = color.Mix(l.Backdrop(), min(float64((1.1-spread)/1.6), 0.6)+float64(check))
	l.Triangle(p[0], p[1], p[2], color)
	l.Triangle(p[0], p[2], p[3], color)
}
