package stage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/vector"
)

// A Setting is something about one thing that can change while the scene runs.
// Each is a number: a vector is a setting for each axis, and a word is its index.
type Setting struct {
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

// Number is a setting that the world keeps.
func Number(key string, limits document.Range, get func() float64, set func(float64)) Setting {
	return Setting{key: key, limits: limits, get: get, set: set}
}

// Kept is a number that the stage remembers, and passes on when it changes.
func Kept(key string, limits document.Range, x *float64, pass func(float64)) Setting {
	return Number(key, limits, func() float64 { return *x }, func(to float64) { *x = to; pass(to) })
}

func count(key string, most float64, get func() int, set func(int)) Setting {
	limits := document.Range{Min: 1, Max: most, Whole: true}
	return Number(key, limits, func() float64 { return float64(get()) }, func(x float64) { set(int(x)) })
}

// Choice is a setting that is one of some words.
func Choice[T ~int](key string, words []string, get func() T, set func(T)) Setting {
	return Setting{key: key, words: words, get: func() float64 { return float64(get()) }, set: func(x float64) { set(T(x)) }}
}

// Flag is a setting that is true or false.
func Flag(key string, get func() bool, set func(bool)) Setting {
	index := func() int {
		if get() {
			return 1
		}
		return 0
	}
	return Choice(key, []string{"false", "true"}, index, func(i int) { set(i == 1) })
}

// Parts returns a setting for each part of a vector.
func Parts[V Vector[V]](key string, get func() V, set func(V)) []Setting {
	parts := make([]Setting, len(scenefile.Axes(new(V))))
	for i := range parts {
		parts[i] = Number(key+"."+scenefile.AxisNames[i], document.Any,
			func() float64 { return *scenefile.Axes(new(get()))[i] },
			func(x float64) {
				v := get()
				*scenefile.Axes(&v)[i] = x
				set(v)
			})
	}
	return parts
}

// KeptParts is to [Parts] as [Kept] is to [Number].
func KeptParts[V Vector[V]](key string, v *V, pass func()) []Setting {
	return Parts(key, func() V { return *v }, func(to V) { *v = to; pass() })
}

// Motion returns "at" and "velocity". If steered, a drive moves the first through the second.
func Motion[V Vector[V]](at func() V, place func(V), velocity func() V, setVelocity func(V), steered bool) []Setting {
	places, speeds := Parts("at", at, place), Parts("velocity", velocity, setVelocity)
	for i := 0; steered && i < len(places); i++ {
		places[i] = places[i].MovedBy(speeds[i].set)
	}
	return append(places, speeds...)
}

// Box is the type of a scene's regions: [geom.Rect] or [geom.Box].
type Box[V any] = vector.Box[V]

// Corners returns the settings of a region, if there is one. They ignore a change
// that would leave it empty.
func Corners[V Vector[V], B Box[V]](key string, get func() B, set func(B)) []Setting {
	if get().Empty() {
		return nil
	}
	now := func() scenefile.Span[V] { return scenefile.Span[V](get()) }
	move := func(least, most V) {
		if b := B(scenefile.Span[V]{Min: least, Max: most}); !b.Empty() {
			set(b)
		}
	}
	return slices.Concat(
		Parts(key+".min", func() V { return now().Min }, func(p V) { move(p, now().Max) }),
		Parts(key+".max", func() V { return now().Max }, func(p V) { move(now().Min, p) }),
	)
}

// MovedBy returns s with a way to set how fast it changes, which drives use.
func (s Setting) MovedBy(setRate func(float64)) Setting {
	s.setRate = setRate
	return s
}

// InRadians returns s as an angle, which a file may give in degrees, or as not one.
func (s Setting) InRadians(angle bool) Setting {
	s.angle = angle
	return s
}

// read takes a value for the setting from the file.
func (s Setting) read(n *document.Node) (float64, error) {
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
func (s Setting) String() string {
	if s.words != nil {
		return s.words[int(s.get())]
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(s.get(), 'f', 2, 64), "0"), ".")
}
