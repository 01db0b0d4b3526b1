// Package water floats things. Lift is the weight of the water that a thing
// displaces, and acts at the centroid of its wet part. Drag grows with that part.
//
// The geometry is exact, in float64, and is done in the upright frame: the
// world's, turned so that +y is against gravity.
package water

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// Def describes a body of water.
type Def = afloat.Def[vec.V, vec.Box]

// water is a Def, and what gravity makes of it.
type water struct {
	Def
	pivot vec.V  // the point of the surface that stays put as gravity turns
	sides []side // upright: the surface, and then those of the region
}

// Store holds the waters, by slot, and the things that are in them.
type Store struct {
	Slots  slot.Pool
	bodies *body.Store `snap:"-"`
	waters []water

	bounds vec.Box
	up     geom.Vec2
	g      float64

	afloat.Kicks[motion]
	listed  `snap:"-"`
	solvers [worker.MaxChunks]solver `snap:"-"`
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies, up: geom.V(0, 1)}
	s.Kicks = afloat.NewKicks(afloat.Fleet[motion]((*fleet)(s)), &bodies.Workers)
	return s
}

// Add adds a water, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i := s.Slots.Add()
	slot.Reach(&s.waters, i)
	s.Set(i, d)
	return i
}

// Def returns a water's definition.
func (s *Store) Def(i int32) Def { return s.waters[i].Def }

// Set replaces a water's definition.
func (s *Store) Set(i int32, d Def) {
	w := &s.waters[i]
	w.Def, w.pivot = d, s.pivot(&d)
	w.sides = append(w.sides[:0], side{geom.V(0, 1), s.upright(w.pivot).Y})
	if r := d.Region; r != (vec.Box{}) {
		for _, out := range [...]vec.V{{X: 1}, {Y: 1}} {
			w.sides = append(w.sides, side{s.upright(out), float64(out.Dot(r.Max))}, side{s.upright(out.Neg()), -float64(out.Dot(r.Min))})
		}
	}
}

// Settle levels every surface under a gravity, in a world with these bounds.
// With no gravity, up is +y.
func (s *Store) Settle(gravity vec.V, bounds vec.Box) {
	s.bounds, s.g, s.up = bounds, widen(gravity).Len(), geom.V(0, 1)
	if s.g > 0 {
		s.up = widen(gravity.Neg()).Unit()
	}
	for i := range s.Slots.All() {
		s.Set(i, s.waters[i].Def)
	}
}

// pivot returns the point at a water's level in the middle of its region, or
// else of the bounds. A surface that turns about it keeps the same water under it.
func (s *Store) pivot(d *Def) vec.V {
	vertical := vec.V{Y: 1}
	if s.up.Y == 0 {
		vertical = vec.V{X: 1}
	}
	level, vessel := d.Level, s.bounds
	if d.Region != (vec.Box{}) {
		vessel = d.Region
		level = d.Height(vertical.Dot(vessel.Min), vertical.Dot(vessel.Max), s.up.Dot(widen(vertical)) > 0)
	}
	across := vertical.Perp()
	return vertical.Scale(level).Plus(across.Dot(vessel.Min.Lerp(vessel.Max, 0.5)), across)
}

// Surface returns the pivot of a water's surface, and the direction out of it.
func (s *Store) Surface(i int32) (point vec.V, up geom.Vec2) { return s.waters[i].pivot, s.up }

// Reaches reports whether a water may act on a thing in a box, on some layers.
func (s *Store) Reaches(i int32, box vec.Box, layers uint32) bool {
	w := &s.waters[i]
	if w.Ignore&layers != 0 || w.Region != (vec.Box{}) && !w.Region.Overlaps(box) {
		return false
	}
	lowest := box.Min
	if s.up.X < 0 {
		lowest.X = box.Max.X
	}
	if s.up.Y < 0 {
		lowest.Y = box.Max.Y
	}
	return widen(lowest).Dot(s.up) <= w.sides[0].offset
}

// upright takes a vector from the world's frame to the upright one.
func (s *Store) upright(v vec.V) geom.Vec2 { return geom.V(widen(v).Cross(s.up), widen(v).Dot(s.up)) }

// worldly is the reverse of upright.
func (s *Store) worldly(v geom.Vec2) vec.V {
	v = s.up.Scale(v.Y).Sub(s.up.Perp().Scale(v.X))
	return vec.V{X: float32(v.X), Y: float32(v.Y)}
}

func widen(v vec.V) geom.Vec2 { return geom.V(float64(v.X), float64(v.Y)) }

// turned returns v turned by the angle of a heading, which has a length of one.
func turned(v, heading geom.Vec2) geom.Vec2 { return heading.Scale(v.X).Add(heading.Perp().Scale(v.Y)) }
