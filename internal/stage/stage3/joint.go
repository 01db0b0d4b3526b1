package stage3

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/draw/draw3"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type joint struct {
	phys3d.Joint
	stage.JointState
	def  phys3d.JointDef // as it was made, but for its cone
	axis geom.Vec3       // of a hinge or a slider, in a's frame
}

func (s *Stage) addJoint(spec *scenefile.Joint3) error {
	at, err := stage.Join[phys3d.Body](s.Core, &spec.Joint, spec.Type.Word())
	if err != nil {
		return err
	}
	kind, usual := phys3d.JointKind(spec.Type), geom.Vec3{X: 1}
	if kind == phys3d.Hinge {
		usual = geom.Vec3{Z: 1}
	}
	j := &joint{axis: at.A.Rotation().Inverse().Rotate(cmp.Or(spec.Axis.Unit(), usual))}
	j.JointState = stage.NewJointState(&spec.Joint, spec.Type.Word(), func(now stage.JointState) stage.Joint {
		j.def = phys3d.JointDef{
			Kind: kind, At: at.At, To: at.To, Axis: spec.Axis, Axle: spec.Axle,
			Stiffness: spec.Stiffness, Limits: now.Limits, Motor: now.Motor, Spring: now.Spring,
			BreakForce: spec.BreakForce, BreakTorque: spec.BreakTorque, Collide: spec.Collide,
		}
		if spec.Cone != nil {
			j.def.Cone = narrowest(float64(*spec.Cone))
		}
		j.Joint = s.world.AddJoint(at.A, at.B, j.def)
		return j.Joint
	})
	s.joints = append(s.joints, j)
	return s.EnrolOne(spec.Name, j)
}

// narrowest makes a cone of zero allow no swing, where the world would take it for no limit.
func narrowest(cone float64) float64 { return max(cone, 1e-6) }

func (j *joint) Settings() []stage.Setting {
	all := j.JointState.Settings()
	if j.def.Cone == 0 {
		return all
	}
	cone := stage.Kept("cone", document.Range{Max: math.Pi}, &j.def.Cone, func(x float64) { j.SetCone(narrowest(x)) })
	return append(all, cone.InRadians(true))
}

func (j *joint) look() draw3.Joint {
	look := draw3.Joint{Joint: j.Joint, Color: j.Color, Axis: j.axis, Limits: j.JointState.Limits}
	if j.JointState.Spring.Hertz > 0 || j.def.Stiffness > 0 && j.def.Stiffness < 1 {
		look.Coil = j.def.At.Dist(j.def.To)
	}
	return look
}
