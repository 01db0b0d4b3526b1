package monkey

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/sand"
)

func TestSandIn2DWithBodies(t *testing.T) {
	build := func(m *monkey) cage {
		bodies := world2(m)
		config := sand.Config2D{Width: 40, Height: 25, CellSize: 0.2, Origin: geom.V(-4, -1), Gravity: geom.V(0, -10)}
		w := newSand(m, sand.New2D, config, func(c *sand.Config2D) { c.Bodies, c.Workers, c.OnMisuse = bodies, m.workers(), ignore })
		w.Fill(sand.Rect(geom.R(-4, -1, 4, 0.6)), sand.FillDef{})
		return withSand(cage2(bodies), w, func() { w.Dig(sand.Region2D{}) }, func(g sand.Grain2D) bool {
			return w.Bounds().Grow(w.CellSize() / 100).Contains(g.Position)
		})
	}
	unleash(t, habitat{build, slices.Concat(makers2, sandMakers), tame2}, 8, 250)
}

func TestSandIn3D(t *testing.T) {
	build := func(m *monkey) cage {
		config := sand.Config3D{Width: 12, Height: 10, Depth: 9, CellSize: 0.3, Origin: geom.V3(-1, -1, -1), Gravity: geom.V3(0, -10, 0)}
		w := newSand(m, sand.New3D, config, func(c *sand.Config3D) { c.Workers, c.OnMisuse = m.workers(), ignore })
		w.Fill(sand.Sphere(geom.V3(1, 1, 1), 1), sand.FillDef{})
		nothing := cage{step: func() {}, called: func(string, []reflect.Value) {}, check: func() error { return nil }, empty: func() {}}
		return withSand(nothing, w, func() { w.Dig(sand.Region3D{}) }, func(g sand.Grain3D) bool {
			return w.Bounds().Grow(w.CellSize() / 100).Contains(g.Position)
		})
	}
	unleash(t, habitat{build, slices.Concat(makers2, makers3, sandMakers), nil}, 8, 250)
}

// newSand makes a world of the usual config, or of one that has some fields at random, if that is taken.
func newSand[Config, World any](m *monkey, create func(Config) (*World, error), usual Config, finish func(*Config)) *World {
	config := usual
	if m.IntN(3) == 0 {
		for _, field := range reflect.ValueOf(&config).Elem().Fields() {
			if m.IntN(4) == 0 {
				m.fill(field)
			}
		}
	}
	finish(&config)
	m.note("%s", describe(reflect.ValueOf(config)))
	w, err := create(config)
	if err != nil {
		m.note("which is refused")
		finish(&usual)
		w, _ = create(usual)
	}
	return w
}

// withSand adds sand to a cage, whose count only Fill and Dig may change.
func withSand[Grain any](c cage, w interface {
	Step()
	Count() int
	AppendGrains([]Grain) []Grain
}, digAll func(), inside func(Grain) bool,
) cage {
	rest, count := c, w.Count()
	var grains []Grain
	c.worlds = append(c.worlds, w)
	c.step = func() {
		rest.step()
		w.Step()
	}
	c.called = func(method string, results []reflect.Value) {
		switch rest.called(method, results); method {
		case "Fill":
			count += int(results[0].Int())
		case "Restore":
			count = w.Count()
		case "Dig":
			count -= int(results[0].Int())
		}
	}
	c.check = func() error {
		if grains = w.AppendGrains(grains[:0]); len(grains) != count || w.Count() != count {
			return fmt.Errorf("the count of grains is wrong: %d should be there, %d are counted and %d listed", count, w.Count(), len(grains))
		}
		var astray error
		if i := slices.IndexFunc(grains, func(g Grain) bool { return !inside(g) }); i >= 0 {
			astray = fmt.Errorf("a grain is outside: %+v", grains[i])
		}
		return cmp.Or(astray, rest.check())
	}
	c.empty = func() {
		rest.empty()
		w.Step()
		digAll()
	}
	return c
}

var sandMakers = []any{
	sand.Circle, sand.Circle, sand.Rect, sand.Capsule, sand.Outline, sand.Region2D.Union, sand.Region2D.Within, sand.Region2D.Except,
	func(level float64) sand.Region2D { return sand.Where2D(func(p geom.Vec2) bool { return p.Y < level }) },
	sand.Sphere, sand.Sphere, sand.Box, sand.Cylinder, sand.Hourglass, sand.Extrude, sand.Mesh,
	sand.Region3D.Union, sand.Region3D.Within, sand.Region3D.Except,
	func(level float64) sand.Region3D { return sand.Where3D(func(p geom.Vec3) bool { return p.Y < level }) },
	func(m *monkey, c color.RGBA) image.Image {
		return oneOf[image.Image](m, image.NewUniform(c), image.NewGray(image.Rect(-2, 3, m.IntN(50)-2, 3+m.IntN(4))))
	},
}
