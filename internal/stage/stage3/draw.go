package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
)

// Draw implements [display.Sim3].
func (s *Stage) Draw(l *display.List3) {
	s.DrawHeading(&l.Heading)
	l.View, l.Sounds = s.view, s.sounds

	s.drawRoom(l)
	for b := range stage.Valid(s.bodies) {
		s.drawBody(l, b)
	}
	s.drawSplats(l)
	for b := range stage.Valid(s.softBodies) {
		s.drawSoftBody(l, b)
	}
	for _, c := range s.cloths {
		if c.Valid() {
			s.drawCloth(l, c)
		}
	}
	for p := range stage.Valid(s.particles) {
		p.draw(l)
	}
	for _, r := range s.ropes {
		s.drawRope(l, r)
	}
	for spring := range stage.Valid(s.springs) {
		s.drawSpring(l, spring)
	}
	for j := range stage.Valid(s.joints) {
		s.drawJoint(l, j)
	}
	for w := range stage.Valid(s.waters) {
		s.drawWater(l, w)
	}
	for f := range stage.Valid(s.fields) {
		f.Draw(l, s.inView(), 120)
	}
	for hold, pointer := range s.hands.Holds() {
		stage.DrawHand(l, hold, pointer)
	}
	s.DrawTrails(l, display.Color.Fade)
	s.DrawLabels(l)
}

// drawRoom draws the ground, and the edges of the bounds.
func (s *Stage) drawRoom(l *display.List3) {
	if height, ok := s.ground(); ok {
		if l.Ground = (display.Ground{Height: height, Color: display.Slate}); s.floor != nil {
			l.Ground.Color = s.floor.color
		}
	}
	bounds := s.world.Config().Bounds
	if bounds.Empty() {
		return
	}
	ends := [...]geom.Vec3{bounds.Min, bounds.Max}
	corner := func(i int) geom.Vec3 { return geom.V3(ends[i&1].X, ends[i>>1&1].Y, ends[i>>2].Z) }
	for i := range 8 {
		for _, axis := range [...]int{1, 2, 4} {
			if i&axis == 0 {
				l.Line(corner(i), corner(i|axis), 1.5*l.Unit(), display.Mist.Fade(0.2))
			}
		}
	}
}

func (p *particle) draw(l *display.List3) {
	switch least := 4 * l.Unit(); {
	case p.woven && !p.Pinned():
	case p.woven || p.Radius() == 0:
		l.Sphere(p.Position(), geom.Rotation{}, max(1.2*p.Radius(), least), display.Look{Color: p.color})
	default:
		l.Sphere(p.Position(), geom.Rotation{}, p.Radius(), display.Look{Color: p.color})
	}
}
