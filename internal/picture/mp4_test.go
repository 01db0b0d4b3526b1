package picture

import (
	"bytes"
	"image"
	"os/exec"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/testenv"
)

// playMP4 renders a film that comes out at 100x50 pixels, and decodes its frames.
func playMP4(t *testing.T, paint func(*display.List, int), opts Options) (frames []*image.RGBA) {
	t.Helper()
	ffmpeg := exec.CommandContext(t.Context(), testenv.Need(t, "ffmpeg"),
		"-loglevel", "error", "-i", "pipe:", "-f", "rawvideo", "-pix_fmt", "rgba", "pipe:")
	ffmpeg.Stdin = bytes.NewReader(render(t, "two words.mp4", paint, opts))
	pixels, err := ffmpeg.Output()
	if err != nil {
		t.Fatal(err)
	}
	for len(pixels) > 0 {
		frame := image.NewRGBA(image.Rect(0, 0, 100, 50))
		pixels = pixels[copy(frame.Pix, pixels):]
		frames = append(frames, frame)
	}
	return frames
}

func TestAnMP4HasAFrameForEachStepAndEvenSides(t *testing.T) {
	frames := playMP4(t, glide, Options{Width: 99, Height: 49, Steps: 20})
	if len(frames) != 20 {
		t.Fatalf("%d frames, want 20", len(frames))
	}
	for i, frame := range frames {
		if _, at := light(frame); at.Dist(geom.V(11+float64(i), 25)) > 0.5 {
			t.Errorf("in frame %d the disc is at %v", i, at)
		}
	}
}

func TestAnMP4KeepsItsColours(t *testing.T) {
	coral := func(l *display.List, _ int) { l.Background = display.Palette(0) }
	got := playMP4(t, coral, Options{Width: 100, Height: 50})[0]
	want := paintOnBlack(t, func(l *display.List) { coral(l, 0) }).SubImage(got.Rect)
	if displaytest.Differing(got, want, 4) > 0 {
		t.Errorf("%v came out as %v", want.At(0, 0), got.At(0, 0))
	}
}
