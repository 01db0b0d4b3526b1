package web_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
)

func TestTheTimelineGoesBackByMouseAndKeyboard(t *testing.T) {
	b := playBench(t, "actions: [{every: 0.25, spawn: {body: {circle: 0.3, at: [0, 4]}}}]\nbodies: [{kind: static, box: [9, 1]}]", 900, 600)
	b.click("#reset")
	b.awaitText("#time", "0.00 s")
	for range 33 {
		b.do(chromedp.KeyEvent("."))
	}
	b.awaitText("#time", "0.55 s")
	b.awaitCount("3 bodies")

	track := b.box("#timeline")
	along := func(share float64) geom.Vec2 {
		return geom.V(track.Min.X+8+share*(track.Size().X-16), track.Center().Y)
	}
	b.mouse(input.DispatchMouseEventTypeMousePressed, along(1))
	b.mouse(input.DispatchMouseEventTypeMouseMoved, along(0))
	b.awaitText("#time", "0.00 s")
	b.mouse(input.DispatchMouseEventTypeMouseMoved, along(0.5))
	b.mouse(input.DispatchMouseEventTypeMouseReleased, along(0.5))
	b.awaitText("#time", "0.30 s")
	b.awaitCount("2 bodies")
	b.screenshot("timeline")

	b.do(chromedp.KeyEvent(","))
	b.awaitText("#time", "0.20 s")
	b.await(`document.querySelector("#timeline").value === "2"`)
	b.focus("#timeline")
	b.do(chromedp.KeyEvent(kb.End))
	b.awaitText("#time", "0.55 s")
	b.awaitCount("3 bodies")

	b.click("#pause")
	b.await(`!document.querySelector("#pause").hasAttribute("data-paused")`)
	b.mouse(input.DispatchMouseEventTypeMousePressed, along(1))
	b.await(`document.querySelector("#pause").hasAttribute("data-paused")`)
}
