package main

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// The rigid scenes do the same work as those of the same names in Erin Catto's
// benchmark program for Box2D, so that times can be compared. All of them leave
// the solver's settings at their defaults.
var scenes2D = []scene{
	{"2d/large_pyramid", 500, "large_pyramid", in2D(restless, largePyramid)},
	{"2d/many_pyramids", 200, "many_pyramids", in2D(restless, manyPyramids(20))},
	{"2d/joint_grid", 500, "joint_grid", in2D(restless, jointGrid)},
	{"2d/tumbler", 750, "tumbler", in2D(earth, tumbler)},
	{"2d/smash", 300, "smash", in2D(phys2d.Config{}, smash)},
	{"2d/spinner", 500, "spinner", in2D(earth, spinner)},
	{"2d/blobs_9", 300, "", in2D(restless, blobs(3, 3))},
	{"2d/blobs_200", 300, "", in2D(restless, blobs(20, 10))},
	{"2d/discs", 300, "", in2D(restless, discs(200))},
}

var (
	earth    = phys2d.Config{Gravity: phys2d.V(0, -10)}
	restless = phys2d.Config{Gravity: phys2d.V(0, -10), NoSleep: true}
)

// filler fills a world, and returns the gauges that will judge it.
type filler func(*phys2d.World) []gauge

func in2D(config phys2d.Config, fill filler) func(workers int) trial {
	return func(workers int) trial {
		w := phys2d.NewWorld(config)
		w.SetWorkers(workers)
		gauges := fill(w)
		return trial{
			step:  func() { w.Step(phys2d.StepTime) },
			judge: func() quality { return judge(w, gauges) },
		}
	}
}

// largePyramid is one deep stack, in which nearly all the work is solving.
func largePyramid(w *phys2d.World) []gauge {
	w.AddBody(phys2d.Box(200, 2), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(0, -1)})
	top := pyramid(w, 100, phys2d.V(-49.5, 0.5))
	return []gauge{sagAndDrift(top), overlap}
}

// manyPyramids is 20 small islands on each floor.
func manyPyramids(floors int) filler {
	return func(w *phys2d.World) []gauge {
		var lines []phys2d.Shape
		for f := range floors {
			y := 11 * float64(f)
			lines = append(lines, phys2d.Segment(phys2d.V(-110, y), phys2d.V(110, y)))
		}
		w.AddBody(phys2d.Compound(lines...), phys2d.BodyDef{Kind: phys2d.Static})

		var top phys2d.Body
		for f := range floors {
			for p := range 20 {
				top = pyramid(w, 10, cell(phys2d.V(-109, 0.5), 11, p, f))
			}
		}
		return []gauge{sagAndDrift(top), overlap}
	}
}

// pyramid stacks unit squares from the one at the bottom left, and returns the top one.
func pyramid(w *phys2d.World, rows int, first phys2d.Vec2) (top phys2d.Body) {
	square := phys2d.Box(1, 1)
	for r := range rows {
		start := first.Add(phys2d.V(0.5*float64(r), 0))
		for c := range rows - r {
			top = w.AddBody(square, phys2d.BodyDef{Position: cell(start, 1, c, r)})
		}
	}
	return top
}

// jointGrid is a net of hinges that hangs from the middle of its top edge.
func jointGrid(w *phys2d.World) []gauge {
	const size = 100
	hinge := func(a, b phys2d.Body) {
		w.AddJoint(a, b, phys2d.JointDef{Kind: phys2d.Hinge, At: a.Position().Lerp(b.Position(), 0.5)})
	}
	circle := phys2d.Circle(0.4)
	var net [size][size]phys2d.Body
	for c := range size {
		for r := range size {
			def := phys2d.BodyDef{Position: cell(phys2d.Vec2{}, 1, c, -r), Filter: phys2d.Filter{Group: 1}}
			if r == 0 && c >= 47 && c <= 53 {
				def.Kind = phys2d.Static
			}
			net[c][r] = w.AddBody(circle, def)
			if r > 0 {
				hinge(net[c][r-1], net[c][r])
			}
			if c > 0 {
				hinge(net[c-1][r], net[c][r])
			}
		}
	}
	return []gauge{jointGap}
}

// tumbler is a turning drum of small boxes, whose pairs never stop changing.
func tumbler(w *phys2d.World) []gauge {
	side, lid := phys2d.Box(1, 20), phys2d.Box(20, 1)
	drum := w.AddBody(
		phys2d.Compound(side.At(phys2d.V(10, 0)), side.At(phys2d.V(-10, 0)), lid.At(phys2d.V(0, 10)), lid.At(phys2d.V(0, -10))),
		phys2d.BodyDef{Position: phys2d.V(0, 10), Density: 50})
	drive(w, drum, phys2d.Motor{Speed: 25 * math.Pi / 180, MaxForce: 1e8})

	square := phys2d.Box(0.25, 0.25)
	for r := range 45 {
		for c := range 45 {
			w.AddBody(square, phys2d.BodyDef{Position: cell(phys2d.V(-9, 1), 0.4, c, r)})
		}
	}
	inDrum := func(p phys2d.Vec2) bool { return geom.R(-10, -10, 10, 10).Contains(drum.Pose().ToLocal(p)) }
	return []gauge{overlap, jointGap, escaped(inDrum)}
}

// smash drives a heavy ram into a sleeping wall.
func smash(w *phys2d.World) []gauge {
	w.AddBody(phys2d.Box(8, 8), phys2d.BodyDef{Position: phys2d.V(-20, 0), Velocity: phys2d.V(40, 0), Density: 8})
	brick := phys2d.Box(0.4, 0.4)
	for c := range 120 {
		for r := range 80 {
			w.AddBody(brick, phys2d.BodyDef{Position: cell(phys2d.V(30, 0), 0.4, c, r-40), Asleep: true})
		}
	}
	return []gauge{overlap}
}

// spinner flings mixed shapes round a bowl, fast enough to need continuous collision.
func spinner(w *phys2d.World) []gauge {
	const radius, sides = 40, 360
	center := phys2d.V(0, 32)
	rim := make([]phys2d.Vec2, sides)
	for i := range rim { // anticlockwise, which is the way that keeps things in
		rim[i] = center.Add(geom.Polar(radius, 2*math.Pi*float64(i)/sides))
	}
	w.AddBody(phys2d.Loop(rim...), phys2d.BodyDef{Kind: phys2d.Static, Friction: phys2d.Some(0.1)})

	paddle := w.AddBody(phys2d.Box(0.8, 40).Rounded(0.2),
		phys2d.BodyDef{Position: phys2d.V(0, 12), Friction: phys2d.Some(0), NeverSleep: true})
	drive(w, paddle, phys2d.Motor{Speed: 5})

	pieces := []phys2d.Shape{
		phys2d.Capsule(phys2d.V(-0.25, 0), phys2d.V(0.25, 0), 0.25),
		phys2d.Circle(0.35),
		phys2d.Box(0.7, 0.7),
	}
	for n := range 6076 {
		w.AddBody(pieces[n%3], phys2d.BodyDef{
			Position: cell(phys2d.V(-23, 2), 0.5, n%92, n/92),
			Density:  0.25, Friction: phys2d.Some(0.1), Restitution: phys2d.Some(0.1),
		})
	}
	inBowl := func(p phys2d.Vec2) bool { return p.Dist(center) <= radius }
	return []gauge{overlap, jointGap, escaped(inBowl)}
}

// discs drops 100 rows of colliding particles. Its time should grow in
// proportion to the number across.
func discs(across int) filler {
	return func(w *phys2d.World) []gauge {
		const spacing = 0.11
		half := 0.06 * float64(across)
		bounds := geom.R(-half, 0, half, 24)
		w.SetBounds(bounds)
		w.SetParticleCollisions(true)
		first := phys2d.V(-spacing*float64(across-1)/2, spacing)
		for r := range 100 {
			for c := range across {
				w.AddParticle(phys2d.ParticleDef{Position: cell(first, spacing, c, r), Radius: 0.05})
			}
		}
		return []gauge{overlap, escaped(bounds.Contains)}
	}
}

// drive pins a body's centre to the background, and turns it with a motor.
func drive(w *phys2d.World, b phys2d.Body, motor phys2d.Motor) {
	w.AddJoint(phys2d.Body{}, b, phys2d.JointDef{Kind: phys2d.Hinge, At: b.Position(), Motor: motor})
}

// cell returns a point of the square grid that starts at first.
func cell(first phys2d.Vec2, spacing float64, column, row int) phys2d.Vec2 {
	return first.Add(phys2d.V(float64(column), float64(row)).Scale(spacing))
}
