package play

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/workbench"
)

// tab3 is one page's run of a sketch in space.
type tab3 struct {
	tab
	setUp func(*Sketch3D)
	s     *Sketch3D
}

var _ interface {
	display.Sim3
	display.Sketch
} = (*tab3)(nil)

func (*Sketch3D) open(h *host, setUp any) display.Sim {
	t := &tab3{tab: newTab(h), setUp: setUp.(func(*Sketch3D))}
	if t.Reset(); t.toy() != nil {
		return toyTab{t}
	}
	return t
}

func (t *tab3) Reset() {
	s := &Sketch3D{world: newWorld3()}
	t.s = s
	t.restart(&s.Sketch, func() { t.setUp(s) }, func() {
		if s.View == (geom.Box{}) && s.world.stage == nil {
			s.View = t.guessView()
		}
		s.pointers.last = t.room().View.Target
		s.runFrame()
	})
}

func (t *tab3) guessView() geom.Box {
	w, sand := t.s.world, t.s.sand
	box := draw3.Room{World: w.World, Up: w.view.Up}.GuessArea()
	switch {
	case sand != nil && w.given:
		return box.Union(sand.World.Bounds())
	case sand != nil:
		return sand.World.Bounds()
	}
	return box
}

// room returns the world's surroundings as they are now.
func (t *tab3) room() draw3.Room {
	s := t.s
	view, area := s.world.view, s.View
	if area == (geom.Box{}) {
		area = geom.BoxAround(view.Target).Grow(view.Eye.Dist(view.Target) / 2)
	} else {
		view = view.Overlook(area)
	}
	view.Eye = cmp.Or(s.Eye, view.Eye)
	return draw3.Room{World: s.world.World, Up: view.Up, Area: area, View: view}
}

func (t *tab3) Step() {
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

func (t *tab3) Draw(l *display.List3) {
	s, room := t.s, t.room()
	s.world.draw(l, room)
	l.View = room.View // a scene has put its own
	if s.sand != nil {
		s.sand.Draw(l)
	}
	replay(l, s.canvas.lasting)
	replay(l, s.canvas.passing)
	t.drawHeading(&l.Heading)
}

func (t *tab3) Key(name string) {
	t.do(func() {
		t.s.world.key(name)
		t.s.strike(name)
	})
}

func (t *tab3) Point(_ geom.Vec2, r hands.Ray) { t.s.pointers.last = t.room().PointedAt(r) }

func (t *tab3) CanGrab(r hands.Ray) bool {
	return t.failed == nil && !t.s.NoHands && t.s.world.CanGrab(r)
}

// Press clicks at once with a pointer that it keeps for the sketch, since the page will not.
func (t *tab3) Press(p hands.Pointer, r hands.Ray) bool {
	switch s := t.s; {
	case t.failed != nil:
		return false
	case !s.NoHands && s.world.Press(p, r):
		return true
	case !s.pointers.wanted():
		return false
	}
	t.s.pointers.press(p.ID, t.room().PointedAt(r))
	t.Click(r)
	return true
}

func (t *tab3) Click(r hands.Ray) {
	t.do(func() {
		at := t.room().PointedAt(r)
		t.s.world.click(r)
		t.s.pointers.click(at)
	})
}

func (t *tab3) Drag(p hands.Pointer, r hands.Ray) {
	if down := t.s.pointers.find(p.ID); down != nil {
		down.at = t.room().PointedAt(r)
		return
	}
	t.s.world.own.Floor = t.room().Lowest()
	t.s.world.Drag(p, r)
}

func (t *tab3) Release(p hands.Pointer, r hands.Ray) hands.Gesture {
	if t.s.pointers.lift(p.ID) {
		return hands.None
	}
	return t.s.world.Release(p, r)
}

func (t *tab3) Cancel(pointer int) {
	if !t.s.pointers.lift(pointer) {
		t.s.world.Cancel(pointer)
	}
}

// Desk gives the page's tools, overlays and counts the world to work on, if one is shown.
func (t *tab3) Desk() workbench.Desk {
	if !t.s.world.given || t.toy() != nil {
		return nil
	}
	return workbench.Desk3(t.s.world.World, t)
}

// Controls implements [workbench.Tunable].
func (t *tab3) Controls() []display.Control { return controlsOf(t.s.world.stage) }

// toy returns the toy that is shown, or nil.
func (t *tab3) toy() display.Toy {
	toy, _ := t.s.world.stage.(display.Toy)
	return toy
}

// A toyTab is a tab that showed a toy when it opened, and so has a toy's controls.
type toyTab struct{ *tab3 }

var _ display.Toy = toyTab{}

func (t toyTab) Slide(name string, value float64) {
	if t.tab3.Slide(name, value); t.toy() != nil {
		t.toy().Slide(name, value)
	}
}

func (t toyTab) Tap(p hands.Pointer, r hands.Ray) hands.Gesture {
	if t.toy() == nil {
		return hands.None
	}
	return t.toy().Tap(p, r)
}

func (t toyTab) GoHome() {
	if t.toy() != nil {
		t.toy().GoHome()
	}
}
