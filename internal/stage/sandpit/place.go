package sandpit

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/internal/scenefile"
)

// maxSurveyed bounds the work of building, in which each place looks at every cell that it reaches over.
const maxSurveyed = 8 * grains.MaxCells

// A place is a region, and a box that holds as much of it as is in the container.
type place[V, R any] struct {
	region R
	box    scenefile.Span[V]
	offset V // how far a click has moved its shapes
}

// confine narrows the place of a shape by an area's other conditions.
func (p *pit[V, R]) confine(a *scenefile.Area[V], shape place[V, R]) place[V, R] {
	box := p.extent
	if a.HasShape() {
		box = (&scenefile.Area[V]{Min: &shape.box.Min, Max: &shape.box.Max}).Cut(box, false)
	}
	box = a.Cut(box, p.yDown)
	if p.world != nil {
		cells := 1.0
		for _, side := range scenefile.Axes(new(box.Max.Sub(box.Min))) {
			cells *= max(*side, 0) / p.world.CellSize()
		}
		p.surveyed += float64(cells)
	}
	return place[V, R]{region: shape.region.Within(p.box(box)), box: box}
}

// afford returns an error at an entry if the places so far are too much.
func (p *pit[V, R]) afford(entry *document.Node) error {
	if p.surveyed > maxSurveyed {
		return entry.Errorf("this takes the sand's walls, fills and actions past the limit of %d cells in all", maxSurveyed)
	}
	return nil
}

// anywhere returns the largest box that a world takes.
func anywhere[V scenefile.Vector[V]]() (box scenefile.Span[V]) {
	for i := range scenefile.Axes(&box.Min) {
		*scenefile.Axes(&box.Min)[i], *scenefile.Axes(&box.Max)[i] = -document.Largest, document.Largest
	}
	return box
}

// contain makes a box the container's, if it is fit to be.
func (p *pit[V, R]) contain(n *document.Node, box scenefile.Span[V]) error {
	for _, side := range scenefile.Axes(new(box.Max.Sub(box.Min))) {
		switch {
		case *side <= 0:
			return n.Errorf("leaves no room for sand")
		case *side >= document.Largest:
			return n.Errorf("needs a container with a shape, or with min and max; in 2D, world.bounds will do")
		}
	}
	p.extent = box
	return nil
}

// bulbs returns the radius of a [sand.Hourglass] at each of many heights, from the bottom up.
func bulbs(h *scenefile.Hourglass) (profile []geom.Vec2) {
	const steps = 40 // to a bulb
	for i := -steps; i <= steps; i++ {
		along := float64(float64(i) / steps)
		swell := exact.Sin(min(2*math.Abs(along), math.Pi/2))
		profile = append(profile, geom.V(h.Neck+float64(swell*swell*(h.Width-h.Neck)), along*h.Height).Scale(0.5))
	}
	return profile
}

// checkReach refuses a shape whose numbers are each good, but add up to more than a world takes.
func checkReach[V scenefile.Vector[V]](n *document.Node, box scenefile.Span[V]) error {
	if all := anywhere[V](); !holds(all, box.Min) || !holds(all, box.Max) {
		return n.Errorf("reaches past %g", float64(document.Largest))
	}
	return nil
}

func holds[V scenefile.Vector[V]](box scenefile.Span[V], point V) bool {
	return (&scenefile.Region[V]{Min: box.Min, Max: box.Max}).Contains(point)
}
