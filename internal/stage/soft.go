package stage

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

type softBody struct {
	phys2d.SoftBody
	name  string
	color display.Color
	art   *figure.Warp // nil if it is of one colour
	drawn float64      // its rest area before any inflation
}

func (s *Stage) addSoftBodies(spec *scenefile.SoftBody) error {
	m, err := s.newMould(spec, 0)
	if err != nil {
		return err
	}
	made, err := s.cast(m, batch{at: spec.At, blend: spec.Repeat.Count() * len(m.figures[0])})
	if err != nil {
		return err
	}
	for i, b := range made {
		if b.name = spec.Name.Text; spec.Repeat != nil || spec.Split != scenefile.Whole {
			b.name = memberName(spec.Name, i)
		}
	}
	for _, p := range spec.Pins {
		if err := pin(made, p); err != nil {
			return err
		}
	}
	return s.enrol(spec.Name, group{things: asThings(made)})
}

// cast makes a batch of soft bodies from a mould.
func (s *Stage) cast(m *mould, batch batch) ([]*softBody, error) {
	var made []*softBody
	for _, spot := range m.Repeat.Places(batch.at, m.size, s.up()) {
		shake, variant := s.shake(m.Jitter), (batch.first+len(made))%len(m.figures)
		origin := phys2d.Pose{Position: spot.At.Add(shake.At), Angle: float64(m.Angle+shake.Angle) + spot.Angle}
		for k, member := range m.Members(variant) {
			def, pose := s.softDef(m.SoftBody), place(origin, member.At, 1+shake.Size)
			def.Position, def.Angle, def.Mass = pose.Position, pose.Angle, def.Mass*member.Share
			b, err := s.makeSoftBody(m.figures[variant][k], 1+shake.Size, def)
			if err != nil {
				return made, blame(m.Source, err)
			}
			b.color = cmp.Or(b.color, s.paint(m.Color, batch.first+len(made), batch.blend, display.Color{}))
			b.kick(m.Velocity.Add(shake.Velocity), float64(m.AngularVelocity+shake.AngularVelocity))
			if m.Inflation > 0 {
				b.SetRestArea(m.Inflation * b.drawn)
			}
			s.addTrail(b, b.color, m.Trail)
			made = append(made, b)
		}
	}
	return made, nil
}

func (s *Stage) softDef(spec *scenefile.SoftBody) phys2d.SoftBodyDef {
	def := phys2d.SoftBodyDef{
		Density:     spec.Density,
		Spacing:     spec.Spacing,
		Stiffness:   optional(spec.Stiffness),
		Bend:        optional(spec.Bend),
		Pressure:    optional(spec.Pressure),
		ShapeMemory: optional(spec.ShapeMemory),
		Friction:    optional(spec.Friction),
		Filter:      s.filters.filter(spec.Filter),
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
	s.adopt(scenefile.Name{}, made.Particles())
	return b, nil
}

// pin fixes some particles of an entry's soft bodies.
func pin(bodies []*softBody, spec scenefile.Pin) error {
	var particles []phys2d.Particle
	for _, b := range bodies {
		particles = append(particles, b.Particles()...)
	}
	if spec.Area == nil {
		nearest(particles, spec.At).Pin()
		return nil
	}
	particles = slices.DeleteFunc(particles, func(p phys2d.Particle) bool { return !spec.Area.Rect().Contains(p.Position()) })
	if len(particles) == 0 {
		return spec.Area.Source.Errorf("holds no part of the soft body's outline; its corners are points of the world")
	}
	for _, p := range particles {
		p.Pin()
	}
	return nil
}

func nearest(among []phys2d.Particle, to geom.Vec2) phys2d.Particle {
	return slices.MinFunc(among, func(a, b phys2d.Particle) int { return cmp.Compare(a.Position().Dist(to), b.Position().Dist(to)) })
}

// Position returns the centre of mass.
func (b *softBody) Position() geom.Vec2 { return b.Center() }

func (b *softBody) handle() any { return b.SoftBody }
func (b *softBody) free() bool  { return true }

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

func (b *softBody) settings() []setting {
	velocity := vector("velocity", b.Velocity, func(v geom.Vec2) { b.Push(v.Sub(b.Velocity())) })
	at := vector("at", b.Center, b.SetCenter)
	at[0].setRate, at[1].setRate = velocity[0].set, velocity[1].set
	return slices.Concat(at, velocity, []setting{
		number("stiffness", document.Share, b.Stiffness, b.SetStiffness),
		number("bend", document.Share, b.Bend, b.SetBend),
		number("pressure", document.Size, func() float64 { return min(b.Pressure(), document.Largest) }, b.SetPressure),
		number("shape_memory", document.Share, b.ShapeMemory, b.SetShapeMemory),
		number("rest_area", document.Range{Min: inflations.Min * b.drawn, Max: inflations.Max * b.drawn}, b.RestArea, b.SetRestArea),
		number("inflation", inflations, func() float64 { return b.RestArea() / b.drawn }, func(x float64) { b.SetRestArea(x * b.drawn) }),
	})
}

var inflations = document.Range{Min: 0.02, Max: 50}
