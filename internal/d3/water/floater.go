package water

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Thing is what displaces water: a body's shapes, a jelly's mesh, or a particle's ball.
type Thing struct {
	Body   int32 // for a jelly, its hub
	Shapes []*shape.Shape
	Mesh   *body.Mesh
	// Radius is that of the ball, or how far a jelly reaches outside its mesh. Volume is
	// what either displaces: for a particle of a rope or a cloth, its share of the whole.
	Radius, Volume float32
}

// Empty reports whether the thing displaces nothing.
func (t *Thing) Empty() bool { return len(t.Shapes) == 0 && t.Volume == 0 }

// floater is a thing that may get wet in this step.
type floater struct {
	hull
	body    int32
	mesh    *body.Mesh
	arms    []geom.Vec3 // from the centre to each of the mesh's particles
	coat    []geom.Vec3 // from each of those to the surface
	volume  float64     // that a particle displaces; zero for anything else
	near    []int32     // the waters
	density float64     // theirs, summed

	// As of the start of the substep.
	at                  pose
	mass                float64
	inertia, invInertia tensor // zero if it cannot turn
}

func (f *floater) turns() bool { return f.inertia.x.X > 0 }

// listed holds the floaters, which are listed afresh in each step.
type listed struct {
	floaters []floater
	rooms
	triangles [][3]vec.V // scratch
	facings   []tensor   // likewise
}

// rooms holds what the floaters' slices are cut from.
type rooms struct {
	pieceRoom []piece
	facetRoom []facet
	armRoom   []geom.Vec3
	nearRoom  []int32
}

// since returns what has been appended to a room since it had a length.
func since[T any](room []T, length int) []T { return room[length:len(room):len(room)] }

// cut returns a stretch of zeros from a room.
func cut[T any](room *[]T, length int) []T {
	from := len(*room)
	*room = slices.Grow(*room, length)[:from+length]
	clear((*room)[from:])
	return since(*room, from)
}

// rewind frees all that has been cut since the rooms were as they are in a copy.
func (r *rooms) rewind(to rooms) {
	r.pieceRoom, r.facetRoom = r.pieceRoom[:len(to.pieceRoom)], r.facetRoom[:len(to.facetRoom)]
	r.armRoom, r.nearRoom = r.armRoom[:len(to.armRoom)], r.nearRoom[:len(to.nearRoom)]
}

// Clear starts a step with no floaters.
func (s *Store) Clear() {
	clear(s.floaters)
	s.floaters = s.floaters[:0]
	s.rewind(rooms{})
	s.Begin()
}

// Float lists a dynamic thing, and the waters that it is near.
func (s *Store) Float(t Thing, waters []int32) {
	f := s.outline(t)
	s.nearRoom = append(s.nearRoom, waters...)
	f.near = since(s.nearRoom, len(s.nearRoom)-len(waters))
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

// outline returns a floater with its hull.
func (s *Store) outline(t Thing) floater {
	f, first := floater{body: t.Body, mesh: t.Mesh}, len(s.pieceRoom)
	for _, solid := range t.Shapes {
		s.pieceRoom, f.reach = append(s.pieceRoom, s.piece(solid)), max(f.reach, float64(solid.Center.Len()+solid.Outer))
	}
	switch {
	case t.Mesh != nil:
		f.arms, f.coat = cut(&s.armRoom, len(t.Mesh.Particles)), cut(&s.armRoom, len(t.Mesh.Particles))
		s.pieceRoom = append(s.pieceRoom, piece{facets: cut(&s.facetRoom, len(t.Mesh.Triangles))})
	case t.Volume > 0:
		f.reach, f.volume = float64(t.Radius), float64(t.Volume)
	}
	if f.pieces = since(s.pieceRoom, first); t.Mesh != nil {
		s.clothe(&f, float64(t.Radius), float64(t.Volume))
	}
	return f
}

// piece returns a convex shape as it is measured.
func (s *Store) piece(solid *shape.Shape) piece {
	if isRound(solid) {
		return piece{round: solid}
	}
	first, volume := len(s.facetRoom), 0.0
	switch p := solid.Points; solid.Core {
	case shape.Cylinder:
		l := latheOf(solid)
		volume = l.volume()
	case shape.Triangle:
		a, b, c := widen(p[0]), widen(p[1]), widen(p[2])
		volume = roundedVolume(solid, []facet{{a, b, c}, {c, b, a}})
	default:
		s.triangles = solid.AppendTriangles(s.triangles[:0])
		for _, t := range s.triangles {
			s.facetRoom = append(s.facetRoom, facet{widen(t[0]), widen(t[1]), widen(t[2])})
		}
		if solid.Radius == 0 {
			return piece{facets: since(s.facetRoom, first), swell: 1}
		}
		volume = roundedVolume(solid, since(s.facetRoom, first))
	}
	s.facetRoom = appendRounded(s.facetRoom[:first], solid, solid.Axes.Y)
	return piece{facets: since(s.facetRoom, first), swell: swell(volume, since(s.facetRoom, first))}
}

// locate brings a floater up to date at the start of a substep.
func (s *Store) locate(f *floater) {
	if f.mesh != nil {
		s.trace(f, true)
		return
	}
	b := s.bodies
	f.at, f.mass = s.poseOf(f.body, b.Heading[f.body]), s.massOf(f.body)
	f.at.center = f.at.center.Add(widen(b.Move[f.body].D))
	inverse := b.InvInertia(f.body)
	d, o := widen(inverse.Diagonal), widen(inverse.Off)
	f.invInertia = tensor{geom.V3(d.X, o.Z, o.Y), geom.V3(o.Z, d.Y, o.X), geom.V3(o.Y, o.X, d.Z)}
	f.inertia = f.invInertia.inverse()
}

func (s *Store) poseOf(i int32, q vec.Rot) (at pose) {
	if at.center = widen(s.bodies.Position[i].P); q != vec.Identity {
		at.rotation = geom.Rotation{X: float64(q.V.X), Y: float64(q.V.Y), Z: float64(q.V.Z), W: float64(q.W)}.Unit()
	}
	return at
}

// massOf returns zero for a body that cannot be moved.
func (s *Store) massOf(i int32) float64 { return float64(f32.Inverse(s.bodies.Velocity[i].InvMass)) }

// Submerged returns the share of a thing that is in a water. One with no volume
// is judged by its centre.
func (s *Store) Submerged(water int32, t Thing) float64 {
	defer s.rewind(s.rooms)
	f := s.outline(t)
	if t.Mesh == nil {
		f.at = s.poseOf(t.Body, s.bodies.Rotation[t.Body])
	}

	if f.volume > 0 {
		share, _ := f.share(&s.waters[water], f.at.center, s.up)
		return share
	}
	c, sides := &s.solver(0).clipper, s.waters[water].sides
	if whole := c.wet(&f.hull, f.at, nil, s.up).bulk.size; whole > 0 {
		return min(max(c.wet(&f.hull, f.at, sides, s.up).bulk.size/whole, 0), 1)
	}
	for _, side := range sides {
		if side.height(f.at.center) > 0 {
			return 0
		}
	}
	return 1
}
