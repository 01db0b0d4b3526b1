package collide

import (
	"cmp"
	"slices"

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
	f.dropFarSide(t)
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

// front returns the normal of the triangle in hand, on the side that b belongs.
func (f *Finder) front() vec.V {
	return f.a.Axes.Y.Scale(sign(f.a.Axes.Y.Dot(cmp.Or(f.mesh.Up, f.b.Center.Sub(f.a.Center)))))
}

// expose says whether the piece in hand can be touched along a parting's normal,
// which it straightens if that is all but the face's.
func (f *Finder) expose(p *parting) shape.Exposure {
	if f.a.Core != shape.Triangle {
		return f.mesh.Exposed(f.piece, p.normal, slight)
	}
	front := f.front()
	if p.flat || squared(p.normal.Cross(front)) < 4*slight*slight {
		if p.normal.Dot(front) < 0 {
			return shape.Hidden
		}
		p.normal = front
		return shape.Ridge
	}
	return f.mesh.Exposed(f.piece, p.normal, slight)
}

// touchFace meets b with the face of the triangle in hand, whatever is nearest.
func (f *Finder) touchFace(m *patch, nearest parting) {
	if f.b.Core == shape.Point || f.a.Core != shape.Triangle {
		return
	}
	normal := f.front()
	f.a.Facing(&f.facets[0], normal)
	f.b.Facing(&f.facets[1], normal.Neg())
	f.lay(m, false, normal, f.a.Points[0], f.clip(&f.facets[0], f.facets[1].Points))
	m.allow(f.facets[1].Clear)
	if nearest.gap > 0 && m.Gap < f.surfaceGap(&nearest)-Blunt {
		m.Count = 0 // that part of b is round the back of a ridge
	}
}

// dropFarSide drops what has been found beyond the surface, as seen from the middle
// of b. Something thin that has stuck a corner through must not be held there.
func (f *Finder) dropFarSide(t *trip) {
	if f.b.Core == shape.Point || !slices.ContainsFunc(f.found, func(p find) bool { return min(p.Gap, p.start) < -2*Blunt }) {
		return
	}
	f.found = slices.DeleteFunc(f.found, func(p find) bool {
		at, point := t.From.Lerp(t.To, p.when), p.Point
		if p.Flip {
			point = p.Others[0]
		}
		middle := at.ToWorld(f.own.Center)
		_, beyond := f.mesh.Blocker(middle, point.Plus(Blunt, p.Direction(at)).Sub(middle))
		return beyond
	})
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
