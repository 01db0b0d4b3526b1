package stage3

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys3d"
)

const (
	space      = "world: {dimensions: 3}\n"
	weightless = "world: {dimensions: 3, gravity: [0, 0, 0]}\n"
	// wedge is a mesh that is 4 along x, 2 along y and 1 along z, with a corner at the origin.
	wedge = `"v 0 0 0\nv 4 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"`
)

var (
	parse = stagetest.ParserOf(New)
	start = parse.Start
)

func (s *Stage) run(steps int) {
	for range steps {
		s.Step()
	}
}

func (s *Stage) body(name string) phys3d.Body { return s.Handle(name).(phys3d.Body) }

func (s *Stage) frame() *display.List3 {
	var l display.List3
	s.Draw(&l)
	return &l
}

// towards returns the ray from the scene's camera through a point.
func (s *Stage) towards(x, y, z float64) hands.Ray {
	v := s.view
	return hands.Ray{Origin: v.Eye, Direction: geom.V3(x, y, z).Sub(v.Eye).Unit(), Forward: v.Target.Sub(v.Eye).Unit(), Spread: 0.01}
}

func at(t *testing.T, what string, got geom.Vec3, x, y, z, tolerance float64) {
	t.Helper()
	if !(got.Dist(geom.V3(x, y, z)) <= tolerance) {
		t.Errorf("%s is %.5g; want {%g %g %g} within %g", what, got, x, y, z, tolerance)
	}
}

const busy = `
world: {dimensions: 3, bounds: {min: [-5, 0, -5], max: [5, 8, 5]}}
floor: 0.1
bodies:
  - {name: pile, mix: [{sphere: 0.3}, {mesh: ` + wedge + `}], at: [0, 1, 0], repeat: {grid: [2, 2, 2]}, jitter: {rotation: [1, 1, 1], size: 0.2}, trail: 1}
  - {name: arm, box: [2, 0.2, 0.2], at: [3, 5, 0]}
  - {kind: static, sensor: true, cylinder: [2, 2, 2], at: [0, 1, 0]}
particles: [{name: bob, at: [-2, 5, 0], radius: 0.1}]
chains: [{name: chain, from: [-4, 7, 0], path: [[-2, 7, 1]], links: 5}]
soft_bodies: [{name: jelly, box: [1, 1, 1], spacing: 0.5, at: [3, 1, 3]}]
cloths: [{name: flag, from: [-1, 7, 3], along: [2, 0, 0], across: [0, -1, 0], columns: 3, rows: 3, pin_every: 1, color_by_strain: 0.1}]
ropes: [{name: rope, from: flag.last, to: jelly, links: 5}]
water: [{name: sea, level: 0.5, current: [1, 0, 0]}]
springs: [{a: [-2, 7, 0], b: bob, k: 50}]
joints: [{name: axle, type: hinge, b: arm}]
fields: [{name: wind, type: wind, strength: 0.1}]
drives:
  - {target: flag.0.at.z, sine: {amplitude: 0.2, period: 1}}
  - {target: rope.length, sine: {amplitude: 0.1, period: 1}}
  - {target: jelly.inflation, sine: {amplitude: 0.1, period: 1}}
  - {target: sea.level, sine: {amplitude: 0.1, period: 1}}
  - {target: axle.motor.speed, sine: {amplitude: 2, period: 1}}
  - {target: wind.velocity.z, sine: {amplitude: 2, period: 1}}
actions:
  - {every: 0.1, spawn: {keep: 3, throw: 9, body: {sphere: 0.1, at: [0, 5, 0], jitter: {velocity: [1, 1, 1]}}}}
  - {key: k, kick: {target: pile, pick: random, velocity: [0, 3, 0]}}
  - {key: k, cycle: {pile.friction: [0, 1]}}
labels: [{text: "{arm.rotation}"}]
`

func TestResetRepeatsTheRunAndTheSeedChangesIt(t *testing.T) {
	play := func(s *Stage) uint64 {
		s.run(30)
		s.Key("k")
		s.Press(displaytest.Down(1), s.towards(3, 5, 0))
		s.frame()
		s.run(30)
		return s.World().Hash()
	}
	s := start(t, busy)
	first := play(s)
	s.Reset()
	if again := play(s); again != first {
		t.Errorf("the hash was %x, and after a reset is %x", first, again)
	}
	if play(start(t, busy+"seed: 7")) == first {
		t.Error("another seed gave the same run")
	}
}

func TestTheWorldMayBeEmptiedUnderTheStage(t *testing.T) {
	s := start(t, busy)
	s.run(20)
	s.Press(displaytest.Down(1), s.towards(3, 5, 0))
	s.World().Clear()
	s.Drag(displaytest.Far(1), s.towards(1, 1, 1))
	s.Key("k")
	s.run(60)
	s.Cancel(1)
	s.frame()
	if len(s.bodies) != 3 {
		t.Errorf("%d bodies are left; want the 3 newest that were spawned", len(s.bodies))
	}
}

func TestPointersCarryThingsAcrossTheViewAndNotThroughScenery(t *testing.T) {
	s := start(t, weightless+`
view: {eye: [0, 0, 10], target: [0, 0, 0]}
bodies:
  - {name: ball, sphere: 0.2, fixed_rotation: true}
  - {sphere: 0.2, at: [-3, 0, 0]}
  - {kind: static, box: [1, 1, 0.1], at: [-2.7, 0, 1]}
particles: [{name: pin, at: [2, 0, -5], pinned: true}]
`)
	if !s.CanGrab(s.towards(2.05, 0, -5)) || s.CanGrab(s.towards(3, 3, 0)) || s.Press(displaytest.Down(3), s.towards(-3, 0, 0)) {
		t.Error("the pin should be in reach, and neither the open nor the ball behind the screen")
	}
	s.Press(displaytest.Down(1), s.towards(0, 0, 0.2))
	s.Press(displaytest.Down(2), s.towards(2, 0, -5))
	s.Drag(displaytest.Far(1), s.towards(1, 2, 0.2))
	s.Drag(displaytest.Far(2), s.towards(2, -3, -5))
	s.Drag(displaytest.Far(3), s.towards(9, 9, 0))
	s.run(60)
	s.Cancel(1)
	s.Drag(displaytest.Far(1), s.towards(0, 9, 0))
	s.run(30)
	at(t, "the ball", s.body("ball").Position(), 1, 2, 0, 0.05)
	at(t, "the pin", s.Handle("pin").(phys3d.Particle).Position(), 2, -3, -5, 0.05)
}

func TestAThingDraggedDownThePictureSlidesAlongTheFloor(t *testing.T) {
	s := start(t, space+"floor: 0\nview: {eye: [0, 8, 10], target: [0, 0, 0]}\nbodies: [{name: b, sphere: 0.1, at: [0, 0.1, 0]}]")
	s.Press(displaytest.Down(0), s.towards(0, 0.1, 0))
	s.Drag(displaytest.Far(0), s.towards(1, 0.1, 4))
	s.run(90)
	at(t, "the ball", s.body("b").Position(), 1, 0.1, 4, 0.2)
}

func TestAClickDropsAThingOverThePointOrThrowsItThere(t *testing.T) {
	const room = space + "floor: 0\nview: {eye: [0, 6, 10], target: [0, 0, 0]}\nbodies: [{kind: static, box: [2, 4, 2], at: [4, 2, 0]}]\n"
	s := start(t, room+"actions: [{click: true, spawn: {body: {sphere: 0.1, at: [0, 3, 0]}}}]")
	s.Click(s.towards(-2, 0, 1))
	s.Click(s.towards(4, 4, 0))
	at(t, "the ball over the floor", s.bodies[2].Position(), -2, 3, 1, 1e-3)
	at(t, "the ball over the pillar", s.bodies[3].Position(), 4, 4.15, 0, 0.05)

	s = start(t, room+"actions: [{click: true, spawn: {throw: 15, body: {sphere: 0.1}}}]")
	s.Click(s.towards(3.5, 3, 1))
	for len(s.world.Events().Hits) == 0 && s.Time() < 2 {
		s.Step()
	}
	at(t, "the thrown ball", s.bodies[2].Position(), 3.5, 3, 1.1, 0.3)
}

func TestDrivenAnglesTurnABodyPastAnyLimitAndCarryWhatIsOnIt(t *testing.T) {
	s := start(t, space+`
bodies:
  - {name: table, kind: kinematic, cylinder: [4, 0.2, 4]}
  - {name: crate, box: [0.5, 0.5, 0.5], at: [1, 0.35, 0]}
  - {name: arm, kind: kinematic, box: [1, 1, 1], at: [9, 0, 0], rotation: {z: 90deg}}
drives:
  - {target: table.rotation.y, curve: [[0, 0], [6, 450deg]], smooth: true}
  - {target: arm.rotation.x, curve: [[0, 0], [6, 180deg]]}
  - {target: arm.rotation.y, curve: [[0, 0], [3, 90deg]]}
`)
	s.run(7 * 60)
	at(t, "the table's x", s.body("table").Rotation().Rotate(geom.Vec3{X: 1}), 0, 0, -1, 1e-3)
	at(t, "the crate", s.body("crate").Position(), 0, 0.35, -1, 0.05)
	at(t, "the arm's x", s.body("arm").Rotation().Rotate(geom.Vec3{X: 1}), 0, -1, 0, 1e-3)
	at(t, "the arm's z", s.body("arm").Rotation().Rotate(geom.Vec3{Z: 1}), -1, 0, 0, 1e-3)
}

func TestActionsSetAndKickVectors(t *testing.T) {
	s := start(t, weightless+`
bodies: [{name: b, box: [1, 1, 1]}]
actions:
  - {key: a, set: {b.at: [1, 2, 3], b.rotation: [90deg, 90deg, 90deg]}}
  - {key: a, kick: {velocity: [0, 0, 2], angular_velocity: {y: 180deg}}}
`)
	s.Key("a")
	b := s.body("b")
	at(t, "the position", b.Position(), 1, 2, 3, 1e-6)
	at(t, "its x", b.Rotation().Rotate(geom.Vec3{X: 1}), 1, 0, 0, 1e-6)
	at(t, "its y", b.Rotation().Rotate(geom.Vec3{Y: 1}), 0, 0, 1, 1e-6)
	at(t, "the velocity", b.Velocity(), 0, 0, 2, 1e-6)
	at(t, "the spin", b.AngularVelocity(), 0, math.Pi, 0, 1e-6)
}

func TestAClothIsDrivenKickedAndLetGoByName(t *testing.T) {
	s := start(t, weightless+`
cloths: [{name: c, `+sheet+`, columns: 4, rows: 4, pins: [[0, 0, 0]], linear_damping: 0, air_density: 0}]
drives: [{target: c.first.at.y, curve: [[0, 0], [1, 0.5]], smooth: true}]
actions:
  - {key: a, set: {c.pinned: false, c.velocity: [0, 0, 0]}}
  - {key: a, kick: {target: c, velocity: [2, 0, 0]}}
`)
	first, last := s.Handle("c.first").(phys3d.Particle), s.Handle("c.last").(phys3d.Particle)
	s.run(70)
	at(t, "the driven corner", first.Position(), 0, 0.5, 0, 0.01)
	s.Key("a")
	at(t, "its velocity", first.Velocity(), 2, 0, 0, 1e-6)
	at(t, "the far corner's", last.Velocity(), 2, 0, 0, 1e-6)
}
