package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type particle struct {
	phys3d.Particle
	stage.Named
	color display.Color
	woven bool // into a rope, a cloth or a soft body, which is drawn in its stead
}

func (s *Stage) addParticles(spec *scenefile.Particle3) error {
	particles := s.makeParticles(spec, batch{At: spec.At, Blend: spec.Repeat.Count()})
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(particles), Numbered: spec.Repeat != nil})
}

func (s *Stage) makeParticles(spec *scenefile.Particle3, batch batch) []*particle {
	var particles []*particle
	size := geom.V3(2, 2, 2).Scale(float64(spec.Radius * (1 + spec.Jitter.Size)))
	for i, place := range spec.Repeat.Places(batch.At, size) {
		shake := s.shake(spec.Jitter)
		p := &particle{Particle: s.world.AddParticle(s.ParticleDef(&spec.Particle, place.At.Add(shake.At), shake.Velocity, 1+shake.Size))}
		p.color = s.DressParticle(p, &spec.Particle, batch, i)
		particles = append(particles, p)
	}
	s.particles = append(s.particles, particles...)
	return particles
}

// adopt takes in the particles that the world made for a rope, a cloth or a soft body.
func (s *Stage) adopt(made []phys3d.Particle) []stage.Thing {
	first := len(s.particles)
	for _, p := range made {
		s.particles = append(s.particles, &particle{Particle: p, color: display.Chalk, woven: true})
	}
	return stage.Things(s.particles[first:])
}

func (p *particle) Handle() any                { return p.Particle }
func (p *particle) Free() bool                 { return !p.Pinned() }
func (p *particle) kick(velocity, _ geom.Vec3) { p.Push(velocity) }

func (p *particle) Settings() []stage.Setting {
	return stage.ParticleSettings(p.Particle, p.SoftBody().Valid() || p.Cloth().Valid())
}
