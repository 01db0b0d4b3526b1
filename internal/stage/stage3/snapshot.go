package stage3

import (
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// Mark implements [display.Rewinder].
func (s *Stage) Mark() (back func(), bytes int) {
	return stage.Mark(s, func(m *rewind.Moment, pointer any) {
		if w, ok := pointer.(*phys3d.World); ok {
			rewind.AddWorld(m, w.Save, w.Restore)
		} else if s.sand != nil {
			s.sand.Mark(m, pointer)
		}
	})
}

// Progress returns how far a stage has got.
func Progress(s *Stage) *stage.Progress {
	p := s.Progress()
	p.Bodies, p.SoftBodies, p.Particles = stage.IDs(s.bodies), stage.IDs(s.softBodies), stage.IDs(s.particles)
	if p.World = snapshot.FileOf(s.world.Save); s.sand != nil {
		p.Sand = snapshot.FileOf(s.sand.World().Save)
	}
	return p
}

// Resume brings a new stage to where one of the same file had got. After an error it is of no use.
func Resume(s *Stage, p *stage.Progress) error {
	cast := stage.Cast{}
	newBody := func(id phys3d.ID) *body { return &body{Body: s.world.Body(id)} }
	restore := func() error {
		err := snapshot.RestoreFrom(p.World, s.world.Restore)
		if err == nil && s.sand != nil {
			err = snapshot.RestoreFrom(p.Sand, s.sand.World().Restore)
		}
		s.bodies = stage.Recast(cast, s.bodies, p.Bodies, newBody)
		s.softBodies = stage.Recast(cast, s.softBodies, p.SoftBodies, func(id phys3d.ID) *softBody { return &softBody{SoftBody: s.world.SoftBody(id)} })
		s.particles = stage.Recast(cast, s.particles, p.Particles, func(id phys3d.ID) *particle { return &particle{Particle: s.world.Particle(id)} })
		return err
	}
	return s.Resume(p, restore, func(_ int, id phys3d.ID, _ []phys3d.ID) stage.Thing {
		if cast[id] == nil {
			return newBody(id) // it has gone, but keeps its place
		}
		return cast[id]
	})
}

// Memory implements [stage.Rememberer].
func (b *body) Memory() any { return &b.aim }
