package web_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/phys2d"
)

// dropFace returns the scene of a drawing in several colours.
func dropFace(t *testing.T) *stage2.Stage {
	path := filepath.Join(t.TempDir(), "face.svg")
	const face = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120"><circle r="50" fill="gold" stroke="peru" stroke-width="4"/>
		<circle cx="-18" cy="-12" r="7"/><circle cx="18" cy="-12" r="7"/><path d="M-28 12a29 29 0 0 0 56 0z" fill="brown" opacity="0.8"/></svg>`
	if err := os.WriteFile(path, []byte(face), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := scenefile.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	s, err := stage2.New(file.(*scenefile.File2))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestThePagePaintsASquashedDrawingAsAPNGDoes(t *testing.T) {
	s := dropFace(t)
	for range 58 {
		s.Step()
	}
	sim := &displaytest.Sim{Paint: func(l *display.List, _ int) { s.Draw(l) }}
	want := reference(t, sim)
	play(t, player.Scene{Name: "face", Open: sim.Open}).awaitPicture(want)
}

// A tracked scene notes, for the test's goroutine, where it last drew its jelly.
type tracked struct {
	*stage2.Stage
	center atomic.Pointer[geom.Vec2]
}

func (s *tracked) Draw(l *display.List) {
	s.Stage.Draw(l)
	s.center.Store(new(s.Handle("jelly").(phys2d.SoftBody).Center()))
}

func TestTheMouseCarriesADrawing(t *testing.T) {
	s, first := &tracked{Stage: dropFace(t)}, new(display.List)
	s.Draw(first)
	start, goal := *s.center.Load(), geom.V(-4, 7)
	b := play(t, player.Scene{Name: "face", Open: func() (display.Sim, error) { return s, nil }})
	b.do(chromedp.KeyEvent(" r"))
	b.awaitText("#time", "0.00 s")

	b.mouse(chromedp.MousePressed, b.locate(first.View, start))
	b.mouse(chromedp.MouseMoved, b.locate(first.View, goal))
	b.do(chromedp.KeyEvent(" "))
	b.until("the jelly to arrive", func() bool { return s.center.Load().Dist(goal) < 0.5 })
	b.screenshot("carrying")
}
