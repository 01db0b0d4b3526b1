package exact_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/internal/exact"
)

// agree compares two functions at evenly spread points. The tolerance is
// relative for results larger than one.
func agree(t *testing.T, got, want func(float64) float64, from, to, tolerance float64) {
	t.Helper()
	const samples = 10_007
	for i := range samples + 1 {
		x := from + (to-from)*float64(i)/samples
		if g, w := got(x), want(x); !(math.Abs(g-w) <= tolerance*max(1, math.Abs(w))) {
			t.Fatalf("at %v: got %v, want %v", x, g, w)
		}
	}
}

func cos(x float64) float64 {
	_, c := exact.Sincos(x)
	return c
}

func TestSincosAgreesWithMath(t *testing.T) {
	for _, reach := range []float64{1, 20, 1e6} {
		agree(t, exact.Sin, math.Sin, -reach, reach, 2e-15)
		agree(t, cos, math.Cos, -reach, reach, 2e-15)
	}
}

func TestSincosOfHugeAnglesStaysOnTheCircle(t *testing.T) {
	for _, x := range []float64{1e8 + 1, -1e9, 1e18, math.MaxFloat64} {
		if s, c := exact.Sincos(x); !(math.Abs(s*s+c*c-1) < 1e-14) {
			t.Errorf("Sincos(%v) = %v, %v", x, s, c)
		}
	}
}

func TestAtan2UndoesSincos(t *testing.T) {
	for _, length := range []float64{1e-200, 1, 1e200} {
		angle := func(x float64) float64 { return exact.Atan2(length*math.Sin(x), length*math.Cos(x)) }
		agree(t, angle, func(x float64) float64 { return x }, -3.14159, 3.14159, 2e-15)
	}
}

func TestExpAgreesWithMath(t *testing.T) {
	agree(t, exact.Exp, math.Exp, -5, 5, 2e-15)
	// Far out, the rounding of x / ln 2 is the larger error.
	agree(t, func(x float64) float64 { return exact.Exp(x) / math.Exp(x) }, func(float64) float64 { return 1 }, -700, 700, 1e-13)
}

func TestLogAgreesWithMath(t *testing.T) {
	agree(t, exact.Log, math.Log, 1e-3, 4, 2e-15)
	agree(t, exact.Log, math.Log, 1e-300, 1e300, 2e-15)
}

func TestPowAgreesWithMath(t *testing.T) {
	for _, y := range []float64{-2, 0.25, 1, 60} {
		agree(t, func(x float64) float64 { return exact.Pow(x, y) }, func(x float64) float64 { return math.Pow(x, y) }, 0.01, 1.5, 2e-14)
	}
}

func TestSpecialValuesAreExact(t *testing.T) {
	for call, test := range map[string]struct{ got, want float64 }{
		"Sin(0)":       {exact.Sin(0), 0},
		"cos(0)":       {cos(0), 1},
		"Atan2(0, 0)":  {exact.Atan2(0, 0), 0},
		"Atan2(0, -1)": {exact.Atan2(0, -1), math.Pi},
		"Atan2(-1, 0)": {exact.Atan2(-1, 0), -math.Pi / 2},
		"Exp(0)":       {exact.Exp(0), 1},
		"Exp(-Inf)":    {exact.Exp(math.Inf(-1)), 0},
		"Exp(1e9)":     {exact.Exp(1e9), math.Inf(1)},
		"Log(1)":       {exact.Log(1), 0},
		"Pow(0, 2)":    {exact.Pow(0, 2), 0},
		"Pow(0, 0)":    {exact.Pow(0, 0), 1},
		"Pow(1, 60)":   {exact.Pow(1, 60), 1},
	} {
		if test.got != test.want {
			t.Errorf("%s = %v, want %v", call, test.got, test.want)
		}
	}
}
