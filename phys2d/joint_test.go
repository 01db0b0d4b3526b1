package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

var jointKinds = map[string]JointKind{"hinge": Hinge, "distance": Distance, "weld": Weld, "slider": Slider, "wheel": Wheel}

// rig is a body on a joint, whose mass and inertia are both 2, so that the same
// figures hold whether it turns about the origin or moves along x.
type rig struct {
	*World
	body  Body
	joint Joint
}

// withJoints runs a test on a rig for each of the named kinds of joint.
func withJoints(t *testing.T, names []string, def JointDef, test func(*testing.T, rig)) {
	ForEach(t, "%s", names, func(t *testing.T, name string) {
		def.Kind, def.Axis, def.At = jointKinds[name], V(1, 0), Vec2{}
		if def.Kind == Distance {
			def.At = V(-10, 0)
		}
		w := newWorld(t, Config{NoSleep: true})
		body := w.AddBody(Circle(math.Sqrt2), BodyDef{Mass: 2})
		test(t, rig{w, body, w.AddJoint(Body{}, body, def)})
	})
}

func (r rig) turns() bool { return r.joint.Kind() == Hinge || r.joint.Kind() == Weld }

// push forces the body along the joint's travel for a time.
func (r rig) push(force, seconds float64) {
	for range int(math.Round(seconds / StepTime)) {
		if r.turns() {
			r.body.ApplyTorque(force)
		} else {
			r.body.ApplyForce(V(force, 0))
		}
		r.Step(StepTime)
	}
}

// load returns the joint's force along its travel.
func (r rig) load() float64 {
	if r.turns() {
		return r.joint.Torque()
	}
	return r.joint.Force().X
}

// motorSpeed returns the speed that the joint's motor controls.
func (r rig) motorSpeed() float64 {
	if r.turns() || r.joint.Kind() == Wheel {
		return r.body.AngularVelocity()
	}
	return r.body.Velocity().X
}

var (
	travelling = []string{"hinge", "distance", "slider", "wheel"}
	allJoints  = []string{"hinge", "distance", "weld", "slider", "wheel"}
)

func TestEachJointLeavesOnlyItsOwnFreedom(t *testing.T) {
	free := map[JointKind]struct{ x, y, turn bool }{
		Hinge: {turn: true}, Distance: {y: true, turn: true}, Weld: {}, Slider: {x: true}, Wheel: {x: true, turn: true},
	}
	withJoints(t, allJoints, JointDef{}, func(t *testing.T, r rig) {
		r.body.SetVelocity(V(1, 1))
		r.body.SetAngularVelocity(1)
		Run(r.World, 0.05)
		pose, want := r.body.Pose(), free[r.joint.Kind()]
		for what, motion := range map[string]struct {
			amount float64
			free   bool
		}{"x": {pose.Position.X, want.x}, "y": {pose.Position.Y, want.y}, "angle": {pose.Angle, want.turn}} {
			if motion.free {
				Above(t, what, motion.amount, 0.015)
			} else {
				Near(t, what, motion.amount, 0, 0.002)
			}
		}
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

func TestAHingesLimitsMayBeTurnsApart(t *testing.T) {
	def := JointDef{Limits: Limits{Min: -1, Max: 5 * math.Pi}, Motor: Motor{Speed: 10, MaxForce: 100}}
	withJoints(t, []string{"hinge"}, def, func(t *testing.T, r rig) {
		Run(r.World, 3)
		Near(t, "travel", r.joint.Travel(), 5*math.Pi, 0.01)
		Near(t, "angle", r.body.Angle(), 5*math.Pi, 0.01)
	})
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

func TestAMotorWakesItsBodyAndASlowOneKeepsItAwake(t *testing.T) {
	w := newWorld(t, earth)
	hand := w.AddBody(disc, BodyDef{})
	clock := w.AddJoint(Body{}, hand, JointDef{Kind: Hinge})
	settle(t, w, hand)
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

func TestACriticallyDampedJointSettlesWithoutSwinging(t *testing.T) {
	withJoints(t, allJoints, JointDef{}, func(t *testing.T, r rig) {
		r.joint.SetSpring(JointSpring{Hertz: 1, DampingRatio: 1, Rest: 0.5})
		Near(t, "farthest travel", Peak(r.World, 3, r.joint.Travel), 0.5, 0.001)
		r.push(10, 3)
		WithinPercent(t, "give under load", r.joint.Travel()-0.5, 10/(2*4*math.Pi*math.Pi), 1) // F / m ω²
		WithinPercent(t, "load", r.load(), -10, 1)
	})
}

func TestADistanceJointBelowFullStiffnessIsASpring(t *testing.T) {
	w := newWorld(t, damped)
	onJoint, onSpring := w.AddBody(disc, BodyDef{}), w.AddBody(disc, BodyDef{Position: V(5, 0)})
	joint := w.AddJoint(Body{}, onJoint, JointDef{Kind: Distance, At: V(0, 1), Stiffness: 0.05})
	spring := w.AddSpring(Fixed(V(5, 1)), onSpring, SpringDef{Stiffness: 0.05})
	Run(w, 4)
	Above(t, "sag", joint.Travel(), 0.03)
	WithinPercent(t, "sag, against a spring's", joint.Travel(), spring.Strain(), 2)
}

// addHanging hangs 10 kg from a joint that cannot move up or down.
func addHanging(w *World, def JointDef) (Body, Joint) {
	load := w.AddBody(disc, BodyDef{Position: V(0, -1), Mass: 10})
	def.To, def.Axis = V(0, -1), V(1, 0)
	return load, w.AddJoint(Body{}, load, def)
}

func TestAJointBreaksAtItsStatedLoadAtAnyRate(t *testing.T) {
	ForEach(t, "%s", allJoints, func(t *testing.T, name string) {
		ForEach(t, "%v Hz", rates, func(t *testing.T, rate float64) {
			w := newWorld(t, space)
			_, strong := addHanging(w, JointDef{Kind: jointKinds[name], BreakForce: 120})
			load, weak := addHanging(w, JointDef{Kind: jointKinds[name], BreakForce: 80, UserData: "weak"})
			load.SetFilter(Filter{Ignore: 1})

			var breaks []Break
			for now := range StepsAt(w, rate, 4) {
				w.SetGravity(V(0, -g*min(now/2, 1)))
				for _, b := range w.Events().Broken {
					Near(t, "time of the break", now, 1.6, 0.1)
					breaks = append(breaks, b)
				}
			}
			NearVec(t, "force in the strong joint", strong.Force(), V(0, 100), 1)
			broken := only(t, "breaks", breaks)
			Equal(t, "joint that broke", broken.Joint, weak)
			Equal[any](t, "its user data", broken.UserData, "weak")
			Equal(t, "it is valid", weak.Valid(), false)
			Below(t, "height of its load", load.Position().Y, -10)
		})
	})
}

func TestACantileverBreaksAtItsStatedTorque(t *testing.T) {
	ForEach(t, "%s", []string{"weld", "slider"}, func(t *testing.T, name string) {
		w := newWorld(t, restless)
		beam := w.AddBody(Box(2, 0.2), BodyDef{Position: V(1, 0), Mass: 3})
		root := w.AddJoint(Body{}, beam, JointDef{Kind: jointKinds[name], BreakTorque: 50})
		Run(w, 2)
		Near(t, "droop", beam.Angle(), 0, 0.005)
		NearVec(t, "force", root.Force(), V(0, 3*g), 0.3)
		WithinPercent(t, "torque", root.Torque(), 3*g, 1)

		for now := range Steps(w, 4) {
			if beam.ApplyTorque(-10 * now); !root.Valid() {
				Near(t, "torque at the break", 3*g+10*now, 50, 1)
				return
			}
		}
		t.Errorf("it still holds, with a torque of %.4g", root.Torque())
	})
}

func TestAHingedBarSwingsAsACompoundPendulum(t *testing.T) {
	w := newWorld(t, restless)
	bar := w.AddBody(Box(0.1, 2).At(V(0, -1)), BodyDef{Angle: 5 * degree})
	w.AddJoint(Body{}, bar, JointDef{Kind: Hinge})
	WithinPercent(t, "period", Period(w, 10, bar.Angle), 2*math.Pi*math.Sqrt((bar.Inertia()/bar.Mass()+1)/g), 0.5)
}

func TestAMotorTurnsBothOfItsBodies(t *testing.T) {
	w := newWorld(t, space)
	stator := w.AddBody(disc, BodyDef{Mass: 3, Angle: 1})
	rotor := w.AddBody(disc, BodyDef{Mass: 1, Angle: -2})
	joint := w.AddJoint(stator, rotor, JointDef{Kind: Hinge, Motor: Motor{Speed: 4}})
	Near(t, "travel at first", joint.Travel(), 0, 1e-6)
	Run(w, 2)
	WithinPercent(t, "stator's spin", stator.AngularVelocity(), -1, 0.1)
	WithinPercent(t, "rotor's spin", rotor.AngularVelocity(), 3, 0.1)
	WithinPercent(t, "travel", joint.Travel(), 8, 0.5)
}

func TestASlidersAxisTurnsWithItsFirstBody(t *testing.T) {
	w := newWorld(t, space)
	rod := w.AddBody(Box(20, 0.1), BodyDef{Kind: Kinematic, AngularVelocity: 1})
	bead := w.AddBody(disc, BodyDef{Position: V(1, 0), Velocity: V(0, 1), AngularVelocity: 1})
	w.AddJoint(rod, bead, JointDef{Kind: Slider, At: V(1, 0)})
	Run(w, 2)
	// A bead on a spinning rod is flung out as cosh ωt.
	NearVec(t, "place on the rod", rod.Pose().ToLocal(bead.Position()), V(math.Cosh(2), 0), 0.04)
	Near(t, "angle", bead.Angle(), 2, 0.005)
}

func TestWeldedBodiesMoveAsOne(t *testing.T) {
	w := newWorld(t, space)
	left, right := w.AddBody(square, BodyDef{Position: V(-0.5, 0)}), w.AddBody(square, BodyDef{Position: V(0.5, 0)})
	w.AddJoint(left, right, JointDef{Kind: Weld})
	whole := w.AddBody(Box(2, 1), BodyDef{Position: V(0, 10)})
	right.ApplyImpulseAt(V(0, 1), V(1, 0))
	whole.ApplyImpulseAt(V(0, 1), V(1, 10))
	Run(w, 2)
	Near(t, "angle", left.Angle(), whole.Angle(), 0.02)
	NearVec(t, "middle", left.Position().Lerp(right.Position(), 0.5), whole.Position().Sub(V(0, 10)), 0.001)
}

func TestACarDrivesOnItsWheels(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	car := w.AddBody(Box(3, 0.4), BodyDef{Position: V(0, 0.8), Mass: 10})
	var axles []Joint
	for _, at := range []Vec2{V(-1, 0.4), V(1, 0.4)} {
		wheel := w.AddBody(Circle(0.4), BodyDef{Position: at, Mass: 2})
		axles = append(axles, w.AddJoint(car, wheel, JointDef{Kind: Wheel, At: at, Motor: Motor{Speed: -10, MaxForce: 8}}))
	}
	Run(w, 5)
	NearVec(t, "velocity", car.Velocity(), V(4, 0), 0.04)
	WithinPercent(t, "weight on the wheels", -axles[0].Force().Y-axles[1].Force().Y, 10*g, 1)
	Above(t, "give in the suspension", axles[0].Travel(), 0.01)
}

func TestJoinedBodiesCollideOnlyIfAskedTo(t *testing.T) {
	for collide, want := range map[bool]float64{false: 0.5, true: 1} {
		w := newWorld(t, space)
		a, b := w.AddBody(square, BodyDef{Kind: Static}), w.AddBody(square, BodyDef{Position: V(0.5, 0), Damping: 20})
		joint := w.AddJoint(a, b, JointDef{Kind: Slider, Collide: collide})
		Run(w, 2)
		Near(t, "distance while joined", b.Position().X, want, 0.02)
		joint.Remove()
		Run(w, 2)
		Above(t, "distance once parted", b.Position().Len(), 0.98)
	}
}

func TestABlowBreaksAJointAtAnyNumberOfSubsteps(t *testing.T) {
	ForEach(t, "%v substeps", []int{1, 4, 16}, func(t *testing.T, substeps int) {
		for _, force := range []float64{80, 120} {
			w := newWorld(t, Config{Substeps: substeps})
			b := w.AddBody(square, BodyDef{})
			weld := w.AddJoint(Body{}, b, JointDef{Kind: Weld, BreakForce: 100})
			b.ApplyImpulse(V(force*StepTime, 0))
			Run(w, 0.1)
			Equal(t, "it holds", weld.Valid(), force < 100)
		}
	})
}

func TestAHingeSpringSwingsAtItsHertzAboutThePin(t *testing.T) {
	w := newWorld(t, Config{NoSleep: true})
	arm := w.AddBody(Box(2, 0.2), BodyDef{Position: V(1, 0), Velocity: V(0, 0.5), AngularVelocity: 0.5})
	hinge := w.AddJoint(Body{}, arm, JointDef{Kind: Hinge, Spring: JointSpring{Hertz: 1}})
	WithinPercent(t, "period", Period(w, 5, hinge.Travel), 1, 2)
}

func TestANewMotorWakesItsBody(t *testing.T) {
	w := newWorld(t, space)
	wheel := w.AddBody(disc, BodyDef{Asleep: true})
	w.AddJoint(Body{}, wheel, JointDef{Kind: Hinge, Motor: Motor{Speed: 2}})
	Run(w, 1)
	WithinPercent(t, "angle", wheel.Angle(), 2, 1)
}

// Light links stretch under such a load, but must not fly apart.
func TestAnOverloadedChainStaysCalm(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.02})
	var links []Body
	var last Body
	for i := range 21 {
		def := BodyDef{Position: V(0.001*float64(i), -0.25*(float64(i)+0.5)), Mass: 0.05}
		if i == 20 {
			def.Mass = 100
		}
		link := w.AddBody(Box(0.05, 0.25), def)
		w.AddJoint(last, link, JointDef{Kind: Hinge, At: def.Position.Add(V(0, 0.125))})
		links, last = append(links, link), link
	}
	Below(t, "top speed", Peak(w, 20, func() float64 { return topSpeed(links...) }), 20)
	Below(t, "final speed", topSpeed(links...), 0.2)
}

func TestAMotorOfAnyStrengthStopsAtItsLimits(t *testing.T) {
	for _, kind := range []JointKind{Hinge, Slider} {
		w := newWorld(t, space)
		j := w.AddJoint(Body{}, w.AddBody(square, BodyDef{}), JointDef{Kind: kind, Limits: Limits{Min: -0.5, Max: 1}})
		for _, leg := range []struct{ speed, stop float64 }{{2, 1}, {-2, -0.5}, {2, 1}} {
			j.SetMotor(Motor{Speed: leg.speed})
			Run(w, 2)
			Near(t, "travel", j.Travel(), leg.stop, 0.001)
		}
	}
}
