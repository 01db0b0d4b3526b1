package stage3

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/phys3d"
)

// sight returns where a ray ends: on the first opaque thing that cannot be dragged,
// or else far beyond the scene.
func (s *Stage) sight(r hands.Ray) geom.Vec3 {
	far := r.At(min(r.Origin.Dist(s.area.Center())+float64(10*s.area.Size().Len()), document.Largest/2))
	hit, ok := s.world.CastRay(r.Origin, far, phys3d.Filter{})
	if ok && slices.ContainsFunc(s.bodies, func(b *body) bool { return b.Body == hit.Body && !b.Free() && b.color.A == 0xff }) {
		return hit.Point
	}
	return far
}

func (s *Stage) pick(r hands.Ray) (phys3d.Anchor, bool) {
	return s.world.PickRay(r.Origin, s.sight(r), r.Spread*r.Origin.Dist(s.view.Target))
}

// CanGrab implements [display.Sim3].
func (s *Stage) CanGrab(r hands.Ray) bool { return s.hands.CanGrab(r) }

// Press implements [display.Sim3].
func (s *Stage) Press(p hands.Pointer, r hands.Ray) bool { return s.hands.Press(p, r) }

// Drag implements [display.Sim3].
func (s *Stage) Drag(p hands.Pointer, r hands.Ray) {
	s.hands.Floor = s.room().Lowest() // the ground may move
	s.hands.Drag(p, r)
}

// Release implements [display.Sim3].
func (s *Stage) Release(p hands.Pointer, r hands.Ray) hands.Gesture { return s.hands.Release(p, r) }

// Cancel implements [display.Sim].
func (s *Stage) Cancel(pointer int) { s.hands.Cancel(pointer) }

// Click implements [display.Sim3].
func (s *Stage) Click(r hands.Ray) {
	s.eye = r.Origin
	s.ClickAt(s.room().PointedAt(r))
}
