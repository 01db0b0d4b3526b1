package contact

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// A soft body is one part, which all its particles share, and its pairs are listed
// under its hub. So the grid holds one box for it however fine it is, and it
// begins and ends one touch with each body.

// skinned is what a soft body's part has in place of a shape.
type skinned struct {
	*skin.Skin
	self int32 // its pair with itself, which is in no graph or list
}

// moving reports whether any particle had a velocity when it was last surveyed.
func (k *skinned) moving() bool { return k.Spread > 0 || k.Drift != vec.V{} }

// AddSkin makes a soft body solid.
func (s *Store) AddSkin(k *skin.Skin, surface pairs.Surface) {
	m, id, self := k.Mesh, s.NewPart(k.Hub, surface.Filter), s.PairSlots.Add()
	slot.Put(&s.parts, id, part{Part: pairs.Part{Body: m.Hub, Emblem: m.Particles[0], Layer: pairs.Skins, Surface: surface}, shape: &dot, skin: &skinned{k, self}})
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
	for _, i := range m.Particles {
		s.FirstPart[i] = none
	}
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

// SkinRadius returns how far from its outline a particle's soft body touches things.
func (s *Store) SkinRadius(particle int32) float32 { return s.parts[s.FirstPart[particle]].skin.Radius }

// restless reports whether a skin may have moved since it was last surveyed.
// Pinned particles wake and sleep one by one, so a skin that is all pinned always may.
func (s *Store) restless(k *skinned) bool { return s.bodies.Awake(k.Hub) || s.bodies.Node(k.Hub) == 0 }

// fitSkins surveys the skins, and fits their boxes round their moves in a time.
func (s *Store) fitSkins(time float32, midstep bool) {
	s.midstep = midstep
	s.bodies.Workers.Do((*surveying)(s), len(s.skinParts.Items), 4)
	for _, id := range s.skinParts.Items {
		if k := s.parts[id].skin; s.restless(k) {
			s.tight[id] = k.Swept(time).Grow(margin)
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
		if k := s.parts[id].skin; s.restless(k) {
			k.Survey(s.bodies, s.midstep)
		}
	}
}

// solid returns a part as a skin meets it.
func (s *Store) solid(p *part) skin.Solid {
	pose, move := s.bodies.Pose[p.Body], &s.bodies.Move[p.Body]
	if s.midstep && p.shape.Form != shape.HalfPlane {
		heading := vec.Turn(float64(move.Turn)).Rotate(pose.Q.Heading())
		pose = vec.Pose{P: pose.P.Add(move.D), Q: vec.Rot{Cos: heading.X, Sin: heading.Y}}
	}
	return skin.Solid{Shape: p.shape, Body: p.Body, Pose: pose, Velocity: s.bodies.Velocity[p.Body]}
}

// present surveys a part's skin, between steps, and returns it.
func (s *Store) present(p *part) *skin.Skin {
	p.skin.Survey(s.bodies, false)
	return p.skin.Skin
}

// SkinContains reports whether a point is inside a particle's soft body.
func (s *Store) SkinContains(particle int32, point vec.V) bool {
	return s.finders[0].Contains(s.present(&s.parts[s.FirstPart[particle]]), point)
}

// NearestParticle returns the one of a particle's soft body that is nearest a
// point, and how far away it is.
func (s *Store) NearestParticle(of int32, point vec.V) (particle int32, distance float32) {
	particle, distance = of, 1e30
	for _, i := range s.parts[s.FirstPart[of]].skin.Particles {
		if d := s.bodies.Pose[i].P.Sub(point).Len(); d < distance {
			particle, distance = i, d
		}
	}
	return particle, distance
}
