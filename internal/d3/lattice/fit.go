package lattice

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

const (
	// rounds is the most times that the points are matched with the mesh and moved.
	rounds = 14
	// evenness is the pull of a point towards its neighbours, against 1 towards the mesh.
	evenness = 0.12
	// The fit leaves each cell at least so much of its volume, each outer face of
	// its area, and each edge of its length along its axis.
	leastVolume, leastArea, leastLength = 0.12, 0.12, 0.15
)

// wish is a sum of squares that a point's move should make least, as the normal
// equations: a symmetric matrix, and what it should take the move to.
type wish struct {
	rows [3]geom.Vec3
	sum  geom.Vec3
}

// along asks that a move go so far along a direction.
func (w *wish) along(direction geom.Vec3, distance, weight float64) {
	d := direction.Scale(weight)
	w.rows = [3]geom.Vec3{w.rows[0].Add(d.Scale(direction.X)), w.rows[1].Add(d.Scale(direction.Y)), w.rows[2].Add(d.Scale(direction.Z))}
	w.sum = w.sum.Add(d.Scale(distance))
}

// by asks for a whole move.
func (w *wish) by(move geom.Vec3, weight float64) {
	w.rows[0].X, w.rows[1].Y, w.rows[2].Z = w.rows[0].X+weight, w.rows[1].Y+weight, w.rows[2].Z+weight
	w.sum = w.sum.Add(move.Scale(weight))
}

func (w *wish) best() geom.Vec3 {
	a, b, c := w.rows[0], w.rows[1], w.rows[2]
	return geom.V3(w.sum.Dot(b.Cross(c)), w.sum.Dot(c.Cross(a)), w.sum.Dot(a.Cross(b))).Scale(1 / a.Dot(b.Cross(c)))
}

// fit draws the outside of the cage onto a mesh. Each outer point seeks the mesh,
// which flattens the steps, and each sample of the mesh draws the face nearest it,
// which fills out corners and lets a curve pass through the middle of a face.
func (c *cage) fit(samples []sample) {
	wishes := make([]wish, len(c.points))
	bins := newTable[[]sample](c.cellAt.extent)
	for _, s := range samples {
		cell := bins.clamp(siteOf(s.at))
		bins.set(cell, append(bins.at(cell), s))
	}
	for range rounds {
		clear(wishes)
		for _, s := range samples {
			c.draw(s, wishes)
		}
		farthest := 0.0
		for i, p := range c.points {
			w := &wishes[i]
			if i < c.outer {
				if s, ok := nearestSample(bins, p); ok {
					w.along(s.normal, s.at.Sub(p).Dot(s.normal), 0.5)
					if gap, length := s.at.Sub(p).Unit(), s.at.Dist(p); length > 1.0/fine {
						w.along(gap, length-1.0/fine, 0.5)
					}
				}
			}
			w.by(c.unevenness(int32(i)), evenness)
			c.move(int32(i), w.best())
			farthest = max(farthest, p.Dist(c.points[i]))
		}
		if farthest < 0.01 {
			break
		}
	}
}

// inset moves each outer face in by a depth, which is in the mesh's units.
func (c *cage) inset(g grid, depth float64) {
	wishes := make([]wish, c.outer)
	for _, q := range c.quads {
		outward := g.perSide(c.facing(q)).Unit()
		for _, p := range q.corners {
			wishes[p].along(outward, -depth, 1)
		}
	}
	for p, w := range wishes {
		w.by(geom.Vec3{}, 0.03)
		c.move(int32(p), g.perSide(w.best()))
	}
}

func nearestSample(bins table[[]sample], p geom.Vec3) (nearest sample, ok bool) {
	least := math.Inf(1)
	for _, span := range [...]float64{0.3, 1} {
		by := geom.V3(span, span, span)
		for cell := range bins.between(siteOf(p.Sub(by)), siteOf(p.Add(by))) {
			for _, s := range bins.at(cell) {
				if d := s.at.Sub(p); d.Dot(d) < least {
					nearest, least, ok = s, d.Dot(d), true
				}
			}
		}
		if least < span*span {
			break
		}
	}
	return nearest, ok
}

// draw has a sample pull on the corners of the face that is nearest it.
func (c *cage) draw(s sample, wishes []wish) {
	var nearest quad
	var weights [4]float64
	gap := geom.Vec3{X: math.Inf(1)}
	for _, i := range c.quadsAt[c.nearest(s.at, c.outer)] {
		if w, foot := c.foot(c.quads[i], s.at); s.at.Dist(foot) < gap.Len() {
			nearest, weights, gap = c.quads[i], w, s.at.Sub(foot)
		}
	}
	facing, weight := c.facing(nearest).Unit(), 1.0/(fine*fine)
	if gap.Len() > 0.05 {
		facing, weight = gap.Unit(), weight*(1+float64(8*gap.Len()))
	}
	for k, p := range nearest.corners {
		wishes[p].along(facing, gap.Dot(facing), float64(weight*weights[k]))
	}
}

// foot returns about the point of a quad that is nearest p, and each corner's share in it.
func (c *cage) foot(q quad, p geom.Vec3) (weights [4]float64, foot geom.Vec3) {
	a, b, d, e := c.points[q.corners[0]], c.points[q.corners[1]], c.points[q.corners[2]], c.points[q.corners[3]]
	onto := func(from, to geom.Vec3) float64 {
		line := to.Sub(from)
		return min(max(p.Sub(from).Dot(line)/(line.Dot(line)+1e-12), 0), 1)
	}
	u, v := 0.5, 0.5
	for range 3 {
		u = onto(a.Lerp(e, v), b.Lerp(d, v))
		v = onto(a.Lerp(b, u), e.Lerp(d, u))
	}
	return [...]float64{(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v}, a.Lerp(b, u).Lerp(e.Lerp(d, u), v)
}

// unevenness returns the move that would leave a point as far from its site as
// its neighbours are from theirs.
func (c *cage) unevenness(point int32) geom.Vec3 {
	var sum geom.Vec3
	count := 0.0
	for cell := range c.cellsAt(point) {
		k := slices.Index(c.cells[cell][:], point)
		for axis := range 3 {
			other := c.cells[cell][k^1<<axis]
			sum, count = sum.Add(c.points[other].Sub(c.sites[other].point())), count+1
		}
	}
	return sum.Scale(1 / count).Add(c.sites[point].point()).Sub(c.points[point])
}

// move takes a point as far along a move as leaves its cells and faces sound. It
// stays within the bounds of the mesh, which so stands flush on its base.
func (c *cage) move(point int32, by geom.Vec3) {
	from := c.points[point]
	to, far := from.Add(by.Scale(0.3/max(by.Len(), 0.3))), site(c.cellAt.extent).point()
	by = geom.V3(min(max(to.X, 0), far.X), min(max(to.Y, 0), far.Y), min(max(to.Z, 0), far.Z)).Sub(from)
	for range 3 {
		if c.points[point] = from.Add(by); c.sound(point) {
			return
		}
		by = by.Scale(0.4)
	}
	c.points[point] = from
}

func (c *cage) sound(point int32) bool {
	for cell := range c.cellsAt(point) {
		if c.volume(cell) < leastVolume {
			return false
		}
		k := slices.Index(c.cells[cell][:], point)
		for axis := range 3 {
			other := c.cells[cell][k^1<<axis]
			if c.points[other].Sub(c.points[point]).Dot(c.sites[other].point().Sub(c.sites[point].point())) < leastLength {
				return false
			}
		}
	}
	if int(point) >= c.outer {
		return true
	}
	return !slices.ContainsFunc(c.quadsAt[point], func(i int32) bool {
		q := c.quads[i]
		facing := c.facing(q)
		for k, p := range q.corners {
			if normal(c.points[p], c.points[q.corners[(k+1)%4]], c.points[q.corners[(k+3)%4]]).Dot(facing.Unit()) < leastArea/4 {
				return true
			}
		}
		return facing.Len() < 2*leastArea || facing.Dot(q.outward) < 0
	})
}
