package kit_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

// A mug is a hollow cylinder with its top cut off, a handle, and a band of gold.
func Example() {
	cup := kit.Cylinder(0.5, 1.4, 0.1).Hollow(0.08).Intersect(kit.Box(geom.V3(2, 2, 2), 0).Translate(geom.V3(0, -0.5, 0)), 0.04)
	handle := kit.Tube(kit.Smooth(geom.V3(0.5, 0.3, 0), geom.V3(0.85, 0, 0), geom.V3(0.5, -0.4, 0)), 0.05)
	band := kit.Cylinder(0.6, 0.1, 0).Translate(geom.V3(0, 0.4, 0)).Paint(kit.Plain(0xe0b040, splat.Metal))
	mug := kit.Blend(0.05, cup, handle).Paint(kit.Plain(0x2060a0, splat.Glossy)).Stain(band, 0)

	cloud, err := mug.Build(kit.Options{Detail: 0.03})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f\n", cloud.Bounds().Size())
	// Output: {1.4 1.2 1.0}
}

// Any function is a paint.
func ExamplePaint() {
	snowcap := func(at geom.Vec3) kit.Coat {
		if at.Y > 0.2 {
			return kit.Coat{Color: [3]float32{1, 1, 1}}
		}
		return kit.Coat{Color: [3]float32{0.4, 0.3, 0.2}, Finish: splat.Matte}
	}
	cloud, _ := kit.Cone(1, 0, 1).Paint(snowcap).Build(kit.Options{Detail: 0.04})
	snow := cloud.Select(func(i int) bool { return cloud.Splats[i].Color[2] > 0.5 })
	fmt.Printf("the snow starts at %.1f\n", snow.Bounds().Min.Y)
	// Output: the snow starts at 0.2
}

// A hull is a few points for a shape to collide as.
func ExampleShape_Hull() {
	fmt.Println(len(kit.Box(geom.V3(2, 1, 1), 0).Hull()))
	// Output: 8
}
