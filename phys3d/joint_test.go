package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

var (
	jointKinds = map[string]JointKind{"hinge": Hinge, "distance": Distance, "weld": Weld, "slider": Slider, "wheel": Wheel, "ball": Ball}
	travelling = []string{"hinge", "distance", "slider", "wheel", "ball"}
	allJoints  = []string{"hinge", "distance", "weld", "slider", "wheel", "ball"}

	// Three axes at right angles, none of which is one of the world's.
	along, across, aside = V(2, 3, 6).Unit(), V(3, -6, 2).Unit(), V(6, 2, -3).Unit()
)

// rig is a body on a joint, whose mass and inertia are both 2, so that the same
// figures hold whether it turns about the axis or moves along it.
type rig struct {
	*World
	body  Body
	joint Joint
}

func newRig(t *testing.T, def JointDef) rig {
	if def.Axis, def.Axle = along, across; def.Kind == Distance {
		def.At = along.Scale(-10)
	}
	w := newWorld(t, Config{NoSleep: true})
	body := w.AddBody(Sphere(math.Sqrt(2.5)), BodyDef{Mass: 2, Rotation: Turn(V(1, -1, 3), 2)})
	return rig{w, body, w.AddJoint(Body{}, body, def)}
}

// withJoints runs a test on a rig for each of the named kinds of joint.
func withJoints(t *testing.T, names []string, def JointDef, test func(*testing.T, rig)) {
	ForEach(t, "%s", names, func(t *testing.T, name string) {
		def.Kind = jointKinds[name]
		test(t, newRig(t, def))
	})
}

func (r rig) turns() bool {
	return r.joint.Kind() == Hinge || r.joint.Kind() == Weld || r.joint.Kind() == Ball
}

// wrench applies a force and a torque to the body for a time.
func (r rig) wrench(force, torque Vec3, seconds float64) {
	for range int(math.Round(seconds / StepTime)) {
		r.body.ApplyForce(force)
		r.body.ApplyTorque(torque)
		r.Step(StepTime)
	}
}

// push forces the body along the joint's travel for a time.
func (r rig) push(force, seconds float64) {
	if r.turns() {
		r.wrench(Vec3{}, along.Scale(force), seconds)
	} else {
		r.wrench(along.Scale(force), Vec3{}, seconds)
	}
}

// load returns the joint's force along its travel.
func (r rig) load() float64 {
	if r.turns() {
		return r.joint.Torque().Dot(along)
	}
	return r.joint.Force().Dot(along)
}

// motorSpeed returns the speed that the joint's motor controls.
func (r rig) motorSpeed() float64 {
	switch {
	case r.joint.Kind() == Wheel:
		return r.body.AngularVelocity().Dot(across)
	case r.turns():
		return r.body.AngularVelocity().Dot(along)
	}
	return r.body.Velocity().Dot(along)
}

func jointGap(j Joint) float64 {
	a, b := j.Ends()
	return a.Position().Dist(b.Position())
}

func widestGap(w *World) (gap float64) {
	for j := range w.Joints() {
		gap = max(gap, jointGap(j))
	}
	return gap
}

func TestEachJointLeavesOnlyItsOwnFreedom(t *testing.T) {
	free := map[JointKind]struct{ move, turn Vec3 }{
		Hinge: {turn: along}, Weld: {}, Slider: {move: along}, Wheel: {along, across},
		Distance: {across.Add(aside), along.Add(across).Add(aside)}, Ball: {turn: along.Add(across).Add(aside)},
	}
	withJoints(t, allJoints, JointDef{}, func(t *testing.T, r rig) {
		r.joint.SetSpring(JointSpring{})
		r.body.SetVelocity(along.Add(across).Add(aside))
		r.body.SetAngularVelocity(along.Add(across).Add(aside))
		Run(r.World, 0.05)
		NearVec(t, "velocity", r.body.Velocity(), free[r.joint.Kind()].move, 0.02)
		NearVec(t, "spin", r.body.AngularVelocity(), free[r.joint.Kind()].turn, 0.02)
	})
}

func TestLimitsStopAJointAndBearTheLoad(t *testing.T) {
	def := JointDef{Limits: Limits{Min: -0.5, Max: 1}, Spring: JointSpring{Hertz: 0.01}}
	withJoints(t, travelling, def, func(t *testing.T, r rig) {
		r.push(4, 0.5)
		WithinPercent(t, "travel before the limit", r.joint.Travel(), 0.25, 2)
		r.push(20, 2)
		Near(t, "travel at the upper limit", r.joint.Travel(), 1, 0.005)
		WithinPercent(t, "load there", r.load(), -20, 1)
		r.push(-20, 2)
		Near(t, "travel at the lower limit", r.joint.Travel(), -0.5, 0.005)

		r.joint.SetLimits(Limits{Min: 0.25, Max: math.Inf(1)})
		r.push(-20, 2)
		Near(t, "travel at a new limit", r.joint.Travel(), 0.25, 0.005)
		r.push(20, 1)
		WithinPercent(t, "travel towards no limit", r.joint.Travel(), 5.25, 2)
	})
}

func TestLimitsHoldNearAndPastHalfATurn(t *testing.T) {
	ForEach(t, "%.4g", []float64{3.1, math.Pi, 3.2, 5 * math.Pi}, func(t *testing.T, limit float64) {
		withJoints(t, []string{"hinge", "ball"}, JointDef{Limits: Limits{Min: -limit, Max: limit}}, func(t *testing.T, r rig) {
			for _, sign := range []float64{1, -1} {
				r.body.SetAngularVelocity(along.Scale(sign * 300))
				Near(t, "farthest travel", Peak(r.World, 0.5, func() float64 { return sign * r.joint.Travel() }), limit, 0.01)
			}
		})
	})
}

func TestAHingeCountsItsTurnsThroughSleepAndAtSpeed(t *testing.T) {
	w := newWorld(t, Config{Iterations: 2})
	wheel := w.AddBody(ball, BodyDef{})
	hinge := w.AddJoint(Body{}, wheel, JointDef{Axis: along, Motor: Motor{Speed: 1000}})
	Run(w, 1)
	hinge.SetMotor(Motor{MaxForce: 1e9})
	settle(t, w, wheel)
	WithinPercent(t, "travel", hinge.Travel(), 1000, 0.1)
	hinge.SetMotor(Motor{Speed: -10})
	Run(w, 1)
	WithinPercent(t, "travel after turning back", hinge.Travel(), 990, 0.1)
}

func TestAConeStopsASwingFromEverySide(t *testing.T) {
	ForEach(t, "%v", []float64{0.1, 1, 2.5}, func(t *testing.T, cone float64) {
		for side := range 7 {
			r := newRig(t, JointDef{Kind: Ball, Cone: cone})
			torque := Turn(along, float64(side)).Rotate(across).Scale(20)
			r.wrench(Vec3{}, torque, 1.2)
			Near(t, "swing", r.joint.Swing(), cone, 0.005)
			NearVec(t, "torque", r.joint.Torque(), torque.Scale(-1), 0.2)
			Near(t, "twist", r.joint.Travel(), 0, 0.005)
		}
	})
}

func TestATumblingLimbKeepsWithinItsConeAndTwist(t *testing.T) {
	w := newWorld(t, restless)
	limb := w.AddBody(Capsule(V(0.1, 0, 0), V(0.6, 0, 0), 0.04), BodyDef{})
	shoulder := w.AddJoint(Body{}, limb, JointDef{Kind: Ball, Cone: 1.6, Limits: Limits{Min: -0.3, Max: 0.6}})
	var swing, least, most float64
	for kick := range 20 {
		limb.SetAngularVelocity(Turn(along, float64(kick)).Rotate(V(30, 0, 0)))
		for range Steps(w, 0.5) {
			swing, least, most = max(swing, shoulder.Swing()), min(least, shoulder.Travel()), max(most, shoulder.Travel())
		}
	}
	Near(t, "widest swing", swing, 1.6, 0.02)
	Near(t, "least twist", least, -0.3, 0.02)
	Near(t, "most twist", most, 0.6, 0.02)

	limb.SetVelocity(Vec3{})
	limb.SetAngularVelocity(Vec3{})
	shoulder.SetCone(0.2)
	Run(w, 1)
	Near(t, "swing in a narrower cone", shoulder.Swing(), 0.2, 0.005)
}

func TestAMotorReachesItsSpeedWithNoMoreThanItsForce(t *testing.T) {
	withJoints(t, travelling, JointDef{Motor: Motor{Speed: 3, MaxForce: 4}}, func(t *testing.T, r rig) {
		Run(r.World, 1)
		WithinPercent(t, "speed while it strains", r.motorSpeed(), 4.0/2, 1)
		Run(r.World, 1)
		WithinPercent(t, "top speed", r.motorSpeed(), 3, 0.1)

		r.joint.SetMotor(Motor{Speed: -5})
		r.Step(StepTime)
		WithinPercent(t, "speed with no limit on force", r.motorSpeed(), -5, 0.1)

		r.joint.SetMotor(Motor{MaxForce: 4})
		Run(r.World, 1)
		WithinPercent(t, "speed after a second of friction", r.motorSpeed(), -3, 1)
		Run(r.World, 2)
		Near(t, "speed at last", r.motorSpeed(), 0, 1e-4)
	})
}

func TestAMotorOfAnyForceStopsAtALimit(t *testing.T) {
	withJoints(t, []string{"hinge", "distance", "slider", "ball"}, JointDef{Limits: Limits{Min: -0.5, Max: 1}}, func(t *testing.T, r rig) {
		for speed, limit := range map[float64]float64{3: 1, -3: -0.5} {
			r.joint.SetMotor(Motor{Speed: speed})
			Run(r.World, 2)
			Near(t, "travel", r.joint.Travel(), limit, 0.001)
		}
	})
}

func TestABallsFrictionHoldsALimbOut(t *testing.T) {
	for friction, want := range map[float64]float64{11: 0, 6: 4} { // against a moment of 10
		w := newWorld(t, restless)
		limb := w.AddBody(Sphere(0.1), BodyDef{Position: V(1, 0, 0), Mass: 1})
		w.AddJoint(Body{}, limb, JointDef{Kind: Ball, Motor: Motor{MaxForce: friction}})
		Run(w, 0.1)
		Near(t, "acceleration", limb.Velocity().Len()/0.1, want, 0.05)
	}
}

func TestAMotorWakesItsBodyAndASlowOneKeepsItAwake(t *testing.T) {
	w := newWorld(t, earth)
	hand := w.AddBody(ball, BodyDef{})
	clock := w.AddJoint(Body{}, hand, JointDef{})
	settle(t, w, hand)
	NearVec(t, "force while it sleeps", clock.Force(), V(0, hand.Mass()*g, 0), 5)
	clock.SetMotor(Motor{Speed: 0.01})
	Run(w, 10)
	WithinPercent(t, "travel", clock.Travel(), 0.1, 1)
}

func TestAJointsSpringSwingsAtItsFrequency(t *testing.T) {
	withJoints(t, allJoints, JointDef{Spring: JointSpring{Hertz: 2, Rest: 0.2}}, func(t *testing.T, r rig) {
		offset := func() float64 { return r.joint.Travel() - 0.2 }
		WithinPercent(t, "period", Period(r.World, 5, offset), 0.5, 1)
		WithinPercent(t, "amplitude after ten swings", Peak(r.World, 0.5, offset), 0.2, 10)
	})
}

func TestASpringSwingsAtItsHertzAboutThePin(t *testing.T) {
	ForEach(t, "%s", []string{"hinge", "weld", "ball"}, func(t *testing.T, name string) {
		w := newWorld(t, Config{NoSleep: true})
		arm := w.AddBody(Sphere(0.1), BodyDef{Position: V(1, 0, 0), Velocity: V(0, 0.5, 0), AngularVelocity: V(0, 0, 0.5)})
		w.AddJoint(Body{}, arm, JointDef{Kind: jointKinds[name], Spring: JointSpring{Hertz: 1}})
		WithinPercent(t, "period", Period(w, 5, func() float64 { return arm.Position().Y }), 1, 1)
	})
}

func TestACriticallyDampedJointSettlesWithoutSwinging(t *testing.T) {
	withJoints(t, allJoints, JointDef{}, func(t *testing.T, r rig) {
		r.joint.SetSpring(JointSpring{Hertz: 1, DampingRatio: 1, Rest: 0.5})
		Near(t, "farthest travel", Peak(r.World, 3, r.joint.Travel), 0.5, 0.001)
		r.push(10, 3)
		WithinPercent(t, "give under load", r.joint.Travel()-0.5, 10/(2*4*math.Pi*math.Pi), 1) // F / m ω²
		WithinPercent(t, "load", r.load(), -10, 1)
	})
}

// addHanging hangs 10 kg from a joint that cannot move up or down.
func addHanging(w *World, def JointDef) (Body, Joint) {
	load := w.AddBody(ball, BodyDef{Position: V(0, -1, 0), Mass: 10, Filter: Filter{Group: 1}})
	def.To, def.Axis = V(0, -1, 0), V(1, 0, 0)
	return load, w.AddJoint(Body{}, load, def)
}

func TestAJointBreaksAtItsStatedLoadAtAnyRate(t *testing.T) {
	ForEach(t, "%s", allJoints, func(t *testing.T, name string) {
		ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
			w := newWorld(t, space)
			_, strong := addHanging(w, JointDef{Kind: jointKinds[name], BreakForce: 120})
			load, weak := addHanging(w, JointDef{Kind: jointKinds[name], BreakForce: 80, UserData: "weak"})

			breaks := 0
			for now := range StepsAt(w, rate, 4) {
				w.SetGravity(V(0, -g*min(now/2, 1), 0))
				for _, b := range w.Events().Broken {
					breaks++
					Near(t, "time of the break", now, 1.6, 0.1)
					Equal(t, "joint that broke", b.Joint, weak)
					Equal[any](t, "its user data", b.UserData, "weak")
				}
			}
			NearVec(t, "force in the strong joint", strong.Force(), V(0, 100, 0), 1)
			Equal(t, "breaks", breaks, 1)
			Equal(t, "it is valid", weak.Valid(), false)
			Below(t, "height of its load", load.Position().Y, -10)
		})
	})
}

func TestABeamBreaksAtItsStatedTorque(t *testing.T) {
	ForEach(t, "%s", []string{"weld", "slider", "hinge"}, func(t *testing.T, name string) {
		inEachUnit(t, func(t *testing.T, u float64) {
			w := newWorld(t, Config{Gravity: V(0, -g*u, 0), UnitsPerMeter: u, NoSleep: true})
			beam := w.AddBody(Box(2*u, 0.2*u, 0.2*u), BodyDef{Position: V(u, 0, 0), Mass: 3})
			root := w.AddJoint(Body{}, beam, JointDef{Kind: jointKinds[name], Axis: V(1, 0, 0), BreakTorque: 50 * u * u})
			Run(w, 2)
			NearVec(t, "place", beam.Position(), V(u, 0, 0), 0.001*u)
			NearVec(t, "force", root.Force(), V(0, 3*g*u, 0), 0.3*u)
			NearVec(t, "torque", root.Torque(), V(0, 0, 3*g*u*u), 0.3*u*u)

			for now := range Steps(w, 4) {
				if beam.ApplyTorque(V(0, 0, -10*now*u*u)); !root.Valid() {
					Near(t, "torque at the break", 3*g+10*now, 50, 1)
					return
				}
			}
			t.Errorf("it still holds, with a torque of %.4g", root.Torque())
		})
	})
}

func TestJoinedBodiesCollideOnlyIfAskedTo(t *testing.T) {
	for collide, want := range map[bool]float64{false: 0.8, true: 1} {
		w := newWorld(t, space)
		a, b := w.AddBody(cube, BodyDef{Kind: Static}), w.AddBody(cube, BodyDef{Position: V(0.8, 0, 0), Damping: 20})
		joint := w.AddJoint(a, b, JointDef{Kind: Slider, Collide: collide})
		Run(w, 2)
		Near(t, "distance while joined", b.Position().X, want, 0.02)
		joint.Remove()
		Run(w, 2)
		Above(t, "distance once parted", b.Position().Len(), 0.98)
	}
}

func TestAJointFollowsItsBodies(t *testing.T) {
	w := newWorld(t, earth)
	hook, load := w.AddBody(ball, BodyDef{Kind: Static}), w.AddBody(ball, BodyDef{Position: V(0, -2, 0)})
	joint := w.AddJoint(hook, load, JointDef{Kind: Ball, At: V(0, -1, 0)})
	settle(t, w, load)
	hook.SetKind(Dynamic)
	Run(w, 1)
	Near(t, "fall", hook.Position().Y, -g/2, 0.1)
	Below(t, "gap", jointGap(joint), 0.001)
	hook.Remove()
	Equal(t, "joints", Count(w.Joints()), 0)
}

func TestABadJointIsRefusedOrMended(t *testing.T) {
	var faults int
	w := newWorld(t, Config{OnMisuse: func(error) { faults++ }})
	b, nan := w.AddBody(ball, BodyDef{}), math.NaN()
	for _, def := range []JointDef{{Kind: Ball + 1}, {At: V(0, 0, nan)}} {
		Equal(t, "it is valid", w.AddJoint(Body{}, b, def).Valid(), false)
	}
	Equal(t, "one from a body to itself is valid", w.AddJoint(b, b, JointDef{}).Valid(), false)
	j := w.AddJoint(Body{}, b, JointDef{Kind: Ball, Axis: V(nan, 0, 0), Cone: 4, Limits: Limits{Min: 1}, Motor: Motor{Speed: nan}})
	j.SetCone(-1)
	w.AddJoint(Body{}, b, JointDef{}).SetSpring(JointSpring{Hertz: -1})
	Run(w, 0.1)
	Equal(t, "faults", faults, 9)
	Equal(t, "pose", b.Position(), Vec3{})
}
