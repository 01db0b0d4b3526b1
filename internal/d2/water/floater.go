package water

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/f32"
)

// Thing is what displaces water: a body's shapes, or a soft body's mesh.
type Thing struct {
	Body   int32 // for a soft body, its hub
	Shapes []*shape.Convex
	Mesh   *body.Mesh
}

// floater is a thing that may get wet in this step.
type floater struct {
	hull
	body    int32
	mesh    *body.Mesh
	near    []int32 // the waters
	density float64 // theirs, summed

	// As of the start of the substep.
	at            pose
	mass, inertia float64 // the inertia is zero if it cannot turn
}

func (f *floater) masses() matrix { return matrix{along: geom.V(f.mass, f.mass), turning: f.inertia} }

// listed holds the floaters, which are listed afresh in each step.
type listed struct {
	floaters []floater

	// What the floaters' slices are cut from.
	edgeRoom loop
	loopRoom []loop
	nearRoom []int32
}

// Clear starts a step with no floaters.
func (s *Store) Clear() {
	clear(s.floaters)
	s.floaters, s.edgeRoom, s.loopRoom, s.nearRoom = s.floaters[:0], s.edgeRoom[:0], s.loopRoom[:0], s.nearRoom[:0]
	s.Begin()
}

// Float lists a dynamic thing, and the waters that it is near.
func (s *Store) Float(t Thing, waters []int32) {
	s.nearRoom = append(s.nearRoom, waters...)
	f := floater{hull: s.outline(t), body: t.Body, mesh: t.Mesh, near: s.nearRoom[len(s.nearRoom)-len(waters):]}
	for _, i := range waters {
		f.density += float64(s.waters[i].Density)
	}
	s.floaters = append(s.floaters, f)
	s.Recall(s.bodies.Slots.ID(t.Body), s.bodies.Warmth)
}

// Finish keeps awake what is adrift or in a current.
func (s *Store) Finish() {
	for n := range s.floaters {
		if f := &s.floaters[n]; s.Adrift(n, f.reach) {
			s.bodies.Flight[f.body].Calm = 0
		}
	}
}

// outline returns a thing's hull. That of a mesh is yet to be traced.
func (s *Store) outline(t Thing) (h hull) {
	first := len(s.loopRoom)
	for _, c := range t.Shapes {
		from := len(s.edgeRoom)
		s.edgeRoom = appendOutline(s.edgeRoom, c)
		s.loopRoom = append(s.loopRoom, s.edgeRoom[from:])
		h.reach = max(h.reach, float64(c.Reach+c.Radius))
	}
	if t.Mesh != nil {
		for _, ring := range t.Mesh.Rings {
			for range ring.Len() {
				s.edgeRoom = append(s.edgeRoom, edge{})
			}
			s.loopRoom = append(s.loopRoom, s.edgeRoom[len(s.edgeRoom)-int(ring.Len()):])
		}
	}
	h.loops = s.loopRoom[first:]
	return h
}

// locate brings a floater up to date at the start of a substep.
func (s *Store) locate(f *floater) {
	b := s.bodies
	if f.mesh != nil {
		s.trace(f, true)
		return
	}
	move := &b.Move[f.body]
	f.at = s.poseOf(f.body).moved(s.upright(move.D), float64(move.Turn))
	f.mass, f.inertia = s.massOf(f.body), float64(f32.Inverse(b.Spin[f.body].InvInertia))
}

func (s *Store) poseOf(i int32) pose {
	at := s.bodies.Pose[i]
	return pose{s.upright(at.P), s.upright(at.Q.Heading())}
}

// massOf returns zero for a body that cannot be moved.
func (s *Store) massOf(i int32) float64 { return float64(f32.Inverse(s.bodies.Velocity[i].InvMass)) }

// motionOf returns a floater's velocity and spin.
func (s *Store) motionOf(f *floater) motion {
	if f.mesh != nil {
		return s.fit(f, func(_ int, i int32) geom.Vec2 { return s.upright(s.bodies.Velocity[i].V) })
	}
	v := &s.bodies.Velocity[f.body]
	return motion{s.upright(v.V), float64(v.W)}
}

// push adds to a floater's motion.
func (s *Store) push(f *floater, by motion) {
	if f.mesh != nil {
		for k, arm := range f.arms() {
			s.pushParticle(f.mesh.Particles[k], by.at(arm))
		}
		return
	}
	v := &s.bodies.Velocity[f.body]
	v.V, v.W = v.V.Add(s.worldly(by.v)), v.W+float32(by.w)
}

// Submerged returns the share of a thing that is in a water. One with no area
// is judged by its centre.
func (s *Store) Submerged(water int32, t Thing) float64 {
	edges, loops := len(s.edgeRoom), len(s.loopRoom)
	f := floater{hull: s.outline(t), body: t.Body, mesh: t.Mesh, at: s.poseOf(t.Body)}
	if s.edgeRoom, s.loopRoom = s.edgeRoom[:edges], s.loopRoom[:loops]; t.Mesh != nil {
		s.trace(&f, false)
	}

	c, sides := &s.solvers[0].clipper, s.waters[water].sides
	if whole := c.wet(f.hull, f.at, nil).area; whole > 0 {
		return min(max(c.wet(f.hull, f.at, sides).area/whole, 0), 1)
	}
	for _, side := range sides {
		if side.height(f.at.center) > 0 {
			return 0
		}
	}
	return 1
}
