package water

import (
	"github.com/jostle/jostle/internal/d2/shape"
)

// floater is a thing that may get wet in this step.
type floater struct {
	hull
	body    int32
	near    []int32 // the waters
	density float64 // theirs, summed

	// As of the substep in hand.
	at      pose
	wetness wetness
}

type wetness uint8

const (
	dry wetness = iota
	still
	flowing
)

// afloat holds the floaters, which are listed afresh in each step.
type afloat struct {
	floaters []floater
	kicks    []kick // by body
	step     uint64
	relaxing bool

	// What the floaters' slices are cut from.
	edges  loop
	loops  []loop
	nearby []int32
}

// Clear starts a step with no floaters.
func (s *Store) Clear() {
	s.floaters, s.edges, s.loops, s.nearby = s.floaters[:0], s.edges[:0], s.loops[:0], s.nearby[:0]
	s.step++
}

// Float lists a dynamic body, with the shapes that displace water and the
// waters that it is near.
func (s *Store) Float(i int32, shapes []*shape.Convex, waters []int32) {
	s.enlist(floater{hull: s.outline(shapes), body: i}, waters)
}

func (s *Store) outline(shapes []*shape.Convex) (h hull) {
	first := len(s.loops)
	for _, c := range shapes {
		from := len(s.edges)
		s.edges = appendOutline(s.edges, c)
		s.loops = append(s.loops, s.edges[from:])
		h.reach = max(h.reach, float64(c.Reach+c.Radius))
	}
	h.loops = s.loops[first:]
	return h
}

func (s *Store) enlist(f floater, waters []int32) {
	s.nearby = append(s.nearby, waters...)
	f.near = s.nearby[len(s.nearby)-len(waters):]
	for _, i := range waters {
		f.density += float64(s.waters[i].Density)
	}
	s.floaters = append(s.floaters, f)
	s.recall(f.body)
}

func (s *Store) poseOf(i int32) pose {
	at := s.bodies.Pose[i]
	return pose{s.upright(at.P), s.upright(at.Q.Heading())}
}

// Submerged returns the share of a body's shapes that is in a water. A body with
// no area is judged by its centre.
func (s *Store) Submerged(water, i int32, shapes []*shape.Convex) float64 {
	edges, loops := len(s.edges), len(s.loops)
	share := s.share(water, s.outline(shapes), s.poseOf(i))
	s.edges, s.loops = s.edges[:edges], s.loops[:loops]
	return share
}

func (s *Store) share(water int32, h hull, at pose) float64 {
	c, sides := &s.solvers[0].clipper, s.waters[water].sides
	if whole := c.wet(h, at, nil).area; whole > 0 {
		return min(max(c.wet(h, at, sides).area/whole, 0), 1)
	}
	for _, side := range sides {
		if side.height(at.center) > 0 {
			return 0
		}
	}
	return 1
}
