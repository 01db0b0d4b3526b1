package web_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/studio"
	"github.com/jostle/jostle/internal/testenv"
)

// The page, a PNG and an SVG are painted by three different renderers. These
// tests hold the other two to the PNG, which package picture holds to geometry.

const width, height = 800, 500

func render(t *testing.T, name string, sim display.Sim) []byte {
	t.Helper()
	path := filepath.Join(t.ArtifactDir(), name)
	if err := picture.Render(t.Context(), path, sim, picture.Options{Width: width, Height: height, OpenStudio: studio.Open}); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func reference(t *testing.T, sim display.Sim) image.Image {
	t.Helper()
	testenv.Need(t, studio.Browsers...)
	img, err := png.Decode(bytes.NewReader(render(t, "reference.png", sim)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// awaitPicture lets the canvas fill the tab, and waits for it to look like want.
func (b tab) awaitPicture(want image.Image) {
	b.t.Helper()
	b.do(
		chromedp.EmulateViewport(width, height),
		chromedp.Evaluate[chromedp.Void](`document.querySelector("#stage").style.cssText =
			"position: fixed; inset: 0; border-radius: 0"`),
	)
	b.until("the page to match the PNG", func() bool { return displaytest.Differing(b.screenshot("page"), want, 3) == 0 })
}

func TestThePagePaintsWhatAPNGDoes(t *testing.T) {
	for name, paint := range map[string]func(*display.List, int){
		"every kind of shape": displaytest.Sampler,
		"thousands, with y down": func(l *display.List, _ int) {
			l.View, l.YDown, l.Background = geom.R(0, 0, 90, 60), true, display.Chalk
			for i := range 4000 {
				l.Wheel(geom.V(float64(i%80), float64(i/80)), 0.45, float64(i), display.Painted(display.Palette(i/7)))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			sim := &displaytest.Sim{Paint: paint}
			want := reference(t, sim)
			play(t, player.Scene{Name: name, Open: sim.Open}).awaitPicture(want)
		})
	}
}

func (b tab) loseAndRestoreWebGL() {
	b.t.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](`
		window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
		loser.loseContext()`))
	b.await(`document.querySelector("#notice").textContent.includes("WebGL")`)
	b.do(chromedp.Evaluate[chromedp.Void](`loser.restoreContext()`))
	b.awaitText("#notice", "")
}

func TestThePictureReturnsWithWebGL(t *testing.T) {
	b, sim := playSampler(t)
	b.click("#pause") // so that no new frame does the repainting
	b.loseAndRestoreWebGL()
	b.awaitPicture(reference(t, sim))
}

func TestAnSVGLooksLikeAPNG(t *testing.T) {
	sim := &displaytest.Sim{Paint: displaytest.Sampler}
	b := newTab(t)
	b.do(
		chromedp.EmulateViewport(width, height),
		chromedp.Navigate(fmt.Sprint("data:image/svg+xml;base64,", base64.StdEncoding.EncodeToString(render(t, "sampler.svg", sim)))),
	)
	// The two smooth their edges differently, but must agree on where the edges are.
	if share := displaytest.Differing(b.screenshot("svg"), reference(t, sim), 48); share > 0.001 {
		t.Errorf("%.2f%% of pixels differ", 100*share)
	}
}
