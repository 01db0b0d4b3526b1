package main

import (
	"math"

	"github.com/jostle/jostle/phys3d"
)

// hangingCloth is 39,402 links that swing down from two corners, with nothing to touch.
// Cloth cuts a substep into as many beats as its links need, so one substep will do.
func hangingCloth(w *phys3d.World) []gauge3D {
	const side, spacing = 100, 0.1
	cloth, err := w.AddCloth(phys3d.ClothDef{
		Along: phys3d.V(spacing*(side-1), 0, 0), Across: phys3d.V(0, 0, spacing*(side-1)),
		Columns: side, Rows: side, PinEvery: side - 1, Mass: side * side,
		Link: phys3d.SpringDef{K: 1e5}, Shear: true,
		Damping: phys3d.Some(0.1), InnerDamping: phys3d.Some(0), AirDensity: phys3d.Some(0),
	})
	if err != nil {
		panic(err)
	}
	return []gauge3D{func(_ *phys3d.World, q quality) {
		var stretches []float64
		for _, s := range cloth.Springs()[:2*side*(side-1)] { // the diagonals come last
			stretches = append(stretches, math.Abs(s.Strain()))
		}
		q.summarise("stretch", stretches)
	}}
}
