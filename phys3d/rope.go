package phys3d

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/vet"
)

// maxLinks is the most that one rope has.
const maxLinks = 1_000_000

// RopeDef describes a rope. It needs two points to run between.
type RopeDef struct {
	// From and To are what the rope is tied to. Nil leaves that end loose.
	From, To End
	// Path holds the points that the rope starts out running through, after
	// From and before To. With those, there must be two or more.
	Path []Vec3
	// Links is the number of springs, up to a million. Zero means 20.
	Links int
	// Mass is that of the whole rope without its beads, in kilograms. Zero means 1.
	// A particle of cloth that it is tied to takes one particle's share, as a knot.
	Mass float64
	// Radius is half the rope's thickness. At zero it passes through bodies and
	// other ropes.
	Radius float64
	// Link describes each spring, but for its Length and Solid. Left zero, it
	// makes a rope that does not stretch.
	Link SpringDef
	// Bend is how stiffly two links are kept in line, from 0, as limp as a chain, to 1.
	// It counts as [SpringDef.Stiffness] does, so fewer links make a stiffer rope.
	Bend float64
	// Beads are bodies to thread on the rope. Each takes the place of the nearest
	// particle that is left, and is moved there. From then on the rope runs through
	// its centre of mass, and its y axis turns to follow.
	Beads []Body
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
	path := c.ropePath(w, &def)
	links := cmp.Or(vet.UpTo(&c.Check, "links", def.Links, maxLinks), 20)
	mass := c.OrDefault("mass", def.Mass, minMass, maxSize, 1)
	c.Size("radius", def.Radius)
	c.Share("bend", def.Bend)
	c.SpringDef(&def.Link)
	ends := make([]End, links+1)
	ends[0], ends[links] = def.From, def.To
	loose := len(ends)
	for _, e := range [...]End{def.From, def.To} {
		if e != nil {
			loose--
		}
	}
	if c.beads(w, &def, loose); c.Failed {
		return Rope{}, c.Err
	}

	rope := bundle.Bundle{Data: def.UserData}
	points := polygon.Divide(path, links)
	for _, bead := range def.Beads {
		w.thread(bead, ends, points)
	}
	knots := knotsOf(def.From, def.To)
	each := max(mass/float64(max(loose-len(def.Beads)+len(knots), 1)), minMass)
	for _, knot := range knots {
		knot.SetMass(min(knot.Mass()+each, maxSize))
	}
	for i, at := range points {
		if ends[i] == nil {
			p := w.AddParticle(ParticleDef{Position: at, Mass: each, Radius: def.Radius, Filter: def.Filter})
			rope.Particles, ends[i] = append(rope.Particles, p.id), p
		}
	}
	def.Link.Length, def.Link.Solid = Optional{}, true
	for i := range links {
		rope.Springs = append(rope.Springs, w.AddSpring(ends[i], ends[i+1], def.Link).id)
	}
	if def.Bend > 0 {
		for i := 1; i < links; i++ {
			w.sim.Springs.Stiffen(rope.Springs[i-1].Index, rope.Springs[i].Index, def.Bend)
		}
	}
	return Rope{handle{w, w.bundles[ropes].Add(rope)}}, nil
}

// knotsOf returns those of a rope's ends that are particles of cloth. They share its
// mass, since one that is lighter than the rope's own would be whipped about by them.
func knotsOf(ends ...End) (knots []Particle) {
	for _, e := range ends {
		if e == nil {
			continue
		}
		if p := e.anchor().Particle(); p.Valid() && p.Cloth().Valid() {
			knots = append(knots, p)
		}
	}
	return knots
}

// ropePath returns all the points that a rope runs through.
func (c *check) ropePath(w *World, def *RopeDef) []Vec3 {
	path := slices.Clone(def.Path)
	if def.From != nil {
		path = slices.Insert(path, 0, w.outAnchor(c.end(w, "From", def.From)).Position())
	}
	if def.To != nil {
		path = append(path, w.outAnchor(c.end(w, "To", def.To)).Position())
	}
	if slices.ContainsFunc(path, func(p Vec3) bool { return c.vector("a point", p) != p }) {
		return nil
	}
	if path = slices.Compact(path); len(path) < 2 {
		c.Fail("the number of different points", len(path), "two or more")
	}
	return path
}

// beads vets a rope's, given how many places it has for them.
func (c *check) beads(w *World, def *RopeDef, places int) {
	const most = 1000
	if places = min(places, most); len(def.Beads) > places {
		c.Fail("the number of beads", len(def.Beads), fmt.Sprintf("%d at most", places))
		return
	}
	for k, bead := range def.Beads {
		tied := func(e End) bool { return e != nil && e.anchor().on == bead.handle }
		switch {
		case bead.w != w || !bead.Valid():
			c.Fail("a bead", "stale or from another world", "a body that is in this one")
		case bead.info().Threaded || slices.Contains(def.Beads[:k], bead) || tied(def.From) || tied(def.To):
			c.Fail("a bead", "on a rope already", "a body that is not")
		}
	}
}

// thread puts a bead at the nearest of a rope's points that has no end yet.
func (w *World) thread(bead Body, ends []End, points []Vec3) {
	nearest, center := -1, bead.Center()
	for i, at := range points {
		if ends[i] == nil && (nearest < 0 || at.Dist(center) < points[nearest].Dist(center)) {
			nearest = i
		}
	}
	line := points[min(nearest+1, len(points)-1)].Sub(points[max(nearest-1, 0)])
	bead.SetRotation(bead.Rotation().Then(geom.TurnBetween(bead.Rotation().Rotate(V(0, 1, 0)), line)))
	bead.SetPosition(bead.Position().Add(points[nearest].Sub(bead.Center())))
	w.sim.Springs.Thread(bead.id.Index)
	ends[nearest] = bead
}

// Ropes lists the ropes. Any may be added or removed meanwhile.
func (w *World) Ropes() iter.Seq[Rope] { return handles(w, &w.bundles[ropes].Slots, Rope.Valid) }

// Rope returns the rope that the particle is on, or the zero Rope.
func (p Particle) Rope() Rope { return Rope{p.owner("Particle.Rope", ropes)} }

// Valid reports whether the rope is in its world, as it is while any of its particles or springs are.
func (r Rope) Valid() bool { return r.isBundle(ropes) }

// Remove takes what is left of the rope out of its world. Its beads stay.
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
