package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
)

func (s *Stage) kicker(spec *scenefile.Kick) (effect, error) {
	targets := func() []thing {
		loose := slices.DeleteFunc(slices.Clone(s.particles), func(p *particle) bool { return !p.Valid() || p.SoftBody().Valid() })
		return slices.Concat(asThings(s.bodies), asThings(loose), asThings(s.softBodies))
	}
	if spec.Target.Text != "" {
		g, err := s.find(spec.Target)
		if err != nil {
			return nil, err
		}
		if len(movers(g.things)) == 0 {
			return nil, spec.Target.Source.Errorf("%q is not a body or a particle", spec.Target.Text)
		}
		targets = func() []thing { return g.things }
	}
	return func(click *geom.Vec2) {
		free := slices.DeleteFunc(movers(targets()), func(m mover) bool { return !m.free() })
		for _, m := range s.pick(free, spec.Pick, click) {
			shake := s.shake(spec.Jitter)
			m.kick(spec.Velocity.Add(shake.Velocity), float64(spec.AngularVelocity+shake.AngularVelocity))
		}
	}, nil
}

// movers returns the movers among things that are still there.
func movers(things []thing) []mover {
	var found []mover
	for t := range valid(things) {
		if m, ok := t.(mover); ok {
			found = append(found, m)
		}
	}
	return found
}

func (s *Stage) pick(among []mover, how scenefile.Pick, click *geom.Vec2) []mover {
	switch {
	case len(among) == 0 || how == scenefile.All:
		return among
	case how == scenefile.Random:
		return []mover{among[s.chance.IntN(len(among))]}
	}
	return []mover{slices.MinFunc(among, func(a, b mover) int {
		return cmp.Compare(a.Position().Dist(*click), b.Position().Dist(*click))
	})}
}
