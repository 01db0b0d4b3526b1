package phys2d_test

import (
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// A ball drops, bounces and comes to rest in a window of 800 by 600 pixels.
func Example() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	ball := w.AddBody(phys2d.Circle(20), phys2d.BodyDef{Position: phys2d.V(400, 50)})

	for !ball.Asleep() {
		w.Advance(1.0 / 60) // the time since the last frame; then draw
	}
	fmt.Printf("%.0f\n", ball.Position())
	// Output: {400 580}
}

// The world steps 60 times a second on any display. Smooth poses fill the gaps.
func ExampleWorld_Advance() {
	w := phys2d.NewWorld(phys2d.Config{})
	puck := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Velocity: phys2d.V(60, 0)})
	w.Advance(1.0 / 60)

	for range 4 {
		steps := w.Advance(1.0 / 120)
		fmt.Printf("steps %d, at %.1f, drawn at %.1f\n", steps, puck.Position().X, puck.SmoothPose().Position.X)
	}
	// Output:
	// steps 0, at 1.0, drawn at 0.5
	// steps 1, at 2.0, drawn at 1.0
	// steps 0, at 2.0, drawn at 1.5
	// steps 1, at 3.0, drawn at 2.0
}

// Rules can change while the world runs.
func ExampleWorld_SetDrag() {
	w := phys2d.NewWorld(phys2d.Config{})
	dust := w.AddParticle(phys2d.ParticleDef{Velocity: phys2d.V(100, 0)})

	w.SetDrag(0.01)
	w.Step(1)
	fmt.Printf("%.0f\n", dust.Velocity().X)
	// Output: 55
}

// When the window is resized, what is left outside is eased back in.
func ExampleWorld_SetBounds() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	crate := w.AddBody(phys2d.Box(40, 40), phys2d.BodyDef{Position: phys2d.V(700, 580)})

	window := geom.R(0, 0, 400, 600)
	w.SetBounds(window)
	for range 180 {
		w.Step(phys2d.StepTime)
	}
	fmt.Println(window.Contains(crate.Position()))
	// Output: true
}

// The same calls give the same state, whatever the number of workers.
func ExampleWorld_Hash() {
	pile := func(workers int) uint64 {
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		w.SetWorkers(workers)
		for i := range 100 {
			w.AddBody(phys2d.Box(30, 30), phys2d.BodyDef{Position: phys2d.V(400, 300).Add(geom.Polar(200, float64(i)))})
		}
		for range 120 {
			w.Step(phys2d.StepTime)
		}
		return w.Hash()
	}
	fmt.Println(pile(1) == pile(8))
	// Output: true
}

// Bulk readers fill a slice that can be used again in every frame.
func ExampleWorld_AppendPositions() {
	w := phys2d.NewWorld(phys2d.Config{})
	for i := range 3 {
		w.AddParticle(phys2d.ParticleDef{Velocity: phys2d.V(float64(i), 1)})
	}

	var positions []phys2d.Vec2
	for range 2 {
		w.Step(1)
		positions = w.AppendPositions(positions[:0])
		fmt.Println(positions)
	}
	// Output:
	// [{0 1} {1 1} {2 1}]
	// [{0 2} {2 2} {4 2}]
}

// A bad number or a stale handle changes nothing, and is reported once.
func ExampleConfig_onMisuse() {
	w := phys2d.NewWorld(phys2d.Config{OnMisuse: func(err error) { fmt.Println(err) }})
	ball := w.AddBody(phys2d.Circle(1), phys2d.BodyDef{Mass: 2})

	ball.SetMass(math.NaN())
	ball.SetMass(math.NaN())
	fmt.Println(ball.Mass())
	ball.Remove()
	fmt.Println(ball.Mass())
	// Output:
	// phys2d: Body.SetMass: mass is NaN; want a number from 1e-09 to 1e+09
	// 2
	// phys2d: Body.Mass: the handle is stale; want a thing that is still in the world
	// 0
}

// With the simple response, a ball is reflected as light is by a mirror.
func ExampleResponse() {
	for _, response := range []phys2d.Response{phys2d.Accurate, phys2d.Simple} {
		w := phys2d.NewWorld(phys2d.Config{Bounds: geom.R(0, 0, 10, 10), Restitution: 1, Response: response})
		ball := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(2, 2), Velocity: phys2d.V(3, -3)})
		for range 60 {
			w.Step(phys2d.StepTime)
		}
		fmt.Printf("velocity %.0f, spin %.0f\n", ball.Velocity(), ball.AngularVelocity())
	}
	// Output:
	// velocity {2 3}, spin -4
	// velocity {3 3}, spin 0
}

// Anything may be added or removed while events are read.
func ExampleWorld_Events() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddBody(phys2d.Box(0.02, 2), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(5, 0), UserData: "glass"})
	w.AddBody(phys2d.Circle(0.05), phys2d.BodyDef{Velocity: phys2d.V(200, 0)}) // too fast for one step to see

	for range 60 {
		w.Step(phys2d.StepTime)
		for _, hit := range w.Events().Hits {
			for _, body := range []phys2d.Body{hit.A, hit.B} {
				if body.UserData() == "glass" {
					fmt.Printf("shattered at %.0f m/s\n", hit.Speed)
					body.Remove()
				}
			}
		}
	}
	// Output: shattered at 200 m/s
}

func ExampleWorld_AddField() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddField(phys2d.FieldDef{Kind: phys2d.Wind, Velocity: phys2d.V(10, 0)})
	leaf := w.AddParticle(phys2d.ParticleDef{Mass: 0.01})
	stone := w.AddParticle(phys2d.ParticleDef{Mass: 10})

	for range 60 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("leaf %.0f m/s, stone %.0f m/s\n", leaf.Velocity().X, stone.Velocity().X)
	// Output: leaf 10 m/s, stone 1 m/s
}

// A function can be a field. This one bends paths into circles, as a magnet does.
func ExampleWorld_AddField_custom() {
	w := phys2d.NewWorld(phys2d.Config{Integrator: phys2d.RK4})
	w.AddField(phys2d.FieldDef{Kind: phys2d.Custom, Func: func(_, velocity phys2d.Vec2, _ float64) phys2d.Vec2 {
		return velocity.Perp().Scale(math.Pi / 2)
	}})
	ion := w.AddParticle(phys2d.ParticleDef{Velocity: phys2d.V(math.Pi/2, 0)})

	for range 60 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.3f\n", ion.Position())
	// Output: {1.000 1.000}
}

// A moon goes once round in 32 steps. How far does it stray from its true path?
func ExampleIntegrator() {
	for _, integrator := range []phys2d.Integrator{phys2d.Euler, phys2d.Verlet, phys2d.Midpoint, phys2d.RK4} {
		w := phys2d.NewWorld(phys2d.Config{Integrator: integrator, Substeps: 1})
		w.AddField(phys2d.FieldDef{Kind: phys2d.Attractor, Strength: 1})
		moon := w.AddParticle(phys2d.ParticleDef{Position: phys2d.V(1, 0), Velocity: phys2d.V(0, 1)})

		stray := 0.0
		for range 32 {
			w.Step(2 * math.Pi / 32)
			stray = max(stray, moon.Position().Dist(geom.Polar(1, w.Time())))
		}
		fmt.Printf("%.2f\n", stray)
	}
	// Output:
	// 0.31
	// 0.08
	// 0.15
	// 0.00
}

func ExampleWorld_AppendBodiesIn() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddBody(phys2d.Circle(1), phys2d.BodyDef{UserData: "near"})
	w.AddBody(phys2d.Circle(1), phys2d.BodyDef{Position: phys2d.V(9, 0), UserData: "far"})

	for _, body := range w.AppendBodiesIn(nil, geom.R(0.5, -1, 5, 1), phys2d.Filter{}) {
		fmt.Println(body.UserData())
	}
	// Output: near
}

func ExampleWorld_CastRay() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddBody(phys2d.Circle(5), phys2d.BodyDef{Position: phys2d.V(20, 0), UserData: "asteroid"})

	if hit, ok := w.CastRay(phys2d.V(0, 3), phys2d.V(100, 3), phys2d.Filter{}); ok {
		fmt.Printf("%v at %.1f, facing %.1f\n", hit.Body.UserData(), hit.Point, hit.Normal)
	}
	// Output: asteroid at {16.0 3.0}, facing {-0.8 0.6}
}

// How far would a piece drop?
func ExampleWorld_CastShape() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddBody(phys2d.Box(10, 2), phys2d.BodyDef{Kind: phys2d.Static})

	from, to := phys2d.V(0, 10), phys2d.V(0, 0)
	if hit, ok := w.CastShape(phys2d.Box(1, 1), phys2d.Pose{Position: from}, to, phys2d.Filter{}); ok {
		fmt.Printf("%.1f\n", from.Dist(to)*hit.Fraction)
	}
	// Output: 8.5
}
