package splat_test

import (
	"bytes"
	"fmt"
	"log"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

func ExampleRead() {
	// One gray splat, in a file that has z up.
	header := "ply\nformat ascii 1.0\nelement vertex 1\n"
	for name := range strings.FieldsSeq("x y z f_dc_0 f_dc_1 f_dc_2 opacity scale_0 scale_1 scale_2 rot_0 rot_1 rot_2 rot_3") {
		header += "property float " + name + "\n"
	}
	file := strings.NewReader(header + "end_header\n1 2 3  0 0 0  0  -2 -2 -2  1 0 0 0\n")

	cloud, err := splat.Read(file, splat.Options{Up: splat.ZUp})
	if err != nil {
		log.Fatal(err)
	}
	s := cloud.Splats[0]
	fmt.Println(s.Position, s.Color, s.Opacity)
	// Output: [1 3 -2] [0.5 0.5 0.5] 0.5
}

func ExampleCloud_WritePLY() {
	cloud := splat.Cloud{Splats: []splat.Splat{{Position: [3]float32{0, 1, 0}, Scale: [3]float32{0.1, 0.1, 0.1}, Opacity: 1}}}
	cloud = cloud.Scale(2, 2, 2).Translate(geom.V3(5, 0, 1))

	var file bytes.Buffer
	if err := cloud.WritePLY(&file); err != nil {
		log.Fatal(err)
	}
	again, _ := splat.Read(&file, splat.Options{})
	fmt.Printf("%.1f %.1f\n", again.Splats[0].Position, again.Splats[0].Scale)
	// Output: [5.0 2.0 1.0] [0.2 0.2 0.2]
}

func ExampleCloud_Hull() {
	// A capture of a ball, with a speck of dirt far above it.
	cloud := splat.Cloud{Splats: []splat.Splat{{Position: [3]float32{0, 40, 0}, Opacity: 1}}}
	for i := range 2000 {
		at := geom.Turn(geom.V3(0, 1, 0), float64(i)).Rotate(geom.Turn(geom.V3(0, 0, 1), float64(i)/100).Rotate(geom.V3(2, 0, 0)))
		cloud.Splats = append(cloud.Splats, splat.Splat{Position: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)}, Opacity: 1})
	}

	hull := cloud.Hull()
	shape := phys3d.Hull(hull.Points...)
	if hull.Round {
		shape = phys3d.Sphere(hull.Radius)
	}
	phys3d.NewWorld(phys3d.Config{}).AddBody(shape, phys3d.BodyDef{})
	fmt.Printf("round: %t, radius: %.1f\n", hull.Round, hull.Radius)
	// Output: round: true, radius: 2.0
}
