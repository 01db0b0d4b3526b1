package stage2

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type joint struct {
	phys2d.Joint
	def   phys2d.JointDef // with its limits, motor and spring as they are now
	color display.Color
	rivet bool      // whether it is one of a chain's many
	axis  geom.Vec2 // of a slider, in a's frame
}

func (s *Stage) addJoint(spec *scenefile.Joint2) error {
	a, errA := s.jointBody(spec.A)
	b, errB := s.jointBody(spec.B)
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	if a == b {
		return spec.B.Source.Errorf("a joint needs two different bodies")
	}
	def := jointDef(spec)
	if def.Kind == phys2d.Distance {
		def.At, def.To = *cmp.Or(spec.At, new(a.Position())), *cmp.Or(spec.To, new(b.Position()))
	} else {
		def.At = *cmp.Or(spec.At, new(b.Position()))
	}
	j := &joint{
		Joint: s.world.AddJoint(a, b, def),
		def:   def,
		color: stage.ColorOr(spec.Color, display.Chalk),
		axis:  cmp.Or(spec.Axis.Unit(), geom.V(1, 0)).Rotate(-a.Angle()),
	}
	s.joints = append(s.joints, j)
	return s.EnrolOne(spec.Name, j)
}

// jointBody finds a body, or for no name and for "world", the background.
func (s *Stage) jointBody(name scenefile.Name) (phys2d.Body, error) {
	if name.Text == "" || name.Text == "world" {
		return phys2d.Body{}, nil
	}
	b, err := stage.FindOne[*body](&s.Names, name, "a body")
	if err != nil {
		return phys2d.Body{}, err
	}
	return b.Body, nil
}

func jointDef(spec *scenefile.Joint2) phys2d.JointDef {
	def := phys2d.JointDef{
		Kind:        phys2d.JointKind(spec.Type),
		Axis:        spec.Axis,
		Stiffness:   spec.Stiffness,
		Spring:      phys2d.JointSpring{Hertz: spec.Spring.Hertz, DampingRatio: spec.Spring.DampingRatio, Rest: spec.Spring.Rest.Value},
		BreakForce:  spec.BreakForce,
		BreakTorque: spec.BreakTorque,
		Collide:     spec.Collide,
	}
	if spec.Limits != nil {
		def.Limits = binding(phys2d.Limits{Min: spec.Limits[0].Value, Max: spec.Limits[1].Value})
	}
	if spec.Source.Has("motor") {
		def.Motor = running(phys2d.Motor{Speed: spec.Motor.Speed.Value, MaxForce: spec.Motor.MaxForce})
	}
	return def
}

// binding makes limits of zero to zero hold a joint still.
func binding(l phys2d.Limits) phys2d.Limits { return cmp.Or(l, phys2d.Limits{Max: stage.NearlyZero}) }

// running makes a motor with no speed and no limit hold a joint still.
func running(m phys2d.Motor) phys2d.Motor { return cmp.Or(m, phys2d.Motor{MaxForce: math.Inf(1)}) }

func (j *joint) Handle() any { return j.Joint }

// Settings has the limits and the spring only if the file gave them, since half
// of either means nothing.
func (j *joint) Settings() []stage.Setting {
	def, kind := &j.def, scenefile.JointKind2(j.def.Kind).Word()
	var all []stage.Setting
	if def.Kind != phys2d.Weld {
		set := func(float64) { j.SetMotor(running(def.Motor)) }
		all = append(all,
			stage.Kept("motor.speed", document.Any, &def.Motor.Speed, set).InRadians(kind.Spins()),
			stage.Kept("motor.max_force", document.Positive, &def.Motor.MaxForce, set))
	}
	if def.Limits != (phys2d.Limits{}) {
		set := func(float64) {
			j.SetLimits(binding(phys2d.Limits{Min: def.Limits.Min, Max: max(def.Limits.Min, def.Limits.Max)}))
		}
		all = append(all,
			stage.Kept("limits.min", document.Any, &def.Limits.Min, set).InRadians(kind.Bends()),
			stage.Kept("limits.max", document.Any, &def.Limits.Max, set).InRadians(kind.Bends()))
	}
	if def.Spring != (phys2d.JointSpring{}) {
		set := func(float64) { j.SetSpring(def.Spring) }
		all = append(all,
			stage.Kept("spring.hertz", document.Size, &def.Spring.Hertz, set),
			stage.Kept("spring.damping_ratio", document.Size, &def.Spring.DampingRatio, set),
			stage.Kept("spring.rest", document.Any, &def.Spring.Rest, set).InRadians(kind.Bends()))
	}
	return all
}
