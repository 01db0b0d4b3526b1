package stage3

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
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
	case spec.SandEffect() != nil:
		do, err = s.sand.Effect(spec)
	case spec.Spawn != nil:
		do, err = s.spawner(spec.Spawn)
	case spec.Home != nil:
		do = s.homer()
	}
	return cmp.Or(err, s.AddAction(&spec.Action, do))
}

// homer returns the effect that puts each dynamic body that is here now back as it is now.
func (s *Stage) homer() effect {
	type home struct {
		*body
		pose           phys3d.Pose
		velocity, spin geom.Vec3
	}
	var homes []home
	for b := range stage.Valid(s.bodies) {
		homes = append(homes, home{b, b.Pose(), b.Velocity(), b.AngularVelocity()})
	}
	return func(*geom.Vec3) {
		for _, h := range homes {
			if h.Valid() && h.Free() {
				h.SetPosition(h.pose.Position)
				h.SetRotation(h.pose.Rotation)
				h.SetVelocity(h.velocity)
				h.SetAngularVelocity(h.spin)
			}
		}
	}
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
