package web_test

import (
	"bufio"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/studio"
	"github.com/jostle/jostle/internal/testenv"
)

// startSketch builds and starts an example, and returns the address that it prints.
func startSketch(t *testing.T, name string) string {
	program := filepath.Join(t.TempDir(), name+".exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-w", "-o", program, "../examples/"+name).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	cmd := exec.CommandContext(t.Context(), program, "--no-open")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end kills it
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(url)
}

// arrow puts an arrow key down, or lets it up.
func (b tab) arrow(event input.DispatchKeyEventType, way string) {
	b.t.Helper()
	params := input.DispatchKeyEventParams{Type: event, Key: "Arrow" + way, Code: "Arrow" + way}
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, params); err != nil {
		b.t.Fatal(err)
	}
}

func TestASketchAnswersToAKeyASliderAndAPointer(t *testing.T) {
	testenv.Need(t, studio.Browsers...)
	url := startSketch(t, "buggy")
	b := newTab(t)
	b.do(chromedp.EmulateViewport(640, 480), chromedp.Navigate(url))
	b.awaitText("#title", "Buggy")

	// Time passes only by steps, so nothing depends on how fast the page is.
	seconds := 0
	restart := func() {
		b.await(`["#step", "#reset"].every(id => document.querySelector(id).click() === undefined)`)
		b.awaitText("#time", "0.00 s")
		seconds = 0
	}
	speedAfter := func(more int) float64 {
		b.await(fmt.Sprintf(`Array.from({length: %d}, () => document.querySelector("#step").click()).length > 0`, 60*more))
		seconds += more
		b.awaitText("#time", fmt.Sprintf("%d.00 s", seconds))
		return run(b, chromedp.Evaluate[float64](`parseFloat(document.querySelector("#labels").textContent)`))
	}

	restart()
	b.arrow(input.DispatchKeyEventTypeKeyDown, "Right")
	byKey := speedAfter(2)
	b.arrow(input.DispatchKeyEventTypeKeyUp, "Right")
	if coasting := speedAfter(1); byKey < 5 || coasting >= byKey {
		t.Errorf("the buggy goes at %v km/h with the key down, and then at %v", byKey, coasting)
	}

	byButton := func() float64 {
		restart()
		forward := b.box("#hints button:last-child").Center()
		b.mouse(input.DispatchMouseEventTypeMousePressed, forward)
		defer b.mouse(input.DispatchMouseEventTypeMouseReleased, forward)
		return speedAfter(2)
	}
	if got := byButton(); got != byKey {
		t.Errorf("the buggy goes at %v km/h with the button held, and at %v with the key", got, byKey)
	}
	b.await(`document.querySelector("#sliders input").focus() === undefined`)
	b.do(chromedp.KeyEvent(kb.Home))
	b.awaitText("#sliders label", "power0.0")
	if got := byButton(); got > 1 {
		t.Errorf("with no power the buggy goes at %v km/h", got)
	}

	view, resting := geom.R(-7, -3, 7, 5), b.box("#labels > *").Min.Y
	b.mouse(input.DispatchMouseEventTypeMousePressed, b.locate(view, geom.V(0, -0.4)))
	b.mouse(input.DispatchMouseEventTypeMouseMoved, b.locate(view, geom.V(0, 2.5)))
	if speedAfter(1); b.box("#labels > *").Min.Y > resting-40 {
		t.Error("the pointer did not lift the buggy")
	}
	b.screenshot("lifted")
}
