package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

// tabTo presses Tab until an element has the focus.
func (b tab) tabTo(selector string) {
	b.t.Helper()
	b.until("Tab to reach "+selector, func() bool {
		b.do(chromedp.KeyEvent(kb.Tab))
		return run(b, chromedp.Evaluate[bool](fmt.Sprintf(`document.activeElement.matches(%q)`, selector)))
	})
}

// enter presses or releases that key.
func (b tab) enter(event input.DispatchKeyEventType) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: event, Key: "Enter"}); err != nil {
		b.t.Fatal(err)
	}
}

func TestTheKeyboardAloneChoosesASceneAndCarriesAThing(t *testing.T) {
	sim := &displaytest.Sim{Paint: displaytest.Sampler}
	b := playSmall(t, blank("one"), blank("two"), player.Scene{Name: "three", Open: sim.Open})

	b.tabTo("#browse")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await(`document.activeElement.textContent === "one"`)
	b.do(chromedp.KeyEvent(kb.ArrowDown)) // the cards are two abreast
	b.enter(input.DispatchKeyEventTypeKeyDown)
	b.awaitText("nav [aria-current=true]", "three")
	b.await(`document.activeElement.id === "browse" && !document.querySelector(":popover-open")`)

	b.tabTo("canvas")
	b.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft))
	b.screenshot("hand")
	b.enter(input.DispatchKeyEventTypeKeyDown)
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp))
	b.enter(input.DispatchKeyEventTypeKeyUp)
	stride := 16 / b.locate(samplerView, geom.V(1, 0)).Dist(b.locate(samplerView, geom.Vec2{}))
	checkStroke(t, sim, b.awaitCalls(sim, "Release", 1)[0].Pointer.ID, geom.V(-2*stride, 0), geom.V(-2*stride, 3*stride))

	// With the hand put away, the arrows are the scene's again.
	b.do(chromedp.KeyEvent(kb.Escape + kb.ArrowRight))
	if keys := b.awaitCalls(sim, "Key", 1); keys[0].Key != "right" {
		t.Errorf("the scene got %+v", keys)
	}
}
