package picture

import (
	"cmp"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
)

// mostColors is what a GIF frame holds, besides transparent.
const mostColors = 255

// choosePalette returns at most 256 colours for a GIF frame, the first of them
// transparent, and the entry that stands for each of the colours counted.
//
// 2D pictures are a few flat colours and a great many blends along their
// edges. The flat colours are the commonest, and are kept exactly; so is the
// backdrop, or moving things would leave faint trails on it. Nothing is
// dithered, which would only add noise and bytes.
func choosePalette(counts map[display.Color]int, backdrop display.Color) (color.Palette, map[display.Color]uint8) {
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b display.Color) int {
		return cmp.Or(counts[b]-counts[a], packed(a)-packed(b))
	})

	var chosen []display.Color
	for tolerance := 10; chosen == nil; tolerance += tolerance / 2 {
		chosen = spread(colors, backdrop, tolerance)
	}

	palette := color.Palette{color.Transparent}
	for _, c := range chosen {
		palette = append(palette, color.RGBA(c))
	}
	index := make(map[display.Color]uint8, len(colors))
	for _, c := range colors {
		i, _ := nearest(chosen, c)
		index[c] = uint8(i + 1)
	}
	return palette, index
}

func packed(c display.Color) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }

// spread takes the backdrop, the first few colours, and then each that is not
// within tolerance of one already taken. It returns nil if they are too many.
func spread(colors []display.Color, backdrop display.Color, tolerance int) []display.Color {
	const exact = 32
	chosen := []display.Color{backdrop}
	for rank, c := range colors {
		if _, squared := nearest(chosen, c); squared > tolerance*tolerance || (rank < exact && squared > 0) {
			if len(chosen) == mostColors {
				return nil
			}
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// nearest returns which of the colours is most like c, and its squared distance.
func nearest(colors []display.Color, c display.Color) (index, squared int) {
	squared = math.MaxInt
	for i, other := range colors {
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if d := r*r + g*g + b*b; d < squared {
			index, squared = i, d
		}
	}
	return index, squared
}
