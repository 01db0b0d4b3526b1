package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// meetMesh meets each triangle near b's path as a convex shape, and joins the patches.
func (f *Finder) meetMesh(m *Meeting, mesh *shape.Shape, t *trip) {
	f.found = f.found[:0]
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
		if f.meet(&p, t); p.Count > 0 {
			f.found = append(f.found, find{patch: p})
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
