package phys2d

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// Shatter replaces the soft body by smaller ones, cut as [Body.Shatter] cuts, and
// returns them. Their rest shapes are the shapes that they have now, and they keep
// its dials, spacing, friction, filter and user data. Each moves as the outline near
// it did, and mass and momentum are kept. Pins, springs and grabs go with the old
// particles, and a Hit gives only the point of impact.
func (s SoftBody) Shatter(def ShatterDef) []SoftBody {
	w := s.w
	c := w.edit("SoftBody.Shatter", s.Valid())
	if c.Failed {
		return nil
	}
	like, crumb := s.likeness(), 1e-4*w.config.UnitsPerMeter
	var job polygon.Job
	pieces := geom.Outline(c.cut(job.Tidy(s.Outline()), Pose{}, def))
	if pieces = slices.DeleteFunc(pieces, func(p geom.Piece) bool { return p.Area() < crumb*crumb }); !c.Failed {
		c.Within("the number of shards that are large enough", float64(len(pieces)), 1, maxSize)
		c.Within("the number of particles", polygon.Perimeter(pieces.Rings()...)/like.Spacing, 0, maxSoftParticles)
	}
	if c.Failed {
		return nil
	}

	old, mass, velocity, area := s.Particles(), s.Mass(), s.Velocity(), pieces.Area()
	var shards []SoftBody
	var mean Vec2
	for i, piece := range pieces {
		shard := w.addSoft(pieces[i:i+1], &like, mass*piece.Area()/area)
		for _, p := range shard.Particles() {
			p.SetVelocity(velocityAmong(old, p.Position()))
		}
		shards, mean = append(shards, shard), mean.Add(shard.Velocity().Scale(piece.Area()/area))
	}
	for _, shard := range shards {
		shard.Push(velocity.Sub(mean))
	}
	s.Remove()
	return shards
}

// likeness returns the definition of a soft body of the same stuff.
func (s SoftBody) likeness() SoftBodyDef {
	d, surface := s.extra().dials, s.w.sim.Contacts.Surface(s.mesh().Hub)
	def := SoftBodyDef{
		Spacing:   max(polygon.Perimeter(s.Outline().Rings()...)/float64(len(s.mesh().Particles)), 1e-4*s.w.config.UnitsPerMeter),
		Stiffness: Some(d.stiffness), Bend: Some(d.bend), Pressure: Some(d.pressure), ShapeMemory: Some(d.shapeMemory),
		Filter: Filter(surface.Filter), UserData: s.UserData(),
	}
	if surface.Friction >= 0 {
		def.Friction = Some(float64(surface.Friction))
	}
	return def
}

// velocityAmong blends the velocities of some particles, by the inverse square of
// their distances from a point. Inside a circle of them, that is exact for any spin.
func velocityAmong(particles []Particle, point Vec2) Vec2 {
	var sum Vec2
	total := 0.0
	for i := 0; i < len(particles); i += 1 + len(particles)/256 { // enough of them
		p := particles[i]
		apart := p.Position().Sub(point)
		weight := 1 / (apart.Dot(apart) + minSize*minSize)
		sum, total = sum.Add(p.Velocity().Scale(weight)), total+weight
	}
	return sum.Scale(1 / total)
}
