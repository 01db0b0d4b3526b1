package web_test

import (
	"fmt"
	"math"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

// awaitPressed waits for a button that toggles to be on or off.
func (b tab) awaitPressed(selector string, on bool) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector(%q).ariaPressed === "%v"`, selector, on))
}

// countTones has the page note the frequency of each tone that it starts, in tones.
const countTones = `{
	window.tones = [];
	const set = AudioParam.prototype.setValueAtTime;
	AudioParam.prototype.setValueAtTime = function (value, time) {
		if (value > 0) tones.push(value);
		return set.call(this, value, time);
	};
	true;
}`

func TestSlidersAndSounds(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)> and a long name"
	var chimes atomic.Int64
	toy := new(displaytest.Toy)
	toy.Paint = func(l *display.List3, steps int) {
		for range chimes.Load() {
			l.Sounds.Add(display.Sound{Kind: display.Chime, Strength: 1, Pitch: 2})
		}
		l.Sliders = append(l.Sliders,
			display.Slider{Name: markup, Value: 0.25, Max: 0.5, Unit: " <b>"},
			display.Slider{Name: "crank", Value: 810 + float64(steps), Max: 360, Unit: "°", Endless: true})
	}
	b := playSmall(t, player.Scene{Name: "toy", Open: toy.Open})
	b.awaitText("#sliders label:first-child", markup+"0.25 <b>")
	b.click("#step")
	b.awaitText("#sliders label:last-child", "crank811°")
	b.await(`document.querySelector("#sliders label:last-child input").value === "91"`)
	b.await(`[...document.querySelectorAll("#sliders *, footer button")].every(e => e.getBoundingClientRect().right <= innerWidth)`)

	// A dial keeps its whole turns, and a slider with the focus has the arrows.
	b.await(`document.querySelector("#sliders label:last-child input").focus() === undefined`)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	if slid := b.awaitCalls(toy, "Slide", 1)[0]; slid.Key != "crank" || math.Abs(slid.Value-812) > 1e-9 {
		t.Errorf("an arrow made %+v", slid)
	}

	// step takes a step that has some sounds, and returns the tones that the page then starts.
	step := func(sounds int64) []float64 {
		b.await(`(tones.length = 0) === 0`)
		chimes.Add(sounds)
		want := fmt.Sprintf("crank%d°", 811+toy.Steps())
		b.click("#step")
		b.awaitText("#sliders label:last-child", want)
		return run(b, chromedp.Evaluate[[]float64]("tones"))
	}
	b.await(countTones)
	var tones []float64
	b.until("the page to make a sound", func() bool { tones = step(1); return len(tones) > 0 })
	if len(tones) != 2 || tones[0] != 2*523.25 {
		t.Errorf("a chime made tones of %v Hz", tones)
	}
	if tones := step(60); len(tones) > 48 {
		t.Errorf("%d tones rang at once", len(tones))
	}

	b.click("#mute")
	b.do(chromedp.Reload())
	b.awaitPressed("#mute", true)
	b.await(`document.querySelector("#title").textContent !== ""`)
	b.do(chromedp.KeyEvent(" "))
	b.await(`document.querySelector("#pause").hasAttribute("data-paused")`)
	b.await(countTones)
	if tones := step(1); len(tones) > 0 {
		t.Errorf("muted, the page made tones of %v Hz", tones)
	}
}
