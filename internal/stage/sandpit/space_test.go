package sandpit_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys3d"
)

var space = stagetest.ParserOf(stage3.New)

const (
	solid = "world: {dimensions: 3}\nview: {eye: [0, 0, 9], target: [0, 0, 0]}\n"
	cube  = "container: {box: [2, 2, 2]}, cells: 12, fills: [{below: -0.5}]"
)

// top returns where the container's +y points.
func top(s *stage3.Stage) geom.Vec3 {
	_, frame := s.Sand()
	return frame.Rotation.Rotate(geom.Vec3{Y: 1})
}

// heap returns the middle of the grains, in the world.
func heap(s *stage3.Stage) (sum geom.Vec3) {
	w, frame := s.Sand()
	for _, g := range w.AppendGrains(nil) {
		sum = sum.Add(g.Position)
	}
	return frame.ToWorld(sum.Scale(1 / float64(w.Count())))
}

func TestEachContainerHoldsItsVolumeAndHasGlass(t *testing.T) {
	for container, volume := range map[string]float64{
		"{box: [2, 1, 1], rotation: {y: 30deg}, at: [5, 0, 0]}":  2,
		"{min: [0, 0, 0], max: [2, 1, 1], except: {above: 0.5}}": 1,
		"{sphere: 1}":           4 * math.Pi / 3,
		"{cylinder: [2, 2, 1]}": math.Pi,
		"{hourglass: {width: 1, height: 2, neck: 1}}":                                                     math.Pi / 2,
		"{outline: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]], thickness: 1, rotation: {y: 90deg}}": 3,
		`{mesh: "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", size: 3}`:     4.5,
	} {
		s := space.Start(t, solid+"sand: {cells: 32, fills: [{}], container: "+container+"}")
		w, _ := s.Sand()
		var frame display.List3
		s.Draw(&frame)
		if got := float64(w.Count()) * math.Pow(w.CellSize(), 3); math.Abs(got/volume-1) > 0.04 {
			t.Errorf("%s holds %.3f, want %.3f", container, got, volume)
		}
		if len(frame.Batches) != 1 || len(frame.Sand.Grains) == 0 || len(frame.Sand.Walls) != 0 {
			t.Errorf("%s is drawn as %d models, %d grains and %d runs of wall", container, len(frame.Batches), len(frame.Sand.Grains), len(frame.Sand.Walls))
		}
	}
}

func TestATurnCarriesWhatItHoldsAndTheSandFallsToTheNewBottom(t *testing.T) {
	s := space.Start(t, solid+`bodies: [{name: lid, kind: static, box: [2, 0.1, 2], at: [3, 1.1, 0]}]
sand: {at: [3, 0, 0], holds: lid, `+cube+`}
actions: [{key: t, turn: {by: {z: 180deg}}}, {key: u, set: {sand.rotation: [0, 0, 0]}}]`)
	s.Key("t")
	run(s, 3)
	if lid := s.Handle("lid").(phys3d.Body).Position(); lid.Dist(geom.V3(3, -1.1, 0)) > 1e-4 || heap(s).Y > -0.6 {
		t.Errorf("the lid is at %.3f, and the sand at %.3f", lid, heap(s))
	}
	if s.Key("u"); top(s).Y < 0.999 {
		t.Errorf("set back, its top is towards %.3f", top(s))
	}
}

func TestADrivenAngleAndASpinAddUp(t *testing.T) {
	s := space.Start(t, solid+"sand: {angular_velocity: {y: 90deg}, "+cube+"}\ndrives: [{target: sand.rotation.z, curve: [[0, 0], [0.5, 90deg]]}]")
	run(s, 1)
	if w, frame := s.Sand(); top(s).Dist(geom.Vec3{Z: 1}) > 1e-6 || frame.Rotation.Rotate(w.Spin()).Dist(geom.Vec3{Y: math.Pi / 2}) > 1e-6 {
		t.Errorf("its top is towards %.3f, and the grains feel a spin of %.3f", top(s), w.Spin())
	}
}

func TestDraggingTurnsTheContainerAndAThrowCoastsToRest(t *testing.T) {
	s := space.Start(t, solid+"sand: {"+cube+"}")
	hand := stagetest.NewHand(s)
	if hand.Press(geom.V3(2, 0, 0)) {
		t.Fatal("a press beside the container should be the camera's")
	}
	hand.Carry(geom.Vec3{}, geom.V3(0, -0.5, 0))
	if hand.Wait(1); math.Abs(top(s).Z-math.Sin(0.5)) > 0.03 {
		t.Errorf("pulled down by half its radius, its top is towards %.3f", top(s))
	}

	hand.Press(geom.Vec3{})
	hand.Move(geom.V3(0, 0.5, 0), 0.15)
	gesture := hand.Release()
	hand.Wait(5)
	if w, _ := s.Sand(); gesture != hands.Throw || top(s).Z > -0.5 || w.Spin() != (geom.Vec3{}) {
		t.Errorf("after a %v, its top is towards %.3f and it spins at %v", gesture, top(s), w.Spin())
	}
}

func TestAnUprightContainerSettlesOnWhicheverEndIsNearer(t *testing.T) {
	for pull, want := range map[float64]float64{-0.8: 1, -2.4: -1} {
		s := space.Start(t, solid+"sand: {upright: true, "+cube+"}")
		hand := stagetest.NewHand(s)
		hand.Carry(geom.Vec3{}, geom.Vec3{Y: pull})
		if hand.Wait(2); math.Abs(top(s).Y-want) > 1e-3 {
			t.Errorf("pulled by %g, its top is towards %.3f", pull, top(s))
		}
	}
}

func TestATapActsOnTheGrainUnderItHoweverTheContainerIsTurned(t *testing.T) {
	s := space.Start(t, solid+`sand: {container: {box: [2, 2, 2]}, cells: 12, rotation: {y: 180deg}, fills: [{kind: damp}]}
actions: [{click: true, dig: {box: [0.3, 5, 0.3]}}]`)
	stagetest.NewHand(s).Tap(geom.V3(0.5, 0, 1))
	w, frame := s.Sand()
	_, near := w.GrainAt(frame.ToLocal(geom.V3(0.55, 0, 0.95)))
	if _, far := w.GrainAt(frame.ToLocal(geom.V3(-0.55, 0, -0.95))); near || !far {
		t.Errorf("a grain under the tap: %t; and across from it: %t", near, far)
	}
}

func TestMistakesInSpaceAreToldWhereTheyAre(t *testing.T) {
	for text, says := range map[string]string{
		"sand: {cells: 8}":                                               "needs container",
		"sand: {container: {below: 1}}":                                  "with a shape, or with min and max",
		"sand: {container: {sphere: 1}, cells: 300}":                     "more than the limit of 16777216",
		"sand: {container: {text: a}}":                                   "needs thickness",
		"sand: {container: {mesh: vase.obj}}":                            "not loaded from a file",
		"sand: {container: {hourglass: {width: 1, height: 2, neck: 3}}}": "wider than",
		"sand: {container: {sphere: 1}, back: {text: a}}":                "with a front",
		"sand: {container: {sphere: 1}, brushes: []}":                    "2D scene",
		"bodies: [{name: b, sphere: 1}]\nsand: {holds: b, " + cube + "}": "kind: static",
		"actions: [{key: t, turn: {by: {z: 1}}}]":                        "a scene with sand",
	} {
		space.Refuses(t, solid+text, says)
	}
}
