package scenes_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
	"github.com/jostle/jostle/scenes"
)

func Example() {
	text, err := scenes.Files.ReadFile("welcome.yaml")
	if err != nil {
		log.Fatal(err)
	}
	s, err := scene.Parse2D("welcome.yaml", text)
	if err != nil {
		log.Fatal(err)
	}
	for range 6 {
		s.Step()
	}
	fmt.Printf("%.1f s\n", s.World().Time())
	// Output: 0.1 s
}
