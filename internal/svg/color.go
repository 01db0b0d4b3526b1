package svg

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

var (
	black = color.NRGBA{A: 255}
	grey  = color.NRGBA{128, 128, 128, 255}
)

// parseColor reads a CSS colour: a name, hexadecimal digits, or a function. Wide
// gamuts are read as sRGB, and the spaces of lightness and hue as grey.
func parseColor(text string) (color.NRGBA, bool) {
	text, _, _ = strings.Cut(strings.ToLower(text), " icc-color(")
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return parseHex(digits)
	}
	function, arguments, ok := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	if !ok {
		if text == "rebeccapurple" { // the one name that is newer than SVG 1.1
			return parseHex("639")
		}
		named, ok := colornames.Map[text]
		return color.NRGBA(named), ok || text == "transparent"
	}

	s := scanner{rest: strings.ReplaceAll(arguments, "/", " ")}
	var c color.NRGBA
	switch function {
	case "rgb", "rgba":
		c = color.NRGBA{level(s.measure(255)), level(s.measure(255)), level(s.measure(255)), 255}
	case "hsl", "hsla":
		c = fromHSL(s.measure(360), s.measure(100)/100, s.measure(100)/100)
	case "color":
		_, s.rest, _ = strings.Cut(strings.TrimSpace(s.rest), " ")
		c = color.NRGBA{level(255 * s.measure(1)), level(255 * s.measure(1)), level(255 * s.measure(1)), 255}
	case "hwb", "lab", "lch", "oklab", "oklch":
		c, _ = grey, [...]float64{s.measure(1), s.measure(1), s.measure(1)}
	default:
		return c, false
	}
	if s.more() {
		c = fade(c, s.measure(1))
	}
	return c, !s.more() && !s.failed
}

func parseHex(digits string) (color.NRGBA, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		doubled := ""
		for _, digit := range digits {
			doubled += string(digit) + string(digit)
		}
		digits = doubled
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	return color.NRGBA{uint8(n >> 24), uint8(n >> 16), uint8(n >> 8), uint8(n)}, err == nil && len(digits) == 8
}

// fromHSL takes a hue in degrees, and the others from 0 to 1.
func fromHSL(hue, saturation, lightness float64) color.NRGBA {
	swing := saturation * min(lightness, 1-lightness)
	channel := func(peak float64) uint8 { // full within 60° of its own hue, and gone by 120°
		away := math.Abs(math.Remainder(hue-peak, 360))
		return level(255 * (lightness + float64(swing*min(max((90-away)/30, -1), 1))))
	}
	return color.NRGBA{channel(0), channel(120), channel(240), 255}
}

// level rounds to the nearest value that a channel can hold.
func level(x float64) uint8 {
	if x > 0 {
		return uint8(math.Round(min(x, 255)))
	}
	return 0
}

func blend(from, to color.NRGBA, t float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return level(float64(a) + float64(t*(float64(b)-float64(a)))) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

func fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = level(float64(c.A) * opacity)
	return c
}
