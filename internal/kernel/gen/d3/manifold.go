package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Manifold says how two parts meet, in terms that stay true as the bodies move
// a little: a plane fixed to A, and up to four points fixed to B. Each is a
// radius short of its part's surface.
type Manifold struct {
	LocalNormal      Vec
	LocalA           Vec
	LocalB           [4]Vec // those past Count repeat the first
	RadiusA, RadiusB F
	Count            F
	Round            F // flag: the normal runs from LocalA to LocalB[0]
}

// Memo says when a manifold must be made again.
type Memo struct {
	// Frame is 1 to watch B from A, -1 to watch A from B, and 0 for two balls,
	// whose turning does not matter.
	Frame     F
	Seen      Pose // the watched body's, when the manifold was made
	Reach     F    // of the watched part
	Tolerance F
}

func recheck(s *State, c *Contact) {
	a, b := s.next(c.A), s.next(c.B)
	fromB := c.Frame.Less(Zero)
	frame, watched := selectPose(fromB, b, a), selectPose(fromB, a, b)
	back := selectRot(c.Frame.Abs().Positive(), frame.Q.inverse(), Rot{origin, One})
	seen := Pose{back.rotate(watched.P.sub(frame.P)), back.mul(watched.Q)}
	c.Stale = seen.drift(c.Seen, c.Reach).More(c.Tolerance)
}

func (m model) prepare(s *State, c *Contact) {
	a, b := s.pose(c.A), s.pose(c.B)
	between, turnA, turnB := b.P.sub(a.P), a.Q.mat(), b.Q.mat()
	onA, flat := turnA.rotate(c.LocalA), turnA.rotate(c.LocalNormal)
	var onB [4]Vec
	for i := range onB {
		onB[i] = turnB.rotate(c.LocalB[i])
	}
	round, _ := between.add(onB[0]).sub(onA).split(flat)
	n := selectVec(c.Round.Positive(), round, flat)
	c.Peak = Zero

	surfaceA := onA.dot(n).Add(c.RadiusA)
	base := between.dot(n).Sub(surfaceA).Sub(c.RadiusB)
	var gaps [4]F
	for i := range gaps {
		gaps[i] = base.Add(onB[i].dot(n))
	}
	least := gaps[0].Min(gaps[1]).Min(gaps[2].Min(gaps[3]))
	c.prepare(s)
	if !m.spin {
		c.Normal = n
		c.prepareSimple(s, least)
		return
	}

	there := [4]F{One}
	for i := 1; i < len(there); i++ {
		there[i] = c.Count.More(C(float32(i))).Flag()
	}
	shares := touching(gaps, least, there)
	middle := origin
	for i := range onB {
		middle = middle.plus(shares[i], onB[i])
	}
	fromA := between.add(middle)
	c.lay(n, fromA.plus(surfaceA.Sub(fromA.dot(n)), n), middle.sub(n.scale(c.RadiusB)))

	w := m.open(s, c)
	push, tilt0, tilt1 := along(c.Normal, c.OffsetA, c.OffsetB), about(w.tangents[0]), about(w.tangents[1])
	c.Mobility = Sym{
		Vec{w.mobility(push), w.coupling(tilt0, tilt0), w.coupling(tilt1, tilt1)},
		Vec{w.coupling(tilt0, tilt1), w.coupling(push, tilt1), w.coupling(push, tilt0)},
	}
	speeds := w.opening(w.a.screw, w.b.screw)
	c.Spread = Zero
	for i := range c.Points {
		p, out := &c.Points[i], onB[i].sub(middle)
		p.Levers = [2]F{out.dot(w.tangents[1]), out.dot(w.tangents[0]).Neg()}
		p.Mass, p.Impulse = c.Mobility.apply(p.row()).dot(p.row()).Inverse().Mul(there[i]), s.Carry(p.Impulse).Mul(there[i])
		p.Start, p.Gap, c.Approach[i] = gaps[i], gaps[i], speeds.dot(p.row()).Neg()
		c.Spread = c.Spread.Add(shares[i].Mul(p.Levers[0].Square().Add(p.Levers[1].Square()).Sqrt()))
	}
	c.prepareGrip(s, &w)
}

// lay sets where a patch is and which way it faces. One that is a whole face, and has
// moved by less than a fiftieth of its size, is left as it was. Contacts are springs,
// and a tall wall on springs buckles, since the least lean gives its weight a lever.
// A wall of rigid blocks does not, and nor does this one.
func (c *Contact) lay(normal, offsetA, offsetB Vec) {
	moved := offsetA.sub(c.OffsetA).length().Max(offsetB.sub(c.OffsetB).length()).Max(normal.sub(c.Normal).length().Mul(c.Spread))
	held := c.Count.More(C(2)).And(moved.Less(c.Spread.Mul(C(0.02))))
	c.Normal, c.OffsetA, c.OffsetB = selectVec(held, c.Normal, normal), selectVec(held, c.OffsetA, offsetA), selectVec(held, c.OffsetB, offsetB)
	c.Tangent = c.Normal.perp()
}

// touching returns each point's share in the middle of a patch, which is where
// friction acts. A corner that is well clear has none.
func touching(gaps [4]F, least F, there [4]F) (shares [4]F) {
	const fade = 0.005
	level, sum := least.Max(Zero), Zero
	for i := range shares {
		shares[i] = One.Sub(gaps[i].Sub(level).Mul(C(1 / fade))).Min(One).Max(Zero).Mul(there[i])
		sum = sum.Add(shares[i])
	}
	scale := sum.Inverse()
	for i := range shares {
		shares[i] = shares[i].Mul(scale)
	}
	return shares
}

// prepareSimple keeps one point. Without spin, only the deepest matters.
func (c *Contact) prepareSimple(s *State, gap F) {
	w := model{}.open(s, c)
	j := jacobian{c.Normal, origin, origin}
	impulse, approach := Zero, w.speed(j).Neg()
	for i := range c.Points {
		p := &c.Points[i]
		impulse, p.Impulse, p.Gap, c.Approach[i] = impulse.Add(p.Impulse), Zero, C(rule.FarGap), approach
	}
	p := &c.Points[0]
	p.Mass, p.Impulse, p.Start, p.Gap = w.mobility(j).Inverse(), s.Carry(impulse), gap, gap
}
