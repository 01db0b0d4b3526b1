package web_test

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
)

// dune2 returns a scene whose sand runs out of the view, between two shapes. It is
// as it would be so many steps ahead.
func dune2(cellSize float64, ahead int) *displaytest.Sim {
	s := display.NewSand(geom.V3(-8.31, -4.6, 0), cellSize, min(int(15/cellSize), 200), min(int(9/cellSize), 150), 1)
	filled := -1
	return &displaytest.Sim{Paint: func(l *display.List, steps int) {
		if l.YDown = cellSize < 0.1; steps != filled {
			displaytest.Dune(s, ahead+steps)
			filled = steps
		}
		l.Disc(geom.V(3, -2), 1.5, display.Painted(display.Chalk))
		l.ShowSand(s)
		l.Disc(geom.V(-4, 0), 1.5, display.Painted(display.Chalk))
	}}
}

func TestThePageFollowsSandInThePlane(t *testing.T) {
	const coarse, fine = 0.13, 0.017 // a cell is several pixels, and less than one
	b := newTab(t)
	address, stop := serve(t, ":0", player.Scene{Name: "dune", Open: dune2(coarse, 0).Open})
	b.do(chromedp.Navigate(address))
	b.await(`parseFloat(document.querySelector("#time").textContent) > 0`)
	b.do(chromedp.KeyEvent(" r....."))
	later := reference(t, dune2(coarse, 5))
	b.awaitPicture(later)

	b.loseAndRestoreWebGL()
	b.awaitPicture(later)

	// A new player knows nothing of the grains that the page still has.
	stop()
	b.await(`document.querySelector("#notice").textContent !== ""`)
	parsed, _ := url.Parse(address)
	serve(t, parsed.Host, player.Scene{Name: "dune", Open: frozen(dune2(fine, 2)).Open})
	b.awaitPicture(reference(t, dune2(fine, 2)))
}

// frozen returns a scene that stays as sim begins.
func frozen(sim *displaytest.Sim) *displaytest.Sim {
	return &displaytest.Sim{Paint: func(l *display.List, _ int) { sim.Paint(l, 0) }}
}

func TestThePageFollowsSandInSpace(t *testing.T) {
	// Each step makes the same edits, until the third.
	slider := func(ahead int) *displaytest.Sim3 {
		s := display.NewSand(geom.V3(-2, -2, -2), 0.5, 8, 8, 8)
		vessel := display.NewGlassBox(s.Bounds())
		return &displaytest.Sim3{Paint: func(l *display.List3, steps int) {
			s.Clear()
			s.Add(0, geom.Vec3{X: float64(min(ahead+steps, 3)) / 2}, display.Chalk, false)
			l.ShowSand(s, geom.Vec3{}, geom.Rotation{})
			l.Glass(vessel, geom.Vec3{}, geom.Rotation{}, display.Color{})
		}}
	}
	want := reference(t, slider(3))
	b := playSmall(t, player.Scene{Name: "space", Open: slider(0).Open}, player.Scene{Name: "plane", Open: frozen(dune2(0.3, 0)).Open})
	for step := range 3 {
		b.do(chromedp.KeyEvent("."))
		b.awaitText("#time", fmt.Sprintf("%.2f s", float64(step+1)/display.Rate))
	}
	b.awaitPicture(want)
	b.loseAndRestoreWebGL()
	b.awaitPicture(want)
	b.do(chromedp.KeyEvent("]"))
	b.awaitPicture(reference(t, dune2(0.3, 0)))
}

func TestSandInAnSVGLooksAsInAPNG(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.EmulateViewport(width, height))
	for _, cellSize := range []float64{0.13, 0.09} {
		b.do(chromedp.Navigate("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(render(t, "sand.svg", dune2(cellSize, 1)))))
		got := b.screenshot("svg")
		if share := displaytest.Differing(got, reference(t, dune2(cellSize, 1)), 48); share > 0.002 {
			t.Errorf("with cells of %v, %.2f%% of pixels differ", cellSize, 100*share)
		}
	}
}

func TestABannerIsTypedAsText(t *testing.T) {
	const text = "<b>Sand</b>"
	sim := &displaytest.Sim{Paint: func(l *display.List, steps int) { l.Type(text, float64(steps)/4) }}
	b := playSmall(t, player.Scene{Name: "banner", Open: sim.Open})
	for _, typed := range []string{"", "<b>S", "<b>Sand</", text} {
		b.await(fmt.Sprintf(`(p => p.checkVisibility() ? p.innerText : "")(document.querySelector("#banner")) === %q`, typed))
		b.do(chromedp.KeyEvent("."))
	}
}
