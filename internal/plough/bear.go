package plough

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

const (
	dt       = phys2d.StepTime
	friction = 0.7
	passes   = 6
	// heed is the share of a surprise in a body's motion that is expected again in the next step.
	heed = 0.25
)

// motion is a velocity and a spin, or a change in them.
type motion struct {
	v geom.Vec2
	w float64
}

func (m motion) plus(n motion, times float64) motion {
	return motion{m.v.Add(n.v.Scale(times)), m.w + float64(n.w*times)}
}

// bearing is what the sand knows of a body's motion.
//
// The sand's force is worked out before the world's step, to stop what the body is about to do. Gravity
// is known, but not the loads on the body, its joints or its motors. Those are learnt from how
// its motion differs from what was expected.
type bearing struct {
	expected motion
	expects  bool
	load     motion  // the change in a step that is not gravity's or the sand's
	strength float64 // of all its contacts, which tells a sleeper that they have changed
}

// Bear gives each dynamic body the force with which the sand meets it in the world's next step.
// Like any force, that keeps it awake.
func (p *Plough) Bear(gravity geom.Vec2) {
	changed := p.stepped != p.Grid.Revision()
	p.stepped = p.Grid.Revision()
	for _, b := range p.bodies {
		asleep := b.Asleep()
		if b.Kind() != phys2d.Dynamic || asleep && !changed {
			b.bearing = bearing{strength: b.strength}
			continue
		}
		p.findContacts(b)
		was := b.strength
		b.strength = float64(len(p.contacts))
		for _, k := range p.contacts {
			b.strength += k.holds
		}
		if asleep && b.strength != was {
			b.Wake()
		}
		if b.Asleep() || len(p.contacts) == 0 {
			b.bearing = bearing{strength: b.strength}
			continue
		}
		p.bear(b, gravity)
	}
}

func (p *Plough) bear(b *body, gravity geom.Vec2) {
	now := motion{b.Velocity(), b.AngularVelocity()}
	if b.expects {
		b.load = b.load.plus(now.plus(b.expected, -1), heed)
	}
	free := now.plus(b.load, 1).plus(motion{v: p.World.Config().Gravity}, dt)
	s := solver{motion: free, perMass: 1 / b.Mass()}
	if inertia := b.Inertia(); inertia > 0 {
		s.perInertia = 1 / inertia
	}

	weight := gravity.Scale(p.GrainMass * dt)
	for i := range p.contacts {
		k := &p.contacts[i]
		if k.piled {
			s.strike(k.arm, weight.Scale(k.holds))
			k.holds = 0
		}
		// Besides its strength, sand resists with the momentum of the grains that must make way.
		speed := max(now.v.Add(k.arm.Perp().Scale(now.w)).Dot(k.normal), 0)
		k.holds = float64(k.holds*weight.Len()) + float64(p.GrainMass*speed*speed*dt/p.CellSize)
	}
	for range passes {
		for i := range p.contacts {
			s.solve(&p.contacts[i])
		}
	}

	b.expected, b.expects = s.motion, true
	b.ApplyForce(s.impulse.Scale(1 / dt))
	b.ApplyTorque(s.twist / dt)
}

// solver finds one body's impulses, a contact at a time.
type solver struct {
	motion
	perMass, perInertia float64
	impulse             geom.Vec2
	twist               float64
}

func (s *solver) strike(arm, impulse geom.Vec2) {
	twist := arm.Cross(impulse)
	s.motion = s.plus(motion{impulse.Scale(s.perMass), twist * s.perInertia}, 1)
	s.impulse, s.twist = s.impulse.Add(impulse), s.twist+twist
}

func (s *solver) solve(k *contact) {
	s.resist(k.arm, k.normal, &k.push, 0, k.holds)
	s.resist(k.arm, k.normal.Perp(), &k.rub, -friction*k.push, friction*k.push)
}

// resist stops a point's motion along a direction, so far as it can with a total impulse that is within limits.
func (s *solver) resist(arm, along geom.Vec2, total *float64, least, most float64) {
	lever := arm.Cross(along)
	speed := s.v.Dot(along) + float64(s.w*lever)
	was := *total
	*total = min(max(was+speed/(s.perMass+float64(lever*lever*s.perInertia)), least), most)
	s.strike(arm, along.Scale(was-*total))
}
