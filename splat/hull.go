package splat

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/hull"
)

const (
	hullSamples    = 6000
	hullDirections = 64
	roundness      = 0.09 // how far a ball's radii may differ
	baseDepth      = 0.04 // of a capture's length: corners this near its lowest are its base
	leastThickness = 0.01 // of a hull's radius
)

// Hull is the convex solid that stands for a cloud in a world.
type Hull struct {
	// Points are its corners: from 4 to 64, never all in one plane, or none for a
	// cloud with nothing to see.
	Points []geom.Vec3
	// Center is the middle of its bounds, and Radius the distance to the farthest corner.
	Center geom.Vec3
	Radius float64
	// Round says that its radii in all directions are within 9% of each other.
	// Use it as a ball then. Radius is the mean of those radii.
	Round bool
}

// Hull returns the splat that is farthest in each of 64 directions.
//
// Of a capture it looks at up to 6,000 centres, drawn by opacity, and leaves out the
// outermost 0.5% as specks. It levels the base, for the object to stand on. Flakes are exact,
// so all of them count. A cloud that is flat or a line is given a little thickness.
func (c Cloud) Hull() Hull {
	var e extremes
	for _, p := range withoutSpecks(c.sampleCaptured(hullSamples)) {
		e.add(p.at, nil)
	}
	for i := range c.Splats {
		if s := &c.Splats[i]; s.Finish != Captured && s.Opacity > 0 && tame(s.Position) {
			e.add(s.Center(), s)
		}
	}
	if !e.any {
		return Hull{}
	}
	// So far from the origin, a Splat cannot tell places apart that are nearer than this.
	if blur := 1e-7 * e.bounds.Min.Len(); e.bounds.Size().Len() <= blur {
		return ballAt(e.bounds.Center(), max(c.grain(), blur))
	}

	h := Hull{Center: e.bounds.Center()}
	if h.Radius, h.Round = e.ball(h.Center); !h.Round {
		e.levelBase()
		e.squareCorners()
	}
	for _, far := range e.farthest {
		if !slices.Contains(h.Points, far.at) {
			h.Points = append(h.Points, far.at)
		}
	}
	if !h.Round {
		h.Points = thickened(h.Points, leastThickness*h.Radius)
		h.Center, h.Radius = geom.BoxAround(h.Points...).Center(), 0
		for _, p := range h.Points {
			h.Radius = max(h.Radius, p.Dist(h.Center))
		}
	}
	return h
}

// directions wind from pole to pole by the golden angle, which spreads them evenly.
var directions = func() (ways [hullDirections]geom.Vec3) {
	for k := range ways {
		y := 1 - float64(2*k)/(hullDirections-1)
		side := geom.Polar(math.Sqrt(1-float64(y*y)), float64(k)*math.Pi*(3-math.Sqrt(5)))
		ways[k] = geom.V3(side.X, y, side.Y)
	}
	return ways
}()

// extremes keeps the farthest point in each direction.
type extremes struct {
	farthest [hullDirections]corner
	bounds   geom.Box
	any      bool
}

type corner struct {
	at    geom.Vec3
	reach float64 // along its direction
	flake *Splat  // nil if it is captured
}

func (e *extremes) add(at geom.Vec3, flake *Splat) {
	for k := range directions {
		if reach := at.Dot(directions[k]); reach > e.farthest[k].reach || !e.any {
			e.farthest[k] = corner{at, reach, flake}
		}
	}
	if !e.any {
		e.bounds, e.any = geom.BoxAround(at), true
	}
	e.bounds = e.bounds.Union(geom.Box{Min: at, Max: at})
}

// ball returns the mean radius about a centre, and whether all are much the same.
func (e *extremes) ball(center geom.Vec3) (mean float64, round bool) {
	least, most := math.Inf(1), 0.0
	for k, far := range e.farthest {
		radius := far.reach - center.Dot(directions[k])
		least, most, mean = min(least, radius), max(most, far.at.Dist(center)), mean+float64(radius/hullDirections)
	}
	return mean, least >= (1-roundness)*most
}

// levelBase brings the lowest corners of a capture to their median height. No two splats
// of a real base are level, and the lowest are a fuzz below the one that is seen.
func (e *extremes) levelBase() {
	size := e.bounds.Size()
	top := e.bounds.Min.Y + min(float64(baseDepth*max(size.X, size.Y, size.Z)), float64(size.Y/4))
	var base []*float64
	for k := range e.farthest {
		if c := &e.farthest[k]; c.flake == nil && c.at.Y <= top {
			base = append(base, &c.at.Y)
		}
	}
	slices.SortFunc(base, func(a, b *float64) int { return cmp.Compare(*a, *b) })
	for _, y := range base {
		*y = *base[(len(base)-1)/2]
	}
}

// squareCorners moves each flake onto any side of the bounds that it overlaps. None is
// centred on the very edge of a box, but the last on each face covers it.
func (e *extremes) squareCorners() {
	for k, c := range e.farthest {
		if c.flake == nil {
			continue
		}
		axes := c.flake.halfAxes()
		snap := func(along geom.Vec3) float64 {
			at, side, other := c.at.Dot(along), e.bounds.Min.Dot(along), e.bounds.Max.Dot(along)
			if other-at < at-side {
				side = other
			}
			if math.Abs(side-at) <= 2*axes.project(along).Len() {
				return side
			}
			return at
		}
		e.farthest[k].at = geom.V3(snap(unchanged[0]), snap(unchanged[1]), snap(unchanged[2]))
	}
}

// thickened returns points that are at least so thick, however they are looked at.
func thickened(points []geom.Vec3, thickness float64) []geom.Vec3 {
	origin := points[0]
	farthest := func(distance func(geom.Vec3) float64) geom.Vec3 {
		return slices.MaxFunc(points, func(a, b geom.Vec3) int { return cmp.Compare(distance(a.Sub(origin)), distance(b.Sub(origin))) }).Sub(origin)
	}
	long := farthest(geom.Vec3.Len)
	wide := farthest(func(v geom.Vec3) float64 { return v.Cross(long).Len() })
	if long.Cross(wide).Len() < 1e-6*long.Dot(long) {
		wide = geom.Vec3{}
	}
	frame, thin := linear{long, wide.Scale(0.5)}.frame(), false
	for _, axis := range frame[1:] {
		depth := func(v geom.Vec3) float64 { return math.Abs(v.Dot(axis)) }
		if depth(farthest(depth)) >= thickness/2 {
			continue
		}
		var both []geom.Vec3
		for _, p := range points {
			both = append(both, p.Add(axis.Scale(thickness/2)), p.Sub(axis.Scale(thickness/2)))
		}
		points, thin = both, true
	}
	if thin && len(points) > hullDirections {
		h, _ := hull.Build(points, hullDirections) // they are no longer flat
		return h.Points
	}
	return points
}

// grain returns the size of the largest splat, or 1 if none has any.
func (c Cloud) grain() float64 {
	var size float32
	for i := range c.Splats {
		if s := &c.Splats[i]; tame(s.Scale) {
			size = max(size, s.Scale[0], s.Scale[1], s.Scale[2])
		}
	}
	return cmp.Or(float64(size), 1)
}

func ballAt(center geom.Vec3, radius float64) Hull {
	h := Hull{Center: center, Radius: radius, Round: true}
	for _, way := range directions {
		h.Points = append(h.Points, center.Add(way.Scale(radius)))
	}
	return h
}
