package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// Reading is how two touching bodies lie.
type Reading struct {
	A, B          int32
	Point, Normal vec.V // B's deepest, and from A to B
	Depth         float32
}

// Survey measures each two solid parts that touch now. Make no query meanwhile.
func (s *Store) Survey() iter.Seq[Reading] {
	const plain = 1<<pairs.Edges - 1 // the layers of parts that are one shape
	return func(yield func(Reading) bool) {
		for id := range s.PartSlots.All() {
			p := &s.parts[id]
			if p.Layer >= pairs.Edges || p.Sensor {
				continue
			}
			for _, other := range s.search(s.box(p).Grow(touchGap), s.Rules.Seeks(p.Layer)&plain) {
				if other < id {
					if reading, ok := s.read(other, id); ok && !yield(reading) {
						return
					}
				}
			}
		}
		s.readSkins(yield)
	}
}

func (s *Store) read(first, second int32) (Reading, bool) {
	if s.parts[second].leads(&s.parts[first]) {
		first, second = second, first
	}
	a, b := &s.parts[first], &s.parts[second]
	if a.Sensor || b.Sensor || !s.allowed(a, b) {
		return Reading{}, false
	}
	if a.oneWay != (vec.V{}) || b.oneWay != (vec.V{}) {
		if id := s.PairOf(first, second); id == none || !s.Pairs[id].Near {
			return Reading{}, false
		}
	}
	frame := s.bodies.Pose(a.Body)
	gap, point, normal := s.finders[0].Gap(&a.shape, &b.shape, frame.Sees(s.bodies.Pose(b.Body)), touchGap)
	return Reading{a.Body, b.Body, frame.ToWorld(point), frame.Q.Rotate(normal), -gap}, gap < touchGap
}
