package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/stage/sandpit"
	"github.com/jostle/jostle/internal/stage/stage3"
)

var store = flag.Bool("store", false, "write the snapshots of the present version, which must not have been released")

// runs holds a scene of each kind, by the name that its snapshots are stored under.
var runs = map[string]string{"plane": "testdata/runs/plane.yaml", "space": "testdata/runs/space.yaml", "gallery": "orbit", "toy": "cheese"}

func TestARunThatIsResumedEndsAsIfItHadNotStopped(t *testing.T) {
	for name, scene := range runs {
		t.Run(name, func(t *testing.T) {
			run, path := "run "+scene+" --format json ", filepath.Join(t.TempDir(), "half.snapshot")
			want := succeed(t, run+"--steps 210 --every 10")
			got := succeed(t, run+"--steps 65 --every 10 --save "+path)
			got += succeed(t, run+"--steps 68 --every 10 --workers 2 --resume "+path+" --save "+path)
			got += succeed(t, run+"--steps 77 --every 10 --resume "+path)
			lab.Equal(t, "the length of the output", len(got), len(want))
			for line := range strings.Lines(want) {
				if !strings.Contains(got, line) {
					t.Fatalf("in three parts it did not print %.80s", line)
				}
			}
		})
	}
}

func TestRunsThatWereSavedByEveryVersionResume(t *testing.T) {
	for name, scene := range runs {
		for version := 1; version <= snapshot.Version; version++ {
			run, path := "run "+scene+" --format json ", fmt.Sprintf("testdata/runs/%s-v%d", name, version)
			if *store && version == snapshot.Version {
				lab.Must(0, os.WriteFile(path+".json", []byte(succeed(t, run+"--steps 100 --save "+path+".snapshot")), 0o666))
			}
			// A toy is stepped again, so it may differ once its physics has been corrected.
			if got := succeed(t, run+"--steps 0 --resume "+path+".snapshot"); got != string(lab.Must(os.ReadFile(path+".json"))) && name != "toy" {
				t.Errorf("%s opens as %.3000s", path, got)
			}
			if later := states(t, run+"--steps 60 --resume "+path+".snapshot")[0]; later.Step != 160 {
				t.Errorf("%s went on to step %d", path, later.Step)
			}
		}
	}
}

func TestTheFieldsThatAreSavedAreThoseOfThisVersion(t *testing.T) {
	fieldOf := func(t reflect.Type, name string) reflect.Type {
		f, _ := t.FieldByName(name)
		return f.Type
	}
	gimbal, aim := fieldOf(reflect.TypeFor[sandpit.Space](), "gimbal"), fieldOf(fieldOf(reflect.TypeFor[stage3.Stage](), "floor").Elem(), "aim")
	path, fields := fmt.Sprintf("testdata/runs/fields-v%d.txt", snapshot.Version), lab.StoredFields(reflect.TypeFor[checkpoint](), gimbal, aim)
	if *store {
		lab.Must(0, os.WriteFile(path, []byte(fields), 0o666))
	}
	if fields != string(lab.Must(os.ReadFile(path))) {
		t.Errorf("what a run saves has changed from %s; follow \"Changing a world's state\" in docs/snapshots.md. It is now:\n%s", path, fields)
	}
}

func TestShellsThatLandTogetherGoOffInTheSameOrderAfterResuming(t *testing.T) {
	inFolder(t, map[string]string{"a.yaml": `world: {bounds: {min: [-5, 0], max: [5, 8]}}
sand: {cell: 0.1, fills: [{min: [-5, 0], max: [5, 2]}]}
actions:
  - {every: 0.5, spawn: {keep: 9, body: {circle: 0.1, at: [0.3, 2.9], blasts: {radius: 0.8}}}}
  - {every: 0.1, spawn: {keep: 19, body: {circle: 0.1, at: [-0.3, 4], jitter: {at: [1, 0.5]}, blasts: {radius: 1}}}}`})
	succeed(t, "run a.yaml --steps 61 --save s")
	lab.Equal(t, "the end", succeed(t, "run a.yaml --steps 60 --resume s"), succeed(t, "run a.yaml --steps 121"))
}

func TestASceneIsKnownByWhatItsFilesSayAndNotByHowTheyAreSaved(t *testing.T) {
	const scene, drawing = "bodies:\n  - {svg: d.svg}\n", "<svg>\n<path d='M0 0h9v9z'/>\n</svg>"
	inFolder(t, map[string]string{"a.yaml": scene, "d.svg": drawing, "b.yaml": "\ufeff" + strings.ReplaceAll(scene, "\n", "\r\n") + "\r\n", "e.svg": drawing})
	succeed(t, "run a.yaml --steps 5 --save a")
	succeed(t, "run d.svg --steps 5 --save d")
	succeed(t, "run b.yaml --steps 5 --resume a")
	succeed(t, "run e.svg --steps 5 --resume d")
	lab.Must(0, os.WriteFile("d.svg", []byte(strings.Replace(drawing, "v9", "v8", 1)), 0o666))
	for _, line := range []string{"run a.yaml --resume a", "run d.svg --resume d"} {
		if status, _, stderr := call(t.Context(), line); status != 1 || !strings.Contains(stderr, "edited since") {
			t.Errorf("%s, with another drawing: status %d, and %q", line, status, stderr)
		}
	}
}

func TestABadSnapshotIsRefusedWithItsCause(t *testing.T) {
	const scene = "bodies: [{circle: 1}]\n"
	inFolder(t, map[string]string{"a.yaml": scene, "b.yaml": "bodies: [{circle: 2}]\n"})
	succeed(t, "run a.yaml --save good")
	good := lab.Must(os.ReadFile("good"))
	for name, file := range map[string][]byte{
		"short":   good[:len(good)/2],
		"flipped": bytes.Replace(good, []byte("Bodies"), []byte("Bodied"), 1),
		"newer":   bytes.Replace(good, []byte{'\n', snapshot.Version, 0}, []byte{'\n', snapshot.Version + 1, 0}, 1),
	} {
		lab.Must(0, os.WriteFile(name, file, 0o666))
	}
	for line, want := range map[string]string{
		"a.yaml --resume short":   "short: the snapshot is damaged",
		"a.yaml --resume flipped": "checksum",
		"a.yaml --resume newer":   "needs a newer Jostle",
		"a.yaml --resume a.yaml":  "not a Jostle snapshot",
		"a.yaml --resume absent":  "absent",
		"b.yaml --resume good":    "another scene",
		"orbit --resume good":     "another scene",
	} {
		if status, stdout, stderr := call(t.Context(), "run "+line+" --save good"); status != 1 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("run %s: status %d, %q and %q; want 1, nothing, and %q", line, status, stdout, stderr, want)
		}
	}
	for _, path := range []string{"./a.yaml", "nowhere/s"} {
		if status, stdout, _ := call(t.Context(), "run a.yaml --save "+path); status != 1 || stdout != "" || string(lab.Must(os.ReadFile("a.yaml"))) != scene {
			t.Errorf("saving to %s gave status %d, and %q", path, status, stdout)
		}
	}
	if !bytes.Equal(lab.Must(os.ReadFile("good")), good) {
		t.Error("a run that failed changed the snapshot")
	}
}
