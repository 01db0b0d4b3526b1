package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type softBody struct {
	phys2d.SoftBody
	stage.Named
	color display.Color
	art   *figure.Warp // nil if it is of one colour
	drawn float64      // its rest area before any inflation
}

func (s *Stage) addSoftBodies(spec *scenefile.SoftBody2) error {
	m, err := s.newMould(spec, 0)
	if err != nil {
		return err
	}
	made, err := s.cast(m, batch{At: spec.At, Blend: spec.Repeat.Count() * len(m.figures[0])})
	if err != nil {
		return err
	}
	var particles []phys2d.Particle
	for _, b := range made {
		particles = append(particles, b.Particles()...)
	}
	if err := stage.Pin(particles, spec.Pins); err != nil {
		return err
	}
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(made), Numbered: spec.Repeat != nil || spec.Split != scenefile.Whole})
}

// cast makes a batch of soft bodies from a mould.
func (s *Stage) cast(m *mould, batch batch) ([]*softBody, error) {
	var made []*softBody
	for _, spot := range m.Repeat.Places(batch.At, m.size, s.up()) {
		shake, variant := s.shake(m.Jitter), (batch.First+len(made))%len(m.figures)
		origin := phys2d.Pose{Position: spot.At.Add(shake.At), Angle: float64(m.Angle+shake.Angle) + spot.Angle}
		for k, member := range m.Members(variant) {
			def, pose := s.softDef(m.SoftBody2), place(origin, member.At, 1+shake.Size)
			def.Position, def.Angle, def.Mass = pose.Position, pose.Angle, def.Mass*member.Share
			b, err := s.makeSoftBody(m.figures[variant][k], 1+shake.Size, def)
			if err != nil {
				return made, stage.Blame(m.Source, err)
			}
			b.color = cmp.Or(b.color, s.Paint(m.Color, batch.First+len(made), batch.Blend, display.Color{}))
			b.kick(m.Velocity.Add(shake.Velocity), float64(m.AngularVelocity+shake.AngularVelocity))
			if m.Inflation > 0 {
				b.SetRestArea(m.Inflation * b.drawn)
			}
			s.AddTrail(b, b.color, m.Trail)
			made = append(made, b)
		}
	}
	return made, nil
}

func (s *Stage) softDef(spec *scenefile.SoftBody2) phys2d.SoftBodyDef {
	def := phys2d.SoftBodyDef{
		Density:     spec.Density,
		Spacing:     spec.Spacing,
		Stiffness:   stage.Optional(spec.Stiffness),
		Bend:        stage.Optional(spec.Bend),
		Pressure:    stage.Optional(spec.Pressure),
		ShapeMemory: stage.Optional(spec.ShapeMemory),
		Friction:    stage.Optional(spec.Friction),
		Filter:      s.Filters.Filter(spec.Filter),
	}
	if spec.Density == 0 {
		def.Mass = cmp.Or(spec.Mass, 1)
	}
	return def
}

func (s *Stage) makeSoftBody(f figure.Figure, scale float64, def phys2d.SoftBodyDef) (*softBody, error) {
	made, err := s.world.AddSoftBody(f.Outline.Scale(scale, scale), def)
	if err != nil {
		return nil, err
	}
	b := &softBody{SoftBody: made, color: f.Color, drawn: made.RestArea()}
	if f.Art != nil {
		placed := f.Map(placer(phys2d.Pose{Position: def.Position, Angle: def.Angle}, scale))
		b.art = figure.NewWarp(placed.Art, made.AppendOutline(nil, cageSmoothing), def.Spacing)
	}
	s.softBodies = append(s.softBodies, b)
	s.adopt(made.Particles())
	return b, nil
}

// Position returns the centre of mass.
func (b *softBody) Position() geom.Vec2 { return b.Center() }

func (b *softBody) EndNear(point geom.Vec2) stage.End[geom.Vec2] { return b.At(point).Particle() }

func (b *softBody) Handle() any { return b.SoftBody }
func (b *softBody) Free() bool  { return true }

func (b *softBody) kick(velocity geom.Vec2, spin float64) {
	if b.Push(velocity); spin == 0 {
		return
	}
	center := b.Center()
	for _, p := range b.Particles() {
		if !p.Pinned() {
			p.Push(p.Position().Sub(center).Perp().Scale(spin))
		}
	}
}

func (b *softBody) Settings() []stage.Setting {
	return append(stage.SoftSettings(b.SoftBody, "rest_area", b.drawn, b.RestArea, b.SetRestArea),
		stage.Number("bend", document.Share, b.Bend, b.SetBend))
}
