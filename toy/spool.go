package toy

import (
	"cmp"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

func (t *Toy) vetSpool(c *vet.Check, p *pattern, def *RopeDef) {
	if def.Spool == (Spool{}) {
		return
	}
	c.Within("Spool.Radius", def.Spool.Radius, p.length()/1000, p.length())
	if !fit(def.Spool.Axis) {
		c.Fail("Spool.Axis", def.Spool.Axis, vet.FitWanted)
	}
	p.spool.Axis = cmp.Or(def.Spool.Axis.Unit(), geom.Vec3{Z: 1})
	switch piece := t.named[def.To]; {
	case piece == nil || piece.Joint.Kind != Loose || t.fixed(piece) || def.From == def.To:
		c.Fail("To", fmt.Sprintf("%q", def.To), "a loose part, for the Spool to be on")
	case def.From == "":
		c.Fail("From", "empty", "something for the Spool to hang from")
	case def.Fabric != Fabric{}:
		c.Fail("Fabric", "set", "none, on a rope with a Spool")
	}
}

// spooled returns the piece that a rope winds onto.
func (t *Toy) spooled(s *soft) *part { return t.parts[s.knots[1].part] }

// spoolInertia returns the moment of that piece about the axle.
func (t *Toy) spoolInertia(s *soft) float64 { return momentAbout(t.spooled(s).body, s.spool.Axis) }

// mostWound returns how much of the rope can be wound before the piece is caught at the top.
func (t *Toy) mostWound(s *soft) float64 {
	return max(s.length()-float64(1.15*t.spooled(s).size), s.length()/4)
}

// workSpool moves a yo-yo for the coming step, as Maxwell's wheel. With θ the angle wound, r the
// axle's radius, L the rope's length and d the distance that it spans,
//
//	d + r |θ| ≤ L
//
// An impulse P along the rope keeps that true. It changes the rate of d by -P / m, and that of |θ|
// by -P r / I. At the bottom θ passes through zero and the same spin winds the rope the other
// way, which jerks the piece back up. The world's rope only follows.
func (t *Toy) workSpool(s *soft) {
	const (
		drag      = 0.06  // per second, along the rope and of the spin
		calming   = 1.2   // of its swing
		steadying = 8     // at which the axle is brought back in line
		healing   = 0.3   // of any overshoot, in each step
		give      = 0.002 // of the world's rope, so that it bears nothing
	)
	p, r, length := t.spooled(s), s.spool.Radius, s.length()
	body := p.body
	if body.Asleep() || s.threads == nil {
		return
	}
	axis, velocity := body.Rotation().Rotate(s.spool.Axis), body.Velocity()
	spin, top := body.AngularVelocity().Dot(axis), t.mostWound(s)
	way, span := t.tautWay(s, body.Center())
	side := math.Copysign(1, cmp.Or(s.wound, spin))
	switch {
	case p.hands > 0: // it takes in what is slack and pays out what is pulled
		wound := float64(side * clamp(length-span, 0, top) / r)
		spin, s.wound = (wound-s.wound)/dt, wound
	case t.spent(s, spin):
		s.wound = 0
		s.reel(1)
		if velocity.Len()+math.Abs(float64(spin*r)) > t.radii(0.02) { // any change would keep it awake
			body.SetDamping(calming, 2*calming)
		}
		return
	default:
		inertia, slack := t.spoolInertia(s), length-span-float64(r*math.Abs(s.wound))
		parting := velocity.Sub(up.Scale(t.radii(gravity*dt))).Dot(way) + float64(side*r*spin)
		impulse := max(parting-min(slack, float64(healing*slack))/dt, 0) / (1/body.Mass() + r*r/inertia)
		swing := velocity.Sub(way.Scale(velocity.Dot(way)))
		body.ApplyForce(way.Scale(-impulse / dt).Sub(swing.Scale(calming * body.Mass())))
		before := spin
		spin -= side * impulse * r / inertia
		if s.wound += float64((before + spin) / 2 * dt); math.Abs(s.wound)*r > top {
			s.wound, spin = side*top/r, 0
		}
	}
	body.SetDamping(drag, drag)
	body.SetAngularVelocity(axis.Scale(spin).Add(axis.Cross(s.spool.Axis).Scale(steadying)))
	s.reel(min(max(length-float64(r*math.Abs(s.wound)), span+float64(max(velocity.Dot(way), 0)*dt))/length+give, 1))
}

// spent reports whether a yo-yo is at the end of its rope with too little spin to climb it. It then hangs from the world's rope.
func (t *Toy) spent(s *soft, spin float64) bool {
	const wound, speed = 0.5, 0.25 // radians, and radii a second
	return math.Abs(s.wound) < wound && math.Abs(spin)*s.spool.Radius < t.radii(speed)
}

// tautWay returns the direction in which the rope comes to its spool, and how far it has come: by way of any hand on it.
func (t *Toy) tautWay(s *soft, spool geom.Vec3) (way geom.Vec3, span float64) {
	from := s.nodes[0].Position
	for _, g := range t.grips {
		if h, ok := g.hold.(*tug); ok && h.soft == s {
			held := s.particles[h.point].Position()
			from, span = held, from.Dist(held)
			break
		}
	}
	return spool.Sub(from).Unit(), span + spool.Dist(from)
}

// reel makes each link a share of its length.
func (s *soft) reel(share float64) {
	for i, link := range s.threads {
		if length := float64(share * s.rest[i].Dist(s.rest[i+1])); math.Abs(link.Length()-length) > length/1e5 {
			link.SetLength(length)
		}
	}
}

// spin gives a yo-yo what it needs to climb to the top from where it is.
func (t *Toy) spin(s *soft) {
	const losses = 1.25
	body, r := t.spooled(s).body, s.spool.Radius
	climb := max(t.mostWound(s)-float64(r*math.Abs(s.wound)), 0)
	energy := float64(losses * body.Mass() * t.radii(gravity) * climb)
	axis := body.Rotation().Rotate(s.spool.Axis)
	side := math.Copysign(1, cmp.Or(body.AngularVelocity().Dot(axis), s.wound))
	body.SetAngularVelocity(axis.Scale(side * math.Sqrt(2*energy/(t.spoolInertia(s)+float64(body.Mass()*r*r)))))
}
