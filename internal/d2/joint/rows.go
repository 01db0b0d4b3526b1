package joint

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// Locks come after the rows on a joint's travel, and so have the last word.
const (
	travelLock = joinery.TravelRows + iota
	angleLock
	sideLock
	roles
)

// measure is a number that a row acts on.
type measure struct {
	angular, radial bool
	axis            vec.V
	zero            float32 // its value when the joint was made
}

type row struct {
	measure
	kernel.Duty
}

// plan returns a joint's rows, and whether it has a pin. An unused row has no duty.
func (j *joint) plan(terms *joinery.Terms) (rows [roles]row, pinned bool) {
	angle := measure{angular: true, zero: j.angle}
	travel := measure{axis: j.axis}
	side := row{measure{axis: j.axis.Perp()}, joinery.Lock}
	switch terms.Kind {
	case joinery.Distance:
		travel.radial, travel.zero = true, j.length
	case joinery.Slider:
		rows[sideLock], rows[angleLock] = side, row{angle, joinery.Lock}
	case joinery.Wheel:
		rows[sideLock] = side
	default:
		travel, pinned = angle, true
	}
	if terms.Locked() {
		rows[travelLock] = row{travel, joinery.Lock}
	}
	for role, duty := range terms.Duties() {
		rows[role] = row{travel, duty}
	}
	if terms.Kind.MotorTurns() {
		rows[joinery.MotorRow].measure = angle
	}
	return rows, pinned
}

// solver is a store as its ledger sees it.
type solver Store

func (s *solver) Seat(i int32, nodes graph.Nodes) {
	j, terms := &s.joints[i], s.Terms(i)
	rows, pinned := j.plan(&terms)
	if pinned {
		if spring := &rows[joinery.SpringRow]; spring.Sign != 0 {
			heft := s.heft(j)
			spring.Stiffness, spring.Damping = spring.Stiffness*heft, spring.Damping*heft
		}
		p, k := s.pins.Seat(i, nodes)
		j.writeEnds(&p.Pair, &p.Ends, k)
		p.Impulse.Set(k, j.pin)
	}
	for role, plan := range rows {
		if plan.Sign != 0 {
			r, k := s.rows.Seat(i*roles+int32(role), nodes)
			j.writeEnds(&r.Pair, &r.Ends, k)
			plan.write(r, k)
			if role == joinery.MotorRow && plan.measure == rows[joinery.LowRow].measure && terms.Limits != (joinery.Limits{}) {
				r.Low[k], r.High[k] = terms.Limits.Min, terms.Limits.Max
			}
			r.Impulse[k] = j.rows[role]
		}
	}
}

// heft returns how much harder two bodies are to turn against each other about
// their pin than about their centres, which is all that a row knows of. With K
// the pin's mobility and g the speed that a unit twist gives its ends, the pin
// takes gᵀ K⁻¹ g from the twist's mobility.
func (s *solver) heft(j *joint) float32 {
	var k [3]float64 // xx, xy, yy
	var g [2]float64
	var free float64
	for _, end := range [...]body.Anchor{j.a, j.b} {
		across := s.bodies.Pose[end.Body].Q.Rotate(end.Arm).Perp()
		x, y := float64(across.X), float64(across.Y)
		linear, angular := float64(s.bodies.Velocity[end.Body].InvMass), float64(s.bodies.Spin[end.Body].InvInertia)
		k = [3]float64{k[0] + linear + float64(angular*x*x), k[1] + float64(angular*x*y), k[2] + linear + float64(angular*y*y)}
		g, free = [2]float64{g[0] + float64(angular*x), g[1] + float64(angular*y)}, free+angular
	}
	if free == 0 {
		return 1
	}
	taken := (float64(k[2]*g[0]*g[0]) - float64(2*k[1]*g[0]*g[1]) + float64(k[0]*g[1]*g[1])) / (float64(k[0]*k[2]) - float64(k[1]*k[1]))
	if heft := free / (free - taken); heft >= 1 && heft < 1e6 {
		return float32(heft)
	}
	return 1
}

func (j *joint) writeEnds(pair *k2.Pair, ends *k2.Ends, k int) {
	pair.A.Set(k, j.a.Body)
	pair.B.Set(k, j.b.Body)
	ends.LocalA.Set(k, j.a.Arm)
	ends.LocalB.Set(k, j.b.Arm)
}

func (p row) write(r *k2.Row, k int) {
	r.Angular[k], r.Radial[k] = kernel.Flag(p.angular), kernel.Flag(p.radial)
	r.LocalAxis.Set(k, p.axis)
	p.Target += p.zero
	r.Set(k, p.Duty)
	r.Aim[k], r.Low[k], r.High[k] = p.Speed, -1e30, 1e30
}

func (s *solver) Unseat(i int32) {
	j := &s.joints[i]
	j.rows = [roles]float32{}
	if s.pins.Seated(i) {
		p, k := s.pins.At(i)
		j.pin = p.Impulse.Get(k)
		s.pins.Unseat(i)
	}
	for role := range j.rows {
		if owner := i*roles + int32(role); s.rows.Seated(owner) {
			r, k := s.rows.At(owner)
			j.rows[role] = r.Impulse[k]
			s.rows.Unseat(owner)
		}
	}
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

func (s *solver) Read(i int32) (sum Load, ok bool) {
	if s.pins.Seated(i) {
		p, k := s.pins.At(i)
		sum.Force = p.Impulse.Get(k)
	}
	for owner := i * roles; owner < (i+1)*roles; owner++ {
		if !s.rows.Seated(owner) {
			continue
		}
		r, k := s.rows.At(owner)
		if r.Mass[k] == 0 && r.Scale[k] == 0 && r.Rate[k] == 0 {
			return Load{}, false // seated since the last step
		}
		sum = sum.Plus(r.Impulse[k], Load{r.Direction.Get(k), r.Sign[k] * r.Angular[k]})
	}
	return Load{}.Plus(s.bodies.InvH, sum), true
}
