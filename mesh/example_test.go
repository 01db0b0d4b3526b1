package mesh_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/jostle/jostle/mesh"
)

func ExampleRead() {
	// A pyramid in millimetres, with z up.
	file := strings.NewReader(`
v 0 0 0
v 40 0 0
v 40 40 0
v 0 40 0
v 20 20 30
f 4 3 2 1
f 1 2 5
f 2 3 5
f 3 4 5
f 4 1 5`)
	m, err := mesh.Read(file)
	if err != nil {
		log.Fatal(err)
	}
	m = mesh.Fit(mesh.YUp(m), 2)
	fmt.Println(len(m.Triangles), m.Bounds().Size(), m.Volume())
	// Output: 6 {2 1.5 2} 2
}

func ExampleReadWith() {
	file, err := os.Open("models/duck.gltf")
	if err != nil {
		log.Fatal(err)
	}
	m, err := mesh.ReadWith(file, os.DirFS("models")) // which has duck.bin
	file.Close()
	fmt.Println(len(m.Triangles), err)
}
