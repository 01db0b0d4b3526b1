package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

type field struct {
	phys3d.Field
	stage.FieldState[geom.Vec3, geom.Box]
}

func (s *Stage) addField(spec *scenefile.Field[geom.Vec3]) error {
	f := &field{FieldState: stage.NewFieldState[geom.Box](s.Core, spec, s.file.World.Meter())}
	f.Field = s.world.AddField(f.Literal())
	s.fields = append(s.fields, f)
	return s.EnrolOne(spec.Name, f)
}

func (f *field) Handle() any { return f.Field }

func (f *field) Settings() []stage.Setting {
	return f.SettingsThrough(func() { f.SetDef(f.Literal()) })
}
