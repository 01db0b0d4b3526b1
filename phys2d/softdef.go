package phys2d

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/soft"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/slot"
)

// maxSoftParticles is the most particles that one call makes soft bodies of.
const maxSoftParticles = 100_000

// SoftBodyDef describes a soft body. The zero SoftBodyDef is a firm jelly of 1 kg.
//
// Stiffness, Bend, Pressure and ShapeMemory are its four dials. Each is measured
// against the body's own size and its weight on Earth, so a setting looks much the
// same on any body, at any spacing and any rate of stepping.
type SoftBodyDef struct {
	// Position and Angle, in radians, place the outline's origin. Zero leaves it as drawn.
	Position Vec2
	Angle    float64
	// Velocity is in units/s, and AngularVelocity in rad/s about the centre of mass.
	Velocity        Vec2
	AngularVelocity float64

	// Mass, in kilograms, is shared evenly among the particles. Zero means what
	// Density gives, or 1 if that is zero too.
	Mass float64
	// Density is in kilograms per square metre, whatever the world's unit. Zero means none.
	Density float64
	// Spacing is about how far apart the particles are. Each turn of over 30
	// degrees gets one, and the sides between are divided evenly. Zero means 0.08 m.
	Spacing float64

	// Stiffness, from 0 to 1, is the outline's resistance to stretching. At 0.5 a
	// disc with no shape memory sags until it is a tenth longer. Left out, it is 0.8.
	Stiffness Optional
	// Bend, from 0 to 1, is the resistance of corners to folding. Left out, it is 0.2.
	Bend Optional
	// Pressure is each ring's resistance to losing area, in multiples of the body's
	// weight: at 50 it loses a fiftieth under that. Zero is none. Left out, it is infinite.
	Pressure Optional
	// ShapeMemory, from 0 to 1, is the pull towards the rest shape, moved and turned
	// to fit. It holds separate pieces together, and keeps strokes thick. 1 is as rigid
	// as the substep allows. Left out, it is 0.3.
	ShapeMemory Optional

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
	corners []bool // by particle: it was drawn sharp
	holes   []int  // by piece: how many rings follow its boundary
	data    any
}

// dials are a soft body's, as they were given.
type dials struct{ stiffness, bend, pressure, shapeMemory float64 }

func (c *check) dials(d dials) soft.Dials {
	return soft.Dials{
		Stiffness:   float32(c.Share("stiffness", d.stiffness)),
		Bend:        float32(c.Share("bend", d.bend)),
		Pressure:    float32(c.Limit("pressure", d.pressure)),
		ShapeMemory: float32(c.Share("shape memory", d.shapeMemory)),
	}
}

func (d *SoftBodyDef) dials() dials {
	return dials{d.Stiffness.Or(0.8), d.Bend.Or(0.2), d.Pressure.Or(math.Inf(1)), d.ShapeMemory.Or(0.3)}
}

// AddSoftBody adds a soft body: a ring of particles round each boundary and hole
// of an outline, and up to 100,000 in all. Rings are read as by [Outline]. On an
// error it adds nothing.
func (w *World) AddSoftBody(o geom.Outline, def SoftBodyDef) (SoftBody, error) {
	o, err := w.vetSoft("World.AddSoftBody", o, &def)
	if err != nil {
		return SoftBody{}, err
	}
	return w.addSoft(o, &def, def.Mass), nil
}

// AddSoftPieces is [World.AddSoftBody] with a body for each piece of the outline,
// such as each letter of a word. They share the mass by area.
func (w *World) AddSoftPieces(o geom.Outline, def SoftBodyDef) ([]SoftBody, error) {
	o, err := w.vetSoft("World.AddSoftPieces", o, &def)
	if err != nil {
		return nil, err
	}
	bodies, density := make([]SoftBody, len(o)), def.Mass/o.Area()
	for i, piece := range o {
		bodies[i] = w.addSoft(o[i:i+1], &def, density*piece.Area())
	}
	return bodies, nil
}

// vetSoft returns an outline tidied, and fills in a definition's mass and spacing.
func (w *World) vetSoft(call string, o geom.Outline, def *SoftBodyDef) (geom.Outline, error) {
	c, meter := w.builder(call), w.config.UnitsPerMeter
	c.vector("position", def.Position)
	c.Number("angle", def.Angle)
	c.vector("velocity", def.Velocity)
	c.Number("angular velocity", def.AngularVelocity)
	c.dials(def.dials())
	c.Optional("friction", def.Friction, 0, maxSize)
	def.Spacing = c.OrDefault("spacing", def.Spacing, 1e-4*meter, maxSize, 0.08*meter)
	density := c.OrDefault("density", def.Density, minMass, maxSize, 0)
	def.Mass = c.OrDefault("mass", def.Mass, minMass, maxSize, 0)
	if o = c.outline(o); c.Failed {
		return nil, c.Err
	}

	area, particles := o.Area()/(meter*meter), 0.0
	for _, ring := range o.Rings() {
		particles += max(polygon.Perimeter(ring)/def.Spacing, 3)
	}
	if area < 1e-8 {
		c.Fail("the area", o.Area(), "a square of 0.1 mm or more")
	} else if particles > maxSoftParticles {
		c.Fail("the number of particles", math.Round(particles), "100,000 at most, by a wider spacing")
	}
	if def.Mass == 0 && density > 0 {
		def.Mass = min(density*area, maxSize)
	} else if def.Mass == 0 {
		def.Mass = 1
	}
	return o, c.Err
}

func (w *World) addSoft(o geom.Outline, def *SoftBodyDef, mass float64) SoftBody {
	mesh, extra := &body.Mesh{Scale: 1}, softExtra{dials: def.dials(), data: def.UserData}
	for _, piece := range o {
		extra.holes = append(extra.holes, len(piece.Holes))
	}
	var points []Vec2
	for _, ring := range o.Rings() {
		more, corners := polygon.Resample(ring, def.Spacing)
		mesh.Rings = append(mesh.Rings, body.Ring{From: int32(len(points)), To: int32(len(points) + len(more))})
		points, extra.corners = append(points, more...), append(extra.corners, corners...)
	}

	middle, pose := o.Bounds().Center(), Pose{def.Position, def.Angle}
	each := float32(max(mass/float64(len(points)), minMass))
	var center Vec2
	for _, p := range points {
		center = center.Add(p.Scale(1 / float64(len(points))))
	}
	for _, p := range points {
		velocity := def.Velocity.Add(p.Sub(center).Rotate(def.Angle).Perp().Scale(def.AngularVelocity))
		i := w.sim.AddBody(body.Def{
			Particle: true, Soft: true, Position: w.in(pose.ToWorld(p)), Velocity: w.in(velocity), Mass: each, GravityScale: 1,
		})
		slot.Put(&w.bodies, i, bodyExtra{})
		mesh.Particles, mesh.Rest = append(mesh.Particles, i), append(mesh.Rest, w.in(p.Sub(middle)))
	}

	radius := min(w.inLength(def.Spacing/4), 0.01)
	i := w.sim.AddSoft(mesh, new(check).dials(extra.dials), radius, PartDef{Friction: def.Friction, Filter: def.Filter}.surface())
	slot.Put(&w.softs, i, extra)
	return w.softBody(i)
}
