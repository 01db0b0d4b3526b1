package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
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
	return func(yield func(Reading) bool) {
		for id := range s.PartSlots.All() {
			p := &s.parts[id]
			if p.edge != nil || p.Sensor {
				continue
			}
			box := p.shape.Box(s.bodies.Pose[p.Body])
			if p.skin != nil {
				box = s.present(p).Swept(0)
			}
			for _, other := range s.search(box.Grow(touchGap), s.Rules.Seeks(p.Layer)&^(1<<pairs.Edges)) {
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
	if s.parts[second].leads(&s.parts[first]) {
		first, second = second, first
	}
	a, b := &s.parts[first], &s.parts[second]
	if a.Sensor || !s.allowed(a, b) {
		return Reading{}, false
	}
	if a.shape.Form == shape.OneSided || a.oneWay != (vec.V{}) || b.oneWay != (vec.V{}) {
		if id := s.PairOf(first, second); id == none || !s.Pairs[id].Near {
			return Reading{}, false
		}
	}
	if b.skin != nil {
		return s.readSkin(&pair{A: first, B: second})
	}
	var m collide.Manifold
	frame := s.bodies.Pose[a.Body]
	at := frame.Sees(s.bodies.Pose[b.Body])
	collide.Shapes(&m, a.shape, b.shape, at, touchGap)
	m.HideCuts(a.shape, b.shape, at)
	depth := a.shape.Radius + b.shape.Radius - m.CoreGaps(at)[m.Deepest(at)]
	return Reading{a.Body, b.Body, frame.ToWorld(m.Surface(b.shape, at)), frame.Q.Rotate(m.Direction(at)), depth}, m.Count > 0 && depth > -touchGap
}

// readSkin measures the deepest touch of a pair with a skin, between the thing
// that touches and the nearer particle of the edge that it touches.
func (s *Store) readSkin(p *pair) (Reading, bool) {
	for _, id := range [...]int32{p.A, p.B} {
		if s.parts[id].skin != nil {
			s.present(&s.parts[id])
		}
	}
	f := &s.finders[0]
	f.Touches = f.Touches[:0]
	s.find(f, p, skin.Approach{})
	deepest := skin.Touch{Gap: touchGap}
	for _, t := range f.Touches {
		if t.Gap < deepest.Gap {
			deepest = t
		}
	}
	if deepest.Along > 0.5 {
		deepest.A0 = deepest.A1
	}
	return Reading{deepest.A0, deepest.B, s.bodies.Pose[deepest.B].P.Add(deepest.Offset), deepest.Normal, -deepest.Gap}, deepest.Gap < touchGap
}
