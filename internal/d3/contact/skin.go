package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/skin"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// A jelly or a cloth is one part, which all its particles share, and its pairs are
// listed under its hub. So the grid holds one box for it however fine it is, and it
// begins and ends one touch with each body.

// skinning is the store's state for skins.
type skinning struct {
	skinParts slot.List
	embraces  []embrace // by pair
	midstep   bool

	grazes, spareGrazes []skin.Memory
	// Lanes are lent to grazes. Those with cloth in them are solved in its beats.
	skinLanes, clothLanes graph.Colors[k3.State, k3.Touch]

	touched worker.Bins[found]             `snap:"-"`
	feelers [worker.MaxChunks]*skin.Finder `snap:"-"`
}

// skinned is what a skin's part has in place of a shape.
type skinned struct {
	*skin.Skin
	self int32 // its pair with itself, which is in no graph or list
	// As a step last surveyed it. Queries survey it too, and must change none of this.
	swept  vec.Box
	moving bool // some particle had a velocity
	stale  bool // it may have moved since
}

// moving reports whether a part is a skin that moves, as one may whose hub is pinned.
func (p *part) moving() bool { return p.skin != nil && p.skin.moving }

// feeler returns a chunk's finder.
func (s *Store) feeler(chunk int) *skin.Finder {
	if s.feelers[chunk] == nil {
		s.feelers[chunk] = new(skin.Finder)
	}
	return s.feelers[chunk]
}

// AddSkin makes a mesh solid, to a radius round its surface.
func (s *Store) AddSkin(m *body.Mesh, radius float32, surface pairs.Surface) {
	id, self := s.NewPart(m.Hub, surface.Filter), s.PairSlots.Add()
	k := &skinned{Skin: skin.New(m, radius, s.bodies), self: self, stale: true}
	k.swept = k.Swept(0).Grow(margin)
	slot.Put(&s.parts, id, part{Part: pairs.Part{Body: m.Hub, Emblem: m.Particles[0], Layer: pairs.Skins, Surface: surface}, skin: k})
	slot.Put(&s.Pairs, self, pair{A: id, B: id, Role: pairs.Embraced})
	slot.Put(&s.embraces, self, embrace{})
	for _, i := range m.Particles {
		s.FirstPart[i], s.bodies.Info[i].Layers = id, surface.Filter.Bits()
	}
	s.skinParts.Add(id)
	s.refile(id)
}

// RemoveSkin undoes AddSkin, and leaves the particles with no part.
func (s *Store) RemoveSkin(m *body.Mesh) {
	id := s.FirstPart[m.Hub]
	s.skinParts.Remove(id)
	s.PairSlots.Remove(s.parts[id].skin.self)
	s.RemoveParts(m.Hub)
	for i := range m.Slots() {
		s.FirstPart[i] = none
	}
}

func (s *Store) skinOf(particle int32) *skinned { return s.parts[s.FirstPart[particle]].skin }

// MeshOf returns the mesh that a soft particle is in.
func (s *Store) MeshOf(particle int32) *body.Mesh { return s.skinOf(particle).Mesh }

// Tear takes a triangle out of a mesh's skin.
func (s *Store) Tear(m *body.Mesh, triangle int32) { s.skinOf(m.Hub).Tear(triangle) }

// Shed takes a particle out of its mesh, and leaves it with no part. Its triangles must
// be torn, and it must not be the hub. If events named the skin by it, they use the hub.
func (s *Store) Shed(particle int32) {
	id := s.FirstPart[particle]
	p := &s.parts[id]
	p.skin.Drop(int32(slices.Index(p.skin.Particles, particle)))
	if p.skin.stale = true; p.Emblem == particle {
		p.Emblem = p.Body
	}
	s.FirstPart[particle] = none
}

// MoveHub gives a mesh another hub, and its pairs go with it. Call [Store.Refresh] next.
func (s *Store) MoveHub(m *body.Mesh, hub int32) {
	s.parts[s.FirstPart[hub]].Body = hub
	for id := range s.Graph.At(m.Hub) {
		s.Graph.Remove(id)
		s.Graph.Add(id, s.parts[s.Pairs[id].A].Body, s.parts[s.Pairs[id].B].Body)
	}
	m.Hub = hub
}

// refreshSkin notes a change to one of a skin's particles, and returns its hub.
func (s *Store) refreshSkin(particle int32) int32 {
	k := s.skinOf(particle)
	k.stale = true
	return k.Hub
}

// shareLayers gives all of a skin's particles the layers of one.
func (s *Store) shareLayers(particle int32) {
	for i := range s.MeshOf(particle).Slots() {
		s.bodies.Info[i].Layers = s.bodies.Info[particle].Layers
	}
}

// restless reports whether a skin may be moving. Pinned particles wake and sleep one
// by one, so a skin that is all pinned always may.
func (s *Store) restless(k *skinned) bool { return s.bodies.Awake(k.Hub) || s.bodies.Node(k.Hub) == 0 }

// due reports whether a skin needs a survey. Within a step, only a touch can have
// turned it from the course that its box was fitted to.
func (s *Store) due(k *skinned) bool {
	return k.stale && (!s.midstep || s.accompanied(k))
}

func (s *Store) accompanied(k *skinned) bool { return k.SelfCollision || s.Graph.Degree(k.Hub) > 0 }

// fitSkins surveys the skins, and fits their boxes round their moves in a time.
func (s *Store) fitSkins(time float32, midstep bool) {
	s.midstep = midstep
	for _, id := range s.skinParts.Items {
		k := s.parts[id].skin
		k.stale = k.stale || s.restless(k)
	}
	s.bodies.Workers.Do((*surveying)(s), len(s.skinParts.Items), 1)
	for _, id := range s.skinParts.Items {
		if k := s.parts[id].skin; s.due(k) {
			k.stale, k.moving = s.restless(k), k.Spread > 0 || k.Drift != vec.V{}
			k.swept = k.Swept(time).Grow(margin)
			s.tight[id] = k.swept
			if filed := s.grid.Box(id); !filed.Holds(s.tight[id]) || !midstep && filed.Side() > s.tight[id].Side()+pairs.Baggy {
				s.file(id)
			}
		}
	}
}

type surveying Store

func (job *surveying) Run(_, from, to int) {
	s := (*Store)(job)
	for _, id := range s.skinParts.Items[from:to] {
		if k := s.parts[id].skin; s.due(k) {
			k.Survey(s.bodies, s.midstep)
		}
	}
}

// solid returns a part as a skin meets it.
func (s *Store) solid(p *part) skin.Solid {
	b := s.bodies
	place := b.Pose
	if s.midstep {
		place = b.Now
	}
	if e := p.edge; e != nil {
		from := vec.Pose{P: place(e.a).P, Q: vec.Identity}
		capsule := shape.Around(e.radius, vec.V{}, place(e.b).P.Sub(from.P))
		return skin.Solid{Shape: capsule, Body: e.a, Pose: from, Velocity: b.Velocity[e.a].V, Tail: e.b, TailVelocity: b.Velocity[e.b].V}
	}
	return skin.Solid{Shape: p.shape, Body: p.Body, Pose: place(p.Body), Velocity: b.Velocity[p.Body].V, Spin: b.Spin[p.Body].W}
}

// present returns a skin as it is now, between steps, and ready to search.
func (s *Store) present(k *skinned) *skin.Skin {
	if k.stale || s.restless(k) {
		k.Survey(s.bodies, false)
	}
	k.Detail()
	return k.Skin
}

// SkinContains reports whether a point is inside a particle's closed skin.
func (s *Store) SkinContains(particle int32, point vec.V) bool {
	return s.feeler(0).Contains(s.present(s.skinOf(particle)), point)
}

// sensesSkin reports whether a skin is in a sensor, or its hub went right through.
func (s *Store) sensesSkin(p *pair) bool {
	sensor, k := &s.parts[p.A], s.parts[p.B].skin
	solid := s.solid(sensor)
	if inside := s.feeler(0).Overlaps(s.present(k), &solid); inside || p.Touching {
		return inside
	}
	from := s.bodies.Earlier(sensor.Body, 1).Sees(s.bodies.Earlier(k.Hub, 1))
	_, through := s.finders[0].Cast(&sensor.shape, &dot, from, solid.Pose.ToLocal(s.bodies.Position[k.Hub].P).Sub(from.P))
	return through
}

// pickSkin offers the nearest particle of each skin that is within reach of a point.
func (s *Store) pickSkin(point vec.V, reach float32, offer func(hold body.Anchor, gap, inner float32)) {
	for _, id := range s.skinParts.Items {
		k, f := s.present(s.parts[id].skin), s.feeler(0)
		within := reach + k.Radius
		if f.Contains(k, point) {
			within = k.Box.Side()
		}
		if i, distance, ok := f.Nearest(k, point, within); ok {
			offer(body.Anchor{Body: i}, max(distance-k.Radius, 0), k.Box.Side())
		}
	}
}

// pierceSkins returns the share of a move at which a point first goes through a skin,
// if that is less than a given one, and the particle that is nearest the place.
func (s *Store) pierceSkins(from, move vec.V, share float32) (particle int32, first float32, ok bool) {
	for _, id := range s.skinParts.Items {
		if i, at, hit := s.feeler(0).Pierce(s.present(s.parts[id].skin), from, move); hit && at < share {
			particle, share, ok = i, at, true
		}
	}
	return particle, share, ok
}

// appendSkinsIn appends the particles of skins that are in a box.
func (s *Store) appendSkinsIn(dst []int32, box vec.Box, filter pairs.Filter) []int32 {
	for _, id := range s.skinParts.Items {
		p := &s.parts[id]
		for i := range p.skin.Slots() {
			if at := s.bodies.Position[i].P; box.Holds(vec.Box{Min: at, Max: at}) && filter.Meets(p.Filter) {
				dst = append(dst, i)
			}
		}
	}
	return dst
}

// readSkins yields the deepest touch of each skin with each thing, between the
// particles that have most to do with it.
func (s *Store) readSkins(yield func(Reading) bool) {
	f := s.feeler(0)
	for _, id := range s.skinParts.Items {
		own := &s.parts[id]
		for _, other := range s.search(s.present(own.skin).Swept(0).Grow(touchGap), s.Rules.Seeks(pairs.Skins)&^(1<<pairs.Skins|1<<pairs.Edges)) {
			if o := &s.parts[other]; !o.Sensor && s.allowed(o, own) && !s.readSkin(f, other, id, yield) {
				return
			}
		}
		for _, other := range s.skinParts.Items {
			if o := &s.parts[other]; other < id && s.allowed(o, own) && s.present(o.skin).Swept(0).Overlaps(own.skin.Swept(0)) && !s.readSkin(f, other, id, yield) {
				return
			}
		}
	}
}

func (s *Store) readSkin(f *skin.Finder, a, b int32, yield func(Reading) bool) bool {
	s.find(f, &pair{A: a, B: b}, skin.Approach{})
	deepest := skin.Touch{Gap: touchGap}
	for _, t := range f.Touches {
		if t.Gap < deepest.Gap {
			deepest = t
		}
	}
	own, other := deepest.Bodies[slices.Index(deepest.Weights[:], slices.Min(deepest.Weights[:]))], deepest.Bodies[3]
	return deepest.Gap == touchGap || yield(Reading{own, other, s.bodies.Position[other].P.Add(deepest.Offset), deepest.Normal, -deepest.Gap})
}
