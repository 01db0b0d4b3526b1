package lattice

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// fine is how many voxels lie along each side of a cell.
const fine = 4

// solid says which voxels of a grid are inside a mesh.
//
// From each voxel six rays run along the axes, and each counts the triangles that
// it leaves by less those that it enters by. That is the winding number, which
// takes overlapping pieces as one. A hole in the mesh spoils only the rays that
// pass through it, and the others outvote them.
type solid struct {
	cells extent
	votes table[uint8]
	count int
}

const quorum = 4

// maxEffort is the most [effort] that a mesh may take. It is a second or two.
const maxEffort = 2e8

// effort bounds the number of times that a triangle is tested against a ray or a voxel.
func effort(m geom.Mesh) (sum float64) {
	for _, t := range m.Triangles {
		size := geom.BoxAround(m.Points[t[0]], m.Points[t[1]], m.Points[t[2]]).Size().Scale(fine).Add(geom.V3(1, 1, 1))
		sum += size.Dot(geom.V3(size.Y, size.Z, size.X))
	}
	return sum
}

func newSolid(m geom.Mesh, cells extent) *solid {
	s := &solid{cells: cells, votes: newTable[uint8](extent{fine * cells[0], fine * cells[1], fine * cells[2]})}
	for axis := range 3 {
		s.vote(m, axis)
	}
	for _, votes := range s.votes.values {
		if votes >= quorum {
			s.count++
		}
	}
	return s
}

// vote casts the two rays of each voxel that run along an axis.
func (s *solid) vote(m geom.Mesh, axis int) {
	u, v, size := (axis+1)%3, (axis+2)%3, s.votes.extent
	rays := extent{size[axis] + 1, size[u], size[v]}
	crossings := newTable[int16](rays) // just before each voxel
	for _, t := range m.Triangles {
		var flat [3]geom.Vec2
		var depth geom.Vec3
		for k, d := range [...]*float64{&depth.X, &depth.Y, &depth.Z} {
			p := m.Points[t[k]].Scale(fine)
			xyz := [...]float64{p.X, p.Y, p.Z}
			// Rays run a little off centre, where no tidy model has an edge.
			flat[k], *d = geom.V(xyz[u]-0.5001234, xyz[v]-0.5004321), xyz[axis]
		}
		low := site{0, int(math.Ceil(min(flat[0].X, flat[1].X, flat[2].X))), int(math.Ceil(min(flat[0].Y, flat[1].Y, flat[2].Y)))}
		high := site{0, int(math.Floor(max(flat[0].X, flat[1].X, flat[2].X))), int(math.Floor(max(flat[0].Y, flat[1].Y, flat[2].Y)))}
		for ray := range rays.between(low, high) {
			at := geom.V(float64(ray[1]), float64(ray[2]))
			a, b, c := flat[0].Sub(at), flat[1].Sub(at), flat[2].Sub(at)
			w := geom.V3(b.Cross(c), c.Cross(a), a.Cross(b))
			if sum := w.X + w.Y + w.Z; min(w.X, w.Y, w.Z) > 0 || max(w.X, w.Y, w.Z) < 0 {
				ray[0] = int(math.Round(w.Dot(depth) / sum))
				crossings.values[rays.index(rays.clamp(ray))] += int16(math.Copysign(1, sum))
			}
		}
	}

	for ray := range rays.between(site{}, site{0, size[u], size[v]}) {
		line := crossings.values[rays.index(ray):][:rays[0]]
		var behind, all int16
		for _, n := range line {
			all += n
		}
		var voxel site
		for voxel[u], voxel[v] = ray[1], ray[2]; voxel[axis] < size[axis]; voxel[axis]++ {
			behind += line[voxel[axis]]
			for _, winding := range [...]int16{behind, all - behind} {
				if winding != 0 {
					s.votes.values[size.index(voxel)]++
				}
			}
		}
	}
}

func (s *solid) contains(p geom.Vec3) bool { return s.votes.at(siteOf(p.Scale(fine))) >= quorum }

// volume returns that of the inside, in cells.
func (s *solid) volume() float64 { return float64(s.count) / (fine * fine * fine) }

// fills returns how many of each cell's voxels are inside.
func (s *solid) fills() table[uint8] {
	fills := newTable[uint8](s.cells)
	for v := range s.votes.all() {
		if s.votes.at(v) >= quorum {
			fills.values[s.cells.index(site{v[0] / fine, v[1] / fine, v[2] / fine})]++
		}
	}
	return fills
}

// sample is a point on a mesh.
type sample struct{ at, normal geom.Vec3 }

// samples returns a point in each voxel that the outside of a mesh passes through.
// It prefers the mesh's own points, which are where its corners are.
func (s *solid) samples(m geom.Mesh) []sample {
	var samples []sample
	taken := newTable[bool](s.votes.extent)
	take := func(p, n geom.Vec3) {
		voxel, step := taken.clamp(siteOf(p.Scale(fine))), n.Scale(0.9/fine)
		if !taken.at(voxel) && (!s.contains(p.Add(step)) || !s.contains(p.Sub(step))) {
			taken.set(voxel, true)
			samples = append(samples, sample{p, n})
		}
	}
	each := func(do func(a, b, c, n geom.Vec3)) {
		for _, t := range m.Triangles {
			a, b, c := m.Points[t[0]], m.Points[t[1]], m.Points[t[2]]
			if n := normal(a, b, c).Unit(); n != (geom.Vec3{}) {
				do(a, b, c, n)
			}
		}
	}
	each(func(a, b, c, n geom.Vec3) { take(a, n); take(b, n); take(c, n) })
	each(func(a, b, c, n geom.Vec3) {
		for a.Dist(b) < b.Dist(c) || a.Dist(c) < b.Dist(c) { // until b and c are the nearest two
			a, b, c = b, c, a
		}
		spokes := int(b.Dist(c)*fine) + 1
		for i := range spokes + 1 {
			end := b.Lerp(c, float64(i)/float64(spokes))
			steps := int(a.Dist(end)*fine) + 1
			for k := range steps {
				take(end.Lerp(a, float64(k)/float64(steps)), n)
			}
		}
	})
	return samples
}
