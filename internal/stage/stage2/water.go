package stage2

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

type water struct {
	phys2d.Water
	color   display.Color
	carried geom.Vec2 // how far the current has taken its specks
}

func (s *Stage) addWater(spec *scenefile.Water[geom.Vec2]) error {
	w := &water{color: stage.ColorOr(spec.Color, seaBlue), Water: s.world.AddWater(phys2d.WaterDef{
		Level:       stage.Optional(spec.Level),
		Region:      spec.Region.Span(),
		Density:     cmp.Or(spec.Density, 2),
		Drag:        phys2d.Some(stage.Optional(spec.Drag).Or(2)),
		AngularDrag: phys2d.Some(stage.Optional(spec.AngularDrag).Or(2)),
		Current:     spec.Current,
		Ignore:      s.Filters.Mask(spec.Ignore),
	})}
	s.waters = append(s.waters, w)
	return s.EnrolOne(spec.Name, w)
}

func (w *water) Handle() any { return w.Water }

func (w *water) Settings() []stage.Setting {
	edit := func(change func(*phys2d.WaterDef)) {
		def := w.Def()
		change(&def)
		w.SetDef(def)
	}
	all := slices.Concat([]stage.Setting{
		stage.Number("level", document.Any, w.level, w.SetLevel),
		stage.Number("density", document.Positive, func() float64 { return w.Def().Density },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.Density = x }) }),
		stage.Number("drag", document.Size, func() float64 { return w.Def().Drag.Or(0) },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.Drag = phys2d.Some(x) }) }),
		stage.Number("angular_drag", document.Size, func() float64 { return w.Def().AngularDrag.Or(0) },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.AngularDrag = phys2d.Some(x) }) }),
	}, stage.Parts("current", func() geom.Vec2 { return w.Def().Current },
		func(v geom.Vec2) { edit(func(d *phys2d.WaterDef) { d.Current = v }) }))
	return slices.Concat(all, stage.Corners("region", func() geom.Rect { return w.Def().Region },
		func(r geom.Rect) { edit(func(d *phys2d.WaterDef) { d.Region = r }) }))
}

// level returns the level that was set, or else the one that it comes to.
func (w *water) level() float64 {
	point, up := w.Surface()
	if up.Y == 0 {
		return w.Def().Level.Or(point.X)
	}
	return w.Def().Level.Or(point.Y)
}

func (s *Stage) carrySpecks() {
	for w := range stage.Valid(s.waters) {
		w.carried = w.carried.Add(w.Def().Current.Scale(phys2d.StepTime))
	}
}
