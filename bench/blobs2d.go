package main

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

const blobRadius = 0.75

// blobs is a pile of soft discs of 60 particles. With no shape memory it is as tall as
// the same pile of Rapier's soft discs.
func blobs(columns, rows int) filler {
	return func(w *phys2d.World) []gauge {
		half := (1.7*float64(columns) + 0.6) / 2
		room := geom.R(-half, 0, half, 40)
		w.SetBounds(room)

		const particles = 60
		disc := make(geom.Polygon, particles)
		for i := range disc {
			disc[i] = phys2d.V(blobRadius, 0).Rotate(2 * math.Pi * float64(i) / particles)
		}
		def := phys2d.SoftBodyDef{Spacing: 2 * math.Pi * blobRadius / particles, ShapeMemory: phys2d.Some(0)}
		for r := range rows {
			for c := range columns {
				def.Position = cell(phys2d.V(-1.7*float64(columns-1)/2-0.2+0.4*float64(r%2), 1), 1.7, c, r)
				if _, err := w.AddSoftBody(geom.Outline{{Boundary: disc}}, def); err != nil {
					panic(err) // the scene is fixed, and sound
				}
			}
		}
		return []gauge{pile, overlap, escaped(room.Contains)}
	}
}

// pile gauges the mean share of a true disc's area that the blobs have lost, and
// how high they reach.
func pile(w *phys2d.World, q quality) {
	var lost []float64
	for blob := range w.SoftBodies() {
		lost = append(lost, 1-blob.Area()/(math.Pi*blobRadius*blobRadius))
		q["top"] = max(q["top"], blob.Outline().Bounds().Max.Y)
	}
	q["area_lost_mean"], _ = meanAndMax(lost)
}
