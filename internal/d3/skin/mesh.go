package skin

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// findPieces lists the triangles of a solid's mesh that may be within reach of a skin.
func (f *Finder) findPieces(k *Skin, s *Solid, reach float32) {
	around := shape.NewBlock(vec.Pose{P: k.Center, Q: vec.Identity}, k.Box.Max.Sub(k.Center), reach+s.Shape.Radius)
	f.pieces = s.Shape.Triangles.Append(f.pieces[:0], around.Box(s.Pose.Inverse()))
}

// meetMesh takes each triangle of a mesh as a convex shape.
func (f *Finder) meetMesh(k *Skin) {
	s := &f.solid
	f.findPieces(k, s, k.Radius+f.far())
	for _, f.piece = range f.pieces {
		piece := s.Shape.Piece(f.piece)
		f.meetConvex(k, &piece)
	}
	f.piece = -1
}

// exposed reports whether the piece in hand can be touched from a direction. Its
// neighbours hide most of its rim, and ground cannot be touched from below.
func (f *Finder) exposed(direction vec.V) bool {
	const slight = 0.02
	mesh, own := f.solid.Shape.Triangles, f.solid.Pose.Q.Unrotate(direction)
	cos := direction.Dot(f.convex.Axes.Y)
	if float32(cos*f.solid.Pose.Q.Unrotate(f.convex.Axes.Y).Dot(mesh.Up)) < 0 {
		return false
	}
	return f.tangled() || f32.Abs(cos) > 0.9999 || mesh.Exposed(f.piece, own, slight) != shape.Hidden
}

// Unearth adds a touch for each particle of a skin that is under a solid's ground, to
// those of the last search, and reports whether there were any.
func (f *Finder) Unearth(k *Skin, s *Solid) (buried bool) {
	up := s.Pose.Q.Rotate(s.Shape.Triangles.Up)
	for n := range k.leaves {
		for j, i := range k.leaves[n].points {
			at := k.points[i].at
			if _, under := s.Shape.Triangles.Cover(s.Pose.ToLocal(at)); under {
				f.touch(k.onPoint(key(int32(n), j), i), at, up.Neg(), -stride-k.Radius)
				buried = true
			}
		}
	}
	f.end()
	return buried
}

// crossesMesh reports whether an edge of a skin goes through a solid's mesh.
func (f *Finder) crossesMesh(k *Skin, s *Solid) bool {
	f.findPieces(k, s, 0)
	for _, piece := range f.pieces {
		triangle := s.Shape.Piece(piece)
		f.inner = k.appendLeaves(f.inner[:0], triangle.Box(s.Pose))
		for _, n := range f.inner {
			for _, id := range k.leaves[n].edges {
				e := &k.edges[id]
				from, to := s.Pose.ToLocal(k.points[e.ends[0]].at), s.Pose.ToLocal(k.points[e.ends[1]].at)
				if _, _, ok := s.Shape.Triangles.Pierce(piece, from, to.Sub(from)); ok && k.whole(e) {
					return true
				}
			}
		}
	}
	return false
}
