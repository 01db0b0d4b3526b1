package stage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// A setting is something about one thing that can change while the scene runs.
// Each is a number: a vector is two settings, and a word is its index.
type setting struct {
	key    string // as in the file, with dots between levels
	limits document.Range
	angle  bool
	words  []string

	get func() float64
	set func(float64)
	// setRate, if not nil, sets how fast the number changes. A position that
	// moves that way pushes things, where one that is set jumps through them.
	setRate func(float64)
}

func number(key string, limits document.Range, get func() float64, set func(float64)) setting {
	return setting{key: key, limits: limits, get: get, set: set}
}

// kept is a number that the stage remembers, and passes on when it changes.
func kept(key string, limits document.Range, x *float64, pass func(float64)) setting {
	return number(key, limits, func() float64 { return *x }, func(to float64) { *x = to; pass(to) })
}

func count(key string, most float64, get func() int, set func(int)) setting {
	limits := document.Range{Min: 1, Max: most, Whole: true}
	return number(key, limits, func() float64 { return float64(get()) }, func(x float64) { set(int(x)) })
}

func choice[T ~int](key string, words []string, get func() T, set func(T)) setting {
	return setting{key: key, words: words, get: func() float64 { return float64(get()) }, set: func(x float64) { set(T(x)) }}
}

func flag(key string, get func() bool, set func(bool)) setting {
	index := func() int {
		if get() {
			return 1
		}
		return 0
	}
	return choice(key, []string{"false", "true"}, index, func(i int) { set(i == 1) })
}

func vector(key string, get func() geom.Vec2, set func(geom.Vec2)) []setting {
	return []setting{
		number(key+".x", document.Any, func() float64 { return get().X }, func(x float64) { set(geom.V(x, get().Y)) }),
		number(key+".y", document.Any, func() float64 { return get().Y }, func(y float64) { set(geom.V(get().X, y)) }),
	}
}

// corners ignores a change that would leave a rectangle with no area.
func corners(key string, get func() geom.Rect, set func(geom.Rect)) []setting {
	move := func(r geom.Rect) {
		if !r.Empty() {
			set(r)
		}
	}
	return slices.Concat(
		vector(key+".min", func() geom.Vec2 { return get().Min }, func(p geom.Vec2) { move(geom.Rect{Min: p, Max: get().Max}) }),
		vector(key+".max", func() geom.Vec2 { return get().Max }, func(p geom.Vec2) { move(geom.Rect{Min: get().Min, Max: p}) }),
	)
}

func (s setting) inRadians(angle bool) setting {
	s.angle = angle
	return s
}

// read takes a value for the setting from the file.
func (s setting) read(n *document.Node) (float64, error) {
	switch {
	case s.words != nil:
		i, err := n.Choose(s.words)
		return float64(i), err
	case s.angle:
		return n.Angle(s.limits)
	}
	return n.Number(s.limits)
}

// String returns the present value, for people to read.
func (s setting) String() string {
	if s.words != nil {
		return s.words[int(s.get())]
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(s.get(), 'f', 2, 64), "0"), ".")
}
