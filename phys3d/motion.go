package phys3d

import "github.com/jostle/jostle/internal/d3/vec"

// Position returns where the body's origin is.
func (b Body) Position() Vec3 { return b.position("Body.Position") }

// Rotation returns how the body is turned.
func (b Body) Rotation() Rotation {
	if !b.w.live("Body.Rotation", b.Valid()) {
		return Rotation{}
	}
	return widenRot(b.origin().Q)
}

// Pose returns the body's position and rotation.
func (b Body) Pose() Pose {
	if !b.w.live("Body.Pose", b.Valid()) {
		return Pose{}
	}
	return b.w.outPose(b.origin())
}

// SmoothPose returns the pose to draw on a display that is faster than the
// steps. It lies between the last two, by the time that [World.Advance] has in
// hand. After [World.Step] it is the pose itself.
func (b Body) SmoothPose() Pose { return b.smoothPose("Body.SmoothPose") }

// Center returns where the body's centre of mass is.
func (b Body) Center() Vec3 {
	if !b.w.live("Body.Center", b.Valid()) {
		return Vec3{}
	}
	return b.w.out(b.w.sim.Bodies.Position[b.id.Index].P)
}

// SetPosition puts the body somewhere else at once, through whatever is in the
// way. To move it so that it pushes things, set its velocity or use a [Grab].
func (b Body) SetPosition(position Vec3) { b.place("Body.SetPosition", position) }

// SetRotation turns the body about its origin at once.
func (b Body) SetRotation(rotation Rotation) {
	c := b.w.edit("Body.SetRotation", b.Valid())
	if unit := c.rotation("rotation", rotation); !c.Failed && rotation != b.Rotation() {
		b.w.sim.Place(b.id.Index, vec.Pose{P: b.origin().P, Q: narrowRot(unit)})
	}
}

// Velocity returns the velocity of the centre of mass, in units/s.
func (b Body) Velocity() Vec3 { return b.velocity("Body.Velocity") }

// SetVelocity sets the velocity of the centre of mass. A static body ignores it.
func (b Body) SetVelocity(velocity Vec3) { b.setVelocity("Body.SetVelocity", velocity) }

// VelocityAt returns the velocity of the part of the body that is at a point.
func (b Body) VelocityAt(point Vec3) Vec3 {
	c := b.w.check("Body.VelocityAt")
	if !b.w.live(c.Call, b.Valid()) {
		return Vec3{}
	}
	return b.w.out(b.w.sim.Bodies.VelocityAt(b.id.Index, b.arm(c.vector("point", point))))
}

// AngularVelocity returns the body's spin: its axis in the world, as long as its
// rate in rad/s.
func (b Body) AngularVelocity() Vec3 {
	if !b.w.live("Body.AngularVelocity", b.Valid()) {
		return Vec3{}
	}
	return widen(b.w.sim.Bodies.Spin[b.id.Index].W)
}

// SetAngularVelocity sets the body's spin. A static body ignores it.
func (b Body) SetAngularVelocity(spin Vec3) {
	c := b.w.edit("Body.SetAngularVelocity", b.Valid())
	if c.vector("angular velocity", spin); !c.Failed {
		b.w.sim.SetVelocity(b.id.Index, b.w.sim.Bodies.Velocity[b.id.Index].V, narrow(spin))
	}
}

// ApplyForce pushes on the centre of mass throughout the next Step or Advance,
// in kg·units/s². Forces, impulses and torques move only dynamic bodies.
func (b Body) ApplyForce(force Vec3) { b.applyForce("Body.ApplyForce", force) }

// ApplyForceAt pushes as ApplyForce does, at a point of the world.
func (b Body) ApplyForceAt(force, point Vec3) {
	c := b.w.edit("Body.ApplyForceAt", b.Valid())
	c.vector("force", force)
	if c.vector("point", point); !c.Failed {
		f := b.w.in(force)
		b.w.sim.ApplyForce(b.id.Index, f, b.arm(point).Cross(f))
	}
}

// ApplyTorque twists the body as ApplyForce pushes it, in kg·units²/s².
func (b Body) ApplyTorque(torque Vec3) {
	c := b.w.edit("Body.ApplyTorque", b.Valid())
	if c.vector("torque", torque); !c.Failed {
		b.w.sim.ApplyForce(b.id.Index, vec.V{}, b.w.inAreas(torque))
	}
}

// ApplyImpulse strikes the centre of mass, in kg·units/s.
func (b Body) ApplyImpulse(impulse Vec3) {
	c := b.w.edit("Body.ApplyImpulse", b.Valid())
	if c.vector("impulse", impulse); !c.Failed {
		b.w.sim.ApplyImpulse(b.id.Index, b.w.in(impulse), vec.V{})
	}
}

// ApplyImpulseAt strikes the body at a point of the world.
func (b Body) ApplyImpulseAt(impulse, point Vec3) {
	c := b.w.edit("Body.ApplyImpulseAt", b.Valid())
	c.vector("impulse", impulse)
	if c.vector("point", point); !c.Failed {
		p := b.w.in(impulse)
		b.w.sim.ApplyImpulse(b.id.Index, p, b.arm(point).Cross(p))
	}
}

// arm returns the offset in metres from the centre of mass to a point.
func (b Body) arm(point Vec3) vec.V {
	return b.w.in(point).Sub(b.w.sim.Bodies.Position[b.id.Index].P)
}
