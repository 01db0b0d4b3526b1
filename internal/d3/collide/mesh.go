package collide

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// MaxPatches is the most patches in which a shape meets a mesh.
const MaxPatches = 6

// meetMesh meets each triangle near b's path as a convex shape, and joins the patches.
func (f *Finder) meetMesh(m *Meeting, mesh *shape.Shape, t *trip) {
	f.found, m.When = f.found[:0], 1
	f.place(t.From)
	if f.unearth(mesh) {
		var p patch
		f.meet(&p, t)
		if p.slack = -1; p.Count > 0 {
			m.add(&p)
		}
		return
	}

	// A triangle that is out of the margin now is not looked for again until b has drifted.
	m.Tolerance = min(m.Tolerance, t.margin)
	box := f.b.Bounds().Grow(t.margin + t.swing + mesh.Radius)
	if f.pieces = f.pieces[:0]; t.travel < f.b.Outer {
		f.pieces = mesh.Triangles.Append(f.pieces, box.Union(box.Shift(t.move)))
	} else {
		search := mesh.Triangles.Along(box, t.move)
		for i, ok := search.Next(1); ok; i, ok = search.Next(1) {
			f.pieces = append(f.pieces, i)
		}
	}
	for _, i := range f.pieces {
		var p patch
		f.takePiece(mesh, i)
		if when := f.meet(&p, t); p.Count > 0 {
			f.found, m.When = append(f.found, p), min(m.When, when)
		}
	}
	f.join(m, t)
}

// unearth reports whether the middle of b is under the ground, and if so puts a
// wall in the place of a, to lift it out.
func (f *Finder) unearth(mesh *shape.Shape) bool {
	i, under := mesh.Triangles.Cover(f.b.Center)
	if under {
		piece := mesh.Piece(i)
		f.a = shape.Wall(piece.Center, piece.Axes.Y.Scale(sign(piece.Axes.Y.Dot(mesh.Triangles.Up))))
		f.a.Radius, under = mesh.Radius, piece.Core == shape.Triangle
	}
	return under
}

// join makes one patch of all that lie in much the same plane. Each starts from the
// nearest that is left. If that makes too many, it is less particular.
func (f *Finder) join(m *Meeting, t *trip) {
	slices.SortStableFunc(f.found, func(p, q patch) int { return cmp.Compare(p.start, q.start) })
	var seeds [MaxPatches]*patch
	var count int
	for _, alike := range [...]float32{0.9998, 0.995, 0.95} {
		var fits bool
		if count, fits = f.group(&seeds, alike, t); fits {
			break
		}
	}
	for k, seed := range seeds[:count] {
		normal, point := seed.plane(t.From)
		f.spots = f.spots[:0]
		members := 0
		for i := range f.found {
			if p := &f.found[i]; p.group == k {
				f.gather(p, seed, normal, point, t)
				seed.slack, seed.Gap, members = min(seed.slack, p.slack), min(seed.Gap, p.Gap), members+1
			}
		}
		if members > 1 {
			f.spots = reduce(f.spots, normal)
			for i, s := range f.spots {
				seed.Others[i] = s.point
			}
			seed.Count, seed.slack = len(f.spots), min(seed.slack, 5*Blunt)
		}
		m.add(seed)
	}
}

// group gives each patch to the first seed whose normal is alike, and reports
// whether all that are touching got one.
func (f *Finder) group(seeds *[MaxPatches]*patch, alike float32, t *trip) (count int, fits bool) {
	fits = true
	for i := range f.found {
		p := &f.found[i]
		p.group = slices.IndexFunc(seeds[:count], func(seed *patch) bool {
			return seed.Flip == p.Flip && seed.Normal.Dot(p.Normal) > alike && seed.OtherRadius == p.OtherRadius &&
				f32.Abs(seed.Normal.Dot(p.Point.Sub(seed.Point))) < f.b.Inner/4
		})
		switch {
		case p.group >= 0:
		case count < len(seeds):
			p.group, seeds[count] = count, p
			count++
		default:
			seeds[0].allow(max(min(p.start, p.Gap), 0))
			fits = fits && min(p.start, p.Gap) > t.margin/4
		}
	}
	return count, fits
}

// gather adds the points of a patch to the spots of its seed, whose plane is given
// in their frame. Each is moved along the normal so as to keep its own gap.
func (f *Finder) gather(p, seed *patch, normal, point vec.V, t *trip) {
	ownNormal, ownPoint := p.plane(t.From)
	for _, other := range p.Others[:p.Count] {
		gap := ownNormal.Dot(other.Sub(ownPoint)) - p.Radius + seed.Radius
		f.spots = append(f.spots, spot{other.Plus(gap-normal.Dot(other.Sub(point)), normal), gap})
	}
}

// meshGap is [Finder.Gap] for a mesh.
func (f *Finder) meshGap(mesh *shape.Shape, within float32) (gap float32, point, normal vec.V) {
	if f.unearth(mesh) {
		p := f.part(far)
		return f.surfaceGap(&p), f.surface(&p), p.normal
	}
	gap = far
	search := mesh.Triangles.Along(f.b.Bounds().Grow(mesh.Radius), vec.V{})
	for i, ok := search.Within(max(within, 0)); ok; i, ok = search.Within(max(min(gap, within), 0)) {
		f.takePiece(mesh, i)
		if p := f.part(min(gap, within)); f.surfaceGap(&p) < gap {
			gap, point, normal = f.surfaceGap(&p), f.surface(&p), p.normal
		}
	}
	return gap, point, normal
}

// castMesh is [Finder.Cast] for a mesh. A shape that starts sunk in it does not
// strike the seams as it goes along, and the ground is open from below.
func (f *Finder) castMesh(mesh *shape.Shape, from vec.Pose, move vec.V) (first Hit, found bool) {
	f.place(from)
	t, start, ray := mesh.Triangles, f.b.Center, f.b.Outer+mesh.Radius == 0
	first.Fraction = 1
	search := t.Along(f.b.Bounds().Grow(mesh.Radius), move)
	for i, ok := search.Next(1); ok; i, ok = search.Next(first.Fraction) {
		var hit Hit
		if ray {
			hit.Fraction, hit.Normal, ok = t.Pierce(i, start, move)
			hit.Point, ok = start.Plus(hit.Fraction, move), ok && hit.Fraction > 0
		} else {
			f.takePiece(mesh, i)
			hit, ok = f.cast(from, move)
			ok = ok && (f32.Abs(hit.Normal.Dot(f.a.Axes.Y)) > 0.9998 || t.Exposed(i, hit.Normal, 20*slight) != shape.Hidden)
		}
		if ok && hit.Normal.Dot(t.Up) > -slight && (!found || hit.Fraction < first.Fraction) {
			first, found = hit, true
		}
	}
	return first, found
}
