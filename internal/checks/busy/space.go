package busy

import (
	"errors"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys3d"
)

// space builds and plays the 3D scene.
type space struct {
	*phys3d.World
	err error
}

var v3 = phys3d.V

func newSpace(workers int) *space {
	s := new(space)
	s.World = phys3d.NewWorld(phys3d.Config{Workers: workers, OnMisuse: s.note})
	return s
}

func busySpace(workers int) scene {
	s := new(space)
	s.World = phys3d.NewWorld(phys3d.Config{
		Gravity: v3(0, -10, 0), Drag: 0.002, Restitution: 0.2, Bounds: geom.Box{Min: v3(-7, 0, -7), Max: v3(7, 20, 7)},
		ParticleCollisions: true, Workers: workers, OnMisuse: s.note,
	})
	s.addGround()
	s.addShower()
	s.addThrows()
	s.addMachines()
	s.addSoftThings()
	s.addWater()
	return s
}

func (s *space) note(err error) { s.err = errors.Join(s.err, err) }
func (s *space) hash() uint64   { return s.Hash() }

func (s *space) step(n int) {
	s.meddle(n)
	s.Step(phys3d.StepTime)
}

func (s *space) fault() error {
	for b := range s.Bodies() {
		if math.IsNaN(b.Position().Len()) {
			return fmt.Errorf("a body ended at %v", b.Position())
		}
	}
	return s.err
}

func (s *space) save() [][]byte { return [][]byte{snapshot.FileOf(s.Save)} }

func (s *space) restore(files [][]byte) error { return snapshot.RestoreFrom(files[0], s.Restore) }

// around returns a point on a level circle.
func around(radius, angle, height float64) phys3d.Vec3 {
	p := geom.Polar(radius, angle)
	return v3(p.X, height, p.Y)
}

func (s *space) addGround() {
	heights := make([][]float64, 9)
	for n := range 81 {
		heights[n/9] = append(heights[n/9], 0.4+geom.Polar(0.3, float64(n*n)).X)
	}
	s.AddBody(phys3d.HeightField(phys3d.HeightFieldDef{Heights: heights}), phys3d.BodyDef{Kind: phys3d.Static, StaticFriction: phys3d.Some(0.9)})
	s.AddBody(phys3d.Box(2, 0.2, 2), phys3d.BodyDef{Kind: phys3d.Static, Position: v3(-2, 3, 2), Rotation: phys3d.Turn(v3(1, 0, 1), 0.3), OneWay: v3(0, 1, 0)})
	s.AddBody(phys3d.Sphere(1), phys3d.BodyDef{Kind: phys3d.Static, Position: v3(0, 3, 0), Sensor: true})
	s.AddBody(phys3d.Cylinder(v3(0, 0, 0), v3(0, 0.2, 0), 1), phys3d.BodyDef{Kind: phys3d.Kinematic, Position: v3(2, 1, 2), AngularVelocity: v3(0, 2, 0)})
	for i := range 3 { // these fall asleep
		s.AddBody(phys3d.Box(0.5, 0.5, 0.5), phys3d.BodyDef{Position: v3(6.5, 0.25, 6.5).Add(v3(0, 0.5, 0).Scale(float64(i)))})
	}
	s.AddWater(phys3d.WaterDef{Region: geom.Box{Min: v3(-7, 0, -7), Max: v3(-1.6, 3.4, 4)}, Density: 25, Current: v3(0, 0, 0.3)})
	s.AddField(phys3d.FieldDef{Kind: phys3d.Wind, Velocity: v3(-3, 0, 1), Strength: 0.02})
	s.AddField(phys3d.FieldDef{Kind: phys3d.Attractor, Position: v3(0, 4, 0), Strength: 10, Radius: 1})
}

// addShower adds 100 bodies and 100 particles, along a spiral.
func (s *space) addShower() {
	var rock []phys3d.Vec3
	for i := range 12 {
		rock = append(rock, phys3d.Turn(v3(1, 0, 0), float64(i)).Rotate(around(0.3, float64(5*i), 0)))
	}
	rod := phys3d.Box(0.6, 0.15, 0.2)
	shapes := []phys3d.Shape{
		phys3d.Sphere(0.25), phys3d.Box(0.5, 0.35, 0.3), phys3d.Hull(rock...), rod.Rounded(0.05),
		phys3d.Capsule(v3(-0.2, 0, 0), v3(0.2, 0, 0), 0.15), phys3d.Cylinder(v3(0, -0.1, 0), v3(0, 0.1, 0), 0.25),
		phys3d.Compound(rod, rod.Rotated(phys3d.Turn(v3(0, 1, 1), 1)).At(v3(0.2, 0, 0))),
	}
	for i := range 200 {
		n := float64(i)
		at := around(math.Sqrt(n)/5, float64(2.4*n), float64(5+i%3))
		if i%2 == 1 {
			s.AddParticle(phys3d.ParticleDef{Position: at, Radius: 0.1, Mass: 0.05})
			continue
		}
		s.AddBody(shapes[i/2%len(shapes)], phys3d.BodyDef{
			Position: at, Rotation: phys3d.Turn(at, n), AngularVelocity: around(3, n, 1), Density: 20, RollingResistance: 0.02, AngularDamping: 0.1,
		})
	}
}

// addThrows adds a body for each thing that the air can do.
func (s *space) addThrows() {
	for i, m := range []material.Material{
		material.Baseball, material.BeachBall, material.AmericanFootball, material.BowlingBall,
		material.SquashBall, material.Shuttlecock, material.FlyingDisc, material.PaperPlane,
	} {
		n := float64(i)
		s.AddBody(phys3d.Box(0.4, 0.2, 0.3), phys3d.BodyDef{Material: m, Position: around(5, n, 4), Velocity: around(-4, n, 1), AngularVelocity: around(5, n, 9)})
	}
}

// addMachines adds a chain with a joint of each kind.
func (s *space) addMachines() {
	var holder phys3d.Body
	at := v3(-6, 6, -3)
	for _, def := range []phys3d.JointDef{
		{Kind: phys3d.Hinge, Limits: phys3d.Limits{Min: -1, Max: 1}},
		{Kind: phys3d.Ball, Cone: 0.5, Limits: phys3d.Limits{Min: -0.3, Max: 0.3}},
		{Kind: phys3d.Weld, Spring: phys3d.JointSpring{Hertz: 5, DampingRatio: 0.3}},
		{Kind: phys3d.Slider, Limits: phys3d.Limits{Min: -0.2, Max: 0.5}},
		{Kind: phys3d.Distance, Stiffness: 0.3},
		{Kind: phys3d.Wheel, Motor: phys3d.Motor{Speed: 3, MaxForce: 1}},
		{Kind: phys3d.Ball, BreakForce: 15},
	} {
		def.At, def.To = at, at.Add(v3(0.3, 0, 0))
		link := s.AddBody(phys3d.Box(0.5, 0.2, 0.3), phys3d.BodyDef{Position: def.To, Mass: 1})
		s.AddJoint(holder, link, def)
		holder, at = link, at.Add(v3(0.6, 0, 0))
	}
}

// addWater adds a shallow stream, and a pool that the cloth and the jelly dip into.
func (s *space) addWater() {
	s.AddWater(phys3d.WaterDef{Region: geom.Box{Min: v3(-7, 0, -7), Max: v3(2, 1.2, -1.6)}, Current: v3(0.5, 0, 0), Density: 300})
	s.AddWater(phys3d.WaterDef{Region: geom.Box{Min: v3(-3, 2, -2), Max: v3(-1, 4, -1)}, Density: 10})
}

func (s *space) addSoftThings() {
	ball := s.AddBody(phys3d.Sphere(0.4), phys3d.BodyDef{Position: v3(5, 6, 0), Mass: 20, UserData: "wrecking ball"})
	bead := s.AddBody(phys3d.Box(0.2, 0.2, 0.2), phys3d.BodyDef{Position: v3(3, 6, 0), Mass: 0.1})
	_, err := s.AddRope(phys3d.RopeDef{From: phys3d.Fixed(v3(1, 6, 0)), To: ball, Radius: 0.04, Bend: 0.1, Beads: []phys3d.Body{bead}})
	s.note(err)
	_, err = s.AddRope(phys3d.RopeDef{From: phys3d.Fixed(v3(2, 4.5, -2)), To: phys3d.Fixed(v3(2, 4.5, 1)), Radius: 0.04})
	s.note(err)
	_, err = s.AddCloth(phys3d.ClothDef{
		From: v3(-3, 3.5, -2), Along: v3(2, 0, 0), Across: v3(0, 0, 2), Columns: 9, Rows: 9, PinEvery: 4,
		Shear: true, Bend: 0.1, SelfCollision: true, Link: phys3d.SpringDef{SnapStrain: 0.1},
	})
	s.note(err)
	_, err = s.AddSoftBody(mesh.Sphere(0.4), phys3d.SoftBodyDef{Position: v3(-2, 4.2, -1), Density: 5, Spacing: 0.3})
	s.note(err)
}

// meddle does what a player might, and makes the outcome depend on events and queries.
func (s *space) meddle(step int) {
	for _, touch := range s.Events().Begin {
		if touch.Sensor && touch.B.Valid() {
			touch.B.ApplyTorque(v3(0, 1, 0))
		}
	}
	if hits := s.Events().Hits; step%30 == 29 && len(hits) > 0 && hits[0].B.Valid() {
		hits[0].B.ApplyImpulseAt(hits[0].Normal, hits[0].Point)
	}
	for grab := range s.Grabs() {
		grab.SetTarget(around(2, s.Time(), 3))
	}
	if step%30 != 0 {
		return
	}

	turn := step / 30
	s.SetIntegrator(phys3d.Integrator(turn % 4))
	s.SetResponse(phys3d.Response(turn % 7 / 6))
	s.AddBody(phys3d.Sphere(0.1), phys3d.BodyDef{Position: v3(-6, 6, 5), Velocity: v3(90, -70, -70), Mass: 0.1})
	if hit, ok := s.CastRay(v3(-6, 1.5, 0), v3(6, 0.8, 1), phys3d.Filter{}); ok {
		hit.Body.ApplyImpulseAt(hit.Normal.Scale(-1), hit.Point)
	}
	if hold, ok := s.PickRay(v3(0, 9, 9), v3(0, 0, 0), 1); ok && turn == 4 {
		s.AddGrab(hold, phys3d.GrabDef{})
	}
}
