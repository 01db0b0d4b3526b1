package scenes_test

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

// vitals are the sums that show a scene going wrong slowly.
type vitals struct {
	things int // bodies, soft bodies, and the particles that are not theirs
	ties   int // springs and joints
	grains int
	// energy is that of motion, of height, and in springs that have a K. It leaves out what a
	// squeezed jelly or a bent cloth holds, which is nothing at the start.
	energy float64
	weight float64 // of all that can move
}

func addMass[V interface {
	Dot(V) float64
	Len() float64
}](v *vitals, mass float64, at, velocity, gravity V,
) {
	v.energy += mass * (velocity.Dot(velocity)/2 - gravity.Dot(at))
	v.weight += mass * gravity.Len()
}

func (v *vitals) addSpring(def phys.SpringDef, strain float64) {
	stretch := strain * def.Length.Or(0)
	if v.ties++; stretch > 0 || !def.Slack {
		v.energy += def.K * stretch * stretch / 2
	}
}

func vitals2(w *phys2d.World) vitals {
	v, gravity := vitals{things: lab.Count(w.SoftBodies()), ties: lab.Count(w.Joints())}, w.Config().Gravity
	for b := range w.Bodies() {
		if v.things++; b.Kind() == phys.Dynamic {
			addMass(&v, b.Mass(), b.Center(), b.Velocity(), gravity)
			v.energy += b.Inertia() * b.AngularVelocity() * b.AngularVelocity() / 2
		}
	}
	for p := range w.Particles() {
		if !p.SoftBody().Valid() {
			v.things++
		}
		if !p.Pinned() {
			addMass(&v, p.Mass(), p.Position(), p.Velocity(), gravity)
		}
	}
	for s := range w.Springs() {
		v.addSpring(s.Def(), s.Strain())
	}
	return v
}

func vitals3(w *phys3d.World) vitals {
	v, gravity := vitals{things: lab.Count(w.SoftBodies()), ties: lab.Count(w.Joints())}, w.Config().Gravity
	for b := range w.Bodies() {
		if v.things++; b.Kind() == phys.Dynamic {
			addMass(&v, b.Mass(), b.Center(), b.Velocity(), gravity)
			moments, axes := b.Inertia()
			spin := axes.Inverse().Rotate(b.Rotation().Inverse().Rotate(b.AngularVelocity()))
			v.energy += moments.Dot(geom.V3(spin.X*spin.X, spin.Y*spin.Y, spin.Z*spin.Z)) / 2
		}
	}
	for p := range w.Particles() {
		if !p.SoftBody().Valid() {
			v.things++
		}
		if !p.Pinned() {
			addMass(&v, p.Mass(), p.Position(), p.Velocity(), gravity)
		}
	}
	for s := range w.Springs() {
		v.addSpring(s.Def(), s.Strain())
	}
	return v
}
