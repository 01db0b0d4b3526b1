package display

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Color is an sRGB colour. Its alpha is not multiplied into the other channels.
type Color struct{ R, G, B, A uint8 }

// The colours of things that a scene leaves unpainted.
var (
	Night = Color{0x14, 0x17, 0x21, 0xff} // the background
	Slate = Color{0x39, 0x40, 0x54, 0xff} // floors and walls
	Mist  = Color{0x9a, 0xa4, 0xbd, 0xff} // ropes, springs and labels
	Chalk = Color{0xf2, 0xef, 0xe6, 0xff} // pins and highlights
	White = Color{0xff, 0xff, 0xff, 0xff} // a model that has colours of its own
)

var (
	coral  = Color{0xf4, 0x72, 0x63, 0xff}
	orange = Color{0xf7, 0x9d, 0x52, 0xff}
	amber  = Color{0xf6, 0xc8, 0x5f, 0xff}
	green  = Color{0x8f, 0xd1, 0x7f, 0xff}
	teal   = Color{0x45, 0xc4, 0xb0, 0xff}
	blue   = Color{0x5a, 0xa9, 0xf0, 0xff}
	violet = Color{0x9b, 0x8a, 0xf2, 0xff}
	pink   = Color{0xee, 0x86, 0xb7, 0xff}

	black = Color{0, 0, 0, 0xff}
)

// The everyday names give the palette's shades, so that any mix of them agrees.
var named = map[string]Color{
	"night": Night, "slate": Slate, "mist": Mist, "chalk": Chalk,
	"red": coral, "coral": coral, "orange": orange, "yellow": amber, "amber": amber,
	"green": green, "teal": teal, "blue": blue, "violet": violet, "purple": violet, "pink": pink,
	"brown": {0xb0, 0x80, 0x5c, 0xff}, "grey": Mist, "gray": Mist,
	"black": black, "white": White, "none": {},
}

// Palette returns the ith of a cycle of colours that stand out on [Night] and
// from their neighbours.
func Palette(i int) Color {
	cycle := [...]Color{coral, amber, teal, blue, violet, orange, green, pink}
	return cycle[uint(i)%uint(len(cycle))]
}

// Heat returns a colour from cool blue at t = 0 to hot red at t = 1.
func Heat(t float64) Color {
	stops := [...]Color{blue, teal, amber, coral}
	along := clampShare(t) * float64(len(stops)-1)
	i := min(int(along), len(stops)-2)
	return stops[i].Mix(stops[i+1], along-float64(i))
}

// Painted returns the usual style for a thing of colour c: filled with it, and
// outlined in a darker shade that parts it from its neighbours.
func Painted(c Color) Style {
	return Style{Fill: c, Stroke: c.Mix(Color{0x10, 0x10, 0x20, c.A}, 0.38)}
}

// ColorNames returns the names that [ParseColor] knows, in order.
func ColorNames() []string { return slices.Sorted(maps.Keys(named)) }

// ParseColor reads a colour's name, or #rgb, #rgba, #rrggbb or #rrggbbaa.
func ParseColor(text string) (Color, error) {
	if c, ok := named[strings.ToLower(text)]; ok {
		return c, nil
	}
	digits, isHex := strings.CutPrefix(text, "#")
	if len(digits) == 3 || len(digits) == 4 {
		doubled := make([]byte, 0, 8)
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if !isHex || err != nil || len(channels) != 4 {
		return Color{}, fmt.Errorf(`%q is not a colour: use a name such as "teal", or "#rrggbb"`, text)
	}
	return Color{channels[0], channels[1], channels[2], channels[3]}, nil
}

// String returns c as #rrggbb, or as #rrggbbaa if it is not opaque.
func (c Color) String() string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

// Mix returns the colour a share t, from 0 to 1, of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	t = clampShare(t)
	mix := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*t + 0.5) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Fade returns c with the given opacity, from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	c.A = uint8(clampShare(opacity)*0xff + 0.5)
	return c
}

// clampShare limits t to the range from 0 to 1, and takes NaN for 0.
func clampShare(t float64) float64 {
	if t > 0 {
		return min(t, 1)
	}
	return 0
}
