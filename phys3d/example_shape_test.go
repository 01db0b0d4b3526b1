package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

func ExampleHull() {
	pyramid := phys3d.Hull(
		phys3d.V(-1, 0, -1), phys3d.V(1, 0, -1), phys3d.V(1, 0, 1), phys3d.V(-1, 0, 1), phys3d.V(0, 3, 0),
		phys3d.V(0, 1, 0), // this one is inside
	)
	fmt.Printf("volume %.2f, centroid at height %.2f\n", pyramid.Volume(), pyramid.Centroid().Y)
	fmt.Println(phys3d.Hull(phys3d.V(0, 0, 0), phys3d.V(1, 0, 0), phys3d.V(0, 1, 0), phys3d.V(1, 1, 0)).Err())
	// Output:
	// volume 4.00, centroid at height 0.75
	// phys3d: Hull: the volume is 0; want points that are not all in one plane
}

func ExampleCompound() {
	handle := phys3d.Cylinder(phys3d.V(0, 0, 0), phys3d.V(0, 0.3, 0), 0.015).With(phys3d.PartDef{Density: 700})
	head := phys3d.Box(0.1, 0.03, 0.03).At(phys3d.V(0, 0.315, 0)).With(phys3d.PartDef{Density: 7800})

	w := phys3d.NewWorld(phys3d.Config{})
	hammer := w.AddBody(phys3d.Compound(handle, head), phys3d.BodyDef{})
	fmt.Printf("%.2f kg, balanced %.2f m up\n", hammer.Mass(), hammer.Center().Y)
	// Output: 0.85 kg, balanced 0.29 m up
}

func ExampleHeightField() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0), Drag: 0.01})
	w.AddBody(phys3d.HeightField(phys3d.HeightFieldDef{
		Heights: [][]float64{
			{2, 1, 2},
			{1, 0, 1},
			{2, 1, 2},
		},
		Width: 10, Depth: 10,
	}), phys3d.BodyDef{Kind: phys3d.Static})
	ball := w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{Position: phys3d.V(3, 3, -2)})

	for !ball.Asleep() {
		w.Step(1.0 / 60)
	}
	fmt.Printf("it rests in the dip, %.1f m from the origin\n", ball.Position().Len())
	// Output: it rests in the dip, 0.5 m from the origin
}

func ExampleMesh() {
	ramp := geom.Mesh{
		Points:    []geom.Vec3{{X: 0, Y: 0, Z: -1}, {X: 0, Y: 0, Z: 1}, {X: 4, Y: 3, Z: 1}, {X: 4, Y: 3, Z: -1}},
		Triangles: [][3]int{{0, 1, 2}, {0, 2, 3}},
	}
	w := phys3d.NewWorld(phys3d.Config{})
	w.AddBody(phys3d.Mesh(ramp), phys3d.BodyDef{Kind: phys3d.Static})

	hit, _ := w.CastRay(phys3d.V(2, 10, 0), phys3d.V(2, 0, 0), phys3d.Filter{})
	fmt.Printf("height %.1f, slope %.2f\n", hit.Point.Y, -hit.Normal.X/hit.Normal.Y)
	// Output: height 1.5, slope 0.75
}

func ExamplePart_Mesh() {
	table := phys3d.Compound(phys3d.Box(1, 0.1, 1).At(phys3d.V(0, 1, 0)), phys3d.Cylinder(phys3d.V(0, 0, 0), phys3d.V(0, 1, 0), 0.1))
	for part := range table.Parts() {
		// Draw each at the body's pose, and then at the part's.
		fmt.Println(len(part.Mesh().Triangles), "triangles at", part.Pose().Position.Y)
	}
	// Output:
	// 12 triangles at 1
	// 128 triangles at 0.5
}

func ExampleWorld_CastShape() {
	w := phys3d.NewWorld(phys3d.Config{})
	w.AddBody(phys3d.Box(1, 4, 4), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(5, 0, 0)})

	walker := phys3d.Capsule(phys3d.V(0, -0.5, 0), phys3d.V(0, 0.5, 0), 0.5)
	if hit, ok := w.CastShape(walker, phys3d.Pose{}, phys3d.V(10, 0, 0), phys3d.Filter{}); ok {
		fmt.Printf("it can go %.1f m\n", 10*hit.Fraction)
	}
	// Output: it can go 4.0 m
}

func ExampleWorld_PickRay() {
	w := phys3d.NewWorld(phys3d.Config{})
	w.AddBody(phys3d.Sphere(1), phys3d.BodyDef{UserData: "the ball"})

	eye, beyond := phys3d.V(0.6, 0, 10), phys3d.V(0.6, 0, -10)
	if hold, ok := w.PickRay(eye, beyond, 0.05); ok {
		fmt.Printf("%v, at z = %.1f\n", hold.Body().UserData(), hold.Position().Z)
	}
	// Output: the ball, at z = 0.8
}
