package soft

import (
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
)

// Dials say how a soft body feels. Each sets a stiffness in terms of the body's
// own weight and size, so a setting looks the same on any body.
type Dials struct {
	Stiffness, ShapeMemory, Damping float32 // from 0 to 1
	Pressure                        float32 // from 0 to infinity
}

var (
	// gravity is that under which a body is weighed, whatever its world's.
	gravity float32 = 9.8
	// With its dial at a half, the shear modulus is so many times the pressure under
	// a column of the jelly as tall as the body; and it takes so many weights to move
	// the body its own size from its shape.
	shearWeights, shapeWeights float32 = 8, 200
	// maxPressure stands for infinity.
	maxPressure float32 = 5000
	// slowest is the frequency of a cube's slowest wobble, in radians for each time
	// that a shear wave crosses it.
	slowest float32 = 1.2
)

// A warm start takes some substeps to learn a new load. A spring that pulls on its
// lightest particle with (ωh)² much over 1 acts faster than that, and feeds its own
// trembling. These are the most that each kind is given.
var MaxShear, MaxSqueeze, MaxRecall float32 = 1, 1, 0.4

// SqueezeLag is for how many substeps a cell's volume holds as if rigid.
var SqueezeLag float32 = 8

// tuning is what the dials come to in a substep, beyond what the kernels are told.
type tuning struct {
	recall float32 // (ωh)² of the pull towards the rest shape
	loss   float32 // the share that a substep takes of the motion which is not rigid
}

// tune readies the dials for a step.
func (j *jelly) tune(t *kernel.Tuning) {
	d, s, h := j.dials, &j.state, t.H
	s.Tuning = *t
	size, unit := float32(j.size*j.scale), float32(j.Spacing*j.scale)
	column := float32(gravity * size)

	// A cell of mass m and side L with a wave speed c has k = m c² / L².
	slender := max(j.size*j.size*j.size/j.Volume, 1)
	wave := float32(column*shearWeights) * (d.Stiffness + 0.05) / (1.05 - d.Stiffness)
	perWave := j.own / float32(len(j.Cells)) * h * h / (unit * unit * j.lightest) // (ωh)² for each unit of c²
	s.Give, s.LeastGive = h/max(slender*wave*perWave*j.lightest, 1e-30), h/MaxShear
	s.Lead = max(2*d.Damping*size/(slowest*f32.Sqrt(min(wave, MaxShear/perWave))), h)

	// Its own weight puts a mean pressure of a sixth of the column's on a cube.
	wanted := 1.5 * perWave * min(d.Pressure, maxPressure) * column / 6
	squeeze := min(wanted, MaxSqueeze)
	a := float32(squeeze * max(s.Lead/h, 1+SqueezeLag))
	s.Squeeze = kernel.Softness{Scale: a / (1 + a), Rate: squeeze / (h * (1 + a))}
	j.survey(t.Dt, min(1-MaxSqueeze/max(wanted, MaxSqueeze), 0.9))

	if j.tangled > patience {
		d.ShapeMemory = max(d.ShapeMemory, untangling)
	}
	odds := d.ShapeMemory / max(1-d.ShapeMemory, 1e-3)
	j.recall = min(shapeWeights*odds*odds*gravity/size*h*h, MaxRecall)
	j.loss = min(float32(2*d.Damping*f32.Sqrt(j.recall))+float32(j.recall*j.recall*3), 0.6)
}

const (
	// A body that has had a cell inside out for so many seconds is given so much shape
	// memory, until it has none.
	patience, untangling = 0.25, 0.4
	// A body under a load takes about so many seconds to swell, and by so much at most.
	swellTime, maxSwell = 0.25, 0.25
)

// survey looks over the cells as the last step left them. Their volumes can be only
// so stiff, so a share of what they have lost is slowly added to what they seek.
func (j *jelly) survey(dt, share float32) {
	var fill, least float32
	for i := range j.cells {
		for _, f := range &j.cells[i].Fill {
			fill, least = fill+f, min(least, f)
		}
	}
	if j.tangled += dt; least == 0 {
		j.tangled = 0
	}
	lost := 1 + j.swell - fill/j.filled
	j.swell = f32.Clamp(j.swell+float32((float32(share*lost)-j.swell)*min(dt/swellTime, 0.5)), -maxSwell, maxSwell)
	j.state.Swell = 1 + j.swell
}
