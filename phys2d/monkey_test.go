package phys2d_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/phys2d"
)

func TestNoSequenceOfCallsPanicsOrGoesNonFinite(t *testing.T) {
	everyday := []float64{0, 0, 1, 0.5, 2, -1, 0.1, 3, -2.5, 0.02, 10, 100, math.NaN(), math.Inf(1), -2e9}
	extreme := []float64{0, 0, 1, -1, 0.5, 1e9, -1e9, 1e-9, 1e6, 1e-30, 1e3}
	for name, numbers := range map[string][]float64{"everyday and bad numbers": everyday, "extreme numbers": extreme} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			config := room
			config.OnMisuse = func(error) {}
			w := NewWorld(config)
			m := monkey{t, w, numbers, addOneOfEach(w).handles()}
			for range rapid.IntRange(1, 40).Draw(t, "rounds") {
				m.call(w, "Add")
				m.call(w, "")
				for range 3 {
					m.call(m.handle(), "")
				}
				w.Step(StepTime)
				w.Step(StepTime)
				if err := finite(w); err != nil {
					t.Fatal(err)
				}
			}
		}))
	}
}

// monkey calls the API at random. It finds methods by reflection, so that it
// plays with each new one too.
type monkey struct {
	t       *rapid.T
	w       *World
	numbers []float64
	handles []any // all that it has been given, stale or not
}

func pick[T any](m *monkey, from []T) T {
	return from[rapid.IntRange(0, len(from)-1).Draw(m.t, "pick")]
}

func (m *monkey) handle() any { return pick(m, m.handles) }

// call calls one of the receiver's methods whose name has the prefix.
func (m *monkey) call(receiver any, prefix string) {
	methods := slices.DeleteFunc(slices.Collect(reflect.TypeOf(receiver).Methods()), func(method reflect.Method) bool {
		return !strings.HasPrefix(method.Name, prefix)
	})
	method := pick(m, methods)
	bound := reflect.ValueOf(receiver).Method(method.Index)
	var args []reflect.Value
	for in := range bound.Type().Ins() {
		args = append(args, reflect.New(in).Elem())
		m.fill(args[len(args)-1])
	}
	m.t.Logf("%T%v.%s%+v", receiver, slices.Index(m.handles, receiver), method.Name, interfaces(args))
	for _, result := range interfaces(bound.Call(args)) {
		switch result := result.(type) {
		case Body, Particle, Spring, Joint, Grab, Field, Water:
			m.handles = append(m.handles, result)
		case SoftBody:
			if m.handles = append(m.handles, result); result.Valid() {
				m.handles = append(m.handles, result.Particles()[0], pick(m, result.Particles()))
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

// fill sets a value at random. It leaves most fields of a definition zero.
func (m *monkey) fill(v reflect.Value) {
	number := func() float64 { return pick(m, m.numbers) }
	switch p := v.Addr().Interface().(type) {
	case *float64:
		*p = number()
	case *Optional:
		*p = Some(number())
	case *Vec2:
		*p = V(number(), number())
	case *[]Vec2:
		*p = []Vec2{V(number(), number()), V(number(), number())}
	case *Shape:
		*p = m.shape()
	case *geom.Outline:
		*p = pick(m, []geom.Outline{nil, picture, square.Outline(Pose{}), Circle(0.2).Outline(Pose{}), Box(2, 0.01).Outline(Pose{})})
	case *SoftBodyDef:
		m.fillByKind(v)
		p.Spacing = pick(m, []float64{0, 0.2, 10, -1})
	case *ClothDef:
		m.fillByKind(v)
		p.Columns, p.Rows = 3, 3 // every particle may touch every other
	case *LatticeDef:
		m.fillByKind(v)
		p.Columns, p.Rows = 3, 3
	case *Body:
		*p, _ = m.handle().(Body)
	case *Floater:
		*p, _ = m.handle().(Floater)
	case *End:
		if *p, _ = m.handle().(End); *p == nil {
			*p = Fixed(V(number(), number()))
		}
	case *func(position, velocity Vec2, time float64) Vec2:
		gain := number()
		*p = func(position, _ Vec2, _ float64) Vec2 { return position.Scale(gain) }
	default:
		m.fillByKind(v)
	}
}

func (m *monkey) fillByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(pick(m, []int64{0, 1, 2, 3, 4, 5, -1}))
	case v.CanUint():
		v.SetUint(pick(m, []uint64{0, 1, 2, 3}))
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && (field.Type == reflect.TypeFor[Vec2]() || pick(m, []bool{false, false, true})) {
				m.fill(value)
			}
		}
	}
}

func (m *monkey) shape() Shape {
	var a, b Vec2
	m.fill(reflect.ValueOf(&a).Elem())
	m.fill(reflect.ValueOf(&b).Elem())
	size := math.Abs(a.X)
	return pick(m, []Shape{
		square, disc, Circle(size), Box(size, math.Abs(a.Y)), Capsule(a, b, 0.1), Segment(a, b), Chain(a, Vec2{}, b),
		Loop(a, Vec2{}, b), Polygon(a, Vec2{}, b).Rounded(0.1), Compound(square, disc.At(a).With(PartDef{Sensor: true})),
		Outline(picture.Scale(a.X, a.Y)), Outline(filled([]Vec2{a, b, {}, V(1, 0), V(0, 1)})),
	})
}
