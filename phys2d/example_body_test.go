package phys2d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

func ExampleWorld_AddBody() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	w.AddBody(phys2d.Box(20, 1), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(0, -0.5)})
	crate := w.AddBody(phys2d.Box(2, 1), phys2d.BodyDef{Position: phys2d.V(0, 3), Density: 5})

	for !crate.Asleep() {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.0f kg, at a height of %.2f\n", crate.Mass(), crate.Position().Y)
	// Output: 10 kg, at a height of 0.50
}

// A kinematic body keeps the velocity that it is given, whatever is in its way.
func ExampleKind() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	w.AddBody(phys2d.Box(4, 1), phys2d.BodyDef{Kind: phys2d.Kinematic, Velocity: phys2d.V(0, 2)})
	piano := w.AddBody(phys2d.Box(2, 1), phys2d.BodyDef{Position: phys2d.V(0, 1), Mass: 300})

	for range 180 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f\n", piano.Position().Y)
	// Output: 7.0
}

func ExampleBody_ApplyImpulseAt() {
	w := phys2d.NewWorld(phys2d.Config{})
	coin := w.AddBody(phys2d.Circle(1), phys2d.BodyDef{Mass: 2})

	coin.ApplyImpulseAt(phys2d.V(0, 6), phys2d.V(1, 0))
	fmt.Printf("speed %.0f, spin %.0f\n", coin.Velocity().Y, coin.AngularVelocity())
	// Output: speed 3, spin 6
}

func ExampleCompound() {
	handle := phys2d.Box(4, 0.25)
	head := phys2d.Box(0.5, 2).At(phys2d.V(2.25, 0))
	hammer := phys2d.Compound(handle, head.With(phys2d.PartDef{Density: 8}))
	fmt.Printf("area %.0f, centred on x = %.3f\n", hammer.Area(), hammer.Centroid().X)

	body := phys2d.NewWorld(phys2d.Config{}).AddBody(hammer, phys2d.BodyDef{})
	fmt.Printf("mass %.0f, centred on x = %.3f\n", body.Mass(), body.Center().X)
	// Output:
	// area 2, centred on x = 1.125
	// mass 9, centred on x = 2.000
}

func ExamplePolygon() {
	wedge := phys2d.Polygon(phys2d.V(0, 0), phys2d.V(3, 0), phys2d.V(1, 1), phys2d.V(0, 6))
	fmt.Printf("area %.0f, centroid %.0f, inertia %.1f\n", wedge.Area(), wedge.Centroid(), wedge.Inertia())
	fmt.Println(phys2d.Polygon(phys2d.V(0, 0), phys2d.V(1, 1), phys2d.V(2, 2)).Err())
	// Output:
	// area 9, centroid {1 2}, inertia 22.5
	// phys2d: Polygon: the area is 0; want points that are not all in line
}

func ExampleShape_Rounded() {
	die := phys2d.Box(2, 2).Rounded(1)
	fmt.Printf("%.4f %v %v\n", die.Area(), die.Contains(phys2d.V(1.9, 0)), die.Contains(phys2d.V(1.9, 1.9)))
	// Output: 15.1416 true false
}

// A ball rolls down into a valley, and rolling resistance brings it to rest.
func ExampleChain() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	valley := phys2d.Chain(phys2d.V(-6, 4), phys2d.V(-3, 0), phys2d.V(3, 0), phys2d.V(6, 4))
	w.AddBody(valley, phys2d.BodyDef{Kind: phys2d.Static})
	ball := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(-5, 5), RollingResistance: 0.1})

	for !ball.Asleep() {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.2f\n", ball.Position().Y)
	// Output: 0.50
}

// A hero jumps up through a ledge, and lands on it.
func ExampleBodyDef_oneWay() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	w.AddBody(phys2d.Box(4, 0.2), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(0, 1.9), OneWay: phys2d.V(0, 1)})
	hero := w.AddBody(phys2d.Box(0.5, 1), phys2d.BodyDef{Position: phys2d.V(0, 0.5), Velocity: phys2d.V(0, 7), FixedRotation: true})

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("feet at %.2f\n", hero.Position().Y-0.5)
	// Output: feet at 2.00
}

func ExampleBodyDef_sensor() {
	w := phys2d.NewWorld(phys2d.Config{})
	w.AddBody(phys2d.Box(1, 4), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(3, 0), Sensor: true, UserData: "gate"})
	w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Velocity: phys2d.V(1, 0), UserData: "runner"})

	for range 300 {
		w.Step(phys2d.StepTime)
		for _, touch := range w.Events().Begin {
			fmt.Printf("%.0f s: %v enters %v\n", w.Time(), touch.B.UserData(), touch.A.UserData())
		}
		for _, touch := range w.Events().End {
			fmt.Printf("%.0f s: %v leaves %v\n", w.Time(), touch.B.UserData(), touch.A.UserData())
		}
	}
	// Output:
	// 2 s: runner enters gate
	// 4 s: runner leaves gate
}

func ExampleFilter() {
	const furniture = 1 << 1
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10), Bounds: geom.R(-5, 0, 5, 5)})
	w.AddBody(phys2d.Box(4, 2), phys2d.BodyDef{Kind: phys2d.Static, Filter: phys2d.Filter{Layers: furniture}})
	cat := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(-1, 3)})
	ghost := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(1, 3), Filter: phys2d.Filter{Ignore: furniture}})

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("cat %.1f, ghost %.1f\n", cat.Position().Y, ghost.Position().Y)
	// Output: cat 1.5, ghost 0.5
}
