package sandpit

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/phys3d"
)

// march returns the first point of the world along a ray where the grid has what is sought.
func (s *Space) march(r hands.Ray, sought func(local geom.Vec3) bool) (geom.Vec3, bool) {
	nearest, frame, stride := s.center().Sub(r.Origin).Dot(r.Direction), s.Pose(), s.sand.CellSize()/2
	from := max(nearest-s.radius(), 0)
	for i := range int(math.Ceil(2 * s.radius() / stride)) {
		if at := r.At(from + float64(float64(i)*stride)); sought(frame.ToLocal(at)) {
			return at, true
		}
	}
	return geom.Vec3{}, false
}

// touch returns where a ray meets the container, or a body that is fixed to it.
func (s *Space) touch(r hands.Ray) (geom.Vec3, bool) {
	at, touched := s.march(r, s.inside.has)
	end := at
	if !touched {
		end = r.At(2 * (r.Origin.Dist(s.center()) + s.radius()))
	}
	if hit, ok := s.bodies.CastRay(r.Origin, end, phys3d.Filter{}); ok && slices.ContainsFunc(s.carried, func(f fitting) bool { return f.Body == hit.Body }) {
		return hit.Point, true
	}
	return at, touched
}

// CanGrab reports whether a ray touches the container.
func (s *Space) CanGrab(r hands.Ray) bool {
	_, ok := s.touch(r)
	return ok
}

// Aim returns the first grain along a ray. If there is none, it returns the ray's middle
// within the container, or if it misses that too, another point.
func (s *Space) Aim(r hands.Ray, otherwise geom.Vec3) geom.Vec3 {
	grain := func(local geom.Vec3) bool { _, ok := s.sand.GrainAt(local); return ok }
	if at, ok := s.march(r, grain); ok {
		return at
	}
	in, ok := s.march(r, s.inside.has)
	if !ok {
		return otherwise
	}
	back := hands.Ray{Origin: in.Add(r.Direction.Scale(2 * s.radius())), Direction: r.Direction.Scale(-1)}
	if out, ok := s.march(back, s.inside.has); ok {
		return in.Lerp(out, 0.5)
	}
	return in
}

// Press takes hold of the container, if the ray touches it and no other pointer has it.
func (s *Space) Press(p hands.Pointer, r hands.Ray) bool {
	at, ok := s.touch(r)
	return ok && s.gimbal.ball.press(p, r, s.center(), max(at.Dist(s.center()), s.radius()/2))
}

// HeldBy reports whether a pointer has the container.
func (s *Space) HeldBy(pointer int) bool { return s.gimbal.ball.heldBy(pointer) }

// Drag turns the container, for the pointer that has it.
func (s *Space) Drag(p hands.Pointer, r hands.Ray) { s.gimbal.ball.drag(p, r) }

// Release lets go, for the pointer that has it. A throw leaves it coasting.
func (s *Space) Release(p hands.Pointer, r hands.Ray) hands.Gesture {
	return s.gimbal.ball.release(p, r)
}

// Cancel lets go, with no gesture.
func (s *Space) Cancel() { s.gimbal.ball.hold = nil }
