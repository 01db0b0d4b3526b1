package svg

import (
	"math"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
)

// scanner reads SVG's lists of numbers, in which "1-2.5.5" is three. After a
// mistake it gives zeros.
type scanner struct {
	rest   string
	failed bool
}

// more skips spaces and commas, and reports whether anything is left to read.
func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, ", \t\r\n\f")
	return s.rest != "" && !s.failed
}

// span returns where a run of at most limit bytes from a set ends, if it starts at i.
func (s *scanner) span(i int, set string, limit int) int {
	for ; limit > 0 && i < len(s.rest) && strings.IndexByte(set, s.rest[i]) >= 0; limit-- {
		i++
	}
	return i
}

// take returns the next n bytes. There must be some.
func (s *scanner) take(n int) (text string) {
	if s.failed = s.failed || n == 0; !s.failed {
		text, s.rest = s.rest[:n], s.rest[n:]
	}
	return text
}

func (s *scanner) number() float64 {
	const digits, all = "0123456789", math.MaxInt
	s.more()
	end := s.span(s.span(0, "+-", 1), digits, all)
	end = s.span(s.span(end, ".", 1), digits, all)
	if e := s.span(end, "eE", 1); e > end {
		if sign := s.span(e, "+-", 1); s.span(sign, digits, 1) > sign { // not the e of "em"
			end = s.span(sign, digits, all)
		}
	}
	x, err := strconv.ParseFloat(s.take(end), 64)
	if err != nil {
		s.failed, x = true, 0
	}
	return x
}

func (s *scanner) point() geom.Vec2 { return geom.V(s.number(), s.number()) }

// flag reads a 0 or a 1, which need nothing between them.
func (s *scanner) flag() bool {
	s.more()
	return s.take(s.span(0, "01", 1)) == "1"
}

// units gives each unit in pixels, or in degrees. The font is taken to be of 16 pixels.
var units = map[string]float64{
	"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96.0 / 72, "pc": 16,
	"em": 16, "rem": 16, "ex": 8,
	"deg": 1, "rad": 180 / math.Pi, "grad": 0.9, "turn": 360,
}

// measure reads a number with its unit. A percentage is of whole.
func (s *scanner) measure(whole float64) float64 {
	x := s.number()
	end := s.span(0, "%abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 4)
	unit := strings.ToLower(s.rest[:end])
	s.rest = s.rest[end:]
	if unit == "%" {
		return float64(x * whole / 100)
	}
	scale, known := units[unit]
	s.failed = s.failed || !known
	return float64(x * scale)
}

// measures returns the values in a list, or nil if there is a mistake in it.
func measures(text string, whole float64) (values []float64) {
	s := scanner{rest: text}
	for s.more() {
		values = append(values, s.measure(whole))
	}
	if s.failed {
		return nil
	}
	return values
}

// measure returns a single value, or otherwise if text is not one.
func measure(text string, whole, otherwise float64) float64 {
	if values := measures(text, whole); len(values) == 1 {
		return values[0]
	}
	return otherwise
}

// share is measure for a value from 0 to 1.
func share(text string, otherwise float64) float64 {
	return min(max(measure(text, 1, otherwise), 0), 1)
}

// pair returns two of e's attributes as a vector. Percentages are of whole.
func (e *element) pair(x, y string, whole, otherwise geom.Vec2) geom.Vec2 {
	return geom.V(measure(e.attrs[x], whole.X, otherwise.X), measure(e.attrs[y], whole.Y, otherwise.Y))
}
