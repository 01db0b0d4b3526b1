package draw2

import (
	"cmp"
	"maps"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/phys2d"
)

// A Painter draws all of a world, knowing only what the world tells and what has been painted.
type Painter struct {
	world    *phys2d.World
	paints   draw.Paints
	sensed   draw.Sensed[phys2d.Body]
	outlines map[phys2d.Body]geom.Outline // of the bodies that are drawn as one shape, in their own frames
	cloths   []sheet
	carried  map[draw.Thing]geom.Vec2 // how far each wind and current has gone
	brush    Brush
}

// A sheet is a cloth that has been painted.
type sheet struct {
	phys2d.Cloth
	// By particle, row by row: the springs to the next in its row, and to the next in its column.
	along, down []phys2d.Spring
	cellArea    float64
}

// NewPainter returns a painter for a world.
func NewPainter(w *phys2d.World) *Painter {
	return &Painter{
		world: w, sensed: draw.Sensed[phys2d.Body]{},
		outlines: map[phys2d.Body]geom.Outline{}, carried: map[draw.Thing]geom.Vec2{},
	}
}

// MoveTo has the painter draw another world. What has been painted keeps its colour.
func (p *Painter) MoveTo(w *phys2d.World) { p.world = w }

// Paint colours a handle, a rope, a cloth, a lattice or a list of bodies, and reports whether it was one of those.
func (p *Painter) Paint(thing any, color display.Color) bool {
	switch t := thing.(type) {
	case phys2d.Body:
		p.trace(t)
		p.paints.Put(t, draw.Coat{Color: color})
	case phys2d.SoftBody, phys2d.Particle, phys2d.Spring, phys2d.Joint, phys2d.Field, phys2d.Water:
		p.paints.Put(t.(draw.Thing), draw.Coat{Color: color})
	case []phys2d.Body:
		paintEach(p, t, color)
	case []phys2d.SoftBody:
		paintEach(p, t, color)
	case phys2d.Rope:
		paintEach(p, t.Springs(), color)
	case phys2d.Lattice:
		paintEach(p, t.Springs(), color)
	case phys2d.Cloth:
		paintEach(p, t.Springs(), color)
		p.fill(t)
	default:
		return false
	}
	return true
}

func paintEach[T any](p *Painter, things []T, color display.Color) {
	for _, t := range things {
		p.Paint(t, color)
	}
}

// fill has a cloth's cells drawn, if it is still whole where they are measured.
func (p *Painter) fill(c phys2d.Cloth) {
	if !c.Valid() || slices.ContainsFunc(p.cloths, func(s sheet) bool { return s.Cloth == c }) {
		return
	}
	between := map[[2]phys2d.Particle]phys2d.Spring{}
	for _, thread := range c.Springs() {
		a, b := thread.Ends()
		between[[2]phys2d.Particle{a.Particle(), b.Particle()}] = thread
	}
	s := sheet{Cloth: c}
	for y := range c.Rows() {
		for x := range c.Columns() {
			s.along = append(s.along, between[[2]phys2d.Particle{c.At(x, y), c.At(x+1, y)}])
			s.down = append(s.down, between[[2]phys2d.Particle{c.At(x, y), c.At(x, y+1)}])
		}
	}
	if s.along[0].Valid() && s.down[0].Valid() {
		corner := c.At(0, 0).Position()
		turn := c.At(1, 0).Position().Sub(corner).Unit().Cross(c.At(0, 1).Position().Sub(corner).Unit())
		s.cellArea = turn * s.along[0].Length() * s.down[0].Length()
		p.cloths = append(p.cloths, s)
	}
}

// trace keeps the outline of a body that is made of plain polygons, so that no cuts show between them.
func (p *Painter) trace(b phys2d.Body) {
	if _, known := p.outlines[b]; known || !b.Valid() {
		return
	}
	parts := 0
	for part := range b.Shape().Parts() {
		def := part.Def()
		p.brush.points = part.AppendPoints(p.brush.points[:0], phys2d.Pose{})
		if parts++; len(p.brush.points) < 3 || part.Radius() > 0 || def.Sensor || def.OneWay != (geom.Vec2{}) {
			return
		}
	}
	if parts > 1 {
		p.outlines[b] = b.Shape().Outline(phys2d.Pose{})
	}
}

// Notice gives plain colours to the things that are new. Unless they are to be
// shown, it takes them for someone else's to draw.
func (p *Painter) Notice(shown bool) {
	w := p.world
	var ties map[phys2d.Particle]draw.Ties
	draw.Prime(&p.paints, w.Bodies(), shown, func(b phys2d.Body) draw.Coat {
		p.trace(b)
		return draw.Coat{Color: draw.PlainColor(b.Kind(), b.Sensor())}
	})
	draw.Prime(&p.paints, w.SoftBodies(), shown, func(phys2d.SoftBody) draw.Coat { return draw.Coat{} })
	draw.Prime(&p.paints, w.Particles(), shown, func(each phys2d.Particle) draw.Coat {
		if each.SoftBody().Valid() {
			return draw.Coat{Color: display.Chalk, Woven: true}
		}
		if ties == nil {
			ties = countTies(w)
		}
		return ties[each].Coat(each.Radius())
	})
	draw.Prime(&p.paints, w.Springs(), shown, draw.All[phys2d.Spring](display.Mist))
	draw.Prime(&p.paints, w.Joints(), shown, draw.All[phys2d.Joint](display.Chalk))
	draw.Prime(&p.paints, w.Fields(), shown, draw.All[phys2d.Field](display.Mist))
	draw.Prime(&p.paints, w.Waters(), shown, draw.All[phys2d.Water](draw.Sea))
}

func countTies(w *phys2d.World) map[phys2d.Particle]draw.Ties {
	ties := map[phys2d.Particle]draw.Ties{}
	for s := range w.Springs() {
		a, b := s.Ends()
		for _, end := range [...]phys2d.Particle{a.Particle(), b.Particle()} {
			ties[end] = ties[end].With(s.Def())
		}
	}
	return ties
}

// Sense follows what is in each sensor after a step, so that it can light up.
func Sense(sensed draw.Sensed[phys2d.Body], w *phys2d.World) {
	events := w.Events()
	for _, touch := range events.Begin {
		sensed.Count(touch.A, touch.Sensor, 1)
	}
	for _, touch := range events.End {
		sensed.Count(touch.A, touch.Sensor, -1)
	}
}

// Follow keeps up with a step of the world.
func (p *Painter) Follow() {
	Sense(p.sensed, p.world)
	for f := range p.world.Fields() {
		p.carried[f] = p.carried[f].Add(f.Def().Velocity.Scale(phys2d.StepTime))
	}
	for w := range p.world.Waters() {
		p.carried[w] = p.carried[w].Add(w.Def().Current.Scale(phys2d.StepTime))
	}
	maps.DeleteFunc(p.carried, func(t draw.Thing, _ geom.Vec2) bool { return !t.Valid() })
	maps.DeleteFunc(p.outlines, func(b phys2d.Body, _ geom.Outline) bool { return !b.Valid() })
	p.cloths = slices.DeleteFunc(p.cloths, func(c sheet) bool { return !c.Valid() })
}

// Draw paints what has been noticed, from the back to the front.
func (p *Painter) Draw(l *display.List) {
	w, coats := p.world, &p.paints
	for water, coat := range draw.Shown(coats, w.Waters()) {
		NewPool(l, water, w.Config().Bounds, coat.Color).DrawDepths(l, water.Def().Current, p.carried[water])
	}
	for f, coat := range draw.Shown(coats, w.Fields()) {
		p.drawField(l, f, coat.Color)
	}
	for s, coat := range draw.Shown(coats, w.Springs()) {
		radius, woven := p.strand(s)
		p.brush.Spring(l, s, !woven && draw.Springy(s.Def()), radius, coat.Color)
	}
	for i := range p.cloths {
		p.drawCells(l, &p.cloths[i])
	}
	for j, coat := range draw.Shown(coats, w.Joints()) {
		p.brush.Linkage(l, Joint{Joint: j, Color: coat.Color})
	}
	for b, coat := range draw.Shown(coats, w.Bodies()) {
		p.drawBody(l, b, coat.Color)
	}
	for jelly, coat := range draw.Shown(coats, w.SoftBodies()) {
		p.brush.Jelly(l, jelly, coat.Color)
	}
	for each, coat := range draw.Shown(coats, w.Particles()) {
		Particle(l, each, coat.Woven, coat.Color)
	}
	for s := range draw.Shown(coats, w.Springs()) {
		radius, _ := p.strand(s)
		SpringPins(l, s, radius)
	}
	for j, coat := range draw.Shown(coats, w.Joints()) {
		JointPins(l, Joint{Joint: j, Color: coat.Color})
	}
	for water, coat := range draw.Shown(coats, w.Waters()) {
		NewPool(l, water, w.Config().Bounds, coat.Color).DrawSurface(l)
	}
}

func (p *Painter) drawBody(l *display.List, b phys2d.Body, color display.Color) {
	look := Look{Style: display.Painted(color), Sensor: b.Sensor(), Touched: p.sensed[b] > 0}
	whole, traced := p.outlines[b]
	if !traced {
		p.brush.Parts(l, b, b.Shape(), look)
		return
	}
	if look.Sensor {
		look.Style = SensorStyle(color, look.Touched)
	}
	p.brush.region = polygon.Copy(p.brush.region, whole, b.Pose().ToWorld)
	l.Region(p.brush.region, 0, look.Style)
}

// strand reports whether a spring is woven into something, and if it is solid too, how thick it is.
func (p *Painter) strand(s phys2d.Spring) (radius float64, woven bool) {
	a, b := s.Ends()
	for _, end := range [...]phys2d.Particle{a.Particle(), b.Particle()} {
		if p.paints.Coat(end).Woven {
			if woven = true; s.Def().Solid {
				radius = min(cmp.Or(radius, end.Radius()), end.Radius())
			}
		}
	}
	return radius, woven
}

// drawCells fills those of a cloth's cells that are not torn.
func (p *Painter) drawCells(l *display.List, c *sheet) {
	if !c.Valid() {
		return
	}
	columns := c.Columns()
	for y := range c.Rows() - 1 {
		for x := range columns - 1 {
			i := y*columns + x
			top, bottom, left, right := c.along[i], c.along[i+columns], c.down[i], c.down[i+1]
			if color := p.paints.Coat(left).Color; color.A > 0 && top.Valid() && bottom.Valid() && left.Valid() && right.Valid() {
				Cell(l, c.Cloth, x, y, c.cellArea, color)
			}
		}
	}
}

func (p *Painter) drawField(l *display.List, f phys2d.Field, color display.Color) {
	switch def := f.Def(); def.Kind {
	case phys2d.Wind:
		draw.Wind(l, cmp.Or(def.Region, l.View), def.Velocity, p.carried[f], Streaks, color)
	case phys2d.Attractor, phys2d.Repulsor:
		draw.Glow(l, def.Position, cmp.Or(def.Radius, p.world.Config().UnitsPerMeter/10), color)
	case phys2d.Custom:
	}
}
