package shape

import "github.com/jostle/jostle/internal/d2/vec"

// A concave outline is cut into convex tiles. Only some of a tile's faces are on
// the outline's rim; the rest are cuts, which nothing should be able to feel.

// Tile says how a Convex lies in the outline that it was cut from.
type Tile struct {
	Rim *Rim
	// Cuts has a bit for each face that is not on the rim.
	Cuts uint8
	// edges has, for each corner, the edge of the rim that starts there.
	edges [MaxCorners]int32
}

// Rim is the true edge of an outline.
type Rim struct {
	edges []edge
	boxes []vec.Box // round each run of edges
}

const runLength = 32

// edge has the outline on the side that Perp gives.
type edge struct {
	from, to   vec.V
	along      vec.V // of unit length
	prev, next int32
}

// Stitch makes tiles of the parts of one outline. A face is a cut if another part
// has the same face the other way round.
func Stitch(parts []Convex) {
	faces := map[[2]vec.V]bool{}
	for _, c := range parts {
		for i := range c.Count {
			faces[[2]vec.V{c.Points[i], c.Points[c.Next(i)]}] = true
		}
	}
	rim, leaving := new(Rim), map[vec.V]int32{}
	for k := range parts {
		c, cuts := &parts[k], uint8(0)
		for i := range c.Count {
			if from, to := c.Points[i], c.Points[c.Next(i)]; c.Count > 2 && faces[[2]vec.V{to, from}] {
				cuts |= 1 << i
			} else {
				leaving[from] = rim.add(from, to, c.Normals[i].Perp())
			}
		}
		if cuts != 0 {
			c.Tile = &Tile{Rim: rim, Cuts: cuts}
		}
	}
	for i := range rim.edges {
		next := leaving[rim.edges[i].to]
		rim.edges[i].next, rim.edges[next].prev = next, int32(i)
	}
	for _, c := range parts {
		for i := 0; c.Tile != nil && i < int(c.Count); i++ {
			c.Tile.edges[i] = leaving[c.Points[i]]
		}
	}
}

func (r *Rim) add(from, to, along vec.V) int32 {
	i := int32(len(r.edges))
	if i%runLength == 0 {
		r.boxes = append(r.boxes, vec.Nowhere)
	}
	r.boxes[i/runLength] = r.boxes[i/runLength].Union(vec.Span(from, to))
	r.edges = append(r.edges, edge{from, to, along, i, i})
	return i
}

// Exposed reports whether a corner of the tile is foremost in a direction, among
// the points of the rim beside it. Only then can something touch it from there.
func (t *Tile) Exposed(corner int32, direction vec.V) bool {
	const slight = 0.01 // radians
	out := &t.Rim.edges[t.edges[corner]]
	in := &t.Rim.edges[out.prev]
	return in.along.Cross(out.along) > -slight && direction.Dot(in.along) > -slight && direction.Dot(out.along) < slight
}

// Nearest returns the point of the rim that is nearest p, the way out there, and
// whether p is inside.
func (t *Tile) Nearest(p vec.V) (point, normal vec.V, inside bool) {
	r := t.Rim
	nearest := &r.edges[t.edges[0]]
	point = nearest.closest(p)
	for run, box := range r.boxes {
		if squared(box.Clamp(p).Sub(p)) > squared(point.Sub(p)) {
			continue
		}
		for i := run * runLength; i < min((run+1)*runLength, len(r.edges)); i++ {
			if q := r.edges[i].closest(p); squared(q.Sub(p)) < squared(point.Sub(p)) {
				nearest, point = &r.edges[i], q
			}
		}
	}

	in, out := nearest, nearest
	switch point {
	case nearest.from:
		in = &r.edges[nearest.prev]
	case nearest.to:
		out = &r.edges[nearest.next]
	}
	// A corner is nearest from outside if it is convex, and from inside if not.
	away, distance := p.Sub(point).Split()
	switch bend := in.along.Cross(out.along); {
	case bend == 0 || distance < 1e-4:
		normal = nearest.along.Perp().Neg()
		return point, normal, away.Dot(normal) < 0
	case bend > 0:
		return point, away, false
	}
	return point, away.Neg(), true
}

func (e *edge) closest(p vec.V) vec.V {
	reach := p.Sub(e.from).Dot(e.along)
	switch {
	case reach <= 0:
		return e.from
	case p.Sub(e.to).Dot(e.along) >= 0:
		return e.to
	}
	return e.from.Plus(reach, e.along)
}

func squared(v vec.V) float32 { return v.Dot(v) }
