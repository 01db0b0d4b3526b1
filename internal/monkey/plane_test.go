package monkey

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"reflect"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

func TestA2DWorld(t *testing.T) {
	unleash(t, habitat{func(m *monkey) cage { return cage2(world2(m)) }, makers2, tame2}, 16, 250)
}

func ignore(error) {}

func world2(m *monkey) *phys2d.World {
	config := phys2d.Config{Gravity: geom.V(0, -10), Bounds: geom.R(-4, -1, 4, 4), ParticleCollisions: true}
	if m.IntN(4) == 0 {
		config = anyOf[phys2d.Config](m)
	}
	config.OnMisuse, config.Workers = ignore, m.workers()
	m.note("NewWorld(%s)", describe(reflect.ValueOf(config)))
	return phys2d.NewWorld(config)
}

func cage2(w *phys2d.World) cage {
	step := func() { w.Step(phys2d.StepTime) }
	return cage{
		worlds: []any{w},
		step:   step,
		stepWith: func(meddle func()) {
			f := w.AddField(phys2d.FieldDef{Kind: phys2d.Custom, Func: func(_, _ geom.Vec2, _ float64) geom.Vec2 {
				meddle()
				return geom.Vec2{}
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
			w.SetBounds(geom.Rect{})
			step()
		},
	}
}

// thin removes the soft bodies that would make steps slow.
func thin[Particle any, Soft interface {
	Particles() []Particle
	Remove()
}](softs iter.Seq[Soft],
) {
	room := 120
	for s := range softs {
		if n := len(s.Particles()); n > room {
			s.Remove()
		} else {
			room -= n
		}
	}
}

func allFinite(what string, values ...any) error {
	if v := reflect.ValueOf(values); !finite(v) {
		return fmt.Errorf("%s is not finite: %s", what, describe(v))
	}
	return nil
}

func frame() geom.Outline {
	return geom.Outline{{
		Boundary: geom.Polygon{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}},
		Holes:    []geom.Polygon{{{X: -0.5, Y: -0.5}, {X: -0.5, Y: 0.5}, {X: 0.5, Y: 0.5}, {X: 0.5, Y: -0.5}}},
	}}
}

var makers2 = []any{
	func() phys2d.Shape { return phys2d.Box(1, 1) },
	func() phys2d.Shape { return phys2d.Circle(0.5) },
	phys2d.Box, phys2d.Box, phys2d.Circle, phys2d.Capsule, phys2d.Segment, phys2d.Chain, phys2d.Loop, phys2d.Polygon, phys2d.Outline,
	phys2d.Compound, phys2d.Shape.At, phys2d.Shape.Rotated, phys2d.Shape.Rounded, phys2d.Shape.With,

	frame,
	func(x, y float64) geom.Outline { return frame().Scale(x, y) },
	func(s phys2d.Shape) geom.Outline { return s.Outline(phys2d.Pose{}) },
	func(boundary geom.Polygon) geom.Outline { return geom.Outline{{Boundary: boundary}} },
	func(a, b, c geom.Polygon) geom.Outline {
		return geom.Outline{{Boundary: a, Holes: []geom.Polygon{b}}, {Boundary: c}}
	},

	func(at geom.Vec2, size float64) geom.Rect { return geom.Rect{Min: at, Max: at}.Grow(math.Abs(size)) },
	geom.R,

	func(m *monkey, at geom.Vec2) phys2d.End {
		return oneOf[phys2d.End](m, phys2d.Fixed(at), anyOf[phys2d.Body](m), anyOf[phys2d.Particle](m), anyOf[phys2d.Body](m).At(at), anyOf[phys2d.Anchor](m))
	},
	func(gain float64) func(_, _ geom.Vec2, _ float64) geom.Vec2 {
		return func(position, _ geom.Vec2, _ float64) geom.Vec2 { return position.Scale(gain) }
	},
}

func tame2(m *monkey, def any) {
	switch def := def.(type) {
	case *phys2d.SoftBodyDef:
		def.Spacing = oneOf(m, 0.3, 0.3, 0.5, 0.5, 10, 1e9, 1e-9, -1)
	case *phys2d.ClothDef:
		def.Columns, def.Rows = cmp.Or(def.Columns, 3), cmp.Or(def.Rows, 3) // every particle may touch every other
	case *phys2d.LatticeDef:
		def.Columns, def.Rows = cmp.Or(def.Columns, 3), cmp.Or(def.Rows, 3)
	}
}
