package stagetest

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
)

// A Hand plays with a scene in space as a mouse on the page does, from the scene's own view.
// It is told the points of the world to be over.
type Hand struct {
	sim     display.Sim3
	camera  hands.Camera
	pointer hands.Pointer
}

// NewHand returns a hand that holds nothing.
func NewHand(sim display.Sim3) *Hand {
	var frame display.List3
	sim.Draw(&frame)
	v := frame.View.Settled()
	return &Hand{sim: sim, camera: hands.Camera{Eye: v.Eye, Target: v.Target, Up: v.Up, FieldOfView: v.FieldOfView}}
}

func (h *Hand) ray() hands.Ray { return h.camera.Ray(h.pointer) }

// Wait steps the scene for some seconds.
func (h *Hand) Wait(seconds float64) {
	for range int(math.Round(seconds * display.Rate)) {
		h.sim.Step()
		h.pointer.Time += 1.0 / display.Rate
	}
}

// Press presses on what is seen at a point, and reports whether it took hold.
func (h *Hand) Press(at geom.Vec3) bool {
	h.pointer.Pixel, _ = h.camera.Pixel(at)
	return h.sim.Press(h.pointer, h.ray())
}

// Move drags to a point in a straight line on the screen, while the scene runs for some seconds.
func (h *Hand) Move(to geom.Vec3, seconds float64) {
	from, steps := h.pointer.Pixel, max(int(seconds*display.Rate), 1)
	end, _ := h.camera.Pixel(to)
	for i := range steps {
		h.Wait(1.0 / display.Rate)
		h.pointer.Pixel = from.Lerp(end, float64(i+1)/float64(steps))
		h.sim.Drag(h.pointer, h.ray())
	}
}

// Release lets go. Straight after a Move it is a throw.
func (h *Hand) Release() hands.Gesture { return h.sim.Release(h.pointer, h.ray()) }

// Carry presses at one point, moves to another in half a second, waits as long, and lets go.
// It reports whether it took hold.
func (h *Hand) Carry(from, to geom.Vec3) bool {
	if !h.Press(from) {
		return false
	}
	h.Move(to, 0.5)
	h.Wait(0.5)
	h.Release()
	return true
}

// Tap taps what is seen at a point, or clicks there if it cannot be held, and takes a step.
func (h *Hand) Tap(at geom.Vec3) (gesture hands.Gesture) {
	if h.Press(at) {
		gesture = h.Release()
	} else if toy, ok := h.sim.(display.Toy); ok {
		gesture = toy.Tap(h.pointer, h.ray())
	}
	if gesture == hands.None {
		h.sim.Click(h.ray())
	}
	h.Wait(1.0 / display.Rate)
	return gesture
}

// Sees reports whether a point is in the picture.
func (h *Hand) Sees(point geom.Vec3) bool {
	pixel, inFront := h.camera.Pixel(point)
	return inFront && geom.R(0, 0, 900, 600).Contains(pixel)
}
