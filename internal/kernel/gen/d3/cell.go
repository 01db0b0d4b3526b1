package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Interior is the state that one soft body's kernels are given.
type Interior struct {
	// The world's, lent for a step.
	Position Array[Position] `snap:"-"`
	Velocity Array[Velocity] `snap:"-"`
	Move     Array[Move]     `snap:"-"`

	rule.Tuning
	Unit, InvUnit F // the side of a cell, now. Rest shapes are measured in it

	// A cell holds its shape by a spring of constant k and damping c.
	Give      F             // 1 / (k h)
	LeastGive F             // for each unit of inverse mass
	Lead      F             // h + c / k
	Squeeze   rule.Softness // how it holds its volume

	Recall
}

// modes describe a vector at each corner of a cell by the seven ways in which the
// corners can differ. With ξ, η and ζ each ±1, a corner's is the mean plus
//
//	[0] ξ + [1] η + [2] ξη + [3] ζ + [4] ξζ + [5] ηζ + [6] ξηζ.
//
// This is a Walsh transform, so sums of products over the corners are eight times
// those over the modes. An impulse made of modes adds no momentum.
type modes [7]Vec

func modesOf(corners [8]Vec) (m modes) {
	for bit := 1; bit < 8; bit *= 2 {
		for i := range corners {
			if i&bit == 0 {
				corners[i], corners[i|bit] = corners[i|bit].add(corners[i]), corners[i|bit].sub(corners[i])
			}
		}
	}
	return modes(corners[1:]).scale(C(1.0 / 8))
}

func (m modes) corners() [8]Vec {
	corners := [8]Vec{origin}
	copy(corners[1:], m[:])
	for bit := 1; bit < 8; bit *= 2 {
		for i := range corners {
			if i&bit == 0 {
				corners[i], corners[i|bit] = corners[i].sub(corners[i|bit]), corners[i].add(corners[i|bit])
			}
		}
	}
	return corners
}

func (m modes) each(f func(i int, v Vec) Vec) modes {
	for i, v := range m {
		m[i] = f(i, v)
	}
	return m
}

func (m modes) scale(s F) modes   { return m.each(func(_ int, v Vec) Vec { return v.scale(s) }) }
func (m modes) sub(n modes) modes { return m.each(func(i int, v Vec) Vec { return v.sub(n[i]) }) }

func (m modes) plus(s F, n modes) modes {
	return m.each(func(i int, v Vec) Vec { return v.plus(s, n[i]) })
}

func (m modes) dot(n modes) F {
	sum := Zero
	for i, v := range m {
		sum = sum.Add(v.dot(n[i]))
	}
	return sum
}

func (m modes) cross(n modes) Vec {
	sum := origin
	for i, v := range m {
		sum = sum.add(v.cross(n[i]))
	}
	return sum
}

// spread returns the sum of m mᵀ.
func (m modes) spread() Sym {
	sum := nothing
	for _, v := range m {
		sum = sum.add(Sym{v.times(v), Vec{v.Y.Mul(v.Z), v.Z.Mul(v.X), v.X.Mul(v.Y)}})
	}
	return sum
}

// volume returns exactly that of a cell with its corners at m, and its gradient.
func (m modes) volume() (F, modes) {
	a, b, ab, c, ac, bc := m[0], m[1], m[2], m[3], m[4], m[5]
	whole, third := C(8), C(8.0/3)
	gradient := modes{
		b.cross(c).scale(whole).plus(third, ab.cross(ac)),
		c.cross(a).scale(whole).plus(third, bc.cross(ab)),
		ac.cross(a).add(b.cross(bc)).scale(third),
		a.cross(b).scale(whole).plus(third, ac.cross(bc)),
		a.cross(ab).add(bc.cross(c)).scale(third),
		ab.cross(b).add(c.cross(ac)).scale(third),
		origin,
	}
	return gradient.dot(m).Mul(C(1.0 / 3)), gradient // Euler's theorem, for a cubic
}

// turnFor returns the spin that has an angular momentum, for unit masses with a spread.
func (s Sym) turnFor(momentum Vec) Vec {
	trace := s.Diagonal.sum().Mul(C(1 + 1e-5)).Add(C(1e-5)) // a little more, in case they are in line
	d, o := s.Diagonal.each(trace.Sub), s.Off
	adjugate := Sym{
		Vec{d.Y.Mul(d.Z), d.Z.Mul(d.X), d.X.Mul(d.Y)}.sub(o.times(o)),
		Vec{o.Y.Mul(o.Z), o.Z.Mul(o.X), o.X.Mul(o.Y)}.add(o.times(d)),
	}
	determinant := d.X.Mul(adjugate.Diagonal.X).Sub(o.Z.Mul(adjugate.Off.Z)).Sub(o.Y.Mul(adjugate.Off.Y))
	return adjugate.apply(momentum).scale(determinant.Inverse())
}

// Cell is a block of a soft body's cells, no two of which share a corner.
//
// A cell is drawn towards its rest shape, turned to fit (shape matching: Müller,
// Heidelberger, Teschner and Gross, 2005), and keeps its volume. The turn is never a
// reflection, so a cell that is inside out is pushed back. With about one volume to
// each particle the lattice does not lock, as tetrahedra would with five.
type Cell struct {
	Corners [8]Ref
	Rest    [7]Vec
	Volume  F
	Laxity  F // by which its give is multiplied

	Start    [7]Vec // when the step began
	Ease     F      // the greatest inverse mass of a corner
	Facing   Rot    // the turn that fits
	Impulse  [7]Vec // in the last substep, that of the pressure included
	Pressure F
	Fill     F // the volume that it has
}

func cellKernels() []*Kernel {
	return []*Kernel{
		Record("PrepareCells", "notes the shape that each cell starts with.", prepareCells),
		Record("WarmCells", "applies the last substep's impulses.", warmCells),
		Record("SolveCells", "holds each cell to its shape and its volume.", solveCells),
		Record("PrepareBunches", "notes where a soft body's particles start.", prepareBunches),
		Record("WeighBunches", "finds their shares of the best rigid fit.", weighBunches),
		Record("RecallBunches", "draws them towards the rest shape.", recallBunches),
	}
}

func prepareCells(s *Interior, c *Cell) {
	var corners [8]Vec
	first := s.Position.Gather(c.Corners[0]).P
	corners[0], c.Ease = origin, s.Velocity.Gather(c.Corners[0]).InvMass
	for k := 1; k < len(corners); k++ {
		corners[k], c.Ease = s.Position.Gather(c.Corners[k]).P.sub(first), c.Ease.Max(s.Velocity.Gather(c.Corners[k]).InvMass)
	}
	c.Start, c.Pressure = modesOf(corners), s.Carry(c.Pressure)
	c.Impulse = modes(c.Impulse).each(func(_ int, v Vec) Vec { return v.each(s.Carry) })
}

func warmCells(s *Interior, c *Cell) { c.push(s, c.Impulse) }

func (c *Cell) push(s *Interior, impulse modes) {
	for k, each := range impulse.corners() {
		v := s.Velocity.Gather(c.Corners[k])
		s.Velocity.Update(v.InvMass.Positive(), c.Corners[k], v, Velocity{v.V.plus(v.InvMass, each), v.InvMass})
	}
}

// solveCells takes every corner to be as light as the lightest. The rows of a cell
// then have one mass, and need no matrix; warm starting makes up what that leaves.
func solveCells(s *Interior, c *Cell) {
	const longest, yield = 1000, 2 // in cells: powers of the first must fit a float32
	var moves, velocities [8]Vec
	for k, corner := range c.Corners {
		moves[k] = s.Move.Gather(corner).D
	}
	x := modes(c.Start).plus(One, modesOf(moves)).each(func(_ int, v Vec) Vec { return v.scale(s.InvUnit).limit(longest) })
	spread := x.spread()
	astray := x.sub(c.fit(x, spread)).each(func(_ int, v Vec) Vec { return v.limit(yield).scale(s.Unit) })
	volume, gradient := x.volume()
	for k, corner := range c.Corners {
		velocities[k] = s.Velocity.Gather(corner).V
	}
	v := modesOf(velocities)

	// The shape's impulse loses any torque, which keeps angular momentum exactly and
	// leaves a spin undamped.
	held := modes(c.Impulse).plus(c.Pressure.Neg(), gradient)
	give := s.Give.Mul(c.Laxity).Max(s.LeastGive.Mul(c.Ease))
	next := held.plus(give.Add(s.Lead.Mul(c.Ease)).Inverse().Neg(), astray.plus(s.Lead, v).plus(give, held))
	turn := spread.turnFor(x.cross(next))
	change := next.each(func(i int, v Vec) Vec { return v.sub(turn.cross(x[i])) }).sub(held)

	// Pressure acts along a gradient that is fixed for the substep, so it must be too
	// weak to turn that by much. A cube's gradient has a square of 12.
	mass := gradient.dot(gradient).Max(C(12)).Mul(c.Ease).Inverse()
	swell, growth := volume.Sub(c.Volume).Min(One).Max(C(-1)).Mul(s.Unit), gradient.dot(v.plus(c.Ease, change))
	pressure := s.Squeeze.Scale.Mul(c.Pressure.Sub(mass.Mul(growth))).Sub(mass.Mul(s.Squeeze.Rate).Mul(swell))
	change = change.plus(pressure.Sub(c.Pressure), gradient)

	c.Impulse, c.Pressure, c.Fill = modes(c.Impulse).plus(One, change), pressure, volume
	c.push(s, change)
}

// fit takes one step towards the turn of the rest shape that is nearest x, and
// returns that shape. Newton's step would divide by the inertia of the two shapes
// crossed. The mean of their own inertias is the same at rest and never less, so
// this step is as quick there, and never overshoots.
func (c *Cell) fit(x modes, spread Sym) modes {
	facing := c.Facing.mat()
	home := modes(c.Rest).each(func(_ int, v Vec) Vec { return facing.rotate(v) })
	half := spread.add(home.spread()).turnFor(home.cross(x))
	c.Facing = Rot{half, One}.mul(c.Facing).unit()
	facing = c.Facing.mat()
	return modes(c.Rest).each(func(_ int, v Vec) Vec { return facing.rotate(v) })
}
