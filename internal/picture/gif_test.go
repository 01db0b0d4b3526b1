package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

// playGIF returns what a viewer shows at the end of a GIF, how many frames it
// has and how many hundredths of a second they last.
func playGIF(t *testing.T, data []byte) (last *image.RGBA, frames, length int) {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	last = image.NewRGBA(film.Image[0].Rect)
	for i, patch := range film.Image {
		if film.Delay[i] < 2 {
			t.Errorf("frame %d lasts %d/100 s, which browsers stretch to 10/100", i, film.Delay[i])
		}
		draw.Draw(last, patch.Rect, patch, patch.Rect.Min, draw.Over)
		length += film.Delay[i]
	}
	return last, len(film.Image), length
}

func TestAGIFPlaysAtTrueSpeedAndLeavesNoTrail(t *testing.T) {
	for _, c := range []struct{ steps, frames, length int }{{0, 1, 2}, {60, 30, 100}, {61, 31, 102}, {63, 32, 105}, {5, 3, 9}} {
		last, frames, length := playGIF(t, render(t, "film.gif", glide, Options{Width: 100, Height: 50, Steps: c.steps}))
		if frames != c.frames || length != c.length {
			t.Errorf("%d steps make %d frames in %d/100 s, want %d in %d", c.steps, frames, length, c.frames, c.length)
		}
		if _, at := light(last); at.Dist(geom.V(10+float64(c.steps), 25)) > 0.05 {
			t.Errorf("after %d steps the disc is at %v", c.steps, at)
		}
	}
}

func TestAGIFOfAStillSceneIsOneFaithfulFrame(t *testing.T) {
	got, frames, length := playGIF(t, render(t, "film.gif", displaytest.Sampler, Options{Steps: 6}))
	if frames != 1 || length != 10 {
		t.Errorf("%d frames last %d/100 s, want 1 and 10", frames, length)
	}

	var l display.List
	displaytest.Sampler(&l, 0)
	want := newCanvas(got.Rect.Size())
	if err := want.paint(&l); err != nil {
		t.Fatal(err)
	}
	if share := displaytest.Differing(got, want, 0); share > 0.1 {
		t.Errorf("%.1f%% of pixels are inexact, but only edges may be", 100*share)
	}
	if share := displaytest.Differing(got, want, 16); share > 0 {
		t.Errorf("%.3f%% of pixels are far from their colour", 100*share)
	}
}
