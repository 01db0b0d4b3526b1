package main

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

const boxToy = `
toy:
  fixed: true
  kit: {box: [2, 1, 2]}
  detail: 0.2
  solid: {box: [2, 1, 2]}
  controls: [{name: glow, value: 0.5}]
  pieces:
    - {name: lid, kit: {box: [2, 0.5, 2]}, detail: 0.2, solid: {box: [2, 0.5, 2]}, at: [0, 0.75, 0], joint: {type: slider, start: 0.25}}
`

// capture returns the PLY file of a post that stands on the origin.
func capture(t *testing.T, height float64) string {
	t.Helper()
	post, err := kit.Box(geom.V3(1, height, 1), 0).Translate(geom.V3(0, height/2, 0)).Build(kit.Options{Detail: 0.1})
	var ply strings.Builder
	if err != nil || post.WritePLY(&ply) != nil {
		t.Fatal(err)
	}
	return ply.String()
}

func TestRunListsAToysPartsJointsAndControls(t *testing.T) {
	inFolder(t, map[string]string{"s.yaml": boxToy})
	const still = `"rotation":[0,0,0,1],"velocity":[0,0,0],"angular_velocity":[0,0,0]`
	for format, want := range map[string]string{
		"json": `{"step":0,"time":0,"hash":"HASH","bodies":[{"name":"body","position":[0,0,0],` + still + `,"asleep":false},` +
			`{"name":"lid","position":[0,1,0],` + still + `,"asleep":false}],"particles":[],` +
			`"joints":[{"name":"lid","travel":0.25}],"controls":[{"name":"glow","value":0.5}]}` + "\n",
		"csv": `step,time,type,index,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,value,asleep
0,0,body,0,body,0,0,0,0,0,0,1,0,0,0,0,0,0,,false
0,0,body,1,lid,0,1,0,0,0,0,1,0,0,0,0,0,0,,false
0,0,joint,0,lid,,,,,,,,,,,,,,0.25,
0,0,control,0,glow,,,,,,,,,,,,,,0.5,
`,
	} {
		if got := regexp.MustCompile("[0-9a-f]{16}").ReplaceAllString(succeed(t, "run s.yaml --steps 0 --format "+format), "HASH"); got != want {
			t.Errorf("as %s:\n got %s\nwant %s", format, got, want)
		}
	}
}

func TestAToysHashFollowsItsStateAndNotItsWorkers(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": boxToy + "drives: [{target: lid.travel, ratio: 0.1}]", "b.yaml": boxToy + "drives: [{target: lid.visibility, ratio: -0.1}]", "c.yaml": boxToy})
	hash := func(args string) string { return stateOf(t, "run --steps 30 "+args).Hash }
	if a, b, c := hash("a.yaml"), hash("b.yaml"), hash("c.yaml"); a == c || b == c || a != hash("a.yaml --workers 4") {
		t.Errorf("the hashes are %s, %s and %s", a, b, c)
	}
}

func TestASplatFileIsAToyWithAnAxisUp(t *testing.T) {
	post := capture(t, 4)
	inFolder(t, map[string]string{`my #1 post.PLY`: post, "post.ply": post, "cut.ply": post[:len(post)/2], "s.yaml": "toy: post.ply", "typo.yaml": "toy: pots.ply"})
	for args, want := range map[string]geom.Vec3{"post.ply": {Y: 2}, "s.yaml": {Y: 2}, "post.ply --up y": {Y: -2}, "post.ply --up z": {Z: 2}} {
		body := stateOf(t, "run "+args).Bodies[0]
		if p := body.Position; body.Name != "body" || !body.Asleep || want.Dist(geom.V3(float64(p[0]), float64(p[1]), float64(p[2]))) > 0.1 {
			t.Errorf("%s ends as %+v", args, body)
		}
	}
	if _, err := (&reader{messages: t.Output}).load(t.Context(), `my #1 post.PLY`); err != nil {
		t.Error(err)
	}
	for line, says := range map[string]string{
		"check cut.ply":           "^cut.ply: [^:]*truncated",
		"play cut.ply --no-open":  "^cut.ply: [^:]*truncated",
		"check typo.yaml":         `^typo.yaml:1:1: .*did you mean "post.ply"`,
		"check s.yaml --up z":     "^s.yaml: --up is only for a splat file",
		"check post.ply --up top": "is not an axis",
	} {
		if status, _, stderr := call(t.Context(), line); status == 0 || !regexp.MustCompile(says).MatchString(stderr) {
			t.Errorf("jostle %s: status %d and %q", line, status, stderr)
		}
	}
}

func TestAToyCanBeAMeshByItsPathAlone(t *testing.T) {
	inFolder(t, map[string]string{"wedge.obj": "v 0 0 0\nv 4 0 0\nv 0 0.4 0\nv 0 0 0.4\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", "s.yaml": "toy: wedge.obj"})
	if body := stateOf(t, "run s.yaml").Bodies[0]; math.Abs(float64(body.Position[0])-1) > 0.15 {
		t.Errorf("it is %+v", body)
	}
}

func TestPagesShareAToyUntilOneOfItsFilesChanges(t *testing.T) {
	inFolder(t, map[string]string{"post.ply": capture(t, 2), "s.yaml": "toy: post.ply"})
	offered := newPlaylist()
	defer offered.Close()
	if err := fill(offered, []string{"s.yaml"}, &reader{messages: t.Output}); err != nil {
		t.Fatal(err)
	}
	list := offered.Scenes()
	last := modelOf(t, list[0])
	if modelOf(t, list[0]) != last {
		t.Error("a second page made the toy again")
	}
	for name, text := range map[string]string{"post.ply": capture(t, 3), "s.yaml": "toy: {splats: post.ply}"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		now := modelOf(t, list[0])
		if now == last {
			t.Errorf("a change to %s was missed", name)
		}
		last = now
	}
}

func modelOf(t *testing.T, scene player.Scene) *splat.Model {
	t.Helper()
	sim, err := scene.Open()
	if err != nil {
		t.Fatal(err)
	}
	var frame display.List3
	sim.(display.Sim3).Draw(&frame)
	return frame.Splats.Model
}

func TestEachSampleCaptureIsAToy(t *testing.T) {
	for _, name := range []string{"plant28k/plant28k.glb", "plant28k/plant28k.v3.spz", "playbot/sog-folder/", "playbot/sog-folder/meta.json", "spot_10k.splat"} {
		if s := stateOf(t, "run --steps 5 "+testenv.Sample(t, "splats")+string(filepath.Separator)+name); len(s.Bodies) != 1 || s.Bodies[0].Name != "body" {
			t.Errorf("%s has the bodies %+v", name, s.Bodies)
		}
	}
}
