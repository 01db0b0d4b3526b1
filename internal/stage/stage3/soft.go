package stage3

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type softBody struct {
	phys3d.SoftBody
	stage.Named
	look  display.Look
	drawn float64 // its rest volume before any inflation
}

// A softMould is an entry for soft bodies, with its shapes as meshes.
type softMould struct {
	*scenefile.SoftBody3
	meshes []geom.Mesh // by variant
	size   geom.Vec3   // the room that any copy needs
}

func (s *Stage) addSoftBodies(spec *scenefile.SoftBody3) error {
	m, err := s.newSoftMould(spec, 0)
	if err != nil {
		return err
	}
	made, err := s.cast(m, batch{At: spec.At, Blend: spec.Repeat.Count()})
	if err != nil {
		return err
	}
	var particles []phys3d.Particle
	for _, b := range made {
		particles = append(particles, b.Particles()...)
	}
	if err := stage.Pin(particles, spec.Pins); err != nil {
		return err
	}
	return s.Enrol(spec.Name, stage.Group{Things: stage.Things(made), Numbered: spec.Repeat != nil})
}

// SoftBodies lists the scene's soft bodies, oldest first, each with its name or "".
func (s *Stage) SoftBodies() iter.Seq2[string, phys3d.SoftBody] {
	return stage.Roll[phys3d.SoftBody](s.softBodies)
}

// newSoftMould checks an entry, and that the scene has room for its repeat and for
// some more. It tries out each shape, since only a world can count its particles.
func (s *Stage) newSoftMould(spec *scenefile.SoftBody3, more int) (*softMould, error) {
	m, scale, most := &softMould{SoftBody3: spec}, 1+spec.Jitter.Size, 0
	var load scenefile.SoftLoad
	for i := range spec.Variants() {
		whole, err := merge(spec.Parts(i))
		if err != nil {
			return nil, err
		}
		largest := whole.Scale(scale, scale, scale)
		trial, err := s.world.AddSoftBody(largest, s.softDef(spec))
		if err != nil {
			return nil, stage.Blame(spec.Source, err)
		}
		m.meshes, most = append(m.meshes, whole), max(most, len(trial.Particles()))
		m.size = geom.BoxAround(m.size, largest.Rotate(spec.Rotation.Rotation).Bounds().Size()).Max
		trial.Remove()

		// A trial costs as much as a copy, so a long mix counts in full, and is refused as it goes.
		load = s.softLoad
		load.Add(scenefile.LoadOfParticles(most), max(spec.Repeat.Count()+more, spec.Variants()))
		if err := s.file.Afford(spec.Source, load); err != nil {
			return nil, err
		}
	}
	s.softLoad = load
	return m, nil
}

// merge makes one mesh of a soft body's parts, which may overlap.
func merge(parts []scenefile.Part3) (whole geom.Mesh, err error) {
	for _, p := range parts {
		m := p.Model()
		if p.Mesh == "" {
			shape := form(&p.Form3, 1)
			if err := shape.Err(); err != nil {
				return whole, stage.Blame(p.Source, err)
			}
			for part := range shape.Parts() {
				m = part.Mesh().Rotate(part.Pose().Rotation).Translate(part.Pose().Position)
			}
		}
		first := len(whole.Points)
		whole.Points = append(whole.Points, m.Rotate(p.Rotation.Rotation).Translate(p.At).Points...)
		for _, t := range m.Triangles {
			whole.Triangles = append(whole.Triangles, [3]int{first + t[0], first + t[1], first + t[2]})
		}
	}
	return whole, nil
}

func (s *Stage) softDef(spec *scenefile.SoftBody3) phys3d.SoftBodyDef {
	return phys3d.SoftBodyDef{
		Mass:        spec.Mass,
		Density:     spec.Density,
		Spacing:     spec.Spacing,
		Stiffness:   stage.Optional(spec.Stiffness),
		Pressure:    stage.Optional(spec.Pressure),
		ShapeMemory: stage.Optional(spec.ShapeMemory),
		Damping:     stage.Optional(spec.Damping),
		Friction:    stage.Optional(spec.Friction),
		Filter:      s.Filters.Filter(spec.Filter),
	}
}

// cast makes a batch of soft bodies from a mould.
func (s *Stage) cast(m *softMould, batch batch) (made []*softBody, err error) {
	for i, spot := range m.Repeat.Places(batch.At, m.size) {
		start, def := s.launch(&m.Launch3, spot, m.Jitter), s.softDef(m.SoftBody3)
		def.Position, def.Rotation, def.Velocity, def.AngularVelocity = start.Position, start.Rotation, start.velocity, start.spin
		jelly, err := s.world.AddSoftBody(m.meshes[(batch.First+i)%len(m.meshes)].Scale(start.scale, start.scale, start.scale), def)
		if err != nil {
			return made, stage.Blame(m.Source, err)
		}
		b := &softBody{SoftBody: jelly, drawn: jelly.RestVolume()}
		b.look = display.Look{Color: s.Paint(m.Color, batch.First+i, batch.Blend, display.Color{}), Finish: display.Glossy}
		b.look.Color = stage.ColorOr(m.Parts(batch.First + i)[0].Color, b.look.Color)
		if m.Finish != nil {
			b.look.Finish = display.Finish(*m.Finish)
		}
		if m.Inflation > 0 {
			b.SetRestVolume(m.Inflation * b.drawn)
		}
		s.AddTrail(b, b.look.Color, m.Trail)
		s.adopt(b.Particles())
		s.softBodies, made = append(s.softBodies, b), append(made, b)
	}
	return made, nil
}

func (s *Stage) softSource(spec *scenefile.SoftBody3, keep int) (source, error) {
	m, err := s.newSoftMould(spec, keep)
	if err != nil {
		return source{}, err
	}
	return source{spec.At, m.size.Len(), func(batch batch) []stage.Thing {
		made, _ := s.cast(m, batch) // each shape has been tried
		return stage.Things(made)
	}}, nil
}

func (s *Stage) drawSoftBody(l *display.List3, b *softBody) {
	s.surface = b.AppendSurface(geom.Mesh{Points: s.surface.Points[:0], Triangles: s.surface.Triangles[:0]})
	l.Surface(display.Surface{Mesh: s.surface}, b.look)
}

// Position returns the centre of mass.
func (b *softBody) Position() geom.Vec3 { return b.Center() }

func (b *softBody) EndNear(point geom.Vec3) stage.End[geom.Vec3] { return b.At(point).Particle() }

func (b *softBody) Handle() any { return b.SoftBody }
func (b *softBody) Free() bool  { return true }

func (b *softBody) kick(velocity, spin geom.Vec3) {
	center := b.Center()
	for _, p := range b.Particles() {
		p.Push(velocity.Add(spin.Cross(p.Position().Sub(center))))
	}
}

func (b *softBody) Settings() []stage.Setting {
	return append(stage.SoftSettings(b.SoftBody, "rest_volume", b.drawn, b.RestVolume, b.SetRestVolume),
		stage.Number("damping", document.Share, b.Damping, b.SetDamping))
}
