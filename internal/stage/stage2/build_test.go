package stage2

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

func TestRulesReachTheWorld(t *testing.T) {
	c := start(t, `world: {dimensions: 2, units_per_meter: 100, drag: 0.01, restitution: 0.5, friction: 0, sleep: false,
  particle_collisions: true, substeps: 8, iterations: 2, integrator: rk4, response: simple, min_hit_speed: 7, max_frame: 1}`).World().Config()
	if c.Gravity != geom.V(0, -1000) || c.Drag != 0.01 || c.Restitution != 0.5 || c.Friction != phys2d.Some(0) || !c.NoSleep ||
		!c.ParticleCollisions || c.Substeps != 8 || c.Iterations != 2 || c.Integrator != phys2d.RK4 || c.Response != phys2d.Simple ||
		c.MinHitSpeed != 7 || c.MaxFrame != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestShapesHaveTheSizesWritten(t *testing.T) {
	for shape, want := range map[string]struct{ width, height, area float64 }{
		"circle: 2":                      {4, 4, 4 * math.Pi},
		"box: [4, 2]":                    {4, 2, 8},
		"box: [4, 2], rounded: 0.5":      {4, 2, 7 + math.Pi/4},
		"capsule: [4, 2]":                {4, 2, 4 + math.Pi},
		"capsule: [2, 4]":                {2, 4, 4 + math.Pi},
		"capsule: [2, 2]":                {2, 2, math.Pi},
		"regular: {sides: 4, radius: 1}": {math.Sqrt2, math.Sqrt2, 2},
		"regular: {sides: 4, radius: 1}, rounded: 0.5":      {math.Sqrt2, math.Sqrt2, 1 + math.Pi/4},
		"polygon: [[0, 0], [4, 0], [1, 1], [0, 3]]":         {4, 3, 6},
		"segment: [[0, 0], [3, 1]]":                         {3, 1, 0},
		"chain: [[0, 0], [1, 2], [3, 0]]":                   {3, 2, 0},
		"loop: [[0, 0], [3, 0], [1, 2]]":                    {3, 2, 0},
		"shapes: [{box: [2, 1], angle: 90deg, at: [3, 0]}]": {1, 2, 2},
		"shapes: [{box: [1, 1]}, {circle: 1, at: [3, 0]}]":  {4.5, 2, 1 + math.Pi},
	} {
		got := start(t, "bodies: [{name: b, "+shape+"}]").body("b").Shape()
		at(t, shape+": the size", got.Bounds(phys2d.Pose{}).Size(), want.width, want.height, 1e-9)
		near(t, shape+": the area", got.Area(), want.area, 1e-9)
	}
}

func TestRepeatsLayOutCopies(t *testing.T) {
	for repeat, want := range map[string][][2]float64{
		"{grid: [2, 2]}": {{9, 5}, {11, 5}, {9, 6}, {11, 6}},
		"{grid: [1, 3], spacing: [4, 2], stagger: true}": {{10, 5}, {12, 7}, {10, 9}},
		"{pyramid: 2}":           {{9, 5}, {11, 5}, {10, 6}},
		"{line: 3, to: [20, 7]}": {{10, 5}, {15, 6}, {20, 7}},
		"{ring: 4, radius: 3}":   {{13, 5}, {10, 8}, {7, 5}, {10, 2}},
	} {
		s := start(t, "bodies: [{box: [2, 1], at: [10, 5], repeat: "+repeat+"}]")
		if len(s.bodies) != len(want) {
			t.Fatalf("%s: %d bodies", repeat, len(s.bodies))
		}
		for i, b := range s.bodies {
			at(t, repeat, b.Position(), want[i][0], want[i][1], 1e-5)
		}
	}
}

func TestRowsStackAgainstGravity(t *testing.T) {
	s := start(t, "world: {gravity: [0, 10]}\nparticles: [{name: p, radius: 1, repeat: {grid: [1, 2]}}]")
	at(t, "the second row", s.particle("p.last").Position(), 0, -2, 1e-6)
	if !s.frame().YDown {
		t.Error("y should run down the screen")
	}
}

func TestLayersAndGroupsDecideWhatFallsThrough(t *testing.T) {
	s := start(t, `
bodies:
  - {name: ghost, circle: 0.5, at: [-3, 1], ignore: ground}
  - {name: kin, circle: 0.5, at: [0, 1], group: family}
  - {name: solid, circle: 0.5, at: [3, 1], layers: [balls, default]}
  - {kind: static, box: [20, 1], at: [0, -0.5], layers: ground, group: family}
`)
	s.run(90)
	for name, falls := range map[string]bool{"ghost": true, "kin": true, "solid": false} {
		if y := s.body(name).Position().Y; y < 0 != falls {
			t.Errorf("%s is at a height of %.2f", name, y)
		}
	}
}

func TestRopesAndChainsHangFromTheEdgeOfABody(t *testing.T) {
	s := start(t, `
bodies: [{name: load, circle: 0.5, at: [0, -4], mass: 2, repeat: {line: 2, to: [5, -4]}}]
chains: [{name: chain, from: [0, 0], to: load.0, links: 7}]
ropes: [{name: rope, from: [5, 0], to: load.1, links: 7, radius: 0.05}]
`)
	at(t, "the last link", s.body("chain.last").Position(), 0, -3.25, 1e-4)
	at(t, "the last particle", s.particle("rope.last").Position(), 5, -3, 1e-4)
	s.run(120)
	at(t, "the load on the chain", s.body("load.0").Position(), 0, -4, 0.05)
	at(t, "the load on the rope", s.body("load.1").Position(), 5, -4, 0.05)
}

func TestALightChainHoldsAHeavyLoad(t *testing.T) {
	s := start(t, `
bodies: [{name: load, circle: 0.5, at: [0, -5.5], mass: 100}]
chains: [{from: [0, 0], to: load}]
`)
	s.run(300)
	at(t, "the load", s.body("load").Position(), 0, -5.5, 0.16)
}

func TestASpringObeysHookesLaw(t *testing.T) {
	s := start(t, `
particles: [{name: pin, pinned: true}, {name: bob, at: [0, -1], mass: 2}]
springs: [{a: pin, b: bob, length: 1.5, k: 100, damping: 20}]
`)
	s.run(180)
	at(t, "the bob", s.particle("bob").Position(), 0, -1.7, 0.005)
}

func TestJointsTakeLimitsMotorsAndBreaking(t *testing.T) {
	s := start(t, `
bodies: [{name: arm, box: [2, 0.2], at: [1, 0], repeat: {line: 6, to: [1, 25]}}]
joints:
  - {name: limited, type: hinge, b: arm.0, at: [0, 0], limits: [-30deg, 30deg]}
  - {name: locked, type: hinge, b: arm.1, at: [0, 5], limits: [0, 0]}
  - {name: braked, type: hinge, a: world, b: arm.2, at: [0, 10], motor: {speed: 0}}
  - {name: driven, type: slider, b: arm.3, axis: [1, 0], motor: {speed: 2}}
  - {name: weak, type: weld, b: arm.4, break_force: 1}
  - {name: rod, type: distance, b: arm.5, at: [1, 27]}
`)
	s.run(120)
	for name, want := range map[string]float64{"limited": -math.Pi / 6, "locked": 0, "braked": 0, "driven": 4, "rod": 0} {
		near(t, "the travel of "+name, s.joint(name).Travel(), want, 0.03)
	}
	if s.joint("weak").Valid() {
		t.Error("the weak joint should have broken")
	}
}

func TestAFieldOfNoStrengthDoesNothing(t *testing.T) {
	s := start(t, weightless+`
particles: [{name: p, at: [2, 0]}]
fields: [{name: sun, type: attractor, strength: 0}, {type: wind, velocity: [5, 5], strength: 0}]
actions: [{key: a, set: {sun.strength: 4}}]
`)
	s.run(10)
	at(t, "the velocity", s.particle("p").Velocity(), 0, 0, 0)
	s.Key("a")
	s.run(6)
	at(t, "the velocity", s.particle("p").Velocity(), -0.1, 0, 0.002)
}

func TestMembersAreNamedInOrder(t *testing.T) {
	s := start(t, `
particles: [{name: a}, {}]
cloths: [{name: c, from: [0, 1], to: [1, 2], columns: 2, rows: 2}]
ropes: [{name: r, from: c.last, path: [[3, 3]], links: 2}]
`)
	var got []string
	for name := range s.Particles() {
		got = append(got, name)
	}
	if want := []string{"a", "", "c.0", "c.1", "c.2", "c.3", "r.0", "r.1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
