package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
)

// A twist holds a layer. The pointer is taken to rub the face that it was pressed on, so a
// straight drag goes on turning a row of a cube after that has left it behind, and a round
// one winds a disc. Its points and directions are on the body.
type twist struct {
	t      *Toy
	layer  int
	toBody geom.Rotation
	point  geom.Vec3 // that was pressed
	sight  geom.Vec3 // the way that the eye saw it
	face   geom.Vec3 // the normal there

	at     geom.Vec3     // of the pointer, on the face
	wanted float64       // the angle that it asks for
	path   stroke.Stroke // of that, as x
	seized bool          // whether it has the layer, which must wait for those that cross it
}

// handled returns the part that a hand on p moves: a piece by which it can turn a layer, or else p's host.
func (t *Toy) handled(p *part) *part {
	for ; p.Joint.Kind == Weld; p = p.parent {
		for i := range t.layers {
			if t.turnsBy(i, p) && (p.rider.roams || t.def.Fixed) {
				return p
			}
		}
	}
	return p
}

func (t *Toy) turnsBy(layer int, p *part) bool {
	return p.rider.in(layer) && t.layers[layer].handles&p.bit() != 0
}

// twist takes hold of the layer that best matches a drag so far, if there is one.
func (t *Toy) twist(g *grip) hold {
	r := &g.part.rider
	h := &twist{t: t, toBody: t.pose.Parts[0].Rotation.Inverse(), point: r.places[r.place].pose.Move(g.hit.Rest)}
	h.sight, h.at = h.toBody.Rotate(g.hit.Point.Sub(g.ray.Origin).Unit()), h.point
	h.face, h.path = t.faceAt(h.point, h.sight), stroke.Begin(g.pointer, geom.Vec3{})

	const better = 1e-3
	drag, best := h.onFace(g).Sub(h.point).Unit(), -1.0
	for i := range t.layers {
		// A layer that is seen end on counts for half: a drag along a row means that row.
		l := &t.layers[i]
		match := float64(math.Abs(h.way(l, h.point).Unit().Dot(drag)) * (1 - float64(0.5*math.Abs(l.Axis.Dot(h.face)))))
		if t.turnsBy(i, g.part) && match > best+better {
			h.layer, best = i, match
		}
	}
	if best < 0 {
		return nil
	}
	return h
}

// faceAt returns the normal, towards the eye, of the end of the layers that a point is on.
// One that is on no end is taken to face the eye.
func (t *Toy) faceAt(point, sight geom.Vec3) geom.Vec3 {
	face, least := sight.Scale(-1), t.radii(0.1)
	for i := range t.layers {
		l := &t.layers[i]
		normal, depth := l.Axis, l.ends[1]-point.Dot(l.Axis)
		if normal.Dot(sight) > 0 {
			normal, depth = l.Axis.Scale(-1), point.Dot(l.Axis)-l.ends[0]
		}
		if depth < least {
			face, least = normal, depth
		}
	}
	return face
}

// onFace returns where the pointer is on the plane of the face, which has no horizon.
func (h *twist) onFace(g *grip) geom.Vec3 {
	const grazing = 0.25
	moved := h.toBody.Rotate(g.ray.Abreast(g.hit.Point).Sub(g.hit.Point))
	return h.point.Add(h.flat(moved.Add(h.sight.Scale(moved.Dot(h.face) / max(-h.sight.Dot(h.face), grazing)))))
}

func (h *twist) flat(v geom.Vec3) geom.Vec3 { return v.Sub(h.face.Scale(v.Dot(h.face))) }

// way returns how fast a layer moves a point along the face, for each radian.
func (h *twist) way(l *layer, point geom.Vec3) geom.Vec3 {
	return h.flat(l.Axis.Cross(point.Sub(l.At)))
}

func (h *twist) drag(g *grip) {
	const shortest, longest = 0.15, 4 * math.Pi // lever, in radii; turn for one move of the pointer
	at := h.onFace(g)
	if at == h.at {
		h.path.End(g.pointer, h.path.At())
		return
	}
	way := h.way(&h.t.layers[h.layer], h.at.Lerp(at, 0.5))
	lever := max(way.Len(), h.t.radii(shortest))
	if turn := at.Sub(h.at).Dot(way) / (lever * lever); !math.IsNaN(turn) {
		h.at, h.wanted = at, h.wanted+clamp(turn, -longest, longest)
		h.path.Move(g.pointer, geom.Vec3{X: h.wanted})
	}
}

func (h *twist) pull(*grip) {
	t, l := h.t, &h.t.layers[h.layer]
	if blocked, _ := t.inTheWay(h.layer); !h.seized && !blocked && len(t.waiting) == 0 {
		h.seized, l.held, l.pieces = true, true, t.piecesIn(h.layer)
	}
	if h.seized {
		l.aim = h.wanted
	}
}

// release leaves the layer at the nearest detent. A flick leans that choice its way, and
// always gets it past the first.
func (h *twist) release(g *grip, gesture hands.Gesture) {
	const flick, lean = 1.5, 0.15 // rad/s; detents
	detents := h.wanted / h.t.layers[h.layer].apart()
	if speed := h.path.Velocity().X; gesture == hands.Throw && math.Abs(speed) > flick {
		if detents += math.Copysign(lean, speed); speed*h.wanted > 0 {
			detents = math.Copysign(max(math.Abs(detents), 1), speed)
		}
	}
	h.leave(detents)
	g.hold = nil
}

// leave sends the layer to a detent. A hand that was too quick for the turn before has its own made next.
func (h *twist) leave(detents float64) {
	nearest := int(math.Round(clamp(detents, -1e9, 1e9)))
	if h.seized {
		h.t.shift(h.layer, nearest)
	} else if _, byHand := h.t.inTheWay(h.layer); !byHand {
		h.t.queue(h.layer, nearest)
	}
}

func (h *twist) drop() {
	if l := &h.t.layers[h.layer]; h.seized {
		h.leave(l.angle / l.apart())
	}
}
