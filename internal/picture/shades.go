package picture

import (
	"image/color"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// chooseShades is choosePalette for a lit picture, which has gradients and no flat
// colours. It cuts in two, again and again, the group of colours that its mean
// stands for worst.
func chooseShades(counts map[display.Color]int) (color.Palette, map[display.Color]uint8) {
	shades := make([]shade, 0, len(counts))
	for c, count := range counts {
		// The power keeps the wide ground from taking every entry from the things on it.
		shades = append(shades, shade{c, geom.V3(float64(c.R), float64(c.G), float64(c.B)), math.Pow(float64(count), 0.8)})
	}
	slices.SortFunc(shades, func(a, b shade) int { return packed(a.color) - packed(b.color) })

	groups := []group{newGroup(shades)}
	for len(groups) < mostColors {
		worst := &groups[0]
		for i := range groups {
			if groups[i].scatter > worst.scatter {
				worst = &groups[i]
			}
		}
		if len(worst.shades) < 2 {
			break
		}
		var other group
		*worst, other = worst.cut()
		groups = append(groups, other)
	}

	palette, index := color.Palette{color.Transparent}, make(map[display.Color]uint8, len(counts))
	for _, g := range groups {
		for _, s := range g.shades {
			index[s.color] = uint8(len(palette))
		}
		palette = append(palette, color.RGBA{uint8(g.mean.X + 0.5), uint8(g.mean.Y + 0.5), uint8(g.mean.Z + 0.5), 0xff})
	}
	return palette, index
}

type shade struct {
	color  display.Color
	at     geom.Vec3
	weight float64
}

type group struct {
	shades  []shade
	mean    geom.Vec3
	scatter float64   // the weighted sum of squared distances from the mean
	axis    geom.Vec3 // the way to the shade that adds most to it
}

func newGroup(shades []shade) group {
	g, total, most := group{shades: shades}, 0.0, 0.0
	for _, s := range shades {
		total += s.weight
		g.mean = g.mean.Lerp(s.at, s.weight/total)
	}
	for _, s := range shades {
		off := s.at.Sub(g.mean)
		share := float64(s.weight * off.Dot(off))
		if g.scatter += share; share > most {
			g.axis, most = off, share
		}
	}
	return g
}

// cut parts a group of two or more shades by a plane through its mean.
func (g group) cut() (group, group) {
	near := 0
	for i, s := range g.shades {
		if s.at.Sub(g.mean).Dot(g.axis) < 0 {
			g.shades[i], g.shades[near] = g.shades[near], s
			near++
		}
	}
	return newGroup(g.shades[:near]), newGroup(g.shades[near:])
}
