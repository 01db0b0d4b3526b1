package stage

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

// paint returns the colour of the ith of n copies. With no colours from the
// file that is plain, or if plain is zero too, the next of the palette.
func (s *Stage) paint(colors []scenefile.Color, i, n int, plain display.Color) display.Color {
	switch {
	case len(colors) > 0:
		return blend(colors, share(i%n, n))
	case plain != display.Color{}:
		return plain
	}
	return s.nextColor()
}

func (s *Stage) nextColor() display.Color {
	s.painted++
	return display.Palette(s.painted - 1)
}

// plainColor keeps the palette for things that can be played with.
func plainColor(def phys2d.BodyDef) display.Color {
	switch {
	case def.Sensor || def.Kind == phys2d.Dynamic:
		return display.Color{}
	case def.Kind == phys2d.Kinematic:
		return display.Mist
	}
	return display.Slate
}

// share returns how far the ith of n is from the first to the last.
func share(i, n int) float64 { return float64(i) / float64(max(n-1, 1)) }

// blend returns the colour a share t of the way through a list.
func blend(colors []scenefile.Color, t float64) display.Color {
	last := len(colors) - 1
	along := float64(min(max(t, 0), 1) * float64(last))
	i := int(along)
	return display.Color(colors[i]).Mix(display.Color(colors[min(i+1, last)]), along-float64(i))
}

func colorOr(c *scenefile.Color, plain display.Color) display.Color {
	if c == nil {
		return plain
	}
	return display.Color(*c)
}
