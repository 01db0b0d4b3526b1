// Sand pours in rainbow layers, from a spout that sways and from wherever you press.
package main

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/play"
	"github.com/jostle/jostle/sand"
)

func main() {
	play.Run(func(s *play.Sketch2D) {
		s.Title, s.Caption = "Sand", "Press to pour."
		grains := play.Must(sand.New2D(sand.Config2D{Width: 200, Height: 130, Gravity: geom.V(0, 600)}))
		grains.AddWall(sand.Capsule(geom.V(55, 40), geom.V(90, 62), 2))
		grains.AddWall(sand.Capsule(geom.V(145, 40), geom.V(110, 62), 2))
		s.Show(grains)

		pour := func(at geom.Vec2) {
			grains.Fill(sand.Circle(at, 3), sand.FillDef{Color: play.Rainbow(s.Time() / 12).ToRGBA()})
		}
		s.WhilePressed(pour)
		s.OnFrame(func() {
			if grains.Count() < 8000 {
				pour(geom.V(100+geom.Polar(70, s.Time()).Y, 4))
			}
		})
		s.OnKey("b", "blast", func() { grains.Blast(geom.V(100, 115), 30, 300) })
	})
}
