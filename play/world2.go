package play

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/phys2d"
)

// stage2 is the stage of a scene in the plane.
type stage2 interface {
	display.Sim2
	World() *phys2d.World
}

// hands2 is what a stage and package hands both do with pointers.
type hands2 interface {
	CanGrab(at geom.Vec2, reach float64) bool
	Press(p hands.Pointer, at geom.Vec2, reach float64) bool
	Drag(p hands.Pointer, to geom.Vec2)
	Release(p hands.Pointer, at geom.Vec2) hands.Gesture
	Cancel(pointer int)
}

// world2 is the world of a sketch in the plane, which is an empty one until it shows another.
type world2 struct {
	World *phys2d.World
	hands2
	given   bool
	stage   stage2         // nil unless it is a scene's
	own     *hands.Hands2D // which a scene has no need of
	painter *draw2.Painter
}

func newWorld2() *world2 {
	w := phys2d.NewWorld(phys2d.Config{UnitsPerMeter: 100})
	own := hands.New2D(w)
	return &world2{World: w, hands2: own, own: own, painter: draw2.NewPainter(w)}
}

func (w *world2) replace(with *phys2d.World, stage stage2) {
	onlyOne("world or scene", w.given)
	w.painter.MoveTo(with)
	w.World, w.given, w.stage, w.own = with, true, stage, hands.New2D(with)
	if w.hands2 = w.own; stage != nil {
		w.hands2 = stage
		w.painter.Notice(false)
	}
}

func (w *world2) step() {
	if w.stage != nil {
		handOver(w.painter, w.stage.Step)
	} else {
		w.painter.Notice(true)
		w.own.Step(phys2d.StepTime)
		w.World.Step(phys2d.StepTime)
	}
	w.painter.Follow()
}

func (w *world2) key(name string) {
	if w.stage != nil {
		handOver(w.painter, func() { w.stage.Key(name) })
	}
}

func (w *world2) press(p hands.Pointer, at geom.Vec2, reach float64) (holds bool) {
	handOver(w.painter, func() { holds = w.Press(p, at, reach) })
	return holds
}

func (w *world2) draw(l *display.List) {
	if w.stage != nil {
		w.stage.Draw(l)
	} else {
		draw2.Bounds(l, w.World.Config().Bounds)
	}
	w.painter.Notice(true)
	w.painter.Draw(l)
	for hold, pointer := range w.own.Holds() {
		draw.Hand(l, hold, pointer)
	}
}
