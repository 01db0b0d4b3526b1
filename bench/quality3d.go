package main

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

type gauge3D func(w *phys3d.World, q quality)

func sagAndDrift3D(top phys3d.Body) gauge3D {
	start := top.Position()
	return func(_ *phys3d.World, q quality) {
		moved := start.Sub(top.Position())
		q["sag"], q["drift"] = moved.Y, math.Hypot(moved.X, moved.Z)
	}
}

// overlap3D gauges the deepest point of each pair that overlaps.
func overlap3D(w *phys3d.World, q quality) {
	var depths []float64
	for _, c := range w.AppendContacts(nil) {
		if c.Depth > 0 {
			depths = append(depths, c.Depth)
		}
	}
	q.summarise("overlap", depths)
}

// jointGap3D gauges the distance between the two anchors of each joint.
func jointGap3D(w *phys3d.World, q quality) {
	var gaps []float64
	for j := range w.Joints() {
		a, b := j.Ends()
		gaps = append(gaps, a.Position().Dist(b.Position()))
	}
	q.summarise("joint_gap", gaps)
}

// heap gauges a pile: how many dynamic bodies have left a box, and their mean height.
func heap(room geom.Box) gauge3D {
	return func(w *phys3d.World, q quality) {
		var heights []float64
		q["escaped"] = 0
		for b := range w.Bodies() {
			if b.Kind() != phys3d.Dynamic {
				continue
			}
			if heights = append(heights, b.Center().Y); !room.Contains(b.Center()) {
				q["escaped"]++
			}
		}
		q.summarise("height", heights)
	}
}
