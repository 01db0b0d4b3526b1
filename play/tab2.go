package play

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/workbench"
)

// tab2 is one page's run of a sketch in the plane.
type tab2 struct {
	tab
	setUp func(*Sketch2D)
	s     *Sketch2D
}

var _ interface {
	display.Sim2
	display.Sketch
} = (*tab2)(nil)

func (*Sketch2D) open(h *host, setUp any) display.Sim {
	t := &tab2{tab: newTab(h), setUp: setUp.(func(*Sketch2D))}
	t.Reset()
	return t
}

func (t *tab2) Reset() {
	s := &Sketch2D{YDown: true, world: newWorld2()}
	t.s = s
	t.restart(&s.Sketch, func() { t.setUp(s) }, func() {
		if s.View == (geom.Rect{}) {
			s.View = t.guessView()
		}
		s.pointers.last = s.View.Center()
		s.runFrame()
	})
}

func (t *tab2) guessView() geom.Rect {
	switch s := t.s; {
	case s.sand != nil:
		r := s.sand.World.Bounds()
		if bounds := s.world.World.Config().Bounds; !bounds.Empty() {
			r = r.Union(bounds)
		}
		return r.Grow(r.Size().Len() / 60)
	case s.world.given:
		return draw2.GuessView(s.world.World)
	}
	return geom.R(0, 0, 800, 600)
}

func (t *tab2) Step() {
	t.do(func() {
		s := t.s
		if s.world.step(); s.sand != nil {
			s.sand.World.Step()
		}
		s.frame++
		s.canvas.passing = s.canvas.passing[:0]
		s.runFrame()
	})
}

func (t *tab2) Draw(l *display.List) {
	s := t.s
	l.View, l.YDown, l.Background = s.View, s.YDown, s.backdrop
	if replay(l, s.canvas.lasting); s.sand != nil {
		draw2.Bounds(l, s.sand.World.Bounds())
		s.sand.Draw(l)
	}
	s.world.draw(l)
	l.View, l.YDown = s.View, s.YDown // a scene has put its own
	replay(l, s.canvas.passing)
	t.drawHeading(&l.Heading)
}

func (t *tab2) Key(name string) {
	t.do(func() {
		t.s.world.key(name)
		t.s.strike(name)
	})
}

func (t *tab2) Point(at geom.Vec2, _ hands.Ray) { t.s.pointers.last = at }

func (t *tab2) CanGrab(at geom.Vec2, reach float64) bool {
	return t.failed == nil && !t.s.NoHands && t.s.world.CanGrab(at, reach)
}

func (t *tab2) Press(p hands.Pointer, at geom.Vec2, reach float64) (holds bool) {
	t.do(func() {
		s := t.s
		if holds = s.world.press(p, at, reach); holds && !s.NoHands {
			return
		}
		s.world.Cancel(p.ID)
		if holds = s.pointers.wanted(); holds {
			s.pointers.press(p.ID, at)
		}
		s.pointers.click(at)
	})
	return holds
}

func (t *tab2) Drag(p hands.Pointer, to geom.Vec2) {
	if down := t.s.pointers.find(p.ID); down != nil {
		down.at = to
	} else {
		t.s.world.Drag(p, to)
	}
}

func (t *tab2) Release(p hands.Pointer, at geom.Vec2) hands.Gesture {
	if t.s.pointers.lift(p.ID) {
		return hands.None
	}
	return t.s.world.Release(p, at)
}

func (t *tab2) Cancel(pointer int) {
	if !t.s.pointers.lift(pointer) {
		t.s.world.Cancel(pointer)
	}
}

// Desk gives the page's tools, overlays and counts the world to work on, if one is shown.
func (t *tab2) Desk() workbench.Desk {
	if !t.s.world.given {
		return nil
	}
	return workbench.Desk2(t.s.world.World, t)
}

// Controls implements [workbench.Tunable].
func (t *tab2) Controls() []display.Control { return controlsOf(t.s.world.stage) }
