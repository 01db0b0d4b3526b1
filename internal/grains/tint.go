package grains

import "image/color"

// shades are a grain's colour at the start and at the end of the present fade.
type shades struct {
	from, to [3]uint8
	dye      bool
}

func newShades(c color.RGBA, dye bool) shades {
	rgb := [3]uint8{c.R, c.G, c.B}
	return shades{rgb, rgb, dye}
}

// tint is how colours change. A fade costs nothing until a colour is read.
type tint struct {
	done, steps int // of the fade
	dyes        []int32
	soaking     int // steps left in which dye stains
}

func (t *tint) busy() bool { return t.done < t.steps || t.soaking > 0 }

func (t *tint) fade() { t.done = min(t.done+1, t.steps) }

// Color returns a grain's colour.
func (g *Grid) Color(id int32) color.RGBA {
	s, t := &g.colors[id], &g.tint
	rgb := s.to
	if t.done < t.steps {
		for i, from := range s.from {
			rgb[i] = uint8(int(from) + (int(s.to[i])-int(from))*t.done/t.steps)
		}
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}
}

// Repaint fades each grain, over some steps, to the colour that paint makes of its present one. Dye is left as it is.
func (g *Grid) Repaint(steps int, paint func(id int32, was color.RGBA) color.RGBA) {
	for id := range g.IDs() {
		if s := &g.colors[id]; g.Has(id) && !s.dye {
			was := g.Color(id)
			s.from, s.to = newShades(was, false).to, newShades(paint(id, was), false).to
		}
	}
	g.tint.done, g.tint.steps = 0, steps
	g.revision++
}

// stain moves the colour of each grain that touches dye an eighth of the way to the dye's.
//
// Between two dyes a grain would change for ever. So a stain goes on only for as long
// after the sand last moved as one dye takes to soak in.
func (g *Grid) stain(stirred bool) {
	const soak = 32 // steps
	t := &g.tint
	if stirred && len(t.dyes) > 0 {
		t.soaking = soak
	}
	if t.soaking == 0 {
		return
	}
	t.soaking--
	faces := g.faces()
	for _, dye := range t.dyes {
		c, ok := g.Cell(dye)
		if !ok {
			continue
		}
		for _, face := range faces {
			if id, ok := g.Grain(c + face); ok && !g.colors[id].dye {
				s := &g.colors[id]
				s.from, s.to = towards(s.from, g.colors[dye].to), towards(s.to, g.colors[dye].to)
			}
		}
	}
}

// towards rounds away from where it starts, so that it gets there.
func towards(from, to [3]uint8) [3]uint8 {
	for i := range from {
		if gap := int(to[i]) - int(from[i]); gap > 0 {
			from[i] += uint8((gap + 7) / 8)
		} else {
			from[i] -= uint8((7 - gap) / 8)
		}
	}
	return from
}
