package phys3d

import (
	"fmt"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/lattice"
	"github.com/jostle/jostle/internal/d3/soft"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/slot"
)

// SoftBodyDef describes a soft body. The zero SoftBodyDef is a jelly as dense as water.
//
// Stiffness, Pressure, ShapeMemory and Damping are its four dials. Each is measured
// against the body's own size and its weight on Earth, so a setting looks much the
// same on any body, at any spacing and any rate of stepping.
type SoftBodyDef struct {
	// Position and Rotation place the mesh's origin. Zero leaves it as drawn.
	Position Vec3
	Rotation Rotation
	// Velocity is in units/s, and AngularVelocity in rad/s about the centre of mass.
	Velocity, AngularVelocity Vec3

	// Mass is in kilograms. Zero means what Density gives.
	Mass float64
	// Density is in kilograms per cubic metre, whatever the world's unit. Zero means 1000.
	Density float64
	// Spacing is about how far apart the particles are. Zero means whatever covers
	// the mesh with some 200 of them, which is 5 cells along the edge of a cube.
	Spacing float64

	// Stiffness, from 0 to 1, is the resistance to shearing and stretching. A cube with
	// no shape memory sags by a quarter at 0, and a sixtieth at 0.5, which it is if left
	// out. Three cubes stand in a stack from about 0.75.
	Stiffness Optional
	// Pressure is the resistance to losing volume, in multiples of the body's weight:
	// at 50 a cube loses under a fiftieth to that. Zero makes a sponge. Left out, it is
	// infinite, which means as much as the substep allows.
	Pressure Optional
	// ShapeMemory, from 0 to 1, is the pull towards the rest shape, moved and turned to
	// fit. It holds separate pieces together and thin limbs out. At 0 a long body bends
	// freely, and 1 is as rigid as the substep allows. Left out, it is 0.3.
	ShapeMemory Optional
	// Damping, from 0 to 1, is about the damping ratio of the slowest wobble. Left out,
	// it is 0.08.
	Damping Optional

	// Friction resists sliding. Left out, it follows the world's. There is no
	// restitution: a soft body bounces by its own springiness.
	Friction Optional
	// Filter chooses what it collides with.
	Filter Filter
	// UserData is yours.
	UserData any
}

// softExtra is what a world keeps of a soft body beside the solver.
type softExtra struct {
	dials
	lattice *lattice.Lattice `snap:"const"` // in the world's units
	data    any
}

// dials are a soft body's, as they were given.
type dials struct{ stiffness, pressure, shapeMemory, damping float64 }

func (c *check) dials(d dials) soft.Dials {
	return soft.Dials{
		Stiffness:   float32(c.Share("stiffness", d.stiffness)),
		Pressure:    float32(c.Limit("pressure", d.pressure)),
		ShapeMemory: float32(c.Share("shape memory", d.shapeMemory)),
		Damping:     float32(c.Share("damping", d.damping)),
	}
}

// mould is a mesh that a world has made a lattice of. That is slow, and the next
// mesh is often the same.
type mould struct {
	mesh    geom.Mesh
	spacing float64
	lattice *lattice.Lattice
}

// fill returns the lattice for a mesh, and remembers the last few.
func (w *World) fill(m geom.Mesh, spacing float64) (*lattice.Lattice, error) {
	for _, o := range w.moulds {
		if o.spacing == spacing && slices.Equal(o.mesh.Points, m.Points) && slices.Equal(o.mesh.Triangles, m.Triangles) {
			return o.lattice, nil
		}
	}
	l, err := lattice.New(m, spacing)
	if err == nil {
		copy(w.moulds[1:], w.moulds[:])
		w.moulds[0] = mould{m.Translate(Vec3{}), spacing, l}
	}
	return l, err
}

// AddSoftBody adds a jelly: a lattice of up to 50,000 particles that fills a mesh
// from 1 mm to 10 km across. Package mesh has boxes and balls, and reads files.
//
// The mesh may have small holes, triangles that face the wrong way, and pieces that
// overlap or lie apart. A flat one is an error. On an error it adds nothing.
func (w *World) AddSoftBody(m geom.Mesh, def SoftBodyDef) (SoftBody, error) {
	c, meter := w.builder("World.AddSoftBody"), w.config.UnitsPerMeter
	pose := c.pose(Pose{def.Position, def.Rotation})
	c.vector("velocity", def.Velocity)
	c.vector("angular velocity", def.AngularVelocity)
	extra := softExtra{
		dials: dials{def.Stiffness.Or(0.5), def.Pressure.Or(math.Inf(1)), def.ShapeMemory.Or(0.3), def.Damping.Or(0.08)},
		data:  def.UserData,
	}
	inner := c.dials(extra.dials)
	c.Optional("friction", def.Friction, 0, maxSize)
	c.Size("spacing", def.Spacing)
	density := c.OrDefault("density", def.Density, minMass, maxSize, 1000)
	mass := c.OrDefault("mass", def.Mass, minMass, maxSize, 0)
	if c.softMesh(m, meter); c.Failed {
		return SoftBody{}, c.Err
	}
	l, err := w.fill(m, def.Spacing)
	if err != nil {
		return SoftBody{}, fmt.Errorf("phys3d: World.AddSoftBody: %w", err)
	}

	volume := l.Volume / (meter * meter * meter)
	if mass == 0 {
		mass = min(density*volume, maxSize)
	}
	var center Vec3
	for i, p := range l.Points {
		center = center.Add(p.Scale(l.Shares[i]))
	}
	d := soft.Def{Cells: l.Cells, Facing: narrowRot(pose.Rotation), Spacing: w.inLength(l.Spacing), Volume: float32(volume)}
	d.Mesh = &body.Mesh{Triangles: l.Surface, Closed: true}
	for i, p := range l.Points {
		velocity := def.Velocity.Add(def.AngularVelocity.Cross(pose.Rotation.Rotate(p.Sub(center))))
		n := w.sim.AddBody(body.Def{
			Particle: true, Soft: true, Pose: vec.Pose{P: w.in(pose.ToWorld(p))}, Velocity: w.in(velocity),
			Mass: float32(max(mass*l.Shares[i], 1e-12)), GravityScale: 1,
		})
		slot.Put(&w.bodies, n, bodyExtra{})
		d.Particles, d.Rest = append(d.Particles, n), append(d.Rest, w.in(p.Sub(center)))
	}
	i := w.sim.AddSoft(d, inner, w.inLength(l.Skin), PartDef{Friction: def.Friction, Filter: def.Filter}.surface())
	extra.lattice = l
	slot.Put(&w.softs, i, extra)
	return w.softBody(i), nil
}

func (c *check) softMesh(m geom.Mesh, meter float64) {
	if len(m.Triangles) == 0 {
		c.Fail("the mesh", "empty", "one with triangles")
	}
	for i := 0; i < len(m.Points) && !c.Failed; i++ {
		c.vector("a point of the mesh", m.Points[i])
	}
	for _, t := range m.Triangles {
		if !c.Failed && (slices.Min(t[:]) < 0 || slices.Max(t[:]) >= len(m.Points)) {
			c.Fail("a triangle", t, fmt.Sprintf("indices of the %d points", len(m.Points)))
		}
	}
	if size := m.Bounds().Size(); !c.Failed {
		c.Within("the size of the mesh", max(size.X, size.Y, size.Z), 1e-3*meter, 1e4*meter)
	}
}
