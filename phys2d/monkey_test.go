package phys2d_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestNoSequenceOfCallsPanicsOrGoesNonFinite(t *testing.T) {
	Unleash(t, 40, func() Cage {
		config := room
		config.OnMisuse = func(error) {}
		w := NewWorld(config)
		return Cage{World: w, Handles: addOneOfEach(w).handles(), Special: fillSpecial, Check: func() error { return finite(w) }}
	})
}

func fillSpecial(m *Monkey, v reflect.Value) bool {
	switch p := v.Addr().Interface().(type) {
	case *Vec2:
		*p = anyVec(m)
	case *[]Vec2:
		*p = []Vec2{anyVec(m), anyVec(m)}
	case *Shape:
		*p = anyShape(m)
	case *geom.Outline:
		*p = OneOf(m, nil, picture, square.Outline(Pose{}), Circle(0.2).Outline(Pose{}), Box(2, 0.01).Outline(Pose{}))
	case *SoftBodyDef:
		m.FillByKind(v)
		p.Spacing = OneOf(m, 0, 0.2, 10, -1)
	case *ClothDef:
		m.FillByKind(v)
		p.Columns, p.Rows = 3, 3 // every particle may touch every other
	case *LatticeDef:
		m.FillByKind(v)
		p.Columns, p.Rows = 3, 3
	case *Floater:
		*p, _ = m.Handle().(Floater)
	case *Body:
		*p, _ = m.Handle().(Body)
	case *End:
		if *p, _ = m.Handle().(End); *p == nil {
			*p = Fixed(anyVec(m))
		}
	case *func(position, velocity Vec2, time float64) Vec2:
		gain := m.Number()
		*p = func(position, _ Vec2, _ float64) Vec2 { return position.Scale(gain) }
	default:
		return false
	}
	return true
}

func anyVec(m *Monkey) Vec2 { return V(m.Number(), m.Number()) }

func anyShape(m *Monkey) Shape {
	a, b := anyVec(m), anyVec(m)
	size := math.Abs(a.X)
	return OneOf(m,
		square, disc, Circle(size), Box(size, math.Abs(a.Y)), Capsule(a, b, 0.1), Segment(a, b), Chain(a, Vec2{}, b),
		Loop(a, Vec2{}, b), Polygon(a, Vec2{}, b).Rounded(0.1), Compound(square, disc.At(a).With(PartDef{Sensor: true})),
		Outline(picture.Scale(a.X, a.Y)), Outline(filled([]Vec2{a, b, {}, V(1, 0), V(0, 1)})),
	)
}
