package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/testenv"
)

// sink keeps the mock scene's allocations on the heap.
var sink []byte

// mock is a scene of eleven steps, each of which allocates a megabyte and keeps it.
func mock(name, twin string) scene {
	return scene{name, 11, twin, func(int) trial {
		kept := make([][]byte, 0, 11)
		return trial{
			step:  func() { sink = make([]byte, 1e6); kept = append(kept, sink) },
			judge: func() quality { return quality{"steps": float64(len(kept))} },
		}
	}}
}

func runMocks(args ...string) (status int, stdout, stderr string) {
	var out, complaints strings.Builder
	status = run(args, []scene{mock("2d/shared", "theirs"), mock("2d/ours", ""), mock("sand/ours", "")}, &out, &complaints)
	return status, out.String(), complaints.String()
}

func results(t *testing.T, args ...string) (all []result) {
	t.Helper()
	status, stdout, stderr := runMocks(append([]string{"-json"}, args...)...)
	if status != 0 {
		t.Fatalf("exit %d: %s", status, stderr)
	}
	for line := range strings.Lines(stdout) {
		var r result
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

// script writes a shell script into a new working directory, and returns its relative path.
func script(t *testing.T, body string) string {
	t.Helper()
	sh := testenv.Need(t, "sh")
	t.Chdir(t.TempDir())
	if err := os.WriteFile("peer", []byte("#!"+sh+"\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return "./peer"
}

func TestAResultDescribesItsRun(t *testing.T) {
	r := results(t, "-workers=2", "2d/ours")[0]
	if r.Name != "2d/ours" || r.Workers != 2 || r.Kernel != kernel.Name() || r.Quality["steps"] != 11 {
		t.Errorf("got %+v", r)
	}
	if r.AllocsPerStep < 1 || r.HeapMB < 9 || r.HeapMB > 13 {
		t.Errorf("%v allocations a step and %v MB, want 1 and 11", r.AllocsPerStep, r.HeapMB)
	}
}

func TestJSONKeys(t *testing.T) {
	_, stdout, _ := runMocks("-json", "2d/ours")
	for _, key := range []string{"name", "workers", "kernel", "ms_per_step", "allocs_per_step", "heap_mb", "quality"} {
		if !strings.Contains(stdout, `"`+key+`":`) {
			t.Errorf("no %q in %s", key, stdout)
		}
	}
}

func TestNamesChooseScenes(t *testing.T) {
	for names, want := range map[string]int{"": 3, "2d": 2, "2d/": 2, "2d/ours": 1, "sand 2d/shared": 2} {
		if got := len(results(t, strings.Fields(names)...)); got != want {
			t.Errorf("%q ran %d scenes, want %d", names, got, want)
		}
	}
}

func TestBox2DRunsElsewhereAndItsFastestRunCounts(t *testing.T) {
	calls := filepath.Join(t.TempDir(), "calls")
	t.Setenv("CALLS", calls)
	path := script(t, `
		if [ -e "$CALLS" ]; then total=90; else total=25.5; fi
		echo "$@" >> "$CALLS"
		echo "threads,ms" > theirs.csv
		echo "steps = 11"; echo "run 0 : $total (ms)"; echo "body 7"`)

	all := results(t, "-box2d", path, "-repeats=2", "-workers=3", "2d")
	if want := (rival{"box2d", 2.55, all[0].MsPerStep / 2.55}); len(all[0].Peers) != 1 || all[0].Peers[0] != want {
		t.Errorf("the peers are %+v, want %+v", all[0].Peers, want)
	}
	if len(all[1].Peers) != 0 {
		t.Errorf("a scene that Box2D lacks has the peers %+v", all[1].Peers)
	}
	if got, _ := os.ReadFile(calls); string(got) != strings.Repeat("-b=theirs -w=3 -r=1\n", 2) {
		t.Errorf("the calls were %q", got)
	}
	if _, err := os.Stat("theirs.csv"); err == nil {
		t.Error("the peer's file was left in the working directory")
	}
}

func TestAnyCommandCanBeAPeer(t *testing.T) {
	path := script(t, `[ "$BENCH_SCENE" = 2d/ours ] && echo "500 steps" && echo "$BENCH_WORKERS.5 ms a step"`)
	status, stdout, stderr := runMocks("-peer", path, "-workers=4", "2d/ours")
	if status != 0 || !strings.Contains(stdout, "4.500 ms/step  ratio ") {
		t.Errorf("exit %d: %s%s", status, stdout, stderr)
	}
}

func TestProfileIsWritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cpu.prof")
	results(t, "-cpuprofile", path, "2d/ours")
	if data, err := os.ReadFile(path); len(data) == 0 {
		t.Errorf("no profile: %v", err)
	}
}

func TestFailuresAreExplained(t *testing.T) {
	mute := script(t, "echo nothing to report")
	for _, test := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"2d/our"}, 2, "2d/ours"},
		{[]string{"-repeats=0"}, 2, "-repeats"},
		{[]string{"-box2d=./absent"}, 2, "absent"},
		{[]string{"-box2d", mute}, 1, "nothing to report"},
		{[]string{"-peer", mute}, 1, "nothing to report"},
		{[]string{"-peer", "echo out of order >&2; exit 3"}, 1, "out of order"},
	} {
		if status, _, stderr := runMocks(test.args...); status != test.status || !strings.Contains(stderr, test.says) {
			t.Errorf("%q: exit %d, %q; want exit %d and %q", test.args, status, stderr, test.status, test.says)
		}
	}
}
