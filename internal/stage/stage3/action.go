package stage3

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

type (
	effect = stage.Effect[geom.Vec3]
	batch  = stage.Batch[geom.Vec3]
)

// A mover is a body, a particle or a soft body.
type mover interface {
	stage.Mover[geom.Vec3]
	kick(velocity, spin geom.Vec3)
}

func (s *Stage) addAction(spec *scenefile.Action3) (err error) {
	var do effect
	switch {
	case spec.Kick != nil:
		do, err = s.kicker(spec.Kick)
	case spec.Spawn != nil:
		do, err = s.spawner(spec.Spawn)
	}
	return cmp.Or(err, s.AddAction(&spec.Action, do))
}

func (s *Stage) kicker(spec *scenefile.Kick3) (effect, error) {
	everything := func() []stage.Thing {
		loose := slices.DeleteFunc(slices.Clone(s.particles), func(p *particle) bool { return !p.Valid() || p.SoftBody().Valid() })
		return slices.Concat(stage.Things(s.bodies), stage.Things(loose), stage.Things(s.softBodies))
	}
	return stage.Kicker(s.Core, &spec.Kick, everything, func(m mover) {
		shake := s.shake(spec.Jitter)
		m.kick(spec.Velocity.Add(shake.Velocity), spec.AngularVelocity.Vec().Add(shake.AngularVelocity.Vec()))
	})
}
