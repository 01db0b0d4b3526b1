package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// An aim is the three angles that settings have given a body. Many sets of angles
// make one rotation, so they are kept, and not worked out again from it.
type aim struct {
	angles  geom.Vec3
	steered bool // by a drive, which keeps the body a step behind them
}

// angles returns how the body is turned, as a file would write it.
func (b *body) angles() geom.Vec3 {
	const rounding = 1e-5 // radians
	if b.aim.steered || b.toAim().Len() < rounding {
		return b.aim.angles
	}
	return scenefile.AnglesOf(b.Rotation()).Vec()
}

// toAim returns the axis, as long as the angle, of the turn that would bring the body to its aim.
func (b *body) toAim() geom.Vec3 {
	axis, angle := b.Rotation().Inverse().Then(scenefile.Angles(b.aim.angles).Turn()).AxisAngle()
	return axis.Scale(angle)
}

// turns returns the settings of the body's rotation.
func (b *body) turns() []stage.Setting {
	turns := stage.Parts("rotation", b.angles, func(angles geom.Vec3) {
		b.aim.angles = angles
		b.SetRotation(scenefile.Angles(angles).Turn())
	})
	for i := range turns {
		if turns[i] = turns[i].InRadians(true); b.Kind() == phys3d.Static {
			continue
		}
		turns[i] = turns[i].MovedBy(func(rate float64) {
			b.aim = aim{b.angles(), true}
			*scenefile.Axes(&b.aim.angles)[i] += rate / display.Rate
			b.SetAngularVelocity(b.toAim().Scale(display.Rate))
		})
	}
	return turns
}
