package monkey

import (
	"cmp"
	"math"
	"reflect"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys3d"
)

func TestA3DWorld(t *testing.T) {
	unleash(t, habitat{func(m *monkey) cage { return cage3(world3(m)) }, makers3, tame3}, 12, 250)
}

func world3(m *monkey) *phys3d.World {
	config := phys3d.Config{Gravity: geom.V3(0, -10, 0), Bounds: geom.Box{Min: geom.V3(-4, -1, -4), Max: geom.V3(4, 4, 4)}, ParticleCollisions: true}
	if m.IntN(4) == 0 {
		config = anyOf[phys3d.Config](m)
	}
	config.OnMisuse, config.Workers = ignore, m.workers()
	m.note("NewWorld(%s)", describe(reflect.ValueOf(config)))
	return phys3d.NewWorld(config)
}

func cage3(w *phys3d.World) cage {
	step := func() { w.Step(phys3d.StepTime) }
	return cage{
		worlds: []any{w},
		step:   step,
		stepWith: func(meddle func()) {
			f := w.AddField(phys3d.FieldDef{Kind: phys3d.Custom, Func: func(_, _ geom.Vec3, _ float64) geom.Vec3 {
				meddle()
				return geom.Vec3{}
			}})
			step()
			f.Remove()
		},
		called: func(string, []reflect.Value) {
			w.SetMaxFrame(min(w.Config().MaxFrame, 0.1))
			thin(w.SoftBodies())
		},
		check: func() error {
			for b := range w.Bodies() {
				if err := allFinite("a body", b.Pose(), b.Velocity(), b.AngularVelocity()); err != nil {
					return err
				}
			}
			for p := range w.Particles() {
				if err := allFinite("a particle", p.Position(), p.Velocity()); err != nil {
					return err
				}
			}
			return allFinite("an event", w.Events())
		},
		empty: func() {
			w.Clear()
			w.SetBounds(geom.Box{})
			step()
		},
	}
}

var makers3 = []any{
	func() phys3d.Shape { return phys3d.Box(1, 1, 1) },
	func() phys3d.Shape { return phys3d.Sphere(0.5) },
	phys3d.Box, phys3d.Box, phys3d.Sphere, phys3d.Capsule, phys3d.Cylinder, phys3d.Hull, phys3d.Mesh, phys3d.HeightField,
	phys3d.Compound, phys3d.Shape.At, phys3d.Shape.Rotated, phys3d.Shape.Rounded, phys3d.Shape.With,
	func(a, b geom.Vec3) phys3d.Shape {
		return phys3d.Hull(a, b, geom.Vec3{}, geom.V3(1, 0, 0), geom.V3(0, 1, 1))
	},
	func(a, b [3]float64, width float64) phys3d.Shape {
		return phys3d.HeightField(phys3d.HeightFieldDef{Heights: [][]float64{a[:], b[:]}, Width: width})
	},

	func() geom.Mesh { return mesh.Box(1, 1, 1) },
	func(width, height float64) geom.Mesh { return mesh.Box(width, height, 1) },
	func(a, b, c geom.Vec3) geom.Mesh {
		return geom.Mesh{Points: []geom.Vec3{{}, a, b, c}, Triangles: [][3]int{{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}}
	},
	func(points []geom.Vec3, triangles [][3]int) geom.Mesh {
		return geom.Mesh{Points: points, Triangles: triangles}
	},

	func(at geom.Vec3, size float64) geom.Box { return geom.BoxAround(at).Grow(math.Abs(size)) },
	func(a, b geom.Vec3) geom.Box { return geom.Box{Min: a, Max: b} },

	func(m *monkey, at geom.Vec3) phys3d.End {
		return oneOf[phys3d.End](m, phys3d.Fixed(at), anyOf[phys3d.Body](m), anyOf[phys3d.Particle](m), anyOf[phys3d.Body](m).At(at), anyOf[phys3d.Anchor](m))
	},
	func(gain float64) func(_, _ geom.Vec3, _ float64) geom.Vec3 {
		return func(position, _ geom.Vec3, _ float64) geom.Vec3 { return position.Scale(gain) }
	},
}

func tame3(m *monkey, def any) {
	switch def := def.(type) {
	case *phys3d.SoftBodyDef:
		def.Spacing = oneOf(m, 0.7, 0.7, 1, 1, 10, 1e9, 1e-9, -1)
	case *phys3d.ClothDef:
		def.Columns, def.Rows = cmp.Or(def.Columns, 3), cmp.Or(def.Rows, 3) // every particle may touch every other
	}
}
