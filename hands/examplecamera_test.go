package hands_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
)

func ExampleCamera() {
	camera := hands.Camera{Eye: geom.V3(0, 0, 10), Size: geom.V(800, 600)}
	pixel, _ := camera.Pixel(geom.V3(1, 2, 0))
	ray := camera.Ray(hands.Pointer{Device: hands.Mouse, Pixel: pixel})
	back := ray.Abreast(geom.Vec3{}) // at the depth of the origin
	fmt.Printf("pixel %.0f is over x = %.1f, y = %.1f\n", pixel, back.X, back.Y)
	// Output: pixel {495 110} is over x = 1.0, y = 2.0
}
