package stage2

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/stage"
)

// Draw implements [display.Sim2]. It paints from the back to the front.
func (s *Stage) Draw(l *display.List) {
	s.DrawHeading(&l.Heading)
	l.View, l.YDown = s.view, s.file.YDown()

	draw2.Bounds(l, s.world.Config().Bounds)
	for w := range stage.Valid(s.waters) {
		s.pool(l, w).DrawDepths(l, w.Def().Current, w.Carried)
	}
	s.DrawTrails(l, l.Backdrop().Mix) // opaque lines do not darken where they meet
	for f := range stage.Valid(s.fields) {
		f.Draw(l, l.View, draw2.Streaks)
	}
	if s.sand != nil {
		s.sand.Draw(l)
		defer s.sand.DrawOver(l)
	}
	for _, c := range s.cloths {
		c.draw(l)
	}
	for spring := range stage.Valid(s.springs) {
		s.brush.Spring(l, spring.Spring, spring.coiled, spring.radius, spring.Shade())
	}
	for j := range stage.Valid(s.joints) {
		s.brush.Linkage(l, j.look())
	}
	for b := range stage.Valid(s.bodies) {
		if !b.state.Absent {
			s.drawBody(l, b)
		}
	}
	for _, block := range s.lattices {
		s.drawLattice(l, block)
	}
	for b := range stage.Valid(s.softBodies) {
		s.drawSoftBody(l, b)
	}
	for p := range stage.Valid(s.particles) {
		draw2.Particle(l, p.Particle, p.woven, p.color)
	}
	for spring := range stage.Valid(s.springs) {
		draw2.SpringPins(l, spring.Spring, spring.radius)
	}
	for j := range stage.Valid(s.joints) {
		draw2.JointPins(l, j.look())
	}
	for w := range stage.Valid(s.waters) {
		s.pool(l, w).DrawSurface(l)
	}
	for hold, pointer := range s.hands.Holds() {
		draw.Hand(l, hold, pointer)
	}
	s.DrawLabels(l)
}
