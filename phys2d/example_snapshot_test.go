package phys2d_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/phys2d"
)

// Rolling back: a late input is put where it belongs, and the steps since are taken again.
func ExampleSnapshot() {
	w := phys2d.NewWorld(phys2d.Config{})
	puck := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Velocity: phys2d.V(1, 0)})

	var past [8]phys2d.Snapshot
	for frame := range 60 {
		w.Save(&past[frame%len(past)])
		w.Step(phys2d.StepTime)
	}

	// News comes that the puck was struck in frame 54.
	if err := w.Restore(&past[54%len(past)]); err != nil {
		log.Fatal(err)
	}
	puck.SetVelocity(phys2d.V(11, 0))
	for range 60 - 54 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f m after %.1f s\n", puck.Position().X, w.Time())
	// Output: 2.0 m after 1.0 s
}

// Saving a game: the bytes and the IDs are all that another program needs.
func ExampleID() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	player := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{UserData: "player"})
	w.Step(phys2d.StepTime)

	var saved phys2d.Snapshot
	w.Save(&saved)
	file, _ := saved.MarshalBinary()
	id := player.ID()

	var read phys2d.Snapshot
	if err := read.UnmarshalBinary(file); err != nil {
		log.Fatal(err)
	}
	later := phys2d.NewWorld(phys2d.Config{})
	if err := later.Restore(&read); err != nil {
		log.Fatal(err)
	}
	fmt.Println(later.Body(id).UserData(), later.Hash() == w.Hash())
	// Output: player true
}
