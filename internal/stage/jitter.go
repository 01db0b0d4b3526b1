package stage

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
)

// shake returns how much one copy differs, by the scene's seeded chance.
func (s *Stage) shake(most scenefile.Jitter) scenefile.Jitter {
	return scenefile.Jitter{
		At:              geom.V(s.within(most.At.X), s.within(most.At.Y)),
		Angle:           scenefile.Angle(s.within(float64(most.Angle))),
		Velocity:        geom.V(s.within(most.Velocity.X), s.within(most.Velocity.Y)),
		AngularVelocity: scenefile.Angle(s.within(float64(most.AngularVelocity))),
		Size:            s.within(most.Size),
	}
}

// within returns a number from -most to most. Zero draws nothing, so that
// adding a plain thing to a scene leaves the rest as it was.
func (s *Stage) within(most float64) float64 {
	if most == 0 {
		return 0
	}
	return float64((float64(s.chance.Float64()) - 0.5) * 2 * most)
}
