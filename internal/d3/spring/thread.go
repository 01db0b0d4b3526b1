package spring

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// A threaded body is a bead of its rope, as a particle is: the links meet at its centre,
// and tethers hold it whatever it weighs. All that it adds is that its y axis follows the rope.

// aligning is the share of the angle between them that goes in a substep.
const aligning = 0.25

// Thread makes a body a bead of the solid links that are about to be tied to it.
func (s *Store) Thread(i int32) {
	s.bodies.Info[i].Threaded = true
	s.threaded.Add(i)
}

// Release follows the removal of one of a body's springs. It is a bead no more once it
// has no solid one.
func (s *Store) Release(i int32) {
	if !s.threaded.Has(i) {
		return
	}
	for spring := range s.Graph.At(i) {
		if s.Def(spring).Solid {
			return
		}
	}
	s.bodies.Info[i].Threaded = false
	s.threaded.Remove(i)
}

func (s *Store) solveThreads() {
	for _, i := range s.threaded.Items {
		if !s.bodies.Active(i) {
			continue
		}
		// With one link, the line runs from the bead itself.
		ends := [2]body.Anchor{{Body: i}, {Body: i}}
		for spring := range s.Graph.At(i) {
			if d := s.Def(spring); d.Solid && d.A.Body == i {
				ends[1] = d.B
			} else if d.Solid {
				ends[0] = d.A
			}
		}
		s.align(i, ends)
	}
}

// align turns a body towards the line between two anchors, and the line towards the body.
func (s *Store) align(i int32, ends [2]body.Anchor) {
	b := s.bodies
	from, to := b.Now(ends[0].Body), b.Now(ends[1].Body)
	offsets := [2]vec.V{from.Q.Rotate(ends[0].Arm), to.Q.Rotate(ends[1].Arm)}
	line, length := to.P.Sub(from.P).Add(offsets[1].Sub(offsets[0])).Split()
	if length < 1e-4 {
		return
	}
	askew := line.Cross(b.Heading[i].Rotate(vec.V{Y: 1}))
	swinging := ((*space)(s).Mobility(ends[0]) + (*space)(s).Mobility(ends[1])) / float32(length*length)
	across := line.Perp()
	for _, axis := range [...]vec.V{across, line.Cross(across)} {
		lever := axis.Cross(line).Scale(1 / length)
		speed := b.Spin[i].W.Dot(axis) - b.VelocityAt(ends[1].Body, offsets[1]).Sub(b.VelocityAt(ends[0].Body, offsets[0])).Dot(lever)
		moment := -(speed + float32(aligning*b.InvH*askew.Dot(axis))) * f32.Inverse(b.InvInertia(i).Apply(axis).Dot(axis)+swinging)
		force := lever.Scale(moment)
		b.Push(i, vec.V{}, axis.Scale(moment))
		b.Push(ends[0].Body, force, offsets[0].Cross(force))
		b.Push(ends[1].Body, force.Neg(), force.Cross(offsets[1]))
	}
}
