package joint

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// locks says which of the kernel's three numbers each kind holds at zero: the slide,
// the one across it, and the angle.
var locks = [...][3]float32{
	joinery.Hinge:    {1, 1, 0},
	joinery.Distance: {0, 0, 0},
	joinery.Weld:     {1, 1, 0},
	joinery.Slider:   {0, 1, 1},
	joinery.Wheel:    {0, 1, 0},
}

func locked(t *joinery.Terms) [3]float32 {
	switch {
	case t.Locked() && t.Kind == joinery.Distance:
		return [3]float32{1}
	case t.Locked():
		return [3]float32{1, 1, 1}
	}
	return locks[t.Kind]
}

// solver is a store as its ledger sees it.
type solver Store

func (s *solver) Seat(i int32, nodes graph.Nodes) {
	j, terms := &s.joints[i], s.Terms(i)
	if terms.Kind == joinery.Hinge && terms.Plain() {
		pin, k := s.pins.Seat(i, nodes)
		j.writeEnds(&pin.Pair, &pin.Ends, k)
		pin.Impulse.Set(k, j.hold)
		return
	}

	block, k := s.blocks.Seat(i, nodes)
	j.writeEnds(&block.Pair, &block.Ends, k)
	block.Track.Set(k, j.axis)
	if block.Zero[k] = j.angle; terms.Kind == joinery.Distance {
		block.Radial[k], block.Length[k] = 1, j.length
	}
	block.Turns[k], block.MotorTurns[k] = kernel.Flag(terms.Kind.Turns()), kernel.Flag(terms.Kind.MotorTurns())
	block.Speed[k], block.Heft[k] = terms.Motor.Speed, j.heft
	for n, flag := range locked(&terms) {
		block.Locked[n][k] = flag
	}
	for n, duty := range terms.Duties() {
		if duty.Sign != 0 {
			block.Rows[n].Set(k, duty)
			block.Rows[n].Impulse[k] = j.rows[n]
		}
	}
	block.Hold.Set(k, j.hold)
	block.Brace[k] = j.brace
	// Inertia is lent before the lane is next measured.
	block.Impulse.Set(k, j.hold)
	block.OffsetA.Set(k, j.a.Arm)
}

func (j *joint) writeEnds(pair *k2.Pair, ends *k2.Ends, k int) {
	pair.A.Set(k, j.a.Body)
	pair.B.Set(k, j.b.Body)
	ends.LocalA.Set(k, j.a.Arm)
	ends.LocalB.Set(k, j.b.Arm)
}

func (s *solver) Unseat(i int32) {
	j := &s.joints[i]
	if s.pins.Seated(i) {
		pin, k := s.pins.At(i)
		j.hold, j.brace, j.rows = pin.Impulse.Get(k), 0, [joinery.TravelRows]float32{}
		s.pins.Unseat(i)
		return
	}
	block, k := s.blocks.At(i)
	j.hold, j.brace, j.heft = block.Hold.Get(k), block.Brace[k], block.Heft[k]
	for n := range j.rows {
		j.rows[n] = block.Rows[n].Impulse[k]
	}
	s.blocks.Unseat(i)
}

// Load is a force, and a torque about the joint.
type Load struct {
	Force  vec.V
	Torque float32
}

// Plus returns l with a multiple of another load added.
func (l Load) Plus(times float32, o Load) Load {
	return Load{l.Force.Plus(times, o.Force), l.Torque + float32(times*o.Torque)}
}

// Sizes returns the magnitudes.
func (l Load) Sizes() (force, torque float32) { return l.Force.Len(), f32.Abs(l.Torque) }

func (s *solver) Read(i int32) (load Load, ok bool) {
	if s.pins.Seated(i) {
		pin, k := s.pins.At(i)
		return Load{Force: pin.Impulse.Get(k).Scale(s.bodies.InvH)}, true
	}
	block, k := s.blocks.At(i)
	measured := block.Along.Get(k) != vec.V{}
	return Load{}.Plus(s.bodies.InvH, Load{block.Impulse.Get(k), block.Couple[k]}), measured
}
