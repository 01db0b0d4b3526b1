package sculpt

import (
	"github.com/jostle/jostle/geom"
)

// Mesh is what a closed mesh holds. Any other mesh is a sheet, with two sides and no inside.
func Mesh(m geom.Mesh) Solid {
	type side [2]geom.Vec3 // by place, since a file may repeat its points
	var triangles []*triangle
	sides, corners := map[side]geom.Vec3{}, map[geom.Vec3]geom.Vec3{}
	for _, index := range m.Triangles {
		at := [3]geom.Vec3{m.Points[index[0]], m.Points[index[1]], m.Points[index[2]]}
		t := &triangle{normal: at[1].Sub(at[0]).Cross(at[2].Sub(at[0])).Unit()}
		if t.normal == (geom.Vec3{}) {
			continue
		}
		for i, a := range at {
			next, last := at[(i+1)%3].Sub(a), at[(i+2)%3].Sub(a)
			t.edges[i], t.inward[i] = edge{start: a, span: next}, t.normal.Cross(next)
			sides[side{a, at[(i+1)%3]}] = t.normal
			corners[a] = corners[a].Add(t.normal.Scale(geom.V(next.Dot(last), next.Cross(last).Len()).Angle()))
		}
		triangles = append(triangles, t)
	}

	facets, sign := make([]facet, len(triangles)), 1.0
	if m.Volume() < 0 {
		sign = -1
	}
	for _, t := range triangles {
		for i := range t.edges {
			a, b := t.edges[i].start, t.edges[(i+1)%3].start
			beyond, shared := sides[side{b, a}]
			if !shared {
				sign = 0
			}
			t.edges[i].outward = [3]geom.Vec3{corners[a], t.normal.Add(beyond), corners[b]}
		}
	}
	for i, t := range triangles {
		t.sign, facets[i] = sign, t
	}
	return newFaceted(facets)
}

type triangle struct {
	edges  [3]edge
	inward [3]geom.Vec3 // from each edge
	normal geom.Vec3
	sign   float64 // -1 if the mesh is inside out, and 0 if it has no inside
}

func (t *triangle) bounds() geom.Box {
	return geom.BoxAround(t.edges[0].start, t.edges[1].start, t.edges[2].start)
}

func (t *triangle) from(p geom.Vec3) (way, outward geom.Vec3) {
	least := far
	for i := range t.edges {
		if e := &t.edges[i]; p.Sub(e.start).Dot(t.inward[i]) < 0 {
			if w, out := e.from(p); w.Dot(w) < least {
				least, way, outward = w.Dot(w), w, out
			}
		}
	}
	if least == far {
		way, outward = t.normal.Scale(p.Sub(t.edges[0].start).Dot(t.normal)), t.normal
	}
	return way, outward.Scale(t.sign)
}
