package sculpt

import (
	"errors"
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	// MaxAcross is the most steps that a solid's bounds may measure.
	MaxAcross = 2000
	// MaxShapes is the most shapes that a solid is made of.
	MaxShapes = 20_000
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
	corner         geom.Vec3
	solid, inSight Solid // pruned to it, and to what its flakes can see
	patches        []patch
}

// A patch is the sites of an eighth of a brick, summed up.
type patch struct {
	first, end int32
	center     geom.Vec3
	radius     float64
	area       geom.Vec3 // the sum of each site's area times its normal
	size       float64   // the length of that
	flat       bool      // all face much the same way
}

func (v *survey) patchFrom(first int) patch {
	sites := v.sites[first:]
	p := patch{first: int32(first), end: int32(len(v.sites)), flat: true}
	for i := range sites {
		s := &sites[i]
		p.center, p.area = p.center.Add(s.at), p.area.Add(s.normal.Scale(1/facing(s.normal)))
		p.flat = p.flat && s.normal.Dot(sites[0].normal) > bend
	}
	p.center, p.size = p.center.Scale(1/float64(len(sites))), p.area.Len()
	for i := range sites {
		p.radius = max(p.radius, sites[i].at.Dist(p.center))
	}
	return p
}

// A survey dots a surface with sites. They are the nearest points to those of a lattice
// that are in the first layer outside, so there is one for each column along the axis that the
// surface faces most, however thin the solid is. Its unit of length is the lattice's step.
type survey struct {
	origin geom.Vec3
	step   float64
	depth  float64 // how many layers, with a little over so that rounding leaves no column out
	sites  []site
	bricks []brick
	size   [3]int  // in bricks
	index  []int32 // for each place, one more than its brick's index
	work   int
}

func newSurvey(s Solid, bounds geom.Box, step, layers float64) (*survey, error) {
	bounds = bounds.Grow(float64(1.618 * step)) // off the round numbers where faces tend to be
	size := bounds.Size().Scale(1 / step)
	if !(max(size.X, size.Y, size.Z) <= MaxAcross+4) {
		return nil, ErrTooFine
	}
	v := &survey{origin: bounds.Min, step: step, depth: layers + 0.02, size: [3]int{int(size.X)/brickSide + 1, int(size.Y)/brickSide + 1, int(size.Z)/brickSide + 1}}
	side := brickSide
	for side < brickSide*max(v.size[0], v.size[1], v.size[2]) {
		side *= 2
	}
	s = Place(s, Reciprocal(geom.V3(step, step, step)), geom.Rotation{}, v.origin.Scale(-1/step))
	if err := v.findBricks(s, s, geom.Vec3{}, float64(side)); err != nil {
		return nil, err
	}
	v.index = make([]int32, v.size[0]*v.size[1]*v.size[2])
	v.sites = make([]site, 0, min(len(v.bricks)*brickSide*brickSide*5/8, MaxSites))
	for i := range v.bricks {
		b := &v.bricks[i]
		for k := range 8 {
			first := len(v.sites)
			if v.dot(b.solid, octant(b.corner, brickSide, k), brickSide/2); len(v.sites) > first {
				b.patches = append(b.patches, v.patchFrom(first))
			}
		}
		if len(v.sites) > MaxSites {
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

// findBricks searches a cube. It has the solid pruned to that, and pruned to what can be seen from that.
func (v *survey) findBricks(s, inSight Solid, corner geom.Vec3, side float64) error {
	if int(corner.X) >= brickSide*v.size[0] || int(corner.Y) >= brickSide*v.size[1] || int(corner.Z) >= brickSide*v.size[2] {
		return nil
	}
	switch s = s.near(v.around(corner, side, v.depth+probeRadius)); {
	case len(v.bricks) > maxBricks:
		return ErrTooFine
	case v.work > maxWork:
		return ErrTooCrowded
	case isUniform(s):
	case side == brickSide:
		v.bricks = append(v.bricks, brick{corner: corner, solid: s, inSight: inSight.near(v.around(corner, side, sight))})
	default:
		inSight = inSight.near(v.around(corner, side, sight))
		for i := range 8 {
			if err := v.findBricks(s, inSight, octant(corner, side, i), side/2); err != nil {
				return err
			}
		}
	}
	return nil
}

// dot adds the sites of a cube.
func (v *survey) dot(s Solid, corner geom.Vec3, side float64) {
	if s = s.near(v.around(corner, side, v.depth)); isUniform(s) {
		return
	}
	for i := range 8 {
		if p := octant(corner, side, i); side == 2 {
			v.land(s, p)
		} else {
			v.dot(s, p, side/2)
		}
	}
}

// land adds the site below a point of the lattice, if that is in the first layer.
func (v *survey) land(s Solid, p geom.Vec3) {
	d := s.distance(p)
	if d <= 0 || d > 1.5*v.depth { // bumps may overstate it
		return
	}
	normal, steepness := slope(s, p, d)
	if !(d <= steepness*v.depth*facing(normal)) {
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

// Points returns points all over a solid's surface, about a step apart, and on all its corners. Those
// that are nearly the farthest along an axis are made level, so that a hull of some of them stands flat.
func Points(s Solid, bounds geom.Box, step float64) ([]geom.Vec3, error) {
	const layers = 3 // which reach the lattice's nearest point beyond a corner
	v, err := newSurvey(s, bounds, step, layers)
	if err != nil {
		return nil, err
	}
	points := make([]geom.Vec3, len(v.sites))
	for i := range points {
		points[i] = v.sites[i].at
	}
	level := func(x, low, high float64) float64 {
		switch {
		case min(x-low, high-x) > 0.25:
			return x
		case x-low < high-x:
			return low
		}
		return high
	}
	box := geom.BoxAround(points...)
	for i, p := range points {
		points[i] = v.world(geom.V3(level(p.X, box.Min.X, box.Max.X), level(p.Y, box.Min.Y, box.Max.Y), level(p.Z, box.Min.Z, box.Max.Z)))
	}
	return points, nil
}
