package sculpt

import (
	"errors"
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	// MaxAcross is the most steps that a solid's bounds may measure.
	MaxAcross = 2000
	// MaxSites is the most sites that a surface has, and so the most flakes.
	MaxSites = 2_000_000

	brickSide = 8          // in steps
	maxBricks = 100_000    // that the surface may be in
	maxWork   = 30_000_000 // pieces tried in finding them
)

// The ways that a solid can be too much.
var (
	ErrTooFine    = errors.New("too fine")
	ErrTooCrowded = errors.New("too crowded")
)

// A site is a point of a surface.
type site struct {
	at, normal geom.Vec3
	coat       Coat
}

// A brick is a cube of the lattice that the surface may pass through.
type brick struct {
	corner     geom.Vec3
	solid      Solid // pruned to it
	first, end int   // its sites
}

// A survey dots a surface with sites. They are the nearest points to those of a lattice
// that are in the first layer outside, so there is one for each column along the axis that the
// surface faces most, however thin the solid is. Its unit of length is the lattice's step.
type survey struct {
	origin geom.Vec3
	step   float64
	sites  []site
	bricks []brick
	size   [3]int  // in bricks
	index  []int32 // for each place, one more than its brick's index
	work   int
}

func newSurvey(s Solid, bounds geom.Box, step float64) (*survey, error) {
	bounds = bounds.Grow(float64(1.618 * step)) // off the round numbers where faces tend to be
	size := bounds.Size().Scale(1 / step)
	if !(max(size.X, size.Y, size.Z) <= MaxAcross+4) {
		return nil, ErrTooFine
	}
	v := &survey{origin: bounds.Min, step: step, size: [3]int{int(size.X)/brickSide + 1, int(size.Y)/brickSide + 1, int(size.Z)/brickSide + 1}}
	side := brickSide
	for side < brickSide*max(v.size[0], v.size[1], v.size[2]) {
		side *= 2
	}
	s = Place(s, Reciprocal(geom.V3(step, step, step)), geom.Rotation{}, v.origin.Scale(-1/step))
	if err := v.findBricks(s, geom.Vec3{}, float64(side)); err != nil {
		return nil, err
	}
	v.index = make([]int32, v.size[0]*v.size[1]*v.size[2])
	v.sites = make([]site, 0, min(len(v.bricks)*brickSide*brickSide/2, MaxSites))
	for i := range v.bricks {
		b := &v.bricks[i]
		b.first = len(v.sites)
		v.dot(b.solid, b.corner, brickSide)
		if b.end = len(v.sites); b.end > MaxSites {
			return nil, ErrTooFine
		}
		v.index[v.place(int(b.corner.X)/brickSide, int(b.corner.Y)/brickSide, int(b.corner.Z)/brickSide)] = int32(i + 1)
	}
	return v, nil
}

func (v *survey) place(x, y, z int) int { return (z*v.size[1]+y)*v.size[0] + x }

// world returns where a point of the survey is in the solid's own units.
func (v *survey) world(p geom.Vec3) geom.Vec3 { return v.origin.Add(p.Scale(v.step)) }

// around returns the ball that holds a cube of the lattice's points, with a margin.
func (v *survey) around(corner geom.Vec3, side, margin float64) ball {
	half := float64((side - 1) / 2)
	return ball{corner.Add(geom.V3(half, half, half)), float64(half*1.7321) + margin, &v.work}
}

func octant(corner geom.Vec3, side float64, i int) geom.Vec3 {
	return corner.Add(geom.V3(float64(i&1), float64(i>>1&1), float64(i>>2)).Scale(side / 2))
}

// layerDepth is the thickest that the first layer is, with a little over so that rounding leaves no column out.
const layerDepth = 1.02

func (v *survey) findBricks(s Solid, corner geom.Vec3, side float64) error {
	if int(corner.X) >= brickSide*v.size[0] || int(corner.Y) >= brickSide*v.size[1] || int(corner.Z) >= brickSide*v.size[2] {
		return nil
	}
	switch s = s.near(v.around(corner, side, layerDepth+probeRadius)); {
	case len(v.bricks) > maxBricks:
		return ErrTooFine
	case v.work > maxWork:
		return ErrTooCrowded
	case isUniform(s):
	case side == brickSide:
		v.bricks = append(v.bricks, brick{corner: corner, solid: s})
	default:
		for i := range 8 {
			if err := v.findBricks(s, octant(corner, side, i), side/2); err != nil {
				return err
			}
		}
	}
	return nil
}

// dot adds the sites of a cube.
func (v *survey) dot(s Solid, corner geom.Vec3, side float64) {
	for i := range 8 {
		if p := octant(corner, side, i); side == 2 {
			v.land(s, p)
		} else if s := s.near(v.around(p, side/2, layerDepth)); !isUniform(s) {
			v.dot(s, p, side/2)
		}
	}
}

// land adds the site below a point of the lattice, if that is in the first layer.
func (v *survey) land(s Solid, p geom.Vec3) {
	d := s.distance(p)
	if d <= 0 || d > 1.5*layerDepth { // bumps may overstate it
		return
	}
	normal, steepness := slope(s, p, d)
	if !(d <= steepness*layerDepth*facing(normal)) {
		return
	}
	p = p.Sub(normal.Scale(d / steepness))
	// Where the distance is understated, as it is off the edge of a cut, one step falls short.
	for range 4 {
		if d = s.distance(p); math.Abs(d) < 0.05*steepness {
			v.sites = append(v.sites, site{p, normal, coatAt(s, p)})
			return
		}
		way, steepness := slope(s, p, d)
		if !(math.Abs(d) < steepness) {
			return
		}
		p = p.Sub(way.Scale(d / steepness))
	}
}

// slope returns the way that the distance, which is d at p, grows fastest, and how fast.
func slope(s Solid, p geom.Vec3, d float64) (way geom.Vec3, steepness float64) {
	const h = 1.0 / 4096
	g := geom.V3(s.distance(geom.V3(p.X+h, p.Y, p.Z))-d, s.distance(geom.V3(p.X, p.Y+h, p.Z))-d, s.distance(geom.V3(p.X, p.Y, p.Z+h))-d)
	return g.Unit(), g.Len() / h
}

// facing returns how many sites there are to a unit of area, on a surface with some normal.
func facing(normal geom.Vec3) float64 {
	return max(math.Abs(normal.X), math.Abs(normal.Y), math.Abs(normal.Z))
}

// Points returns points all over a solid's surface, about a step apart.
func Points(s Solid, bounds geom.Box, step float64) ([]geom.Vec3, error) {
	v, err := newSurvey(s, bounds, step)
	if err != nil {
		return nil, err
	}
	points := make([]geom.Vec3, len(v.sites))
	for i := range points {
		points[i] = v.world(v.sites[i].at)
	}
	return points, nil
}
