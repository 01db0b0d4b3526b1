package display

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestRewindingPairsShapesThoughOthersComeAndGo(t *testing.T) {
	dots := func(xs ...float64) *List {
		l := new(List)
		for _, x := range xs {
			l.Dot(geom.V(x, 0), 0.1, Chalk)
		}
		return l
	}
	for _, c := range []struct {
		name        string
		before, now *List
		want        []float32
	}{
		{"moved", dots(0, 4), dots(0.5, 4.5), []float32{0.25, 4.25}},
		{"one came last", dots(0), dots(0.5, 7), []float32{0.25, 7}},
		{"one came first", dots(0), dots(7, 0.5), []float32{7, 0.25}},
		{"the first went", dots(0, 4), dots(4.5), []float32{4.25}},
		{"leapt", dots(0), dots(7), []float32{7}},
	} {
		c.now.Rewind(c.before, 0.5)
		var got []float32
		for _, s := range c.now.Shapes {
			got = append(got, c.now.Corners(s)[0].X)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v; want %v", c.name, got, c.want)
		}
	}
}

func TestRewindingInSpaceTurnsBodiesAndMovesSurfaces(t *testing.T) {
	at := func(x float64) *List3 {
		l := new(List3)
		l.Box(geom.V3(x, 0, 0), geom.Turn(geom.Vec3{Y: 1}, x), geom.V3(1, 1, 1), Look{Color: Chalk})
		l.Surface(Surface{Mesh: geom.Mesh{Points: []geom.Vec3{{X: x}, {Y: 1}, {Z: 1}}, Triangles: [][3]int{{0, 1, 2}}}}, Look{Color: Chalk})
		return l
	}
	l := at(0.4)
	l.Rewind(at(0), 0.25)
	box, corner := l.Batches[0].Instances[0], l.Batches[1].Model.Vertices[0].Position
	for _, x := range []float64{float64(box.At[0]), 2 * math.Asin(float64(box.Rotation[1])), float64(corner[0])} {
		if math.Abs(x-0.3) > 1e-6 {
			t.Errorf("the box is %+v, and the corner at %v; want each at 0.3", box, corner)
		}
	}
}
