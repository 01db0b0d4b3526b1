package stage2

import (
	"github.com/jostle/jostle/internal/scenefile"
)

// shake returns how much one copy differs, by the scene's seeded chance.
func (s *Stage) shake(most scenefile.Jitter2) scenefile.Jitter2 {
	return scenefile.Jitter2{
		At:              s.Scatter(most.At),
		Angle:           scenefile.Angle(s.Within(float64(most.Angle))),
		Velocity:        s.Scatter(most.Velocity),
		AngularVelocity: scenefile.Angle(s.Within(float64(most.AngularVelocity))),
		Size:            s.Within(most.Size),
	}
}
