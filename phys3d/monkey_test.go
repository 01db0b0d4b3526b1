package phys3d_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

func TestNoSequenceOfCallsPanicsOrGoesNonFinite(t *testing.T) {
	Unleash(t, 20, func() Cage {
		config := Config{Gravity: V(0, -g, 0), Bounds: geom.Box{}.Grow(6), ParticleCollisions: true}
		config.OnMisuse = func(error) {}
		w := NewWorld(config)
		return Cage{World: w, Handles: addOneOfEach(w).handles(), Special: fillSpecial, Check: func() error { return finite(w) }}
	})
}

func fillSpecial(m *Monkey, v reflect.Value) bool {
	switch p := v.Addr().Interface().(type) {
	case *Vec3:
		*p = anyVec(m)
	case *[]Vec3:
		*p = []Vec3{anyVec(m), anyVec(m)}
	case *Shape:
		*p = anyShape(m)
	case *geom.Mesh:
		*p = OneOf(m, geom.Mesh{}, mesh.Box(1, 1, 1), mesh.Box(2, 0.01, 1), mesh.Box(m.Number(), 1, 1))
	case *SoftBodyDef:
		m.FillByKind(v)
		p.Spacing = OneOf(m, 0.5, 10, -1)
	case *ClothDef:
		m.FillByKind(v)
		p.Columns, p.Rows = 3, 3
	case *Floater:
		*p, _ = m.Handle().(Floater)
	case *[]Body:
		bead, _ := m.Handle().(Body)
		*p = []Body{bead}
	case *Body:
		*p, _ = m.Handle().(Body)
	case *End:
		if *p, _ = m.Handle().(End); *p == nil {
			*p = Fixed(anyVec(m))
		}
	case *func(position, velocity Vec3, time float64) Vec3:
		gain := m.Number()
		*p = func(position, _ Vec3, _ float64) Vec3 { return position.Scale(gain) }
	default:
		return false
	}
	return true
}

func anyVec(m *Monkey) Vec3 { return V(m.Number(), m.Number(), m.Number()) }

func anyShape(m *Monkey) Shape {
	a, b := anyVec(m), anyVec(m)
	size := math.Abs(a.X)
	return OneOf(m,
		cube, ball, Sphere(size), Box(size, math.Abs(a.Y), math.Abs(a.Z)), Capsule(a, b, 0.1), Cylinder(a, b, size),
		Hull(a, b, Vec3{}, V(1, 0, 0), V(0, 1, 1)).Rounded(0.1), Compound(cube, ball.At(a).With(PartDef{Sensor: true})),
		Mesh(geom.Mesh{Points: []Vec3{a, b, {}, V(1, 0, 0)}, Triangles: [][3]int{{0, 1, 2}, {1, 2, 3}}}),
		HeightField(HeightFieldDef{Heights: [][]float64{{a.X, a.Y, 0}, {b.X, 0, 0}}, Width: size}),
	)
}
