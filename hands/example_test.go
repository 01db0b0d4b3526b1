package hands_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

// In a world that is measured in pixels, a pointer's pixel is its place.
func ExampleHands2D() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	ball := w.AddBody(phys2d.Circle(30), phys2d.BodyDef{Position: phys2d.V(100, 570)})
	h := hands.New2D(w)

	mouse := hands.Pointer{Pixel: ball.Position()}
	h.Press(mouse, mouse.Pixel, mouse.Device.Reach())
	for range 30 {
		mouse.Time += phys2d.StepTime
		mouse.Pixel = mouse.Pixel.Add(phys2d.V(10, -5))
		h.Drag(mouse, mouse.Pixel)

		h.Step(phys2d.StepTime)
		w.Step(phys2d.StepTime)
	}
	gesture := h.Release(mouse, mouse.Pixel)
	fmt.Printf("a %v at %.0f pixels a second\n", gesture, ball.Velocity())
	// Output: a throw at {600 -300} pixels a second
}

// A finger takes a basketball below its middle and throws it to the right.
func ExampleHands3D() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	ball := w.AddBody(phys3d.Sphere(0.12), phys3d.BodyDef{Material: material.Basketball})
	h := hands.New3D(w)
	camera := hands.Camera{Eye: phys3d.V(0, 0, 3), Size: geom.V(800, 600)}

	finger := hands.Pointer{Device: hands.Finger, Pixel: geom.V(400, 325)}
	h.Press(finger, camera.Ray(finger))
	for range 15 {
		finger.Time += phys3d.StepTime
		finger.Pixel.X += 20
		h.Drag(finger, camera.Ray(finger))

		h.Step(phys3d.StepTime)
		w.Step(phys3d.StepTime)
	}
	gesture := h.Release(finger, camera.Ray(finger))
	fmt.Printf("a %v at %.1f m/s, with %.0f rad/s of backspin\n", gesture, ball.Velocity().X, ball.AngularVelocity().Z)
	// Output: a throw at 3.7 m/s, with 12 rad/s of backspin
}
