package phys3d_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/phys3d"
)

// Rolling back: a late input is put where it belongs, and the steps since are taken again.
func ExampleSnapshot() {
	w := phys3d.NewWorld(phys3d.Config{})
	puck := w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{Velocity: phys3d.V(1, 0, 0)})

	var past [8]phys3d.Snapshot
	for frame := range 60 {
		w.Save(&past[frame%len(past)])
		w.Step(phys3d.StepTime)
	}

	// News comes that the puck was struck in frame 54.
	if err := w.Restore(&past[54%len(past)]); err != nil {
		log.Fatal(err)
	}
	puck.SetVelocity(phys3d.V(11, 0, 0))
	for range 60 - 54 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.1f m after %.1f s\n", puck.Position().X, w.Time())
	// Output: 2.0 m after 1.0 s
}

// Saving a game: the bytes and the IDs are all that another program needs.
func ExampleID() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	player := w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{UserData: "player"})
	w.Step(phys3d.StepTime)

	var saved phys3d.Snapshot
	w.Save(&saved)
	file, _ := saved.MarshalBinary()
	id := player.ID()

	var read phys3d.Snapshot
	if err := read.UnmarshalBinary(file); err != nil {
		log.Fatal(err)
	}
	later := phys3d.NewWorld(phys3d.Config{})
	if err := later.Restore(&read); err != nil {
		log.Fatal(err)
	}
	fmt.Println(later.Body(id).UserData(), later.Hash() == w.Hash())
	// Output: player true
}
