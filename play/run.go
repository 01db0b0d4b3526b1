package play

import (
	"context"
	"os"

	"github.com/jostle/jostle/internal/display"
)

// Run plays a sketch, which setUp makes, until the program is interrupted. It serves the
// page, prints its address and opens it in the browser. Compiled to wasm, it plays in the
// page that loaded it. If it cannot play, it says why and ends the program.
//
// Run reads the command line, which may ask for a picture or a film in place of the page:
//
//	[--addr 127.0.0.1:0] [--no-open]
//	-o OUT.png|gif|svg|mp4 [--steps N | --seconds S] [--size WxH]
//
// It adds these to package flag's, and calls flag.Parse. Define your own flags before Run,
// and read them in setUp. If one of yours has the same name, or you call flag.Parse
// yourself, give Run's after "--".
func Run[S Sketch2D | Sketch3D](setUp func(*S)) {
	if status := run(opener(setUp)); status != 0 {
		os.Exit(status)
	}
}

// RenderOptions says what [Render] makes. The zero value is ready to use.
type RenderOptions struct {
	// Seconds is how long the sketch runs, rounded to whole frames. Zero means 5.
	Seconds float64
	// Width and Height are in pixels, up to 8,192. Zero for both fits the view in
	// 1280 by 800, or 800 by 500 for a GIF.
	Width, Height int
}

// Render runs a sketch with no one touching it, and writes a file as path's extension says:
// a PNG or an SVG of the last frame, or a GIF or an MP4 of them all. The file appears whole
// or not at all. If the sketch panics, the error says where.
//
// An MP4 needs ffmpeg on PATH. A 3D sketch needs Chromium or Chrome there, and cannot be an
// SVG. In wasm, Render always fails.
func Render[S Sketch2D | Sketch3D](ctx context.Context, path string, setUp func(*S), options RenderOptions) error {
	return render(ctx, path, opener(setUp), options)
}

// An openFunc starts a sketch afresh.
type openFunc func(*host) display.Sim

// opener goes by way of a method, so that a program links only the dimension that it uses.
func opener[S Sketch2D | Sketch3D](setUp func(*S)) openFunc {
	kind := any(new(S)).(interface {
		open(h *host, setUp any) display.Sim
	})
	return func(h *host) display.Sim { return kind.open(h, setUp) }
}
