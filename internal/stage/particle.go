package stage

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

type particle struct {
	phys2d.Particle
	name  string
	color display.Color
	woven bool // into a rope, a cloth or a soft body, which is drawn in its stead
}

func (s *Stage) addParticles(spec *scenefile.Particle) error {
	particles := s.makeParticles(spec, batch{at: spec.At, blend: spec.Repeat.Count()})
	for i, p := range particles {
		if p.name = spec.Name.Text; spec.Repeat != nil {
			p.name = memberName(spec.Name, i)
		}
	}
	return s.enrol(spec.Name, group{things: asThings(particles)})
}

func (s *Stage) makeParticles(spec *scenefile.Particle, batch batch) []*particle {
	var plain display.Color
	if spec.Pinned {
		plain = display.Chalk
	}
	var particles []*particle
	size := geom.V(2, 2).Scale(float64(spec.Radius * (1 + spec.Jitter.Size)))
	for i, place := range spec.Repeat.Places(batch.at, size, s.up()) {
		shake := s.shake(spec.Jitter)
		p := &particle{
			Particle: s.world.AddParticle(phys2d.ParticleDef{
				Position: place.At.Add(shake.At),
				Velocity: spec.Velocity.Add(shake.Velocity),
				Radius:   spec.Radius * (1 + shake.Size),
				Mass:     spec.Mass,
				Pinned:   spec.Pinned,
				Filter:   s.filters.filter(spec.Filter),
			}),
			color: s.paint(spec.Color, batch.first+i, batch.blend, plain),
		}
		s.addTrail(p, p.color, spec.Trail)
		particles = append(particles, p)
	}
	s.particles = append(s.particles, particles...)
	return particles
}

// adopt takes in the particles that the world made for a rope, a cloth or a soft body.
func (s *Stage) adopt(name scenefile.Name, made []phys2d.Particle) []thing {
	first := len(s.particles)
	for i, p := range made {
		s.particles = append(s.particles, &particle{p, memberName(name, i), display.Chalk, true})
	}
	return asThings(s.particles[first:])
}

func (p *particle) handle() any                        { return p.Particle }
func (p *particle) free() bool                         { return !p.Pinned() }
func (p *particle) kick(velocity geom.Vec2, _ float64) { p.Push(velocity) }

func (p *particle) settings() []setting {
	velocity := vector("velocity", p.Velocity, p.SetVelocity)
	at := vector("at", p.Position, p.SetPosition)
	at[0].setRate, at[1].setRate = velocity[0].set, velocity[1].set
	return slices.Concat(at, velocity, []setting{
		number("mass", document.Positive, p.Mass, p.SetMass),
		number("radius", document.Size, p.Radius, p.SetRadius),
		flag("pinned", p.Pinned, p.setPinned),
	})
}

func (p *particle) setPinned(pinned bool) {
	if pinned {
		p.Pin()
	} else {
		p.Unpin()
	}
}
