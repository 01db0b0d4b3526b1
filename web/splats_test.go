package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/splat"
)

func TestThePageSortsAndPaintsOnlyWhatHasChanged(t *testing.T) {
	model := &splat.Model{Cloud: splat.Cloud{Splats: displaytest.Ball(geom.Vec3{}, 1, 100, [3]float32{1, 0, 0}, splat.Glossy)}}
	sim := &displaytest.Sim3{Paint: func(l *display.List3, steps int) {
		l.Dot(geom.Vec3{X: float64(min(steps, 1))}, 0.1, display.Chalk)
		l.ShowSplats(model, &splat.Pose{Squash: splat.Squash{Flatten: float64(steps/3) / 10}})
	}}
	b := playSmall(t, player.Scene{Name: "splats", Open: sim.Open})
	b.do(chromedp.Evaluate[chromedp.Void](`
		window.calls = [0, 0];
		["drawElements", "readPixels"].forEach((name, i) => {
			const gl = WebGL2RenderingContext.prototype, real = gl[name];
			gl[name] = function (...args) { calls[i]++; return real.apply(this, args) };
		})`))
	for i, c := range []struct{ what, paintsAndSorts string }{{"a shape moves", "1,0"}, {"nothing moves", "0,0"}, {"the pose changes", "1,1"}} {
		b.do(chromedp.KeyEvent("."))
		b.awaitText("#time", fmt.Sprintf("%.2f s", float64(i+1)/display.Rate))
		if got := run(b, chromedp.Evaluate[string](`String(calls.splice(0, 2, 0, 0))`)); got != c.paintsAndSorts {
			t.Errorf("when %s, the paints and sorts are %s, want %s", c.what, got, c.paintsAndSorts)
		}
	}
	b.do(chromedp.KeyEvent("+"))
	b.await(`calls[1] === 1`)
}
