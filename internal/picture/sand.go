package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A sheet is the part of a sand that is in sight, with a whole number of texels to a cell.
// Squares that are a few pixels wide show cracks if each is smoothed alone, and stripes if
// none is, so each pixel is the mean of the sheet beneath it. web/sandpainter.js does the same.
type sheet struct {
	image.NRGBA           // its bounds count from the sand's origin, along the world's axes
	start, span geom.Vec2 // in texels: the picture's top left corner, and a pixel
}

// wetAlpha is the opacity of liquid.
const wetAlpha = 204

// fill puts a sand on the sheet, for a picture of a size.
func (s *sheet) fill(sand *display.Sand, c camera, size image.Point) {
	cell := sand.CellSize * c.scale
	grain := int(min(max(math.Ceil(cell-1e-3), 1), float64(sand.Steps))) // texels to a cell
	corner := geom.V(-c.origin.X/c.scale-sand.Origin.X, -c.flip*c.origin.Y/c.scale-sand.Origin.Y)
	s.start, s.span = corner.Scale(float64(grain)/sand.CellSize), geom.V(1, c.flip).Scale(float64(grain)/cell)

	inSight := func(start, length float64, cells int) (from, to int) {
		a, b := start/float64(grain), (start+length)/float64(grain)
		within := func(x float64) int { return grain * int(min(max(x, 0), float64(cells))) }
		return within(math.Floor(min(a, b))), within(math.Ceil(max(a, b)))
	}
	s.Rect.Min.X, s.Rect.Max.X = inSight(s.start.X, s.span.X*float64(size.X), sand.Cells[0])
	s.Rect.Min.Y, s.Rect.Max.Y = inSight(s.start.Y, s.span.Y*float64(size.Y), sand.Cells[1])
	s.Stride = 4 * s.Rect.Dx()
	s.Pix = slices.Grow(s.Pix[:0], s.Stride*s.Rect.Dy())[:s.Stride*s.Rect.Dy()]
	clear(s.Pix)

	for _, run := range sand.Walls {
		s.block(int(run.From[0])*grain, int(run.From[1])*grain, int(run.Length)*grain, grain, sand.WallColor.Fade(1))
	}
	nearest := func(step uint16) int { return (int(step)*grain + sand.Steps/2) / sand.Steps }
	for _, g := range sand.Grains {
		if g.Color.A = 0xff; g.Wet {
			g.Color.A = wetAlpha
		}
		s.block(nearest(g.At[0]), nearest(g.At[1]), grain, grain, g.Color)
	}
	s.shine(-grain * int(c.flip))
}

func (s *sheet) block(x, y, width, height int, c display.Color) {
	box := image.Rect(x, y, x+width, y+height).Intersect(s.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for row := s.Pix[s.PixOffset(box.Min.X, y):][:4*box.Dx()]; len(row) >= 4; row = row[4:] {
			row[0], row[1], row[2], row[3] = c.R, c.G, c.B, c.A
		}
	}
}

// shine lightens the surface of liquid: whatever has nothing so many rows above it.
func (s *sheet) shine(above int) {
	for y := range s.Rect.Dy() {
		row, over := s.Pix[y*s.Stride:][:s.Stride], s.Pix[min(max(y+above, 0), s.Rect.Dy()-1)*s.Stride:]
		for x := 0; x < len(row); x += 4 {
			if row[x+3] == wetAlpha && over[x+3] == 0 {
				for i := x; i < x+4; i++ {
					row[i] += (0xff - row[i]) / 2
				}
			}
		}
	}
}

// onto paints the sheet over a picture.
func (s *sheet) onto(dst *image.RGBA) {
	// beneath returns the stretch of texels, along one axis, that a pixel covers.
	beneath := func(pixel int, start, span float64, least, most int) (low, high float64) {
		a, b := start+float64(pixel)*span, start+float64(pixel+1)*span
		return max(min(a, b), float64(least)), min(max(a, b), float64(most))
	}
	area := math.Abs(s.span.X * s.span.Y)
	for y := range dst.Rect.Dy() {
		top, bottom := beneath(y, s.start.Y, s.span.Y, s.Rect.Min.Y, s.Rect.Max.Y)
		for x := 0; x < dst.Rect.Dx() && top < bottom; x++ {
			if left, right := beneath(x, s.start.X, s.span.X, s.Rect.Min.X, s.Rect.Max.X); left < right {
				s.sum(geom.R(left, top, right, bottom), 1/area).onto(dst.Pix[dst.PixOffset(x, y):][:4])
			}
		}
	}
}

// sum adds up the paint within a rectangle of the sheet, at a weight for each texel.
func (s *sheet) sum(r geom.Rect, weight float64) (total ink) {
	for y := math.Floor(r.Min.Y); y < r.Max.Y; y++ {
		height := weight * (min(y+1, r.Max.Y) - max(y, r.Min.Y))
		for x := math.Floor(r.Min.X); x < r.Max.X; x++ {
			if p := s.Pix[s.PixOffset(int(x), int(y)):][:4]; p[3] > 0 {
				share := height * (min(x+1, r.Max.X) - max(x, r.Min.X))
				total = total.plus(premultiply(display.Color{R: p[0], G: p[1], B: p[2], A: p[3]}).times(float32(share)))
			}
		}
	}
	return total
}

// writeSVG writes the sheet as an embedded picture. A square for each grain would
// take a hundred times the room, and show cracks.
func (s *sheet) writeSVG(w io.Writer) error {
	if s.Rect.Empty() {
		return nil
	}
	var file bytes.Buffer
	if err := png.Encode(&file, &s.NRGBA); err != nil {
		return err
	}
	corner := geom.V((float64(s.Rect.Min.X)-s.start.X)/s.span.X, (float64(s.Rect.Min.Y)-s.start.Y)/s.span.Y)
	_, err := fmt.Fprintf(w, `<image width="%d" height="%d" transform="translate(%s) scale(%.7g %.7g)" href="data:image/png;base64,%s"/>`+"\n",
		s.Rect.Dx(), s.Rect.Dy(), pair(corner), 1/s.span.X, 1/s.span.Y, base64.StdEncoding.EncodeToString(file.Bytes()))
	return err
}
