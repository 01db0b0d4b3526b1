package toystage

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/phys3d"
)

// A region is all that is in any of its zones.
type region []zone

type zone struct {
	box    geom.Box      // holds all of it, and is quick to ask
	shape  *phys3d.Shape // nil if the box is all
	except region
}

func regionOf(spec scenefile.ToyRegion) (r region, err error) {
	for i := range spec {
		z := zone{box: spec[i].Bounds()}
		if spec[i].HasShape() {
			z.shape = new(stage3.Convex(&spec[i].Solid))
			if err := z.shape.Err(); err != nil {
				return nil, stage.Blame(spec[i].Source, err)
			}
		}
		if z.except, err = regionOf(spec[i].Except); err != nil {
			return nil, err
		}
		r = append(r, z)
	}
	return r, nil
}

func (r region) contains(p geom.Vec3) bool {
	return slices.ContainsFunc(r, func(z zone) bool {
		return z.box.Contains(p) && (z.shape == nil || z.shape.Contains(p)) && !z.except.contains(p)
	})
}
