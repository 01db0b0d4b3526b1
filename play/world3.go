package play

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/phys3d"
)

// stage3 is the stage of a scene in space.
type stage3 interface {
	display.Sim3
	World() *phys3d.World
}

// toyStage is that of a toy, whose world is the toy's own affair.
type toyStage interface {
	display.Sim3
	display.Toy
}

// hands3 is what a stage and package hands both do with pointers.
type hands3 interface {
	CanGrab(r hands.Ray) bool
	Press(p hands.Pointer, r hands.Ray) bool
	Drag(p hands.Pointer, r hands.Ray)
	Release(p hands.Pointer, r hands.Ray) hands.Gesture
	Cancel(pointer int)
}

// world3 is the world of a sketch in space, which is an empty one until it shows another.
type world3 struct {
	World *phys3d.World
	hands3
	given   bool
	stage   display.Sim3   // nil unless it is a scene's
	own     *hands.Hands3D // which a scene has no need of
	painter *draw3.Painter
	view    display.View // a scene's, or else only the way up
}

func newWorld3() *world3 {
	w := phys3d.NewWorld(phys3d.Config{})
	own := hands.New3D(w)
	return &world3{World: w, hands3: own, own: own, painter: draw3.NewPainter(w), view: display.View{Up: geom.Vec3{Y: 1}}}
}

func (w *world3) replace(with *phys3d.World, stage display.Sim3) {
	onlyOne("world or scene", w.given)
	w.painter.MoveTo(with)
	w.World, w.given, w.stage, w.own = with, true, stage, hands.New3D(with)
	w.view.Up = cmp.Or(with.Config().Gravity.Scale(-1).Unit(), w.view.Up)
	if w.hands3, w.own.Up = w.own, w.view.Up; stage != nil {
		var first display.List3
		stage.Draw(&first)
		w.hands3, w.view = stage, first.View.Settled()
		w.painter.Notice(false)
	}
}

func (w *world3) step() {
	if w.stage != nil {
		handOver(w.painter, w.stage.Step)
	} else {
		w.painter.Notice(true)
		w.own.Step(phys3d.StepTime)
		w.World.Step(phys3d.StepTime)
	}
	w.painter.Follow()
}

func (w *world3) key(name string) {
	if w.stage != nil {
		handOver(w.painter, func() { w.stage.Key(name) })
	}
}

func (w *world3) click(r hands.Ray) {
	if w.stage != nil {
		handOver(w.painter, func() { w.stage.Click(r) })
	}
}

func (w *world3) draw(l *display.List3, room draw3.Room) {
	if w.stage != nil {
		w.stage.Draw(l)
	} else {
		l.View = room.View
		if height, ok := room.Ground(); ok {
			l.Ground = display.Ground{Height: height, Color: display.Slate}
		}
		draw3.Bounds(l, w.World.Config().Bounds)
	}
	w.painter.Notice(true)
	w.painter.Draw(l, room)
	for hold, pointer := range w.own.Holds() {
		draw.Hand(l, hold, pointer)
	}
}
