package web_test

import (
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/testenv"
)

// saved does something that saves a file whose name matches a pattern, and returns its path.
func (b tab) saved(pattern string, save func()) string {
	b.t.Helper()
	folder := b.t.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	if _, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, allow); err != nil {
		b.t.Fatal(err)
	}
	save()
	var found []string
	b.until(pattern, func() bool {
		found, _ = filepath.Glob(filepath.Join(folder, pattern))
		if len(found) == 0 || filepath.Ext(found[0]) == ".crdownload" {
			return false
		}
		info, err := os.Stat(found[0])
		return err == nil && info.Size() > 0
	})
	return found[0]
}

func TestAPictureAndAFilmShowWhatThePageDoes(t *testing.T) {
	testenv.Need(t, "ffmpeg")
	sim := new(displaytest.Sim3) // which, while it is still, the page does not paint again
	sim.Paint = func(l *display.List3, _ int) {
		l.View = display.View{Eye: home}
		l.Sphere(geom.Vec3{}, geom.Rotation{}, 2, display.Look{Color: display.Chalk})
	}
	b := playSmall(t, player.Scene{Name: "file/ball.yaml", Open: func() (display.Sim, error) { return sim, nil }})
	showsBall := func(path string) {
		t.Helper()
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		img, err := png.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		size := img.Bounds().Size()
		middle, _, _, _ := img.At(size.X/2, size.Y/2).RGBA()
		corner, _, _, _ := img.At(4, 4).RGBA()
		if canvas := b.box("canvas").Size(); canvas.Dist(geom.V(float64(size.X), float64(size.Y))) > 2 || middle < 0x8000 || corner > 0x4000 {
			t.Errorf("%s is %v, with %#x of red in its middle and %#x in its corner", path, size, middle, corner)
		}
	}

	showsBall(b.saved("ball.png", func() {
		b.click("#save")
		b.click("#save-picture")
	}))

	film := b.saved("ball.*", func() {
		b.click("#save")
		b.click("#save-film")
		b.await(`parseInt(document.querySelector("#filmed").textContent) >= 2`)
		b.screenshot("filming")
		b.click("#stop")
	})
	b.await(`document.querySelector("#stop").hidden`)
	if said, err := exec.CommandContext(t.Context(), "ffmpeg", "-i", film, "-update", "1", film+".png").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	showsBall(film + ".png")
}
