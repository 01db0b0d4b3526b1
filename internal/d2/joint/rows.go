package joint

import (
	"math"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// The rows that a joint may have, in the order that they are solved: the last
// has the last word.
const (
	springRow = iota
	motorRow
	lowRow
	highRow
	travelLock
	angleLock
	sideLock
	roles
)

const boundless = 1e30

// measure is a number that a row acts on.
type measure struct {
	angular, radial bool
	axis            vec.V
	zero            float32 // its value when the joint was made
}

// row says what a row does; see the kernel's Row.
type row struct {
	measure
	sign, target              float32
	least, most               float32
	speed, stiffness, damping float32
	rigid                     bool
}

func lock(m measure) row {
	return row{measure: m, sign: 1, least: -boundless, most: boundless, rigid: true}
}

func limit(m measure, sign, at float32) row {
	return row{measure: m, sign: sign, target: at, most: boundless, rigid: true}
}

// plan returns a joint's rows, and whether it has a pin. An unused row is zero.
func (j *joint) plan() (rows [roles]row, pinned bool) {
	angle := measure{angular: true, zero: j.angle}
	travel := measure{axis: j.Axis}
	side := measure{axis: j.Axis.Perp()}
	loosened := j.Spring.Hertz > 0 || j.Motor.MaxForce > 0 || j.Limits != Limits{}
	switch j.Kind {
	case Hinge:
		travel, pinned, loosened = angle, true, true
	case Weld:
		travel, pinned = angle, true
	case Distance:
		travel.radial, travel.zero = true, j.length
	case Slider:
		rows[sideLock], rows[angleLock], loosened = lock(side), lock(angle), true
	case Wheel:
		rows[sideLock], loosened = lock(side), true
	}
	if !loosened {
		rows[travelLock] = lock(travel)
	}

	if j.Spring.Hertz > 0 {
		omega := float32(2 * math.Pi * min(j.Spring.Hertz, 1e5))
		rows[springRow] = row{
			measure: travel, sign: 1, target: j.Spring.Rest, least: -boundless, most: boundless,
			stiffness: omega * omega, damping: 2 * j.Spring.DampingRatio * omega,
		}
	}
	if j.Limits != (Limits{}) {
		rows[lowRow], rows[highRow] = limit(travel, 1, j.Limits.Min), limit(travel, -1, j.Limits.Max)
	}
	if most := min(j.Motor.MaxForce, boundless); most > 0 {
		if j.Kind == Wheel {
			travel = angle
		}
		rows[motorRow] = row{measure: travel, sign: 1, least: -most, most: most, speed: j.Motor.Speed, damping: 1e15}
	}
	return rows, pinned
}

// reseat gives a joint lanes if it has a body to move, and otherwise takes them.
func (s *Store) reseat(i int32) {
	j := &s.joints[i]
	if !s.bodies.Active(j.A.Body) && !s.bodies.Active(j.B.Body) {
		s.unseat(i)
		return
	}
	if j.seated {
		return
	}
	j.seated = true
	nodes := graph.Nodes{s.bodies.Node(j.A.Body), s.bodies.Node(j.B.Body)}
	rows, pinned := j.plan()
	if pinned {
		if spring := &rows[springRow]; spring.sign != 0 {
			heft := s.heft(&j.Def)
			spring.stiffness, spring.damping = spring.stiffness*heft, spring.damping*heft
		}
		p, k := s.pins.Seat(i, nodes)
		j.writeEnds(&p.Pair, &p.Ends, k)
		p.Impulse.Set(k, j.pin)
	}
	for role, plan := range rows {
		if plan.sign != 0 {
			r, k := s.rows.Seat(i*roles+int32(role), nodes)
			j.writeEnds(&r.Pair, &r.Ends, k)
			plan.write(r, k)
			r.Impulse[k] = j.rows[role]
		}
	}
}

// heft returns how much harder two bodies are to turn against each other about
// their pin than about their centres, which is all that a row knows of. With K
// the pin's mobility and g the speed that a unit twist gives its ends, the pin
// takes gᵀ K⁻¹ g from the twist's mobility.
func (s *Store) heft(d *Def) float32 {
	var k [3]float64 // xx, xy, yy
	var g [2]float64
	var free float64
	for _, end := range [...]body.Anchor{d.A, d.B} {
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
	pair.A.Set(k, j.A.Body)
	pair.B.Set(k, j.B.Body)
	ends.LocalA.Set(k, j.A.Arm)
	ends.LocalB.Set(k, j.B.Arm)
}

func (p *row) write(r *k2.Row, k int) {
	r.Angular[k], r.Radial[k], r.Rigid[k], r.Spring[k] = kernel.Flag(p.angular), kernel.Flag(p.radial), kernel.Flag(p.rigid), kernel.Flag(p.stiffness > 0)
	r.LocalAxis.Set(k, p.axis)
	r.Sign[k], r.Target[k], r.Least[k], r.Most[k] = p.sign, p.zero+p.target, p.least, p.most
	r.Speed[k], r.Stiffness[k], r.Damping[k] = p.speed, p.stiffness, p.damping
}

func (s *Store) unseat(i int32) {
	j := &s.joints[i]
	if !j.seated {
		return
	}
	j.force, j.torque = s.Load(i)
	j.seated, j.rows = false, [roles]float32{}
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

// Load returns the force and the torque that a joint put on B in the last substep.
func (s *Store) Load(i int32) (force vec.V, torque float32) {
	j := &s.joints[i]
	if !j.seated {
		return j.force, j.torque
	}
	if s.pins.Seated(i) {
		p, k := s.pins.At(i)
		force = p.Impulse.Get(k)
	}
	for owner := i * roles; owner < (i+1)*roles; owner++ {
		if !s.rows.Seated(owner) {
			continue
		}
		r, k := s.rows.At(owner)
		if r.Mass[k] == 0 && r.Scale[k] == 0 && r.Rate[k] == 0 {
			return j.force, j.torque // seated since the last step
		}
		force = force.Plus(r.Impulse[k], r.Direction.Get(k))
		torque += float32(r.Impulse[k] * r.Sign[k] * r.Angular[k])
	}
	return force.Scale(s.bodies.InvH), torque * s.bodies.InvH
}
