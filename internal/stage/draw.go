package stage

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// Draw implements [display.Sim2]. It paints from the back to the front.
func (s *Stage) Draw(l *display.List) {
	l.Title, l.Caption, l.Hints = s.file.Title, s.file.Caption, s.appendHints(l.Hints)
	l.View, l.YDown, l.Background = s.view, s.file.YDown(), display.Color(s.file.Background)

	drawBounds(l, s.world.Config().Bounds)
	for w := range valid(s.waters) {
		s.drawDepths(l, w)
	}
	for _, t := range s.trails {
		t.draw(l)
	}
	for f := range valid(s.fields) {
		f.draw(l)
	}
	for _, c := range s.cloths {
		c.draw(l)
	}
	for spring := range valid(s.springs) {
		s.drawSpring(l, spring)
	}
	for j := range valid(s.joints) {
		s.drawLinkage(l, j)
	}
	for b := range valid(s.bodies) {
		s.drawBody(l, b)
	}
	for _, block := range s.lattices {
		s.drawLattice(l, block)
	}
	for b := range valid(s.softBodies) {
		s.drawSoftBody(l, b)
	}
	for p := range valid(s.particles) {
		p.draw(l)
	}
	for spring := range valid(s.springs) {
		spring.drawPins(l)
	}
	for j := range valid(s.joints) {
		j.drawPins(l)
	}
	for w := range valid(s.waters) {
		s.drawSurface(l, w)
	}
	for _, grips := range s.grips {
		drawHand(l, grips)
	}
	for _, label := range s.labels {
		label.draw(l)
	}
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
