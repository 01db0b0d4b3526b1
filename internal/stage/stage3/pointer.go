package stage3

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/phys3d"
)

// A grip is a grab that follows a pointer.
type grip struct {
	phys3d.Grab
	taken  geom.Vec3 // where, which sets how far from the eye it is carried
	offset geom.Vec3 // of its target, from the pointer
}

// sight returns where a ray ends: on the first opaque thing that cannot be dragged,
// or else far beyond the scene.
func (s *Stage) sight(r display.Ray) geom.Vec3 {
	far := r.At(min(r.Origin.Dist(s.area.Center())+float64(10*s.area.Size().Len()), document.Largest/2))
	hit, ok := s.world.CastRay(r.Origin, far, phys3d.Filter{})
	if ok && slices.ContainsFunc(s.bodies, func(b *body) bool { return b.Body == hit.Body && !b.Free() && b.color.A == 0xff }) {
		return hit.Point
	}
	return far
}

func (s *Stage) pick(r display.Ray) (phys3d.Anchor, bool) {
	return s.world.PickRay(r.Origin, s.sight(r), r.Spread*r.Origin.Dist(s.view.Target))
}

// CanGrab implements [display.Sim3].
func (s *Stage) CanGrab(r display.Ray) bool {
	_, ok := s.pick(r)
	return ok
}

// Press implements [display.Sim3].
func (s *Stage) Press(pointer int, r display.Ray) bool {
	s.Release(pointer)
	hold, ok := s.pick(r)
	if ok {
		at := hold.Position()
		s.grips[pointer] = grip{s.world.AddGrab(hold, phys3d.GrabDef{}), at, at.Sub(r.Abreast(at))}
	}
	return ok
}

// Drag implements [display.Sim3]. What is held moves in the plane that faces the
// camera, and where the pointer is on the ground in front of that, along the ground.
func (s *Stage) Drag(pointer int, r display.Ray) {
	g := s.grips[pointer]
	if !g.Valid() {
		return
	}
	to := r.Abreast(g.taken)
	if ground, ok := s.ground(); ok {
		if low, ok := s.crossing(r, min(ground+s.area.Size().Len()/50, g.taken.Sub(g.offset).Dot(s.up))); ok && low < to.Dist(r.Origin) {
			to = r.At(low)
		}
	}
	g.SetTarget(to.Add(g.offset))
}

// crossing returns how far along a ray it comes down through a height.
func (s *Stage) crossing(r display.Ray, height float64) (distance float64, ok bool) {
	above, descent := r.Origin.Dot(s.up)-height, -r.Direction.Dot(s.up)
	return above / descent, above > 0 && descent > 0.01
}

// Release implements [display.Sim].
func (s *Stage) Release(pointer int) {
	if g := s.grips[pointer]; g.Valid() {
		g.Remove()
	}
	delete(s.grips, pointer)
}

// Click implements [display.Sim3]. The click is on the body or the ground that the
// ray meets near the scene, or else abreast of the middle of the view.
func (s *Stage) Click(r display.Ray) {
	at, reach := r.Abreast(s.view.Target), r.Origin.Dist(s.area.Center())+s.area.Size().Len()
	if ground, ok := s.ground(); ok {
		if distance, ok := s.crossing(r, ground); ok && distance < reach {
			at, reach = r.At(distance), distance
		}
	}
	if hit, ok := s.world.CastRay(r.Origin, r.At(reach), phys3d.Filter{}); ok {
		at = hit.Point
	}
	s.eye = r.Origin
	s.ClickAt(at)
}
