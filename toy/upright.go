package toy

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

// rightParts turns each upright part that rests on something back towards standing, as a
// weight in its base would. In the air or in a hand, such a weight does nothing.
func (t *Toy) rightParts() {
	const (
		// The torque, over the weight times the size, is enough to lift a box from its side.
		// It fades as the part comes within full radians of standing.
		strength, full = 1.2, 0.7
		standing       = 0.02 // radians
		damping        = 0.12 // of critical, so that it rocks a few times
		// One that is jammed, as against a wall, tries harder after a pause, and in the end sleeps.
		pause, patience = 0.3, 2 // seconds
	)
	for _, p := range t.parts {
		if !p.Upright || !p.free || p.hands > 0 {
			continue
		}
		mass, touches := p.load(), 0
		for q := range p.cluster {
			touches += q.touches
		}
		axis, angle := geom.TurnBetween(p.body.Rotation().Rotate(up), up).AxisAngle()
		spin := p.body.AngularVelocity()
		spin.Y = 0
		still := spin.Len() < 10*standing
		switch {
		case angle < standing || spin.Len() > 1:
			p.stalled = 0
		case still:
			p.stalled += dt
		}
		if touches == 0 || still && angle < standing || p.stalled > patience {
			continue
		}
		stiffness := strength * mass * t.radii(gravity) * p.size / full
		drag := 2 * damping * math.Sqrt(stiffness*mass) * p.size
		axis = cmp.Or(axis, geom.Vec3{X: 1})
		p.body.ApplyTorque(axis.Scale(stiffness * min(angle+float64(2*max(p.stalled-pause, 0)), full)).Sub(spin.Scale(drag)))
	}
}
