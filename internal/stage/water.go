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

type water struct {
	phys2d.Water
	color   display.Color
	carried geom.Vec2 // how far the current has taken its specks
}

func (s *Stage) addWater(spec *scenefile.Water) error {
	w := &water{color: colorOr(spec.Color, seaBlue), Water: s.world.AddWater(phys2d.WaterDef{
		Level:       optional(spec.Level),
		Region:      spec.Region.Rect(),
		Density:     cmp.Or(spec.Density, 2),
		Drag:        phys2d.Some(optional(spec.Drag).Or(2)),
		AngularDrag: phys2d.Some(optional(spec.AngularDrag).Or(2)),
		Current:     spec.Current,
		Ignore:      s.filters.mask(spec.Ignore),
	})}
	s.waters = append(s.waters, w)
	return s.enrol(spec.Name, group{things: []thing{w}})
}

func (w *water) handle() any { return w.Water }

func (w *water) settings() []setting {
	edit := func(change func(*phys2d.WaterDef)) {
		def := w.Def()
		change(&def)
		w.SetDef(def)
	}
	all := slices.Concat([]setting{
		number("level", document.Any, w.level, w.SetLevel),
		number("density", document.Positive, func() float64 { return w.Def().Density },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.Density = x }) }),
		number("drag", document.Size, func() float64 { return w.Def().Drag.Or(0) },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.Drag = phys2d.Some(x) }) }),
		number("angular_drag", document.Size, func() float64 { return w.Def().AngularDrag.Or(0) },
			func(x float64) { edit(func(d *phys2d.WaterDef) { d.AngularDrag = phys2d.Some(x) }) }),
	}, vector("current", func() geom.Vec2 { return w.Def().Current },
		func(v geom.Vec2) { edit(func(d *phys2d.WaterDef) { d.Current = v }) }))
	if w.Def().Region.Empty() {
		return all
	}
	return slices.Concat(all, corners("region", func() geom.Rect { return w.Def().Region },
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
	for w := range valid(s.waters) {
		w.carried = w.carried.Add(w.Def().Current.Scale(phys2d.StepTime))
	}
}
