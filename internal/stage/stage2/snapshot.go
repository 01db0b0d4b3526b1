package stage2

import (
	"github.com/jostle/jostle/internal/rewind"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// Mark implements [display.Rewinder].
func (s *Stage) Mark() (back func(), bytes int) {
	return stage.Mark(s, func(m *rewind.Moment, pointer any) {
		if w, ok := pointer.(*phys2d.World); ok {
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
	for _, b := range s.bodies {
		if s.shards[b.Body] {
			p.Shards = append(p.Shards, b.ID())
		}
	}
	if p.World = snapshot.FileOf(s.world.Save); s.sand != nil {
		p.Sand = snapshot.FileOf(s.Sand().Save)
	}
	return p
}

// Resume brings a new stage to where one of the same file had got. After an error it is of no use.
func Resume(s *Stage, p *stage.Progress) error {
	cast, fresh := stage.Cast{}, map[*body]bool{}
	newBody := func(id phys2d.ID) *body {
		b := &body{Body: s.world.Body(id)}
		if b.Valid() {
			b.pieces, fresh[b] = []piece{{Shape: b.Shape()}}, true
		}
		return b
	}
	restore := func() error {
		err := snapshot.RestoreFrom(p.World, s.world.Restore)
		if err == nil && s.sand != nil {
			err = snapshot.RestoreFrom(p.Sand, s.Sand().Restore)
		}
		s.bodies = stage.Recast(cast, s.bodies, p.Bodies, newBody)
		s.softBodies = stage.Recast(cast, s.softBodies, p.SoftBodies, func(id phys2d.ID) *softBody { return &softBody{SoftBody: s.world.SoftBody(id)} })
		s.particles = stage.Recast(cast, s.particles, p.Particles, func(id phys2d.ID) *particle { return &particle{Particle: s.world.Particle(id)} })
		clear(s.shards)
		for _, id := range p.Shards {
			s.shards[s.world.Body(id)] = true
		}
		return err
	}
	specs := map[*body]*scenefile.Body2{}
	err := s.Resume(p, restore, func(action int, id phys2d.ID, shards []phys2d.ID) stage.Thing {
		b, rigid := cast[id].(*body)
		if cast[id] == nil {
			b = newBody(id) // it has gone, but its shards may not have
		} else if !rigid {
			return cast[id]
		}
		if b.shards = stage.Recast(cast, nil, shards, newBody); fresh[b] {
			specs[b] = s.file.Actions[action].Spawn.Body
		}
		return b
	})
	for _, b := range s.bodies { // oldest first, which is the order in which shells that land together go off
		if spec := specs[b]; spec != nil {
			s.equip(b, spec)
		}
	}
	return err
}

// Shards implements [stage.Parent].
func (b *body) Shards() []stage.Thing { return stage.Things(b.shards) }
