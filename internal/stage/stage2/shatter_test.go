package stage2

import (
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display/displaytest"
)

func (s *Stage) bodyCount() (n int) {
	for range s.World().Bodies() {
		n++
	}
	return n
}

func TestABodyBreaksOnlyWhenHitHardEnough(t *testing.T) {
	for speed, want := range map[string]int{"4": 2, "6": 10} {
		s := start(t, weightless+`bodies:
  - {kind: static, box: [0.2, 2], breaks: {speed: 5, shards: 9}}
  - {name: stone, circle: 0.2, at: [-1, 0], mass: 5, velocity: [`+speed+`, 0]}`)
		s.run(60)
		if through := s.body("stone").Position().X > 1; s.bodyCount() != want || through != (want > 2) {
			t.Errorf("at %s m/s: %d bodies and the stone at %v, want %d", speed, s.bodyCount(), s.body("stone").Position(), want)
		}
	}
}

func TestAClickBreaksThePaneUnderIt(t *testing.T) {
	s := start(t, weightless+`bodies:
  - {name: long, kind: static, box: [8, 1], breaks: {speed: 50, shards: 7}}
  - {name: short, kind: static, box: [1, 1], at: [4, 2], breaks: {speed: 50}}
  - {name: wall, kind: static, box: [1, 1], at: [0, -9]}
actions: [{click: true, break: {pick: nearest, burst: 2}}, {key: b, break: {}}, {key: w, break: {target: wall, shards: 3}}]`)
	click := geom.V(3.5, 0)
	s.Press(displaytest.Down(0), click, 0.1)
	if s.body("long").Valid() || s.bodyCount() != 9 {
		t.Fatalf("%d bodies after the click", s.bodyCount())
	}
	for shard := range s.shards {
		if shard.Velocity().Dot(shard.Center().Sub(click)) <= 0 || shard.Velocity().Len() > 2 {
			t.Errorf("the shard at %v has a velocity of %v", shard.Center(), shard.Velocity())
		}
	}
	for _, key := range "bbww" {
		s.Key(string(key))
	}
	near(t, "bodies", float64(s.bodyCount()), 7+20+3, 0)
}

func TestShardsGoWithTheSpawnedBodyThatTheyWere(t *testing.T) {
	s := start(t, `actions: [{key: a, spawn: {keep: 2, body: {circle: 1, breaks: {speed: 50, shards: 5}}}}, {key: a, break: {}}]`)
	for range 6 {
		s.Key("a")
	}
	if s.bodyCount() != 10 || len(s.shards) != 10 || len(s.brittle) != 2 {
		t.Errorf("%d bodies, %d shards and %d that were brittle", s.bodyCount(), len(s.shards), len(s.brittle))
	}
}

func TestShardsKeepTheirColours(t *testing.T) {
	s := start(t, `bodies: [{name: flag, shapes: [{box: [2, 2], color: "#ff0000"}, {circle: 0.2, color: "#0000ff"}]}]
actions: [{key: b, break: {target: flag, shards: 2}}]`)
	s.Key("b")
	if colors := fills(s.frame()); !slices.Contains(colors, "#ff0000") || !slices.Contains(colors, "#0000ff") {
		t.Errorf("drew %v", colors)
	}
}

func TestALatticeIsBuiltKickedAndDrawn(t *testing.T) {
	s := start(t, weightless+`lattices: [{name: block, from: [0, 0], to: [2, 1], columns: 3, rows: 2, mass: 6, velocity: [1, 0]}]
actions: [{click: true, kick: {target: block, pick: nearest, velocity: [0, 5]}}]`)
	s.ClickAt(geom.V(3, 3))
	at(t, "the kicked mass's velocity", s.particle("block.last").Velocity(), 1, 5, 0)
	at(t, "another's", s.particle("block.4").Velocity(), 1, 0, 0)
	near(t, "a wash, the springs and the masses", float64(len(s.frame().Shapes)), 1+11+6, 0)
	s.particle("block.0").Remove()
	near(t, "what is left of them, with no wash over the tear", float64(len(s.frame().Shapes)), 8+5, 0)
}

func TestMistakesInBreakingAndLatticesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"bodies: [{circle: 1, breaks: {shards: 5}}]":                      "speed",
		"bodies: [{circle: 1, breaks: {speed: 0.5}}]":                     "breaks.speed: is less than the world's min_hit_speed, 1",
		"bodies: [{circle: 1, breaks: {speed: 5, shards: 5000}}]":         "from 2 to 1000",
		"bodies: [{segment: [[0, 0], [1, 0]], breaks: {speed: 5}}]":       "only for a shape with an area",
		cast + "actions: [{key: b, break: {target: bob}}]":                `"bob" is not a rigid body`,
		cast + "actions: [{key: b, break: {pick: nearest}}]":              "break.pick: nearest is only for",
		"lattices: [{from: [0, 0], to: [1, 0]}]":                          "so that the lattice has an area",
		"lattices: [{from: [0, 0], to: [1, 1], rows: 999, columns: 999}]": "past the limit",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
