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
	speckShare     = 0.005 // of a capture's opacity
	roundness      = 0.09  // how far a ball's radii may differ
	baseDepth      = 0.04  // of a capture's height: corners this near its floor are put on it
	leastThickness = 0.01  // of a hull's radius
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
	if e.bounds.Min == e.bounds.Max {
		return ballAt(e.bounds.Min, c.grain())
	}

	h := Hull{Center: e.bounds.Center()}
	least, most, mean := math.Inf(1), 0.0, 0.0
	for k, far := range e.farthest {
		radius := far.reach - h.Center.Dot(directions[k])
		least, most, mean = min(least, radius), max(most, far.at.Dist(h.Center)), mean+float64(radius/hullDirections)
	}
	h.Round = least >= (1-roundness)*most
	for _, far := range e.farthest {
		if !h.Round {
			far.at = far.squared(e.bounds)
		}
		if !slices.Contains(h.Points, far.at) {
			h.Points = append(h.Points, far.at)
		}
	}
	h.Points = thickened(h.Points, leastThickness*most)
	for _, p := range h.Points {
		h.Radius = max(h.Radius, p.Dist(h.Center))
	}
	if h.Round {
		h.Radius = mean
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

// squared returns a corner, moved onto any side of the bounds that it all but touches.
// No flake is centred on the very edge of a box, but the last on each face covers it; and
// no two splats on a captured base are quite level. Either would stand askew.
func (c corner) squared(bounds geom.Box) geom.Vec3 {
	if c.flake == nil {
		if c.at.Y-bounds.Min.Y <= baseDepth*bounds.Size().Y {
			c.at.Y = bounds.Min.Y
		}
		return c.at
	}
	axes := c.flake.halfAxes()
	snap := func(x, least, most float64, along geom.Vec3) float64 {
		side := least
		if most-x < x-least {
			side = most
		}
		if math.Abs(side-x) <= 2*axes.project(along).Len() {
			return side
		}
		return x
	}
	return geom.V3(
		snap(c.at.X, bounds.Min.X, bounds.Max.X, unchanged[0]),
		snap(c.at.Y, bounds.Min.Y, bounds.Max.Y, unchanged[1]),
		snap(c.at.Z, bounds.Min.Z, bounds.Max.Z, unchanged[2]),
	)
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
