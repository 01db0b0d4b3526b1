// Package water floats things in space. Lift is the weight of the water that a thing
// displaces, and acts at the centroid of its wet part. Drag grows with that part.
//
// The geometry is done in float64, and in each thing's own frame.
package water

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// Def describes a body of water.
type Def = afloat.Def[vec.V, vec.Box]

// water is a Def, and what gravity makes of it.
type water struct {
	Def
	pivot vec.V  // the point of the surface that stays put as gravity turns
	sides []side // the surface, and then those of the region
}

func (w *water) wetness() afloat.Wetness {
	if w.Current != (vec.V{}) {
		return afloat.Flowing
	}
	return afloat.Still
}

// Store holds the waters, by slot, and the things that are in them.
type Store struct {
	Slots  slot.Pool
	bodies *body.Store `snap:"-"`
	waters []water

	bounds vec.Box
	up     geom.Vec3
	g      float64

	afloat.Kicks[motion]
	listed  `snap:"-"`
	solvers [worker.MaxChunks]*solver `snap:"-"`
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies, up: geom.Vec3{Y: 1}}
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
	w.sides = append(w.sides[:0], side{s.up, s.up.Dot(widen(w.pivot))})
	if d.Region == (vec.Box{}) {
		return
	}
	for _, axis := range [...]vec.V{{X: 1}, {Y: 1}, {Z: 1}} {
		for _, wall := range [...]side{{widen(axis), float64(axis.Dot(d.Region.Max))}, {widen(axis.Neg()), -float64(axis.Dot(d.Region.Min))}} {
			if wall.normal != s.up { // a level lid is never below the surface
				w.sides = append(w.sides, wall)
			}
		}
	}
}

// Settle levels every surface under a gravity, in a world with these bounds.
// With no gravity, up is +y.
func (s *Store) Settle(gravity vec.V, bounds vec.Box) {
	s.bounds, s.g, s.up = bounds, widen(gravity).Len(), geom.Vec3{Y: 1}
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
		if vertical = (vec.V{X: 1}); math.Abs(s.up.Z) > math.Abs(s.up.X) {
			vertical = vec.V{Z: 1}
		}
	}
	level, vessel := d.Level, s.bounds
	if d.Region != (vec.Box{}) {
		vessel = d.Region
		level = d.Height(vertical.Dot(vessel.Min), vertical.Dot(vessel.Max), s.up.Dot(widen(vertical)) > 0)
	}
	middle := vessel.Min.Lerp(vessel.Max, 0.5)
	return middle.Sub(middle.Times(vertical)).Plus(level, vertical)
}

// Surface returns the pivot of a water's surface, and the direction out of it.
func (s *Store) Surface(i int32) (point vec.V, up geom.Vec3) { return s.waters[i].pivot, s.up }

// Reaches reports whether a water may act on a thing in a box, on some layers.
func (s *Store) Reaches(i int32, box vec.Box, layers uint32) bool {
	w := &s.waters[i]
	if w.Ignore&layers != 0 || box.Min.X > box.Max.X || w.Region != (vec.Box{}) && !w.Region.Overlaps(box) {
		return false
	}
	lo, hi := widen(box.Min), widen(box.Max)
	upward := geom.V3(math.Abs(s.up.X), math.Abs(s.up.Y), math.Abs(s.up.Z))
	return w.sides[0].height(lo.Lerp(hi, 0.5)) <= hi.Sub(lo).Dot(upward)/2
}

func widen(v vec.V) geom.Vec3  { return geom.V3(float64(v.X), float64(v.Y), float64(v.Z)) }
func narrow(v geom.Vec3) vec.V { return vec.V{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }
