package workbench

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys3d"
)

// Desk3 returns the desk for a simulation's world in space.
func Desk3(w *phys3d.World, sim display.Sim3) Desk {
	return newDesk[geom.Vec3](&space{World: w, sim: sim, list: new(display.List3)}, sim)
}

// space is a 3D [world].
type space struct {
	*phys3d.World
	sim     display.Sim3
	list    *display.List3
	breaks  uint64 // so far, which seeds the next
	touches []phys3d.Contact
}

func (s *space) laws() (gravity geom.Vec3, drag, meter float64) {
	c := s.Config()
	return c.Gravity, c.Drag, c.UnitsPerMeter
}

func (s *space) things() iter.Seq[any] { return concat(s.Bodies(), s.SoftBodies(), s.Particles()) }

func (s *space) springs() iter.Seq[tie[geom.Vec3]] {
	return ties(s.Springs(), isSeen, holder3, func(s phys3d.Spring) float64 { return strainOf(s) })
}

func (s *space) joints() iter.Seq[tie[geom.Vec3]] { return ties(s.Joints(), isSeen, holder3, force3) }
func (s *space) pins() iter.Seq[tie[geom.Vec3]]   { return ties(s.Joints(), isPin, holder3, force3) }

func force3(j phys3d.Joint) float64 { return j.Force().Len() }

func holder3(a phys3d.Anchor) any {
	switch {
	case a.Body().Valid():
		return a.Body()
	case a.Particle().Valid():
		return a.Particle()
	}
	return nil
}

func (s *space) contacts() iter.Seq2[geom.Vec3, geom.Vec3] {
	s.touches = s.AppendContacts(s.touches[:0])
	return func(yield func(at, normal geom.Vec3) bool) {
		for _, c := range s.touches {
			if !yield(c.A.Position().Lerp(c.B.Position(), 0.5), c.Normal) {
				return
			}
		}
	}
}

func (s *space) count() []Count {
	return []Count{
		tally("bodies", s.Bodies()), tally("soft bodies", s.SoftBodies()), tally("particles", s.Particles()),
		tally("springs", s.Springs()), tally("joints", s.Joints()),
	}
}

func (*space) particles(thing any) []particle[geom.Vec3] {
	switch thing := thing.(type) {
	case phys3d.SoftBody:
		return asParticles[geom.Vec3](thing.Particles()...)
	case phys3d.Particle:
		return asParticles[geom.Vec3](thing)
	}
	return nil
}

func (*space) swelling(thing any) (float64, bool) {
	if soft, ok := thing.(phys3d.SoftBody); ok {
		return soft.Volume()/soft.RestVolume() - 1, true
	}
	return 0, false
}

func (*space) bounds(handle any) (least, most geom.Vec3, ok bool) {
	var box geom.Box
	switch h := handle.(type) {
	case phys3d.Body:
		box = h.Shape().Bounds(h.Pose())
	case phys3d.SoftBody:
		box = h.Surface().Bounds()
	case phys3d.Particle:
		box = geom.BoxAround(h.Position()).Grow(h.Radius())
	case interface{ Ends() (a, b phys3d.Anchor) }:
		a, b := h.Ends()
		box = geom.BoxAround(a.Position(), b.Position())
	default:
		return least, most, false
	}
	return box.Min, box.Max, true
}

func (s *space) nail(thing any, at geom.Vec3) { Nail3(s.World, thing.(phys3d.Body), at) }

// Nail3 is [Nail2] in space.
func Nail3(w *phys3d.World, b phys3d.Body, at geom.Vec3) phys3d.Joint {
	return w.AddJoint(phys3d.Body{}, b, phys3d.JointDef{Kind: phys3d.Ball, At: at, UserData: display.Pin})
}

// depth returns how far a pointer is from the middle of the scene, and how far it sees.
func (s *space) depth(a Aim) (middle, far float64) {
	view := s.list.View.Settled()
	middle = max(a.Ray.Origin.Dist(view.Target), s.list.Unit())
	return middle, middle + float64(3*view.Eye.Dist(view.Target))
}

// pick leaves it to the simulation to say which walls can be reached through.
func (s *space) pick(a Aim) (any, geom.Vec3) {
	middle, far := s.depth(a)
	if s.sim.CanGrab(a.Ray) {
		if hold, ok := s.PickRay(a.Ray.Origin, a.Ray.At(far), a.Ray.Spread*middle); ok {
			if part := hold.Particle(); part.Valid() && part.SoftBody().Valid() {
				return part.SoftBody(), hold.Position()
			}
			return holder3(hold), hold.Position()
		}
	}
	hit, ok := s.CastRay(a.Ray.Origin, a.Ray.At(far), phys3d.Filter{})
	if !ok || hit.Body.Shape().Bounds(phys3d.Pose{}).Size().Len() > 10*far { // an endless floor is no thing
		return nil, hit.Point
	}
	return hit.Body, hit.Point
}

// screen has the pointer near the eye, so that a knife is drawn in front of what it cuts.
func (s *space) screen(a Aim) screen[geom.Vec3] {
	middle, _ := s.depth(a)
	toCamera := geom.TurnBetween(a.Ray.Forward, geom.Vec3{Z: 1})
	return screen[geom.Vec3]{a.Ray.At(0.6 * middle), func(p geom.Vec3) (geom.Vec2, bool) {
		p = toCamera.Rotate(p.Sub(a.Ray.Origin))
		return geom.V(p.X/p.Z, p.Y/p.Z), p.Z > 0
	}, a.widen(a.Ray.Spread)}
}

// berth is over the body or the ground that the pointer is on, or else abreast of the middle of the view.
func (s *space) berth(a *Aim, size float64, falls bool) geom.Vec3 {
	at, lift := s.list.View.Settled().Target, 0.5
	if a != nil {
		_, far := s.depth(*a)
		at = a.Ray.Abreast(at)
		if distance, ok := (stroke.Ground{Up: s.up(), Height: s.list.Ground.Height}).Crossing(a.Ray); ok && s.list.HasGround() && distance < far {
			at, far = a.Ray.At(distance), distance
		}
		if hit, ok := s.CastRay(a.Ray.Origin, a.Ray.At(far), phys3d.Filter{}); ok {
			at = hit.Point.Add(hit.Normal.Sub(s.up().Scale(hit.Normal.Dot(s.up()))).Scale(size))
		}
	}
	if falls {
		lift = 2
	}
	at = at.Add(s.up().Scale(lift * size))
	if room := s.Config().Bounds.Grow(float64(-size / 2)); !room.Empty() {
		return geom.V3(min(max(at.X, room.Min.X), room.Max.X), min(max(at.Y, room.Min.Y), room.Max.Y), min(max(at.Z, room.Min.Z), room.Max.Z))
	}
	return at
}

func (s *space) up() geom.Vec3 { return s.list.View.Settled().Up }

func (s *space) watch(list any) pen[geom.Vec3] {
	s.list = list.(*display.List3)
	return s.list
}

func (s *space) picture() pen[geom.Vec3] { return s.list }

// girth is a little more than a rope's.
func (*space) girth(t tie[geom.Vec3]) float64 {
	a, okA := t.ends[0].(phys3d.Particle)
	b, okB := t.ends[1].(phys3d.Particle)
	if !okA || !okB || a.Cloth().Valid() || a.Radius() > t.from.Dist(t.to) {
		return 0
	}
	return 2.5 * min(a.Radius(), b.Radius())
}

// shade puts a body in a block of ice. A soft body's particles are marked already.
func (s *space) shade(thing any, color display.Color) {
	if b, ok := thing.(phys3d.Body); ok {
		box := b.Shape().Bounds(phys3d.Pose{}).Grow(s.list.Unit())
		s.list.Box(b.Pose().ToWorld(box.Center()), b.Rotation(), box.Size(), display.Look{Color: color.Mix(display.Night, 0.45).Fade(0.6), Finish: display.Flat})
	}
}

// Add implements [Maker].
func (s *space) Add(kind string, at geom.Vec3, size, mass float64) any {
	def := phys3d.BodyDef{Position: at, Mass: mass}
	switch kind {
	case "ball":
		def.Restitution, def.RollingResistance = phys3d.Some(0.5), 0.02
		return s.AddBody(phys3d.Sphere(size/2), def)
	case "box":
		return s.AddBody(phys3d.Box(size, size, size), def)
	case "obstacle":
		def.Kind = phys3d.Static
		return s.AddBody(phys3d.Box(1.5*size, size, 1.5*size), def)
	}
	for part := range phys3d.Sphere(0.65 * size).Parts() {
		if soft, err := s.AddSoftBody(part.Mesh(), phys3d.SoftBodyDef{Position: at, Mass: mass}); err == nil {
			return soft
		}
	}
	return nil
}

// Break implements [Maker].
func (s *space) Break(handle any, at geom.Vec3) []any {
	b, ok := handle.(phys3d.Body)
	if s.breaks++; !ok {
		return nil
	}
	return asHandles(Shatter3(s.World, b, at, s.breaks, phys3d.BodyDef{}))
}
