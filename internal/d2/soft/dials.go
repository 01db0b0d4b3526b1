package soft

import (
	"math"

	"github.com/jostle/jostle/internal/d2/vec"
)

// Dials say how a soft body feels. Each sets a stiffness in terms of the body's
// own weight and size, so a setting looks the same on any body.
type Dials struct {
	Stiffness, Bend, ShapeMemory float32 // from 0 to 1
	Pressure                     float32 // from 0 to infinity
}

const (
	// gravity is that under which a body is weighed, whatever its world's.
	gravity = 9.8

	// With a dial at a half, the outline takes so many weights to double in
	// length, and the whole body so many to be moved a radius from its shape.
	linkWeights, shapeWeights = 2, 2200

	// wobble is the damping ratio of the pull towards the rest shape. Without
	// that pull, motion within a body dies at viscosity times √(g / radius).
	wobble, viscosity = 0.27, 1

	// maxRecall is the most that the pull would move a particle in a substep, in
	// metres. Contacts can hold that back; past it, even a rigid body yields.
	maxRecall = 0.08

	// untangling is the least shape memory of a body that has passed through itself.
	untangling = 0.3
)

// tuning is what the dials come to in a substep of length h.
type tuning struct {
	h        float32
	angle    float32 // ωh, of the pull towards the rest shape
	slowest  float32 // h √(g / radius)
	bendGive float32 // 1 / (k h), for a link a metre long
	areaGive float32 // 1 / (k h²), for a ring of a square metre
}

// compliance runs from nearly infinite at 0, through 1 at a half, to 0 at 1.
func compliance(dial float32) float32 {
	odds := (1 - dial) / max(dial, 1e-5)
	return float32(odds * odds)
}

// radius returns that of a disc with the area of the rest shape, before any Scale.
func (j *jelly) radius() float32 { return vec.Sqrt(j.area / math.Pi) }

func (j *jelly) tune(h float32) {
	d := j.dials
	if j.Tangled {
		d.ShapeMemory = max(d.ShapeMemory, untangling)
	}
	weight, radius := float32(j.own*gravity), float32(j.radius()*j.Scale)

	j.h, j.slowest = h, float32(vec.Sqrt(gravity/radius)*h)
	j.angle = float32(j.slowest * vec.Sqrt(shapeWeights/max(compliance(d.ShapeMemory), 1e-4)))
	j.state.Give = max(compliance(d.Stiffness), 1e-9) / (linkWeights * weight * h * h)
	j.bendGive = compliance(d.Bend) / (linkWeights * weight * h)
	j.areaGive = 2 * radius / (max(d.Pressure, 1e-9) * weight * h * h)
}

// recall sets the pull towards the rest shape for a substep, given how far the
// worst particle is out of place. A loss of (ωh)² makes the spring implicit, and
// so stable at any stiffness.
func (j *jelly) recall(astray float32) {
	angle := min(j.angle, vec.Sqrt(maxRecall/max(astray, 1e-3)))
	loss := max(float32(2*wobble*angle)+float32(viscosity*j.slowest), float32(angle*angle))
	j.state.Keep = 1 / (1 + loss)
	j.state.Recall = j.state.Keep * angle * angle / j.h
}

// maxSwell returns the most impulse that pressure gives a metre of outline. Like
// a link's, its direction is fixed for the substep, so it must turn that by little.
func (j *jelly) maxSwell() float32 {
	return 0.3 * j.own / (float32(len(j.Particles)) * j.state.Keep * j.h)
}
