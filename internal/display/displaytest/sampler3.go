package displaytest

import (
	"math"
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// Sampler3 draws everything that a 3D scene can, on a ground round the origin.
func Sampler3(l *display.List3, steps int) {
	l.View = display.View{Eye: geom.V3(4, 6, 13), Target: geom.V3(0, 1, 0)}
	l.Ground.Color = display.Slate
	look := func(i int, finish display.Finish) display.Look {
		return display.Look{Color: display.Palette(i), Finish: finish}
	}
	time, still := float64(steps)/display.Rate, geom.Rotation{}
	spin := geom.Turn(geom.V3(1, 0.3, 0.5), 0.6+2*time)

	for row := range 4 {
		for i := range 4 - row {
			l.Box(geom.V3(-5+float64(i)+float64(row)/2, 0.25+float64(row)/2, 0), still, geom.V3(1, 0.5, 0.6), look(row/2, display.Satin))
		}
	}
	l.Sphere(geom.V3(0, 0.7+math.Abs(math.Sin(3*time)), 2.5), spin, 0.7, look(3, display.Marked))
	l.Sphere(geom.V3(1.6, 0.5, 3.6), still, 0.5, look(6, display.Glossy))
	l.Capsule(geom.V3(-3.4, 0.3, 2.2), geom.V3(-2, 0.3, 2.8), 0.3, look(2, display.Satin))
	l.Cylinder(geom.V3(-1, 0.5, 0.3), geom.Turn(geom.V3(1, 0, 0), math.Pi/2), 0.5, 0.6, look(4, display.Marked))
	l.Box(geom.V3(-1.2, 0.4, 4), still, geom.V3(0.8, 0.8, 0.8), display.Look{Color: display.Palette(7).Fade(0.4)})
	l.Model(gem(), geom.V3(1, 0.7, 0), spin, look(5, display.Satin))

	l.Capsule(geom.V3(-1.5, 0, -2.5), geom.V3(-1.5, 4, -2.5), 0.05, display.Look{Color: display.Mist})
	l.Surface(flag(geom.V3(-1.5, 2.2, -2.5), time), look(0, display.Woven))
	l.Tube([]geom.Vec3{{X: -1.5, Y: 3.8, Z: -2.5}, {X: -2.5, Y: 2.6, Z: -1.8}, {X: -3.2, Y: 2.2, Z: -0.8}, {X: -3.5, Y: 2}}, 0.05, look(5, display.Woven))
	l.Line(geom.V3(1, 1.2, 0), geom.V3(1.5, 2, 0), 1.5*l.Unit(), display.Chalk)
	l.Dot(geom.V3(1.5, 2, 0), 4*l.Unit(), display.Chalk)

	l.Water(display.Water{
		Vessel: geom.Box{Min: geom.V3(2.5, 0, -2), Max: geom.V3(5.5, 3, 2)}, Pivot: geom.V3(0, 1, 0), Up: geom.V3(0, 1, 0),
		Color: display.Color{R: 0x2f, G: 0x9b, B: 0xe0, A: 0xff},
	})
	l.Box(geom.V3(4, 1, 0), geom.Turn(geom.V3(1, 2, 1), 0.5), geom.V3(1, 1, 1), look(1, display.Satin))
	l.Sphere(geom.V3(3.4, 0.3, 1.3), still, 0.3, look(0, display.Satin))
	l.Label(geom.V3(4, 2.4, 0), "afloat", display.Mist)
}

var gem = sync.OnceValue(func() *display.Model {
	return display.NewModel(display.Surface{Mesh: geom.Mesh{
		Points:    []geom.Vec3{{X: 0.7}, {Y: 0.7}, {Z: 0.7}, {X: -0.7}, {Y: -0.7}, {Z: -0.7}},
		Triangles: [][3]int{{0, 1, 2}, {2, 1, 3}, {3, 1, 5}, {5, 1, 0}, {2, 4, 0}, {3, 4, 2}, {5, 4, 3}, {0, 4, 5}},
	}}, 0)
})

// flag returns a striped sheet that waves from a corner.
func flag(corner geom.Vec3, time float64) (s display.Surface) {
	const wide, high = 24, 11
	for i := range wide * high {
		x, y := float64(i%wide), float64(i/wide)
		s.Points = append(s.Points, corner.Add(geom.V3(0.13*x, 0.17*y, 0.02*x*math.Sin(0.55*x+0.25*y-5*time))))
		if i%wide > 0 && i > wide {
			stripe := []display.Color{display.Palette(0), display.Chalk}[(i/wide-1)/2%2]
			s.Triangles = append(s.Triangles, [3]int{i, i - 1, i - wide}, [3]int{i - 1, i - wide - 1, i - wide})
			s.FaceColors = append(s.FaceColors, stripe, stripe)
		}
	}
	return s
}
