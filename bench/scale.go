package main

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// These show how cost grows. Each that is named for a count has ten times as much as
// its namesake, or a tenth. The sleeping ones have 100,100 and 100,485 bodies.
var scaleScenes = []scene{
	{"2d/many_pyramids_2k", 200, "", in2D(restless, manyPyramids(2))},
	{"2d/many_pyramids_220k", 200, "", in2D(restless, manyPyramids(200))},
	{"2d/rubble_1k", 300, "", in2D(restless, rubble(20))},
	{"2d/rubble", 300, "", in2D(restless, rubble(200))},
	{"2d/rubble_100k", 300, "", in2D(restless, rubble(2000))},
	{"2d/discs_200k", 300, "", in2D(restless, discs(2000))},
	{"2d/blobs_20", 300, "", in2D(restless, blobs(2, 10))},
	{"2d/blobs_2000", 300, "", in2D(restless, blobs(200, 10))},
	{"2d/sleeping", 100, "", asleep(in2D(earth, manyPyramids(91)))},
	{"3d/many_pyramids_1k", 100, "", in3D(restless3D, manyPyramids3D(5, 4))},
	{"3d/many_pyramids_108k", 100, "", in3D(restless3D, manyPyramids3D(140, 14))},
	{"3d/sleeping", 100, "", asleep(in3D(earth3D, manyPyramids3D(87, 21)))},
}

// baselines build the same work as some scenes, done the slow way.
var baselines = map[string]func(workers int) trial{
	"2d/sleeping":  in2D(restless, manyPyramids(91)),
	"3d/sleeping":  in3D(restless3D, manyPyramids3D(87, 21)),
	"sand/tumble":  cube(tumbling).plain,
	"sand/settled": cube(steady).plain,
}

// asleep gives a scene a second to fall asleep by itself, before it is timed.
func asleep(build func(workers int) trial) func(workers int) trial {
	return func(workers int) trial {
		t := build(workers)
		for range 60 {
			t.step()
		}
		return t
	}
}

// rubble drops 50 rows of tilted boxes, which tumble into a heap.
func rubble(across int) filler {
	return func(w *phys2d.World) []gauge {
		const spacing = 0.8
		bounds := geom.R(0, 0, spacing*float64(across+1), 60)
		w.SetBounds(bounds)
		brick := phys2d.Box(0.6, 0.4)
		for r := range 50 {
			for c := range across {
				w.AddBody(brick, phys2d.BodyDef{Position: cell(phys2d.V(spacing, spacing), spacing, c, r), Angle: float64(7*r + c)})
			}
		}
		return []gauge{overlap, escaped(bounds.Contains)}
	}
}
