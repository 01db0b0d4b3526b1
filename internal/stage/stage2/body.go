package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type body struct {
	phys2d.Body
	stage.Named
	pieces []piece
	color  display.Color
	sensor bool
	oneWay geom.Vec2
	breaks *scenefile.Breaks
	blasts *scenefile.Charge
	shards []*body // once it has broken
	state  stage.BodyState
}

func (s *Stage) addBodies(spec *scenefile.Body2) error {
	size, err := s.measure(spec)
	if err != nil {
		return err
	}
	bodies := s.makeBodies(spec, size, batch{At: spec.At, Blend: spec.Repeat.Count() * len(spec.Members(0))})
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(bodies), Numbered: spec.Repeat != nil || spec.Split != scenefile.Whole})
}

// measure checks a body's shapes, and returns the room that any copy needs.
func (s *Stage) measure(spec *scenefile.Body2) (size geom.Vec2, err error) {
	s.Filters.Filter(spec.Filter)
	scale := 1 + spec.Jitter.Size
	for i := range spec.Variants() {
		var corners geom.Polygon
		for _, member := range spec.Members(i) {
			pieces, whole := s.pieces(member.Parts, scale)
			for k, p := range pieces {
				if err := p.Err(); err != nil {
					return size, stage.Blame(member.Parts[k].Source, err)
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
	at := func(p scenefile.Place2) geom.Vec2 { return p.At }
	return size, scenefile.CheckHeap(&spec.Body, spec.Repeat.Places(spec.At, size, 1), at, size, spec.Jitter.At)
}

// place returns the pose of a member of a copy that is enlarged by scale.
func place(copyAt phys2d.Pose, member geom.Vec2, scale float64) phys2d.Pose {
	return phys2d.Pose{Position: copyAt.ToWorld(member.Scale(scale)), Angle: copyAt.Angle}
}

func (s *Stage) makeBodies(spec *scenefile.Body2, size geom.Vec2, batch batch) []*body {
	var bodies []*body
	for _, spot := range spec.Repeat.Places(batch.At, size, s.up()) {
		shake := s.shake(spec.Jitter)
		origin := phys2d.Pose{Position: spot.At.Add(shake.At), Angle: float64(spec.Angle+shake.Angle) + spot.Angle}
		for _, member := range spec.Members(batch.First + len(bodies)) {
			def, pose := s.bodyDef(spec), place(origin, member.At, 1+shake.Size)
			def.Position, def.Angle, def.Mass = pose.Position, pose.Angle, def.Mass*member.Share
			def.Velocity = spec.Velocity.Add(shake.Velocity)
			def.AngularVelocity = float64(spec.AngularVelocity + shake.AngularVelocity)

			pieces, whole := s.pieces(member.Parts, 1+shake.Size)
			b := s.makeBody(whole, def)
			b.pieces, b.color = pieces, s.Paint(spec.Color, batch.First+len(bodies), batch.Blend, draw.PlainColor(def.Kind, def.Sensor))
			s.equip(b, spec)
			s.AddTrail(b, b.color, spec.Trail)
			bodies = append(bodies, b)
		}
	}
	return bodies
}

// equip has a body break or blast, if its entry says so.
func (s *Stage) equip(b *body, spec *scenefile.Body2) {
	if b.breaks = spec.Breaks; b.breaks != nil {
		s.brittle[b.Body] = b
	}
	b.blasts = spec.Blasts
	s.arm(b)
}

func (s *Stage) bodyDef(spec *scenefile.Body2) phys2d.BodyDef {
	surface := s.Surface(&spec.Surface)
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
		GravityScale:      stage.Optional(spec.GravityScale),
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
		Body:   s.world.AddBody(shape, def),
		sensor: def.Sensor,
		oneWay: def.OneWay,
		state: stage.BodyState{
			Friction:       cmp.Or(def.Friction, world.Friction).Or(0),
			Restitution:    def.Restitution.Or(world.Restitution),
			Damping:        def.Damping,
			AngularDamping: def.AngularDamping,
			GravityScale:   def.GravityScale.Or(1),
			Filter:         def.Filter,
		},
	}
	s.bodies = append(s.bodies, b)
	return b
}

func (b *body) Handle() any { return b.Body }
func (b *body) Free() bool  { return b.Kind() == phys2d.Dynamic }

func (b *body) kick(velocity geom.Vec2, spin float64) {
	b.SetVelocity(b.Velocity().Add(velocity))
	b.SetAngularVelocity(b.AngularVelocity() + spin)
}

func (b *body) Holds(point geom.Vec2) bool                 { return b.Shape().Contains(b.Pose().ToLocal(point)) }
func (b *body) EndAt(point geom.Vec2) stage.End[geom.Vec2] { return b.At(point) }

func (b *body) Settings() []stage.Setting {
	turn := stage.Number("angle", document.Any, b.Angle, b.SetAngle).InRadians(true)
	if b.Kind() != phys2d.Static {
		turn = turn.MovedBy(b.SetAngularVelocity)
	}
	spin := stage.Number("angular_velocity", document.Any, b.AngularVelocity, b.SetAngularVelocity).InRadians(true)
	return append(stage.BodySettings(b.Body, &b.state), turn, spin)
}
