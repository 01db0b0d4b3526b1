package web_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/server"
	"github.com/jostle/jostle/internal/studio"
	"github.com/jostle/jostle/internal/testenv"
)

// giveUp ends a test whose page never gets where it should. It is no measure of speed.
const giveUp = 5 * time.Minute

// A tab is a page in a headless browser. Its methods end the test on any error.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// newTab starts a browser. An uncaught exception in its page fails the test.
func newTab(t *testing.T) tab {
	testenv.Need(t, studio.Browsers...)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), giveUp)
	ctx, quit, err := studio.NewTab(ctx)
	if err != nil {
		t.Fatal(err)
	}

	var console sync.WaitGroup
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for message, err := range messages {
			if err == nil && message.IsException() {
				t.Errorf("the page threw %v", message)
			}
		}
	})
	t.Cleanup(func() { quit(); cancel(); console.Wait() })

	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1100, 700))
	return b
}

// serve offers the scenes at addr until stop is called or the test ends.
func serve(t *testing.T, addr string, scenes ...player.Scene) (url string, stop func()) {
	return serveWith(t, addr, func(ctx context.Context, s *server.Server) error { return s.Serve(ctx, scenes) })
}

func serveWith(t *testing.T, addr string, serve func(context.Context, *server.Server) error) (url string, stop func()) {
	s, err := server.Listen(addr)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := serve(ctx, s); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(serving.Wait)
	return s.URL(), func() { cancel(); serving.Wait() }
}

// play serves the scenes and returns a tab that is showing the first.
func play(t *testing.T, scenes ...player.Scene) tab {
	b := newTab(t)
	url, _ := serve(t, ":0", scenes...)
	b.do(chromedp.Navigate(url))
	b.await(`document.querySelector("#title").textContent !== ""`)
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func run[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// until waits for done to report true.
func (b tab) until(what string, done func() bool) {
	b.t.Helper()
	for !done() {
		if deadline, _ := b.ctx.Deadline(); time.Until(deadline) < giveUp/2 {
			b.t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// await waits for a JavaScript condition.
func (b tab) await(condition string) {
	b.t.Helper()
	b.until(condition, func() bool { return run(b, chromedp.Evaluate[bool](condition)) })
}

// awaitText waits for an element to hold just the given text.
func (b tab) awaitText(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector(%q)?.textContent === %q`, selector, text))
}

// box returns where an element is, in CSS pixels.
func (b tab) box(selector string) geom.Rect {
	b.t.Helper()
	r := run(b, chromedp.Evaluate[[]float64](fmt.Sprintf(
		`(r => [r.left, r.top, r.right, r.bottom])(document.querySelector(%q).getBoundingClientRect())`, selector)))
	return geom.R(r[0], r[1], r[2], r[3])
}

// locate returns the pixel that shows a point of a world whose y is up.
func (b tab) locate(view geom.Rect, p geom.Vec2) geom.Vec2 {
	b.t.Helper()
	canvas, offset := b.box("canvas"), p.Sub(view.Center())
	scale := min(canvas.Size().X/view.Size().X, canvas.Size().Y/view.Size().Y)
	return canvas.Center().Add(geom.V(offset.X, -offset.Y).Scale(scale))
}

func (b tab) click(selector string) {
	b.t.Helper()
	at := b.box(selector).Center()
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

// mouse presses, moves or releases the left button.
func (b tab) mouse(event input.DispatchMouseEventType, at geom.Vec2) {
	b.t.Helper()
	b.do(chromedp.MouseEvent(event, at.X, at.Y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

// touch starts, moves or ends a touch with a finger at each point.
func (b tab) touch(event input.DispatchTouchEventType, fingers ...geom.Vec2) {
	b.t.Helper()
	params := input.DispatchTouchEventParams{Type: event, TouchPoints: []*input.TouchPoint{}}
	for i, at := range fingers {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, params); err != nil {
		b.t.Fatal(err)
	}
}

// screenshot returns what the tab shows, and leaves a copy for `go test -artifacts`.
func (b tab) screenshot(name string) image.Image {
	b.t.Helper()
	data := run(b, chromedp.CaptureScreenshot())
	if err := os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), data, 0o666); err != nil {
		b.t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		b.t.Fatal(err)
	}
	return img
}
