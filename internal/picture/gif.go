package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/gif"
	"math"
	"os"

	"github.com/jostle/jostle/internal/display"
)

const (
	// leastDelay is in hundredths of a second. Browsers stretch a shorter frame to 10.
	leastDelay = 2
	// gifStride is the ticks per frame: leastDelay puts 60 frames a second out of reach.
	gifStride = 2
	// maxGIFPixels bounds memory: the encoder takes all frames at once, at up
	// to a byte a pixel.
	maxGIFPixels = 1 << 30
	// maxGIFSteps keeps the delay of a frame that never changes within 16 bits.
	maxGIFSteps = 600 * display.Rate
)

func checkGIF(size image.Point, steps int) error {
	limit := min(maxGIFPixels/(size.X*size.Y), maxGIFSteps/gifStride) * gifStride
	if steps > limit {
		return fmt.Errorf("a GIF of %dx%d pixels holds at most %d steps (%.1f s): make it shorter or smaller, or write an MP4",
			size.X, size.Y, limit, float64(limit)/display.Rate)
	}
	return nil
}

// writeGIF stores only the pixels that change from frame to frame, each frame
// with its own palette. What stands still then costs nothing and cannot flicker.
func writeGIF(ctx context.Context, out *os.File, t *take) error {
	var (
		film   gif.GIF
		before []byte // the pixels of the last frame
		clock  int    // hundredths of a second so far
	)
	err := t.film(ctx, gifStride, func(frame *image.RGBA) error {
		if patch := difference(frame, before, t.lens); patch != nil {
			film.Image = append(film.Image, patch)
			film.Delay = append(film.Delay, 0)
			film.Disposal = append(film.Disposal, gif.DisposalNone)
		}
		before = append(before[:0], frame.Pix...)

		// Rounding the running time, not each delay, keeps the film at true speed.
		now := int(math.Round(100 * float64(t.done) / display.Rate))
		film.Delay[len(film.Delay)-1] += max(now-clock, leastDelay)
		clock = now
		return nil
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(interruptible{ctx.Err, out}, &film)
}

// difference returns the pixels of frame that differ from those before, in the
// least rectangle that holds them, or nil if none do. With nothing before, all do.
func difference(frame *image.RGBA, before []byte, lens lens) *image.Paletted {
	var box image.Rectangle
	counts := map[display.Color]int{}
	eachChange(frame, before, func(run image.Rectangle, c display.Color) {
		box = box.Union(run)
		counts[c] += run.Dx()
	})
	if box.Empty() {
		return nil
	}

	palette, index := lens.palette(counts)
	patch := image.NewPaletted(box, palette)
	eachChange(frame, before, func(run image.Rectangle, c display.Color) {
		pixels, entry := patch.Pix[patch.PixOffset(run.Min.X, run.Min.Y):][:run.Dx()], index[c]
		for i := range pixels {
			pixels[i] = entry
		}
	})
	return patch
}

// eachChange visits the runs of one colour that start at a changed pixel. A run
// goes on over unchanged pixels of its colour, because that compresses better
// than switching to transparent and back.
func eachChange(frame *image.RGBA, before []byte, visit func(run image.Rectangle, c display.Color)) {
	pixel := func(pixels []byte, x int) uint32 { return binary.LittleEndian.Uint32(pixels[4*x:]) }
	for y := range frame.Rect.Dy() {
		row := frame.Pix[y*frame.Stride:][:frame.Stride]
		var old []byte
		if before != nil {
			old = before[y*frame.Stride:][:frame.Stride]
		}
		if bytes.Equal(row, old) {
			continue
		}
		changed := func(x int) bool { return old == nil || pixel(row, x) != pixel(old, x) }

		for x, width := 0, frame.Rect.Dx(); x < width; {
			if !changed(x) {
				x++
				continue
			}
			first, last := x, x
			for ; x < width && pixel(row, x) == pixel(row, first); x++ {
				if changed(x) {
					last = x
				}
			}
			visit(image.Rect(first, y, last+1, y+1), display.Color(frame.RGBAAt(first, y)))
		}
	}
}
