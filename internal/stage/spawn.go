package stage

import (
	"cmp"
	"log/slog"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
)

func (s *Stage) spawner(spec *scenefile.Spawn) (effect, error) {
	var (
		home geom.Vec2
		cast func(batch) []thing
	)
	if b := spec.SoftBody; b != nil {
		m, err := s.newMould(b, spec.Keep)
		if err == nil {
			err = s.rehearse(m)
		}
		if err != nil {
			return nil, err
		}
		home, cast = b.At, func(batch batch) []thing {
			made, err := s.cast(m, batch)
			if err != nil {
				slog.Warn(err.Error())
			}
			return asThings(made)
		}
	} else if b := spec.Body; b != nil {
		size, err := s.measure(b)
		if err != nil {
			return nil, err
		}
		home, cast = b.At, func(batch batch) []thing { return asThings(s.makeBodies(b, size, batch)) }
	} else {
		p := spec.Particle
		s.filters.filter(p.Filter) // so that its layers are known from the start
		home, cast = p.At, func(batch batch) []thing { return asThings(s.makeParticles(p, batch)) }
	}

	var kept []thing // oldest first
	made := 0
	return func(click *geom.Vec2) {
		fresh := cast(batch{at: *cmp.Or(click, &home), first: made, blend: spec.Keep})
		made, kept = made+len(fresh), append(kept, fresh...)
		if extra := len(kept) - spec.Keep; extra > 0 {
			s.remove(kept[:extra])
			kept = kept[extra:]
		}
	}, nil
}

func (s *Stage) remove(things []thing) {
	for _, t := range things {
		if b, ok := t.(*body); ok {
			s.sweepUp(b)
		}
	}
	for _, m := range movers(things) {
		m.Remove()
	}
	s.bodies = slices.DeleteFunc(s.bodies, gone)
	s.softBodies = slices.DeleteFunc(s.softBodies, gone)
	s.particles = slices.DeleteFunc(s.particles, gone)
}
