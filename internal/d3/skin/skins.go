package skin

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Skins finds the touches of two skins, or of one with itself.
func (f *Finder) Skins(k, other *Skin, a Approach) {
	f.begin(a)
	f.meet(k, other, 0, true)
	if k != other {
		f.Way = f.Way.Neg()
		f.meet(other, k, int32(len(other.leaves)), false)
	}
	f.end()
}

// meet finds where another skin's particles meet a skin's faces, and if asked, where
// their edges cross. Keys count the other's leaves from a first.
func (f *Finder) meet(k, other *Skin, first int32, edges bool) {
	whole, thickness := f.Approach, k.Radius+other.Radius
	reach := thickness + f.far()
	if k == other {
		reach = min(reach, float32(2*k.leaves[0].rest.Side())) // which bounds the search
	}
	f.outer = other.appendLeaves(f.outer[:0], k.Box.Grow(reach))
	for _, n := range f.outer {
		// Two leaves mostly move against each other far less than the wholes may.
		l, box, fastest := &other.leaves[n], other.leafBoxes()[n], float32(0)
		f.inner = slices.DeleteFunc(k.appendLeaves(f.inner[:0], box.Grow(reach)), func(o int32) bool {
			own := &k.leaves[o]
			f.slow(&whole, l.drift.Sub(own.drift).Len()+l.spread+own.spread)
			if near := thickness + f.far(); !box.Grow(near).Overlaps(k.leafBoxes()[o]) || k == other && l.runsInto(own, near) {
				return true
			}
			fastest = max(fastest, f.Speed)
			return false
		})
		if f.slow(&whole, fastest); len(f.inner) == 0 && !f.tangled() {
			continue
		}
		for j, i := range l.points {
			f.pointOnFaces(k, other, i, key(first+n, j))
		}
		if edges {
			f.edgesOnEdges(k, other, n)
		}
	}
	f.Speed, f.Slack = whole.Speed, whole.Slack
}

// slow makes an approach last as long as another, at a lesser speed.
func (a *Approach) slow(whole *Approach, speed float32) {
	a.Speed = min(speed, whole.Speed)
	a.Slack = max(float32(whole.Slack*a.Speed*f32.Inverse(whole.Speed)), min(whole.Slack, Margin))
}

// runsInto reports whether two leaves of a skin were made within reach of each other,
// and still look much the same way. Then neither can have folded onto the other.
func (l *leaf) runsInto(o *leaf, reach float32) bool {
	return l.normal.Dot(o.normal) > 0.5 && l.rest.Grow(reach).Overlaps(o.rest)
}

// pointOnFaces holds a particle of another skin off the inner leaves of a skin.
func (f *Finder) pointOnFaces(k, other *Skin, i, key int32) {
	p, thickness := &other.points[i], k.Radius+other.Radius
	if f.tangled() {
		if out, inside := f.exit(k, p.at, f.Way); inside {
			out.distance = -stride
			f.addFoot(k, key, &out, other.Particles[i], thickness)
			return
		}
	}
	f.feet = k.appendFeet(f.feet[:0], f.inner, p.at, thickness+f.near())
	if k == other {
		f.feet = slices.DeleteFunc(f.feet, func(at foot) bool { return !k.folded(i, &at) })
	}
	if f.feet = facing(f.feet); f.fast() {
		at, ok := k.strike(f.inner, p, thickness, f.Time)
		if ok && (k != other || k.folded(i, &at)) && !slices.ContainsFunc(f.feet, func(o foot) bool { return at.repeats(&o) }) {
			f.feet = append(f.feet, at)
		}
	}
	for n := range f.feet {
		at, apart := &f.feet[n], thickness
		if k == other {
			apart = min(thickness, float32(k.madeApart(i, at)/2))
		}
		if !k.Closed && at.flat && f.slipped(k, key, at) {
			at.normal, at.distance = at.normal.Neg(), -at.distance
		}
		f.addFoot(k, key, at, other.Particles[i], apart)
	}
}

func (f *Finder) addFoot(k *Skin, key int32, at *foot, particle int32, thickness float32) {
	t := k.on(key, k.Triangles[at.face], at.weights)
	t.Bodies[3], t.Weights[3] = particle, 1
	t.Normal, t.Gap, t.Thickness = at.normal, at.distance-thickness, thickness
	f.add(t)
}

// slipped reports whether a point was pressed on much the same place of an open skin at
// the last search, and is now on its other side. Keys must be asked after in rising order.
func (f *Finder) slipped(k *Skin, key int32, at *foot) (slipped bool) {
	for len(f.Before) > 0 && f.Before[0].Key < key {
		f.Before = f.Before[1:]
	}
	for _, before := range f.Before {
		if before.Key != key {
			break
		}
		if !slices.ContainsFunc(k.Triangles[at.face][:], func(i int32) bool { return k.Particles[i] == before.Corner }) {
			continue
		}
		cos := before.Normal.Dot(at.normal)
		if cos > 0 {
			return false
		}
		slipped = slipped || cos < -0.7 && before.Gap < 0
	}
	return slipped
}

// madeApart returns how far a particle was made from a place on its own skin.
func (k *Skin) madeApart(i int32, at *foot) float32 {
	t := &k.Triangles[at.face]
	return k.rest[i].Sub(blend(at.weights, k.rest[t[0]], k.rest[t[1]], k.rest[t[2]])).Len()
}

// folded reports whether a particle is well nearer a place on its own skin than it was made.
func (k *Skin) folded(i int32, at *foot) bool {
	return !slices.Contains(k.Triangles[at.face][:], i) && (at.distance >= 0 || !k.Closed) && at.distance < 0.75*k.madeApart(i, at)
}

// edgesOnEdges holds the ridges of another skin's leaf off those of the inner leaves.
// Where either surface is flat or hollow, the particles meet it first.
func (f *Finder) edgesOnEdges(k, other *Skin, n int32) {
	reach, boxes := k.Radius+other.Radius+f.near(), k.leafBoxes()
	for _, r := range other.leaves[n].ridges {
		near := r.box.Grow(reach)
		for _, o := range f.inner {
			if k == other && o < n || !boxes[o].Overlaps(near) {
				continue
			}
			for j := range k.leaves[o].ridges {
				if own := &k.leaves[o].ridges[j]; own.box.Overlaps(near) && (k != other || own.edge > r.edge) {
					f.edgeOnEdge(k, other, &k.edges[own.edge], &other.edges[r.edge], key(n, int(r.feature)))
				}
			}
		}
	}
}

func (f *Finder) edgeOnEdge(k, other *Skin, own, e *edge, key int32) {
	const inside = 0.02 // nearer an end than this, the particle there does the job
	p, q := k.points[own.ends[0]].at, other.points[e.ends[0]].at
	u, v, apart := k.points[own.ends[1]].at.Sub(p), other.points[e.ends[1]].at.Sub(q), q.Sub(p)
	across := u.Cross(v)
	scale := f32.Inverse(across.Dot(across))
	s, t := float32(apart.Cross(v).Dot(across)*scale), float32(apart.Cross(u).Dot(across)*scale)
	if s < inside || t < inside || s > 1-inside || t > 1-inside {
		return
	}
	normal, distance := apart.Plus(t, v).Plus(-s, u).Split()
	thickness := k.Radius + other.Radius
	if distance == 0 || distance > thickness+f.near() {
		return
	}
	if k == other {
		made := k.rest[own.ends[0]].Lerp(k.rest[own.ends[1]], s).Sub(k.rest[e.ends[0]].Lerp(k.rest[e.ends[1]], t)).Len()
		if thickness = min(thickness, float32(made/2)); distance > 0.75*made {
			return
		}
	}
	if k.hidden(own, normal) || other.hidden(e, normal.Neg()) {
		return
	}
	touch := k.onEdge(key, own, s)
	touch.against(other.Particles[e.ends[0]], other.Particles[e.ends[1]], t)
	touch.Normal, touch.Gap, touch.Thickness = normal, distance-thickness, thickness
	f.add(touch)
}

// hidden reports whether an edge of a closed skin is being met from inside.
func (k *Skin) hidden(e *edge, direction vec.V) bool {
	return k.Closed && k.faces[e.faces[0]].normal.Add(k.faces[e.faces[1]].normal).Dot(direction) <= 0
}

// Merged reports whether two skins overlap, of which one at least is closed, and if so
// the way for the other to leave. Between two closed ones, a nudge breaks any tie.
func (f *Finder) Merged(k, other *Skin, nudge vec.V) (way vec.V, merged bool) {
	p, merged := f.swallowed(k, other)
	sign := float32(1)
	if !merged {
		k, other, sign = other, k, -1
		if p, merged = f.swallowed(k, other); !merged {
			return way, false
		}
	}
	if way = other.Center.Sub(k.Center).Plus(0.001, nudge); !other.Closed {
		way = p.normal.Scale(f32.Clamp(1e6*p.normal.Dot(p.at.Sub(k.Center).Plus(0.001, nudge)), -1, 1))
	}
	way, _ = way.Scale(sign).Split()
	return way, true
}

// swallowed returns a particle of another skin that is inside a skin.
func (f *Finder) swallowed(k, other *Skin) (*point, bool) {
	for _, i := range other.outer {
		if p := &other.points[i]; f.Contains(k, p.at) {
			return p, true
		}
	}
	return nil, false
}
