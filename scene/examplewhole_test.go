package scene_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
)

func ExampleScene2D_Cloth() {
	s, err := scene.Parse2D("line.yaml", []byte(`
cloths:
  - {name: towel, from: [0, 2], to: [1, 1], columns: 5, rows: 4, pin_every: 4}
ropes:
  - {name: string, path: [[2, 2], [3, 2]], links: 10}
`))
	if err != nil {
		log.Fatal(err)
	}
	towel, _ := s.Cloth("towel")
	rope, _ := s.Rope("string")
	_, isCloth := s.Cloth("string")
	fmt.Println(towel.Columns(), towel.Rows(), len(rope.Springs()), isCloth)
	// Output: 5 4 10 false
}

func ExampleScene3D_Warnings() {
	s, err := scene.Parse3D("door.yaml", []byte(`
world: {dimensions: 3}
bodies:
  - {name: frame, kind: static, box: [0.1, 2, 0.1]}
  - {name: door, box: [1, 2, 0.1], at: [0.6, 0, 0]}
joints:
  - {type: hinge, a: frame, b: door, axis: [0, 1, 0], limits: [0, 90]}
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Warnings()[0])
	// Output: door.yaml:7:67: joints[0].limits[1]: warning: a bare angle is in radians, so 90 is more than a whole turn; for degrees, write 90deg
}
