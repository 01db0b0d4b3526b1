package play

import (
	"image/color"
	"math"

	"github.com/jostle/jostle/internal/display"
)

// Color is a colour, written as in a scene file: "#rgb", "#rrggbb", "#rrggbbaa", or a name.
// The names are shades that go well together: coral (or red), orange, amber (or yellow), green,
// teal, blue, violet (or purple), pink, brown, night, slate, mist (or grey), chalk, black and
// white. "none" does not show. To use any other text stops the sketch.
type Color string

// RGB returns the colour with these amounts of red, green and blue, each held to the range from 0 to 255.
func RGB(red, green, blue float64) Color {
	return colorOf(display.Color{R: level(red), G: level(green), B: level(blue), A: 0xff})
}

func level(x float64) uint8 {
	if x > 0 { // which NaN is not
		return uint8(min(math.Round(x), 0xff))
	}
	return 0
}

// Rainbow returns a colour a share t of the way round the named shades: coral at 0, then
// orange, amber, green, teal, blue, violet and pink, and coral again at 1 and so on.
func Rainbow(t float64) Color {
	wheel := [...]Color{"coral", "orange", "amber", "green", "teal", "blue", "violet", "pink"}
	along := float64((t - math.Floor(t)) * float64(len(wheel)))
	if math.IsNaN(along) {
		along = 0
	}
	i := int(along)
	return wheel[i%len(wheel)].Mix(wheel[(i+1)%len(wheel)], along-float64(i))
}

// Mix returns the colour a share t, from 0 to 1, of the way from c to d.
func (c Color) Mix(d Color, t float64) Color { return colorOf(c.parsed().Mix(d.parsed(), t)) }

// Fade returns c with an opacity, from 0 to 1.
func (c Color) Fade(opacity float64) Color { return colorOf(c.parsed().Fade(opacity)) }

// ToRGBA returns c as the standard library has it, which is also how package sand takes it.
func (c Color) ToRGBA() color.RGBA {
	return color.RGBAModel.Convert(color.NRGBA(c.parsed())).(color.RGBA)
}

func (c Color) parsed() display.Color { return Must(display.ParseColor(string(c))) }

func colorOf(c display.Color) Color { return Color(c.String()) }
