package toystage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/phys3d"
)

// solidOf returns the shapes that the file gives a part to collide as, or else those of its
// kit. With none, the toy takes the hull of its splats.
func (p *plan) solidOf(spec *scenefile.ToyPiece) (shapes []phys3d.Shape, err error) {
	for i := range spec.Solid {
		shape := stage3.Convex(&spec.Solid[i])
		shapes, err = append(shapes, shape), cmp.Or(err, stage.Blame(spec.Solid[i].Source, shape.Err()))
	}
	// A kit's shapes would still hold what regions take from it.
	cuts := func(piece scenefile.ToyPiece) bool { return piece.Region != nil }
	if shapes != nil || spec.Source == p.file.Toy.Source && slices.ContainsFunc(p.file.Toy.Pieces, cuts) {
		return shapes, err
	}
	for _, points := range spec.Hulls() {
		if shape := ballOrHull(points); shape.Err() == nil {
			shapes = append(shapes, shape)
		}
	}
	return shapes, nil
}

// ballOrHull returns the hull of some points, or if they are all over a ball, that, which rolls.
func ballOrHull(points []geom.Vec3) phys3d.Shape {
	hull := phys3d.Hull(points...)
	middle, least, most := hull.Centroid(), math.Inf(1), 0.0
	for _, p := range points {
		least, most = min(least, p.Dist(middle)), max(most, p.Dist(middle))
	}
	// The corners of a box, and the rims of a drum, are on a ball too.
	if ball := phys3d.Sphere((least + most) / 2); least > 0.91*most && hull.Volume() > 0.8*ball.Volume() {
		return ball.At(middle)
	}
	return hull
}
