package web_test

import (
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/internal/stage/toystage"
	"github.com/jostle/jostle/scenes"
)

// The things in the gallery's first scene that these tests move.
const (
	crate  = "crates.last"  // the top of the pyramid
	corner = "curtain.last" // a lower corner of the cloth
)

// A thing is a body or a particle.
type thing interface{ Position() geom.Vec2 }

// A watched scene is a real one that notes, for the test's goroutine, what it last drew.
type watched struct {
	*stage2.Stage
	last atomic.Pointer[sighting]
}

type sighting struct {
	view   geom.Rect
	places map[string]geom.Vec2
	bodies int
}

func (w *watched) Draw(l *display.List) {
	w.Stage.Draw(l)
	seen := &sighting{view: l.Bounds(), places: map[string]geom.Vec2{}}
	for _, name := range []string{crate, corner} {
		seen.places[name] = w.Handle(name).(thing).Position()
	}
	for range w.Bodies() {
		seen.bodies++
	}
	w.last.Store(seen)
}

func (w *watched) place(name string) geom.Vec2 { return w.last.Load().places[name] }

// playWelcome opens the gallery's first scene, paused at its start.
func playWelcome(t *testing.T) (tab, *watched) {
	w := new(watched)
	data, err := scenes.Files.ReadFile("welcome.yaml")
	if err != nil {
		t.Fatal(err)
	}
	file, err := scenefile.Parse("welcome.yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	if w.Stage, err = stage2.New(file.(*scenefile.File2)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{crate, corner} {
		if _, ok := w.Handle(name).(thing); !ok {
			t.Fatalf("the scene has no body or particle named %s", name)
		}
	}
	b := play(t, player.Scene{Name: "welcome", Open: func() (display.Sim, error) { return w, nil }})
	b.do(chromedp.KeyEvent(" r"))
	b.awaitText("#time", "0.00 s")
	return b, w
}

// awaitNear waits for a named thing to come close to a point of the world.
func (b tab) awaitNear(w *watched, name string, goal geom.Vec2) {
	b.t.Helper()
	b.until(name+" to arrive", func() bool { return w.place(name).Dist(goal) < 0.15 })
}

func TestTheMouseCarriesACrateAndDropsIt(t *testing.T) {
	b, w := playWelcome(t)
	view, start, goal := w.last.Load().view, w.place(crate), geom.V(-1.5, 5)

	b.mouse(chromedp.MousePressed, b.locate(view, start))
	b.mouse(chromedp.MouseMoved, b.locate(view, goal))
	b.do(chromedp.KeyEvent(" "))
	b.awaitNear(w, crate, goal)
	b.screenshot("carrying")

	b.mouse(chromedp.MouseReleased, b.locate(view, goal))
	b.until("the crate to fall", func() bool { return w.place(crate).Y < goal.Y-2 })
	b.click("#reset")
	b.awaitNear(w, crate, start)
}

func TestTwoFingersCarryACrateAndACloth(t *testing.T) {
	b, w := playWelcome(t)
	b.do(chromedp.EmulateViewport(1100, 700, chromedp.EmulateTouch))
	crateGoal, cornerGoal := geom.V(-7, 5), w.place(corner).Add(geom.V(-1, 2))
	at := func(p geom.Vec2) geom.Vec2 { return b.locate(w.last.Load().view, p) }

	b.touch(input.DispatchTouchEventTypeTouchStart, at(w.place(crate)), at(w.place(corner)))
	b.touch(input.DispatchTouchEventTypeTouchMove, at(crateGoal), at(cornerGoal))
	b.do(chromedp.KeyEvent(" "))
	b.awaitNear(w, crate, crateGoal)
	b.awaitNear(w, corner, cornerGoal)
	b.screenshot("carrying")
}

func TestAClickAndAKeySetOffTheScenesActions(t *testing.T) {
	b, w := playWelcome(t)
	before := w.last.Load()
	empty := b.locate(before.view, geom.V(-7.2, 8.5))
	b.do(chromedp.MouseClickXY(empty.X, empty.Y))
	b.until("a box to appear", func() bool { return w.last.Load().bodies == before.bodies+1 })

	b.do(chromedp.KeyEvent("k.........."))
	b.awaitText("#time", "0.17 s")
	if rise := w.place(crate).Y - before.places[crate].Y; rise < 0.3 {
		t.Errorf("ten steps after a kick the top crate has risen by %.2f", rise)
	}
}

// A peeled orange notes, for the test's goroutine, how many of its pieces were out when it was last drawn.
type peeled struct {
	*toystage.Stage
	out atomic.Int32
}

func (p *peeled) Draw(l *display.List3) {
	p.Stage.Draw(l)
	var out int32
	for part := range p.Toy().Parts() {
		if part.Free() {
			out++
		}
	}
	p.out.Store(out)
}

func TestTheMousePullsAWedgeFromTheOrangeAndTheButtonPutsItBack(t *testing.T) {
	data, err := scenes.Files.ReadFile("orange.yaml")
	if err != nil {
		t.Fatal(err)
	}
	orange := &peeled{Stage: stagetest.ParserOf(toystage.New).Start(t, string(data))}
	b := playSmall(t, player.Scene{Name: "orange", Open: func() (display.Sim, error) { return orange, nil }})
	canvas := b.box("canvas")
	aside := func(share float64) geom.Vec2 { return canvas.Center().Add(geom.V(share*canvas.Size().X, 0)) }

	b.mouse(chromedp.MousePressed, aside(0.1))
	b.mouse(chromedp.MouseMoved, aside(0.35))
	b.do(chromedp.KeyEvent(" "))
	b.until("a wedge to come out", func() bool { return orange.out.Load() > 0 })
	b.screenshot("pulling")
	b.mouse(chromedp.MouseReleased, aside(0.35))
	b.click("#home")
	b.until("the orange to be whole", func() bool { return orange.out.Load() == 0 })
}
