package cloth

// A cell is cloth for as long as it has all its threads. When it loses one it is torn:
// its triangles go, and so do its diagonals.

// Cut forgets a thread, and appends to dst the cells that this tears.
func (s *Store) Cut(dst []int32, spring int32) []int32 {
	at := s.woven[spring].place
	c := at.sheet
	if c.springs[at.index][at.way], s.woven[spring] = none, (thread{}); c.seated {
		s.threads.Unseat(spring)
	}
	cell, ok := c.cell(at.index, 0, 0)
	dst = s.tear(dst, c, cell, ok)
	if at.way <= Across {
		a, b := s.springs.Graph.Ends(spring)
		s.unpleat(a, at.way)
		s.unpleat(b, at.way)
		cell, ok = c.cell(at.index, -int32(at.way), int32(at.way)-1)
		dst = s.tear(dst, c, cell, ok)
		s.resew(c, a)
		s.resew(c, b)
	}
	return dst
}

func (s *Store) tear(dst []int32, c *sheet, cell int32, there bool) []int32 {
	if !there || c.torn[cell] {
		return dst
	}
	c.torn[cell] = true
	for _, index := range [...]int32{0, 1, c.Columns, c.Columns + 1} {
		s.resew(c, c.Mesh.Particles[c.corner(cell)+index])
	}
	return append(dst, cell)
}

func (s *Store) resew(c *sheet, particle int32) {
	if c.seated && !s.changed {
		s.sew(particle)
	}
}

// Diagonal returns one that a cell of a cloth still has.
func (s *Store) Diagonal(i, cell int32) (spring int32, ok bool) {
	c := s.sheets[i]
	springs := &c.springs[c.corner(cell)]
	spring = max(springs[Falling], springs[Rising])
	return spring, spring != none
}

// Torn reports whether a triangle of a cloth is gone.
func (s *Store) Torn(i int32, triangle int) bool { return s.sheets[i].torn[triangle/2] }

// Shed forgets a particle that has no threads.
func (s *Store) Shed(slot int32) { s.particles[slot], s.changed = particle{}, true }
