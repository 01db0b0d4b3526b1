package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// Reading is how two touching bodies lie.
type Reading struct {
	A, B          int32
	Point, Normal vec.V // B's deepest, and from A to B
	Depth         float32
}

// Survey measures each two solid parts that touch now. Make no query meanwhile.
func (s *Store) Survey() iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		for id := range s.partSlots.All() {
			p := &s.parts[id]
			if p.edge != nil || p.Sensor {
				continue
			}
			for _, other := range s.search(p.shape.Box(s.bodies.Pose[p.body]).Grow(touchGap), s.seeks(p.layer)&^(1<<edges)) {
				if other < id {
					if reading, ok := s.read(other, id); ok && !yield(reading) {
						return
					}
				}
			}
		}
	}
}

func (s *Store) read(first, second int32) (Reading, bool) {
	a, b := &s.parts[first], &s.parts[second]
	if b.leads(a) {
		a, b = b, a
	}
	if a.Sensor || !s.allowed(a, b) {
		return Reading{}, false
	}
	if a.shape.Form == shape.OneSided || a.OneWay != (vec.V{}) || b.OneWay != (vec.V{}) {
		if id := s.pairOf(first, second); id == none || !s.pairs[id].near {
			return Reading{}, false
		}
	}
	var m collide.Manifold
	frame := s.bodies.Pose[a.body]
	at := frame.Sees(s.bodies.Pose[b.body])
	collide.Shapes(&m, a.shape, b.shape, at, touchGap)
	m.HideCuts(a.shape, b.shape, at)
	depth := a.shape.Radius + b.shape.Radius - m.CoreGaps(at)[m.Deepest(at)]
	return Reading{a.body, b.body, frame.ToWorld(m.Surface(b.shape, at)), frame.Q.Rotate(m.Direction(at)), depth}, m.Count > 0 && depth > -touchGap
}
