package lab

import (
	"cmp"
	"fmt"
	"math"
	"testing"
)

// Each assertion names what was measured and prints it. NaN fails them all.

// Equal wants just one value.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Near wants a value, give or take a tolerance.
func Near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.7g, want %.7g ± %.2g", what, got, want, tolerance)
	}
}

// NearVec is Near for a vector.
func NearVec[V interface{ Dist(V) float64 }](t *testing.T, what string, got, want V, tolerance float64) {
	t.Helper()
	if !(got.Dist(want) <= tolerance) {
		t.Errorf("%s: got %s, want %s ± %.2g", what, short(got), short(want), tolerance)
	}
}

func short(value any) string { return fmt.Sprintf("%.7g", value) }

// WithinPercent wants a value, give or take a share of it.
func WithinPercent(t *testing.T, what string, got, want, percent float64) {
	t.Helper()
	Near(t, what, got, want, math.Abs(want)*percent/100)
}

// Below wants less than a limit.
func Below[T cmp.Ordered](t *testing.T, what string, got, limit T) {
	t.Helper()
	if ok := got < limit; !ok {
		t.Errorf("%s: got %v, want under %v", what, got, limit)
	}
}

// Above wants more than a limit.
func Above[T cmp.Ordered](t *testing.T, what string, got, limit T) {
	t.Helper()
	if ok := got > limit; !ok {
		t.Errorf("%s: got %v, want over %v", what, got, limit)
	}
}
