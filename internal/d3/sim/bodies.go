package sim

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// AddBody adds a body with no parts, and returns its slot.
func (s *Sim) AddBody(d body.Def) int32 {
	b := s.Bodies
	i := b.Add(d)
	s.Contacts.AddBody(i)
	s.excuses.AddBody(i)
	if d.Kind != roster.Static && (!d.Asleep || d.NeverSleep || s.rules.NoSleep || s.Fields.Restless()) {
		b.Rouse(i)
		b.SetVelocity(i, d.Velocity, d.Spin)
	}
	return i
}

// Arrive follows the adding of a body's parts. A fixed body wakes what it lands
// on, except before the first step, when a scene may be laid out asleep.
func (s *Sim) Arrive(i int32) {
	if s.steps > 0 && s.Bodies.Node(i) == 0 {
		s.disturb(i)
	}
}

// RemoveBody removes a body and all that is tied to it.
func (s *Sim) RemoveBody(i int32) {
	if s.Softs.Has(i) {
		s.RemoveSoft(s.Softs.Of(i))
		return
	}
	if s.Cloths.Has(i) && !s.shed(i) {
		return
	}
	s.disturb(i)
	s.letGo(i)
	s.cutLoose(i)
	for joint := range s.Joints.Graph.At(i) {
		s.Joints.Remove(joint)
	}
	s.Forces.Pushed.Remove(i)
	s.Air.Bodies.Remove(i)
	s.Contacts.RemoveParts(i)
	s.Bodies.Remove(i)
}

// SetKind changes what moves a body.
func (s *Sim) SetKind(i int32, kind roster.Kind) {
	b := s.Bodies
	if b.Info[i].Kind == kind {
		return
	}
	s.disturb(i)
	s.Joints.Unseat(i)
	if kind == roster.Static {
		b.Sleep(i)
	}
	b.Info[i].Kind = kind
	if b.Weigh(i); b.Info[i].Soft {
		s.chooseHub(i)
	}
	s.Contacts.Refresh(i)
	s.refreshEdges(i)
	s.disturb(i)
	s.review(i)
}

// SetMass sets a body's mass, and its inertia in proportion.
func (s *Sim) SetMass(i int32, mass float32) {
	info, build := &s.Bodies.Info[i], &s.Bodies.Build[i]
	if info.Mass == mass {
		return
	}
	s.Wake(i)
	build.Moments, info.Mass = body.Bearable(build.Moments.Scale(f32.Inverse(info.Mass)).Scale(mass)), mass
	s.Joints.Unseat(i)
	s.Bodies.Weigh(i)
	s.Cloths.Review(i)
	s.review(i)
}

// SetRadius sets a particle's radius.
func (s *Sim) SetRadius(i int32, radius float32) {
	if s.Contacts.Radius(i) != radius {
		s.Contacts.SetRadius(i, radius)
		s.refreshEdges(i)
		s.disturb(i)
	}
}

// Resurface changes the surface of each part of a body.
func (s *Sim) Resurface(i int32, change func(*pairs.Surface)) {
	s.disturb(i)
	s.Contacts.Resurface(i, change)
	s.refreshEdges(i)
	s.disturb(i)
}

// Place puts a body's origin at a pose.
func (s *Sim) Place(i int32, origin vec.Pose) {
	if origin == s.Bodies.Origin(i, s.Bodies.Pose(i)) {
		return
	}
	s.disturb(i)
	s.Springs.Placing(i, func() { s.Bodies.Place(i, origin) })
	s.Contacts.Refresh(i)
	s.refreshEdges(i)
	s.disturb(i)
}

// SetVelocity sets the velocity of a body that is not static.
func (s *Sim) SetVelocity(i int32, velocity, spin vec.V) {
	b := s.Bodies
	if b.Info[i].Kind == roster.Static || b.Velocity[i].V == velocity && b.Spin[i].W == spin {
		return
	}
	if b.Info[i].Kind == roster.Kinematic && !b.Stirring(i) {
		s.disturb(i)
	}
	s.Wake(i)
	b.SetVelocity(i, velocity, spin)
}
