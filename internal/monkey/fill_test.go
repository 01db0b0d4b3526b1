package monkey

import (
	"math"
	"reflect"
	"strings"
	"weak"

	"github.com/jostle/jostle/phys"
)

// A diet is how often, in a hundred, a number is extreme, and how often it is one that no world takes.
type diet struct{ extreme, bad int }

var diets = []diet{{0, 0}, {0, 4}, {4, 1}, {40, 0}}

func (m *monkey) number() float64 {
	switch roll := m.IntN(100); {
	case roll < m.numbers.bad:
		return oneOf(m, math.NaN(), math.Inf(1), math.Inf(-1), 2e9, -2e9, math.MaxFloat64)
	case roll < m.numbers.bad+m.numbers.extreme:
		return oneOf(m, 1e9, -1e9, 1e6, -1e6, 1e3, 1e-4, 1e-9, 1e-30, 5e-324)
	case roll%2 == 0:
		return math.Round(300*m.Float64()-60) / 100
	}
	// Round numbers make things coincide.
	return oneOf(m, 0, 0, 1, 1, 0.5, 0.5, 2, -1, 0.1, 3, -2.5, 0.02, 10, 100)
}

func (m *monkey) count() int64 {
	if m.IntN(100) < 2*m.numbers.bad+m.numbers.extreme/4 {
		return oneOf[int64](m, -1, 1_000_001, math.MaxInt32, 1<<32, 1<<62, math.MaxInt64, math.MinInt64)
	}
	return oneOf[int64](m, 0, 1, 1, 2, 2, 3, 3, 4, 5, 9)
}

func (m *monkey) arguments(f reflect.Type) (args []reflect.Value) {
	for in := range f.Ins() {
		args = append(args, reflect.New(in).Elem())
		m.fill(args[len(args)-1])
	}
	return args
}

func anyOf[T any](m *monkey) (value T) {
	m.fill(reflect.ValueOf(&value).Elem())
	return value
}

// fill sets a value at random.
func (m *monkey) fill(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case **monkey:
		*p = m
	case *float64:
		*p = m.number()
	case *phys.Optional:
		*p = phys.Some(m.number())
	case *phys.ID:
		*p = phys.ID(m.count())
		if thing, ok := m.pick(func(p plaything) bool { return p.pair[0].MethodByName("ID").IsValid() }, true); ok && m.IntN(4) > 0 {
			v.Set(thing[0].MethodByName("ID").Call(nil)[0])
		}
	case *any:
		data := &token{m.Uint64()}
		if *p = data; data[0]%2 == 0 {
			*p = data[0]
		} else if m.side == 0 {
			m.tokens = append(m.tokens, weak.Make(data))
		}
	default:
		if !m.fillWithAThing(v) && !m.fillByMaker(v) {
			m.fillByKind(v)
		}
		if m.tame != nil {
			m.tame(m, p)
		}
	}
}

func (m *monkey) fillWithAThing(v reflect.Value) bool {
	if v.Kind() != reflect.Interface && !keepable(v.Type()) || m.IntN(12) == 0 || len(m.makersOf(v.Type())) > 0 && m.IntN(4) > 0 {
		return false
	}
	foreign := m.IntN(20) == 0
	thing, ok := m.pick(func(p plaything) bool { return p.foreign == foreign && p.pair[0].Type().AssignableTo(v.Type()) }, true)
	if ok {
		v.Set(thing[m.side])
	}
	return ok
}

func (m *monkey) makersOf(t reflect.Type) (makers []any) {
	for _, maker := range m.makers {
		if reflect.TypeOf(maker).Out(0) == t {
			makers = append(makers, maker)
		}
	}
	return makers
}

func (m *monkey) fillByMaker(v reflect.Value) bool {
	makers := m.makersOf(v.Type())
	if len(makers) == 0 || m.IntN(40) == 0 {
		return len(makers) > 0
	}
	if m.depth++; m.depth > 3 {
		makers = makers[:1]
	}
	maker := reflect.ValueOf(oneOf(m, makers...))
	args := m.arguments(maker.Type())
	if m.diary != nil {
		m.note("\t\t%s(%s)", nameOf(maker), describe(args...))
	}
	v.Set(invoke(maker, args)[0])
	m.depth--
	return true
}

// fillByKind leaves most fields of a definition zero, but for its vectors and ends.
func (m *monkey) fillByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(m.IntN(3) > 0)
	case v.CanInt():
		v.SetInt(m.count())
	case v.CanUint():
		v.SetUint(uint64(m.count()))
	case kind == reflect.Slice:
		n := m.IntN(6)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			m.fill(v.Index(i))
		}
	case kind == reflect.Struct:
		vector := strings.HasPrefix(v.Type().Name(), "Vec")
		for field, value := range v.Fields() {
			usual := vector || strings.HasPrefix(field.Type.Name(), "Vec") || field.Type.Kind() == reflect.Interface || field.Type.Kind() == reflect.Func
			if field.IsExported() && (usual || m.IntN(4) == 0) {
				m.fill(value)
			}
		}
	}
}
