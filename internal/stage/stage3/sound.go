package stage3

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// listen makes a sound for each hit on a body that has a material.
func (s *Stage) listen() {
	const loudest = 8 // m/s
	for _, hit := range s.world.Events().Hits {
		if m := cmp.Or(materialOf(hit.A), materialOf(hit.B)); m != (material.Material{}) {
			speed, pitch := hit.Speed/s.file.World.Meter(), Pitch(m)
			s.sounds.Add(display.Sound{Kind: display.Hit, Strength: speed / loudest, Pitch: pitch})
		}
	}
}

// Pitch returns that of a hit on a material. The smaller the real thing, the higher it is.
func Pitch(m material.Material) float64 {
	const usualRadius = 0.08 // m
	return math.Sqrt(usualRadius / cmp.Or(m.Radius, usualRadius))
}

func materialOf(b phys3d.Body) material.Material {
	if !b.Valid() {
		return material.Material{}
	}
	return b.Material()
}
