package lab

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/jostle/jostle/phys"
)

// This file finds methods and fields by reflection, so that a new one cannot be left out.

// BadNumbers are those that no world takes.
var BadNumbers = []float64{math.NaN(), math.Inf(1), math.Inf(-1), 2e9}

// Number is a float64 or an Optional, somewhere in a value.
type Number struct {
	Path string
	Set  func(float64)
}

// NumbersIn lists those in a value that has an address.
func NumbersIn(v reflect.Value, path string) (all []Number) {
	switch p := v.Addr().Interface().(type) {
	case *float64:
		return []Number{{path, func(x float64) { *p = x }}}
	case *phys.Optional:
		return []Number{{path, func(x float64) { *p = phys.Some(x) }}}
	}
	if v.Kind() == reflect.Struct {
		for field, value := range v.Fields() {
			if field.IsExported() {
				all = append(all, NumbersIn(value, path+"."+field.Name)...)
			}
		}
	}
	return all
}

// MayBeUnbounded reports whether a number is a limit that x is a fair value for.
func (n Number) MayBeUnbounded(x float64) bool {
	switch {
	case strings.HasSuffix(n.Path, "Limits.Min"):
		return x < 0
	case strings.HasSuffix(n.Path, "Limits.Max"):
		return x > 0
	}
	return math.IsInf(x, 1) && slices.ContainsFunc([]string{"MaxForce", ".Break", "Pressure"}, func(name string) bool { return strings.Contains(n.Path, name) })
}
