package main

import (
	"math"

	"github.com/jostle/jostle/phys2d"
)

type gauge func(w *phys2d.World, q quality)

// sagAndDrift gauges how far a body will have sunk and strayed from where it is now.
func sagAndDrift(top phys2d.Body) gauge {
	start := top.Position()
	return func(_ *phys2d.World, q quality) {
		moved := start.Sub(top.Position())
		q["sag"], q["drift"] = moved.Y, math.Abs(moved.X)
	}
}

// overlap gauges the deepest point of each pair that overlaps.
func overlap(w *phys2d.World, q quality) {
	var depths []float64
	for _, c := range w.AppendContacts(nil) {
		if c.Depth > 0 {
			depths = append(depths, c.Depth)
		}
	}
	q.summarise("overlap", depths)
}

// jointGap gauges the distance between the two anchors of each joint.
func jointGap(w *phys2d.World, q quality) {
	var gaps []float64
	for j := range w.Joints() {
		a, b := j.Ends()
		gaps = append(gaps, a.Position().Dist(b.Position()))
	}
	q.summarise("joint_gap", gaps)
}

// escaped counts the dynamic bodies and the particles whose centres are not inside.
func escaped(inside func(phys2d.Vec2) bool) gauge {
	return func(w *phys2d.World, q quality) {
		count := 0.0
		for b := range w.Bodies() {
			if b.Kind() == phys2d.Dynamic && !inside(b.Center()) {
				count++
			}
		}
		for p := range w.Particles() {
			if !inside(p.Position()) {
				count++
			}
		}
		q["escaped"] = count
	}
}
