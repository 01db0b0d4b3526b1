package stage3

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type body struct {
	phys3d.Body
	stage.Named
	pieces []piece
	outfit *outfit // nil unless it is drawn as splats, in place of its pieces
	scale  float64 // of its pieces
	color  display.Color
	finish *scenefile.Finish // nil for whichever suits each piece
	sensor bool
	oneWay bool
	state  stage.BodyState
	aim    aim
}

func (s *Stage) addBodies(spec *scenefile.Body3) error {
	m, err := s.newMould(spec)
	if err != nil {
		return err
	}
	bodies := s.makeBodies(m, batch{At: spec.At, Blend: spec.Repeat.Count()})
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(bodies), Numbered: spec.Repeat != nil})
}

func (s *Stage) makeBodies(m *mould, batch batch) []*body {
	var bodies []*body
	for i, spot := range m.Repeat.Places(batch.At, m.size) {
		v, def := &m.variants[(batch.First+i)%len(m.variants)], s.bodyDef(m.Body3)
		start := s.launch(&m.Launch3, spot, m.Jitter)
		def.Position, def.Rotation, def.Velocity, def.AngularVelocity = start.Position, start.Rotation, start.velocity, start.spin

		b := s.makeBody(s.enlarged(v, start.scale), def)
		b.pieces, b.scale, b.finish = v.pieces, start.scale, m.Finish
		if b.outfit = outfitFor(m.Body3, batch.First+i); b.outfit != nil {
			b.pieces = nil
		}
		b.color = s.Paint(m.Color, batch.First+i, batch.Blend, draw.PlainColor(def.Kind, def.Sensor))
		s.AddTrail(b, b.color, m.Trail)
		bodies = append(bodies, b)
	}
	return bodies
}

func (s *Stage) bodyDef(spec *scenefile.Body3) phys3d.BodyDef {
	surface := s.Surface(&spec.Surface)
	return phys3d.BodyDef{
		Kind:              phys3d.Kind(spec.Kind),
		Material:          spec.Material.Material,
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

// makeBody adds a body, which is unseen until it is given pieces and a colour.
func (s *Stage) makeBody(shape phys3d.Shape, def phys3d.BodyDef) *body {
	world := s.world.Config()
	b := &body{
		Body:   s.world.AddBody(shape, def),
		scale:  1,
		sensor: def.Sensor,
		oneWay: def.OneWay != geom.Vec3{},
		state: stage.BodyState{
			Friction:       def.Friction.Or(cmp.Or(def.Material.Friction, world.Friction.Or(0))),
			Restitution:    def.Restitution.Or(cmp.Or(def.Material.Bounce, world.Restitution)),
			Damping:        def.Damping,
			AngularDamping: def.AngularDamping,
			GravityScale:   def.GravityScale.Or(1),
			Filter:         def.Filter,
		},
	}
	s.bodies = append(s.bodies, b)
	return b
}

// addFloor makes a slab so wide that its edge is lost in the horizon, and so thick that nothing gets under it.
func (s *Stage) addFloor() error {
	spec, meter := s.file.Floor, s.file.World.Meter()
	width, thickness := min(2000*meter, document.Largest/2), 20*meter
	def := s.bodyDef(&scenefile.Body3{Body: scenefile.Body[geom.Vec3]{Surface: scenefile.Surface[geom.Vec3]{Grip: spec.Grip}}})
	def.Kind, def.Position, def.Rotation = phys3d.Static, s.up.Scale(spec.Height), geom.TurnBetween(geom.Vec3{Y: 1}, s.up)
	s.floor = s.makeBody(phys3d.Box(width, thickness, width).At(geom.Vec3{Y: -thickness / 2}), def)
	s.floor.color = stage.ColorOr(spec.Color, display.Slate)
	return s.EnrolOne(scenefile.Name{Source: spec.Source, Text: "floor"}, s.floor)
}

func (b *body) Handle() any { return b.Body }
func (b *body) Free() bool  { return b.Kind() == phys3d.Dynamic }

func (b *body) Holds(point geom.Vec3) bool                 { return b.Shape().Contains(b.Pose().ToLocal(point)) }
func (b *body) EndAt(point geom.Vec3) stage.End[geom.Vec3] { return b.At(point) }

func (b *body) kick(velocity, spin geom.Vec3) {
	b.SetVelocity(b.Velocity().Add(velocity))
	b.SetAngularVelocity(b.AngularVelocity().Add(spin))
}

func (b *body) Settings() []stage.Setting {
	spins := stage.Parts("angular_velocity", b.AngularVelocity, b.SetAngularVelocity)
	for i := range spins {
		spins[i] = spins[i].InRadians(true)
	}
	return slices.Concat(stage.BodySettings(b.Body, &b.state), b.turns(), spins, b.preset())
}
