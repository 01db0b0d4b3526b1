package web_test

import (
	"errors"
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

func blank(name string) player.Scene {
	return player.Scene{Name: name, Open: new(displaytest.Sim).Open}
}

func TestThePickerAndTheAddressChooseTheScene(t *testing.T) {
	b := play(t, blank("one"), blank("two & a half"), blank("three"))
	showing := func(name string) {
		t.Helper()
		b.awaitText("#title", name)
		b.awaitText("nav [aria-current=true]", name)
	}
	showing("one")
	b.click("nav a:nth-child(2)")
	showing("two & a half")
	b.do(chromedp.Reload())
	showing("two & a half")
	b.do(chromedp.KeyEvent("]"))
	showing("three")
	b.do(chromedp.KeyEvent("]"))
	showing("one")
	b.do(chromedp.KeyEvent("["))
	showing("three")
	b.do(chromedp.Evaluate[chromedp.Void](`history.back()`))
	showing("one")
}

func TestASceneThatCannotOpenSaysWhy(t *testing.T) {
	const why = "broken.yaml:3: unknown key"
	b := play(t, blank("sound"), player.Scene{Name: "broken", Open: func() (display.Sim, error) { return nil, errors.New(why) }})
	b.click("nav a:last-child")
	b.awaitText("#notice", why)
	b.click("nav a:first-child")
	b.awaitText("#notice", "")
}

func TestAStaleAddressLeavesAWayToTheOnlyScene(t *testing.T) {
	b := newTab(t)
	address, _ := serve(t, ":0", blank("only"))
	b.do(chromedp.Navigate(address + "#scene=gone"))
	b.awaitText("#notice", `There is no scene named "gone".`)
	b.click("nav a")
	b.awaitText("#title", "only")
}

func TestTextStaysText(t *testing.T) {
	const text = `<b>"Tom" &amp; Jerry</b>`
	at := geom.V(3, -2)
	sim := &displaytest.Sim{Paint: func(l *display.List, _ int) {
		l.View, l.Title, l.Caption = samplerView, text, text
		l.Hints = append(l.Hints, display.Hint{Key: "<", Action: text})
		l.Label(at, text, display.Chalk)
	}}
	b := play(t, player.Scene{Name: "text", Title: text, Open: sim.Open}, blank("other"))
	for _, selector := range []string{"#title", "#caption", "#labels span", "nav a"} {
		b.awaitText(selector, text)
	}
	b.awaitText("#hints button", "<"+text)
	if got, want := b.box("#labels span").Center(), b.locate(samplerView, at); got.Dist(want) > 1 {
		t.Errorf("the label is at %v, want %v", got, want)
	}
}

func TestThePageWaitsForItsServerToComeBack(t *testing.T) {
	b := newTab(t)
	address, stop := serve(t, ":0", blank("one"), blank("two"))
	b.do(chromedp.Navigate(address + "#scene=two"))
	b.awaitText("#title", "two")
	stop()
	b.await(`document.querySelector("#notice").textContent.includes("still running")`)

	parsed, _ := url.Parse(address)
	again := new(displaytest.Sim)
	serve(t, parsed.Host, blank("one"), player.Scene{Name: "two", Open: again.Open})
	b.awaitText("#notice", "")
	b.until("the same scene to run again", func() bool { return again.Steps() > 0 })
}

func TestThePageFitsEveryScreen(t *testing.T) {
	sim := &displaytest.Sim{Paint: func(l *display.List, steps int) {
		displaytest.Sampler(l, steps)
		l.Title, l.Caption = "A sampler", "Every kind of shape that a scene can draw, under a caption long enough to wrap on a phone."
		l.Hints = append(l.Hints, display.Hint{Key: "k", Action: "kick everything"}, display.Hint{Key: "g", Action: "turn gravity over"})
	}}
	scenes := []player.Scene{{Name: "sampler", Open: sim.Open}}
	for i := range 20 {
		scenes = append(scenes, blank(fmt.Sprint("scene ", i)))
	}
	b := play(t, scenes...)
	for _, size := range []geom.Vec2{{X: 320, Y: 568}, {X: 844, Y: 390}, {X: 768, Y: 1024}, {X: 1440, Y: 900}} {
		b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)))
		b.await(fmt.Sprint("innerWidth === ", size.X))
		b.screenshot(fmt.Sprintf("%vx%v", size.X, size.Y))
		screen := geom.Rect{Max: size}
		for _, selector := range []string{"canvas", "#browse", "#save", "#pause", "#reset", "#hints button", "#time"} {
			if box := b.box(selector); box.Empty() || screen.Union(box) != screen {
				t.Errorf("on a screen of %v, %s is at %v", size, selector, box)
			}
		}
		if canvas := b.box("canvas").Size(); canvas.X*canvas.Y < 0.4*size.X*size.Y {
			t.Errorf("on a screen of %v the scene gets only %v", size, canvas)
		}
	}
}
