package figure

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// Raster paints f, whose units are pixels, over a picture. It takes a plain colour where it
// has none of its own. Edges are hard, and unlike a renderer's, the same on every platform.
func (f Figure) Raster(onto *image.RGBA, plain display.Color) {
	art := f.Art
	if art == nil {
		art = []Paint{{f.Outline, f.Color}}
	}
	for _, p := range art {
		c := cmp.Or(p.Color, plain)
		over := func(under, top uint8) uint8 { return uint8((int(under)*(0xff-int(c.A)) + int(top)*int(c.A)) / 0xff) }
		scan(p.Outline, onto.Rect, func(x, y int) {
			under := onto.RGBAAt(x, y)
			onto.SetRGBA(x, y, color.RGBA{over(under.R, c.R), over(under.G, c.G), over(under.B, c.B), over(under.A, 0xff)})
		})
	}
}

// scan visits each pixel of a rectangle whose centre is inside an outline.
func scan(o geom.Outline, within image.Rectangle, visit func(x, y int)) {
	// next returns the first pixel whose centre is past a place, between two limits.
	next := func(at float64, least, most int) int {
		return int(min(max(math.Ceil(at-0.5), float64(least)), float64(most)))
	}
	box := o.Bounds()
	left, right := next(box.Min.X, within.Min.X, within.Max.X), next(box.Max.X, within.Min.X, within.Max.X)
	top, bottom := next(box.Min.Y, within.Min.Y, within.Max.Y), next(box.Max.Y, within.Min.Y, within.Max.Y)
	stride := right - left + 1
	crossed := make([]bool, stride*(bottom-top)) // whether a row goes in or out just before a pixel
	for _, ring := range o.Rings() {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			for y := next(min(a.Y, b.Y), top, bottom); y < next(max(a.Y, b.Y), top, bottom); y++ {
				x := next(a.Lerp(b, (float64(y)+0.5-a.Y)/(b.Y-a.Y)).X, left, right)
				flag := &crossed[(y-top)*stride+x-left]
				*flag = !*flag
			}
		}
	}
	for y := top; y < bottom; y++ {
		inside := false
		for x := left; x < right; x++ {
			if inside = inside != crossed[(y-top)*stride+x-left]; inside {
				visit(x, y)
			}
		}
	}
}
