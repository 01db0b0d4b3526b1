package main

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains/plain"
	"github.com/jostle/jostle/sand"
)

var sandScenes = []scene{
	{"sand/tumble", 600, "", cube(tumbling).fast},
	{"sand/settled", 600, "", cube(steady).fast},
}

// cube has a million grains at the bottom, and gives their gravity in each step.
type cube func(step int) geom.Vec3

const cubeSide, cubeGrains = 128, 1_000_000

func steady(int) geom.Vec3 { return geom.V3(0, -10, 0) }

func tumbling(step int) geom.Vec3 {
	return geom.Turn(geom.V3(1, 0, 1), 2*math.Pi*float64(step)/600).Rotate(steady(step))
}

func (gravity cube) drive(step func(gravity geom.Vec3)) func() {
	steps := 0
	return func() {
		step(gravity(steps))
		steps++
	}
}

func (gravity cube) fast(workers int) trial {
	w, err := sand.New3D(sand.Config3D{Width: cubeSide, Height: cubeSide, Depth: cubeSide, Gravity: gravity(0), Workers: workers})
	if err != nil {
		panic(err)
	}
	w.Fill(sand.Region3D{}, sand.FillDef{Count: cubeGrains})
	step := func(gravity geom.Vec3) {
		w.SetGravity(gravity)
		w.Step()
	}
	return trial{gravity.drive(step), func() quality {
		escaped := cubeGrains
		for _, g := range w.AppendGrains(nil) {
			if w.Bounds().Contains(g.Position) {
				escaped--
			}
		}
		return quality{"escaped": float64(escaped)}
	}}
}

func (gravity cube) plain(int) trial {
	box := plain.New(cubeSide, cubeSide, cubeSide, 0)
	for i := range cubeGrains {
		box.Add(i%cubeSide, i/(cubeSide*cubeSide), i/cubeSide%cubeSide)
	}
	return trial{gravity.drive(box.Step), func() quality { return nil }}
}
