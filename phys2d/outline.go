package phys2d

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/polygon"
)

// maxOutlineCorners is the most corners that the outline of a body has.
const maxOutlineCorners = 100_000

// Outline returns a shape of any form: concave, holed or in several pieces, with
// up to 100,000 corners. It is cut into convex parts, but nothing catches on the
// cuts. Its mass is exact; in a world it collides as if drawn to the nearest 3 mm.
//
// The rings may run either way and cross themselves. What is solid is all that
// a piece's boundary winds around and none of its holes does.
func Outline(o geom.Outline) Shape {
	c := builder("Outline")
	var job polygon.Job
	s := tile(&job, c.outline(o))
	if c.finished(&job); c.Failed {
		return c.shape()
	}
	return s
}

// outline returns a tidy copy of an outline, which must enclose something.
func (c *check) outline(o geom.Outline) geom.Outline {
	corners := 0
	for _, ring := range o.Rings() {
		for _, p := range ring {
			if c.vector("a point", p); c.Failed {
				return nil
			}
		}
		corners += len(ring)
	}
	if c.Within("the number of corners", float64(corners), 3, maxOutlineCorners); c.Failed {
		return nil
	}
	var job polygon.Job
	o = job.Tidy(o)
	if c.finished(&job); !c.Failed && o.Area() < minSize*minSize {
		c.Fail("the area", o.Area(), "rings that enclose something")
	}
	return o
}

func (c *check) finished(job *polygon.Job) {
	if err := job.Err(); err != nil {
		c.Fail("the outline", err, "a simpler one")
	}
}

// tile cuts a tidy outline into convex parts.
func tile(job *polygon.Job, o geom.Outline) (s Shape) {
	for _, points := range job.Tiles(o) {
		s.parts = append(s.parts, Part{points: points, tile: true, whole: o})
		o = nil
	}
	return s
}

// tiles returns the outline that a part keeps, if any, as the solver holds it.
// Detail finer than a contact can feel is left out, which spares a letter two
// thirds of its parts.
func (w *World) tiles(p Part, center Vec2) (tiles []shape.Convex) {
	if p.whole == nil {
		return nil
	}
	const detail, share = 0.003, 0.005 // in metres, and of the outline's size
	size := p.whole.Bounds().Size().Len()
	var job polygon.Job
	cores := job.Tiles(job.Simplify(p.whole, min(detail*w.config.UnitsPerMeter, share*size)))
	if len(cores) == 0 {
		cores = new(polygon.Job).Tiles(p.whole)
	}
	for _, core := range cores {
		tiles = append(tiles, w.convex(Part{points: core, radius: p.radius}, center))
	}
	shape.Stitch(tiles)
	return tiles
}

// Outline returns what s covers at a pose, as one filled shape with no trace of
// its parts. Curves become sides that turn by 7.5 degrees at most, and lines
// are left out. The result is the caller's to keep.
func (s Shape) Outline(at Pose) geom.Outline {
	var rings []geom.Polygon
	var whole geom.Outline
	sources := 0
	for _, p := range s.parts {
		switch {
		case !p.tile || p.radius > 0:
			rings, sources = append(rings, p.ring()), sources+1
		case p.whole != nil:
			rings, whole, sources = append(rings, p.whole.Rings()...), p.whole, sources+1
		}
	}
	if whole == nil || sources > 1 {
		whole = new(polygon.Job).Fill(rings, polygon.NonZero)
	}
	return posed(whole, at)
}

// ring returns the way round a part.
func (p Part) ring() geom.Polygon {
	if p.radius == 0 {
		return p.points
	}
	const most = math.Pi / 24
	var ring geom.Polygon
	n := len(p.points)
	for i, corner := range p.points {
		from, turn := V(p.radius, 0), 2*math.Pi
		if n > 1 {
			in, out := corner.Sub(p.points[(i+n-1)%n]).Unit(), p.points[(i+1)%n].Sub(corner).Unit()
			from, turn = in.Perp().Scale(-p.radius), V(in.Dot(out), math.Abs(in.Cross(out))).Angle()
		}
		sides := max(math.Ceil(turn/most), 1)
		for k := 0.0; k < sides || k == sides && n > 1; k++ {
			ring = append(ring, corner.Add(from.Rotate(turn*k/sides)))
		}
	}
	return ring
}

// posed returns a copy of o, placed at a pose.
func posed(o geom.Outline, at Pose) (placed geom.Outline) {
	for _, piece := range o {
		moved := geom.Piece{Boundary: appendPosed(nil, piece.Boundary, at)}
		for _, hole := range piece.Holes {
			moved.Holes = append(moved.Holes, appendPosed(nil, hole, at))
		}
		placed = append(placed, moved)
	}
	return placed
}
