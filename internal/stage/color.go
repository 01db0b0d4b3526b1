package stage

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// Paint returns the colour of the ith of n copies. With no colours from the
// file that is plain, or if plain is zero too, the next of the palette.
func (c *Core[V]) Paint(colors []scenefile.Color, i, n int, plain display.Color) display.Color {
	switch {
	case len(colors) > 0:
		return Blend(colors, Share(i%n, n))
	case plain != display.Color{}:
		return plain
	}
	return c.NextColor()
}

// NextColor returns the next colour of the palette.
func (c *Core[V]) NextColor() display.Color {
	c.painted++
	return display.Palette(c.painted - 1)
}

// Share returns how far the ith of n is from the first to the last.
func Share(i, n int) float64 { return float64(i) / float64(max(n-1, 1)) }

// Blend returns the colour a share t of the way through a list.
func Blend(colors []scenefile.Color, t float64) display.Color {
	last := len(colors) - 1
	along := float64(min(max(t, 0), 1) * float64(last))
	i := int(along)
	return display.Color(colors[i]).Mix(display.Color(colors[min(i+1, last)]), along-float64(i))
}

// ColorOr returns a colour that the file may leave out.
func ColorOr(c *scenefile.Color, plain display.Color) display.Color {
	if c == nil {
		return plain
	}
	return display.Color(*c)
}
