package displaytest

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// Sampler draws every kind of shape, opaque and translucent, large and tiny,
// in a view of 16 by 10 round the origin. It has no labels, since each renderer
// sets text in a font of its own.
func Sampler(l *display.List, _ int) {
	l.View = geom.R(-8, -5, 8, 5)
	paint := func(i int) display.Style { return display.Painted(display.Palette(i)) }

	l.Polygon([]geom.Vec2{{X: -20, Y: -6}, {X: 20, Y: -6}, {X: 20, Y: -4.2}, {X: -20, Y: -4.4}}, 0, display.Painted(display.Slate))
	l.Disc(geom.V(-6.5, 3.3), 1, paint(0))
	l.Wheel(geom.V(-4, 3.3), 1, 0.7, paint(1))
	l.Capsule(geom.V(-2, 2.8), geom.V(-0.5, 3.8), 0.5, paint(2))
	l.Polygon(star(geom.V(2, 3.3), 3, 1, 1), 0.2, paint(3))
	l.Polygon(star(geom.V(4.3, 3.3), 4, 1, 1), 0, paint(4))
	l.Polygon(star(geom.V(6.6, 3.3), 10, 1.1, 0.5), 0, paint(5))

	l.Disc(geom.V(-6.5, 0), 1, display.Style{Stroke: display.Chalk})
	l.Disc(geom.V(-5.5, 0), 1, display.Style{Fill: display.Palette(7).Fade(0.5)})
	for i := range 8 {
		x, size := -3.5+0.4*float64(i), 0.02*float64(i)
		l.Line(geom.V(x, -0.6), geom.V(x+0.3, 1), size, display.Mist)
		l.Dot(geom.V(x, -1.1), size, display.Chalk)
	}

	frame := geom.Piece{Boundary: star(geom.V(-6.6, 1.4), 14, 0.9, 0.7), Holes: []geom.Polygon{star(geom.V(-6.6, 1.4), 5, 0.4, 0.4)}}
	slices.Reverse(frame.Holes[0])
	pieces := geom.Outline{frame, {Boundary: star(geom.V(-5, 1.6), 200, 0.5, 0.5)}}
	l.Region(pieces, 0, paint(2))
	l.Region(pieces.Translate(geom.V(8, 0)), 0.05, display.Painted(display.Palette(0).Fade(0.6)))
	l.Region(pieces.Scale(2, 2).Translate(geom.V(20.5, -3)), 0, display.Style{Fill: display.Chalk.Fade(0.5)})

	var wave []geom.Vec2
	for i := range 30 {
		wave = append(wave, geom.V(-7+0.48*float64(i), -3+0.7*math.Sin(float64(i))))
	}
	l.Polyline(wave, 0.2, display.Palette(6).Fade(0.5))

	knot := func(i, j int) geom.Vec2 {
		return geom.V(1+0.5*float64(i), -1+0.5*float64(j)+0.2*math.Sin(float64(i)/2))
	}
	for i := range 12 {
		for j := range 4 {
			color := display.Heat(float64(i+j) / 14)
			l.Triangle(knot(i, j), knot(i+1, j), knot(i+1, j+1), color)
			l.Triangle(knot(i, j), knot(i, j+1), knot(i+1, j+1), color)
		}
	}
}

// star returns n corners that lie in turn at two distances from center.
func star(center geom.Vec2, n int, even, odd float64) []geom.Vec2 {
	corners := make([]geom.Vec2, n)
	for i := range corners {
		corners[i] = center.Add(geom.Polar([]float64{even, odd}[i%2], 0.3+2*math.Pi*float64(i)/float64(n)))
	}
	return corners
}
