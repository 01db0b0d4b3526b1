package phys3d

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

const maxSize, minSize, minMass = vet.MaxSize, vet.MinSize, vet.MinSize

// check vets the arguments of one call.
type check struct {
	vet.Check
	world *World
}

// builder starts a call that returns its faults as an error.
func builder(call string) check { return check{Check: vet.Check{Package: "phys3d", Call: call}} }

// builder starts such a call that adds to the world, which it may not during a step.
func (w *World) builder(call string) check {
	c := builder(call)
	if w.sim.Stepping() {
		c.Busy()
	}
	return c
}

// check starts a call that tells the world of its faults.
func (w *World) check(call string) check {
	c := builder(call)
	if c.world = w; w != nil {
		c.Desk = &w.desk
	}
	return c
}

// live reports whether a handle is valid, and tells its world if it is stale.
func (w *World) live(call string, valid bool) bool {
	if !valid && w != nil {
		c := w.check(call)
		c.Stale()
	}
	return valid
}

func (c *check) vector(subject string, v Vec3) Vec3 {
	if vet.Fit(v.X, v.Y, v.Z) {
		return v
	}
	c.Fail(subject, v, vet.FitWanted)
	return Vec3{}
}

// box allows the zero Box, and any with a volume.
func (c *check) box(subject string, r geom.Box) geom.Box {
	if c.vector(subject, r.Min) != r.Min || c.vector(subject, r.Max) != r.Max {
		return geom.Box{}
	}
	if r.Empty() && r != (geom.Box{}) {
		c.Fail(subject, r, "Min less than Max")
		return geom.Box{}
	}
	return r
}

// rotation returns r with length 1.
func (c *check) rotation(subject string, r Rotation) Rotation {
	if !vet.Fit(r.X, r.Y, r.Z, r.W) {
		c.Fail(subject, r, vet.FitWanted)
		r = Rotation{}
	}
	return r.Unit()
}

func (c *check) pose(p Pose) Pose {
	return Pose{c.vector("position", p.Position), c.rotation("rotation", p.Rotation)}
}
