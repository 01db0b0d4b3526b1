package stage3

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// Draw implements [display.Sim3].
func (s *Stage) Draw(l *display.List3) {
	s.DrawHeading(&l.Heading)
	l.View, l.Sounds = s.view, s.sounds

	s.drawRoom(l)
	for b := range stage.Valid(s.bodies) {
		if !b.state.Absent {
			s.drawBody(l, b)
		}
	}
	s.drawSplats(l)
	if s.sand != nil {
		s.sand.Draw(l)
	}
	for b := range stage.Valid(s.softBodies) {
		s.drawSoftBody(l, b)
	}
	for _, c := range s.cloths {
		if c.Valid() {
			s.drawCloth(l, c)
		}
	}
	for p := range stage.Valid(s.particles) {
		draw3.Particle(l, p.Particle, p.woven, p.color)
	}
	for _, r := range s.ropes {
		s.drawRope(l, r)
	}
	for spring := range stage.Valid(s.springs) {
		s.drawSpring(l, spring)
	}
	for j := range stage.Valid(s.joints) {
		s.brush.Joint(l, j.look())
	}
	for w := range stage.Valid(s.waters) {
		s.room().Water(l, w.Basin.(phys3d.Water), w.Carried, w.Color)
	}
	for f := range stage.Valid(s.fields) {
		f.Draw(l, s.room().InView(), draw3.Streaks)
	}
	for hold, pointer := range s.hands.Holds() {
		draw.Hand(l, hold, pointer)
	}
	s.DrawTrails(l, display.Color.Fade)
	s.DrawLabels(l)
}

// drawRoom draws the ground, and the edges of the bounds.
func (s *Stage) drawRoom(l *display.List3) {
	if height, ok := s.room().Ground(); ok {
		if l.Ground = (display.Ground{Height: height, Color: display.Slate}); s.floor != nil {
			l.Ground.Color = s.floor.color
		}
	}
	draw3.Bounds(l, s.world.Config().Bounds)
}
