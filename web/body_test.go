package web_test

import (
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/phys3d"
)

// The labels show the test where on the screen to press, and where to drag to.
const ballOnAFloor = `
world: {dimensions: 3}
view: {eye: [0, 2, 10], target: [0, 2, 0]}
floor: 0
bodies: [{name: ball, sphere: 0.5, at: [-2, 0.5, 0]}]
labels: [{text: from, at: [-2, 0.5, 0]}, {text: to, at: [2, 3, 0]}]
`

// A watched3 scene notes, for the test's goroutine, where it last drew its ball.
type watched3 struct {
	*stage3.Stage
	ball atomic.Pointer[geom.Vec3]
}

func (w *watched3) Draw(l *display.List3) {
	w.Stage.Draw(l)
	w.ball.Store(new(w.Handle("ball").(phys3d.Body).Position()))
}

func TestTheMouseCarriesABodyThroughSpaceAndDropsIt(t *testing.T) {
	file, err := scenefile.Parse("ball.yaml", []byte(ballOnAFloor))
	if err != nil {
		t.Fatal(err)
	}
	w := new(watched3)
	if w.Stage, err = stage3.New(file.(*scenefile.File3)); err != nil {
		t.Fatal(err)
	}
	b := playSmall(t, player.Scene{Name: "ball", Open: func() (display.Sim, error) { return w, nil }})
	from, to := b.box("#labels :first-child").Center(), b.box("#labels :last-child").Center()

	b.mouse(chromedp.MousePressed, from)
	b.mouse(chromedp.MouseMoved, to)
	b.do(chromedp.KeyEvent(" "))
	b.until("the ball to arrive", func() bool { return w.ball.Load().Dist(geom.V3(2, 3, 0)) < 0.9 }) // it hangs by its skin
	b.screenshot("carrying")
	if now := b.box("#labels :last-child").Center(); now != to {
		t.Errorf("the camera moved a label from %v to %v", to, now)
	}

	b.mouse(chromedp.MouseReleased, to)
	b.until("the ball to fall", func() bool { return w.ball.Load().Y < 0.6 })
}
