package phys2d_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// addFairground adds something for every stage of a step to work on, in motion
// that repeats: touches begin and end, and a box sleeps and is knocked awake.
func addFairground(w *World) {
	addFloor(w)
	for i := range 100 {
		addStack(w, V(-99+1.5*float64(i), 0), 6)
	}
	w.AddBody(disc, BodyDef{Position: V(-99, 6.5), NeverSleep: true})
	w.AddBody(disc, BodyDef{Position: V(60, 2), Restitution: Some(1)})
	w.AddBody(square, BodyDef{Kind: Static, Position: V(60, 2), Sensor: true})

	paddle := w.AddBody(Box(2.4, 0.1), BodyDef{Position: V(70, 2.15)})
	w.AddJoint(Body{}, paddle, JointDef{Kind: Hinge, At: V(70, 2.15), Motor: Motor{Speed: 2}})
	w.AddBody(square, BodyDef{Position: V(70, 0.5), Friction: Some(0)})

	w.AddBody(Outline(bowl()), BodyDef{Kind: Static, Position: V(-50, 20)})
	w.AddBody(Outline(upright("o", 1)), BodyDef{Position: V(-50.4, 17.1), NeverSleep: true})
	Must(w.AddLattice(LatticeDef{From: V(-40, 20), To: V(-39, 21), Damping: Some(0)})).At(0, 7).Pin()

	addLightRope(w, Fixed(V(80, 10)), addLoad(w, V(83, 6)))
	Must(w.AddCloth(ClothDef{From: V(90, 10), To: V(92, 8), PinEvery: 5}))
	w.AddField(FieldDef{Kind: Wind, Velocity: V(1, 0), Strength: 0.01, Region: geom.R(85, 0, 99, 20)})
	for i := range 10 {
		addParticleBall(w, 0.1, V(55, 0.1+0.2*float64(i)), Vec2{})
	}
}

// allocations counts all those in a call, where AllocsPerRun would round a rare one away.
func allocations(f func()) float64 { return testing.AllocsPerRun(1, f) }

func TestASteadyStepAllocatesNothing(t *testing.T) {
	for name, change := range map[string]func(*World){
		"default":         func(*World) {},
		"no sleep":        func(w *World) { w.SetNoSleep(true) },
		"workers":         func(w *World) { w.SetNoSleep(true); w.SetWorkers(4) },
		"RK4":             func(w *World) { w.SetIntegrator(RK4) },
		"simple response": func(w *World) { w.SetResponse(Simple) },
		"water": func(w *World) {
			w.AddWater(WaterDef{Region: geom.R(52, 0, 99, 9), Current: V(0.01, 0), Density: 0.5})
			w.AddBody(rounded, BodyDef{Position: V(64, 9), Density: 0.0005})
			Must(w.AddSoftBody(geom.Outline{{Boundary: slab(2, 0.4)}}, SoftBodyDef{Position: V(75, 9), Density: 0.2}))
		},
		"a user's field": func(w *World) {
			w.AddField(FieldDef{Kind: Custom, Func: func(_, v Vec2, _ float64) Vec2 { return v.Scale(-0.001) }})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{Gravity: V(0, -g), ParticleCollisions: true})
			addFairground(w)
			change(w)
			Run(w, 4)
			Equal(t, "allocations in three seconds", allocations(func() { Run(w, 3) }), 0)
		})
	}
}

func TestAFrameOfAGameAllocatesNothing(t *testing.T) {
	var (
		w         *World
		e         oneOfEach
		poses     []Pose
		positions []Vec2
		bodies    []Body
		particles []Particle
		contacts  []Contact
	)
	for name, frame := range map[string]func(){
		"steering": func() {
			e.body.ApplyForceAt(V(1, 0), V(1, 1))
			e.particle.Push(V(0, 0.1))
			e.spring.SetLength(2 + w.Time())
			e.joint.SetMotor(Motor{Speed: w.Time()})
			e.grab.SetTarget(V(3, w.Time()))
			e.field.SetDef(FieldDef{Kind: Wind, Velocity: V(w.Time(), 0)})
			e.water.SetLevel(2 + w.Time())
			w.SetGravity(V(w.Time(), -g))
		},
		"drawing": func() {
			poses, positions, contacts = w.AppendPoses(poses[:0]), w.AppendPositions(positions[:0]), w.AppendContacts(contacts[:0])
		},
		"looking": func() {
			bodies = w.AppendBodiesAt(bodies[:0], e.body.Position(), Filter{})
			bodies = w.AppendBodiesIn(bodies, geom.R(-9, -9, 9, 9), Filter{})
			bodies = w.AppendBodiesOverlapping(bodies, disc, e.body.Pose(), Filter{})
			particles = w.AppendParticlesIn(particles[:0], geom.R(-9, -9, 9, 9), Filter{})
			w.CastRay(V(-9, 2), V(9, 2), Filter{})
			w.CastShape(square, Pose{Position: V(-9, 2)}, V(9, 2), Filter{})
			w.Pick(V(1, 2), 1)
			e.water.Submerged(e.body)
		},
	} {
		w = newWorld(t, earth)
		e = addOneOfEach(w)
		Equal(t, "allocations in "+name, allocations(func() {
			for range 10 {
				frame()
				w.Advance(StepTime)
			}
		}), 0)
	}
}
