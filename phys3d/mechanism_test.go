package phys3d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestABarSwingsAsACompoundPendulum(t *testing.T) {
	ForEach(t, "%s", []string{"hinge", "ball"}, func(t *testing.T, name string) {
		w := newWorld(t, restless)
		bar := w.AddBody(Box(0.1, 2, 0.3).At(V(0, -1, 0)), BodyDef{Rotation: Turn(V(0, 0, 1), 5*degree)})
		w.AddJoint(Body{}, bar, JointDef{Kind: jointKinds[name]})
		gyration := (0.1*0.1+2*2)/12.0 + 1
		WithinPercent(t, "period", Period(w, 10, func() float64 { return bar.Center().X }), 2*math.Pi*math.Sqrt(gyration/g), 0.5)
	})
}

func TestAGyroscopePrecesses(t *testing.T) {
	const radius, arm, spin = 0.5, 0.2, 60
	want := g * arm / (radius * radius / 2 * spin) // m g r / I ω
	w := newWorld(t, restless)
	wheel := w.AddBody(Cylinder(V(arm-0.02, 0, 0), V(arm+0.02, 0, 0), radius), BodyDef{
		AngularVelocity: V(spin, want, 0), Velocity: V(0, 0, -want*arm),
	})
	w.AddJoint(Body{}, wheel, JointDef{Kind: Ball})
	Run(w, 3)
	at := wheel.Center()
	WithinPercent(t, "rate", math.Atan2(-at.Z, at.X)/3, want, 2)
	Near(t, "droop", at.Y/arm, 0, 0.02)
	WithinPercent(t, "spin", wheel.AngularVelocity().Len(), spin, 1)
}

func TestAMotorTurnsBothOfItsBodies(t *testing.T) {
	w := newWorld(t, space)
	stator := w.AddBody(ball, BodyDef{Mass: 3, Rotation: Turn(across, 1)})
	rotor := w.AddBody(ball, BodyDef{Mass: 1, Rotation: Turn(aside, -2)})
	joint := w.AddJoint(stator, rotor, JointDef{Axis: along, Motor: Motor{Speed: 4}})
	Near(t, "travel at first", joint.Travel(), 0, 1e-6)
	Run(w, 2)
	NearVec(t, "stator's spin", stator.AngularVelocity(), along.Scale(-1), 0.002)
	NearVec(t, "rotor's spin", rotor.AngularVelocity(), along.Scale(3), 0.002)
	WithinPercent(t, "travel", joint.Travel(), 8, 0.5)
}

func TestASlidersAxisTurnsWithItsFirstBody(t *testing.T) {
	w := newWorld(t, space)
	rod := w.AddBody(Box(20, 0.1, 0.1), BodyDef{Kind: Kinematic, AngularVelocity: V(0, 0, 1)})
	bead := w.AddBody(ball, BodyDef{Position: V(1, 0, 0), Velocity: V(0, 1, 0), AngularVelocity: V(0, 0, 1)})
	w.AddJoint(rod, bead, JointDef{Kind: Slider, At: V(1, 0, 0)})
	Run(w, 2)
	// A bead on a spinning rod is flung out as cosh ωt.
	NearVec(t, "place on the rod", rod.Pose().ToLocal(bead.Position()), V(math.Cosh(2), 0, 0), 0.04)
}

func TestWeldedBodiesMoveAsOne(t *testing.T) {
	w := newWorld(t, space)
	left, right := w.AddBody(cube, BodyDef{Position: V(-0.5, 0, 0)}), w.AddBody(cube, BodyDef{Position: V(0.5, 0, 0)})
	w.AddJoint(left, right, JointDef{Kind: Weld})
	whole := w.AddBody(Box(2, 1, 1), BodyDef{Filter: Filter{Ignore: 1}})
	for _, b := range []Body{right, whole} {
		b.ApplyImpulseAt(V(0, 1000, 300), V(1, 0, 0.5))
	}
	Run(w, 2)
	corner := V(0.5, 0.5, 0.5)
	NearVec(t, "a corner", right.Pose().ToWorld(corner), whole.Pose().ToWorld(corner.Add(V(0.5, 0, 0))), 0.02)
}

// A weld gives by its load over the inertia of its links, times the substep squared.
func TestACantileverOfWeldsBearsItsMoment(t *testing.T) {
	const links = 5
	for substeps, droop := range map[int]float64{4: 0.18, 16: 0.012} {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Substeps: substeps})
		var tip Body
		var welds []Joint
		for i := range links {
			link := w.AddBody(Box(0.5, 0.1, 0.1), BodyDef{Position: V(0.5*float64(i)+0.25, 0, 0), Mass: 1})
			welds, tip = append(welds, w.AddJoint(tip, link, JointDef{Kind: Weld, At: V(0.5*float64(i), 0, 0)})), link
		}
		settle(t, w, tip)
		for i, weld := range welds {
			beyond := float64(links - i)
			WithinPercent(t, "shear", weld.Force().Y, beyond*g, 3)
			WithinPercent(t, "moment", weld.Torque().Z, beyond*g*beyond/4, 3)
		}
		Near(t, "droop", tip.Position().Y, 0, droop)
	}
}

func TestASlammedDoorStaysOnItsHinge(t *testing.T) {
	w := newWorld(t, earth)
	door := w.AddBody(Box(1, 2, 0.02), BodyDef{Position: V(0.5, 1, 0), Mass: 30})
	hinge := w.AddJoint(Body{}, door, JointDef{Axis: V(0, 1, 0), Limits: Limits{Max: 2}}) // at its lowest corner
	door.ApplyImpulseAt(V(0, 0, -200), V(1, 2, 0))
	Below(t, "lean", Peak(w, 1, hinge.Swing), 0.5*degree)
	Below(t, "gap", jointGap(hinge), 0.001)
	Near(t, "travel", hinge.Travel(), 2, 0.02)
	settle(t, w, door)
}

func TestACarDrivesOnItsWheels(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	car := w.AddBody(Box(3, 0.4, 1.4), BodyDef{Position: V(0, 0.8, 0), Mass: 20})
	var axles []Joint
	for _, at := range []Vec3{V(-1, 0.4, -1), V(1, 0.4, -1), V(-1, 0.4, 1), V(1, 0.4, 1)} {
		wheel := w.AddBody(Cylinder(V(0, 0, -0.1), V(0, 0, 0.1), 0.4), BodyDef{Position: at, Mass: 2})
		axles = append(axles, w.AddJoint(car, wheel, JointDef{Kind: Wheel, At: at, Motor: Motor{Speed: -10, MaxForce: 8}}))
	}
	Run(w, 5)
	NearVec(t, "velocity", car.Velocity(), V(4, 0, 0), 0.04)
	weight := 0.0
	for _, axle := range axles {
		weight -= axle.Force().Y
		Above(t, "give in the suspension", axle.Travel(), 0.01)
	}
	WithinPercent(t, "weight on the wheels", weight, 20*g, 1)
}

// Light links stretch under such a load, but must not fly apart.
func TestAnOverloadedChainOfThinLinksStaysCalm(t *testing.T) {
	ForEach(t, "%s", []string{"hinge", "ball", "weld"}, func(t *testing.T, name string) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02})
		var links []Body
		var last Body
		for i := range 21 {
			shape, def := Box(0.01, 0.25, 0.01), BodyDef{Position: V(0.001*float64(i), -0.25*(float64(i)+0.5), 0.002*float64(i)), Mass: 0.05}
			if i == 20 {
				shape, def.Mass = Sphere(0.1), 100
			}
			link := w.AddBody(shape, def)
			w.AddJoint(last, link, JointDef{Kind: jointKinds[name], At: def.Position.Add(V(0, 0.125, 0))})
			links, last = append(links, link), link
		}
		Below(t, "top speed", Peak(w, 15, func() float64 { return topSpeed(links...) }), 20)
		Below(t, "final speed", topSpeed(links...), 0.2)
	})
}

// addRagDoll stands a figure of 11 bodies on a point.
func addRagDoll(w *World, feet, velocity Vec3) (parts []Body) {
	limb := func(parent Body, from, to Vec3, radius float64, def JointDef) Body {
		inset := to.Sub(from).Unit().Scale(0.6 * radius)
		part := w.AddBody(Capsule(from.Add(inset), to.Sub(inset), radius), BodyDef{Position: feet, Velocity: velocity, RollingResistance: 0.05})
		if parts = append(parts, part); parent != (Body{}) {
			def.At, def.Motor = feet.Add(from), Motor{MaxForce: 0.5}
			w.AddJoint(parent, part, def)
		}
		return part
	}
	socket := func(cone float64) JointDef {
		return JointDef{Kind: Ball, Cone: cone, Limits: Limits{Min: -0.5, Max: 0.5}}
	}
	hips := limb(Body{}, V(0, 0.9, 0), V(0, 1.15, 0), 0.13, JointDef{})
	chest := limb(hips, V(0, 1.15, 0), V(0, 1.5, 0), 0.14, socket(0.5))
	limb(chest, V(0, 1.55, 0), V(0, 1.75, 0), 0.1, socket(0.7))
	for _, side := range []float64{-1, 1} {
		thigh := limb(hips, V(0, 0.9, 0.1*side), V(0, 0.5, 0.1*side), 0.07, socket(1.2))
		limb(thigh, V(0, 0.5, 0.1*side), V(0, 0.05, 0.1*side), 0.055, JointDef{Limits: Limits{Min: -2.3}})
		arm := limb(chest, V(0, 1.42, 0.18*side), V(0, 1.42, 0.48*side), 0.045, socket(1.6))
		limb(arm, V(0, 1.42, 0.48*side), V(0, 1.42, 0.8*side), 0.04, JointDef{Axis: V(0, side, 0), Limits: Limits{Max: 2.4}})
	}
	return parts
}

func TestARagDollFallsDownStairsAndSleeps(t *testing.T) {
	ForEach(t, "%v m/s", []float64{2, 4, 6}, func(t *testing.T, speed float64) {
		w := newWorld(t, earth)
		addFloor(w)
		for i := range 12 {
			w.AddBody(Box(0.3, 0.25, 6), BodyDef{Kind: Static, Position: V(0.3*float64(i), 2.875-0.25*float64(i), 0)})
		}
		doll := addRagDoll(w, V(0, 3.2, 0), V(speed, 0, 0.3))
		Below(t, "widest gap on the way", Peak(w, 4, func() float64 { return widestGap(w) }), 0.05)
		settle(t, w, doll...)
		Below(t, "time to sleep", w.Time(), 10)
		Below(t, "height of its hips", doll[0].Center().Y, 2.5)
		Below(t, "widest gap", widestGap(w), 0.01)
	})
}

func randomVector(r *rand.Rand) Vec3 { return V(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()) }

// addContraption joins blocks of very different masses and shapes in a random tree,
// and closes some loops. Nothing in it can give energy.
func addContraption(w *World, r *rand.Rand) (bodies []Body) {
	size := func() float64 { return 0.02 * math.Pow(50, r.Float64()) }
	join := func(a, b Body) {
		def := JointDef{Kind: JointKind(r.IntN(6)), At: a.Position().Lerp(b.Position(), r.Float64()), To: b.Position(), Axis: randomVector(r), Axle: randomVector(r)}
		if r.IntN(2) == 0 || def.Kind == Slider || def.Kind == Wheel {
			def.Limits = Limits{Min: -r.Float64(), Max: r.Float64()}
		}
		if r.IntN(3) == 0 {
			def.Spring = JointSpring{Hertz: math.Pow(1000, r.Float64()) / 2, DampingRatio: float64(r.IntN(2))}
		}
		if r.IntN(3) == 0 {
			def.Motor.MaxForce = size()
		}
		if def.Kind == Ball && r.IntN(2) == 0 {
			def.Cone = 2 * r.Float64()
		}
		w.AddJoint(a, b, def)
	}
	bodies = []Body{{}}
	for range 8 {
		parent := bodies[r.IntN(len(bodies))]
		b := w.AddBody(Box(size(), size(), size()), BodyDef{
			Position: parent.Position().Add(randomVector(r).Scale(0.3)), Rotation: Turn(randomVector(r), 3),
			Mass: 0.1 * math.Pow(100, r.Float64()), FixedRotation: r.IntN(12) == 0, Filter: Filter{Group: 1},
		})
		if join(parent, b); r.IntN(6) == 0 {
			join(bodies[r.IntN(len(bodies))], b)
		}
		bodies = append(bodies, b)
	}
	return bodies[1:]
}

// A link that is lent inertia while its joints gape pulls them shut with a little more
// energy than opened them.
func TestNoContraptionBlowsUp(t *testing.T) {
	for seed := range uint64(24) {
		w := newWorld(t, restless)
		bodies := addContraption(w, rand.New(rand.NewPCG(seed, 1)))
		// The height that they would reach if they stopped, on average, from where they began.
		head := func() (sum float64) {
			mass := 0.0
			for _, b := range bodies {
				sum, mass = sum+b.Mass()*(b.Center().Y+b.Velocity().Dot(b.Velocity())/(2*g)), mass+b.Mass()
			}
			return sum / mass
		}
		start := head()
		if gain := Peak(w, 4, head) - start; !(gain < 0.3) {
			t.Errorf("seed %d gains the energy of a rise of %.3g m", seed, gain)
		}
	}
}

func TestAChainRecoversWhenALinkIsPutFarAway(t *testing.T) {
	ForEach(t, "%s", allJoints, func(t *testing.T, name string) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02})
		var last Body
		for i := range 6 {
			link := w.AddBody(Box(0.5, 0.05, 0.05), BodyDef{Position: V(0.5*float64(i)+0.25, 0, 0), Filter: Filter{Group: 1}})
			w.AddJoint(last, link, JointDef{Kind: jointKinds[name], At: V(0.5*float64(i), 0, 0), To: link.Position(), Limits: Limits{Min: -0.1, Max: 0.1}})
			last = link
		}
		last.SetPosition(V(40, 30, -20))
		last.SetRotation(Turn(along, 3))
		Run(w, 8)
		Below(t, "distance", last.Position().Len(), 3.6)
		Below(t, "speed", last.Velocity().Len(), 1)
	})
}

func TestJointsAllocateNothing(t *testing.T) {
	w := newWorld(t, restless)
	addContraption(w, rand.New(rand.NewPCG(1, 1)))
	wheel := w.AddJoint(Body{}, w.AddBody(ball, BodyDef{Position: V(50, 0, 0)}), JointDef{At: V(50, 0, 0), BreakForce: 1e9})
	Run(w, 1)
	Equal(t, "allocations", testing.AllocsPerRun(20, func() {
		wheel.SetMotor(Motor{Speed: w.Time()})
		w.Step(StepTime)
	}), 0)
}
