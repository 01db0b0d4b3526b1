package sand_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/sand"
)

var nan = math.NaN()

func TestABadConfigIsAnErrorThatNamesTheCause(t *testing.T) {
	for want, config := range map[string]sand.Config3D{
		"the width is 0; want from 1 to 16384 cells":             {Height: 1, Depth: 1},
		"the depth is 2147483647":                                {Width: 2, Height: 2, Depth: math.MaxInt32},
		"the number of cells is 16842752; want at most 16777216": {Width: 256, Height: 257, Depth: 256},
		"gravity is {0 NaN 0}":                                   {Width: 1, Height: 1, Depth: 1, Gravity: geom.V3(0, nan, 0)},
		"the cell size is -1":                                    {Width: 1, Height: 1, Depth: 1, CellSize: -1},
		"smoothing is +Inf":                                      {Width: 1, Height: 1, Depth: 1, Smoothing: phys.Some(math.Inf(1))},
		"the container is made with a negative size":             {Width: 1, Height: 1, Depth: 1, Container: sand.Sphere(geom.Vec3{}, -1)},
		"names no point":                                         {Width: 1, Height: 1, Depth: 1, Container: sand.Mesh(geom.Mesh{Triangles: [][3]int{{0, 1, 2}}})},
	} {
		if w, err := sand.New3D(config); w != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := sand.New2D(sand.Config2D{Width: 5000, Height: 5000}); err == nil || !strings.HasPrefix(err.Error(), "sand: New2D: the number of cells") {
		t.Errorf("a plane of 25 million cells gives %v", err)
	}
}

func TestMisuseIsReportedOnceAndChangesNothing(t *testing.T) {
	for want, misuse := range map[string]func(w *sand.World2D){
		"SetGravity: gravity is {NaN 0}": func(w *sand.World2D) { w.SetGravity(geom.V(nan, 0)) },
		"SetSpin: the spin is +Inf":      func(w *sand.World2D) { w.SetSpin(math.Inf(1)) },
		"SetWorkers":                     func(w *sand.World2D) { w.SetWorkers(-1) },
		"Fill: the kind is 7":            func(w *sand.World2D) { w.Fill(sand.Region2D{}, sand.FillDef{Kind: 7}) },
		"Fill: the count is -3":          func(w *sand.World2D) { w.Fill(sand.Region2D{}, sand.FillDef{Count: -3}) },
		"Fill: the region is a nil":      func(w *sand.World2D) { w.Fill(sand.Where2D(nil), sand.FillDef{}) },
		"Dig: the region":                func(w *sand.World2D) { w.Dig(sand.Region2D{}.Except(sand.Circle(geom.V(nan, 1), 1))) },
		"AddWall: the region":            func(w *sand.World2D) { w.AddWall(sand.Rect(geom.R(0, 0, 1e300, 4))) },
		"Blast: the centre":              func(w *sand.World2D) { w.Blast(geom.V(2, nan), 5, 5) },
		"Blast: the speed is -5":         func(w *sand.World2D) { w.Blast(geom.V(2, 2), 5, -5) },
	} {
		var told []string
		w := new2D(t, sand.Config2D{Width: 4, Height: 4, Gravity: down2, OnMisuse: func(err error) { told = append(told, err.Error()) }})
		w.Fill(sand.Region2D{}, sand.FillDef{Count: 8})
		was := w.Hash()
		misuse(w)
		misuse(w)
		if w.Step(); len(told) != 1 || !strings.Contains(told[0], want) || w.Hash() != was || w.Gravity() != down2 || w.Spin() != 0 {
			t.Errorf("was told %q, want %q once and no change", told, want)
		}
	}
}

func TestAnEmptyPictureIsAnError(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 2, Height: 2, Depth: 2})
	for want, err := range map[string]error{
		"the picture is empty":      w.Paint(nil, nil, 0),
		"the back picture is empty": w.Paint(quarters, new(image.RGBA), 0),
		"the time is NaN":           w.Paint(quarters, nil, nan),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
