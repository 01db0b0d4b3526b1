package stroke

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

// Carry says where in space a pointer has brought the point that it took hold of.
// That moves in the plane that faces the camera, and where it would sink into the
// ground, along the ground towards the camera.
type Carry struct {
	taken  geom.Vec3 // on the ray, which sets how far from the eye it is carried
	offset geom.Vec3 // of the point, from there
}

// Take returns the Carry for a point that a ray struck or came near.
func Take(r input.Ray, point geom.Vec3) Carry {
	taken := r.Abreast(point)
	return Carry{taken, point.Sub(taken)}
}

// Ground is the lowest that a point is carried. The zero Ground is none.
type Ground struct {
	Up     geom.Vec3 // of length 1
	Height float64   // along Up
}

// Under returns where a ray puts the point. It is the point itself for the ray
// that took it, even if that was under the ground.
func (c Carry) Under(r input.Ray, g Ground) geom.Vec3 {
	to := r.Abreast(c.taken)
	g.Height = min(g.Height, c.taken.Dot(g.Up))
	if distance, ok := g.Crossing(r); ok && distance < to.Dist(r.Origin) {
		to = r.At(distance)
	}
	return to.Add(c.offset)
}

// Crossing returns how far along a ray it comes down through the ground.
func (g Ground) Crossing(r input.Ray) (distance float64, ok bool) {
	above, descent := r.Origin.Dot(g.Up)-g.Height, -r.Direction.Dot(g.Up)
	return above / descent, above > 0 && descent > 0.01
}
