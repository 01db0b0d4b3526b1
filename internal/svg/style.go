package svg

import (
	"image/color"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/polygon"
)

// style holds the properties that an element inherits.
type style struct {
	color              color.NRGBA // what "currentColor" means
	fill, stroke       paint
	fillRule, clipRule polygon.Rule
	pen                polygon.Pen
	dashes             []float64
	dashOffset         float64
	strokeFirst        bool
	hidden             bool
	markers            [3]string // as markerProperties orders them
}

var initialStyle = style{
	color:    black,
	fill:     paint{"black", 1},
	stroke:   paint{"none", 1},
	fillRule: polygon.NonZero,
	clipRule: polygon.NonZero,
	pen:      polygon.Pen{Width: 1, MiterLimit: 4},
}

var (
	fillRules = map[string]polygon.Rule{"nonzero": polygon.NonZero, "evenodd": polygon.EvenOdd}
	caps      = map[string]polygon.Cap{"butt": polygon.ButtCap, "round": polygon.RoundCap, "square": polygon.SquareCap}
	joins     = map[string]polygon.Join{"miter": polygon.MiterJoin, "round": polygon.RoundJoin, "bevel": polygon.BevelJoin}
	hides     = map[string]bool{"visible": false, "hidden": true, "collapse": true}
)

// with returns s as e changes it. A value that is missing, wrong or "inherit"
// changes nothing. Percentages are of diagonal.
func (s style) with(e *element, diagonal float64) style {
	a := e.attrs
	if c, ok := parseColor(a["color"]); ok {
		s.color = c
	}
	s.fill = s.fill.with(a["fill"], a["fill-opacity"])
	s.stroke = s.stroke.with(a["stroke"], a["stroke-opacity"])
	choose(&s.fillRule, fillRules, a["fill-rule"])
	choose(&s.clipRule, fillRules, a["clip-rule"])
	choose(&s.pen.Cap, caps, a["stroke-linecap"])
	choose(&s.pen.Join, joins, a["stroke-linejoin"])
	choose(&s.hidden, hides, a["visibility"])
	if width := measure(a["stroke-width"], diagonal, -1); width >= 0 {
		s.pen.Width = width
	}
	if limit := measure(a["stroke-miterlimit"], 0, 0); limit >= 1 {
		s.pen.MiterLimit = limit
	}
	switch dashes := measures(a["stroke-dasharray"], diagonal); {
	case len(dashes) > 0 && slices.Min(dashes) >= 0 && slices.Max(dashes) > 0:
		s.dashes = dashes
	case len(dashes) > 0, a["stroke-dasharray"] == "none":
		s.dashes = nil
	}
	s.dashOffset = measure(a["stroke-dashoffset"], diagonal, s.dashOffset)
	if order := a["paint-order"]; order != "" && order != "inherit" {
		beforeFill, _, _ := strings.Cut(order, "fill")
		s.strokeFirst = strings.Contains(beforeFill, "stroke")
	}
	for i, property := range markerProperties {
		if link := a[property]; link != "" && link != "inherit" {
			s.markers[i] = strings.TrimPrefix(link, "none")
		}
	}
	return s
}

func choose[T any](property *T, choices map[string]T, word string) {
	if choice, ok := choices[strings.ToLower(word)]; ok {
		*property = choice
	}
}
