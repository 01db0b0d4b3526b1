package cloth

import (
	"math"

	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
)

// A sheet's threads and pleats have lanes while it is awake. They are coloured as if
// no particle were pinned, and read the masses as they go, so pinning changes nothing
// here, and a thread that snaps only leaves a hole.

func (s *Store) seat(c *sheet) {
	if c.seated {
		return
	}
	c.seated, s.changed = true, true
	for spring := range c.threads {
		a, b := s.springs.Graph.Ends(spring)
		t, k := s.threads.Seat(spring, graph.Nodes{a, b})
		t.A.Set(k, a)
		t.B.Set(k, b)
		s.Retune(spring)
	}
	for way := Along; way <= Across; way++ {
		for index := range int32(len(c.springs)) {
			if line := c.line(index, way); c.Bend[way]+c.Calm > 0 && line[0] != line[1] && line[1] != line[2] {
				p, k := s.pleats.Seat(pleatOf(line[1], way), graph.Nodes{line[0], line[1], line[2]})
				for n, slot := range line {
					p.Bodies[n].Set(k, slot)
				}
				p.Compliance[k], p.Damping[k] = 1/max(c.Bend[way], 1e-20), c.Calm
			}
		}
	}
}

func (s *Store) unseat(c *sheet) {
	if !c.seated {
		return
	}
	c.seated, s.changed = false, true
	for spring := range c.threads {
		s.woven[spring].tension = s.Tension(spring)
		s.threads.Unseat(spring)
	}
	for p := range c.Mesh.Slots() {
		s.unpleat(p, Along)
		s.unpleat(p, Across)
	}
}

// pleatOf names a pleat by its middle particle.
func pleatOf(particle int32, way Way) int32 { return 2*particle + int32(way) }

func (s *Store) unpleat(particle int32, way Way) {
	if s.pleats.Seated(pleatOf(particle, way)) {
		s.pleats.Unseat(pleatOf(particle, way))
	}
}

// line returns the slots of a particle and of those before and after it one way. It
// stands in for any that it has no thread to.
func (c *sheet) line(index int32, way Way) [3]int32 {
	slots, stride := c.Mesh.Particles, c.stride(way)
	line := [3]int32{slots[index], slots[index], slots[index]}
	if index >= stride && c.springs[index-stride][way] != none {
		line[0] = slots[index-stride]
	}
	if c.springs[index][way] != none {
		line[2] = slots[index+stride]
	}
	return line
}

// yield is the share of a firming thread's stretch that it gives way by, in time.
const yield = 0.4

// Retune follows a change to a thread's length, stiffness or damping.
func (s *Store) Retune(spring int32) {
	c := s.woven[spring].sheet
	if c.rate = -1; !c.seated {
		return
	}
	d, compliance := s.springs.Def(spring), s.springs.Compliance(spring)
	t, k := s.threads.At(spring)
	t.Rest[k], t.Compliance[k], t.Lag[k] = d.Length, compliance, d.Damping*compliance
	if c.Firm > 0 && s.woven[spring].way <= Across {
		t.Firming[k], t.Yield[k] = f32.Inverse(c.Firm*d.Length), yield
	}
	stretch := s.bodies.Position[d.B.Body].P.Sub(s.bodies.Position[d.A.Body].P).Len() - d.Length
	crept := float32(t.Yield[k] * stretch)
	t.Length[k], t.Stretch[k] = d.Length+crept, stretch-crept
	t.Most[k], t.Limit[k] = kernel.Select(d.Slack, 0, math.MaxFloat32), math.MaxFloat32
	if d.SnapStrain > 0 && d.Length > 0 {
		t.Limit[k], c.brittle = d.Length*(1+d.SnapStrain), true
	}
}

// rateOf returns how many beats a second a seated sheet needs: one for each radian of
// the fastest swing that a side of a cell gives a particle, and more with stiff diagonals.
//
// In a net, a thread's neighbours add half of its mobility to its compliance. With
// diagonals as stiff as the sides they add up to three quarters, depending on how the
// cloth is pulled. Taking two thirds leaves it a little soft, rather than ever too stiff.
func (s *Store) rateOf(c *sheet) float32 {
	if c.rate >= 0 {
		return c.rate
	}
	var sides, diagonals float32 // the greatest k / m
	for spring := range c.threads {
		t, k := s.threads.At(spring)
		square := 1 / max(t.Compliance[k]*min(s.bodies.Info[t.A.Get(k)].Mass, s.bodies.Info[t.B.Get(k)].Mass), 1e-20)
		if s.woven[spring].way <= Across {
			sides = max(sides, square)
		} else {
			diagonals = max(diagonals, square)
		}
	}
	crowding := 0.5 + float32(min(diagonals*f32.Inverse(sides), 1)/6)
	for spring := range c.threads {
		t, k := s.threads.At(spring)
		t.Crowding[k] = crowding
	}
	c.rate = f32.Sqrt(sides + diagonals)
	return c.rate
}

// layOut closes the holes among the lanes, and gives stitches to the sheets that are seated.
func (s *Store) layOut() {
	s.threads.Pack()
	s.pleats.Pack()
	if !s.changed {
		return
	}
	s.changed = false
	s.stitches.Clear()
	for i := range s.Slots.All() {
		if c := s.sheets[i]; c.seated {
			for p := range c.Mesh.Slots() {
				s.particles[p].lane = s.stitches.Lend(p)
				s.sew(p)
			}
		}
	}
}

// sew tells a particle's stitch what is round it.
func (s *Store) sew(slot int32) {
	p := &s.particles[slot]
	stitch, k := s.stitches.At(p.lane)
	stitch.Body.Set(k, slot)
	for way := Along; way <= Across; way++ {
		line := p.sheet.line(p.index, way)
		stitch.Around[2*way].Set(k, line[0])
		stitch.Around[2*way+1].Set(k, line[2])
	}
	stitch.Air[k] = p.sheet.Air * p.sheet.cover(p.index)
}

// cover returns how many cells' worth of the cloth a particle stands for.
func (c *sheet) cover(index int32) (cells float32) {
	for corner := range int32(4) {
		if cell, ok := c.cell(index, -corner%2, -corner/2); ok && !c.torn[cell] {
			cells += 0.25
		}
	}
	return cells
}
