package document

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Largest is the size of the largest number that a document may hold.
const Largest = 1e9

// Range is the numbers from Min to Max.
type Range struct {
	Min, Max float64
	Whole    bool
}

// The common ranges, which a field's tag can name.
var (
	Any      = Range{Min: -Largest, Max: Largest}
	Size     = Range{Min: 0, Max: Largest}
	Positive = Range{Min: 1 / Largest, Max: Largest}
	Share    = Range{Min: 0, Max: 1}
)

// parseRange reads a field's tag: nothing, a common range's name, or "1..8".
func parseRange(tag string) Range {
	if r, ok := map[string]Range{"": Any, "size": Size, "positive": Positive, "share": Share}[tag]; ok {
		return r
	}
	var r Range
	if _, err := fmt.Sscan(strings.Replace(tag, "..", " ", 1), &r.Min, &r.Max); err != nil {
		panic("document: bad range tag " + tag)
	}
	return r
}

// Holds reports whether x is in the range. NaN is in none.
func (r Range) Holds(x float64) bool {
	return x >= r.Min && x <= r.Max && (!r.Whole || x == math.Trunc(x))
}

// Clamp returns the number of the range that is nearest x.
func (r Range) Clamp(x float64) float64 {
	if r.Whole {
		x = math.Round(x)
	}
	return min(max(x, r.Min), r.Max)
}

func (r Range) String() string {
	noun := "a number"
	if r.Whole {
		noun = "a whole number"
	}
	tidy := strings.NewReplacer("e+0", "e", "e-0", "e-")
	return tidy.Replace(fmt.Sprintf("%s from %.7g to %.7g", noun, r.Min, r.Max))
}

// Number reads n as a number in a range.
func (n *Node) Number(r Range) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(n.Text), 64)
	if err != nil || !r.Holds(x) {
		return 0, n.wantNumber(r.String())
	}
	return x, nil
}

// Angle reads n as radians, or as degrees if it ends in "deg".
func (n *Node) Angle(r Range) (float64, error) {
	digits, degrees := strings.CutSuffix(strings.TrimSpace(n.Text), "deg")
	x, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if err != nil {
		return 0, n.wantNumber("radians, such as 0.5, or degrees, such as 30deg")
	}
	if degrees {
		x = float64(x / 180 * math.Pi)
	}
	if !r.Holds(x) {
		return 0, n.Want(r.String())
	}
	return x, nil
}
