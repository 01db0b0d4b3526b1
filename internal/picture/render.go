// Package picture turns a simulation into a still picture or a film.
package picture

import (
	"context"
	"errors"

	"github.com/jostle/jostle/internal/display"
)

// Options says what to render.
type Options struct {
	// Width and Height are in pixels. Zero for both fits the scene's view.
	Width, Height int
	// Steps is how many ticks to run. A still shows the state after the last;
	// a film shows them all.
	Steps int
	// Progress, if set, is called after each tick.
	Progress func(done, total int)
}

// IsFilm reports whether path names a moving picture: a GIF or an MP4.
func IsFilm(path string) bool { return path == "" }

// Check reports, without doing any work, whether path has a known extension
// and the options are within that format's limits.
func Check(path string, opts Options) error { return errors.ErrUnsupported }

// Render runs sim and writes a PNG, SVG, GIF or MP4, as path's extension says.
// The file appears whole or not at all, also when ctx is cancelled.
func Render(ctx context.Context, path string, sim display.Sim, opts Options) error {
	return errors.ErrUnsupported
}
