package web_test

import (
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys3d"
)

// A carried scene is a real one in space that notes, for the test's goroutine, where its crate was last drawn.
type carried struct {
	*stage3.Stage
	crate atomic.Pointer[geom.Vec3]
}

func (c *carried) Draw(l *display.List3) {
	c.Stage.Draw(l)
	c.crate.Store(new(c.Handle("crate").(phys3d.Body).Position()))
}

func TestTheMouseLiftsACrateInASceneThatIsMarked3D(t *testing.T) {
	c := &carried{Stage: stagetest.ParserOf(stage3.New).Start(t, `
world: {dimensions: 3}
floor: 0
view: {eye: [0, 1, 8], target: [0, 0.5, 0]}
bodies: [{name: crate, box: [1, 1, 1], at: [0, 0.5, 0]}]`)}
	b := playSmall(t, player.Scene{Name: "crate", Dimensions: 3, Open: func() (display.Sim, error) { return c, nil }})
	b.awaitText("#scenes a small", "3D")

	canvas := b.box("canvas")
	above := canvas.Center().Sub(geom.V(0, canvas.Size().X/4))
	b.mouse(chromedp.MousePressed, canvas.Center())
	b.mouse(chromedp.MouseMoved, above)
	b.do(chromedp.KeyEvent(" "))
	b.until("the crate to rise", func() bool { return c.crate.Load().Y > 1.5 })
	b.mouse(chromedp.MouseReleased, above)
	b.until("the crate to fall", func() bool { return c.crate.Load().Y < 1 })
}
