package stage2

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// A piece is one of the shapes that the file gives a body.
type piece struct {
	phys2d.Shape
	color  *scenefile.Color // nil for the body's
	figure *figure.Figure   // what is drawn in place of its parts, or nil
}

// pieces makes the parts of a body, enlarged by scale, and the whole of them.
func (s *Stage) pieces(parts []scenefile.Part2, scale float64) ([]piece, phys2d.Shape) {
	pieces, shapes := make([]piece, len(parts)), make([]phys2d.Shape, len(parts))
	for i := range parts {
		p := &parts[i]
		shapes[i] = s.form(&p.Form2, scale).With(s.Surface(&p.Surface)).Rotated(float64(p.Angle)).At(p.At.Scale(scale))
		pieces[i] = piece{shapes[i], p.Color, placeFigure(p, scale)}
	}
	return pieces, phys2d.Compound(shapes...)
}

// form makes a shape. A box or a regular polygon keeps its sides where they are
// when it is rounded; a shape given by its points grows.
func (s *Stage) form(f *scenefile.Form2, scale float64) phys2d.Shape {
	if traced := f.Figure(); traced != nil {
		return s.solid(traced, scale)
	}
	scaled := func(points []geom.Vec2) []geom.Vec2 {
		out := make([]geom.Vec2, len(points))
		for i, p := range points {
			out[i] = p.Scale(scale)
		}
		return out
	}
	var sharp phys2d.Shape
	switch {
	case f.Circle > 0:
		sharp = phys2d.Circle(f.Circle * scale)
	case f.Box.X > 0:
		size := f.Box.Sub(geom.V(2, 2).Scale(f.Rounded)).Scale(scale)
		sharp = phys2d.Box(size.X, size.Y)
	case f.Capsule.X > 0:
		half := f.Capsule.Scale(scale / 2)
		radius := min(half.X, half.Y)
		end := half.Sub(geom.V(radius, radius))
		sharp = phys2d.Capsule(end.Scale(-1), end, radius)
	case f.Regular != nil:
		sharp = phys2d.Polygon(regular(f.Regular.Sides, f.Regular.Radius*(1-f.Rounded/f.Inradius())*scale)...)
	case f.Polygon != nil:
		sharp = phys2d.Polygon(scaled(f.Polygon)...)
	case f.Segment != nil:
		sharp = phys2d.Segment(f.Segment[0].Scale(scale), f.Segment[1].Scale(scale))
	case f.Chain != nil:
		sharp = phys2d.Chain(scaled(f.Chain)...)
	default:
		sharp = phys2d.Loop(scaled(f.Loop)...)
	}
	return sharp.Rounded(f.Rounded * scale)
}

// regular returns the corners of a regular polygon with a side facing -y.
func regular(sides int, radius float64) []geom.Vec2 {
	corners := make([]geom.Vec2, sides)
	for i := range corners {
		corners[i] = geom.Polar(radius, math.Pi*float64(2*i+1)/float64(sides)-math.Pi/2)
	}
	return corners
}
