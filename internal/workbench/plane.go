package workbench

import (
	"iter"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
)

// Desk2 returns the desk for a simulation's world in the plane.
func Desk2(w *phys2d.World, sim display.Sim2) Desk {
	return newDesk[geom.Vec2](&plane{World: w, list: new(display.List)}, sim)
}

// plane is a 2D [world].
type plane struct {
	*phys2d.World
	list    *display.List
	breaks  uint64 // so far, which seeds the next
	touches []phys2d.Contact
	points  []geom.Vec2
}

func (p *plane) laws() (gravity geom.Vec2, drag, meter float64) {
	c := p.Config()
	return c.Gravity, c.Drag, c.UnitsPerMeter
}

func (p *plane) things() iter.Seq[any] { return concat(p.Bodies(), p.SoftBodies(), p.Particles()) }

func (p *plane) springs() iter.Seq[tie[geom.Vec2]] {
	return ties(p.Springs(), isSeen, holder2, func(s phys2d.Spring) float64 { return strainOf(s) })
}

func (p *plane) joints() iter.Seq[tie[geom.Vec2]] { return ties(p.Joints(), isSeen, holder2, force2) }
func (p *plane) pins() iter.Seq[tie[geom.Vec2]]   { return ties(p.Joints(), isPin, holder2, force2) }

func force2(j phys2d.Joint) float64 { return j.Force().Len() }

func holder2(a phys2d.Anchor) any {
	switch {
	case a.Body().Valid():
		return a.Body()
	case a.Particle().Valid():
		return a.Particle()
	}
	return nil
}

func (p *plane) contacts() iter.Seq2[geom.Vec2, geom.Vec2] {
	p.touches = p.AppendContacts(p.touches[:0])
	return func(yield func(at, normal geom.Vec2) bool) {
		for _, c := range p.touches {
			if !yield(c.A.Position().Lerp(c.B.Position(), 0.5), c.Normal) {
				return
			}
		}
	}
}

func (p *plane) count() []Count {
	return []Count{
		tally("bodies", p.Bodies()), tally("soft bodies", p.SoftBodies()), tally("particles", p.Particles()),
		tally("springs", p.Springs()), tally("joints", p.Joints()),
	}
}

func (*plane) particles(thing any) []particle[geom.Vec2] {
	switch thing := thing.(type) {
	case phys2d.SoftBody:
		return asParticles[geom.Vec2](thing.Particles()...)
	case phys2d.Particle:
		return asParticles[geom.Vec2](thing)
	}
	return nil
}

func (*plane) swelling(thing any) (float64, bool) {
	if soft, ok := thing.(phys2d.SoftBody); ok {
		return soft.Area()/soft.RestArea() - 1, true
	}
	return 0, false
}

func (*plane) bounds(handle any) (least, most geom.Vec2, ok bool) {
	var r geom.Rect
	switch h := handle.(type) {
	case phys2d.Body:
		r = h.Shape().Bounds(h.Pose())
	case phys2d.SoftBody:
		r = h.Outline().Bounds().Grow(h.Skin())
	case phys2d.Particle:
		r = geom.Rect{Min: h.Position(), Max: h.Position()}.Grow(h.Radius())
	case interface{ Ends() (a, b phys2d.Anchor) }:
		a, b := h.Ends()
		r = geom.Rect{Min: a.Position(), Max: b.Position()}
	default:
		return least, most, false
	}
	return r.Min, r.Max, true
}

func (p *plane) nail(thing any, at geom.Vec2) { Nail2(p.World, thing.(phys2d.Body), at) }

// Nail2 pins a point of a body to the background, and leaves it free to turn there.
func Nail2(w *phys2d.World, b phys2d.Body, at geom.Vec2) phys2d.Joint {
	return w.AddJoint(phys2d.Body{}, b, phys2d.JointDef{Kind: phys2d.Hinge, At: at, UserData: display.Pin})
}

func (p *plane) pick(a Aim) (any, geom.Vec2) {
	if hold, ok := p.Pick(a.At, a.Reach); ok {
		if part := hold.Particle(); part.Valid() && part.SoftBody().Valid() {
			return part.SoftBody(), a.At
		}
		return holder2(hold), hold.Position()
	}
	if under := p.AppendBodiesOverlapping(nil, phys2d.Circle(max(a.Reach, p.list.Unit())), phys2d.Pose{Position: a.At}, phys2d.Filter{}); len(under) > 0 {
		return under[len(under)-1], a.At
	}
	return nil, a.At
}

func (*plane) screen(a Aim) screen[geom.Vec2] {
	return screen[geom.Vec2]{a.At, func(p geom.Vec2) (geom.Vec2, bool) { return p, true }, a.widen(a.Reach)}
}

func (p *plane) berth(a *Aim, size float64, _ bool) geom.Vec2 {
	view := p.list.Bounds()
	at := view.Center().Add(p.up().Scale(view.Size().Y / 4))
	if a != nil {
		at = a.At
	}
	if room := p.Config().Bounds.Grow(float64(-size / 2)); !room.Empty() {
		return geom.V(min(max(at.X, room.Min.X), room.Max.X), min(max(at.Y, room.Min.Y), room.Max.Y))
	}
	return at
}

func (p *plane) up() geom.Vec2 {
	if p.list.YDown {
		return geom.V(0, -1)
	}
	return geom.V(0, 1)
}

func (p *plane) watch(list any) pen[geom.Vec2] {
	p.list = list.(*display.List)
	return p.list
}

func (p *plane) picture() pen[geom.Vec2] { return p.list }

func (*plane) girth(tie[geom.Vec2]) float64 { return 0 } // overlays are painted last

func (p *plane) shade(thing any, color display.Color) {
	veil := display.Style{Fill: color.Mix(display.Night, 0.7).Fade(0.75)}
	switch thing := thing.(type) {
	case phys2d.SoftBody:
		p.list.Region(thing.Outline(), thing.Skin(), veil)
	case phys2d.Body:
		for part := range thing.Shape().Parts() {
			p.points = part.AppendPoints(p.points[:0], thing.Pose())
			p.list.Polygon(p.points, part.Radius(), veil)
		}
		p.list.Dot(thing.Center(), 2.5*p.list.Unit(), color)
	}
}

// Add implements [Maker].
func (p *plane) Add(kind string, at geom.Vec2, size, mass float64) any {
	def := phys2d.BodyDef{Position: at, Mass: mass}
	switch kind {
	case "ball":
		def.Restitution = phys2d.Some(0.5)
		return p.AddBody(phys2d.Circle(size/2), def)
	case "box":
		return p.AddBody(phys2d.Box(size, size), def)
	case "obstacle":
		def.Kind = phys2d.Static
		return p.AddBody(phys2d.Box(3*size, size/4), def)
	}
	ring := make(geom.Polygon, 32)
	for i := range ring {
		ring[i] = geom.Polar(0.75*size, 2*math.Pi*float64(i)/float64(len(ring)))
	}
	soft, err := p.AddSoftBody(geom.Outline{{Boundary: ring}}, phys2d.SoftBodyDef{Position: at, Mass: mass, Spacing: size / 7})
	if err != nil {
		return nil
	}
	return soft
}

// Break implements [Maker].
func (p *plane) Break(handle any, at geom.Vec2) []any {
	p.breaks++
	switch h := handle.(type) {
	case phys2d.Body:
		if Breakable2(p.World, h.Shape().Area()) {
			return asHandles(h.Shatter(phys2d.ShatterDef{Seed: p.breaks, Impact: at, Crowding: 0.6}))
		}
	case phys2d.SoftBody:
		if Breakable2(p.World, h.Area()/8) {
			return asHandles(h.Shatter(phys2d.ShatterDef{Seed: p.breaks, Impact: at, Shards: 3}))
		}
	}
	return nil
}

// Breakable2 reports whether something of an area would make shards that the world can still handle.
func Breakable2(w *phys2d.World, area float64) bool {
	meter := w.Config().UnitsPerMeter
	return area >= 0.01*meter*meter
}
