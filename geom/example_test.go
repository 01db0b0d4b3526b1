package geom_test

import (
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
)

func ExampleVec2() {
	from, to := geom.V(1, 1), geom.V(4, 5)
	way := to.Sub(from)
	fmt.Printf("%v long, along %.1f, with %.1f to its left\n", way.Len(), way.Unit(), way.Unit().Perp())
	// Output: 5 long, along {0.6 0.8}, with {-0.8 0.6} to its left
}

func ExampleVec3() {
	x, y := geom.V3(1, 0, 0), geom.V3(0, 1, 0)
	fmt.Println(x.Cross(y), x.Lerp(y, 0.25))
	// Output: {0 0 1} {0.75 0.25 0}
}

func ExampleRotation() {
	// Two quarter turns about different axes are a third of a turn about a diagonal.
	turn := geom.Turn(geom.V3(1, 0, 0), math.Pi/2).Then(geom.Turn(geom.V3(0, 0, 1), math.Pi/2))
	axis, angle := turn.AxisAngle()
	fmt.Printf("%.0f degrees about %.2f\n", angle*180/math.Pi, axis)
	// Output: 120 degrees about {0.58 0.58 0.58}
}

func ExampleRect() {
	screen := geom.R(0, 0, 800, 600)
	inside := screen.Grow(-20)
	fmt.Println(inside.Size(), inside.Contains(geom.V(10, 300)))
	// Output: {760 560} false
}

func ExampleBox() {
	box := geom.BoxAround(geom.V3(0, 0, 0), geom.V3(2, -1, 0), geom.V3(1, 3, 4))
	fmt.Println(box.Center(), box.Size())
	// Output: {1 1 2} {2 4 4}
}

func ExampleOutline() {
	frame := geom.Outline{{
		Boundary: geom.Polygon{geom.V(0, 0), geom.V(4, 0), geom.V(4, 4), geom.V(0, 4)},
		Holes:    []geom.Polygon{{geom.V(1, 1), geom.V(1, 3), geom.V(3, 3), geom.V(3, 1)}}, // the other way round
	}}
	fmt.Println(frame.Area(), frame.Contains(geom.V(2, 2)), frame.Scale(2, 1).Bounds().Size())
	// Output: 12 false {8 4}
}

func ExampleMesh() {
	corner := geom.Mesh{
		Points:    []geom.Vec3{{}, {X: 1}, {Y: 1}, {Z: 1}},
		Triangles: [][3]int{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}},
	}
	fmt.Printf("%.1f\n", corner.Scale(3, 2, 1).Volume())
	// Output: 1.0
}
