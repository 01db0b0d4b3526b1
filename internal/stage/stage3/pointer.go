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
func (s *Stage) CanGrab(r hands.Ray) bool {
	return s.hands.CanGrab(r) || s.sand != nil && s.sand.CanGrab(r)
}

// Press implements [display.Sim3].
func (s *Stage) Press(p hands.Pointer, r hands.Ray) bool {
	return s.hands.Press(p, r) || s.sand != nil && s.sand.Press(p, r)
}

// Drag implements [display.Sim3].
func (s *Stage) Drag(p hands.Pointer, r hands.Ray) {
	s.hands.Floor = s.room().Lowest() // the ground may move
	if s.hands.Drag(p, r); s.turnsSand(p.ID) {
		s.sand.Drag(p, r)
	}
}

// Release implements [display.Sim3]. A tap on the sand's container is a click.
func (s *Stage) Release(p hands.Pointer, r hands.Ray) hands.Gesture {
	if !s.turnsSand(p.ID) {
		return s.hands.Release(p, r)
	}
	gesture := s.sand.Release(p, r)
	if gesture == hands.Tap {
		s.Click(r)
	}
	return gesture
}

func (s *Stage) turnsSand(pointer int) bool { return s.sand != nil && s.sand.HeldBy(pointer) }

// Cancel implements [display.Sim].
func (s *Stage) Cancel(pointer int) {
	if s.hands.Cancel(pointer); s.turnsSand(pointer) {
		s.sand.Cancel()
	}
}

// Click implements [display.Sim3].
func (s *Stage) Click(r hands.Ray) {
	s.eye = r.Origin
	at := s.room().PointedAt(r)
	if s.sand != nil {
		at = s.sand.Aim(r, at)
	}
	s.ClickAt(at)
}
