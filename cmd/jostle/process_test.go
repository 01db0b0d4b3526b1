//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jostle/jostle/internal/testenv"
)

// memoryCap is all that a process of these tests may have.
const memoryCap = 512 << 20

// TestMain lets the tests' own program stand in for the command.
func TestMain(m *testing.M) {
	switch os.Getenv("JOSTLE_TEST_COMMAND") {
	case "":
		m.Run()
	case "capped":
		// Linux holds to these, and macOS only to the second.
		_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: memoryCap, Max: memoryCap})
		_ = syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: 60, Max: 60})
		fallthrough
	default:
		main()
	}
}

func process(t *testing.T, manner, line string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, strings.Fields(line)...)
	cmd.Env = append(os.Environ(), "JOSTLE_TEST_COMMAND="+manner, "GOGC=100", "GOMAXPROCS=2")
	return cmd
}

func TestInputPastALimitIsRefusedInLittleMemory(t *testing.T) {
	const space, room = "world: {dimensions: 3}\n", "world: {bounds: {min: [0, 0], max: [9, 9]}}\n"
	// laughs has twelve levels, each of which stands for ten of the last.
	laughs := func(level, reference string) (text string) {
		for i := range 12 {
			text += fmt.Sprintf(level, i+1, strings.Repeat(fmt.Sprintf(reference, i), 10))
		}
		return text
	}
	svg := func(content string) string { return `<svg viewBox="0 0 9 9">` + content + "</svg>" }
	for _, test := range []struct{ name, text, want string }{
		{"size.yaml", strings.Repeat("#", 3<<20), "limit of 2 MiB"},
		{"depth.json", strings.Repeat("[", 100_000), "limit of 16 levels"},
		{"commas.json", "[" + strings.Repeat("1,", 1_000_000), "limit of 600000 commas"},
		{"laughs.yaml", "- &a0 x\n" + laughs("- &a%d [%s]\n", "*a%d,"), "limit of 200000 values"},
		{"echo.yaml", "bodies:\n- &a {circle: 1." + strings.Repeat("0", 1<<20) + "}" + strings.Repeat("\n- *a", 1000), "limit of 8 MiB"},
		{"grid.yaml", "bodies: [{circle: 1, repeat: {grid: [100000, 100000]}}]", "limit of 100000 bodies"},
		{"grid3.yaml", space + "bodies: [{sphere: 1, repeat: {grid: [1000, 1000, 1000]}}]", "limit of 100000 bodies"},
		{"spawn.yaml", "actions: [{every: 1, spawn: {body: {circle: 1, repeat: {pyramid: 1000}}}}]", "limit of 100000 bodies"},
		{"heap.yaml", "bodies: [{circle: 1, repeat: {line: 1000, to: [0, 0]}}]", "the copies start inside each other"},
		{"heap3.yaml", space + "actions: [{every: 0.1, spawn: {body: {sphere: 1, repeat: {grid: [20, 20, 20], spacing: [0, 0, 0]}, jitter: {at: [1, 1, 1]}}}}]", "inside each other"},
		{"cloth.yaml", "cloths: [{from: [0, 0], to: [1, 1], columns: 1000, rows: 1000}]", "limit of 100000 bodies"},
		{"cloth3.yaml", space + "cloths: [{from: [0, 0, 0], along: [1, 0, 0], across: [0, 0, 1], columns: 1000, rows: 1000}]", "limit of 100000 bodies"},
		{"rope.yaml", "ropes: [{from: [0, 0], to: [1, 1], links: 1e9}]", "from 1 to 100000"},
		{"soft.yaml", "soft_bodies: [{circle: 1, spacing: 1e-9}]", "a wider spacing"},
		{"soft3.yaml", space + "soft_bodies: [{sphere: 1, spacing: 0.001}]", "a wider spacing"},
		{"sand.yaml", room + "sand: {cells: 16000}", "limit of 16777216"},
		{"sand3.yaml", space + "sand: {container: {sphere: 1}, cell: 1e-9}", "limit of 16384"},
		{"kit.yaml", "toy: {kit: {sphere: 1}, detail: 1e-6}", "2000 details across"},
		{"size.svg", strings.Repeat(" ", 33<<20), "over 32 MiB"},
		{"depth.svg", svg(strings.Repeat("<g>", 100_000)), "more than 200 deep"},
		{"attributes.svg", svg("<g " + strings.Repeat(`a=""`, 3_000_000) + "/>"), "more than 2000000 attributes"},
		{"use.svg", svg(`<g id="a0"/>` + laughs(`<g id="a%d">%s</g>`, `<use href="#a%d"/>`)), "more than 200000 elements"},
		{"entities.svg", `<!DOCTYPE svg [<!ENTITY a0 "">` + laughs(`<!ENTITY a%d "%s">`, "&a%d;") + "]>" + svg("&a12;"), "once its entities are written out"},
		{"dashes.svg", svg(`<path d="M0 0h9" stroke="red" stroke-dasharray="1e-9"/>`), "too intricate"},
		{"size.yaml --size 100000x100000", drop, "from 1 to 8192"},
		{"film.yaml --size 8192x8192 --steps 1000000", drop, "steps"},
	} {
		inFolder(t, map[string]string{strings.Fields(test.name)[0]: test.text})
		if out, err := process(t, "capped", "render -o a.gif "+test.name).CombinedOutput(); err == nil || !strings.Contains(string(out), test.want) {
			t.Errorf("%s: %v: %.300s\nwant %s", test.name, err, out, test.want)
		}
	}
}

// interruptOnce runs a command until a path matches a pattern, and then sends it a signal twice, as timeout does.
// Nothing may be left in the folder, or among temporary files, but what was there.
func interruptOnce(t *testing.T, line, pattern string, signal syscall.Signal) {
	t.Helper()
	here, _ := os.Getwd()
	list := func() string {
		top, _ := filepath.Glob("*")
		within, _ := filepath.Glob("*/*")
		return fmt.Sprint(top, within)
	}
	before := list()
	var messages strings.Builder
	cmd := process(t, "free", line)
	cmd.Env, cmd.Stderr = append(cmd.Env, "TMPDIR="+here), &messages
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for found := []string(nil); found == nil; found, _ = filepath.Glob(pattern) {
		select {
		case err := <-ended:
			t.Fatalf("jostle %s ended by itself: %v: %s", line, err, &messages)
		case <-time.After(2 * time.Millisecond):
		}
	}
	for range 2 {
		_ = cmd.Process.Signal(signal) // it may be gone by the second
	}
	if err := <-ended; cmd.ProcessState.ExitCode() != 1 || !strings.HasSuffix(messages.String(), "interrupted\n") {
		t.Errorf("jostle %s, at %v: %v: %s", line, signal, err, &messages)
	}
	if after := list(); after != before {
		t.Errorf("jostle %s, at %v: the folder had %s, and has %s", line, signal, before, after)
	}
}

func TestASignalLeavesTheLastRenderAndNoDraft(t *testing.T) {
	for _, name := range []string{"a.png", "a.svg", "a.gif", "a.mp4"} {
		t.Run(name, func(t *testing.T) {
			if name == "a.mp4" {
				testenv.Need(t, "ffmpeg")
			}
			inFolder(t, map[string]string{name: "the last"})
			for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
				interruptOnce(t, "render welcome --size 64x40 --steps 36000 -o "+name, ".jostle-*", signal)
			}
			if kept, _ := os.ReadFile(name); string(kept) != "the last" {
				t.Errorf("the file became %.20q", kept)
			}
		})
	}
}

func TestASignalLeavesNoSiteAndNoneOfGosWork(t *testing.T) {
	inFolder(t, nil)
	t.Setenv("GOCACHE", t.TempDir()) // so that it is still compiling
	interruptOnce(t, "export pyramid -o far/site", "jostle*/go-build*", syscall.SIGTERM)
}
