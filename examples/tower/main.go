// Tower is a round tower of blocks in 3D. Pull one out, or throw a ball at it.
package main

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/play"
)

func main() {
	play.Run(func(s *play.Sketch3D) {
		s.Title, s.Caption = "Tower", "Pull a block out, or click the ground to throw a ball from there."
		room := geom.Box{Min: phys3d.V(-9, 0, -9), Max: phys3d.V(9, 12, 9)}
		w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0), Bounds: room})
		s.Show(w)
		s.View = geom.Box{Min: phys3d.V(-3, 0, -3), Max: phys3d.V(3, 6, 3)}

		for floor := range 12 {
			for i := range 8 {
				turn := phys3d.Turn(phys3d.V(0, 1, 0), math.Pi*float64(2*i+floor)/8)
				at := turn.Rotate(phys3d.V(0, 0.25+float64(floor)/2, 1.5))
				s.Paint(play.Rainbow(float64(floor)/14), w.AddBody(phys3d.Box(1, 0.5, 0.5), phys3d.BodyDef{Position: at, Rotation: turn}))
			}
		}
		s.OnClick(func(at phys3d.Vec3) {
			from := at.Add(phys3d.V(0, 0.6, 0))
			throw := phys3d.V(0, 4, 0).Sub(from).Unit().Scale(16)
			s.Paint("chalk", w.AddBody(phys3d.Sphere(0.6), phys3d.BodyDef{Position: from, Velocity: throw}))
		})
	})
}
