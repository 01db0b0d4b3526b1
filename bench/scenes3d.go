package main

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

// The rigid scenes, but for mixed_pile, do the same work as those of the same names
// in Erin Catto's benchmark program for Box3D, with our default settings.
var scenes3D = []scene{
	{"3d/large_pyramid", 200, "large_pyramid", in3D(restless3D, largePyramid3D)},
	{"3d/many_pyramids", 100, "many_pyramids", in3D(restless3D, manyPyramids3D(14, 14))},
	{"3d/joint_grid", 100, "joint_grid", in3D(restless3D, jointGrid3D)},
	{"3d/mixed_pile", 400, "", in3D(restless3D, mixedPile)},
	{"3d/convex_pile", 500, "convex_pile", in3D(earth3D, convexPile)},
	{"3d/cloth", 200, "", in3D(phys3d.Config{Gravity: earth3D.Gravity, NoSleep: true, Substeps: 1}, hangingCloth)},
}

var (
	earth3D    = phys3d.Config{Gravity: phys3d.V(0, -10, 0)}
	restless3D = phys3d.Config{Gravity: phys3d.V(0, -10, 0), NoSleep: true}
)

func in3D(config phys3d.Config, fill func(*phys3d.World) []gauge3D) func(workers int) trial {
	return func(workers int) trial {
		w := phys3d.NewWorld(config)
		w.SetWorkers(workers)
		gauges := fill(w)
		return trial{
			step:  func() { w.Step(phys3d.StepTime) },
			judge: func() quality { return judge(w, gauges) },
		}
	}
}

func ground(w *phys3d.World, side float64) {
	w.AddBody(phys3d.Box(side, 2, side), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, -1, 0)})
}

// largePyramid3D is a wall one cube thick, with nothing to hold it in its plane.
func largePyramid3D(w *phys3d.World) []gauge3D {
	ground(w, 800)
	return []gauge3D{sagAndDrift3D(pyramid3D(w, 100, -49.5, 0)), overlap3D}
}

// manyPyramids3D is lines of small islands.
func manyPyramids3D(lines, inLine int) func(*phys3d.World) []gauge3D {
	return func(w *phys3d.World) []gauge3D {
		width, depth := 11*float64(inLine), 2+152*float64(lines-1)/13
		w.AddBody(phys3d.Box(width, 2, depth), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, -1, 0)})
		var top phys3d.Body
		for line := range lines {
			for p := range inLine {
				top = pyramid3D(w, 10, 1-width/2+11*float64(p), 1-depth/2+152*float64(line)/13)
			}
		}
		return []gauge3D{sagAndDrift3D(top), overlap3D}
	}
}

// pyramid3D stacks unit cubes from the one at the bottom left, and returns the top one.
func pyramid3D(w *phys3d.World, rows int, x, z float64) (top phys3d.Body) {
	cube := phys3d.Box(1, 1, 1)
	for r := range rows {
		for c := range rows - r {
			top = w.AddBody(cube, phys3d.BodyDef{Position: phys3d.V(x+0.5*float64(r)+float64(c), 0.5+float64(r), z), Density: 100})
		}
	}
	return top
}

// jointGrid3D is a net of free ball joints that hangs from the whole of its top edge.
func jointGrid3D(w *phys3d.World) []gauge3D {
	const size = 100
	sphere := phys3d.Sphere(0.4)
	var net [size * size]phys3d.Body
	join := func(a, b phys3d.Body) {
		w.AddJoint(a, b, phys3d.JointDef{Kind: phys3d.Ball, At: a.Position().Lerp(b.Position(), 0.5)})
	}
	for n := range net {
		column, row := n/size, n%size
		def := phys3d.BodyDef{Position: phys3d.V(float64(column), -float64(row), 0), Filter: phys3d.Filter{Group: 1}}
		if row == 0 {
			def.Kind = phys3d.Static
		}
		if net[n] = w.AddBody(sphere, def); row > 0 {
			join(net[n-1], net[n])
		}
		if column > 0 {
			join(net[n-size], net[n])
		}
	}
	return []gauge3D{jointGap3D}
}

// mixedPile is cubes, balls and capsules that fall into a bin and settle.
func mixedPile(w *phys3d.World) []gauge3D {
	across, along := phys3d.Box(2, 40, 30), phys3d.Box(30, 40, 2)
	w.AddBody(phys3d.Compound(
		phys3d.Box(30, 2, 30).At(phys3d.V(0, -1, 0)),
		across.At(phys3d.V(-14, 20, 0)), across.At(phys3d.V(14, 20, 0)),
		along.At(phys3d.V(0, 20, -14)), along.At(phys3d.V(0, 20, 14)),
	), phys3d.BodyDef{Kind: phys3d.Static})

	shapes := [...]phys3d.Shape{phys3d.Box(1, 1, 1), phys3d.Sphere(0.5), phys3d.Capsule(phys3d.V(-0.3, 0, 0), phys3d.V(0.3, 0, 0), 0.35)}
	for n := range 20 * 16 * 16 {
		i, k, layer := n%16, n/16%16, n/256
		shift := 0.5*float64(layer%2) - 0.25
		at := phys3d.V(1.5*(float64(i)-7.5)+shift, 1+1.5*float64(layer), 1.5*(float64(k)-7.5)+shift)
		w.AddBody(shapes[(i+k+layer)%3], phys3d.BodyDef{Position: at})
	}
	return []gauge3D{overlap3D, heap(geom.Box{Min: phys3d.V(-13, 0, -13), Max: phys3d.V(13, 40, 13)})}
}

// convexPile is a tall stack of hulls that collapses, in which most of the work is
// finding manifolds.
func convexPile(w *phys3d.World) []gauge3D {
	ground(w, 500)
	rock := phys3d.Hull(rockPoints()...)
	for n := range 80 * 8 * 8 {
		w.AddBody(rock, phys3d.BodyDef{Position: phys3d.V(4*float64(n%8-4), 2+4*float64(n/64), 4*float64(n/8%8-4))})
	}
	return []gauge3D{overlap3D, heap(geom.Box{Min: phys3d.V(-1e3, 0, -1e3), Max: phys3d.V(1e3, 1e3, 1e3)})}
}

// rockPoints returns the 32 points on a sphere that the peer's random numbers give.
func rockPoints() (points []phys3d.Vec3) {
	state := uint32(42)
	draw := func() float64 {
		state = state*2147001325 + 715136305
		return float64(uint16(state))/65535 - 0.5
	}
	for len(points) < 32 {
		if p := phys3d.V(draw(), draw(), draw()); p.Len() <= 0.5 {
			points = append(points, p.Unit().Scale(2))
		}
	}
	return points
}
