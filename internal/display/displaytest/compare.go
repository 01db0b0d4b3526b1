package displaytest

import "image"

// Differing returns the share of pixels in which a channel of a and b differs
// by more than tolerance, out of 255. Pictures of two sizes differ everywhere.
func Differing(a, b image.Image, tolerance int) float64 {
	box := a.Bounds()
	if box != b.Bounds() {
		return 1
	}
	gap := func(p, q uint32) int { return int(max(p, q)>>8 - min(p, q)>>8) }
	differing := 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			ar, ag, ab, _ := a.At(x, y).RGBA()
			br, bg, bb, _ := b.At(x, y).RGBA()
			if max(gap(ar, br), gap(ag, bg), gap(ab, bb)) > tolerance {
				differing++
			}
		}
	}
	return float64(differing) / float64(box.Dx()*box.Dy())
}
