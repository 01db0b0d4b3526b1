package water

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// facet is a triangle, anticlockwise from outside.
type facet [3]geom.Vec3

// area returns the facet's normal times its area.
func (f *facet) area() geom.Vec3 { return f[1].Sub(f[0]).Cross(f[2].Sub(f[0])).Scale(0.5) }

// volume returns that of the tetrahedron from the origin.
func (f *facet) volume() float64 { return f[0].Dot(f[1].Cross(f[2])) / 6 }

// shard is what a cut has left of a facet, or part of the lid that closed the cut.
type shard struct {
	facet
	waterline bool // the lid faces up
}

// clipper has room for a surface as it is clipped.
type clipper struct {
	kept, spare []shard
	facets      []facet
}

// addFacets counts what is inside both a closed surface and some sides.
func (c *clipper) addFacets(w *wetted, p piece, sides []side, up geom.Vec3) {
	c.kept = c.kept[:0]
	for _, f := range p.facets {
		c.kept = append(c.kept, shard{facet: f})
	}
	for _, s := range sides {
		c.kept, c.spare = appendClipped(c.spare[:0], c.kept, s, s.normal.Dot(up) > 1e-6), c.kept
	}
	for i := range c.kept {
		f := &c.kept[i]
		w.bulk.addSimplex(float64(p.swell*f.volume()), 4, f.facet)
		if f.waterline {
			w.line.addSimplex(float64(p.swell*f.area().Dot(up)), 3, facet{f.facet[0].Cross(up), f.facet[1].Cross(up), f.facet[2].Cross(up)})
		}
	}
}

// appendClipped appends the part of a closed surface that is on one side, and closes it
// again with a fan from the first point cut. Where the cut is concave, or in several
// rings, the fan's triangles overlap and cancel.
func appendClipped(dst, surface []shard, s side, waterline bool) []shard {
	var apex geom.Vec3
	cut := false
	for _, f := range surface {
		heights := [3]float64{s.height(f.facet[0]), s.height(f.facet[1]), s.height(f.facet[2])}
		lone := 0 // the corner that is alone on its side
		switch out := [3]bool{heights[0] > 0, heights[1] > 0, heights[2] > 0}; {
		case out[0] == out[1] && out[1] == out[2]:
			if !out[0] {
				dst = append(dst, f)
			}
			continue
		case out[0] == out[1]:
			lone = 2
		case out[0] == out[2]:
			lone = 1
		}
		next, last := (lone+1)%3, (lone+2)%3
		a, b, c := f.facet[lone], f.facet[next], f.facet[last]
		exit, entry := a.Lerp(b, heights[lone]/(heights[lone]-heights[next])), a.Lerp(c, heights[lone]/(heights[lone]-heights[last]))
		if heights[lone] > 0 {
			exit, entry = entry, exit
			dst = append(dst, shard{facet{entry, b, c}, f.waterline}, shard{facet{entry, c, exit}, f.waterline})
		} else {
			dst = append(dst, shard{facet{a, exit, entry}, f.waterline})
		}
		if !cut {
			apex, cut = exit, true
			continue
		}
		dst = append(dst, shard{facet{apex, entry, exit}, waterline})
	}
	return dst
}

// lines divide each face of a cube of directions into equal angles. The two in the
// middle lie either side of zero, so that what is flat comes out flat.
var lines = [...]float32{-1, 1 - math.Sqrt2, -1e-3, 1e-3, math.Sqrt2 - 1, 1}

// appendRounded appends 300 facets whose corners are on the surface of a rounded shape.
// Where the shape has no axis of its own they are lined up with a direction, so that
// they give a ball or a log no side to float on.
func appendRounded(dst []facet, s *shape.Shape, up vec.V) []facet {
	y := cmp.Or(s.Axes.Y, up)
	x, _ := y.Cross(up).Split()
	if s.Core == shape.Block || s.Core == shape.Polyhedron {
		x = s.Axes.X
	} else if f32.Abs(y.Dot(up)) > 0.9999 {
		x = y.Perp()
	}
	axes := [3]vec.V{x, y, x.Cross(y)}
	for face := range 6 {
		out, u, v := axes[face%3], axes[(face+1)%3], axes[(face+2)%3]
		if face >= 3 {
			out, u, v = out.Neg(), v, u
		}
		var grid [len(lines)][len(lines)]geom.Vec3
		for i, along := range lines {
			for j, across := range lines {
				direction, _ := out.Plus(along, u).Plus(across, v).Split()
				grid[i][j] = widen(s.Support(direction).Plus(s.Radius, direction))
				if i > 0 && j > 0 {
					dst = append(dst, facet{grid[i-1][j-1], grid[i][j-1], grid[i][j]}, facet{grid[i-1][j-1], grid[i][j], grid[i-1][j]})
				}
			}
		}
	}
	return dst
}

// swell returns how much more a volume is than what is inside some facets.
func swell(volume float64, facets []facet) float64 {
	inside := 0.0
	for i := range facets {
		inside += facets[i].volume()
	}
	if inside > 0 {
		return volume / inside
	}
	return 0
}

// roundedVolume returns the volume within a radius of a flat-faced core, by Steiner's
// formula. Its term for the edges is exact for a block, and otherwise a cube's of the same area.
func roundedVolume(s *shape.Shape, core []facet) float64 {
	var volume, area float64
	for i := range core {
		volume, area = volume+core[i].volume(), area+core[i].area().Len()
	}
	r, edges := float64(s.Radius), float64(3*math.Sqrt(area/6))
	if s.Core == shape.Block {
		edges = float64(2 * float64(s.Half.X+s.Half.Y+s.Half.Z))
	}
	return volume + float64(r*(area+float64(r*math.Pi*(edges+float64(r*4/3)))))
}
