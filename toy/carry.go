package toy

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys3d"
)

// A carry holds a free part by a point, and keeps it steady as fingers would.
type carry struct {
	t      *Toy
	part   *part
	grab   phys3d.Grab
	hand   stroke.Follower
	lag    geom.Vec3     // from the held point to the pointer, while a stretch is between them
	poise  geom.Rotation // how it is held
	from   *part         // the root of what it is being drawn out of, which it passes through until it is clear
	lasted countdown     // since it was put down
}

func (t *Toy) pickUp(g *grip) hold {
	p := g.part
	for _, other := range t.grips {
		if other.gone && other.part == p {
			other.drop()
		}
	}
	c := &carry{t: t, part: p}
	if p.seated() {
		c.from = p.root()
	}
	if t.free(p); c.from != nil {
		p.regroup(c.from)
	}
	at := t.heldPoint(g)
	c.grab = t.world.AddGrab(p.body.At(at), phys3d.GrabDef{Rate: stroke.FollowRate})
	c.hand = stroke.Follower{Position: at, Velocity: p.body.VelocityAt(at)}
	if c.poise = p.body.Rotation(); !p.round() {
		c.poise = c.poise.Then(geom.TurnBetween(c.poise.Rotate(up), up))
	}
	p.hands++
	return c
}

// under returns where a ray puts the point that a grip was pressed on.
func (t *Toy) under(g *grip, r hands.Ray) geom.Vec3 {
	level := stroke.Ground{Up: up, Height: g.hit.Point.Y}
	if distance, ok := level.Crossing(r); ok && g.part.Hover > 0 {
		return r.At(distance)
	}
	if p := g.part; g.soft != nil || g.stretchy {
		level.Height = t.area.Min.Y
	} else if p.hands > 0 {
		level.Height = t.area.Min.Y + t.heldPoint(g).Y - p.boundsNow().Min.Y
	}
	return g.carry.Under(r, level)
}

func (*carry) drag(*grip) {}

func (c *carry) pull(g *grip) {
	const arrived = 0.01 // radii
	t, p := c.t, c.part
	target := g.stroke.At().Sub(c.lag)
	if !g.gone {
		target.Y += t.radii(p.Hover)
	}
	target = c.confine(c.towardsSocket(target, g.ray.Direction))
	if g.gone && (!c.lasted.running() || c.hand.Position.Dist(target) < t.radii(arrived)) {
		c.letGo(g, geom.Vec3{}, geom.Vec3{})
		return
	}
	if g.gone {
		c.lasted.tick()
	}
	c.hand.Step(target, dt/2)
	c.grab.SetTarget(c.hand.Lead()) // as of the middle of the step
	c.hand.Step(target, dt/2)

	c.steady()
	if c.from != nil && !t.overlaps(p, c.from) {
		c.from = nil
		p.regroup(p)
	}
}

// steady turns the part towards its poise, about the point that is held. Two fingers
// turn it between them, and steady it only about the line that joins them.
func (c *carry) steady() {
	const rate = 12 // per second
	p, at := c.part, c.grab.Hold().Position()
	if p.Joint.Kind == Socket {
		c.poise = p.parent.carrier().body.Rotation()
	}
	change := stroke.Limit(turnFrom(p.body.Rotation(), c.poise).Scale(rate), stroke.FastestSpin).Sub(p.body.AngularVelocity())
	for _, g := range c.t.grips {
		if other, ok := g.hold.(*carry); ok && other != c && other.part == p {
			line := other.grab.Hold().Position().Sub(at).Unit()
			change = line.Scale(change.Dot(line))
		}
	}
	for q := range p.cluster {
		q.body.SetVelocity(q.body.Velocity().Add(change.Cross(q.body.Center().Sub(at))))
		q.body.SetAngularVelocity(q.body.AngularVelocity().Add(change))
		// Borne up at its middle, it does not sag from the point that is held.
		p.body.ApplyForceAt(up.Scale(q.mass*c.t.radii(gravity)/float64(p.hands)), q.body.Center())
	}
}

// towardsSocket moves a target along the line of sight to the depth of the part's socket, as
// it is seen to come near that. A pointer cannot say how deep it means.
func (c *carry) towardsSocket(target, sight geom.Vec3) geom.Vec3 {
	p := c.part
	if p.Joint.Kind != Socket || !p.away {
		return target
	}
	way := p.socket().Sub(p.body.Position()).Sub(target.Sub(c.grab.Hold().Position()))
	along := sight.Scale(way.Dot(sight))
	share := (socketAway - way.Dist(along)/c.t.radius) / (socketAway - socketNear/2)
	return target.Add(along.Scale(clamp(share, 0, 1)))
}

// confine returns the nearest place for the held point at which the part is in the play area.
func (c *carry) confine(target geom.Vec3) geom.Vec3 {
	at, box := c.grab.Hold().Position(), c.part.boundsNow()
	least, most := at.Add(c.t.area.Min.Sub(box.Min)), at.Add(c.t.area.Max.Sub(box.Max))
	return geom.V3(clamp(target.X, least.X, most.X), clamp(target.Y, least.Y, most.Y), clamp(target.Z, least.Z, most.Z))
}

func (c *carry) release(g *grip, gesture hands.Gesture) {
	const longest = 0.5 // seconds that putting down may take
	p := c.part
	switch {
	case p.hands > 1:
		g.drop()
	case gesture == hands.Throw:
		velocity := stroke.Limit(g.stroke.Velocity(), c.t.radii(stroke.FastestThrow(p.load())))
		c.letGo(g, velocity, stroke.Limit(c.spin(g, velocity), stroke.FastestSpin))
	default:
		c.lasted = countdownOf(longest)
	}
}

// spin returns what a throw gives the part, by where it was held.
func (c *carry) spin(g *grip, velocity geom.Vec3) geom.Vec3 {
	// A toy's throw is slow for its size, so its material spins it as a blow there
	// would a solid ball, which is faster than rolling.
	const usual, blow = 0.5, 2.5
	p := c.part
	spin := stroke.Spin(g.arm, velocity, p.size, cmp.Or(blow*p.Material.Spin, usual))
	return spin.Add(stroke.Flourish(&p.Material, p.body.Rotation(), velocity, spin, up))
}

// letGo sends the part off. One that is not yet clear of its socket, and is not thrown, drops back in.
func (c *carry) letGo(g *grip, velocity, spin geom.Vec3) {
	p := c.part
	g.drop()
	if c.from != nil && p.Joint.Kind == Socket && velocity == (geom.Vec3{}) && !p.away {
		c.t.snapHome(p)
		return
	}
	middle := p.body.Center()
	for q := range p.cluster {
		q.body.SetVelocity(velocity.Add(spin.Cross(q.body.Center().Sub(middle))))
		q.body.SetAngularVelocity(spin)
	}
}

func (c *carry) drop() {
	if c.grab.Valid() {
		c.grab.Remove()
	}
	c.part.hands--
	c.part.regroup(c.part)
}

// nudge gives the whole toy a small push where it was pressed, the way that the pointer went.
func (t *Toy) nudge(g *grip) {
	const strongest = 1.5 // radii a second
	t.World()
	t.free(g.part)
	push := g.stroke.At().Sub(g.hit.Point).Unit().Scale(t.radii(strongest) * g.stroke.Travel() / stroke.NudgePixels)
	g.part.body.ApplyImpulseAt(push.Scale(g.part.load()), g.part.body.Center().Add(g.arm))
}
