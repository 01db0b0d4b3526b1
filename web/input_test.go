package web_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

var samplerView = geom.R(-8, -5, 8, 5)

// playSampler opens a page on a stand-in scene with the given hints.
func playSampler(t *testing.T, hints ...display.Hint) (tab, *displaytest.Sim) {
	sim := &displaytest.Sim{Paint: func(l *display.List, steps int) {
		displaytest.Sampler(l, steps)
		l.Hints = append(l.Hints, hints...)
	}}
	return play(t, player.Scene{Name: "sampler", Open: sim.Open}), sim
}

// awaitCalls waits for n calls of a method, and returns all of them.
func (b tab) awaitCalls(sim interface{ Calls() []displaytest.Call }, method string, n int) (calls []displaytest.Call) {
	b.t.Helper()
	b.until(method, func() bool {
		calls = slices.DeleteFunc(sim.Calls(), func(c displaytest.Call) bool { return c.Method != method })
		return len(calls) >= n
	})
	return calls
}

// checkStroke checks that a pointer went down at one point and was last seen at another.
func checkStroke(t *testing.T, sim *displaytest.Sim, pointer int, from, to geom.Vec2) {
	t.Helper()
	const slack = 0.05 // a pixel or two
	calls := slices.DeleteFunc(sim.Calls(), func(c displaytest.Call) bool { return c.Pointer.ID != pointer })
	if n := len(calls); n < 3 || calls[0].At.Dist(from) > slack || calls[n-2].At.Dist(to) > slack {
		t.Errorf("a stroke from %v to %v arrived as %+v", from, to, calls)
	}
}

func TestTheMouseDragsInWorldCoordinatesEvenOffTheCanvas(t *testing.T) {
	b, sim := playSampler(t)
	from, to := geom.V(-3, 2), geom.V(2, -5.7)
	start, end := b.locate(samplerView, from), b.locate(samplerView, to)
	if b.box("canvas").Contains(end) {
		t.Fatal("the stroke should end below the canvas")
	}

	b.do(chromedp.MouseEvent(chromedp.MouseMoved, start.X, start.Y))
	b.await(`document.querySelector("canvas").style.cursor === "grab"`)
	b.mouse(chromedp.MousePressed, start)
	b.await(`document.querySelector("canvas").style.cursor === "grabbing"`)
	b.mouse(chromedp.MouseMoved, end)
	b.mouse(chromedp.MouseReleased, end)
	checkStroke(t, sim, b.awaitCalls(sim, "Release", 1)[0].Pointer.ID, from, to)
}

func TestEventsKeepTheirOwnTimesAndPixels(t *testing.T) {
	b, sim := playSampler(t)
	corner := b.box("canvas").Min
	b.swipe(time.Now(), moment{0, corner.Add(geom.V(50, 60))}, moment{0.25, corner.Add(geom.V(150, 60))})
	end, start := b.awaitCalls(sim, "Release", 1)[0].Pointer, sim.Calls()[0].Pointer
	if math.Abs(end.Time-start.Time-0.25) > 0.002 || start.Pixel.Dist(geom.V(50, 60)) > 1 || end.Pixel.Dist(geom.V(150, 60)) > 1 {
		t.Errorf("the stroke went from %+v to %+v", start, end)
	}

	// Only a real mouse has its moves gathered into one event.
	b.await(`import("./pointers.js").then(({ pathOf }) => {
		const moves = [0, 8, 9, 16].map((timeStamp) => ({ timeStamp, clientX: 0, clientY: 0 }));
		window.path = pathOf({ ...moves[3], getCoalescedEvents: () => moves }, document.body).map(({ time }) => time);
	}) !== null`)
	b.await(`window.path?.join() === "0,0.009,0.016"`)
}

func TestAClickThatNeverMovesIsReleased(t *testing.T) {
	b, sim := playSampler(t)
	b.click("canvas")
	b.awaitCalls(sim, "Release", 1)
	if calls := sim.Calls(); len(calls) != 2 || calls[0].At.Len() > 0.05 {
		t.Errorf("a click in the middle arrived as %+v", calls)
	}
}

func TestEachFingerDragsOnItsOwn(t *testing.T) {
	b, sim := playSampler(t)
	b.do(chromedp.EmulateViewport(390, 780, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.await(`document.querySelector("canvas").width === 2 * 370`)
	at := func(x, y float64) geom.Vec2 { return b.locate(samplerView, geom.V(x, y)) }

	// To a browser this is a pinch, which must not zoom the page.
	b.touch(input.DispatchTouchEventTypeTouchStart, at(-2, 0), at(0, 0))
	b.touch(input.DispatchTouchEventTypeTouchMove, at(-6, 3), at(6, -3))
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	b.awaitCalls(sim, "Release", 2)
	presses := b.awaitCalls(sim, "Press", 2)
	checkStroke(t, sim, presses[0].Pointer.ID, geom.V(-2, 0), geom.V(-6, 3))
	checkStroke(t, sim, presses[1].Pointer.ID, geom.V(0, 0), geom.V(6, -3))
	if pixels := presses[0].Reach * at(0, 0).Dist(at(1, 0)); pixels < 15 {
		t.Errorf("a finger reaches only %.1f pixels", pixels)
	}

	b.touch(input.DispatchTouchEventTypeTouchStart, at(0, 0))
	b.touch(input.DispatchTouchEventTypeTouchCancel)
	b.awaitCalls(sim, "Cancel", 1)
}

func TestPauseStepAndReset(t *testing.T) {
	for name, press := range map[string]func(b tab, button, key string){
		"buttons": func(b tab, button, _ string) { b.click(button) },
		"keys":    func(b tab, _, key string) { b.do(chromedp.KeyEvent(key)) },
	} {
		t.Run(name, func(t *testing.T) {
			b, sim := playSampler(t)
			press(b, "#pause", " ")
			b.await(`document.querySelector("#pause").innerText.trim() === "Play"`)
			press(b, "#reset", "r")
			b.awaitText("#time", "0.00 s")
			for range 3 {
				press(b, "#step", ".")
			}
			b.awaitText("#time", "0.05 s")
			if sim.Steps() != 3 {
				t.Errorf("the scene took %d steps, want 3", sim.Steps())
			}
			// Space must play, not press the button that was clicked last.
			b.do(chromedp.KeyEvent(" "))
			b.until("the scene to play on", func() bool { return sim.Steps() > 10 })
		})
	}
}

func TestKeysAndHintsReachTheScene(t *testing.T) {
	b, sim := playSampler(t, display.Hint{Key: "space", Action: "jump"})
	b.do(
		chromedp.KeyEvent("G"+kb.ArrowLeft+kb.Enter),
		chromedp.KeyEvent("c", chromedp.KeyModifiers(kb.ModifierCtrl)), // the browser's
		chromedp.KeyEvent(" "),                                         // the page's, had the scene not claimed it
	)
	b.click("#hints button")

	var keys []string
	for _, call := range b.awaitCalls(sim, "Key", 5) {
		keys = append(keys, call.Key)
	}
	if want := []string{"g", "left", "enter", "space", "space"}; !slices.Equal(keys, want) {
		t.Errorf("the scene got %q, want %q", keys, want)
	}
}
