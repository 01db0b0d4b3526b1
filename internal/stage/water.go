package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// A Water is one of either world.
type Water[V Vector[V], B Box[V]] struct {
	Basin[V]
	Def     func() WaterDef[V, B]
	Color   display.Color
	Carried V // how far the current has taken its specks

	setDef func(WaterDef[V, B])
}

// A Basin is a world's handle to a water.
type Basin[V any] interface {
	Valid() bool
	Surface() (point, up V)
	SetLevel(float64)
}

// AddWater reads an entry, in a world where water has some density, and makes it with that world's own method.
func AddWater[B Box[V], V Vector[V], Def ~WaterDef[V, B], Handle interface {
	Basin[V]
	Def() Def
	SetDef(Def)
}](c *Core[V], spec *scenefile.Water[V], density float64, add func(Def) Handle) (*Water[V, B], error) {
	made := add(Def(WaterDef[V, B]{
		Level:       Optional(spec.Level),
		Region:      B(spec.Region.Span()),
		Density:     cmp.Or(spec.Density, density),
		Drag:        phys.Some(Optional(spec.Drag).Or(2)),
		AngularDrag: phys.Some(Optional(spec.AngularDrag).Or(2)),
		Current:     spec.Current,
		Ignore:      c.Filters.Mask(spec.Ignore),
	}))
	w := &Water[V, B]{
		Basin: made, Color: ColorOr(spec.Color, draw.Sea),
		Def:    func() WaterDef[V, B] { return WaterDef[V, B](made.Def()) },
		setDef: func(def WaterDef[V, B]) { made.SetDef(Def(def)) },
	}
	return w, c.EnrolOne(spec.Name, w)
}

// Handle implements [Thing].
func (w *Water[V, B]) Handle() any { return w.Basin }

// Settings implements [Thing].
func (w *Water[V, B]) Settings() []Setting {
	edit := func(change func(*WaterDef[V, B])) {
		def := w.Def()
		change(&def)
		w.setDef(def)
	}
	return slices.Concat([]Setting{
		Number("level", document.Any, w.level, w.SetLevel),
		Number("density", document.Positive, func() float64 { return w.Def().Density },
			func(x float64) { edit(func(d *WaterDef[V, B]) { d.Density = x }) }),
		Number("drag", document.Size, func() float64 { return w.Def().Drag.Or(0) },
			func(x float64) { edit(func(d *WaterDef[V, B]) { d.Drag = phys.Some(x) }) }),
		Number("angular_drag", document.Size, func() float64 { return w.Def().AngularDrag.Or(0) },
			func(x float64) { edit(func(d *WaterDef[V, B]) { d.AngularDrag = phys.Some(x) }) }),
	},
		Parts("current", func() V { return w.Def().Current }, func(v V) { edit(func(d *WaterDef[V, B]) { d.Current = v }) }),
		Corners("region", func() B { return w.Def().Region }, func(r B) { edit(func(d *WaterDef[V, B]) { d.Region = r }) }),
	)
}

// level returns the level that was set, or else the one that it comes to.
func (w *Water[V, B]) level() float64 {
	point, up := w.Surface()
	ups, axis := scenefile.Axes(&up), 1
	if *ups[axis] == 0 {
		for k := range ups {
			if math.Abs(*ups[k]) > math.Abs(*ups[axis]) {
				axis = k
			}
		}
	}
	return w.Def().Level.Or(*scenefile.Axes(&point)[axis])
}

// Flow moves the specks on by a step.
func (w *Water[V, B]) Flow() { w.Carried = w.Carried.Add(w.Def().Current.Scale(1.0 / display.Rate)) }
