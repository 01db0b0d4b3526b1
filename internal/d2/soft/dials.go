package soft

import (
	"math"

	"github.com/jostle/jostle/internal/f32"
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

	// With its dial at a half, the outline takes so many weights to double in
	// length, and the whole body so many to be moved a radius from its shape.
	linkWeights, shapeWeights = 1.6, 2000
	// Pressure is counted as if it bore on so many radii: those of a sagging disc's
	// foot, for the share of the weight that is not lying on the floor.
	footprint = 2.9

	// wobble is the damping ratio of the pull towards the rest shape. Without
	// that pull, motion within a body dies at a rate of √(g / radius).
	wobble = 0.2

	// untangling is the least shape memory of a body that has passed through itself.
	untangling = 0.5
)

// A contact holds one light particle, and learns only from its warm start how
// hard the whole body is pushing. It is some substeps late, so a body that
// corrects itself too briskly feeds its own trembling. These keep it from that.
const (
	// haste is the most of its error that a link or an area mends in a substep.
	// The rest of its stiffness comes as damping, so it stands no differently.
	haste = 0.25
	// maxHaste is the most per second, or a very short step would make a leap of
	// an error that is only rounding.
	maxHaste = 2000
	// maxRecall is the most (ωh)² of the pull towards the rest shape, and maxTug
	// the most that the pull would move a particle in a substep, in metres.
	maxRecall, maxTug = 0.7, 0.08
)

// tuning is what the dials come to in a substep of length h. A give is one over
// stiffness: 1 / (k h) for stays, and haste / (k h²) within a ring.
type tuning struct {
	h                   float32
	haste               float32 // within maxHaste
	slowest             float32 // h √(g / radius)
	recall              float32 // (ωh)², before maxTug
	bendGive, strutGive float32
	areaGive            float32 // of a ring of a square metre
}

// compliance runs from nearly infinite at 0, through 1 at a half, to nearly 0 at 1.
func compliance(dial float32) float32 {
	odds := max(1-dial, 1e-4) / max(dial, 1e-5)
	return float32(odds * odds)
}

// radius returns that of a disc with the area of the rest shape, before any Scale.
func (j *jelly) radius() float32 { return f32.Sqrt(j.area / math.Pi) }

// tune readies the dials for a step.
func (j *jelly) tune(h float32) {
	d := j.dials
	if j.Tangled {
		d.ShapeMemory = max(d.ShapeMemory, untangling)
	}
	weight, radius := float32(j.own*gravity), float32(j.radius()*j.Scale)

	j.h, j.slowest = h, float32(f32.Sqrt(gravity/radius)*h)
	j.recall = min(j.slowest*j.slowest*shapeWeights/compliance(d.ShapeMemory), maxRecall)
	j.haste = min(haste, maxHaste*h)
	j.state.Haste = j.haste / h
	j.state.Give = j.haste * compliance(d.Stiffness) / (linkWeights * weight * h * h)
	j.areaGive = j.haste * footprint * radius / (max(d.Pressure, 1e-9) * weight * h * h)
	j.bendGive = 2.5 * j.spacing * j.Scale * compliance(d.Bend) / (linkWeights * weight * h)

	// Struts are far stiffer than the recall, and give way to it as it nears its limit.
	strut := min(30*j.recall, 0.5-float32(1.25*j.recall))
	j.strutGive = h / (j.each * max(strut, 1e-9))
}

// setRecall sets the pull towards the rest shape for a substep, given how far the
// worst particle is out of place.
//
// A contact is 1 + loss substeps late, which feeds a wobble by (ωh)² (1 + loss).
// The loss makes that up, with a margin, on top of the damping that is wanted.
func (j *jelly) setRecall(astray float32) {
	s, recall := &j.state, min(j.recall, maxTug/max(astray, 1e-3))
	wanted, margin := float32(2*wobble*f32.Sqrt(recall))+j.slowest, float32(8*recall*recall)
	loss := (wanted + margin + recall) / (1 - recall)
	s.Keep = 1 / (1 + loss)
	s.Recall = s.Keep * recall / j.h

	// A zigzag bends each particle 16 times as hard as a lone kink would.
	s.Smooth = min(80*recall, 1) * j.each / (16 * j.h)
	// A squeezed outline buckles when its force nears m L ω² / 4.
	s.Crumple = 2 * j.haste / max(recall, 200*j.slowest*j.slowest)
}

// maxSwell returns the most impulse that pressure gives a metre of outline. Like
// a link's, its direction is fixed for the substep, so it must turn that by little.
func (j *jelly) maxSwell() float32 { return 0.3 * j.each / (j.state.Keep * j.h) }
