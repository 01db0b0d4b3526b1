package phys2d

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/vet"
)

// ShatterDef says how a body breaks. The zero ShatterDef cuts a dozen shards of
// about one size.
type ShatterDef struct {
	// Shards is how many cells to cut, up to 1,000. Zero means 12. A cell that
	// spans a gap in the shape gives more than one shard.
	Shards int
	// Seed chooses the pattern. It may be any number.
	Seed uint64
	// Crowding runs from 0, for shards of about one size, to 1, for shards that
	// are tiny at Impact and grow with their distance from it.
	Crowding float64
	// Impact is a point of the world.
	Impact Vec2
	// Hit, unless zero, is the collision that breaks the body, and its Point takes
	// the place of Impact. The two things have stopped each other by the time that
	// it is reported, so they are given back four fifths of its Speed: a stone
	// goes on through a window, and a vase goes on into the floor.
	Hit Hit
}

// Shatter replaces the body by shards, cut along the borders of Voronoi cells,
// and returns them. If the body has no area or the def is bad, it stays whole.
//
// Each shard is dynamic, with its origin at its centre, the body's angle and the
// motion of the place that it came from, so mass, momentum and angular momentum are
// kept. It has the material and filter of that place, and the body's damping, gravity
// scale and user data. Joints, springs and grabs pass to the shard where they held.
// Lines are lost, and so are sensors unless there is nothing else.
func (b Body) Shatter(def ShatterDef) []Body {
	c := b.w.edit("Body.Shatter", b.Valid())
	if c.Failed {
		return nil
	}
	whole := b.Shape().substance()
	pieces := c.cut(whole.Outline(Pose{}), b.Pose(), def)
	if c.Failed {
		return nil
	}
	b.resume(def.Hit)

	shards, sum := b.shardsOf(whole, pieces)
	bodies, slots := make([]Body, len(shards)), make([]int32, len(shards))
	for i, s := range shards {
		bodies[i] = b.addShard(s, sum)
		slots[i] = bodies[i].id.Index
	}
	b.w.sim.Bequeath(b.id.Index, slots)
	b.Remove()
	return bodies
}

// cut vets a def, and breaks an outline that stands at a pose.
func (c *check) cut(o geom.Outline, at Pose, def ShatterDef) []geom.Piece {
	if c.vector("impact", def.Impact); def.Hit != (Hit{}) {
		def.Impact = c.vector("the hit's point", def.Hit.Point)
		c.vector("the hit's normal", def.Hit.Normal)
		c.Size("the hit's speed", def.Hit.Speed)
	}
	fracture := polygon.Fracture{
		Cells:    cmp.Or(vet.UpTo(&c.Check, "shards", def.Shards, polygon.MaxCells), polygon.UsualCells),
		Seed:     def.Seed,
		Impact:   at.ToLocal(def.Impact),
		Crowding: c.Share("crowding", def.Crowding),
	}
	if c.Failed {
		return nil
	}
	var job polygon.Job
	pieces := slices.DeleteFunc(job.Shatter(o, fracture), func(p geom.Piece) bool { return p.Area() < minSize*minSize })
	if err := job.Err(); err != nil {
		c.Fail("the cut", err, "fewer shards or a simpler shape")
	} else if len(pieces) == 0 {
		c.Fail("the area", 0, "a shape that is more than lines")
	}
	return pieces
}

// resume gives back most of the speed that a hit took from the body and another.
func (b Body) resume(hit Hit) {
	const share = 0.8
	w, other := b.w, cmp.Or(hit.Particle.handle, hit.B.handle)
	held := func(h handle) bool { return h.w == w && h.isBody() }
	if (hit.A == b || hit.B == b) && held(other) && (hit.A == Body{} || held(hit.A.handle)) {
		w.sim.Approach(hit.A.id.Index, other.id.Index, w.in(hit.Point), narrow(hit.Normal.Unit()), w.inLength(share*hit.Speed))
	}
}

// substance returns the parts of s that a body is weighed by.
func (s Shape) substance() Shape {
	if solid := (Shape{parts: slices.DeleteFunc(slices.Clone(s.parts), func(p Part) bool { return p.def.Sensor })}); solid.Area() > 0 {
		return solid
	}
	return s
}

// shard is a piece of a body, in that body's frame.
type shard struct {
	shape Shape
	shape.Moments
}

// shardsOf weighs the pieces of the body's shape, each and together.
func (b Body) shardsOf(whole Shape, pieces []geom.Piece) (shards []shard, sum shape.Moments) {
	settings := PartDef{Density: b.w.bodies[b.id.Index].density}
	for _, piece := range pieces {
		s := tile(new(polygon.Job), geom.Outline{piece})
		s = s.With(whole.partNear(s.Centroid()).def)
		shards = append(shards, shard{s, b.w.weigh(s, settings)})
		sum = sum.Add(shards[len(shards)-1].Moments)
	}
	return shards, sum
}

// partNear returns the part of s that a point is in, or else the nearest.
func (s Shape) partNear(point Vec2) (nearest Part) {
	least := math.Inf(1)
	for _, p := range s.parts {
		if d := p.distance(point); d < least {
			nearest, least = p, d
		}
	}
	return nearest
}

// addShard adds one of the shards whose moments make a sum. That differs from the
// body's own where its parts overlapped or curved, which mass and spin make up for.
func (b Body) addShard(s shard, sum shape.Moments) Body {
	w, pose, heavier := b.w, b.Pose(), b.Mass()/sum.Mass
	spin := b.AngularVelocity() * b.Inertia() / (heavier * sum.Inertia)
	flight := w.sim.Bodies.Flight[b.id.Index]
	return w.AddBody(s.shape.At(s.Center.Scale(-1)), BodyDef{
		Position:        pose.ToWorld(s.Center),
		Angle:           pose.Angle,
		Velocity:        b.Velocity().Add(s.Center.Sub(sum.Center).Rotate(pose.Angle).Perp().Scale(spin)),
		AngularVelocity: spin,
		Mass:            min(max(heavier*s.Mass, minMass), maxSize),
		Damping:         float64(flight.Damping),
		AngularDamping:  float64(flight.AngularDamping),
		GravityScale:    Some(float64(flight.GravityScale)),
		NeverSleep:      b.info().NeverSleep,
		UserData:        b.UserData(),
	})
}
