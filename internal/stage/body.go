package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

type body struct {
	phys2d.Body
	name   string
	pieces []piece
	color  display.Color
	sensor bool
	oneWay geom.Vec2
	breaks *scenefile.Breaks
	shards []*body // once it has broken

	// Settings that the world does not give back.
	friction, restitution, damping, angularDamping, gravityScale float64
}

// A batch is one use of an entry's repeat.
type batch struct {
	at    geom.Vec2
	first int // the number of things that the entry has made before
	blend int // the number of things that its colours are spread over
}

func (s *Stage) addBodies(spec *scenefile.Body) error {
	size, err := s.measure(spec)
	if err != nil {
		return err
	}
	bodies := s.makeBodies(spec, size, batch{at: spec.At, blend: spec.Repeat.Count() * len(spec.Members(0))})
	for i, b := range bodies {
		if b.name = spec.Name.Text; spec.Repeat != nil || spec.Split != scenefile.Whole {
			b.name = memberName(spec.Name, i)
		}
	}
	return s.enrol(spec.Name, group{things: asThings(bodies)})
}

// measure checks a body's shapes, and returns the room that any copy needs.
func (s *Stage) measure(spec *scenefile.Body) (size geom.Vec2, err error) {
	s.filters.filter(spec.Filter)
	scale := 1 + spec.Jitter.Size
	for i := range spec.Variants() {
		var corners geom.Polygon
		for _, member := range spec.Members(i) {
			pieces, whole := s.pieces(member.Parts, scale)
			for k, p := range pieces {
				if err := p.Err(); err != nil {
					return size, blame(member.Parts[k].Source, err)
				}
			}
			if err := s.checkBreaks(spec.Breaks, whole); err != nil {
				return size, err
			}
			box := whole.Bounds(place(phys2d.Pose{Angle: float64(spec.Angle)}, member.At, scale))
			corners = append(corners, box.Min, box.Max)
		}
		own := corners.Bounds().Size()
		size = geom.V(max(size.X, own.X), max(size.Y, own.Y))
	}
	return size, nil
}

// place returns the pose of a member of a copy that is enlarged by scale.
func place(copyAt phys2d.Pose, member geom.Vec2, scale float64) phys2d.Pose {
	return phys2d.Pose{Position: copyAt.ToWorld(member.Scale(scale)), Angle: copyAt.Angle}
}

func (s *Stage) makeBodies(spec *scenefile.Body, size geom.Vec2, batch batch) []*body {
	var bodies []*body
	for _, spot := range spec.Repeat.Places(batch.at, size, s.up()) {
		shake := s.shake(spec.Jitter)
		origin := phys2d.Pose{Position: spot.At.Add(shake.At), Angle: float64(spec.Angle+shake.Angle) + spot.Angle}
		for _, member := range spec.Members(batch.first + len(bodies)) {
			def, pose := s.bodyDef(spec), place(origin, member.At, 1+shake.Size)
			def.Position, def.Angle, def.Mass = pose.Position, pose.Angle, def.Mass*member.Share
			def.Velocity = spec.Velocity.Add(shake.Velocity)
			def.AngularVelocity = float64(spec.AngularVelocity + shake.AngularVelocity)

			pieces, whole := s.pieces(member.Parts, 1+shake.Size)
			b := s.makeBody(whole, def)
			b.pieces, b.color = pieces, s.paint(spec.Color, batch.first+len(bodies), batch.blend, plainColor(def))
			if b.breaks = spec.Breaks; b.breaks != nil {
				s.brittle[b.Body] = b
			}
			s.addTrail(b, b.color, spec.Trail)
			bodies = append(bodies, b)
		}
	}
	return bodies
}

func (s *Stage) bodyDef(spec *scenefile.Body) phys2d.BodyDef {
	surface := s.surface(&spec.Surface)
	return phys2d.BodyDef{
		Kind:              phys2d.Kind(spec.Kind),
		Density:           surface.Density,
		Mass:              spec.Mass,
		Friction:          surface.Friction,
		StaticFriction:    surface.StaticFriction,
		Restitution:       surface.Restitution,
		RollingResistance: surface.RollingResistance.Or(0),
		Damping:           spec.Damping,
		AngularDamping:    spec.AngularDamping,
		GravityScale:      optional(spec.GravityScale),
		FixedRotation:     spec.FixedRotation,
		Asleep:            spec.Asleep,
		NeverSleep:        spec.NeverSleep,
		Filter:            surface.Filter,
		Sensor:            surface.Sensor,
		OneWay:            surface.OneWay,
	}
}

func (s *Stage) makeBody(shape phys2d.Shape, def phys2d.BodyDef) *body {
	world := s.world.Config()
	b := &body{
		Body:           s.world.AddBody(shape, def),
		sensor:         def.Sensor,
		oneWay:         def.OneWay,
		friction:       cmp.Or(def.Friction, world.Friction).Or(0),
		restitution:    def.Restitution.Or(world.Restitution),
		damping:        def.Damping,
		angularDamping: def.AngularDamping,
		gravityScale:   def.GravityScale.Or(1),
	}
	s.bodies = append(s.bodies, b)
	return b
}

func (b *body) handle() any { return b.Body }
func (b *body) free() bool  { return b.Kind() == phys2d.Dynamic }

func (b *body) kick(velocity geom.Vec2, spin float64) {
	b.SetVelocity(b.Velocity().Add(velocity))
	b.SetAngularVelocity(b.AngularVelocity() + spin)
}

func (b *body) settings() []setting {
	damp := func(float64) { b.SetDamping(b.damping, b.angularDamping) }
	velocity := vector("velocity", b.Velocity, b.SetVelocity)
	at := vector("at", b.Position, b.SetPosition)
	turn := number("angle", document.Any, b.Angle, b.SetAngle).inRadians(true)
	if b.Kind() != phys2d.Static {
		at[0].setRate, at[1].setRate, turn.setRate = velocity[0].set, velocity[1].set, b.SetAngularVelocity
	}
	return slices.Concat(at, velocity, []setting{
		turn,
		number("angular_velocity", document.Any, b.AngularVelocity, b.SetAngularVelocity).inRadians(true),
		number("mass", document.Positive, b.Mass, b.SetMass),
		choice("kind", scenefile.Kind(0).Words(), b.Kind, b.SetKind),
		kept("friction", document.Size, &b.friction, b.SetFriction),
		kept("restitution", document.Share, &b.restitution, b.SetRestitution),
		kept("damping", document.Size, &b.damping, damp),
		kept("angular_damping", document.Size, &b.angularDamping, damp),
		kept("gravity_scale", document.Any, &b.gravityScale, b.SetGravityScale),
	})
}
