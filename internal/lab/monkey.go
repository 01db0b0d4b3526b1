package lab

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/phys"
)

// Monkey calls a world's API at random. It finds methods by reflection, so that it
// plays with each new one too.
type Monkey struct {
	T       *rapid.T
	Handles []any // all that it has been given, stale or not
	numbers []float64
	special func(*Monkey, reflect.Value) bool
}

// Cage is a world for a monkey to play in.
type Cage struct {
	World   Stepper
	Handles []any
	// Special fills a value of a type that only this world has, and reports whether it did.
	Special func(*Monkey, reflect.Value) bool
	Check   func() error
}

// Unleash checks that no sequence of calls panics, or fails a cage's check.
func Unleash(t *testing.T, rounds int, build func() Cage) {
	everyday := []float64{0, 0, 1, 0.5, 2, -1, 0.1, 3, -2.5, 0.02, 10, 100, math.NaN(), math.Inf(1), -2e9}
	extreme := []float64{0, 0, 1, -1, 0.5, 1e9, -1e9, 1e-9, 1e6, 1e-30, 1e3}
	for name, numbers := range map[string][]float64{"everyday and bad numbers": everyday, "extreme numbers": extreme} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			cage := build()
			m := &Monkey{t, cage.Handles, numbers, cage.Special}
			for range rapid.IntRange(1, rounds).Draw(t, "rounds") {
				m.call(cage.World, "Add")
				m.call(cage.World, "")
				for range 3 {
					m.call(m.Handle(), "")
				}
				if Run(cage.World, 2.0/60); cage.Check() != nil {
					t.Fatal(cage.Check())
				}
			}
		}))
	}
}

// OneOf returns one of some values.
func OneOf[T any](m *Monkey, from ...T) T {
	return from[rapid.IntRange(0, len(from)-1).Draw(m.T, "pick")]
}

// Handle returns one of the handles.
func (m *Monkey) Handle() any { return OneOf(m, m.Handles...) }

// Number returns one of the numbers.
func (m *Monkey) Number() float64 { return OneOf(m, m.numbers...) }

// call calls one of the receiver's methods whose name has the prefix.
func (m *Monkey) call(receiver any, prefix string) {
	method := OneOf(m, slices.DeleteFunc(slices.Collect(reflect.TypeOf(receiver).Methods()), func(method reflect.Method) bool {
		return !strings.HasPrefix(method.Name, prefix)
	})...)
	bound := reflect.ValueOf(receiver).Method(method.Index)
	var args []reflect.Value
	for in := range bound.Type().Ins() {
		args = append(args, reflect.New(in).Elem())
		m.fill(args[len(args)-1])
	}
	m.T.Logf("%T%v.%s%+v", receiver, slices.Index(m.Handles, receiver), method.Name, interfaces(args))
	for _, result := range bound.Call(args) {
		m.keep(result)
	}
}

// keep keeps a result that is a handle, and some of any particles and springs that it has.
func (m *Monkey) keep(result reflect.Value) {
	handle, ok := result.Interface().(interface{ Valid() bool })
	if !ok {
		return
	}
	m.Handles = append(m.Handles, handle)
	for _, name := range []string{"Particles", "Springs"} {
		if list := result.MethodByName(name); list.IsValid() && handle.Valid() {
			if all := list.Call(nil)[0]; all.Len() > 0 {
				m.Handles = append(m.Handles, all.Index(0).Interface(), all.Index(rapid.IntRange(0, all.Len()-1).Draw(m.T, name)).Interface())
			}
		}
	}
}

func interfaces(values []reflect.Value) (all []any) {
	for _, v := range values {
		all = append(all, v.Interface())
	}
	return all
}

// fill sets a value at random.
func (m *Monkey) fill(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case *float64:
		*p = m.Number()
	case *phys.Optional:
		*p = phys.Some(m.Number())
	default:
		if !m.special(m, v) {
			m.FillByKind(v)
		}
	}
}

// FillByKind leaves most fields of a definition zero, but for its vectors.
func (m *Monkey) FillByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(OneOf[int64](m, 0, 1, 2, 3, 4, 5, -1))
	case v.CanUint():
		v.SetUint(OneOf[uint64](m, 0, 1, 2, 3))
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && (strings.HasPrefix(field.Type.Name(), "Vec") || OneOf(m, false, false, true)) {
				m.fill(value)
			}
		}
	}
}
