package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Manifold says how two parts meet, in terms that stay true as the bodies move
// a little: a line fixed to A, and one or two points fixed to B. Each is a
// radius short of its part's surface.
type Manifold struct {
	LocalNormal      Vec
	LocalA           Vec
	LocalB           [2]Vec
	RadiusA, RadiusB F
	Double           F // flag: the second point is there
	Round            F // flag: the normal runs from LocalA to LocalB[0]
}

// Memo says when a manifold must be made again. Until then the narrow phase
// has no work to do; the idea is Erin Catto's "contact recycling".
type Memo struct {
	// Frame is 1 to watch B from A, -1 to watch A from B, and 0 for two discs,
	// whose turning does not matter.
	Frame     F
	Seen      Pose // the watched body's, when the manifold was made
	Reach     F    // of the watched part
	Tolerance F
}

func recheck(s *State, c *Contact) {
	a, b := s.Next.Gather(c.A), s.Next.Gather(c.B)
	fromB := c.Frame.Less(Zero)
	frame, watched := selectPose(fromB, b, a), selectPose(fromB, a, b)
	frame = selectPose(c.Frame.Abs().Positive(), frame, Pose{frame.P, Rot{One, Zero}})

	heading := frame.Q.unrotate(Vec{watched.Q.Cos, watched.Q.Sin})
	seen := Pose{frame.Q.unrotate(watched.P.sub(frame.P)), Rot{heading.X, heading.Y}}
	c.Stale = seen.drift(c.Seen, c.Reach).More(c.Tolerance)
}

func (m model) prepare(s *State, c *Contact) {
	a, b := s.Pose.Gather(c.A), s.Pose.Gather(c.B)
	between := b.P.sub(a.P)
	onA := a.Q.rotate(c.LocalA)
	onB := [2]Vec{b.Q.rotate(c.LocalB[0]), b.Q.rotate(c.LocalB[1])}

	flat := a.Q.rotate(c.LocalNormal)
	round, _ := between.add(onB[0]).sub(onA).split(flat)
	n := selectVec(c.Round.Positive(), round, flat)
	c.Normal = n

	surfaceA := onA.dot(n).Add(c.RadiusA)
	var surfaceB, gap [2]F
	for i := range onB {
		surfaceB[i] = onB[i].dot(n).Sub(c.RadiusB)
		gap[i] = between.dot(n).Add(surfaceB[i]).Sub(surfaceA)
	}
	there := [2]F{One, c.Double}
	if m.points == 1 {
		gap[0], there[1] = gap[0].Min(gap[1]), Zero // without spin, only the deeper point matters
	}

	c.prepare(s)
	v := c.load(s)
	for i := range c.Points {
		p, j := &c.Points[i], jacobian{n, Zero, Zero}
		if m.spin {
			j = along(n, between.add(onB[i]), onB[i])
		}
		p.ArmA, p.ArmB, p.Mass = j.armA, j.armB, v.mobility(j).Inverse().Mul(there[i])
		p.Impulse = s.Carry(p.Impulse).Mul(there[i])
		p.Start = gap[i]
		if there[i] == Zero {
			p.Start = C(rule.FarGap)
		}
		p.Gap = p.Start
		c.Approach[i] = v.speed(j).Neg()
	}
	c.Peak = Zero

	if m.grip {
		// The arm of a tangent is the depth of its point along the normal.
		c.Slide = Axis{ArmA: surfaceA, ArmB: surfaceB[0].Min(surfaceB[1]), Impulse: s.Carry(c.Slide.Impulse)}
		slide := m.tangent(&c.Rows)
		c.Slide.Mass = v.mobility(slide).Inverse()
		c.Friction = Select(v.speed(slide).Abs().More(C(rule.SlipSpeed)), c.SlidingFriction, c.StaticFriction)
		c.RollImpulse = s.Carry(c.RollImpulse)
	}
}
