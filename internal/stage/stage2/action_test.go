package stage2

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

func TestDrivesFollowTheirRules(t *testing.T) {
	for rule, want := range map[string][5]float64{ // at each half second
		"sine: {amplitude: 2, period: 2}":                          {1, 3, 1, -1, 1},
		"sine: {amplitude: 2, period: 2, phase: 90deg, center: 0}": {2, 0, -2, 0, 2},
		"curve: [[0.5, 2], [1.5, 4]]":                              {2, 2, 3, 4, 4},
		"curve: [[0, 0], [0.5, 4], [1, 0]], loop: true":            {0, 4, 0, 4, 0},
		"curve: [[0, 0], [2, 32]], smooth: true":                   {0, 5, 16, 27, 32},
	} {
		s := start(t, `
world: {gravity: [1, 0]}
bodies: [{name: b, kind: kinematic, circle: 1, at: [7, 1], angle: 1}]
drives: [{target: world.gravity.x, `+rule+"}, {target: b.at.y, "+rule+"}, {target: b.angle, "+rule+"}]")
		for _, x := range want {
			near(t, rule+": gravity", s.World().Config().Gravity.X, x, 1e-9)
			at(t, rule+": the body", s.body("b").Position(), 7, x, 1e-4)
			near(t, rule+": the angle", s.body("b").Angle(), x, 0.01)
			s.run(30)
		}
	}
}

func TestADrivenBodyCarriesWhatRestsOnIt(t *testing.T) {
	s := start(t, `
bodies: [{name: tray, kind: kinematic, box: [2, 0.2]}, {name: cup, box: [0.5, 0.5], at: [0, 0.35]}]
drives: [{target: tray.at.x, curve: [[0.5, 0], [3.5, 4]], smooth: true}]
`)
	s.run(240)
	at(t, "the cup", s.body("cup").Position(), 4, 0.35, 0.05)
}

func TestKicksPickTheirTargets(t *testing.T) {
	s := start(t, weightless+`
bodies: [{name: row, circle: 0.5, repeat: {line: 3, to: [8, 0]}}, {name: lift, kind: kinematic, circle: 1, at: [0, 9]}]
actions:
  - {key: a, kick: {velocity: [0, 1], angular_velocity: 180deg}}
  - {key: b, kick: {target: row, pick: random, velocity: [1, 0]}}
  - {click: true, kick: {target: row, pick: nearest, velocity: [0, 10]}}
`)
	s.Key("a")
	s.Key("b")
	s.Key("")
	s.ClickAt(geom.V(7, 3))
	sideways := 0.0
	for name, up := range map[string]float64{"row.0": 1, "row.1": 1, "row.2": 11, "lift": 0} {
		near(t, "the rise of "+name, s.body(name).Velocity().Y, up, 1e-6)
		sideways += s.body(name).Velocity().X
	}
	near(t, "the sum of the random kicks", sideways, 1, 1e-6)
	near(t, "the spin", s.body("row.0").AngularVelocity(), math.Pi, 1e-6)
}

func TestSpawningKeepsTheNewest(t *testing.T) {
	s := start(t, weightless+"actions: [{every: 0.5, spawn: {keep: 3, particle: {velocity: [2, 0]}}}]")
	s.run(299)
	var got []float64
	for p := range s.World().Particles() {
		got = append(got, math.Round(p.Position().X))
	}
	if slices.Sort(got); !slices.Equal(got, []float64{1, 2, 3}) {
		t.Errorf("particles are at %v", got)
	}
}

func TestSetAndCycleChangeSettings(t *testing.T) {
	s := start(t, `
world: {integrator: verlet}
particles: [{name: p.q, repeat: {line: 2, to: [1, 0]}}]
actions:
  - {key: I, label: next, cycle: {world.integrator: [euler, verlet, rk4], world.gravity: [[0, -10], [3, 4]]}}
  - {key: space, set: {p.q.mass: 3, p.q.last.pinned: true}}
labels: [{text: "{world.integrator} at {world.gravity}, {not a setting}"}]
`)
	for _, want := range []string{"rk4 at 3, 4", "euler at 0, -10", "verlet at 3, 4"} {
		s.Key("i")
		if got := s.frame().Labels[0].Text; got != want+", {not a setting}" {
			t.Errorf("the label is %q; want %q", got, want)
		}
	}
	s.Key("space")
	if a, b := s.particle("p.q.0"), s.particle("p.q.1"); a.Mass() != 3 || b.Mass() != 3 || a.Pinned() || !b.Pinned() {
		t.Errorf("masses are %g and %g, and pinned is %t and %t", a.Mass(), b.Mass(), a.Pinned(), b.Pinned())
	}
	if got, want := s.frame().Hints, []display.Hint{{Key: "i", Action: "next"}, {Key: "space", Action: "set p.q.mass"}}; !slices.Equal(got, want) {
		t.Errorf("the hints are %v; want %v", got, want)
	}
}
