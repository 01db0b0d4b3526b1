// Crates is a wall of crates and a ball on a rope. Swing the ball, or click for more crates.
package main

import (
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/play"
)

func main() {
	play.Run(func(s *play.Sketch2D) {
		s.Title, s.Caption = "Crates", "Swing the ball, or click for more crates."
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		s.Show(w)

		crate := func(at phys2d.Vec2) {
			s.Paint(play.Rainbow(at.Y/400), w.AddBody(phys2d.Box(40, 40), phys2d.BodyDef{Position: at}))
		}
		for i := range 40 {
			crate(phys2d.V(float64(440+i%4*41), float64(580-i/4*40)))
		}
		s.OnClick(crate)

		ball := w.AddBody(phys2d.Circle(40), phys2d.BodyDef{Position: phys2d.V(50, 130), Mass: 6})
		play.Must(w.AddRope(phys2d.RopeDef{From: phys2d.Fixed(phys2d.V(380, 40)), To: ball, Radius: 2}))
		s.Paint("chalk", ball)
	})
}
