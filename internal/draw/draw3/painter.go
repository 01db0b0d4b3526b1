package draw3

import (
	"cmp"
	"maps"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/phys3d"
)

// A Painter draws all of a world, knowing only what the world tells and what has been painted.
type Painter struct {
	world   *phys3d.World
	paints  draw.Paints
	sensed  draw.Sensed[phys3d.Body]
	carried map[draw.Thing]geom.Vec3 // how far each wind and current has gone
	// The models that this frame uses, and those that the last did. Bodies of one shape share theirs.
	models, older map[phys3d.Part]func() *display.Model
	brush         Brush
	surface       geom.Mesh // scratch
}

// NewPainter returns a painter for a world.
func NewPainter(w *phys3d.World) *Painter {
	return &Painter{
		world: w, sensed: draw.Sensed[phys3d.Body]{}, carried: map[draw.Thing]geom.Vec3{},
		models: map[phys3d.Part]func() *display.Model{}, older: map[phys3d.Part]func() *display.Model{},
	}
}

// MoveTo has the painter draw another world. What has been painted keeps its colour.
func (p *Painter) MoveTo(w *phys3d.World) { p.world = w }

// Paint colours a handle, a rope or a list of bodies, and reports whether it was one of those.
func (p *Painter) Paint(thing any, color display.Color) bool {
	switch t := thing.(type) {
	case phys3d.Body, phys3d.SoftBody, phys3d.Cloth, phys3d.Particle, phys3d.Spring, phys3d.Joint, phys3d.Field, phys3d.Water:
		p.paints.Put(t.(draw.Thing), draw.Coat{Color: color})
	case []phys3d.Body:
		paintEach(p, t, color)
	case []phys3d.SoftBody:
		paintEach(p, t, color)
	case phys3d.Rope:
		paintEach(p, t.Springs(), color)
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

// Notice gives plain colours to the things that are new. Unless they are to be
// shown, it takes them for someone else's to draw.
func (p *Painter) Notice(shown bool) {
	w := p.world
	var ties map[phys3d.Particle]draw.Ties
	draw.Prime(&p.paints, w.Bodies(), shown, func(b phys3d.Body) draw.Coat {
		return draw.Coat{Color: draw.PlainColor(b.Kind(), b.Sensor())}
	})
	draw.Prime(&p.paints, w.SoftBodies(), shown, func(phys3d.SoftBody) draw.Coat { return draw.Coat{} })
	draw.Prime(&p.paints, w.Cloths(), shown, func(phys3d.Cloth) draw.Coat { return draw.Coat{} })
	draw.Prime(&p.paints, w.Particles(), shown, func(each phys3d.Particle) draw.Coat {
		if each.SoftBody().Valid() || each.Cloth().Valid() {
			return draw.Coat{Color: display.Chalk, Woven: true}
		}
		if ties == nil {
			ties = countTies(w)
		}
		return ties[each].Coat(each.Radius())
	})
	draw.Prime(&p.paints, w.Springs(), shown, func(s phys3d.Spring) draw.Coat {
		if a, b := s.Ends(); a.Particle().Valid() && b.Particle().Valid() {
			if cloth := a.Particle().Cloth(); cloth.Valid() && cloth == b.Particle().Cloth() {
				return draw.Coat{Woven: true}
			}
		}
		return draw.Coat{Color: display.Mist}
	})
	draw.Prime(&p.paints, w.Joints(), shown, draw.All[phys3d.Joint](display.Chalk))
	draw.Prime(&p.paints, w.Fields(), shown, draw.All[phys3d.Field](display.Mist))
	draw.Prime(&p.paints, w.Waters(), shown, draw.All[phys3d.Water](draw.Sea))
}

func countTies(w *phys3d.World) map[phys3d.Particle]draw.Ties {
	ties := map[phys3d.Particle]draw.Ties{}
	for s := range w.Springs() {
		a, b := s.Ends()
		for _, end := range [...]phys3d.Particle{a.Particle(), b.Particle()} {
			ties[end] = ties[end].With(s.Def())
		}
	}
	return ties
}

// Sense follows what is in each sensor after a step, so that it can light up.
func Sense(sensed draw.Sensed[phys3d.Body], w *phys3d.World) {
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
		p.carried[f] = p.carried[f].Add(f.Def().Velocity.Scale(phys3d.StepTime))
	}
	for w := range p.world.Waters() {
		p.carried[w] = p.carried[w].Add(w.Def().Current.Scale(phys3d.StepTime))
	}
	maps.DeleteFunc(p.carried, func(t draw.Thing, _ geom.Vec3) bool { return !t.Valid() })
}

// Draw paints what has been noticed. The room must be that of the painter's world.
func (p *Painter) Draw(l *display.List3, room Room) {
	w, coats := p.world, &p.paints
	p.models, p.older = p.older, p.models
	clear(p.models)
	for b, coat := range draw.Shown(coats, w.Bodies()) {
		p.drawBody(l, b, coat.Color)
	}
	for jelly, coat := range draw.Shown(coats, w.SoftBodies()) {
		p.drawSurface(l, jelly.AppendSurface, display.Look{Color: coat.Color, Finish: display.Glossy})
	}
	for cloth, coat := range draw.Shown(coats, w.Cloths()) {
		p.drawSurface(l, cloth.AppendSurface, display.Look{Color: coat.Color, Finish: display.Woven})
	}
	for each, coat := range draw.Shown(coats, w.Particles()) {
		Particle(l, each, coat.Woven, coat.Color)
	}
	for s, coat := range draw.Shown(coats, w.Springs()) {
		radius, woven := p.strand(s)
		p.brush.Spring(l, s, !woven && draw.Springy(s.Def()), radius, coat.Color)
	}
	for j, coat := range draw.Shown(coats, w.Joints()) {
		p.brush.Joint(l, Joint{Joint: j, Color: coat.Color})
	}
	for water, coat := range draw.Shown(coats, w.Waters()) {
		room.Water(l, water, p.carried[water], coat.Color)
	}
	for f, coat := range draw.Shown(coats, w.Fields()) {
		switch def := f.Def(); def.Kind {
		case phys3d.Wind:
			draw.Wind(l, cmp.Or(def.Region, room.InView()), def.Velocity, p.carried[f], Streaks, coat.Color)
		case phys3d.Attractor, phys3d.Repulsor:
			draw.Glow(l, def.Position, cmp.Or(def.Radius, w.Config().UnitsPerMeter/10), coat.Color)
		case phys3d.Custom:
		}
	}
}

func (p *Painter) drawBody(l *display.List3, b phys3d.Body, color display.Color) {
	pose, first := b.Pose(), true
	for part := range b.Shape().Parts() {
		piece := Piece{part, part.Pose(), p.model(part)}
		look := display.Look{Color: piece.Shade(color, b.Sensor(), p.sensed[b] > 0, false)}
		if first && b.Kind() != phys3d.Static && piece.Rolls(l, 1) {
			look.Finish = display.Marked
		}
		piece.Draw(l, pose, 1, look)
		first = false
	}
}

// model returns that of a part, or nil if the display list has its shape.
func (p *Painter) model(part phys3d.Part) func() *display.Model {
	crease := Crease
	switch form, sharp := part.Form(), part.Radius() == 0; {
	case form == phys3d.SphereForm, form == phys3d.CapsuleForm, sharp && (form == phys3d.BoxForm || form == phys3d.CylinderForm):
		return nil
	case sharp && form == phys3d.HullForm:
		crease = 0
	}
	if p.models[part] == nil {
		if p.models[part] = p.older[part]; p.models[part] == nil {
			p.models[part] = Lazily(part.Mesh, crease)
		}
	}
	return p.models[part]
}

func (p *Painter) drawSurface(l *display.List3, appendTo func(geom.Mesh) geom.Mesh, look display.Look) {
	p.surface = appendTo(geom.Mesh{Points: p.surface.Points[:0], Triangles: p.surface.Triangles[:0]})
	l.Surface(display.Surface{Mesh: p.surface}, look)
}

// strand reports whether a spring is woven into something, and if it is solid too, how thick it is.
func (p *Painter) strand(s phys3d.Spring) (radius float64, woven bool) {
	a, b := s.Ends()
	for _, end := range [...]phys3d.Particle{a.Particle(), b.Particle()} {
		if p.paints.Coat(end).Woven {
			if woven = true; s.Def().Solid {
				radius = min(cmp.Or(radius, end.Radius()), end.Radius())
			}
		}
	}
	return radius, woven
}
