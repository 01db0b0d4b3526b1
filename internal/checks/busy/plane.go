package busy

import (
	"errors"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/phys2d"
)

// plane is a 2D world, and what has gone wrong in it.
type plane struct {
	*phys2d.World
	err error
}

func newPlane(workers int) *plane {
	p := new(plane)
	p.World = phys2d.NewWorld(phys2d.Config{Workers: workers, OnMisuse: p.note})
	return p
}

func busyPlane(workers int) scene {
	p := new(plane)
	p.World = phys2d.NewWorld(phys2d.Config{
		Gravity: phys2d.V(0, -10), Drag: 0.002, Restitution: 0.2, Bounds: geom.R(-12, 0, 12, 30),
		ParticleCollisions: true, Workers: workers, OnMisuse: p.note,
	})
	addGround(p.World)
	addShower(p.World)
	addMachines(p.World)
	addFields(p.World)
	p.note(addWater(p.World))
	p.note(addSoftThings(p.World))
	return p
}

func (p *plane) note(err error) { p.err = errors.Join(p.err, err) }
func (p *plane) hash() uint64   { return p.Hash() }

func (p *plane) step(n int) {
	meddle(p.World, n)
	p.Step(phys2d.StepTime)
}

func (p *plane) fault() error {
	for b := range p.Bodies() {
		if math.IsNaN(b.Position().Len()) {
			return fmt.Errorf("a body ended at %v", b.Position())
		}
	}
	return p.err
}

func (p *plane) save() [][]byte { return [][]byte{snapshot.FileOf(p.Save)} }

func (p *plane) restore(files [][]byte) error { return snapshot.RestoreFrom(files[0], p.Restore) }

func addGround(w *phys2d.World) {
	var dip []phys2d.Vec2
	for i := range 21 {
		dip = append(dip, phys2d.V(0, 12.5).Add(geom.Polar(12, float64(i-35)/16)))
	}
	w.AddBody(phys2d.Chain(dip...), phys2d.BodyDef{Kind: phys2d.Static, StaticFriction: phys2d.Some(0.9)})
	w.AddBody(phys2d.Box(3, 0.2), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(-4, 9), Angle: -0.3, OneWay: phys2d.V(0, 1)})
	w.AddBody(phys2d.Circle(1), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(3, 9), Sensor: true})
	w.AddBody(phys2d.Box(2, 0.2), phys2d.BodyDef{Kind: phys2d.Kinematic, Position: phys2d.V(4, 6), AngularVelocity: -2})
	for i := range 3 { // these fall asleep
		w.AddBody(phys2d.Box(0.5, 0.5), phys2d.BodyDef{Position: phys2d.V(11.5, 0.25).Add(phys2d.V(0, 0.5).Scale(float64(i)))})
	}
}

// addShower adds 200 bodies and 200 particles, along a spiral.
func addShower(w *phys2d.World) {
	shapes := []phys2d.Shape{
		phys2d.Circle(0.25),
		phys2d.Box(0.5, 0.35),
		phys2d.Capsule(phys2d.V(-0.2, 0), phys2d.V(0.2, 0), 0.15),
		phys2d.Polygon(geom.Polar(0.3, 0), geom.Polar(0.3, 1.5), geom.Polar(0.3, 3), geom.Polar(0.3, 4.5)).Rounded(0.05),
		phys2d.Compound(phys2d.Box(0.6, 0.15), phys2d.Box(0.6, 0.15).Rotated(1)),
		phys2d.Outline(geom.Outline{{Boundary: geom.Polygon{{}, geom.Polar(0.3, 1), geom.Polar(0.3, 3), geom.Polar(0.3, 5)}}}),
	}
	for i := range 400 {
		n := float64(i)
		at := phys2d.V(0, 18).Add(geom.Polar(math.Sqrt(n)/3, float64(2.4*n)))
		if i%2 == 1 {
			w.AddParticle(phys2d.ParticleDef{Position: at, Radius: 0.1, Mass: 0.05})
			continue
		}
		w.AddBody(shapes[i/2%len(shapes)], phys2d.BodyDef{
			Position: at, Angle: n, Velocity: geom.Polar(2, n), RollingResistance: 0.02, AngularDamping: 0.1,
		})
	}
}

// addMachines adds a motor, and a chain with a joint of each kind.
func addMachines(w *phys2d.World) {
	hub := phys2d.V(0, 3.2)
	paddle := w.AddBody(phys2d.Box(4, 0.3), phys2d.BodyDef{Position: hub})
	w.AddJoint(phys2d.Body{}, paddle, phys2d.JointDef{Kind: phys2d.Hinge, At: hub, Motor: phys2d.Motor{Speed: 2, MaxForce: 500}})

	var holder phys2d.Body
	at := phys2d.V(-11, 11)
	for _, def := range []phys2d.JointDef{
		{Kind: phys2d.Hinge, Limits: phys2d.Limits{Min: -1, Max: 1}},
		{Kind: phys2d.Weld, Spring: phys2d.JointSpring{Hertz: 5, DampingRatio: 0.3}},
		{Kind: phys2d.Slider, Limits: phys2d.Limits{Min: -0.2, Max: 0.5}},
		{Kind: phys2d.Distance, Stiffness: 0.3},
		{Kind: phys2d.Wheel, Motor: phys2d.Motor{Speed: 3, MaxForce: 1}},
		{Kind: phys2d.Hinge, BreakForce: 3},
	} {
		def.At, def.To = at, at.Add(phys2d.V(0.5, 0))
		link := w.AddBody(phys2d.Box(0.9, 0.2), phys2d.BodyDef{Position: def.To})
		w.AddJoint(holder, link, def)
		holder, at = link, at.Add(phys2d.V(1, 0))
	}
}

func addFields(w *phys2d.World) {
	w.AddField(phys2d.FieldDef{Kind: phys2d.Wind, Velocity: phys2d.V(-3, 0), Strength: 0.02, Region: geom.R(-12, 5, 12, 30)})
	w.AddField(phys2d.FieldDef{Kind: phys2d.Attractor, Position: phys2d.V(-3, 14), Strength: 20, Radius: 1})
	w.AddField(phys2d.FieldDef{Kind: phys2d.Repulsor, Position: phys2d.V(3, 12), Strength: 10, Radius: 1})
}

// addWater adds a stream, and a pool in it with a jelly and something very light.
func addWater(w *phys2d.World) error {
	w.AddWater(phys2d.WaterDef{Region: geom.R(-12, 0, 10, 5), Current: phys2d.V(0.5, 0), Density: 1.5})
	w.AddWater(phys2d.WaterDef{Region: geom.R(-11, 3, -6, 7), AngularDrag: phys2d.Some(0.5)})
	w.AddBody(phys2d.Box(1, 0.2).Rounded(0.1), phys2d.BodyDef{Position: phys2d.V(-9, 8), Angle: 0.3, Density: 0.002})
	wedge := geom.Outline{{Boundary: geom.Polygon{phys2d.V(-8, 5), phys2d.V(-7, 5), phys2d.V(-7, 6)}}}
	_, err := w.AddSoftBody(wedge, phys2d.SoftBodyDef{Density: 0.5, Spacing: 0.2})
	return err
}

func addSoftThings(w *phys2d.World) error {
	ball := w.AddBody(phys2d.Circle(0.5), phys2d.BodyDef{Position: phys2d.V(10, 10), Mass: 20, UserData: "wrecking ball"})
	if _, err := w.AddRope(phys2d.RopeDef{From: phys2d.Fixed(phys2d.V(5, 10)), To: ball, Radius: 0.05}); err != nil {
		return err
	}
	if _, err := w.AddLattice(phys2d.LatticeDef{From: phys2d.V(6, 25), To: phys2d.V(7, 26), Columns: 4, Rows: 4, K: 30}); err != nil {
		return err
	}
	_, err := w.AddCloth(phys2d.ClothDef{
		From: phys2d.V(-2, 10), To: phys2d.V(2, 7), Columns: 12, Rows: 10, PinEvery: 4, Radius: 0.05, Shear: true,
		Link: phys2d.SpringDef{K: 400, Damping: 0.1, SnapStrain: 0.6},
	})
	return err
}

// meddle does what a player might, and makes the outcome depend on events and
// queries, which the hash would not otherwise see.
func meddle(w *phys2d.World, step int) {
	for _, touch := range w.Events().Begin {
		if touch.Sensor && touch.B.Valid() {
			touch.B.ApplyTorque(1)
		}
	}
	for _, hit := range w.Events().Hits {
		if step%40 == 0 && hit.B.Valid() && hit.B.Kind() == phys2d.Dynamic {
			hit.B.Shatter(phys2d.ShatterDef{Shards: 5, Seed: uint64(step), Crowding: 0.5, Hit: hit})
			break
		}
	}
	for grab := range w.Grabs() {
		grab.SetTarget(phys2d.V(0, 6).Add(geom.Polar(3, w.Time())))
	}
	for water := range w.Waters() {
		water.SetLevel(4 + geom.Polar(1, w.Time()).Y)
	}
	if step%60 != 0 {
		return
	}

	second := step / 60
	w.SetIntegrator(phys2d.Integrator(second % 4))
	w.SetResponse(phys2d.Response(second % 7 / 6))
	w.AddBody(phys2d.Circle(0.1), phys2d.BodyDef{Position: phys2d.V(-11, 14), Velocity: geom.Polar(150, -0.8)})
	if hit, ok := w.CastRay(phys2d.V(-9, 2), phys2d.V(9, 3), phys2d.Filter{}); ok {
		hit.Body.ApplyImpulseAt(hit.Normal.Scale(-1), hit.Point)
	}
	if hold, ok := w.Pick(phys2d.V(-3, 2), 5); ok && second == 4 {
		w.AddGrab(hold, phys2d.GrabDef{})
	}
}
