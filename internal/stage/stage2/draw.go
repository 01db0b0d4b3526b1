package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
)

// Draw implements [display.Sim2]. It paints from the back to the front.
func (s *Stage) Draw(l *display.List) {
	s.DrawHeading(&l.Heading)
	l.View, l.YDown = s.view, s.file.YDown()

	drawBounds(l, s.world.Config().Bounds)
	for w := range stage.Valid(s.waters) {
		s.drawDepths(l, w)
	}
	s.DrawTrails(l, l.Backdrop().Mix) // opaque lines do not darken where they meet
	for f := range stage.Valid(s.fields) {
		f.Draw(l, l.View, 48)
	}
	for _, c := range s.cloths {
		c.draw(l)
	}
	for spring := range stage.Valid(s.springs) {
		s.drawSpring(l, spring)
	}
	for j := range stage.Valid(s.joints) {
		s.drawLinkage(l, j)
	}
	for b := range stage.Valid(s.bodies) {
		s.drawBody(l, b)
	}
	for _, block := range s.lattices {
		s.drawLattice(l, block)
	}
	for b := range stage.Valid(s.softBodies) {
		s.drawSoftBody(l, b)
	}
	for p := range stage.Valid(s.particles) {
		p.draw(l)
	}
	for spring := range stage.Valid(s.springs) {
		spring.drawPins(l)
	}
	for j := range stage.Valid(s.joints) {
		j.drawPins(l)
	}
	for w := range stage.Valid(s.waters) {
		s.drawSurface(l, w)
	}
	for hold, pointer := range s.hands.Holds() {
		stage.DrawHand(l, hold, pointer)
	}
	s.DrawLabels(l)
}

// drawBounds draws walls whose inner faces are the bounds.
func drawBounds(l *display.List, bounds geom.Rect) {
	if bounds.Empty() {
		return
	}
	half := float64(2 * l.Unit())
	r := bounds.Grow(half)
	ring := [...]geom.Vec2{r.Min, geom.V(r.Max.X, r.Min.Y), r.Max, geom.V(r.Min.X, r.Max.Y), r.Min}
	l.Polyline(ring[:], 2*half, display.Slate)
}

func (p *particle) draw(l *display.List) {
	switch least := 4 * l.Unit(); {
	case p.woven && !p.Pinned():
	case p.woven || p.Radius() == 0:
		l.Dot(p.Position(), max(p.Radius(), least), p.color)
	default:
		l.Disc(p.Position(), p.Radius(), display.Painted(p.color))
	}
}
