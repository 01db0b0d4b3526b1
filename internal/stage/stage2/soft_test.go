package stage2

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

func (s *Stage) soft(name string) phys2d.SoftBody { return s.Handle(name).(phys2d.SoftBody) }

func TestSoftBodiesHaveTheShapesWritten(t *testing.T) {
	for shape, area := range map[string]float64{
		"circle: 2":                              4 * math.Pi,
		"box: [4, 2], rounded: 0.5":              7 + math.Pi/4,
		"capsule: [4, 2]":                        4 + math.Pi,
		"segment: [[0, 0], [2, 0]], rounded: 1":  4 + math.Pi,
		"regular: {sides: 4, radius: 1}":         2,
		"shapes: [{box: [3, 1]}, {box: [1, 3]}]": 5,
		frame:                                    3,
		"size: 6, svg: '" + flagSVG + "'":        18,
	} {
		near(t, shape+": the area", start(t, "soft_bodies: [{name: j, "+shape+"}]").soft("j").Area(), area, area/100)
	}
}

func TestSoftKeysReachTheWorld(t *testing.T) {
	j := start(t, `world: {units_per_meter: 100}
soft_bodies: [{name: j, box: [200, 100], at: [30, 40], angle: 90deg, velocity: [5, 0], density: 3, spacing: 25,
  stiffness: 0.5, bend: 0.6, pressure: 20, shape_memory: 0, inflation: 1.5}]`).soft("j")
	if got := [...]float64{j.Stiffness(), j.Bend(), j.Pressure(), j.ShapeMemory(), float64(len(j.Particles()))}; got != [...]float64{0.5, 0.6, 20, 0, 24} {
		t.Errorf("the dials and the number of particles are %v", got)
	}
	near(t, "the mass", j.Mass(), 6, 1e-4)
	near(t, "the rest area", j.RestArea(), 30_000, 1)
	at(t, "the centre", j.Center(), 30, 40, 1e-3)
	at(t, "the size", j.Outline().Bounds().Size(), 100, 200, 1e-3)
	at(t, "the velocity", j.Velocity(), 5, 0, 1e-4)
}

func TestAWordIsOneSoftBodyOrOneForEachPiece(t *testing.T) {
	s := start(t, `soft_bodies:
  - {name: whole, text: hi, size: 3}
  - {name: split, text: hi, size: 3, at: [9, 0], split: pieces, mass: 2}`)
	whole, mass := s.soft("whole").Outline(), 0.0
	for i, name := range []string{"split.0", "split.1", "split.2"} {
		j := s.soft(name)
		want := whole[i].Boundary.Bounds().Center()
		at(t, name, j.Outline().Bounds().Center(), want.X+9, want.Y, 0.02)
		mass += j.Mass()
	}
	near(t, "the mass of the pieces", mass, 2, 1e-4)
}

func TestTheSoftElementsOfADrawingDoNotPushEachOtherAway(t *testing.T) {
	s := start(t, weightless+`soft_bodies: [{name: j, size: 3, split: elements, svg: '<svg xmlns="http://www.w3.org/2000/svg">
  <circle r="30" fill="gold"/><circle cx="9" r="12" fill="red"/><circle cx="9" r="3"/></svg>'}]`)
	s.run(30)
	at(t, "the iris", s.soft("j.1").Center(), 0.45, 0, 0.005)
	at(t, "the pupil", s.soft("j.2").Center(), 0.45, 0, 0.005)
}

func TestPinsSpringsAndRopesHoldSoftBodiesUp(t *testing.T) {
	s := start(t, `soft_bodies:
  - {name: j, circle: 0.5, repeat: {line: 5, to: [12, 0]}, pins: [[0, 9], {min: [2.8, 0.3], max: [3.2, 1]}]}
springs:
  - {a: [6, 3], b: j.2}
  - {a: [9, 3], b: {body: j.3, at: [9, 0.5]}}
ropes:
  - {from: [12, 3], to: j.4}`)
	s.run(120)
	for i, b := range s.softBodies {
		at(t, b.Name(), b.Center(), 3*float64(i), 0, 0.15)
	}
}

func TestADriveInflatesAndAnActionTurnsADial(t *testing.T) {
	s := start(t, weightless+`soft_bodies: [{name: j, box: [1, 1], repeat: {line: 2, to: [5, 0]}}]
drives:
  - {target: j.0.inflation, curve: [[0, 1], [1, 2]]}
  - {target: j.1.rest_area, curve: [[0, 1], [1, 0.5]]}
  - {target: j.1.at.y, curve: [[0, 0], [1, 3]]}
actions: [{key: s, set: {j.shape_memory: 0.9, j.pressure: 5}}]`)
	s.run(90)
	near(t, "the inflated area", s.soft("j.0").Area(), 2, 0.04)
	near(t, "the shrunken area", s.soft("j.1").Area(), 0.5, 0.01)
	at(t, "the driven centre", s.soft("j.1").Center(), 5, 3, 0.01)
	if s.Key("s"); s.soft("j.1").ShapeMemory() != 0.9 || s.soft("j.0").Pressure() != 5 {
		t.Error("the key turned no dial")
	}
}

func TestAKickOfEverythingMovesASoftBodyOnceAndSpinsIt(t *testing.T) {
	s := start(t, weightless+"soft_bodies: [{name: j, circle: 1}]\nactions: [{key: k, kick: {velocity: [2, 0], angular_velocity: 3}}]")
	s.Key("k")
	at(t, "the velocity", s.soft("j").Velocity(), 2, 0, 1e-4)
	top := stage.Nearest(s.soft("j").Particles(), geom.V(0, 1))
	at(t, "that of the top", top.Velocity(), -1, 0, 0.15)
}

func TestSpawnedSoftBodiesGoWithTheirParticles(t *testing.T) {
	s := start(t, weightless+"actions: [{click: true, spawn: {keep: 2, soft_body: {box: [1, 1], spacing: 0.5}}}]")
	for i := range 5 {
		s.ClickAt(geom.V(3*float64(i), 0))
		s.run(1)
	}
	if len(s.softBodies) != 2 || len(s.particles) != 16 || len(slices.Collect(s.world.Particles())) != 16 {
		t.Fatalf("%d soft bodies are left, with %d particles", len(s.softBodies), len(s.particles))
	}
	at(t, "the oldest", s.softBodies[0].Center(), 9, 0, 1e-3)
}

func TestASoftBodyIsDraggedByItsMiddle(t *testing.T) {
	s := start(t, weightless+"soft_bodies: [{name: j, circle: 1}]")
	s.Press(displaytest.Down(0), geom.V(0.2, 0), 0.05)
	s.Drag(displaytest.Far(0), geom.V(0.2, 0))
	s.run(30)
	at(t, "the centre, before the pointer moves", s.soft("j").Center(), 0, 0, 0.01)
	s.Drag(displaytest.Far(0), geom.V(6.2, 3))
	s.run(120)
	at(t, "the centre", s.soft("j").Center(), 6, 3, 0.02)
}

func TestASoftBodyIsDrawnWithoutItsParticlesAndAllocatesNothing(t *testing.T) {
	s := start(t, "soft_bodies: [{circle: 1, color: '#123456'}, {at: [5, 0], svg: '"+flagSVG+"'}]")
	l := s.frame()
	opaque := slices.DeleteFunc(slices.Clone(l.Shapes), func(s display.Shape) bool { return s.Fill.A < 0xff })
	if got := fills(&display.List{Shapes: opaque}); !slices.Equal(got, []string{"#123456", "#ff0000", "#0000ff"}) {
		t.Errorf("the opaque shapes are %v", got)
	}
	if n := testing.AllocsPerRun(5, func() { l.Clear(); s.Draw(l) }); n > 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
}

func TestArtStaysOnASquashedSoftBody(t *testing.T) {
	s := start(t, "world: {bounds: {min: [-5, 0], max: [5, 8]}}\n"+
		"soft_bodies: [{name: j, size: 3, at: [0, 4], angle: 1, shape_memory: 0.05, svg: '"+flagSVG+"'}]")
	for range 8 {
		s.run(15)
		l, skin := s.frame(), s.soft("j").Outline()[0].Boundary
		field := l.Shapes[slices.IndexFunc(l.Shapes, func(s display.Shape) bool { return s.Kind == display.Region })]
		for _, p := range l.Corners(field) {
			gap := math.Inf(1)
			for i, a := range skin {
				gap = min(gap, geom.DistToSegment(geom.V(float64(p.X), float64(p.Y)), a, skin[(i+1)%len(skin)]))
			}
			near(t, "the gap between the red field's edge and the body's", gap, 0, 0.02)
		}
	}
}
