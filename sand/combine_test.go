package sand_test

import (
	"fmt"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/sand"
)

func ExampleRegion2D_Except() {
	w, _ := sand.New2D(sand.Config2D{Width: 20, Height: 20})
	ground, cellar := sand.Rect(geom.R(0, 0, 20, 10)), sand.Rect(geom.R(5, 2, 10, 6))
	fmt.Println(w.Fill(ground.Except(cellar), sand.FillDef{}))
	// Output: 180
}

func TestRegionsOfEverySortCombine(t *testing.T) {
	var everywhere sand.Region3D
	cube := sand.Mesh(mesh.Box(4, 4, 4).Translate(geom.V3(2, 2, 2)))
	low := sand.Box(geom.Box{Max: geom.V3(8, 1, 8)})
	frame := sand.Region2D{}.Except(sand.Rect(geom.R(1, 1, 7, 7)))
	for name, c := range map[string]struct {
		region sand.Region3D
		cells  int
	}{
		"a mesh within a box":     {cube.Within(low), 16},
		"a box except a mesh":     {low.Except(cube), 48},
		"all except a mesh":       {everywhere.Except(cube), 512 - 64},
		"a mesh and a box":        {cube.Union(low), 64 + 48},
		"a mesh within all":       {cube.Within(everywhere), 64},
		"a mesh except all":       {cube.Except(everywhere), 0},
		"except what is cut":      {cube.Except(low.Within(cube)), 48},
		"two that do not meet":    {low.Within(sand.Sphere(geom.V3(4, 6, 4), 1)), 0},
		"a cut that is drawn out": {sand.Extrude(frame, 0, 2), 2 * 28},
	} {
		w, err := sand.New3D(sand.Config3D{Width: 8, Height: 8, Depth: 8})
		if err != nil {
			t.Fatal(err)
		}
		if got := w.Fill(c.region, sand.FillDef{}); got != c.cells {
			t.Errorf("%s has %d cells, want %d", name, got, c.cells)
		}
	}
}
