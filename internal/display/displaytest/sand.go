package displaytest

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// Dune fills a sand with a speckled hill, a pool beside it and a shelf of wall, as they are
// after so many steps. From one to the next a few grains drift, leap, change colour, go and come.
func Dune(s *display.Sand, steps int) {
	w, h, d := s.Cells[0], s.Cells[1], s.Cells[2]
	s.Clear()
	for id := range w * h * d {
		x, y, z := float64(id%w)+0.5, float64(id/w%h)+0.5, float64(id/w/h)+0.5
		hill := float64(h) * (0.35 + 0.25*math.Sin(6*x/float64(w)))
		color, wet := display.Palette(int(y)/4).Mix(display.Night, float64(id*7919%13)/60), y > hill
		if wet {
			color = display.Palette(3)
		}
		switch id % 97 {
		case 0:
			y += 0.3 * float64(steps)
		case 1:
			x = math.Mod(x+7*float64(steps), float64(w))
		case 2:
			color = display.Palette(steps)
		case 3, 4:
			if (steps+id)%2 == 0 {
				continue
			}
		}
		if !wet || y < 0.3*float64(h) {
			s.Add(id, s.Origin.Add(geom.V3(x, y, z).Scale(s.CellSize)), color, wet)
		}
	}
	shelf := geom.R(0.6, 0.7, 0.8+0.05*float64(steps/2), 0.8)
	s.SetWalls(display.Mist, func(center geom.Vec3) bool {
		p, size := center.Sub(s.Origin), s.Bounds().Size()
		return shelf.Contains(geom.V(p.X/size.X, p.Y/size.Y))
	})
}
