package phys2d_test

import (
	"fmt"
	"log"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// One particle hands all of its speed to another.
func ExampleWorld_AddParticle() {
	w := phys2d.NewWorld(phys2d.Config{ParticleCollisions: true, Restitution: 1})
	cue := w.AddParticle(phys2d.ParticleDef{Radius: 0.1})
	red := w.AddParticle(phys2d.ParticleDef{Position: phys2d.V(1, 0), Radius: 0.1})

	cue.Push(phys2d.V(2, 0))
	for range 60 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f %.1f\n", cue.Velocity().Len(), red.Velocity().Len())
	// Output: 0.0 2.0
}

func ExampleWorld_AddSpring() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	hook := w.AddParticle(phys2d.ParticleDef{Pinned: true})
	weight := w.AddParticle(phys2d.ParticleDef{Position: phys2d.V(0, -1), Mass: 2})
	spring := w.AddSpring(hook, weight, phys2d.SpringDef{K: 100, Damping: 25})

	for range 180 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("strain %.2f, tension %.0f N\n", spring.Strain(), spring.Tension())
	// Output: strain 0.20, tension 20 N
}

func ExampleWorld_AddRope() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	ball := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(0, -5.5), Mass: 50})
	rope, err := w.AddRope(phys2d.RopeDef{From: phys2d.Fixed(phys2d.V(0, 0)), To: ball.At(phys2d.V(0, -5)), Mass: 0.5})
	if err != nil {
		log.Fatal(err)
	}

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%d links hold it at %.1f\n", len(rope.Springs()), ball.Position().Y)
	// Output: 20 links hold it at -5.5
}

// A curtain hangs from rings, until they are let go.
func ExampleWorld_AddCloth() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	curtain, err := w.AddCloth(phys2d.ClothDef{From: phys2d.V(200, 100), To: phys2d.V(600, 400), PinEvery: 1})
	if err != nil {
		log.Fatal(err)
	}
	hem := curtain.At(0, curtain.Rows()-1)

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("the hem hangs at %.0f\n", 10*math.Round(hem.Position().Y/10))

	for column := range curtain.Columns() {
		curtain.At(column, 0).Unpin()
	}
	for range 30 {
		w.Step(phys2d.StepTime)
	}
	fmt.Println("it falls:", hem.Velocity().Y > 0)
	// Output:
	// the hem hangs at 400
	// it falls: true
}

// A trapdoor falls open as far as its stop.
func ExampleWorld_AddJoint() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	door := w.AddBody(phys2d.Box(2, 0.1), phys2d.BodyDef{Position: phys2d.V(1, 0)})
	hinge := w.AddJoint(phys2d.Body{}, door, phys2d.JointDef{Kind: phys2d.Hinge, Limits: phys2d.Limits{Min: -math.Pi / 3}})

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.0f degrees\n", hinge.Travel()*180/math.Pi)
	// Output: -60 degrees
}

// A motor drives a lift up its shaft.
func ExampleWorld_AddJoint_slider() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	cabin := w.AddBody(phys2d.Box(2, 2), phys2d.BodyDef{Mass: 50})
	shaft := w.AddJoint(phys2d.Body{}, cabin, phys2d.JointDef{
		Kind: phys2d.Slider, Axis: phys2d.V(0, 1), Motor: phys2d.Motor{Speed: 1.5},
	})

	for range 120 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f m up, lifting with %.0f N\n", shaft.Travel(), shaft.Force().Y)
	// Output: 3.0 m up, lifting with 500 N
}

// A car on sprung, driven wheels.
func ExampleWorld_AddJoint_wheel() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10), Bounds: geom.R(-10, 0, 100, 10)})
	car := w.AddBody(phys2d.Box(3, 0.4), phys2d.BodyDef{Position: phys2d.V(0, 0.9), Mass: 10})
	for _, hub := range []phys2d.Vec2{phys2d.V(-1, 0.5), phys2d.V(1, 0.5)} {
		wheel := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: hub, Mass: 2})
		w.AddJoint(car, wheel, phys2d.JointDef{Kind: phys2d.Wheel, At: hub, Motor: phys2d.Motor{Speed: -10, MaxForce: 10}})
	}

	for range 300 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f m/s\n", car.Velocity().X)
	// Output: 5.0 m/s
}

// A seat hangs on a spring, which sags by g / (2π hertz)².
func ExampleWorld_AddJoint_distance() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10), NoSleep: true})
	seat := w.AddBody(phys2d.Box(1, 0.2), phys2d.BodyDef{})
	cord := w.AddJoint(phys2d.Body{}, seat, phys2d.JointDef{
		Kind: phys2d.Distance, At: phys2d.V(0, 2), To: seat.Position(),
		Spring: phys2d.JointSpring{Hertz: 1, DampingRatio: 1},
	})

	for range 180 {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.2f\n", cord.Travel())
	// Output: 0.25
}

// A shelf is loaded until its weld gives way.
func ExampleWorld_AddJoint_breaking() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	shelf := w.AddBody(phys2d.Box(2, 0.1), phys2d.BodyDef{Position: phys2d.V(1, 0)})
	weld := w.AddJoint(phys2d.Body{}, shelf, phys2d.JointDef{Kind: phys2d.Weld, BreakTorque: 105, UserData: "the bracket"})

	for weld.Valid() {
		shelf.SetMass(1 + w.Time())
		w.Step(phys2d.StepTime)
	}
	for _, broken := range w.Events().Broken {
		fmt.Printf("%v broke under %.1f kg\n", broken.UserData, shelf.Mass())
	}
	// Output: the bracket broke under 10.5 kg
}

// Dragging with a pointer: pick on a press, aim on a move, let go on a release.
func ExampleWorld_AddGrab() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	ball := w.AddBody(phys2d.Circle(30), phys2d.BodyDef{Position: phys2d.V(100, 570)})

	hold, ok := w.Pick(phys2d.V(100, 570), 10)
	if !ok {
		return
	}
	grab := w.AddGrab(hold, phys2d.GrabDef{})
	defer grab.Remove()

	pointer := phys2d.V(400, 200)
	grab.SetTarget(pointer)
	for range 60 {
		w.Step(phys2d.StepTime)
	}
	fmt.Println("under the pointer:", ball.Position().Dist(pointer) < 5)
	// Output: under the pointer: true
}
