package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys3d"
)

// shake returns how much one copy differs, by the scene's seeded chance.
func (s *Stage) shake(most scenefile.Jitter3) scenefile.Jitter3 {
	return scenefile.Jitter3{
		At:              s.Scatter(most.At),
		Rotation:        scenefile.Angles(s.Scatter(most.Rotation.Vec())),
		Velocity:        s.Scatter(most.Velocity),
		AngularVelocity: scenefile.Angles(s.Scatter(most.AngularVelocity.Vec())),
		Size:            s.Within(most.Size),
	}
}

// An outset is how one copy of a body, rigid or soft, starts out.
type outset struct {
	phys3d.Pose
	velocity, spin geom.Vec3
	scale          float64
}

// launch works out the outset of the copy at a spot.
func (s *Stage) launch(spec *scenefile.Launch3, spot scenefile.Place3, jitter scenefile.Jitter3) outset {
	shake := s.shake(jitter)
	return outset{
		Pose:     phys3d.Pose{Position: spot.At.Add(shake.At), Rotation: spec.Rotation.Then(shake.Rotation.Turn()).Then(spot.Rotation)},
		velocity: spec.Velocity.Add(shake.Velocity),
		spin:     spec.AngularVelocity.Vec().Add(shake.AngularVelocity.Vec()),
		scale:    1 + shake.Size,
	}
}
