package toy

import (
	"slices"

	"github.com/jostle/jostle/phys3d"
)

// A bond is a spring of no length, from a point of a soft to its place on a part or in the air.
type bond struct {
	phys3d.Spring
	point int
}

// bond adds a soft's memory and glue, and a cloth's ties.
func (t *Toy) bond(s *soft) {
	const (
		// Rates are in radians a second. Glue is as firm as a substep can hold, every way at once.
		glueRate, memoryRate = 200, 40
		// Near its knot a rope's memory is so many times as quick, so that an arm leaves the body the way it was made to.
		rooted  = 3
		damping = 0.35 // of critical
	)
	add := func(k knot, rate, raised float64) bond {
		p := s.particles[k.point]
		stiffness := p.Mass() * rate * rate
		return bond{t.world.AddSpring(t.end(s, k, raised), p, phys3d.SpringDef{Length: phys3d.Some(0), K: stiffness, Damping: 2 * damping * stiffness / rate}), k.point}
	}
	for i, p := range s.particles {
		if !p.Valid() {
			continue
		}
		own, rate := knot{point: i, part: s.own, soft: none}, float64(memoryRate*s.Memory)
		if s.rope() && len(s.knots) > 0 {
			near := 1 - float64(max(i-s.knots[0].point, s.knots[0].point-i))/float64(s.cells())
			rate *= 1 + float64((rooted-1)*near*near*near)
		}
		if s.Memory > 0 {
			s.memory = append(s.memory, add(own, rate, t.sag(s, i, rate)))
		}
		if s.rope() && s.Peel > 0 {
			s.glue = append(s.glue, add(own, glueRate, 0))
		}
	}
	for _, k := range s.knots {
		switch p := s.particles[k.point]; {
		case !p.Valid():
		case s.Peel > 0:
			s.glue = append(s.glue, add(k, glueRate, 0))
		case k.part == none || t.fixed(t.parts[k.part].carrier()):
			p.Pin()
		default:
			t.world.AddSpring(t.end(s, k, 0), p, phys3d.SpringDef{Length: phys3d.Some(0)})
		}
	}
}

// sag returns how far a point would hang below a bond of some rate. Its memory aims that much
// higher, so that a curl stands as it was made. One that the floor bears is left to droop when it is lifted.
func (t *Toy) sag(s *soft, point int, rate float64) float64 {
	const most, aloft = 0.5, 0.1 // radii
	height := s.rest[point].Y - s.radii[point] - t.area.Min.Y
	return float64(t.radii(min(gravity/(rate*rate), most)) * clamp(height/t.radii(aloft), 0, 1))
}

// peel undoes the glue that is pulled too hard.
func (t *Toy) peel(s *soft) {
	const quiet = 0.1 // seconds between events
	for _, b := range s.glue {
		if b.Valid() && b.Tension() > s.Peel*t.weight() {
			b.Remove()
			t.sound(s, Clicked, b.point, quiet)
		}
	}
	// What has peeled clear of the parts meets them from now on.
	s.buried = slices.DeleteFunc(s.buried, func(i int) bool {
		p := s.particles[i]
		if slices.ContainsFunc(s.glue, func(b bond) bool { return b.Valid() && max(b.point-i, i-b.point) <= 1 }) || t.inPart(s.ball, p.Position()) {
			return false
		}
		p.SetFilter(phys3d.Filter{Layers: t.gauge(s).layer, Ignore: gauges[0].layer | gauges[1].layer})
		return true
	})
}

// snap parts a rope that is stretched too far, in the middle of its taut links. It then
// has time to recoil, or it would go to pieces.
func (t *Toy) snap(s *soft) {
	const recoil, taut = 0.3, 0.7 // seconds, and a share of Snap
	first, last, most := none, none, 0.0
	for i, link := range s.threads {
		if link.Valid() && link.Strain() > taut*s.Snap {
			if last, most = i, max(most, link.Strain()); first == none {
				first = i
			}
		}
	}
	if most <= s.Snap || s.recoil.running() {
		return
	}
	at := (first + last) / 2
	if s.torn[at] || s.threads[at].Strain() <= taut*s.Snap { // two hands, on two stretches of it
		at = last
	}
	s.recoil = countdownOf(recoil)
	t.reportSoft(Snapped, s, s.nodes[at].Position)
	s.threads[at].Remove()
	s.torn[at] = true
	fromEnd := len(s.knots) > 0 && s.knots[0].point > 0
	for _, b := range s.memory {
		if b.Valid() && (b.point > at) != fromEnd {
			b.Remove()
		}
	}
}

// tear marks the cells of a cloth that have lost a side.
func (t *Toy) tear(s *soft) {
	const quiet = 0.1                   // seconds between events
	between := (s.columns - 1) * s.rows // the first of the threads between the rows
	for cell, torn := range s.torn {
		i := s.corners(cell)[0]
		sides := [...]int{cell, cell + s.columns - 1, between + i, between + i + 1}
		if !torn && slices.ContainsFunc(sides[:], func(k int) bool { return !s.threads[k].Valid() }) {
			s.torn[cell] = true
			t.sound(s, Snapped, i, quiet)
		}
	}
}

// sound reports an event at a point, and then none for some seconds.
func (t *Toy) sound(s *soft, kind EventKind, point int, quiet float64) {
	if s.quiet.running() {
		return
	}
	s.quiet = countdownOf(quiet)
	t.reportSoft(kind, s, s.nodes[point].Position)
}
