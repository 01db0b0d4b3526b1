package phys3d

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/spring"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
)

// Spring is a handle to a spring.
type Spring struct{ handle }

// AddSpring ties two things together. If an end is stale, or both are on the
// same thing, the handle is stale.
//
// A run of three or more rigid sticks that cannot snap, from particle to
// particle, counts as a rope: it keeps its length however heavy its load.
func (w *World) AddSpring(a, b End, def SpringDef) Spring {
	c := w.edit("World.AddSpring", true)
	from, to := c.end(w, "end a", a), c.end(w, "end b", b)
	if !c.Failed && from.Body == to.Body {
		c.Fail("end b", "on the same thing as end a", "two things")
	}
	if c.Failed {
		return Spring{handle{w: w}}
	}
	length := w.sim.Bodies.Point(to).Sub(w.sim.Bodies.Point(from)).Len()
	if c.SpringDef(&def); def.Length != (Optional{}) {
		length = w.inLength(def.Length.Or(0))
	}
	i := w.sim.AddSpring(links.Describe(from, to, length, &def))
	slot.Put(&w.springData, i, def.UserData)
	return Spring{handle{w, w.sim.Springs.Slots.ID(i)}}
}

// Springs lists the springs. Any may be added or removed meanwhile.
func (w *World) Springs() iter.Seq[Spring] { return handles(w, &w.sim.Springs.Slots, Spring.Valid) }

// Valid reports whether the spring is in its world.
func (s Spring) Valid() bool { return s.w != nil && s.w.sim.Springs.Slots.Holds(s.id) }

// Remove takes the spring out of its world.
func (s Spring) Remove() {
	if c := s.w.edit("Spring.Remove", s.Valid()); !c.Failed {
		s.w.removing(func() { s.w.sim.RemoveSpring(s.id.Index) })
	}
}

// Ends returns what the spring ties together.
func (s Spring) Ends() (a, b Anchor) {
	if !s.w.live("Spring.Ends", s.Valid()) {
		return a, b
	}
	def := s.w.sim.Springs.Def(s.id.Index)
	return s.w.outAnchor(def.A), s.w.outAnchor(def.B)
}

// Def returns the spring's definition as it is now, with defaults filled in. Its numbers
// are rounded as the solver holds them.
func (s Spring) Def() SpringDef {
	if !s.w.live("Spring.Def", s.Valid()) {
		return SpringDef{}
	}
	def := s.w.sim.Springs.Def(s.id.Index)
	return def.Public(s.w.outLength(def.Length), s.w.springData[s.id.Index])
}

// Length returns the spring's length at rest.
func (s Spring) Length() float64 {
	if !s.w.live("Spring.Length", s.Valid()) {
		return 0
	}
	return s.w.outLength(s.w.sim.Springs.Def(s.id.Index).Length)
}

// Strain returns the stretch as a share of the length at rest: negative when
// squeezed, and zero for a spring of no length.
func (s Spring) Strain() float64 {
	if !s.w.live("Spring.Strain", s.Valid()) {
		return 0
	}
	return float64(s.w.sim.Springs.Strain(s.id.Index))
}

// Tension returns the force with which the spring pulled at the end of the
// last step, in kg·units/s². It is negative for a push.
func (s Spring) Tension() float64 {
	if !s.w.live("Spring.Tension", s.Valid()) {
		return 0
	}
	return s.w.outLength(s.w.sim.Tension(s.id.Index))
}

// SetLength sets the length at rest. A rigid stick takes a few steps to get there.
func (s Spring) SetLength(length float64) {
	c := s.w.edit("Spring.SetLength", s.Valid())
	c.Size("length", length)
	s.tune(&c, func(d *spring.Def) { d.Length = s.w.inLength(length) })
}

// SetStiffness sets [SpringDef.Stiffness], in place of any K.
func (s Spring) SetStiffness(stiffness float64) {
	c := s.w.edit("Spring.SetStiffness", s.Valid())
	c.Within("stiffness", stiffness, minSize, 1)
	s.tune(&c, func(d *spring.Def) { d.Stiffness, d.K = float32(stiffness), 0 })
}

// SetK sets [SpringDef.K].
func (s Spring) SetK(k float64) {
	c := s.w.edit("Spring.SetK", s.Valid())
	c.Within("k", k, minSize, maxSize)
	s.tune(&c, func(d *spring.Def) { d.K = float32(k) })
}

// SetDamping sets [SpringDef.Damping].
func (s Spring) SetDamping(damping float64) {
	c := s.w.edit("Spring.SetDamping", s.Valid())
	c.Size("damping", damping)
	s.tune(&c, func(d *spring.Def) { d.Damping = float32(damping) })
}

func (s Spring) tune(c *check, change func(*spring.Def)) {
	if !c.Failed {
		s.w.sim.TuneSpring(s.id.Index, change)
	}
}

// UserData returns the value kept with the spring.
func (s Spring) UserData() any {
	if !s.w.live("Spring.UserData", s.Valid()) {
		return nil
	}
	return s.w.springData[s.id.Index]
}

// SetUserData keeps a value with the spring.
func (s Spring) SetUserData(data any) {
	if s.w.live("Spring.SetUserData", s.Valid()) {
		s.w.springData[s.id.Index] = data
	}
}
