package stage2

import (
	"cmp"
	"log/slog"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

type (
	effect = stage.Effect[geom.Vec2]
	batch  = stage.Batch[geom.Vec2]
)

// A mover is a body, a particle or a soft body.
type mover interface {
	stage.Mover[geom.Vec2]
	kick(velocity geom.Vec2, spin float64)
}

func (s *Stage) addAction(spec *scenefile.Action2) (err error) {
	var do effect
	switch {
	case spec.Kick != nil:
		do, err = s.kicker(spec.Kick)
	case spec.Break != nil:
		do, err = s.breaker(spec.Break)
	case spec.SandEffect() != nil:
		do, err = s.sand.Effect(spec)
	case spec.Spawn != nil:
		do, err = s.spawner(spec.Spawn)
	}
	return cmp.Or(err, s.AddAction(&spec.Action, do))
}

func (s *Stage) kicker(spec *scenefile.Kick2) (effect, error) {
	everything := func() []stage.Thing {
		loose := slices.DeleteFunc(slices.Clone(s.particles), func(p *particle) bool { return !p.Valid() || p.SoftBody().Valid() })
		return slices.Concat(stage.Things(s.bodies), stage.Things(loose), stage.Things(s.softBodies))
	}
	return stage.Kicker(s.Core, &spec.Kick, everything, func(m mover) {
		shake := s.shake(spec.Jitter)
		m.kick(spec.Velocity.Add(shake.Velocity), float64(spec.AngularVelocity+shake.AngularVelocity))
	})
}

func (s *Stage) spawner(spec *scenefile.Spawn2) (effect, error) {
	var (
		home geom.Vec2
		cast func(batch) []stage.Thing
	)
	if b := spec.SoftBody; b != nil {
		m, err := s.newMould(b, spec.Keep)
		if err == nil {
			err = s.rehearse(m)
		}
		if err != nil {
			return nil, err
		}
		home, cast = b.At, func(batch batch) []stage.Thing {
			made, err := s.cast(m, batch)
			if err != nil {
				slog.Warn(err.Error())
			}
			return stage.Things(made)
		}
	} else if b := spec.Body; b != nil {
		size, err := s.measure(b)
		if err != nil {
			return nil, err
		}
		home, cast = b.At, func(batch batch) []stage.Thing { return stage.Things(s.makeBodies(b, size, batch)) }
	} else {
		p := spec.Particle
		s.Filters.Filter(p.Filter) // so that its layers are known from the start
		home, cast = p.At, func(batch batch) []stage.Thing { return stage.Things(s.makeParticles(p, batch)) }
	}

	return stage.Spawner(s.Core, &spec.Spawn, home, cast, s.remove), nil
}

func (s *Stage) remove(things []stage.Thing) {
	for _, t := range things {
		if b, ok := t.(*body); ok {
			s.sweepUp(b)
		}
	}
	for _, m := range stage.Among[mover](things) {
		m.Remove()
	}
	s.bodies = slices.DeleteFunc(s.bodies, stage.Gone)
	s.softBodies = slices.DeleteFunc(s.softBodies, stage.Gone)
	s.particles = slices.DeleteFunc(s.particles, stage.Gone)
}
