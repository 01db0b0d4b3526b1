package stage3

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// worn returns the bounds of the splats of a part, as they are drawn.
func (s *Stage) worn(part int) geom.Box {
	shown := s.frame().Splats
	var points []geom.Vec3
	for i, p := range shown.Model.Parts {
		if int(p) == part {
			points = append(points, shown.Model.Place(i, &shown.Pose))
		}
	}
	return geom.BoxAround(points...)
}

func (s *Stage) looksAsItCollides(t *testing.T, name string, part int, tolerance float64) {
	t.Helper()
	b := s.body(name)
	drawn, solid := s.worn(part), b.Shape().Bounds(b.Pose())
	lab.NearVec(t, name+"'s least corner", drawn.Min, solid.Min, tolerance)
	lab.NearVec(t, name+"'s greatest corner", drawn.Max, solid.Max, tolerance)
}

func TestAMaterialIsAPresetOrNumbers(t *testing.T) {
	curvy := material.Baseball
	curvy.Curve, curvy.Nose = 0.1, geom.V3(0, 0, 1)
	for text, want := range map[string]material.Material{
		"flying-disc": material.FlyingDisc,
		"{curve: 0.1, preset: baseball, nose: [0, 0, 1]}": curvy,
		"{mass: 2, warm_bounce: 0.5, drag: 1}":            {Mass: 2, WarmBounce: 0.5, Drag: 1},
	} {
		b := start(t, space+"bodies: [{name: b, sphere: 1, material: "+text+"}]").body("b")
		lab.Equal(t, text, b.Material(), want)
		lab.WithinPercent(t, "its mass", b.Mass(), want.Mass, 1e-4)
	}
}

func TestAMaterialWithNoFrictionSlides(t *testing.T) {
	s := start(t, space+"floor: 0\nbodies: [{name: b, box: [1, 1, 1], at: [0, 0.5, 0], velocity: [1, 0, 0], material: {friction: 0}}]")
	s.run(60)
	at(t, "its velocity", s.body("b").Velocity(), 1, 0, 0, 1e-3)
}

func TestAKitCollidesAsItLooksUnlessItIsGivenAShape(t *testing.T) {
	s := start(t, space+`
floor: 0
bodies:
  - {name: ball, kit: {sphere: 0.5, at: [0, 1, 0]}, detail: 0.05, at: [-3, 0, 0], velocity: [0, 0, 1]}
  - {name: bench, kit: {box: [0.4, 1, 1], at: [1, 0, 0], mirror: x}, detail: 0.05, at: [0, 1, 0], rotation: {y: 1}, repeat: {line: 2, to: [0, 1, 4]}, jitter: {size: 0.3}}
  - {name: boxed, kit: {sphere: 0.5}, detail: 0.05, box: [2, 2, 2], at: [4, 1, 0]}
`)
	s.run(30)
	for part, name := range []string{"ball", "bench.0", "bench.1"} {
		s.looksAsItCollides(t, name, part, 0.15)
	}
	for name, want := range map[string][]phys3d.Form{"ball": {phys3d.SphereForm}, "bench.0": {phys3d.HullForm, phys3d.HullForm}, "boxed": {phys3d.BoxForm}} {
		var forms []phys3d.Form
		for p := range s.body(name).Shape().Parts() {
			forms = append(forms, p.Form())
		}
		lab.Equal(t, name+" has the right forms", slices.Equal(forms, want), true)
	}
	for _, batch := range s.frame().Batches {
		lab.Equal(t, "the shapes that are drawn", len(batch.Instances), 0)
	}
}

func TestACaptureIsStoodUpSizedAndCentred(t *testing.T) {
	var capture []byte // a block 4 by 2 by 1, far from the origin, in the .splat format
	for i := range 9 * 5 * 3 {
		capture = lab.Must(binary.Append(capture, binary.LittleEndian, []float32{50 + float32(i%9)/2, 7 + float32(i/9%5)/2, float32(i/45) / 2, 0.2, 0.2, 0.2}))
		capture = append(capture, 200, 100, 50, 255, 255, 128, 128, 128)
	}
	folder := t.TempDir()
	for name, data := range map[string][]byte{
		"block.splat": capture,
		"scene.yaml":  []byte(space + "bodies: [{name: b, splats: block.splat, size: 2, up: -z, at: [1, 2, 3]}]"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := lab.Must(New(lab.Must(scenefile.Load(filepath.Join(folder, "scene.yaml"))).(*scenefile.File3)))
	at(t, "its middle", s.worn(0).Center(), 1, 2, 3, 1e-3)
	at(t, "its size", s.worn(0).Size(), 2, 0.5, 1, 1e-3)
	s.looksAsItCollides(t, "b", 0, 1e-3)
}

func TestSplatsAreMadeOnceAndShownOnlyWhileTheirBodiesLast(t *testing.T) {
	s := start(t, weightless+`
bodies: [{name: first, kit: {sphere: 1}, detail: 0.2, at: [9, 0, 0]}]
actions: [{key: a, spawn: {keep: 2, body: {kit: {sphere: 1}, detail: 0.2, velocity: [0, 0, 5]}}}]
`)
	shown := func() (places []geom.Vec3) {
		for _, p := range s.frame().Splats.Pose.Parts {
			if p.Fade == 0 {
				places = append(places, p.Offset)
			}
		}
		return places
	}
	model := s.frame().Splats.Model
	s.body("first").Remove()
	for presses := range 6 {
		lab.Equal(t, "the parts shown", len(shown()), min(presses, 2))
		for _, b := range s.Bodies() {
			lab.Equal(t, "a body is shown", slices.Contains(shown(), b.Position()), true)
		}
		s.Key("a")
		s.run(30)
	}
	s.Reset()
	lab.Equal(t, "the model after a reset", s.frame().Splats.Model, model)
	lab.Equal(t, "the parts shown then", len(shown()), 1)
}

func TestHomePutsBodiesBackAsTheyStarted(t *testing.T) {
	s := start(t, space+"bodies: [{name: b, box: [1, 2, 3], at: [1, 2, 3], velocity: [1, 0, 0], angular_velocity: [1, 2, 3]}]\nactions: [{key: a, home: true}]")
	s.run(30)
	first := s.World().Hash()
	s.Key("a")
	at(t, "its position", s.body("b").Position(), 1, 2, 3, 0)
	s.run(30)
	lab.Equal(t, "the hash as long after", s.World().Hash(), first)
}
