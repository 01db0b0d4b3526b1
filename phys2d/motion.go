package phys2d

import "github.com/jostle/jostle/internal/d2/vec"

// Position returns where the body's origin is.
func (b Body) Position() Vec2 { return b.position("Body.Position") }

// Angle returns how far the body has turned, in radians, whole turns included.
func (b Body) Angle() float64 {
	if !b.w.live("Body.Angle", b.Valid()) {
		return 0
	}
	return b.w.sim.Bodies.Angle(b.id.Index)
}

// Pose returns the body's position and angle.
func (b Body) Pose() Pose {
	if !b.w.live("Body.Pose", b.Valid()) {
		return Pose{}
	}
	return Pose{b.Position(), b.Angle()}
}

// SmoothPose returns the pose to draw on a display that is faster than the
// steps. It lies between the last two, by the time that [World.Advance] has in
// hand. After [World.Step] it is the pose itself.
func (b Body) SmoothPose() Pose { return b.smoothPose("Body.SmoothPose") }

// Center returns where the body's centre of mass is.
func (b Body) Center() Vec2 {
	if !b.w.live("Body.Center", b.Valid()) {
		return Vec2{}
	}
	return b.w.out(b.w.sim.Bodies.Pose[b.id.Index].P)
}

// SetPosition puts the body somewhere else at once, through whatever is in the
// way. To move it so that it pushes things, set its velocity or use a [Grab].
func (b Body) SetPosition(position Vec2) { b.place("Body.SetPosition", position) }

// SetAngle turns the body about its origin at once.
func (b Body) SetAngle(angle float64) {
	c := b.w.edit("Body.SetAngle", b.Valid())
	if c.Number("angle", angle); !c.Failed {
		b.w.sim.Place(b.id.Index, b.w.sim.Bodies.Origin(b.id.Index), angle)
	}
}

// Velocity returns the velocity of the centre of mass, in units/s.
func (b Body) Velocity() Vec2 { return b.velocity("Body.Velocity") }

// SetVelocity sets the velocity of the centre of mass. A static body ignores it.
func (b Body) SetVelocity(velocity Vec2) { b.setVelocity("Body.SetVelocity", velocity) }

// VelocityAt returns the velocity of the part of the body that is at a point.
func (b Body) VelocityAt(point Vec2) Vec2 {
	c := b.w.check("Body.VelocityAt")
	if !b.w.live(c.Call, b.Valid()) {
		return Vec2{}
	}
	return b.w.out(b.w.sim.Bodies.Velocity[b.id.Index].At(b.arm(c.vector("point", point))))
}

// AngularVelocity returns the body's spin, in rad/s.
func (b Body) AngularVelocity() float64 {
	if !b.w.live("Body.AngularVelocity", b.Valid()) {
		return 0
	}
	return float64(b.w.sim.Bodies.Velocity[b.id.Index].W)
}

// SetAngularVelocity sets the body's spin. A static body ignores it.
func (b Body) SetAngularVelocity(spin float64) {
	c := b.w.edit("Body.SetAngularVelocity", b.Valid())
	if c.Number("angular velocity", spin); !c.Failed {
		b.w.sim.SetVelocity(b.id.Index, b.w.sim.Bodies.Velocity[b.id.Index].V, float32(spin))
	}
}

// ApplyForce pushes on the centre of mass throughout the next Step or Advance,
// in kg·units/s². Forces, impulses and torques move only dynamic bodies.
func (b Body) ApplyForce(force Vec2) { b.applyForce("Body.ApplyForce", force) }

// ApplyForceAt pushes as ApplyForce does, at a point of the world.
func (b Body) ApplyForceAt(force, point Vec2) {
	c := b.w.edit("Body.ApplyForceAt", b.Valid())
	c.vector("force", force)
	if c.vector("point", point); !c.Failed {
		f := b.w.in(force)
		b.w.sim.ApplyForce(b.id.Index, f, b.arm(point).Cross(f))
	}
}

// ApplyTorque twists the body as ApplyForce pushes it, in kg·units²/s².
func (b Body) ApplyTorque(torque float64) {
	c := b.w.edit("Body.ApplyTorque", b.Valid())
	if c.Number("torque", torque); !c.Failed {
		b.w.sim.ApplyForce(b.id.Index, vec.V{}, b.w.inArea(torque))
	}
}

// ApplyImpulse strikes the centre of mass, in kg·units/s.
func (b Body) ApplyImpulse(impulse Vec2) {
	c := b.w.edit("Body.ApplyImpulse", b.Valid())
	if c.vector("impulse", impulse); !c.Failed {
		b.w.sim.ApplyImpulse(b.id.Index, b.w.in(impulse), 0)
	}
}

// ApplyImpulseAt strikes the body at a point of the world.
func (b Body) ApplyImpulseAt(impulse, point Vec2) {
	c := b.w.edit("Body.ApplyImpulseAt", b.Valid())
	c.vector("impulse", impulse)
	if c.vector("point", point); !c.Failed {
		p := b.w.in(impulse)
		b.w.sim.ApplyImpulse(b.id.Index, p, b.arm(point).Cross(p))
	}
}

// arm returns the offset in metres from the centre of mass to a point.
func (b Body) arm(point Vec2) vec.V {
	return b.w.in(point).Sub(b.w.sim.Bodies.Pose[b.id.Index].P)
}
