package draw2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/phys2d"
)

// A Pool is a water as it is drawn.
type Pool struct {
	color     display.Color
	vessel    geom.Rect
	pivot, up geom.Vec2
}

// NewPool ends a water at the bounds, or with none, far out of sight.
func NewPool(l *display.List, w phys2d.Water, bounds geom.Rect, color display.Color) Pool {
	p := Pool{color: color, vessel: bounds}
	if p.vessel.Empty() {
		p.vessel = l.View.Grow(float64(4 * span(l.View)))
	}
	if region := w.Def().Region; !region.Empty() {
		p.vessel = geom.Rect{Min: clamp(region.Min, p.vessel), Max: clamp(region.Max, p.vessel)}
	}
	p.pivot, p.up = w.Surface()
	return p
}

func (p Pool) depth(at geom.Vec2) float64 { return p.pivot.Sub(at).Dot(p.up) }

// below returns the part of the pool that is below a depth, and the ends of
// the cut along its top, if there is one.
func (p Pool) below(depth float64, room *[8]geom.Vec2) (part, top []geom.Vec2) {
	r := p.vessel
	corners := [...]geom.Vec2{r.Min, geom.V(r.Max.X, r.Min.Y), r.Max, geom.V(r.Min.X, r.Max.Y)}
	part, top = room[:0:6], room[6:6]
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		da, db := p.depth(a)-depth, p.depth(b)-depth
		if da > 0 {
			part = append(part, a)
		}
		if da > 0 != (db > 0) {
			cut := a.Lerp(b, da/(da-db))
			part, top = append(part, cut), append(top, cut)
		}
	}
	return part, top
}

func (p Pool) drawSheet(l *display.List, depth float64, color display.Color) {
	var room [8]geom.Vec2
	if part, _ := p.below(depth, &room); len(part) > 2 && !p.vessel.Empty() {
		l.Polygon(part, 0, display.Style{Fill: color})
	}
}

// thinned returns a colour with a share of the water's own opacity.
func (p Pool) thinned(c display.Color, share float64) display.Color {
	return c.Fade(share * float64(p.color.A) / 0xff)
}

// DrawDepths goes behind things: water that darkens with depth, and specks that
// show its current, which has carried them so far.
func (p Pool) DrawDepths(l *display.List, current, carried geom.Vec2) {
	const (
		bands  = 8
		specks = 90
	)
	p.drawSheet(l, 0, p.thinned(p.color, 0.55))
	for i := 1; i <= bands; i++ {
		p.drawSheet(l, float64(i*(i+8))*1.5*l.Unit(), p.thinned(l.Backdrop(), 0.13))
	}

	tail := current.Scale(-0.25)
	for i := range specks {
		at, inward := draw.Drifted(i, l.View, carried)
		if end := at.Add(tail); p.vessel.Contains(at) && p.vessel.Contains(end) {
			under := min(p.depth(at), p.depth(end)) / (30 * l.Unit())
			l.Line(at, end, (1.5+float64(i%3)/2)*l.Unit(), p.thinned(display.Chalk, 0.2*inward*min(under, 1)))
		}
	}
}

// DrawSurface goes in front of things: a tint, and the waterline.
func (p Pool) DrawSurface(l *display.List) {
	p.drawSheet(l, 0, p.thinned(p.color, 0.27))
	var room [8]geom.Vec2
	if _, top := p.below(l.Unit(), &room); len(top) == 2 && !p.vessel.Empty() {
		l.Line(top[0], top[1], 2*l.Unit(), p.thinned(p.color.Mix(display.Chalk, 0.6), 0.85))
	}
}
