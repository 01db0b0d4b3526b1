package hands

import (
	"iter"
	"slices"

	"github.com/jostle/jostle/geom"
)

// A vector is a point of either world. What the two share is worked out in space.
type vector interface{ geom.Vec2 | geom.Vec3 }

func inSpace[V vector](v V) geom.Vec3 {
	if flat, ok := any(v).(geom.Vec2); ok {
		return geom.Vec3{X: flat.X, Y: flat.Y}
	}
	return any(v).(geom.Vec3)
}

func inWorld[V vector](v geom.Vec3) V {
	if flat, ok := any(geom.V(v.X, v.Y)).(V); ok {
		return flat
	}
	return any(v).(V)
}

// A load is what one pointer holds.
type load[V vector] struct {
	thing  interface{ Velocity() V } // a body, a soft body, or a particle that is part of neither
	grips  []grip[V]
	radius float64
	rigid  bool // whether it is a body
	pin    bool // whether it is held by a pinned particle

	// tied reports whether a joint, a spring or a pin keeps it from flying by itself.
	// That may change while it is held.
	tied func() bool
	// launch gives all of it a velocity.
	launch func(velocity V)
}

// A grip is one of the grabs on a load.
type grip[V vector] struct {
	grab interface {
		Valid() bool
		SetTarget(V)
		Remove()
	}
	hold   interface{ Position() V }
	offset V // of the hold, from the point that was pressed
}

// smallest is the radius, in metres, of a particle that has none.
const smallest = 0.05

// valid reports whether the load is still in the world, and held.
func (l *load[V]) valid() bool {
	return !slices.ContainsFunc(l.grips, func(g grip[V]) bool { return !g.grab.Valid() })
}

// point returns where the point that was pressed is now.
func (l *load[V]) point() (mean geom.Vec3) {
	for _, g := range l.grips {
		mean = mean.Add(inSpace(g.hold.Position()).Sub(inSpace(g.offset)))
	}
	return mean.Scale(1 / float64(len(l.grips)))
}

func (l *load[V]) pull(to geom.Vec3) {
	for _, g := range l.grips {
		g.grab.SetTarget(inWorld[V](to.Add(inSpace(g.offset))))
	}
}

func (l *load[V]) drop() {
	for _, g := range l.grips {
		if g.grab.Valid() {
			g.grab.Remove()
		}
	}
}

// leaves reports whether any of some joints or springs has just one end on a thing.
func leaves[Anchor any, Tie interface{ Ends() (a, b Anchor) }](ties iter.Seq[Tie], on func(Anchor) bool) bool {
	for tie := range ties {
		if a, b := tie.Ends(); on(a) != on(b) {
			return true
		}
	}
	return false
}

// spread returns how far the farthest of some particles is from a point.
func spread[V vector, Particle interface{ Position() V }](particles []Particle, center V) (radius float64) {
	for _, p := range particles {
		radius = max(radius, inSpace(p.Position()).Dist(inSpace(center)))
	}
	return radius
}
