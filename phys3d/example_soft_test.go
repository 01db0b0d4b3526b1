package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys3d"
)

func ExampleWorld_AddSoftBody() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	w.AddBody(phys3d.Box(10, 1, 10), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, -0.5, 0)})
	jelly, _ := w.AddSoftBody(mesh.Box(1, 1, 1), phys3d.SoftBodyDef{Position: phys3d.V(0, 1, 0)})

	var drawing geom.Mesh
	for !jelly.Asleep() {
		w.Advance(phys3d.StepTime)
		drawing = jelly.AppendSurface(geom.Mesh{Points: drawing.Points[:0], Triangles: drawing.Triangles[:0]})
	}
	fmt.Printf("%.2f tall, with %.0f%% of its volume\n", drawing.Bounds().Size().Y, 100*jelly.Volume()/jelly.RestVolume())
	// Output: 0.99 tall, with 100% of its volume
}

func ExampleSoftBody_SetRestVolume() {
	w := phys3d.NewWorld(phys3d.Config{})
	jelly, _ := w.AddSoftBody(mesh.Sphere(0.5), phys3d.SoftBodyDef{})
	jelly.SetRestVolume(8 * jelly.RestVolume())
	for range 120 {
		w.Advance(phys3d.StepTime)
	}
	fmt.Printf("%.1f\n", jelly.Surface().Bounds().Size())
	// Output: {2.0 2.0 2.0}
}
