package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
)

// Nothing moves in these by itself.
const (
	flatBench = `view: {min: [-5, -5], max: [5, 5]}
world: {gravity: [0, 0]}
bodies: [{name: "<b>crate</b>", box: [2, 2], at: [-3, 0]}]
ropes: [{name: cord, from: [2, 3], to: [2, -3], links: 5}]
controls:
  - {label: "<i>links</i>", target: cord.links, range: [2, 9]}
`
	solidBench = `view: {eye: [0, 0, 9], target: [0, 0, 0]}
world: {dimensions: 3, gravity: [0, 0, 0]}
bodies: [{name: crate, box: [1, 1, 1]}]
ropes: [{name: cord, from: [1.5, 3, 0], to: [1.5, -3, 0], links: 5}]
`
)

func sceneOf(text string) player.Scene {
	return player.Scene{Name: "mine", Open: func() (display.Sim, error) {
		file, err := scenefile.Parse("mine.yaml", []byte(text))
		if err != nil {
			return nil, err
		}
		if solid, ok := file.(*scenefile.File3); ok {
			return stage3.New(solid)
		}
		return stage2.New(file.(*scenefile.File2))
	}}
}

// playBench opens a scene, paused and with its panel open, in a window of a size.
func playBench(t *testing.T, text string, width, height int64) tab {
	b := newTab(t)
	url, _ := serve(t, ":0", sceneOf(text))
	b.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	b.await(`document.querySelector("#toolbar button") !== null`)
	b.click("#pause")
	b.await(`document.querySelector("#pause").hasAttribute("data-paused")`)
	b.click("#tune")
	b.await(`document.querySelector("#panel").offsetWidth > 0`)
	return b
}

// named selects an element by its accessible name.
func named(name string) string { return fmt.Sprintf("[aria-label=%q]", name) }

func (b tab) focus(selector string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(e => (e?.focus(), e === document.activeElement))(document.querySelector(%q))`, selector))
}

// press works a button from the keyboard.
func (b tab) press(name string) {
	b.t.Helper()
	b.focus(named(name))
	b.do(chromedp.KeyEvent(kb.Enter))
}

func (b tab) awaitCount(count string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector("#counts").textContent.replaceAll("\u00a0", " ").split(" · ").includes(%q)`, count))
}

func (b tab) take(tool string) {
	b.t.Helper()
	b.click(named(tool))
	b.awaitPressed(named(tool), true)
}

func TestControlsAndToolsByMouseAndKeyboard(t *testing.T) {
	b := playBench(t, flatBench, 900, 600)
	at := func(x, y float64) geom.Vec2 { return b.locate(geom.R(-5, -5, 5, 5), geom.V(x, y)) }
	drag := func(from, to geom.Vec2) {
		b.mouse(input.DispatchMouseEventTypeMousePressed, from)
		b.mouse(input.DispatchMouseEventTypeMouseMoved, to)
		b.mouse(input.DispatchMouseEventTypeMouseReleased, to)
	}

	b.focus(named("<i>links</i>"))
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.awaitCount("6 springs")
	b.do(chromedp.KeyEvent(kb.ArrowRight)) // it still has the focus, though the scene has started again
	b.awaitCount("7 springs")

	drag(at(-3, 0), at(-3, 0))
	b.awaitText("#readout", "<b>crate</b>")
	b.await(`document.querySelector("#panel :is(b, i), #readout *") === null`)
	b.focus(named("Things") + " " + named("material"))
	b.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.ArrowDown))
	b.awaitText(named("Things")+" "+named("bounce")+" + span", "0.85")

	b.take("Cut")
	drag(at(1, 0), at(3, 0))
	b.awaitCount("6 springs")
	b.take("Pin")
	drag(at(-3, 0.5), at(-3, 0.5))
	b.awaitCount("1 joint")
	b.take("Add")
	drag(at(0, 3), at(0, 3))
	b.awaitCount("2 bodies")
	b.press("Remove the selection")
	b.awaitCount("1 body")
	b.take("Break")
	drag(at(-3, 0), at(-3, 0))
	b.awaitCount("10 bodies")
	b.press("Show contacts")
	b.await(`document.querySelector("#counts").textContent.includes("contacts")`)
	b.press("Quarter speed")
	b.awaitPressed(named("Quarter speed"), true)
	b.screenshot("workbench")

	b.await(`!!(URL.createObjectURL = blob => (blob.text().then(text => window.saved = text), "#scene=mine"))`)
	b.await(`!addEventListener("click", e => e.target.download && e.preventDefault(), true)`)
	b.click("#save")
	b.await(`![...document.querySelectorAll("#save-menu button")].find(e => e.textContent.startsWith("Scene")).click()`)
	b.await(`window.saved !== undefined`)
	saved := run(b, chromedp.Evaluate[string]("saved"))
	if _, err := sceneOf(saved).Open(); err != nil || !strings.HasPrefix(saved, flatBench) || !strings.Contains(saved, "to: rubber") {
		t.Errorf("%v, for the saved scene:\n%s", err, saved)
	}

	b.press("Restore the defaults, and start again")
	b.awaitCount("5 springs")
	b.awaitPressed(named("Grab"), true)
}

func TestToolsByTouchInSpace(t *testing.T) {
	b := playBench(t, solidBench, 390, 700)
	canvas := b.box("canvas")
	at := func(x, y float64) geom.Vec2 { return canvas.Center().Add(geom.V(x, y).Scale(canvas.Size().Y)) }
	tap := func(p geom.Vec2) {
		b.touch(input.DispatchTouchEventTypeTouchStart, p)
		b.touch(input.DispatchTouchEventTypeTouchEnd)
	}

	tap(at(0, 0))
	b.awaitText("#readout", "crate")
	b.take("Cut")
	b.touch(input.DispatchTouchEventTypeTouchStart, at(0.05, 0))
	b.touch(input.DispatchTouchEventTypeTouchMove, at(0.5, 0))
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	b.awaitCount("4 springs")
	b.take("Pin")
	tap(at(0, 0))
	b.awaitCount("1 joint")
	b.take("Break")
	tap(at(0, 0))
	b.awaitCount("10 bodies")
	b.take("Add")
	tap(at(-0.3, 0.2))
	tap(at(-0.3, 0.2)) // which is no double tap
	b.awaitCount("12 bodies")
	b.await(`[...document.querySelectorAll("#panel *")].every(e => e.getBoundingClientRect().right <= innerWidth)`)
	b.screenshot("workbench-phone")
}
