package sand_test

import (
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

func vec3(t *rapid.T, least, most float64) geom.Vec3 {
	part := rapid.OneOf(rapid.Just(0.0), rapid.Float64Range(least, most))
	return geom.V3(part.Draw(t, "x"), part.Draw(t, "y"), part.Draw(t, "z"))
}

func anyFill(t *rapid.T) sand.FillDef {
	return sand.FillDef{Kind: sand.Kind(rapid.IntRange(0, 2).Draw(t, "kind")), Dye: rapid.Bool().Draw(t, "dye"), Count: rapid.IntRange(0, 99).Draw(t, "count")}
}

func TestNoGrainIsEverLostDoubledOrOutside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := sand.Config3D{
			Width: rapid.SampledFrom([]int{1, 5, 12, 63, 64}).Draw(t, "width"), Height: rapid.IntRange(1, 12).Draw(t, "height"),
			Depth: rapid.IntRange(1, 8).Draw(t, "depth"), Seed: rapid.Uint64().Draw(t, "seed"), Gravity: vec3(t, -900, 900),
		}
		if rapid.Bool().Draw(t, "round") {
			config.Container = sand.Sphere(geom.V3(4, 4, 2), 7)
		}
		w := new3D(t, config)
		want := w.Fill(sand.Box(box(0, 0, 0, 40, 5, 5)), sand.FillDef{})
		ball := func(t *rapid.T) sand.Region3D {
			return sand.Sphere(vec3(t, -2, 12), rapid.Float64Range(0, 6).Draw(t, "radius"))
		}
		t.Repeat(map[string]func(*rapid.T){
			"gravity": func(t *rapid.T) { w.SetGravity(vec3(t, -900, 900)) },
			"spin":    func(t *rapid.T) { w.SetSpin(vec3(t, -20, 20)) },
			"fill":    func(t *rapid.T) { want += w.Fill(ball(t), anyFill(t)) },
			"dig":     func(t *rapid.T) { want -= w.Dig(ball(t)) },
			"blast":   func(t *rapid.T) { w.Blast(vec3(t, -2, 12), 4, rapid.Float64Range(0, 1e4).Draw(t, "speed")) },
			"wall":    func(t *rapid.T) { w.AddWall(ball(t)) },
			"unwall":  func(t *rapid.T) { w.RemoveWall(ball(t)) },
			"": func(t *rapid.T) {
				for range 4 {
					w.Step()
				}
				all, seated := w.AppendGrains(nil), map[int]bool{}
				if len(all) != want || w.Count() != want {
					t.Fatalf("%d grains are listed and %d counted, want %d", len(all), w.Count(), want)
				}
				for _, p := range seats3D(w) {
					g, _ := w.GrainAt(p)
					if seated[g.ID] || w.WallAt(p) {
						t.Fatalf("grain %d, at %v, is in a wall or in two cells", g.ID, p)
					}
					seated[g.ID] = true
				}
				for _, g := range all {
					if delete(seated, g.ID); !w.Bounds().Contains(g.Position) {
						t.Fatalf("grain %d is drawn at %v", g.ID, g.Position)
					}
				}
				if len(seated) > 0 {
					t.Fatalf("cells hold grains that are not listed: %v", seated)
				}
			},
		})

		// With room for them all, each comes to rest in a cell of its own, and is drawn there.
		if w.RemoveWall(sand.Region3D{}); want > config.Width*config.Height*config.Depth {
			return
		}
		settle(t, w)
		for _, g := range w.AppendGrains(nil) {
			if there, ok := w.GrainAt(g.Position); !ok || there != g {
				t.Fatalf("%+v is drawn where %+v is", g, there)
			}
		}

		// Nothing that could move is left asleep: waking it all changes nothing.
		gravity := w.Gravity()
		w.SetGravity(gravity.Add(geom.V3(5000, 0, 0)))
		w.SetGravity(gravity.Add(geom.V3(0, 5000, 0)))
		w.SetGravity(gravity)
		seats := seats3D(w)
		w.Step()
		for i, p := range seats3D(w) {
			if p != seats[i] {
				t.Fatalf("a grain at %v slept though it could move", seats[i])
			}
		}
	})
}

func TestBodiesNeverChangeTheCountOrHoldAGrain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gravity := geom.Polar(10, rapid.Float64Range(-4, 4).Draw(t, "down"))
		bodies := phys2d.NewWorld(phys2d.Config{Gravity: gravity, Bounds: geom.R(-0.5, -0.5, 2.5, 2.5)})
		w := new2D(t, sand.Config2D{Width: 40, Height: 40, CellSize: 0.05, Gravity: gravity, Bodies: bodies, Smoothing: phys.Some(0)})
		want := w.Fill(sand.Region2D{}, sand.FillDef{Count: 500})
		point := func(t *rapid.T, least, most float64) geom.Vec2 {
			p := vec3(t, least, most)
			return geom.V(p.X, p.Y)
		}
		shapes := []phys2d.Shape{phys2d.Circle(0.2), phys2d.Box(0.6, 0.3), phys2d.Capsule(geom.V(-0.3, 0), geom.V(0.3, 0), 0.01)}
		var made []phys2d.Body
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				if made = append(made, bodies.AddBody(rapid.SampledFrom(shapes).Draw(t, "shape"), phys2d.BodyDef{
					Kind: phys2d.Kind(rapid.IntRange(0, 2).Draw(t, "kind")), Position: point(t, 0, 2), Velocity: point(t, -20, 20), AngularVelocity: 5,
				})); len(made) > 3 {
					made[0].Remove()
					made = made[1:]
				}
			},
			"blast": func(t *rapid.T) { w.Blast(point(t, 0, 2), 0.3, 4) },
			"wall":  func(t *rapid.T) { w.AddWall(sand.Circle(point(t, 0, 2), 0.1)) },
			"": func(t *rapid.T) {
				for range 3 {
					bodies.Step(sand.StepTime)
					w.Step()
				}
				for _, b := range made {
					if _, ok := w.GrainAt(b.Position()); ok && b.Shape().Area() > 0.1 || b.Velocity().Len() > 60 {
						t.Fatalf("a body that moves at %v has a grain at its middle: %v", b.Velocity(), ok)
					}
				}
			},
		})
		bodies.Clear()
		if settle(t, stepFirst{w}); len(seats2D(w)) != want || w.Count() != want {
			t.Fatalf("%d grains are in cells and %d counted, want %d", len(seats2D(w)), w.Count(), want)
		}
	})
}

// stepFirst lets the sand see what has become of its bodies before it says whether it is still.
type stepFirst struct{ *sand.World2D }

func (w stepFirst) Still() bool {
	w.Step()
	return w.World2D.Still()
}

// stormy has some of everything, and is large enough to be shared among workers.
func stormy(t *testing.T, seed uint64, workers int) (w *sand.World3D, step func()) {
	w = new3D(t, sand.Config3D{Width: 48, Height: 48, Depth: 96, Seed: seed, Workers: workers})
	w.Fill(sand.Box(box(0, 0, 0, 48, 8, 96)), sand.FillDef{})
	w.Fill(sand.Box(box(0, 8, 0, 48, 10, 96)), sand.FillDef{Kind: sand.Liquid})
	w.Fill(sand.Box(box(0, 20, 0, 48, 21, 96)), sand.FillDef{Kind: sand.Damp, Dye: true})
	steps := 0
	return w, func() {
		w.SetGravity(geom.Turn(geom.V3(1, 0, 1), float64(steps%30)/5).Rotate(down3))
		w.SetSpin(geom.V3(0, float64(steps%30/27*5), 0))
		if steps++; steps%30 == 10 {
			w.Blast(geom.V3(24, 8, 48), 6, 100)
		}
		w.Step()
	}
}

func TestARunDependsOnItsSeedAndNotOnWorkers(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	hash := func(seed uint64, workers int) uint64 {
		w, step := stormy(t, seed, workers)
		for range 30 {
			step()
		}
		return w.Hash()
	}
	if one, two, four, other := hash(1, 1), hash(1, 2), hash(1, 4), hash(2, 1); one != two || one != four || one == other {
		t.Errorf("1, 2 and 4 workers give %x, %x and %x, and another seed %x", one, two, four, other)
	}
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	w, step := stormy(t, 0, 1)
	var visible []sand.Grain3D
	p := newPit(t, 20)
	p.bodies.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: cells(50, 20), AngularVelocity: 3})
	p.drop(cells(10, 10), cells(150, 30), 1)
	tap, drain := sand.Circle(cells(100, 100), 0.1), sand.Circle(cells(100, 20), 0.5)
	frame := func() {
		step()
		visible = w.AppendVisible(visible[:0])
		p.Fill(tap, sand.FillDef{Count: 3})
		p.Dig(drain)
		p.bodies.Step(sand.StepTime)
		p.Step()
	}
	for range 45 {
		frame()
	}
	if n := testing.AllocsPerRun(30, frame); n > 0 {
		t.Errorf("a frame allocates %g times", n)
	}
}
