package stage2

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys2d"
)

const weightless = "world: {gravity: [0, 0]}\n"

var (
	parse = stagetest.ParserOf(New)
	start = parse.Start
)

func (s *Stage) run(steps int) {
	for range steps {
		s.Step()
	}
}

func (s *Stage) body(name string) phys2d.Body         { return s.Handle(name).(phys2d.Body) }
func (s *Stage) particle(name string) phys2d.Particle { return s.Handle(name).(phys2d.Particle) }
func (s *Stage) joint(name string) phys2d.Joint       { return s.Handle(name).(phys2d.Joint) }

func (s *Stage) frame() *display.List {
	var l display.List
	s.Draw(&l)
	return &l
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.5g; want %.5g within %g", what, got, want, tolerance)
	}
}

func at(t *testing.T, what string, got geom.Vec2, x, y, tolerance float64) {
	t.Helper()
	if !(got.Dist(geom.V(x, y)) <= tolerance) {
		t.Errorf("%s is %.5g; want {%g %g} within %g", what, got, x, y, tolerance)
	}
}

const busy = `
world: {bounds: {min: [-5, 0], max: [5, 8]}}
bodies:
  - {name: pile, circle: 0.3, at: [0, 1], repeat: {grid: [4, 3]}, jitter: {at: [0.1, 0.1], size: 0.2}, trail: 1}
  - {name: arm, box: [2, 0.2], at: [3, 5]}
  - {kind: static, sensor: true, box: [2, 2], at: [0, 1]}
ropes: [{name: rope, from: [-4, 7], path: [[-2, 7]], links: 5}]
cloths: [{name: flag, from: [-1, 7], to: [1, 6], columns: 3, rows: 3, pin_every: 1}]
joints: [{name: axle, type: hinge, b: arm}]
fields: [{name: wind, type: wind, strength: 0.1}]
drives:
  - {target: axle.motor.speed, sine: {amplitude: 2, period: 1}}
  - {target: wind.velocity.x, sine: {amplitude: 2, period: 1}}
  - {target: rope.length, sine: {amplitude: 0.1, period: 1}}
actions:
  - {every: 0.1, spawn: {keep: 3, body: {circle: 0.1, at: [0, 5], jitter: {velocity: [1, 1]}}}}
  - {key: k, kick: {target: pile, pick: random, velocity: [0, 3]}}
  - {key: k, cycle: {pile.friction: [0, 1]}}
labels: [{text: "{arm.angle}"}]
`

func TestResetRepeatsTheRunAndTheSeedChangesIt(t *testing.T) {
	play := func(s *Stage) uint64 {
		s.run(30)
		s.Key("k")
		s.Press(displaytest.Down(1), s.body("pile.3").Position(), 0.1)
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
	s.Press(displaytest.Down(1), s.body("pile.3").Position(), 0.1)
	s.World().Clear()
	s.Drag(displaytest.Far(1), geom.V(1, 1))
	s.Key("k")
	s.run(60)
	s.Cancel(1)
	s.frame()
	if len(s.bodies) != 3 {
		t.Errorf("%d bodies are left; want the 3 newest that were spawned", len(s.bodies))
	}
}

func TestSeveralPointersDragAtOnce(t *testing.T) {
	s := start(t, weightless+`
bodies: [{name: box, box: [1, 1]}]
particles: [{name: pin, at: [5, 0], pinned: true}]
actions: [{click: true, spawn: {body: {circle: 0.1}}}]
`)
	if !s.CanGrab(geom.V(5, 0.1), 0.2) || s.CanGrab(geom.V(3, 0), 0.2) {
		t.Error("CanGrab should be true near the pin, and false in the open")
	}
	s.Press(displaytest.Down(1), geom.V(0, 0), 0.2)
	s.Press(displaytest.Down(2), geom.V(5, 0), 0.2)
	s.Drag(displaytest.Far(1), geom.V(0, 3))
	s.Drag(displaytest.Far(2), geom.V(5, -3))
	s.Drag(displaytest.Far(3), geom.V(9, 9))
	s.run(60)
	s.Cancel(1)
	s.Drag(displaytest.Far(1), geom.V(0, 9))
	s.Drag(displaytest.Far(2), geom.V(6, -3))
	s.run(60)
	at(t, "the box", s.body("box").Position(), 0, 3, 0.05)
	at(t, "the pin", s.particle("pin").Position(), 6, -3, 0.05)

	s.Press(displaytest.Down(1), geom.V(-4, 2), 0.2)
	if len(s.bodies) != 2 {
		t.Fatalf("%d bodies; only the press on nothing should have been a click", len(s.bodies))
	}
	at(t, "the spawned body", s.bodies[1].Position(), -4, 2, 1e-6)
}
