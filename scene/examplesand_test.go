package scene_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
)

func ExampleScene2D_Sand() {
	s, err := scene.Parse2D("tap.yaml", []byte(`
world: {bounds: {min: [0, 0], max: [4, 3]}}
sand: {taps: [{at: [2, 2.8], rate: 60}]}
`))
	if err != nil {
		log.Fatal(err)
	}
	for range 120 {
		s.Step()
	}
	fmt.Println(s.Sand().Count(), "grains")
	// Output: 120 grains
}

func ExampleScene3D_Sand() {
	s, err := scene.Parse3D("box.yaml", []byte(`
world: {dimensions: 3}
sand: {container: {box: [1, 1, 1]}, cells: 10, fills: [{below: -0.4}]}
actions: [{key: t, turn: {by: {z: 180deg}, seconds: 0.2}}]
`))
	if err != nil {
		log.Fatal(err)
	}
	s.Key("t")
	for range 120 {
		s.Step()
	}
	grains, frame := s.Sand()
	at := grains.AppendGrains(nil)[0].Position
	fmt.Println("at the box's top:", at.Y > 0, "which is now underneath:", frame.ToWorld(at).Y < 0)
	// Output: at the box's top: true which is now underneath: true
}
