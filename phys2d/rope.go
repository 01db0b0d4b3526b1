package phys2d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/vet"
)

// maxPieces is the most particles that one builder makes.
const maxPieces = 1_000_000

// RopeDef describes a rope. It needs two points to run between.
type RopeDef struct {
	// From and To are what the rope is tied to. Nil leaves that end loose.
	From, To End
	// Path holds the points that the rope starts out running through, after
	// From and before To. With those, there must be two or more.
	Path []Vec2
	// Links is the number of springs, up to a million. Zero means 20.
	Links int
	// Mass is that of the whole rope, in kilograms. Zero means 1.
	Mass float64
	// Radius is half the rope's thickness. At zero it passes through bodies.
	Radius float64
	// Link describes each spring, but for its Length and Solid. Left zero, it
	// makes a rope that does not stretch.
	Link SpringDef
	// Filter chooses what it collides with.
	Filter Filter

	// UserData is yours.
	UserData any
}

// Rope is a handle to a rope. It is a run of ordinary particles and springs, which can be
// pinned, tied, grabbed and removed.
type Rope struct{ handle }

// AddRope adds a rope, evenly divided along its path. On an error it adds nothing.
func (w *World) AddRope(def RopeDef) (Rope, error) {
	c := w.builder("World.AddRope")
	path := slices.Clone(def.Path)
	if def.From != nil {
		path = slices.Insert(path, 0, w.outAnchor(c.end(w, "From", def.From)).Position())
	}
	if def.To != nil {
		path = append(path, w.outAnchor(c.end(w, "To", def.To)).Position())
	}
	path = c.path(path, 2)
	links := cmp.Or(vet.UpTo(&c.Check, "links", def.Links, maxPieces), 20)
	mass := c.OrDefault("mass", def.Mass, minMass, maxSize, 1)
	c.Size("radius", def.Radius)
	if c.SpringDef(&def.Link); c.Failed {
		return Rope{}, c.Err
	}

	ends := make([]End, links+1)
	ends[0], ends[links] = def.From, def.To
	loose := 0
	for _, e := range ends {
		if e == nil {
			loose++
		}
	}
	rope := bundle.Bundle{Data: def.UserData}
	for i, at := range polygon.Divide(path, links) {
		if ends[i] == nil {
			p := w.AddParticle(ParticleDef{Position: at, Mass: max(mass/float64(loose), minMass), Radius: def.Radius, Filter: def.Filter})
			rope.Particles, ends[i] = append(rope.Particles, p.id), p
		}
	}
	def.Link.Length, def.Link.Solid = Optional{}, true
	for i := range links {
		rope.Springs = append(rope.Springs, w.AddSpring(ends[i], ends[i+1], def.Link).id)
	}
	return Rope{handle{w, w.bundles[ropes].Add(rope)}}, nil
}

// Ropes lists the ropes. Any may be added or removed meanwhile.
func (w *World) Ropes() iter.Seq[Rope] { return handles(w, &w.bundles[ropes].Slots, Rope.Valid) }

// Rope returns the rope that the particle is on, or the zero Rope.
func (p Particle) Rope() Rope { return Rope{p.owner("Particle.Rope", ropes)} }

// Valid reports whether the rope is in its world, as it is while any of its particles or springs are.
func (r Rope) Valid() bool { return r.isBundle(ropes) }

// Remove takes what is left of the rope out of its world.
func (r Rope) Remove() { r.removeBundle("Rope.Remove", ropes) }

// Particles returns a new slice of the particles that are left, in order from the
// start. What the rope was tied to is not among them.
func (r Rope) Particles() []Particle {
	return left(r.w, r.bundle("Rope.Particles", ropes).Particles, Particle.Valid)
}

// Springs returns a new slice of the springs that are left, in order from the start.
func (r Rope) Springs() []Spring {
	return left(r.w, r.bundle("Rope.Springs", ropes).Springs, Spring.Valid)
}

// UserData returns the value kept with the rope.
func (r Rope) UserData() any { return r.bundle("Rope.UserData", ropes).Data }

// SetUserData keeps a value with the rope.
func (r Rope) SetUserData(data any) { r.setBundleData("Rope.SetUserData", ropes, data) }
