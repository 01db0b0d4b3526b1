package grains

type eviction struct {
	id           int32
	near, barred Cell
}

// Build makes walls of some cells. The grains that were there go to the nearest that are free.
func (g *Grid) Build(cells []int32) {
	for _, cell := range cells {
		c := Cell(cell)
		if _, ok := g.Grain(c); ok {
			g.Evict(g.Lift(c), c, 0)
		}
		if !g.wall.has(c) {
			g.SetWall(c, true)
		}
	}
	g.Rehouse()
}

// Evict notes that a lifted grain wants a cell near a given one, if possible one that can be reached
// without a barred step. Call Rehouse before anything else.
func (g *Grid) Evict(id int32, near, barred Cell) {
	g.evicted = append(g.evicted, eviction{id, near, barred})
}

// Rehouse gives each evicted grain the nearest free cell. One that finds none waits in the air.
//
// A search can be as long as the sand is large. So past some total, the rest go on top of
// whatever is above them, walls included.
func (g *Grid) Rehouse() {
	budget := 8*len(g.ids) + 1<<20
	for _, e := range g.evicted {
		c, ok := e.near, false
		if budget > 0 {
			if c, ok = g.vacancy(e.near, e.barred); !ok && e.barred != 0 {
				budget -= len(g.queue)
				c, ok = g.vacancy(e.near, 0)
			}
			budget -= len(g.queue)
		} else {
			for up := -g.Down(c); up != 0 && g.inside(c) && !g.Free(c); {
				c += up
			}
			ok = g.Free(c)
		}
		if ok {
			g.putNear(e.id, c)
		} else {
			g.hold(e.id, g.Center(e.near))
		}
	}
	g.evicted = g.evicted[:0]
}

// putNear is Put for a cell that may be far off. The grain is then drawn there at once, not gliding through all between.
func (g *Grid) putNear(id int32, c Cell) {
	const farthestGlide = 6
	g.Put(id, c)
	if at := g.Center(c); at.Dist(g.Drawn(id)) > farthestGlide {
		g.DrawAt(id, at)
	}
}

// vacancy returns the free cell that is the fewest steps from a given one, and leaves all that it
// looked at in the queue. The way may lead through grains, and out of a wall, but not into one.
func (g *Grid) vacancy(start, barred Cell) (found Cell, ok bool) {
	g.queue = g.queue[:0]
	if g.Free(start) || g.empty == 0 {
		return start, g.empty > 0
	}
	// The search favours the face that it tries first, so each has its chance.
	faces, luck := g.faces(), g.dice.roll()
	for i := range faces {
		k := i + int(luck%uint64(len(faces)-i))
		faces[i], faces[k], luck = faces[k], faces[i], luck>>8
	}

	seen := g.scratch()
	seen.set(start)
	g.queue = append(g.queue, int32(start))
search:
	for next := 0; next < len(g.queue); next++ {
		c := Cell(g.queue[next])
		for _, face := range faces {
			switch n := c + face; {
			case face == barred:
			case g.Free(n):
				found, ok = n, true
				break search
			case !seen.has(n) && (!g.wall.has(n) || g.wall.has(c) && g.inside(n)):
				seen.set(n)
				g.queue = append(g.queue, int32(n))
			}
		}
	}
	for _, c := range g.queue {
		seen[c>>6] = 0
	}
	return found, ok
}

// inside reports whether a cell is part of the grid, and not of the wall round it.
func (g *Grid) inside(c Cell) bool {
	x, y, z := g.Place(c)
	return c >= g.first && x < g.size[0] && y < g.size[1] && z < g.size[2]
}
