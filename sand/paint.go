package sand

import (
	"image"
	"image/color"
	"math"

	"github.com/jostle/jostle/internal/vet"
)

// A facing turns a place in a box of cells, w wide and h high, into a column and a row
// of a picture, and says how many of each there are.
type facing func(x, y, w, h int) (column, row, columns, rows int)

func yUp(x, y, w, h int) (_, _, _, _ int)        { return x, h - 1 - y, w, h }
func yDown(x, y, w, h int) (_, _, _, _ int)      { return x, y, w, h }
func upsideDown(x, y, w, h int) (_, _, _, _ int) { return w - 1 - x, y, w, h }
func xUp(x, y, w, h int) (_, _, _, _ int)        { return h - 1 - y, w - 1 - x, h, w }
func xDown(x, y, w, h int) (_, _, _, _ int)      { return y, x, h, w }

// paint lays two pictures over the box that the grains fill. A nil back is the front seen from behind.
func (w *world) paint(front, back image.Image, face facing, seconds float64) error {
	c := vet.Check{Package: "sand", Call: "Paint"}
	c.Within("the time", seconds, 0, 1e6)
	if front == nil || front.Bounds().Empty() {
		c.Fail("the picture", "empty", "at least one pixel")
	}
	if back != nil && back.Bounds().Empty() {
		c.Fail("the back picture", "empty", "at least one pixel, or nil")
	}
	least, size := w.extent()
	if c.Failed || size[0] <= 0 {
		return c.Err
	}

	_, _, columns, rows := face(0, 0, size[0], size[1])
	near := shrink(front, columns, rows)
	far, mirror := near, 0
	if back != nil {
		far, mirror = shrink(back, columns, rows), columns-1
	}
	w.grid.Repaint(int(math.Round(seconds/StepTime)), func(id int32, was color.RGBA) color.RGBA {
		p := w.placeOf(id)
		column, row, _, _ := face(p[0]-least[0], p[1]-least[1], size[0], size[1])
		behind := far.RGBAAt(max(mirror-column, column-mirror), row)
		return over(blend(near.RGBAAt(column, row), behind, least[2]+size[2]-1-p[2], size[2]-1), was)
	})
	return nil
}

// placeOf returns the place of a grain's cell, or of the cell that it is flying through.
func (w *world) placeOf(id int32) [3]int {
	c, ok := w.grid.Cell(id)
	if !ok {
		p := w.grid.Drawn(id)
		return [3]int{int(p.X), int(p.Y), int(p.Z)}
	}
	x, y, z := w.grid.Place(c)
	return [3]int{x, y, z}
}

// extent returns the box of cells that holds all the grains.
func (w *world) extent() (least, size [3]int) {
	least = w.grid.Size()
	var end [3]int
	for id := range w.grid.IDs() {
		if w.grid.Has(id) {
			for axis, n := range w.placeOf(id) {
				least[axis], end[axis] = min(least[axis], n), max(end[axis], n+1)
			}
		}
	}
	return least, [3]int{end[0] - least[0], end[1] - least[1], end[2] - least[2]}
}

// shrink stretches a picture to a size. Each new pixel is the mean of the old ones under it, or of
// 16 by 16 of them. It works in integers, so that a colour is the same on every platform.
func shrink(picture image.Image, columns, rows int) *image.RGBA {
	const most = 16
	small, from, size := image.NewRGBA(image.Rect(0, 0, columns, rows)), picture.Bounds().Min, picture.Bounds().Size()
	across, down := min(max(size.X/columns, 1), most), min(max(size.Y/rows, 1), most)
	for row := range rows {
		for column := range columns {
			var sum [4]uint32
			for i := range across * down {
				x := (2*(column*across+i%across) + 1) * size.X / (2 * columns * across)
				y := (2*(row*down+i/across) + 1) * size.Y / (2 * rows * down)
				r, g, b, a := picture.At(from.X+x, from.Y+y).RGBA()
				sum = [4]uint32{sum[0] + r, sum[1] + g, sum[2] + b, sum[3] + a}
			}
			for i, total := range sum {
				small.Pix[small.PixOffset(column, row)+i] = uint8(total / uint32(across*down) >> 8)
			}
		}
	}
	return small
}

// blend goes some of a number of layers from one colour to another.
func blend(a, b color.RGBA, some, layers int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*some/max(layers, 1)) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// over lays a colour that may be translucent over an opaque one.
func over(top, under color.RGBA) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(min(int(a)+int(b)*int(0xff-top.A)/0xff, 0xff)) }
	return color.RGBA{mix(top.R, under.R), mix(top.G, under.G), mix(top.B, under.B), 0xff}
}
