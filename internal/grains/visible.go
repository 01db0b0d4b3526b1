package grains

// EachVisible calls visit, in order of ID, for each grain that is not hidden. A grain is hidden if it
// and its six neighbours are all drawn in their cells, or near enough to leave no chink.
func (g *Grid) EachVisible(visit func(id int32)) {
	const chink = 0.05 // cells
	astray := g.scratch()
	for f, gliding := range g.glide.gliding {
		for id := int32(f * flock); gliding != 0 && id < min(int32(f+1)*flock, g.IDs()); id++ {
			if c, ok := g.Cell(id); ok && g.Drawn(id).Dist(g.Center(c)) > chink {
				astray.set(c)
			}
		}
	}
	cover := g.moved // which is clear between steps
	for word := range cover {
		cover[word] = (g.firm[word] | g.wet[word]) &^ g.wall[word] &^ astray[word]
	}
	hidden := astray
	clear(hidden)
	if faces := g.faces(); min(g.size[0], g.size[1], g.size[2]) > 1 {
		for word, all := range cover {
			for i := 0; all != 0 && i < len(faces); i++ {
				all &= cover.from(Cell(word*64) + faces[i])
			}
			hidden[word] = all
		}
	}
	for id, c := range g.cells {
		if c == lifted || c != gone && !hidden.has(Cell(c)) {
			visit(int32(id))
		}
	}
	clear(cover)
	clear(hidden)
}
