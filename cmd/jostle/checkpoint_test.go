package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/snapshot"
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

func TestABadSnapshotIsRefusedWithItsCause(t *testing.T) {
	const scene = "bodies: [{circle: 1}]\n"
	inFolder(t, map[string]string{"a.yaml": scene, "b.yaml": "bodies: [{circle: 2}]\n"})
	succeed(t, "run a.yaml --save good")
	good := lab.Must(os.ReadFile("good"))
	for name, file := range map[string][]byte{
		"short":   good[:len(good)/2],
		"flipped": bytes.Replace(good, []byte("circle: 1"), []byte("circle: 3"), 1),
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
	if status, _, _ := call(t.Context(), "run a.yaml --save ./a.yaml"); status != 2 || string(lab.Must(os.ReadFile("a.yaml"))) != scene {
		t.Errorf("saving over the scene gave status %d", status)
	}
	if !bytes.Equal(lab.Must(os.ReadFile("good")), good) {
		t.Error("a run that failed changed the snapshot")
	}
}
