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

const (
	// gravity is that under which a body is weighed, whatever its world's.
	gravity = 9.8
	// With its dial at a half, the shear modulus is so many times the pressure under
	// a column of the jelly as tall as the body; and it takes so many weights to move
	// the body its own size from its shape.
	shearWeights, shapeWeights = 8, 200
	// maxPressure stands for infinity.
	maxPressure = 5000
	// slowest is the frequency of a cube's slowest wobble, in radians for each time
	// that a shear wave crosses it.
	slowest = 1.2
)

// A warm start takes some substeps to learn a new load, and a spring that is late
// feeds a wobble. One that pulls on its lightest particle with (ωh)² = κ is left with
// 1 - κ of its damping, so past 1 it would tremble for ever.
const (
	// These are the most κ that each kind of spring is given.
	maxShear, maxSqueeze, maxRecall = 0.7, 0.6, 0.4
	// squeezeLag is for how many substeps a cell's volume holds as if rigid.
	squeezeLag = 20
	// maxTug is the most that the pull to the rest shape moves a typical particle in
	// a substep, in cells. More would drive it through whatever is crushing the body.
	maxTug = 0.02
)

const (
	// A body that has had a cell inside out for so many seconds is given so much shape
	// memory, and keeps it for up to so many seconds once it is clear.
	patience, untangling, forgiveness = 0.15, 0.4, 1.5
	// A body under a load takes about twice so many seconds to swell, and by so much at most.
	swellTime, maxSwell = 0.2, 0.2
)

// tuning is what the dials come to in a substep, beyond what the kernels are told.
type tuning struct {
	recall float32 // (ωh)² of the pull towards the rest shape, before maxTug
	loss   float32 // the share that a substep takes of the motion which is not rigid

	amends float32 // the share of a loss of volume that swelling makes up

	// These are shares of the cells' volume at rest.
	swell, lost float32 // what they seek beyond it, and what they have lately been short of that
	tangled     float32 // the seconds with a cell inside out, less those since
}

// tune readies the dials for a step.
func (j *jelly) tune(t *kernel.Tuning) {
	d, s, h := j.dials, &j.state, t.H
	s.Tuning = *t
	size, unit := float32(j.size*j.scale), float32(j.Spacing*j.scale)
	column := float32(gravity * size)

	// A cell of mass m and side L, in which waves travel at c, has k = m c² / L². A
	// body that is spread thinner than a cube needs more, to hold itself up.
	perWave := j.own / float32(len(j.Cells)) * h * h / (unit * unit * j.lightest) // κ for each unit of c²
	wave := column * shearWeights * (d.Stiffness + 0.05) / (1.05 - d.Stiffness)
	shear := float32(max(j.size*j.size*j.size/j.Volume, 1) * wave * perWave)
	s.Give, s.LeastGive = h/max(shear*j.lightest, 1e-30), h/maxShear
	lag := 2 * d.Damping * size / (slowest * f32.Sqrt(min(wave, maxShear/perWave)))
	s.Lead = max(lag, h) / (1 - min(shear, maxShear))

	// Its own weight puts a mean pressure of a sixth of the column's on a cube.
	wanted := 1.5 * perWave * min(d.Pressure, maxPressure) * column / 6
	squeeze := min(wanted, maxSqueeze)
	a := float32(squeeze * max(s.Lead/h, squeezeLag))
	s.Squeeze = kernel.Softness{Scale: a / (1 + a), Rate: squeeze / (h * (1 + a))}
	j.amends = min(1-maxSqueeze/max(wanted, maxSqueeze), 0.9)

	d.ShapeMemory = max(d.ShapeMemory, untangling*min(j.tangled/patience-1, 1))
	odds := d.ShapeMemory / max(1-d.ShapeMemory, 1e-3)
	j.recall = min(shapeWeights*odds*odds*gravity/size*h*h, maxRecall)
	j.loss = min(float32(2*d.Damping*f32.Sqrt(j.recall))+float32(3*j.recall*j.recall), 0.6) // with a margin for late contacts
}

// survey looks over the cells as the last step left them. Their volumes can be only
// so stiff, so a share of what they have lost is slowly added to what they seek. One
// lag would feed a bounce, being a quarter of a swing late. Two are half a swing late.
//
// It reports whether the body has more to do, which may be too slow to keep it awake.
func (j *jelly) survey(dt float32) (busy bool) {
	var fill float32
	inverted := false
	for i := range j.cells {
		for _, f := range &j.cells[i].Fill {
			fill, inverted = fill+f, inverted || f < 0
		}
	}
	if inverted {
		j.tangled = min(j.tangled+dt, forgiveness)
	} else {
		j.tangled = max(j.tangled-dt, 0)
	}
	pace := min(dt/swellTime, 0.5)
	j.lost += float32((f32.Clamp(1-fill/j.filled, -maxSwell, maxSwell) - j.lost) * pace)
	short := float32(j.amends*j.lost) - j.swell
	j.swell += float32(short * pace)
	return f32.Abs(short) > 0.002 || j.scale != j.goal
}
