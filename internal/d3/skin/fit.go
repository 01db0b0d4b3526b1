package skin

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Fit readies a surveyed skin to meet solids. One with nothing near it is spared this.
func (k *Skin) Fit() {
	if k.fitted {
		return
	}
	k.fitted = true
	for t := range k.faces {
		if f := &k.faces[t]; !f.torn {
			a, b, c := k.corners(int32(t))
			f.normal, _ = b.at.Sub(a.at).Cross(c.at.Sub(a.at)).Split()
		}
	}
	leafBoxes := k.leafBoxes()
	for n := range k.leaves {
		leafBoxes[n] = vec.Nowhere
		for _, i := range k.leaves[n].corners {
			include(&leafBoxes[n], k.points[i].at)
		}
	}
	for i := len(leafBoxes) - 1; i > 0; i-- {
		k.boxes[i] = k.boxes[2*i].Union(k.boxes[2*i+1])
	}
}

// Detail readies it for anything else.
func (k *Skin) Detail() {
	if k.detailed {
		return
	}
	k.Fit()
	k.detailed = true
	for _, i := range k.outer {
		k.points[i].normal = vec.V{}
	}
	for t := range k.faces {
		if f := &k.faces[t]; !f.torn {
			a, b, c := k.corners(int32(t))
			a.normal, b.normal, c.normal = a.normal.Add(f.normal), b.normal.Add(f.normal), c.normal.Add(f.normal)
			f.box = vec.Span(a.at, b.at).Union(vec.Box{Min: c.at, Max: c.at})
		}
	}
	for n := range k.leaves {
		k.detailLeaf(&k.leaves[n])
	}
}

func (k *Skin) detailLeaf(l *leaf) {
	velocities := vec.Nowhere
	for _, i := range l.corners {
		include(&velocities, k.points[i].velocity)
	}
	if l.drift, l.spread = (vec.V{}), 0; len(l.corners) > 0 {
		l.drift, l.spread = middle(velocities), radius(velocities)
	}

	l.ridges = l.ridges[:0]
	for j, n := range l.edges {
		e := &k.edges[n]
		first, second, from := &k.faces[e.faces[0]], &k.faces[e.faces[1]], k.points[e.ends[0]].at
		drop := first.normal.Dot(from.Sub(k.points[e.wing].at))
		if !k.Closed {
			drop = f32.Abs(drop)
		}
		if k.whole(e) && (drop > k.Radius+k.Radius || first == second || first.torn || second.torn) {
			l.ridges = append(l.ridges, ridge{n, int32(firstEdge + j), vec.Span(from, k.points[e.ends[1]].at)})
		}
	}

	if l.normal = (vec.V{}); k.SelfCollision && len(l.faces) > 0 {
		l.normal = k.faces[l.faces[len(l.faces)/2]].normal
		for _, t := range l.faces {
			if k.faces[t].normal.Dot(l.normal) < 0.8 {
				l.normal = vec.V{}
			}
		}
	}
}
