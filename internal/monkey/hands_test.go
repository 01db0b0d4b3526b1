package monkey

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

func TestHandsIn2D(t *testing.T) {
	build := func(m *monkey) cage {
		w := world2(m)
		for x := range 3 {
			w.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Position: geom.V(float64(x), 0)})
		}
		return withHands[geom.Vec2](cage2(w), hands.New2D(w))
	}
	unleash(t, habitat{build, slices.Concat(makers2, pointerMakers), tame2}, 8, 250)
}

func TestHandsIn3D(t *testing.T) {
	build := func(m *monkey) cage {
		w := world3(m)
		for x := range 3 {
			w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{Position: geom.V3(float64(x), 0, 0)})
		}
		h := hands.New3D(w)
		if m.IntN(2) == 0 {
			h.Floor, h.Up = anyOf[phys3d.Optional](m), anyOf[geom.Vec3](m)
		}
		return withHands[geom.Vec3](cage3(w), h)
	}
	unleash(t, habitat{build, slices.Concat(makers3, pointerMakers), tame3}, 8, 250)
}

const pointers = 2

var pointerMakers = []any{
	func(m *monkey, device hands.Device, time float64, pixel geom.Vec2) hands.Pointer {
		if m.IntN(8) > 0 {
			time = float64(m.acts) / 100
		}
		return hands.Pointer{ID: m.IntN(pointers), Device: device, Time: time, Pixel: pixel.Scale(50)}
	},
	func(m *monkey, at, forward geom.Vec3, spread float64) hands.Ray {
		eye := geom.V3(1, 3, 3.5)
		if m.IntN(8) == 0 {
			return hands.Ray{Origin: anyOf[geom.Vec3](m), Direction: at, Forward: forward, Spread: spread}
		}
		return hands.Ray{Origin: eye, Direction: at.Sub(eye).Unit(), Spread: 0.2}
	},
}

func withHands[V any](c cage, h interface {
	Step(seconds float64)
	Holds() iter.Seq2[V, V]
},
) cage {
	world := c
	c.worlds = append(c.worlds, h, h)
	c.step = func() {
		h.Step(phys2d.StepTime)
		world.step()
	}
	c.check = func() error {
		for point := range h.Holds() {
			if !finite(reflect.ValueOf(point)) {
				return fmt.Errorf("a hold is not finite: %v", point)
			}
		}
		return world.check()
	}
	c.empty = func() {
		world.empty()
		h.Step(phys2d.StepTime)
		explore(h, everything, func(path string, v reflect.Value, _ int) {
			if path == ".crowd.hands" && v.Kind() == reflect.Slice && v.Len() > 0 {
				fail("hands leak", "%d are left in an empty world", v.Len())
			}
		})
	}
	return c
}
