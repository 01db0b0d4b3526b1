package stage3

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

// A source makes the things that a spawn adds.
type source struct {
	home geom.Vec3
	size float64 // across one of them
	cast func(batch) []stage.Thing
}

func (s *Stage) source(spec *scenefile.Spawn3) (source, error) {
	if b := spec.Body; b != nil {
		m, err := s.newMould(b)
		if err != nil {
			return source{}, err
		}
		return source{b.At, m.size.Len(), func(batch batch) []stage.Thing { return stage.Things(s.makeBodies(m, batch)) }}, nil
	}
	if spec.SoftBody != nil {
		return s.softSource(spec.SoftBody, spec.Keep)
	}
	p := spec.Particle
	s.Filters.Filter(p.Filter) // so that its layers are known from the start
	return source{p.At, 2 * p.Radius, func(batch batch) []stage.Thing { return stage.Things(s.makeParticles(p, batch)) }}, nil
}

func (s *Stage) spawner(spec *scenefile.Spawn3) (effect, error) {
	from, err := s.source(spec)
	if err != nil {
		return nil, err
	}
	return stage.Spawner(s.Core, &spec.Spawn, from.home, func(batch batch) []stage.Thing {
		if spec.Throw > 0 {
			return s.throw(from, batch, spec.Throw)
		}
		// A click is on a surface, so the thing starts over it: as high as its home, and clear of it.
		if batch.At != from.home {
			batch.At = s.indoors(batch.At.Add(s.up.Scale(max(from.home.Sub(batch.At).Dot(s.up), from.size/2))), from.size)
		}
		return from.cast(batch)
	}, s.remove), nil
}

// throw makes a batch just below the viewer's eye, and lobs it at where it would have been made.
func (s *Stage) throw(from source, batch batch, speed float64) []stage.Thing {
	goal := batch.At
	batch.At = s.indoors(s.eye.Lerp(goal, 0.15).Sub(s.up.Scale(from.size/2)), from.size)
	way := goal.Sub(batch.At)
	// The arc makes up for the fall, as far as a throw of that speed could.
	lift := s.world.Config().Gravity.Scale(-way.Len() / speed / 2)
	velocity := way.Unit().Scale(speed).Add(lift.Unit().Scale(min(lift.Len(), speed)))
	made := from.cast(batch)
	for _, m := range stage.Among[mover](made) {
		m.kick(velocity, geom.Vec3{})
	}
	return made
}

// indoors returns the nearest place to a point where a thing of a size is within the bounds.
func (s *Stage) indoors(p geom.Vec3, size float64) geom.Vec3 {
	if room := s.world.Config().Bounds.Grow(float64(-size / 2)); !room.Empty() {
		return draw3.Clamp(p, room)
	}
	return p
}

func (s *Stage) remove(things []stage.Thing) {
	for _, m := range stage.Among[mover](things) {
		m.Remove()
	}
	s.bodies = slices.DeleteFunc(s.bodies, stage.Gone)
	s.softBodies = slices.DeleteFunc(s.softBodies, stage.Gone)
	s.particles = slices.DeleteFunc(s.particles, stage.Gone)
}
