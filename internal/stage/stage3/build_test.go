package stage3

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys3d"
)

func TestShapesHaveTheSizesWritten(t *testing.T) {
	for shape, want := range map[string]struct{ x, y, z, volume float64 }{
		"sphere: 2":                    {4, 4, 4, 32 * math.Pi / 3},
		"box: [4, 2, 3]":               {4, 2, 3, 24},
		"box: [2, 2, 2], rounded: 0.5": {2, 2, 2, 4 + 3*math.Pi/4 + math.Pi/6},
		"capsule: [2, 4, 2]":           {2, 4, 2, 10 * math.Pi / 3},
		"capsule: [2, 2, 4]":           {2, 2, 4, 10 * math.Pi / 3},
		"capsule: [2, 2, 2]":           {2, 2, 2, 4 * math.Pi / 3},
		"cylinder: [2, 2, 2]":          {2, 2, 2, 2 * math.Pi},
		"cylinder: [0.5, 2, 2]":        {0.5, 2, 2, math.Pi / 2},
		"hull: [[0, 0, 0], [4, 0, 0], [0, 2, 0], [0, 0, 3], [1, 0.1, 0.1]]": {4, 2, 3, 4},
		"mesh: " + wedge:                                                                    {1, 0.5, 0.25, 1.0 / 48},
		"mesh: " + wedge + ", size: 4, up: z":                                               {4, 1, 2, 4.0 / 3},
		"mesh: " + wedge + ", scale: 2, kind: static":                                       {8, 4, 2, 0},
		"mesh: " + wedge + ", scale: 1, kind: static, convex: true":                         {4, 2, 1, 4.0 / 3},
		"height_field: {heights: [[0, 1, 0], [2, 0, 0]]}, kind: static":                     {2, 2, 1, 0},
		"height_field: {heights: [[0, 1], [2, 0]], size: [5, 7]}, kind: static":             {5, 2, 7, 0},
		"shapes: [{box: [2, 1, 1], rotation: {y: 90deg}}, {box: [1, 1, 1], at: [3, 0, 0]}]": {4, 1, 2, 3},
	} {
		got := start(t, space+"bodies: [{name: b, "+shape+"}]").body("b").Shape()
		at(t, shape+": the size", got.Bounds(phys3d.Pose{}).Size(), want.x, want.y, want.z, 1e-5)
		if math.Abs(got.Volume()-want.volume) > 1e-5 {
			t.Errorf("%s: the volume is %g; want %g", shape, got.Volume(), want.volume)
		}
	}
}

func TestACopyOfAnotherSizeIsDrawnAsLargeAsItIs(t *testing.T) {
	for _, shape := range []string{"box: [1, 2, 3], rounded: 0.2", "cylinder: [1, 1, 3], rounded: 0.1", "mesh: " + wedge + ", scale: 1"} {
		s := start(t, space+"bodies: [{name: b, jitter: {size: 0.9}, shapes: [{at: [1, 2, 3], rotation: {x: 90deg}, "+shape+"}]}]")
		var drawn []geom.Vec3
		batch := s.frame().Batches[0]
		for _, v := range batch.Model.Vertices {
			i, p := batch.Instances[0], v.Position
			turn := geom.Rotation{X: float64(i.Rotation[0]), Y: float64(i.Rotation[1]), Z: float64(i.Rotation[2]), W: float64(i.Rotation[3])}
			drawn = append(drawn, turn.Rotate(widen(p).Scale(float64(i.Size[0]))).Add(widen(i.At)))
		}
		got, want := geom.BoxAround(drawn...), s.body("b").Shape().Bounds(phys3d.Pose{})
		if s.bodies[0].scale == 1 || got.Min.Dist(want.Min) > 0.02 || got.Max.Dist(want.Max) > 0.02 {
			t.Errorf("%s: at a scale of %.2f it fills %.2f, and is drawn in %.2f", shape, s.bodies[0].scale, want, got)
		}
	}
}

func widen(p display.Point3) geom.Vec3 { return geom.V3(float64(p[0]), float64(p[1]), float64(p[2])) }

func TestEachWayToWriteARotation(t *testing.T) {
	for rotation, x := range map[string][3]float64{
		"0":                                {1, 0, 0},
		"{y: 90deg}":                       {0, 0, -1},
		"[0, 0, 1.5707963]":                {0, 1, 0},
		"{y: 90deg, z: 30deg}":             {0, 0.5, -math.Sqrt(0.75)},
		"{x: 90deg, z: 90deg}":             {0, 0, 1},
		"{axis: [1, 1, 1], angle: 120deg}": {0, 1, 0},
		"[0, 0.707, 0, 0.707]":             {0, 0, -1},
		"{x: -90deg, y: 30deg, z: 60deg}":  {0, 0, -1},
	} {
		turn := start(t, space+"bodies: [{name: b, sphere: 1, rotation: "+rotation+"}]").body("b").Rotation()
		at(t, rotation+": x", turn.Rotate(geom.Vec3{X: 1}), x[0], x[1], x[2], 1e-6)
		if _, off := scenefile.AnglesOf(turn).Turn().Then(turn.Inverse()).AxisAngle(); off > 1e-5 {
			t.Errorf("%s: read back as angles, it is off by %g", rotation, off)
		}
	}
}

func TestNoSpinMayBeWrittenAsIn2D(t *testing.T) {
	spin := start(t, space+"bodies: [{name: b, sphere: 1, angular_velocity: 0}]").body("b").AngularVelocity()
	at(t, "the spin", spin, 0, 0, 0, 0)
}

func TestRepeatsLayOutCopies(t *testing.T) {
	for repeat, want := range map[string][][3]float64{
		"{grid: [2, 1, 2]}": {{9, 5, -2}, {11, 5, -2}, {9, 5, 2}, {11, 5, 2}},
		"{grid: [1, 3, 1], spacing: [4, 2, 1], stagger: true}": {{10, 5, 0}, {12, 7, 0}, {10, 9, 0}},
		"{pyramid: 2}":              {{9, 5, -2}, {11, 5, -2}, {9, 5, 2}, {11, 5, 2}, {10, 6, 0}},
		"{line: 3, to: [20, 7, 2]}": {{10, 5, 0}, {15, 6, 1}, {20, 7, 2}},
		"{ring: 4, radius: 2}":      {{12, 5, 0}, {10, 5, -2}, {8, 5, 0}, {10, 5, 2}},
		"{curve: 4, through: [[10, 5, 0], [10, 5, 1], [10, 5, 9]]}": {{10, 5, 0}, {10, 5, 3}, {10, 5, 6}, {10, 5, 9}},
		"{curve: 3, through: [[13, 5, 4], [16, 5, 0]]}":             {{10, 5, 0}, {13, 5, 4}, {16, 5, 0}},
	} {
		s := start(t, space+"bodies: [{name: b, box: [2, 1, 4], at: [10, 5, 0], repeat: "+repeat+"}]")
		if len(s.bodies) != len(want) || s.file.Bodies[0].Repeat.Count() != len(want) {
			t.Fatalf("%s makes %d bodies", repeat, len(s.bodies))
		}
		for i, p := range want {
			at(t, repeat, s.body(fmt.Sprint("b.", i)).Position(), p[0], p[1], p[2], 1e-5)
		}
	}
	for _, repeat := range []string{"{ring: 4, radius: 2}", "{curve: 4, through: [[0, 3, 9]]}"} {
		last := start(t, space+"bodies: [{name: b, sphere: 1, repeat: "+repeat+"}]").body("b.last")
		at(t, repeat+": the last one's x", last.Rotation().Rotate(geom.Vec3{X: 1}), 0, 0, 1, 1e-5)
	}
}

func TestTheFloorIsSquareToGravityInAnyUnit(t *testing.T) {
	s := start(t, `
world: {dimensions: 3, gravity: [0, 0, -1000], units_per_meter: 100}
floor: {height: 30, restitution: 0}
bodies: [{name: b, box: [50, 50, 50], at: [4000, -900, 300]}]`)
	s.run(120)
	at(t, "the box", s.body("b").Position(), 4000, -900, 55, 0.5)
	if l := s.frame(); l.View.Up != (geom.Vec3{Z: 1}) || math.Abs(l.Ground.Height-30) > 1e-3 || l.View.Target.Dist(geom.V3(4000, -900, 150)) > 100 {
		t.Errorf("the view is %+v, and the ground %+v", l.View, l.Ground)
	}
}

func TestEachJointLetsItsBodyMoveAsTheFileSays(t *testing.T) {
	for joint, want := range map[string][3]float64{
		"type: weld":                       {1, 0, 0},
		"type: hinge, axis: [0, 1, 0]":     {1, 0, 0},
		"type: hinge, limits: [-90deg, 0]": {0, -1, 0},
		"type: hinge, axis: [0, 1, 0], limits: [0, 90deg], motor: {speed: 2, max_force: 5000}": {0, 0, -1},
		"type: slider, axis: [0, 1, 0], limits: [-2, 0]":                                       {1, -2, 0},
		"type: wheel, axle: [1, 0, 0], limits: [-0.01, 0], motor: {speed: 90deg}":              {1, -0.01, 0},
		"type: ball, cone: 30deg": {math.Sqrt(0.75), -0.5, 0},
		"type: ball, cone: 0":     {1, 0, 0},
		"type: distance":          {0, -1, 0},
	} {
		s := start(t, space+"bodies: [{name: b, sphere: 0.5, at: [1, 0, 0], damping: 3}]\njoints: [{b: b, at: [0, 0, 0], "+joint+"}]")
		s.run(5 * 60)
		s.frame()
		at(t, joint, s.body("b").Position(), want[0], want[1], want[2], 0.03)
	}
}

func TestAChainHangsABodyByItsEdge(t *testing.T) {
	s := start(t, `
world: {dimensions: 3, drag: 0.03}
bodies: [{name: ball, sphere: 0.5, at: [0, 0, 3], mass: 5}]
chains: [{name: c, from: [0, 0, 0], to: ball, links: 5}]`)
	s.run(8 * 60)
	at(t, "the first link", s.body("c.first").Position(), 0, -0.25, 0, 0.02)
	at(t, "the ball", s.body("ball").Position(), 0, -3, 0, 0.05)
}

func TestAMeshIsFoundFromTheScenesFolder(t *testing.T) {
	dir := t.TempDir()
	text, _ := strconv.Unquote(wedge)
	load := func(name, text string) (scenefile.File, error) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return scenefile.Load(path)
	}
	if _, err := load("wedge.obj", text); err != nil {
		t.Error(err)
	}
	if _, err := load("s.yaml", space+"bodies: [{mesh: wedge.obj}]"); err != nil {
		t.Error(err)
	}
	if _, err := load("s.yaml", space+"bodies: [{mesh: wegde.obj}]"); !strings.Contains(fmt.Sprint(err), `s.yaml:2:11: bodies[0].mesh: in the folder`) || !strings.Contains(err.Error(), `did you mean "wedge.obj"?`) {
		t.Errorf("got %v", err)
	}
}

func TestASensorLightsUpWhileTouched(t *testing.T) {
	s := start(t, weightless+"bodies: [{kind: static, sensor: true, box: [1, 1, 1]}, {sphere: 0.1, at: [0, 0, -2], velocity: [0, 0, 2]}]")
	var opacity [3]uint8
	for i := range opacity {
		opacity[i] = s.frame().Batches[0].Instances[0].Color.A
		s.run(60)
	}
	if opacity[1] <= opacity[0] || opacity[2] != opacity[0] {
		t.Errorf("before, during and after, the opacity is %v", opacity)
	}
}
