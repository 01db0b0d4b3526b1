package main

import (
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/testenv"
)

const drop3 = `
world: {dimensions: 3}
bodies:
  - {name: floor, kind: static, box: [20, 1, 20], at: [0, -0.5, 0]}
  - {name: ball, sphere: 0.5, at: [0, 4, 1], rotation: [0, 1, 0, 0], angular_velocity: [0, 2, 0]}
particles:
  - {at: [3, 6, -1], pinned: true}
`

func TestEachFormatHasItsFixedFormIn3D(t *testing.T) {
	inFolder(t, map[string]string{"s.yaml": drop3})
	for format, want := range map[string]string{
		"json": `{"step":0,"time":0,"hash":"HASH","bodies":[` +
			`{"name":"floor","position":[0,-0.5,0],"rotation":[0,0,0,1],"velocity":[0,0,0],"angular_velocity":[0,0,0],"asleep":false},` +
			`{"name":"ball","position":[0,4,1],"rotation":[0,1,0,0],"velocity":[0,0,0],"angular_velocity":[0,2,0],"asleep":false}],` +
			`"particles":[{"name":"","position":[3,6,-1],"velocity":[0,0,0]}]}` + "\n",
		"csv": `step,time,type,index,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep
0,0,body,0,floor,0,-0.5,0,0,0,0,1,0,0,0,0,0,0,false
0,0,body,1,ball,0,4,1,0,1,0,0,0,0,0,0,2,0,false
0,0,particle,0,,3,6,-1,,,,,0,0,0,,,,
`,
	} {
		if got := regexp.MustCompile("[0-9a-f]{16}").ReplaceAllString(succeed(t, "run s.yaml --steps 0 --format "+format), "HASH"); got != want {
			t.Errorf("as %s:\n got %s\nwant %s", format, got, want)
		}
	}
	if text := strings.Join(strings.Fields(succeed(t, "run s.yaml")), " "); !strings.Contains(text, "particle 0 - 3.0000 6.0000 -1.0000 - - - - 0.0000") {
		t.Errorf("as text: %s", text)
	}
}

func TestRunListsJellyWithItsVolume(t *testing.T) {
	inFolder(t, map[string]string{"s.yaml": "world: {dimensions: 3}\nsoft_bodies: [{name: j, box: [2, 1, 1], at: [0, 3, 0]}]"})
	s := stateOf(t, "run s.yaml --steps 0")
	if j := s.SoftBodies[0]; j.Name != "j" || math.Abs(float64(j.Volume)-2) > 0.05 || math.Abs(float64(j.Center[1])-3) > 0.01 || len(s.Particles) < 8 {
		t.Errorf("the jelly is %+v, with %d particles", j, len(s.Particles))
	}
	if text := succeed(t, "run s.yaml --steps 0"); strings.Contains(text, "particle") || !strings.Contains(text, "soft_body") {
		t.Errorf("as text:\n%s", text)
	}
}

func TestWorkersDoNotChangeTheHashIn3D(t *testing.T) {
	if one, four := stateOf(t, "run dominoes"), stateOf(t, "run dominoes --workers 4"); one.Hash != four.Hash {
		t.Errorf("one worker gives %s, and four %s", one.Hash, four.Hash)
	}
}

func TestTheGallerySaysWhichScenesAre3D(t *testing.T) {
	listed := strings.Join(strings.Fields(succeed(t, "scenes")), " ")
	if !strings.HasPrefix(listed, "welcome 2D") || !strings.Contains(listed, "dominoes 3D Dominoes") {
		t.Errorf("the gallery is %s", listed)
	}
}

// comesToRest drops a mesh in as a scene.
func comesToRest(t *testing.T, path string) {
	t.Helper()
	if model := stateOf(t, "run --seconds 10 "+path).Bodies[0]; model.Name != "model" || !model.Asleep || model.Position[1] > 1.6 {
		t.Errorf("%s ends as %+v", path, model)
	}
}

func TestAMeshDropsOntoAFloorUnlessItHasNoInside(t *testing.T) {
	const corners = "v 0 0 0\nv 400 0 0\nv 0 200 0\nv 0 0 100\n"
	inFolder(t, map[string]string{"wedge.OBJ": corners + "f 1 3 2\nf 1 2 4\n", "flat.obj": corners + "f 1 2 3\n", "broken.obj": corners + "f 1 2 9\n", "empty.stl": "", "cut.glb": "glTF\x02\x00", "scan.ply": "ply\n"})
	comesToRest(t, "wedge.OBJ")
	for path, says := range map[string]string{"flat.obj": "cannot be dropped in: the mesh is flat", "broken.obj": "line 5", "empty.stl": "empty", "cut.glb": "", "scan.ply": "scan.ply: the PLY is truncated"} {
		if status, _, stderr := call(t.Context(), "run "+path); status != 1 || !strings.Contains(stderr, path+": ") || !strings.Contains(stderr, says) {
			t.Errorf("%s: status %d and %q", path, status, stderr)
		}
	}
}

func TestEverySampleMeshComesToRest(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testenv.Sample(t, "meshes"), "*"))
	if len(paths) == 0 {
		t.Fatal("there are no meshes among the samples")
	}
	for _, path := range paths {
		comesToRest(t, path)
	}
}
