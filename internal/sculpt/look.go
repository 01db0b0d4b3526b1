package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A neighbor is a site of the same sheet of surface, as a flake sees it.
type neighbor struct {
	at   geom.Vec2 // in the flake's plane
	site int32
	// stark is across a border or a crease, and under is hidden by the flake if that reaches it.
	stark, under, samePaint bool
}

// A view is what a flake sees.
type view struct {
	like, unlike []neighbor
	hidden       float64 // the share of its sky
}

// A neighbor is unlike a flake if their coats' contrast is more than tint, and stark if it is more than border.
const tint, border = 0.045, 0.13

// These are cosines between normals. Past bend a neighbor is unlike, or past shinyBend if a highlight would show
// it. Past crease it is stark, and past back it is the other side of a wall.
const shinyBend, bend, crease, back = 0.982, 0.956, 0.77, -0.5

// look finds what is in sight of a flake.
func (w *view) look(v *survey, f *flake) {
	*w = view{like: w.like[:0], unlike: w.unlike[:0]}
	span := func(x float64, axis int) (first, last int) {
		return max(int(x-sight)/brickSide, 0), min(int(x+sight+1)/brickSide, v.size[axis]-1)
	}
	x0, x1 := span(f.at.X, 0)
	y0, y1 := span(f.at.Y, 1)
	z0, z1 := span(f.at.Z, 2)
	for z := z0; z <= z1; z++ {
		for y := y0; y <= y1; y++ {
			for _, b := range v.index[v.place(x0, y, z) : v.place(x1, y, z)+1] {
				if b == 0 {
					continue
				}
				for i := range v.bricks[b-1].patches {
					w.lookAt(v, &v.bricks[b-1].patches[i], f)
				}
			}
		}
	}
}

func (w *view) lookAt(v *survey, p *patch, f *flake) {
	way := p.center.Sub(f.at)
	square, reach := way.Dot(way), sight+p.radius
	if square > reach*reach {
		return
	}
	height := way.Dot(f.normal)
	if toward := float64(2*p.size) - way.Dot(p.area); height > 0.4 && toward > 0 && square < sight*sight {
		// The form factor of a disc (as in Bunnell's ambient occlusion), which fades at the edge of sight. It stands
		// back a little, so as not to be edge on in a crease, and is softened close up, where patches would show.
		soft := square + 6
		w.hidden += (height - 0.4) * toward * (1 - square/(sight*sight)) / (math.Pi * soft * soft)
	}
	if p.flat && (f.normal.Dot(v.sites[p.first].normal) < back || math.Abs(height)-p.radius > 0.45*sight) {
		return
	}
	straight := f.straight()
	for i := p.first; i < p.end; i++ {
		s := &v.sites[i]
		way := s.at.Sub(f.at)
		square := way.Dot(way)
		if square > sight*sight {
			continue
		}
		height, cos := math.Abs(way.Dot(f.normal)), s.normal.Dot(f.normal)
		if cos < back || float64(height*height) > 1+float64(0.2*square) {
			continue
		}
		contrast := f.coat.contrast2(&s.coat)
		n := neighbor{
			at: geom.V(way.Dot(f.u), way.Dot(f.v)), site: i,
			samePaint: contrast < border*border, under: cos > crease || height < 0.1 && !f.onEdge,
		}
		if n.stark = !n.samePaint || cos < crease || height > sag; n.stark || contrast > tint*tint || cos < straight {
			w.unlike = append(w.unlike, n)
		} else {
			w.like = append(w.like, n)
		}
	}
}
