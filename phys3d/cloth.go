package phys3d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/cloth"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Cloth is a handle to a cloth. It is a grid of ordinary particles and springs, which
// can be pinned, tied, grabbed and removed.
//
// Its surface collides from both sides with bodies, soft bodies, other cloths, solid
// springs and particles that have a radius. A cell of it that loses a spring is torn:
// it leaves a hole, and any springs across it go too.
type Cloth struct{ handle }

// cloths is what a world keeps of them, besides the solver's.
type cloths struct {
	data []any // by slot
	// The solver's events name a cloth by one of its particles. These are the particles
	// that have been removed since the last events were collected.
	former []formerParticle
}

type formerParticle struct{ particle, cloth slot.ID }

func (w *World) cloth(i int32) Cloth { return Cloth{handle{w, w.sim.Cloths.Slots.ID(i)}} }

// clothOf returns the cloth that a particle is on, or has just been removed from.
func (w *World) clothOf(particle slot.ID) (Cloth, bool) {
	if w.sim.Bodies.Slots.Holds(particle) && w.sim.Cloths.Has(particle.Index) {
		return w.cloth(w.sim.Cloths.Of(particle.Index)), true
	}
	for _, f := range w.cloths.former {
		if f.particle == particle {
			return Cloth{handle{w, f.cloth}}, true
		}
	}
	return Cloth{}, false
}

// skinOf returns the soft body or the cloth that an event names by a particle.
func (w *World) skinOf(particle slot.ID) (SoftBody, Cloth) {
	if c, ok := w.clothOf(particle); ok {
		return SoftBody{}, c
	}
	return SoftBody{handle{w, particle}}, Cloth{}
}

// retire comes before the removing of one of a cloth's particles.
func (c Cloth) retire(particle int32) {
	c.w.cloths.former = append(c.w.cloths.former, formerParticle{c.w.sim.Bodies.Slots.ID(particle), c.id})
	c.w.bodies[particle] = bodyExtra{}
}

// Cloths lists the cloths. Any may be added or removed meanwhile.
func (w *World) Cloths() iter.Seq[Cloth] { return handles(w, &w.sim.Cloths.Slots, Cloth.Valid) }

// Cloth returns the cloth that the particle is on, or the zero Cloth.
func (p Particle) Cloth() (c Cloth) {
	if p.w.live("Particle.Cloth", p.Valid()) {
		c, _ = p.w.clothOf(p.id)
	}
	return c
}

// Valid reports whether the cloth is in its world, as it is while any of its particles are.
func (c Cloth) Valid() bool { return c.w != nil && c.w.sim.Cloths.Slots.Holds(c.id) }

// def returns the solver's definition, or an empty one for a stale handle.
func (c Cloth) def(call string) *cloth.Def {
	if !c.w.live(call, c.Valid()) {
		return &noCloth
	}
	return c.w.sim.Cloths.Def(c.id.Index)
}

var noCloth = cloth.Def{Mesh: new(body.Mesh)}

// Remove takes what is left of the cloth out of its world.
func (c Cloth) Remove() {
	if check := c.w.edit("Cloth.Remove", c.Valid()); check.Failed {
		return
	}
	for p := range c.def("Cloth.Remove").Mesh.Slots() {
		c.retire(p)
	}
	c.w.removing(func() { c.w.sim.RemoveCloth(c.id.Index) })
}

// Columns returns [ClothDef.Columns].
func (c Cloth) Columns() int { return int(c.def("Cloth.Columns").Columns) }

// Rows returns [ClothDef.Rows].
func (c Cloth) Rows() int { return int(c.def("Cloth.Rows").Rows) }

// At returns the particle in a column and a row, which count from 0, or the zero
// Particle if the cloth has none there.
func (c Cloth) At(column, row int) Particle {
	d := c.def("Cloth.At")
	if column < 0 || column >= int(d.Columns) || row < 0 || row >= int(d.Rows) {
		return Particle{}
	}
	if i := d.Mesh.Particles[row*int(d.Columns)+column]; i != roster.Ground {
		return c.w.particle(i)
	}
	return Particle{}
}

// Particles returns a new slice of the particles that are left, row by row.
func (c Cloth) Particles() []Particle {
	var particles []Particle
	for i := range c.def("Cloth.Particles").Mesh.Slots() {
		particles = append(particles, c.w.particle(i))
	}
	return particles
}

// Springs returns a new slice of the springs that are left: those along the rows, row
// by row; then those between the rows, likewise; then any across the cells.
func (c Cloth) Springs() []Spring {
	if !c.w.live("Cloth.Springs", c.Valid()) {
		return nil
	}
	var springs []Spring
	for i := range c.w.sim.Cloths.Springs(c.id.Index) {
		springs = append(springs, Spring{handle{c.w, c.w.sim.Springs.Slots.ID(i)}})
	}
	return springs
}

// Surface returns a new mesh of the cloth as it is now. It has a point for each column
// of each row, in that order, and two triangles for each cell that is not torn. A
// particle that has been removed leaves a point that no triangle uses.
func (c Cloth) Surface() geom.Mesh { return c.appendSurface("Cloth.Surface", geom.Mesh{}, false) }

// AppendSurface appends the [Cloth.Surface] to draw to dst; see [Body.SmoothPose].
// A program that passes its last mesh, cut to no length, allocates nothing.
func (c Cloth) AppendSurface(dst geom.Mesh) geom.Mesh {
	return c.appendSurface("Cloth.AppendSurface", dst, true)
}

func (c Cloth) appendSurface(call string, dst geom.Mesh, smooth bool) geom.Mesh {
	m, first := c.def(call).Mesh, len(dst.Points)
	dst = geom.Mesh{Points: slices.Grow(dst.Points, len(m.Particles)), Triangles: slices.Grow(dst.Triangles, len(m.Triangles))}
	for _, i := range m.Particles {
		bodies, i := c.w.sim.Bodies, cmp.Or(i, m.Hub)
		at := bodies.Position[i].P
		if smooth {
			at = at.Plus(-float32(c.w.clock.Behind), bodies.Move[i].D)
		}
		dst.Points = append(dst.Points, c.w.out(at))
	}
	for n, t := range m.Triangles {
		if !c.w.sim.Cloths.Torn(c.id.Index, n) {
			dst.Triangles = append(dst.Triangles, [3]int{first + int(t[0]), first + int(t[1]), first + int(t[2])})
		}
	}
	return dst
}

// Filter returns [ClothDef.Filter].
func (c Cloth) Filter() Filter {
	if hub := c.def("Cloth.Filter").Mesh.Hub; hub != roster.Ground {
		return c.w.particle(hub).Filter()
	}
	return Filter{}
}

// SetFilter sets [ClothDef.Filter].
func (c Cloth) SetFilter(filter Filter) {
	if hub := c.def("Cloth.SetFilter").Mesh.Hub; hub != roster.Ground {
		c.w.particle(hub).setFilter("Cloth.SetFilter", filter)
	}
}

// Asleep reports whether the cloth is at rest and costing nothing.
func (c Cloth) Asleep() bool {
	hub := c.def("Cloth.Asleep").Mesh.Hub
	return hub != roster.Ground && c.w.sim.Bodies.Asleep(hub)
}

// UserData returns the value kept with the cloth.
func (c Cloth) UserData() any {
	if !c.w.live("Cloth.UserData", c.Valid()) {
		return nil
	}
	return c.w.cloths.data[c.id.Index]
}

// SetUserData keeps a value with the cloth.
func (c Cloth) SetUserData(data any) {
	if c.w.live("Cloth.SetUserData", c.Valid()) {
		c.w.cloths.data[c.id.Index] = data
	}
}
