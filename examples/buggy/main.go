// Buggy drives over hills, with held keys, a slider and a view that follows it.
package main

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/play"
)

func main() {
	play.Run(func(s *play.Sketch2D) {
		s.Title, s.Caption = "Buggy", "Hold an arrow to drive. Click to drop a crate."
		w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10), Friction: phys2d.Some(1)}) // metres, y up
		s.Show(w)

		land := geom.Polygon{{X: 300, Y: 30}, {X: 330, Y: 30}, {X: 330, Y: -30}, {X: -40, Y: -30}, {X: -40, Y: 30}, {X: -10, Y: 30}}
		for x := -10.0; x <= 300; x += 0.5 {
			land = append(land, phys2d.V(x, -geom.Polar(1.2, x/5).X-geom.Polar(0.25, x/1.3).X))
		}
		w.AddBody(phys2d.Outline(geom.Outline{{Boundary: land}}), phys2d.BodyDef{Kind: phys2d.Static})
		for i := 10; i < len(land); i += 13 { // trees, which are only drawn
			top := land[i].Add(phys2d.V(0, s.Random(1.5, 3)))
			s.Line(play.Color("brown").Mix("night", 0.5), 0.15, land[i], top)
			s.Circle(play.Color("teal").Mix("night", s.Random(0.4, 0.7)), top, s.Random(0.6, 1))
		}

		body := phys2d.Compound(phys2d.Box(2.6, 0.4), phys2d.Polygon(phys2d.V(-0.9, 0.2), phys2d.V(0.7, 0.2), phys2d.V(0.2, 0.7), phys2d.V(-0.7, 0.7)))
		buggy := w.AddBody(body, phys2d.BodyDef{})
		s.Paint("coral", buggy)
		power := s.Slider("power", 0, 4, 2)
		for _, at := range []phys2d.Vec2{{X: -1, Y: -0.5}, {X: 1, Y: -0.5}} {
			wheel := w.AddBody(phys2d.Circle(0.45), phys2d.BodyDef{Position: at, AngularDamping: 0.5})
			w.AddJoint(buggy, wheel, phys2d.JointDef{Kind: phys2d.Wheel, At: at, Spring: phys2d.JointSpring{Hertz: 4, DampingRatio: 0.7}})
			s.Paint("amber", wheel)
			s.WhileKey("left", "back", func() { wheel.ApplyTorque(*power) })
			s.WhileKey("right", "forward", func() { wheel.ApplyTorque(-*power) })
		}

		s.OnClick(func(at phys2d.Vec2) { w.AddBody(phys2d.Box(0.6, 0.6), phys2d.BodyDef{Position: at}) })
		s.OnFrame(func() {
			at := buggy.Position()
			s.View = geom.R(at.X-7, -3, at.X+7, 5)
			s.Text("chalk", at.Add(phys2d.V(0, 1.5)), fmt.Sprintf("%.0f km/h", 3.6*buggy.Velocity().Len()))
		})
	})
}
