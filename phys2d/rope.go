package phys2d

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/vet"
)

// maxPieces is the most particles that one builder makes.
const maxPieces = 1_000_000

// RopeDef describes a rope.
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
	Link   SpringDef
	Filter Filter
}

// Rope holds the ordinary particles and springs of a rope, in order from its start.
type Rope struct {
	Particles []Particle
	Springs   []Spring
}

// AddRope adds a rope, evenly divided along its path. On an error it adds nothing.
func (w *World) AddRope(def RopeDef) (Rope, error) {
	c := builder("World.AddRope")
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
	var rope Rope
	for i, at := range polygon.Divide(path, links) {
		if ends[i] == nil {
			p := w.AddParticle(ParticleDef{Position: at, Mass: max(mass/float64(loose), minMass), Radius: def.Radius, Filter: def.Filter})
			rope.Particles, ends[i] = append(rope.Particles, p), p
		}
	}
	def.Link.Length, def.Link.Solid = Optional{}, true
	for i := range links {
		rope.Springs = append(rope.Springs, w.AddSpring(ends[i], ends[i+1], def.Link))
	}
	return rope, nil
}

// Remove takes what is left of the rope out of its world.
func (r Rope) Remove() {
	removeValid(r.Springs)
	removeValid(r.Particles)
}

func removeValid[H interface {
	Valid() bool
	Remove()
}](things []H) {
	for _, thing := range things {
		if thing.Valid() {
			thing.Remove()
		}
	}
}
