package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type joint struct {
	phys2d.Joint
	stage.JointState
	def   phys2d.JointDef // as it was made
	rivet bool            // whether it is one of a chain's many
	axis  geom.Vec2       // of a slider, in a's frame
}

func (s *Stage) addJoint(spec *scenefile.Joint2) error {
	at, err := stage.Join[phys2d.Body](s.Core, &spec.Joint, spec.Type.Word())
	if err != nil {
		return err
	}
	j := &joint{axis: cmp.Or(spec.Axis.Unit(), geom.V(1, 0)).Rotate(-at.A.Angle())}
	j.JointState = stage.NewJointState(&spec.Joint, spec.Type.Word(), func(now stage.JointState) stage.Joint {
		j.def = phys2d.JointDef{
			Kind: phys2d.JointKind(spec.Type), At: at.At, To: at.To, Axis: spec.Axis,
			Stiffness: spec.Stiffness, Limits: now.Limits, Motor: now.Motor, Spring: now.Spring,
			BreakForce: spec.BreakForce, BreakTorque: spec.BreakTorque, Collide: spec.Collide,
		}
		j.Joint = s.world.AddJoint(at.A, at.B, j.def)
		return j.Joint
	})
	s.joints = append(s.joints, j)
	return s.EnrolOne(spec.Name, j)
}

func (j *joint) look() draw2.Joint {
	look := draw2.Joint{Joint: j.Joint, Color: j.Color, Axis: j.axis, Limits: j.JointState.Limits, Rivet: j.rivet}
	if j.JointState.Spring.Hertz > 0 || j.def.Stiffness > 0 && j.def.Stiffness < 1 {
		look.Coil = j.def.At.Dist(j.def.To)
	}
	return look
}
