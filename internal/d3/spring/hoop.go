package spring

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// hoop is the circle that a rope would follow from a place where it touches a body, if
// it went on round. A post is a hoop with no radius.
type hoop struct {
	center vec.V
	out    vec.V // from the centre towards that place
	axis   vec.V // the rope runs anticlockwise about it
	radius float32
}

// carried returns a hoop in a pose's frame as the world sees it.
func (h hoop) carried(by vec.Pose) hoop {
	return hoop{by.ToWorld(h.center), by.Q.Rotate(h.out), by.Q.Rotate(h.axis), h.radius}
}

// point returns the point that lies in a direction from the centre.
func (h *hoop) point(direction vec.V) vec.V { return h.center.Plus(h.radius, direction) }

// tangent returns the direction from the centre of the place where a rope from a point
// arrives, or at a sense of -1, where one leaves for it. If the point is not clear of the
// hoop, that is the place nearest it.
func (h *hoop) tangent(p vec.V, sense float32) (direction vec.V, outside bool) {
	if h.radius == 0 {
		return vec.V{}, true
	}
	apart := p.Sub(h.center)
	toward, distance := apart.Plus(-apart.Dot(h.axis), h.axis).Split()
	switch {
	case distance == 0:
		return h.out, false
	case distance <= h.radius:
		return toward, false
	}
	cos := h.radius / distance
	return toward.Scale(cos).Plus(sense*f32.Sqrt(1-float32(cos*cos)), h.axis.Cross(toward)), true
}

// angle returns how far it is round from one direction to another.
func (h *hoop) angle(from, to vec.V) float32 {
	return float32(exact.Atan2(float64(from.Cross(to).Dot(h.axis)), float64(from.Dot(to))))
}
