// Package picture turns a simulation into a still picture or a film. It paints
// 2D scenes as the page does, with no browser and no graphics card, and leaves
// 3D scenes to a [Studio].
package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draft"
)

// MaxSide is the greatest width or height of a picture, in pixels.
const MaxSide = 8192

// Options says what to render.
type Options struct {
	// Width and Height are in pixels. Zero for both fits the scene's view in
	// 1280x800, or 800x500 for a GIF, which a 3D scene fills. An MP4's are rounded
	// up to even numbers.
	Width, Height int
	// Steps is how many ticks to run. A still shows the state after the last;
	// a film shows them all.
	Steps int
	// Progress, if set, is called after each tick.
	Progress func(done, total int)
	// OpenStudio is called once if the scene is 3D, which cannot do without it.
	// The studio must stop when the context is cancelled.
	OpenStudio func(context.Context) (Studio, error)
}

type format struct {
	box   image.Point // what the view is fitted in when no size is given
	write func(ctx context.Context, out *os.File, t *take) error
}

var formats = map[string]format{
	".png": {image.Pt(1280, 800), writePNG},
	".svg": {image.Pt(1280, 800), writeSVG},
	".gif": {image.Pt(800, 500), writeGIF},
	".mp4": {image.Pt(1280, 800), writeMP4},
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Check reports, without doing any work, whether path has a known extension
// and the options are within that format's limits.
func Check(path string, opts Options) error {
	format, known := formats[extension(path)]
	size := image.Pt(opts.Width, opts.Height)
	if size == (image.Point{}) {
		size = format.box
	}
	switch {
	case !known:
		return fmt.Errorf("cannot tell what to write to %q: end its name with .png, .svg, .gif or .mp4", path)
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSide:
		return fmt.Errorf("cannot render %dx%d pixels: each side must be from 1 to %d", size.X, size.Y, MaxSide)
	case opts.Steps < 0:
		return fmt.Errorf("cannot render %d steps: the number must not be negative", opts.Steps)
	case extension(path) == ".gif":
		return checkGIF(size, opts.Steps)
	}
	return nil
}

// Render runs sim and writes a PNG, SVG, GIF or MP4, as path's extension says.
// The file appears whole or not at all, also when ctx is cancelled.
func Render(ctx context.Context, path string, sim display.Sim, opts Options) error {
	if err := Check(path, opts); err != nil {
		return err
	}
	format := formats[extension(path)]
	t := &take{sim: sim, size: image.Pt(opts.Width, opts.Height), steps: opts.Steps, progress: opts.Progress}
	switch sim := sim.(type) {
	case display.Sim2:
		t.lens = &lens2{sim: sim}
	case display.Sim3:
		if extension(path) == ".svg" {
			return errors.New("an SVG is for 2D scenes, and this one is 3D: write a PNG, a GIF or an MP4")
		}
		studio, err := opts.OpenStudio(ctx)
		if err != nil {
			return err
		}
		defer studio.Close()
		t.lens = &lens3{sim: sim, studio: studio}
	default:
		return fmt.Errorf("a %T cannot be drawn", sim)
	}
	if t.size == (image.Point{}) {
		t.size = t.lens.fit(format.box)
	}
	return draft.Write(ctx, path, func(out *os.File) error { return format.write(ctx, out, t) })
}

// A take is one run of a simulation in front of the camera.
type take struct {
	sim      display.Sim
	lens     lens
	size     image.Point
	steps    int
	progress func(done, total int)

	done int
}

// advance runs the next n ticks, or as many of them as are left.
func (t *take) advance(ctx context.Context, n int) error {
	for range min(n, t.steps-t.done) {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.sim.Step()
		t.done++
		if t.progress != nil {
			t.progress(t.done, t.steps)
		}
	}
	return nil
}

// film runs the whole take, and passes a picture to show after every stride
// ticks and at the end. The picture is good until show returns.
func (t *take) film(ctx context.Context, stride int, show func(*image.RGBA) error) error {
	for {
		if err := t.advance(ctx, stride); err != nil {
			return err
		}
		frame, err := t.lens.shoot(t.size, float64(t.done)/display.Rate)
		if err != nil {
			return err
		}
		if err := show(frame); err != nil || t.done == t.steps {
			return err
		}
	}
}

func writePNG(ctx context.Context, out *os.File, t *take) error {
	return t.film(ctx, t.steps, func(last *image.RGBA) error {
		return png.Encode(interruptible{ctx.Err, out}, last)
	})
}
