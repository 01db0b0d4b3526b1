package grains

// Settle puts a lifted grain in the free cell that is the fewest steps from a given one. The way there
// may lead through grains, and out of a wall, but not into one. If there is no such
// cell the grain is left in flight there, and tries again in each step.
func (g *Grid) Settle(id int32, near Cell) {
	c, ok := g.vacancy(near)
	if !ok {
		g.hold(id, g.Center(near))
		return
	}
	g.putNear(id, c)
}

// putNear is Put for a cell that may be far off. The grain is then drawn there at once, not gliding through all between.
func (g *Grid) putNear(id int32, c Cell) {
	const farthestGlide = 6
	g.Put(id, c)
	if at := g.Center(c); at.Dist(g.Drawn(id)) > farthestGlide {
		g.DrawAt(id, at)
	}
}

func (g *Grid) vacancy(start Cell) (found Cell, ok bool) {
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
	g.queue = append(g.queue[:0], int32(start))
search:
	for next := 0; next < len(g.queue); next++ {
		c := Cell(g.queue[next])
		for _, face := range faces {
			switch n := c + face; {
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

// Build makes walls of some cells. The grains that were there go to the nearest that are free.
func (g *Grid) Build(cells []int32) {
	g.evicted = g.evicted[:0]
	for _, cell := range cells {
		c := Cell(cell)
		if _, ok := g.Grain(c); ok {
			g.evicted = append(g.evicted, eviction{g.Lift(c), c})
		}
		if !g.wall.has(c) {
			g.SetWall(c, true)
		}
	}
	g.rehouse()
}

type eviction struct {
	id   int32
	from Cell
}

// rehouse settles the evicted grains. A search can be as long as the sand is large, so past
// some total the rest are thrown on top of whatever is above them, walls included.
func (g *Grid) rehouse() {
	budget := 8*len(g.ids) + 1<<16
	for _, e := range g.evicted {
		if budget > 0 {
			g.queue = g.queue[:0]
			g.Settle(e.id, e.from)
			budget -= len(g.queue)
			continue
		}
		c, up := e.from, -g.Down(e.from)
		for up != 0 && g.inside(c) && !g.Free(c) {
			c += up
		}
		if g.Free(c) {
			g.putNear(e.id, c)
		} else {
			g.hold(e.id, g.Center(e.from))
		}
	}
}
