package joint

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// locks says which of the kernel's six numbers each kind holds at zero: the slide,
// the two across it, the twist, and the two of the swing.
var locks = [...][6]float32{
	joinery.Hinge:    {1, 1, 1, 0, 1, 1},
	joinery.Distance: {0, 0, 0, 0, 0, 0},
	joinery.Weld:     {1, 1, 1, 0, 0, 0},
	joinery.Slider:   {0, 1, 1, 1, 1, 1},
	joinery.Wheel:    {0, 1, 1, 0, 1, 1},
	joinery.Ball:     {1, 1, 1, 0, 0, 0},
}

func locked(t *joinery.Terms) [6]float32 {
	switch {
	case t.Locked() && t.Kind == joinery.Distance:
		return [6]float32{1}
	case t.Locked():
		return [6]float32{1, 1, 1, 1, 1, 1}
	case t.Kind == joinery.Weld && t.Spring.Hertz == 0:
		return locks[joinery.Hinge] // only a spring bends it
	}
	return locks[t.Kind]
}

// winds reports whether a joint counts whole turns. A ball that swings round in a
// circle gains twist, which a spring would then try to wind back.
func winds(t *joinery.Terms) bool { return t.Kind == joinery.Hinge || t.Limits != joinery.Limits{} }

// widestCone keeps a joint that acts on its twist away from half a turn of swing,
// where twist has no meaning.
const widestCone = 150 * math.Pi / 180

const rowCount = joinery.TravelRows + 5

func rowsOf(block *k3.Joint) [rowCount]*k3.Row {
	r := &block.Rows
	return [...]*k3.Row{&r.Travel[0], &r.Travel[1], &r.Travel[2], &r.Travel[3], &r.Springs[0], &r.Springs[1], &r.Brakes[0], &r.Brakes[1], &r.Cone}
}

// duties returns what each of those rows does. Where the joint swings, its spring
// pulls it straight too, and its motor resists the swing.
func duties(t *joinery.Terms) [rowCount]kernel.Duty {
	travel := t.Duties()
	var spring, brake, cone kernel.Duty
	if flags := locked(t); t.Kind.Turns() && flags[5] == 0 {
		spring, brake = travel[joinery.SpringRow], travel[joinery.MotorRow]
		spring.Target, brake.Speed = 0, 0
	}
	if t.Cone > 0 {
		cone = joinery.Limit(-1, t.Cone)
	}
	if twists := spring.Sign != 0 || t.Kind == joinery.Ball && winds(t); twists {
		cone = joinery.Limit(-1, min(cmp.Or(t.Cone, widestCone), widestCone))
	}
	return [...]kernel.Duty{travel[0], travel[1], travel[2], travel[3], spring, spring, brake, brake, cone}
}

// solver is a store as its ledger sees it.
type solver Store

func (s *solver) Seat(i int32, nodes graph.Nodes) {
	j, terms := &s.joints[i], s.Terms(i)
	if terms.Kind == joinery.Ball && terms.Plain() {
		pin, k := s.pins.Seat(i, nodes)
		j.writeEnds(&pin.Pair, &pin.Ends, k)
		pin.Impulse.Set(k, j.hold)
		return
	}

	block, k := s.blocks.Seat(i, nodes)
	j.writeEnds(&block.Pair, &block.Ends, k)
	block.FrameA.Set(k, j.frameA)
	block.FrameB.Set(k, j.frameB)
	block.Track.Set(k, j.track)
	block.Radial[k], block.Length[k] = kernel.Flag(terms.Kind == joinery.Distance), j.length
	block.Winds[k], block.Twist[k] = kernel.Flag(winds(&terms)), j.twist
	block.Turns[k], block.MotorTurns[k] = kernel.Flag(terms.Kind.Turns()), kernel.Flag(terms.Kind.MotorTurns())
	block.Speed[k] = terms.Motor.Speed
	for n, flag := range locked(&terms) {
		block.Locked[n][k] = flag
	}
	rows := rowsOf(block)
	for n, duty := range duties(&terms) {
		if duty.Sign != 0 {
			rows[n].Set(k, duty)
			rows[n].Impulse[k] = j.rows[n]
		}
	}
	block.Hefts[0][k], block.Hefts[1][k] = j.hefts[0], j.hefts[1]
	block.Hold.Set(k, j.hold)
	block.Brace.Set(k, j.brace)
	// Inertia is lent before the lane is next measured.
	block.Impulse.Set(k, j.hold)
	block.OffsetA.Set(k, j.a.Arm)
}

func (j *joint) writeEnds(pair *k3.Pair, ends *k3.Ends, k int) {
	pair.A.Set(k, j.a.Body)
	pair.B.Set(k, j.b.Body)
	ends.LocalA.Set(k, j.a.Arm)
	ends.LocalB.Set(k, j.b.Arm)
}

func (s *solver) Unseat(i int32) {
	j := &s.joints[i]
	if s.pins.Seated(i) {
		pin, k := s.pins.At(i)
		j.hold, j.brace, j.rows, j.twist = pin.Impulse.Get(k), vec.V{}, [rowCount]float32{}, 0
		s.pins.Unseat(i)
		return
	}
	block, k := s.blocks.At(i)
	j.hold, j.brace, j.twist = block.Hold.Get(k), block.Brace.Get(k), block.Twist[k]
	j.hefts = [2]float32{block.Hefts[0][k], block.Hefts[1][k]}
	for n, row := range rowsOf(block) {
		j.rows[n] = row.Impulse[k]
	}
	s.blocks.Unseat(i)
}

// Load is a force, and a torque about B's end.
type Load struct{ Force, Torque vec.V }

// Plus returns l with a multiple of another load added.
func (l Load) Plus(times float32, o Load) Load {
	return Load{l.Force.Plus(times, o.Force), l.Torque.Plus(times, o.Torque)}
}

// Sizes returns the magnitudes.
func (l Load) Sizes() (force, torque float32) { return l.Force.Len(), l.Torque.Len() }

func (s *solver) Read(i int32) (load Load, ok bool) {
	if s.pins.Seated(i) {
		pin, k := s.pins.At(i)
		return Load{Force: pin.Impulse.Get(k).Scale(s.bodies.InvH)}, true
	}
	block, k := s.blocks.At(i)
	measured := block.Along[0].Get(k) != vec.V{}
	return Load{}.Plus(s.bodies.InvH, Load{block.Impulse.Get(k), block.Couple.Get(k)}), measured
}
