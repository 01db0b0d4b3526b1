package monkey

import (
	"reflect"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

func TestAToy(t *testing.T) {
	names := func(m *monkey) string { return oneOf(m, "a", "b", "c", "rope", "sail", toy.BodyName, toy.Air, "") }
	makers := slices.Concat(pointerMakers, []any{names, toy.SomePoint})
	unleash(t, habitat{func(m *monkey) cage { return cageOfToy(newToy(m)) }, makers, nil}, 8, 250)
}

// corners returns a splat at each corner of a cube.
func corners(at geom.Vec3, half float32) (c splat.Cloud) {
	for i := range 8 {
		side := func(middle float64, bit int) float32 { return float32(middle) + half*float32(i>>bit&1*2-1) }
		c.Splats = append(c.Splats, splat.Splat{
			Position: [3]float32{side(at.X, 0), side(at.Y, 1), side(at.Z, 2)}, Scale: [3]float32{half, half, half},
			Rotation: [4]float32{3: 1}, Opacity: 1, Finish: splat.Matte,
		})
	}
	return c
}

// newToy tries definitions until one is taken.
func newToy(m *monkey) *toy.Toy {
	def := toy.Def{Splats: corners(geom.V3(0.5, 0.5, 0.5), 0.5), Fixed: m.IntN(3) == 0, Upright: m.IntN(4) == 0, OnMisuse: ignore}
	made, _ := toy.New(def)
	try := func(change func(*toy.Def)) {
		for range 6 {
			next := def
			change(&next)
			if built, err := toy.New(next); err == nil {
				def, made = next, built
				return
			}
		}
	}
	try(func(d *toy.Def) { d.Softness, d.Stretch, d.Wind = m.number(), m.number(), anyOf[geom.Vec3](m) })
	for i, name := range []string{"a", "b", "c"} {
		try(func(d *toy.Def) {
			joint := anyOf[toy.JointDef](m)
			joint.Kind = toy.JointKind(m.IntN(int(toy.Break) + 1))
			piece := toy.Piece{Name: name, Splats: corners(geom.V3(float64(i)/2, 1.2, 0.5), 0.2), Parent: oneOf(m, "", "", "a"), Joint: joint}
			d.Pieces = append(slices.Clip(d.Pieces), piece)
		})
	}
	try(func(d *toy.Def) {
		d.Ropes = []toy.RopeDef{{Name: "rope", Path: anyOf[[]geom.Vec3](m), From: anyOf[string](m), To: anyOf[string](m), Links: 4, Fabric: anyOf[toy.Fabric](m)}}
	})
	try(func(d *toy.Def) {
		at := anyOf[[4]geom.Vec3](m)
		d.Cloths = []toy.ClothDef{{Name: "sail", Corners: at, Ties: []toy.Tie{{To: anyOf[string](m), Along: at[:2]}}, Columns: 3, Rows: 3, Fabric: anyOf[toy.Fabric](m)}}
	})
	try(func(d *toy.Def) {
		d.Layers, d.Controls = []toy.Layer{anyOf[toy.Layer](m)}, []toy.Control{anyOf[toy.Control](m)}
	})
	for _, p := range def.Pieces {
		m.note("piece %s on %q: %s", p.Name, p.Parent, describe(reflect.ValueOf(p.Joint)))
	}
	def.Splats, def.Pieces = splat.Cloud{}, nil
	m.note("%s", describe(reflect.ValueOf(def)))
	return made
}

func cageOfToy(t *toy.Toy) cage {
	return cage{
		worlds: []any{t},
		step:   t.Step,
		called: func(string, []reflect.Value) {},
		check: func() error {
			for p := range t.Parts() {
				if err := allFinite("a part", p.Pose(), p.Position(), p.Travel()); err != nil {
					return err
				}
			}
			return allFinite("the pose or an event", *t.Pose(), t.Events())
		},
		empty: func() {
			t.Reset()
			t.World()
		},
	}
}
