package curve

import "github.com/jostle/jostle/geom"

// Vertex is a place where a segment starts or ends.
type Vertex struct {
	At  geom.Vec2
	Way geom.Vec2 // of length 1, midway between the ways in and out
}

// Vertices returns none, or two or more: those of each contour in turn. A closed
// contour has its start twice.
func (p *Path) Vertices() (vertices []Vertex) {
	for _, c := range p.contours {
		first, last := c.cubics[0], c.cubics[len(c.cubics)-1]
		start, end := vertexOf(first[0], first.leaving(), first.leaving()), vertexOf(last[3], last.arriving(), last.arriving())
		var between []Vertex
		for _, i := range c.starts[1:] {
			between = append(between, vertexOf(c.cubics[i][0], c.cubics[i-1].arriving(), c.cubics[i].leaving()))
		}
		if c.closed {
			home := first[0].Sub(last[3]).Unit()
			if last[3] == first[0] {
				home = last.arriving()
			}
			between = append(between, vertexOf(last[3], last.arriving(), home))
			start = vertexOf(first[0], home, first.leaving())
			end = start
		}
		vertices = append(append(append(vertices, start), between...), end)
	}
	return vertices
}

func vertexOf(at, in, out geom.Vec2) Vertex {
	for _, way := range [...]geom.Vec2{in.Add(out), in.Perp()} {
		if way.Len() > 1e-9 {
			return Vertex{at, way.Unit()}
		}
	}
	return Vertex{at, geom.V(1, 0)}
}

// leaving returns the direction in which c starts, or zero if it is a point.
func (c cubic) leaving() geom.Vec2 {
	for _, p := range c[1:] {
		if p != c[0] {
			return p.Sub(c[0]).Unit()
		}
	}
	return geom.Vec2{}
}

func (c cubic) arriving() geom.Vec2 { return cubic{c[3], c[2], c[1], c[0]}.leaving().Scale(-1) }
