package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// An axle is the one number of a hinge, a slider or a dial.
//
// A joint in the world moves the number, so that a lid feels gravity, rests on what is under
// it and is knocked by what hits it. That joint's motor is, by turns, the hand, the friction
// and the rebound. The piece is posed from the number alone, and so never leaves its axis.
type axle struct {
	t              *Toy
	part           *part
	lever          float64 // the length that goes with a travel of one
	friction, drag float64
	fallsShut      bool

	inertia float64 // against the travel
	weight  float64 // the force or torque that a friction of one gives
	shut    float64 // the torque that keeps a hinge from standing open at its stop

	motion
}

// motion is what going home forgets of an axle.
type motion struct {
	travel, speed float64
	left          float64 // the travel from which it is going home
	motor         phys3d.Motor
	hands         int
	unstuck       bool
	kick          float64 // a speed for the next step to leave it with

	// While aiming, it follows a guide, which follows the aim.
	aiming          int // for this many more steps
	aim             float64
	guide, guideVel float64
}

const (
	forGood = math.MaxInt32

	restitution = 0.2
	// there is how near to its aim or its stop an axle counts as at it, in radians or radii.
	there = 2e-3
)

func (a *axle) turns() bool { return a.part.Joint.Kind != Slider }

// unit returns a travel of one radian or one radius.
func (a *axle) unit() float64 {
	if a.turns() {
		return 1
	}
	return a.t.radius
}

func (a *axle) within(travel float64) float64 {
	return clamp(travel, a.part.Joint.Limits.Min, a.part.Joint.Limits.Max)
}

// pose returns where a travel puts the piece on its parent.
func (a *axle) pose(travel float64) splat.PartPose {
	j := &a.part.Joint
	if a.turns() {
		return splat.PartPose{Rotation: geom.Turn(j.Axis, travel), Pivot: j.At.point}
	}
	return splat.PartPose{Pivot: j.At.point, Offset: j.Axis.Scale(travel)}
}

// join makes the joint in the world, at its start.
func (a *axle) join(w *phys3d.World) phys3d.Joint {
	p, j, parent := a.part, &a.part.Joint, a.part.parent.homePose()
	a.motion = motion{travel: j.Start}
	a.weigh()
	def := phys3d.JointDef{Kind: phys3d.Hinge, At: parent.Move(j.At.point), Axis: parent.Rotation.Rotate(j.Axis), Spring: j.Spring}
	def.Spring.Rest -= j.Start
	switch j.Kind {
	case Slider:
		def.Kind, def.At = phys3d.Slider, p.body.Center()
		fallthrough
	case Hinge:
		// Limits of zero would be none.
		def.Limits = phys3d.Limits{Min: j.Limits.Min - j.Start, Max: max(j.Limits.Max-j.Start, vanishing*a.unit())}
	}
	if j.Kind == Hinge && j.Start != 0 && j.Spring.Hertz == 0 {
		a.aimAt(j.Start, forGood)
	}
	a.motor = a.choose()
	def.Motor = a.motor
	return w.AddJoint(p.parent.carrier().body, p.body, def)
}

const vanishing = 1e-6

// weigh works out the inertia and the weight of the piece, with those that are on it.
func (a *axle) weigh() {
	p, j := a.part, &a.part.Joint
	mass, moment := 0.0, geom.Vec3{}
	a.inertia, a.shut = 0, 0
	for _, q := range a.t.parts {
		if !q.body.Valid() || !q.restsOn(p) {
			continue
		}
		arm := q.center.Add(q.shape.Centroid()).Sub(j.At.point)
		aside := arm.Cross(j.Axis)
		a.inertia += momentAbout(q.body, j.Axis) + float64(q.mass*aside.Dot(aside))
		mass, moment = mass+q.mass, moment.Add(arm.Scale(q.mass))
	}
	if !a.turns() {
		a.inertia = mass
	}
	g := a.t.radii(gravity)
	a.weight = float64(mass * g * a.lever)

	opening := func(travel float64) float64 { return up.Cross(geom.Turn(j.Axis, travel).Rotate(moment)).Dot(j.Axis) }
	if a.fallsShut && opening(0) < 0 {
		a.shut = float64(max(opening(j.Limits.Max)-float64(0.1*opening(0)), 0) * g)
	}
}

// momentAbout returns a body's inertia about an axis through its centre, in its own frame.
func momentAbout(b phys3d.Body, axis geom.Vec3) float64 {
	moments, axes := b.Inertia()
	a := axes.Inverse().Rotate(axis)
	return moments.Dot(geom.V3(float64(a.X*a.X), float64(a.Y*a.Y), float64(a.Z*a.Z)))
}

// restsOn reports whether p is base, or is joined to it through its parents.
func (p *part) restsOn(base *part) bool {
	for p != base && p.parent != nil && p.Joint.Kind != Loose {
		p = p.parent
	}
	return p == base
}

// leave starts the way home. A dial takes the short way.
func (a *axle) leave() {
	if j := &a.part.Joint; j.Kind == Dial {
		a.travel = j.Start + math.Remainder(a.travel-j.Start, 2*math.Pi)
	}
	a.motion = motion{travel: a.travel, left: a.travel}
}

// aimAt has the motor take the axle to a travel, for some steps.
func (a *axle) aimAt(travel float64, steps int) {
	if a.aiming == 0 {
		a.guide, a.guideVel = a.travel, a.speed
	}
	a.aim, a.aiming, a.kick = a.within(travel), steps, 0
	a.unstuck = a.unstuck || a.aim != a.part.Joint.Start
}

// work sets the motor for a step, and reports whether it is forcing the piece to move.
func (a *axle) work() (forcing bool) {
	if motor := a.choose(); motor != a.motor {
		a.motor = motor
		a.part.seat.SetMotor(motor)
	}
	if j, body := &a.part.Joint, a.part.body; a.shut > 0 && a.aiming == 0 && a.travel > j.Limits.Max/2 && !body.Asleep() {
		body.ApplyTorque(body.Rotation().Rotate(j.Axis).Scale(-a.shut))
	}
	return a.hands > 0 || a.motor.Speed != 0
}

// choose returns the motor for the coming step.
func (a *axle) choose() phys3d.Motor {
	const catching = 1.5 // rad/s, under which a detent catches a dial
	if kick := a.kick; kick != 0 {
		a.kick = 0
		return phys3d.Motor{Speed: kick}
	}
	if a.part.Joint.Detents > 0 && a.aiming == 0 && math.Abs(a.speed) < catching {
		a.aimAt(a.detent(a.travel+a.speed/stroke.FollowRate), forGood)
	}
	if a.aiming > 0 {
		return a.chase()
	}
	return a.rub()
}

// detent returns the one that is nearest a travel.
func (a *axle) detent(travel float64) float64 {
	apart := 2 * math.Pi / float64(a.part.Joint.Detents)
	return float64(math.Round(travel/apart) * apart)
}

// rub returns the motor that is the friction and the drag.
func (a *axle) rub() phys3d.Motor {
	// Drag alone would never quite stop it.
	speed := max(math.Abs(a.speed), 0.1*a.unit())
	force := float64(a.friction*a.weight) + float64(a.drag*a.inertia*speed)
	if a.part.Joint.Stick > 0 && !a.unstuck {
		force = math.Inf(1)
	}
	return phys3d.Motor{MaxForce: force}
}

// chase returns the motor that follows the guide, as strong as a hand.
func (a *axle) chase() phys3d.Motor {
	const snatch, fastest = 1000, 200 // radians or radii, a second squared and a second
	if a.aiming != forGood {
		a.aiming--
	}
	spring := 2 * math.Pi * a.part.Joint.Spring.Hertz
	motor := phys3d.Motor{MaxForce: float64(a.inertia*a.unit()*(snatch+float64(10*spring*spring))) + float64(4*a.weight)}
	was := a.guide
	a.guide, a.guideVel = follow(a.guide, a.guideVel, a.aim, dt)
	if a.travel != a.aim {
		speed := (a.guide-was)/dt + float64(stroke.FollowRate*(was-a.travel))
		motor.Speed = clamp(speed, -fastest*a.unit(), fastest*a.unit())
	}
	return motor
}

// read takes the travel from the world after a step, and sounds the stops and the detents.
func (a *axle) read() {
	const loud = 0.7 // radians or radii a second
	p, j := a.part, &a.part.Joint
	was, speed := a.travel, a.speed
	a.travel, a.speed = a.within(j.Start+p.seat.Travel()), a.speedNow()
	for _, rest := range [...]float64{j.Limits.Min, j.Limits.Max} {
		if math.Abs(a.travel-rest) < there*a.unit() && math.Abs(a.speed) < loud*a.unit() {
			a.travel = rest
		}
	}
	if a.aiming > 0 && math.Abs(a.travel-a.aim) < there*a.unit() {
		a.travel = a.aim
	}

	if a.travel == j.Limits.Min && speed < -loud*a.unit() || a.travel == j.Limits.Max && speed > loud*a.unit() {
		a.t.report(Hit, p, p.body.Center(), float64(math.Abs(speed)*a.lever))
		if j.Kind == Hinge && a.aiming == 0 {
			a.kick = -restitution * speed
		}
	}
	if j.Detents > 0 && a.detent(was) != a.detent(a.travel) {
		a.t.report(Clicked, p, p.body.Center(), 0)
	}
}

func (a *axle) speedNow() float64 {
	b, parent := a.part.body, a.part.parent.carrier().body
	axis := b.Rotation().Rotate(a.part.Joint.Axis)
	if a.turns() {
		return b.AngularVelocity().Sub(parent.AngularVelocity()).Dot(axis)
	}
	return b.Velocity().Sub(parent.VelocityAt(b.Center())).Dot(axis)
}
