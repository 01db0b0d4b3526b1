package monkey

import (
	"fmt"
	"math"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/jostle/jostle/internal/slot"
)

// These functions read unexported fields too, and follow no pointer: a handle's leads to its world.

func parts(v reflect.Value) (n int, part func(int) reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		return v.NumField(), v.Field
	case reflect.Slice, reflect.Array:
		return v.Len(), v.Index
	case reflect.Interface:
		if !v.IsNil() {
			return 1, func(int) reflect.Value { return v.Elem() }
		}
	}
	return 0, nil
}

func everyNumber(v reflect.Value, test func(float64) bool) bool {
	if v.CanFloat() {
		return test(v.Float())
	}
	n, part := parts(v)
	for i := range n {
		if !everyNumber(part(i), test) {
			return false
		}
	}
	return true
}

// fair reports whether a world would take all the numbers in a value.
func fair(v reflect.Value) bool {
	return everyNumber(v, func(x float64) bool { return math.Abs(x) <= 1e9 })
}

func finite(v reflect.Value) bool {
	return everyNumber(v, func(x float64) bool { return math.Abs(x) <= math.MaxFloat64 })
}

func alike(a, b reflect.Value) bool {
	switch kind := a.Kind(); {
	case a.Type() != b.Type():
		return false
	case kind == reflect.Func || kind == reflect.Interface && !a.IsNil() && a.Elem().Type() == reflect.TypeFor[*token]():
		return true // bytes do not hold them
	case kind == reflect.Pointer || kind == reflect.Map:
		return a.IsNil() == b.IsNil()
	case a.CanFloat():
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	case a.CanInt() || a.CanUint() || kind == reflect.Bool || kind == reflect.String:
		return a.Equal(b)
	}
	n, ofA := parts(a)
	m, ofB := parts(b)
	for i := range min(n, m) {
		if !alike(ofA(i), ofB(i)) {
			return false
		}
	}
	return n == m
}

// describe prints values without their zero fields.
func describe(values ...reflect.Value) string {
	var words []string
	for _, v := range values {
		if v.Type() == reflect.TypeFor[slot.ID]() {
			words = append(words, fmt.Sprint(v))
			continue
		}
		n, part := parts(v)
		var inner []string
		for i := range min(n, 40) {
			switch {
			case v.Kind() != reflect.Struct || v.Type().Field(i).Anonymous || strings.HasPrefix(v.Type().Name(), "Vec"):
				inner = append(inner, describe(part(i)))
			case !part(i).IsZero() && part(i).Kind() != reflect.Pointer:
				inner = append(inner, v.Type().Field(i).Name+": "+describe(part(i)))
			}
		}
		switch text := strings.Join(inner, ", "); v.Kind() {
		case reflect.Pointer, reflect.Func:
			words = append(words, v.Type().String())
		case reflect.Interface:
			words = append(words, text)
		case reflect.Struct, reflect.Slice, reflect.Array:
			words = append(words, v.Type().Name()+"{"+text+"}")
		default:
			words = append(words, fmt.Sprint(v))
		}
	}
	return strings.Join(words, ", ")
}

func nameOf(f reflect.Value) string { return path.Base(runtime.FuncForPC(f.Pointer()).Name()) }
