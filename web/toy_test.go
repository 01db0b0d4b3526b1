package web_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/internal/stage/toystage"
	"github.com/jostle/jostle/toy"
)

// The labels show the test where on the screen to press, and where to drag to.
const boxWithALid = `
title: A box
caption: Lift the lid.
toy:
  kit: {box: [2, 1, 1.3], color: brown}
  pieces:
    - {name: lid, at: [0, 0.6, 0], kit: {box: [2, 0.2, 1.3], color: amber}, joint: {type: hinge, at: [0, -0.1, -0.65]}}
labels: [{text: ".", at: [0, -0.1, 0.65]}, {text: ".", at: [0, 0.7, 0.5]}, {text: ".", at: [0, 1.6, -0.2]}]
`

// A diary is what has become of a toy since a test last began one.
type diary struct {
	presses  int
	gestures []hands.Gesture
	events   []toy.EventKind
	moved    geom.Box // all the places that its body has been, from its home
}

// A played toy keeps a diary for the test's goroutine.
type played struct {
	*toystage.Stage
	mu sync.Mutex
	diary
	ready bool // whether all of it is at home, and can be picked up
}

func (s *played) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *played) Press(p hands.Pointer, r hands.Ray) bool {
	s.locked(func() { s.presses++ })
	return s.Stage.Press(p, r)
}

func (s *played) Release(p hands.Pointer, r hands.Ray) hands.Gesture {
	g := s.Stage.Release(p, r)
	s.locked(func() { s.gestures = append(s.gestures, g) })
	return g
}

func (s *played) Step() {
	s.Stage.Step()
	box := slices.Collect(s.Toy().Parts())[0]
	away, fromAbove := box.Position().Sub(box.Home()), hands.Ray{Origin: geom.Vec3{Y: 9}, Direction: geom.Vec3{Y: -1}}
	s.locked(func() {
		s.moved = geom.BoxAround(s.moved.Min, s.moved.Max, away)
		s.ready = away.Len() < 1e-4 && s.Toy().Part("lid").Travel() < 1e-3 && s.CanGrab(fromAbove)
		for _, e := range s.Toy().Events() {
			s.events = append(s.events, e.Kind)
		}
	})
}

func TestAToyIsTappedNudgedThrownOpenedAndSentHome(t *testing.T) {
	s := &played{Stage: stagetest.ParserOf(toystage.New).Start(t, boxWithALid)}
	b := playSmall(t, player.Scene{Name: "box", Open: func() (display.Sim, error) { return s, nil }})
	label := func(n int) geom.Vec2 { return b.box(fmt.Sprintf("#labels :nth-child(%d)", n)).Center() }
	front, lip, above, start := label(1), label(2), label(3), time.Now()
	until := func(what string, done func() bool) {
		t.Helper()
		b.until(what, func() (ok bool) { s.locked(func() { ok = done() }); return ok })
	}
	pause := func(paused bool) {
		t.Helper()
		b.click("#pause")
		b.await(fmt.Sprintf(`document.querySelector("#pause").hasAttribute("data-paused") === %v`, paused))
	}
	// Each stroke is made while paused, so that no step falls within it on any machine.
	stroke := func(want hands.Gesture, moments ...moment) {
		t.Helper()
		s.locked(func() { s.diary = diary{} })
		start = start.Add(5 * time.Second)
		b.swipe(start, moments...)
		until("a "+want.String(), func() bool { return slices.Contains(s.gestures, want) })
	}
	sendHome := func() {
		t.Helper()
		b.click("#home")
		until("the toy to go home", func() bool { return s.ready })
		pause(true)
	}
	const lidAngle = `parseFloat(document.querySelector("#sliders label :last-child").textContent)`

	stroke(hands.Tap, moment{0, front}, moment{0.01, front.Add(geom.V(5, 0))})
	pause(false)
	until("the tap to be felt", func() bool { return slices.Contains(s.events, toy.Tapped) })
	until("the toy to stay put", func() bool { return s.moved.Size().Len() < 1e-4 })
	pause(true)

	stroke(hands.Nudge, moment{0, front}, moment{0.1, front.Add(geom.V(22, 0))})
	pause(false)
	until("the toy to be nudged", func() bool { return s.moved.Max.X > 0.01 })
	sendHome()

	stroke(hands.Throw, moment{0, front}, moment{0.05, front.Add(geom.V(-15, -25))}, moment{0.1, front.Add(geom.V(-30, -50))})
	pause(false)
	until("the toy to fly and land", func() bool {
		return s.moved.Max.Y > 0.2 && s.moved.Min.X < -0.2 && slices.Contains(s.events, toy.Hit)
	})
	b.do(chromedp.KeyEvent("r"))
	until("the toy to start again", func() bool { return s.ready })

	b.mouse(chromedp.MousePressed, lip)
	b.mouse(chromedp.MouseMoved, above)
	b.await(lidAngle + ` > 45 && document.querySelector("#sliders input").valueAsNumber > 45`)
	b.screenshot("open")
	b.mouse(chromedp.MouseReleased, above)
	b.await(lidAngle + ` === 0 && document.querySelector("#sliders input").valueAsNumber === 0`)

	b.await(`document.querySelector("#sliders input").focus() === undefined`)
	b.do(chromedp.KeyEvent(kb.End))
	b.await(lidAngle + ` === 90`)
	until("the lid to be open", func() bool { return !s.ready })
	sendHome()
	b.await(lidAngle + ` === 0`)

	// With hands off a drag on the toy turns the view, and with them on a double tap on it turns it back.
	s.locked(func() { s.diary = diary{} })
	b.do(chromedp.KeyEvent("h"))
	b.awaitPressed("#hands", false)
	b.swipe(start.Add(time.Second), moment{0, front}, moment{0.1, front.Add(geom.V(60, 0))})
	b.until("the view to turn", func() bool { return label(1).Dist(front) > 5 })
	until("the toy to have had no press", func() bool { return s.presses == 0 })
	b.click("#hands")
	b.awaitPressed("#hands", true)
	b.swipe(start.Add(4900*time.Millisecond), moment{0, label(1)})
	b.swipe(start.Add(5*time.Second), moment{0, label(1)})
	b.until("the view to return", func() bool { return label(1).Dist(front) < 0.1 })
}
