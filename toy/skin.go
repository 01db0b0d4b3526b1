package toy

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// A point of a rope or a cloth is a node of the model. But if it can tear, each link or cell has
// nodes of its own, so that a torn one's splats stay together and are not strewn across the gap.

// perCell returns how many nodes each cell has to itself.
func (p *pattern) perCell() int {
	switch {
	case p.Snap == 0:
		return 0
	case p.rope():
		return 2
	}
	return 4
}

func (p *pattern) modelNodes() int { return cmp.Or(p.perCell()*p.cells(), len(p.rest)) }

// skin adds the ropes' and the cloths' splats to the model, each bound to its link or cell.
func (t *Toy) skin() {
	if len(t.softs) == 0 {
		return
	}
	m, clouds := t.model, []splat.Cloud{t.model.Cloud}
	if m.Parts == nil {
		m.Parts = make([]uint8, len(m.Splats))
	}
	for _, s := range t.softs {
		if len(s.cloud.Splats) == 0 {
			s.cloud = s.plain()
		}
		s.from, s.to = len(m.Parts), len(m.Parts)+len(s.cloud.Splats)
		m.Parts = append(m.Parts, slices.Repeat([]uint8{uint8(s.own)}, len(s.cloud.Splats))...)
		m.Skin = append(m.Skin, s.bind()...)
		if s.perCell() == 0 {
			m.Nodes = append(m.Nodes, s.rest...)
		}
		for cell := range s.cells() {
			corners := s.corners(cell)
			for _, i := range corners[:s.perCell()] {
				m.Nodes = append(m.Nodes, s.rest[i])
			}
		}
		clouds, s.cloud = append(clouds, s.cloud), splat.Cloud{}
	}
	m.Cloud = splat.Join(clouds...)
}

// bind finds each splat's place in the pattern. A rope with no radius takes that of its splats.
func (p *pattern) bind() []splat.Skin {
	skins := make([]splat.Skin, len(p.cloud.Splats))
	sums, counts := make([]float64, len(p.rest)), make([]float64, len(p.rest))
	for i := range skins {
		at := p.cloud.Splats[i].Center()
		var cell, stride int
		var u, v float64
		if p.rope() {
			cell, u = p.alongRope(at)
			point := cell + int(math.Round(u))
			sums[point] += at.Dist(p.rest[cell].Lerp(p.rest[cell+1], u))
			counts[point]++
		} else {
			cell, u, v = p.acrossCloth(at)
			stride = p.columns
		}
		node := p.corners(cell)[0]
		if n := p.perCell(); n > 0 {
			node, stride = cell*n, n-2
		}
		skins[i] = splat.Skin{Node: uint16(p.first + node), Stride: uint16(stride), U: float32(u), V: float32(v)}
	}
	for i, given := range p.radii {
		p.radii[i] = cmp.Or(given, max(sums[i]/max(counts[i], 1), p.length()/400))
	}
	return skins
}

// alongRope returns the link that is nearest to a place, and how far along it.
func (p *pattern) alongRope(at geom.Vec3) (link int, u float64) {
	least := math.Inf(1)
	for i := range p.cells() {
		way, from := p.rest[i+1].Sub(p.rest[i]), at.Sub(p.rest[i])
		share := clamp(from.Dot(way)/way.Dot(way), 0, 1)
		if gap := from.Sub(way.Scale(share)); gap.Dot(gap) < least {
			least, link, u = gap.Dot(gap), i, share
		}
	}
	return link, u
}

// acrossCloth returns the cell that is nearest to a place, and where in it. The cloth is one
// bilinear patch, which Gauss-Newton steps invert.
func (p *pattern) acrossCloth(at geom.Vec3) (cell int, u, v float64) {
	const steps = 6
	last := len(p.rest) - 1
	a, b, c, d := p.rest[0], p.rest[p.columns-1], p.rest[last+1-p.columns], p.rest[last]
	u, v = 0.5, 0.5
	for range steps {
		start := a.Lerp(c, v)
		along, across := b.Lerp(d, v).Sub(start), c.Lerp(d, u).Sub(a.Lerp(b, u))
		gap, normal := at.Sub(start.Add(along.Scale(u))), along.Cross(across)
		u = clamp(u+gap.Cross(across).Dot(normal)/normal.Dot(normal), 0, 1)
		v = clamp(v+along.Cross(gap).Dot(normal)/normal.Dot(normal), 0, 1)
	}
	u, v = float64(u*float64(p.columns-1)), float64(v*float64(p.rows-1))
	column, row := min(int(u), p.columns-2), min(int(v), p.rows-2)
	return row*(p.columns-1) + column, u - float64(column), v - float64(row)
}

// plain returns the splats of an undyed string or sheet.
func (p *pattern) plain() (c splat.Cloud) {
	// A flake's sides are its share of the surface, and it overlaps its neighbours.
	add := func(at, x, y geom.Vec3) {
		const overlap = 0.7
		normal := x.Cross(y).Unit()
		turn := geom.TurnBetween(geom.Vec3{Z: 1}, normal)
		turn = turn.Then(roll(turn.Rotate(geom.Vec3{X: 1}), x, normal))
		c.Splats = append(c.Splats, splat.Splat{
			Position: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)},
			Scale:    [3]float32{float32(overlap * x.Len()), float32(overlap * y.Len()), float32(min(x.Len(), y.Len()) / 20)},
			Rotation: [4]float32{float32(turn.X), float32(turn.Y), float32(turn.Z), float32(turn.W)},
			Color:    [3]float32{0.93, 0.9, 0.82}, Opacity: 1, Finish: splat.Matte,
		})
	}
	share := func(k, of int) float64 { return (float64(k) + 0.5) / float64(of) }
	const round, rings, threads = 8, 240, 80 // flakes round a string, along it, and each way on a sheet
	for cell := range p.cells() {
		q := p.corners(cell)
		a, b, c, d := p.rest[q[0]], p.rest[q[1]], p.rest[q[2]], p.rest[q[3]]
		if p.rope() {
			n, radius := rings/p.cells()+1, cmp.Or(p.radii[0], p.length()/200)
			lie := geom.TurnBetween(geom.Vec3{Z: 1}, b.Sub(a))
			for k := range n * round {
				flat := geom.Polar(radius, 2*math.Pi*share(k%round, round))
				out := lie.Rotate(geom.V3(flat.X, flat.Y, 0))
				add(a.Lerp(b, share(k/round, n)).Add(out), b.Sub(a).Unit().Cross(out).Scale(2*math.Pi/round), b.Sub(a).Scale(1/float64(n)))
			}
			continue
		}
		nu, nv := threads/(p.columns-1), threads/(p.rows-1)
		for k := range nu * nv {
			u, v := share(k%nu, nu), share(k/nu, nv)
			along, across := b.Lerp(d, v).Sub(a.Lerp(c, v)), c.Lerp(d, u).Sub(a.Lerp(b, u))
			add(a.Lerp(c, v).Add(along.Scale(u)), along.Scale(1/float64(nu)), across.Scale(1/float64(nv)))
		}
	}
	return c
}

// softBounds returns a box grown to hold the ropes and the cloths.
func (t *Toy) softBounds(box geom.Box) geom.Box {
	for _, s := range t.softs {
		for i, at := range s.rest {
			box = box.Union(geom.BoxAround(at).Grow(s.radii[i]))
		}
	}
	return box
}

// softReach returns how far the ropes and the cloths reach from a point.
func (t *Toy) softReach(from geom.Vec3) (most float64) {
	for _, s := range t.softs {
		for i, at := range s.rest {
			most = max(most, at.Dist(from)+s.radii[i])
		}
	}
	return most
}

// softOf returns the rope or the cloth that a splat of the model is on, or nil.
func (t *Toy) softOf(i int) *soft {
	for _, s := range t.softs {
		if s.from <= i && i < s.to {
			return s
		}
	}
	return nil
}

// show writes the nodes into those of a pose.
func (s *soft) show(pose []splat.Node) {
	n := s.perCell()
	if n == 0 {
		copy(pose[s.first:], s.nodes)
		return
	}
	for cell, torn := range s.torn {
		corners := s.corners(cell)
		for k, i := range corners[:n] {
			node := s.nodes[i]
			if torn {
				whole := node.Position
				node = s.nodes[corners[0]]
				node.Position = node.Position.Add(node.Rotation.Rotate(s.rest[i].Sub(s.rest[corners[0]]))).Lerp(whole, s.mended)
			}
			pose[s.first+cell*n+k] = node
		}
	}
}
