package checks

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jostle/jostle/internal/checks/busy"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/testenv"
)

var steps = flag.Int("steps", 0, "run each world's busy scene for so many steps on every target")

// reference is the trace that every other must match: this process's, with one worker.
var reference = sync.OnceValues(func() ([]busy.Part, error) {
	return busy.Trace(busy.Options{Workers: 1, Steps: *steps, Stored: os.DirFS(newestSnapshots)})
})

// buildTrace compiles the program that traces the busy scene, and returns its command.
func buildTrace(t *testing.T, env ...string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "trace.exe")
	build := []string{"go", "build", "-o", path}
	if slices.Contains(env, "GOARCH=arm64") { // as findInexact has it, so that the engine is compiled once
		build = append(build, "-gcflags="+module+"...=-S")
	}
	output(t, append(env, "CGO_ENABLED=0"), append(build, "./testdata/trace")...)
	return []string{path, fmt.Sprint("-steps=", *steps), "-stored=" + newestSnapshots}
}

// matches checks that a trace was made on the given kernel, and is the same as
// the reference at every step.
func matches(t *testing.T, trace string, on kernel.Target) {
	t.Helper()
	parts, err := reference()
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(strings.Lines(trace))
	lines = lines[max(len(lines)-1-len(parts), 0):] // an emulator may print warnings first
	if len(lines) != 1+len(parts) || lines[0] != on.String()+"\n" {
		t.Fatalf("got %.200q, want %d parts from the %v kernel", trace, len(parts), on)
	}
	for i, want := range parts {
		got := strings.Fields(lines[1+i])[1:]
		if len(got) != len(want.Hashes) {
			t.Fatalf("%s has %d steps, want %d", want.Name, len(got), len(want.Hashes))
		}
		for step, hash := range got {
			if hash != want.Hashes[step] {
				t.Fatalf("step %d of %s is the first to differ: its hash is %s, want %s", step+1, want.Name, hash, want.Hashes[step])
			}
		}
	}
}

func TestTheBusySceneNeverSettles(t *testing.T) {
	parts, err := reference()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range parts {
		if n := len(slices.Compact(slices.Sorted(slices.Values(p.Hashes)))); p.Restless && n != len(p.Hashes) || n < 20 {
			t.Errorf("%s has %d different hashes in %d steps", p.Name, n, len(p.Hashes))
		}
	}
}

func TestEveryKernelAndWorkerCountGivesTheSameRun(t *testing.T) {
	trace := buildTrace(t)
	for _, target := range kernel.Supported() {
		for _, workers := range []string{"-workers=1", "-workers=8"} {
			t.Run(fmt.Sprint(target, workers), func(t *testing.T) {
				matches(t, output(t, []string{"JOSTLE_KERNEL=" + target.String()}, append(trace, workers)...), target)
			})
		}
	}
}

// With GOAMD64=v3 the compiler fuses any multiply and add that it is allowed to.
func TestABuildThatMayFuseGivesTheSameRun(t *testing.T) {
	if !slices.Contains(kernel.Supported(), kernel.AVX2) {
		t.Skip("this processor cannot run GOAMD64=v3")
	}
	matches(t, output(t, []string{"JOSTLE_KERNEL=go"}, buildTrace(t, "GOAMD64=v3")...), kernel.Go)
}

// Haswell has AVX2 and no more, so a stray AVX-512 instruction is fatal there.
func TestAProcessorWithOnlyAVX2GivesTheSameRun(t *testing.T) {
	if supported := kernel.Supported(); slices.Contains(supported, kernel.AVX2) && !slices.Contains(supported, kernel.AVX512) {
		matches(t, output(t, []string{"JOSTLE_KERNEL="}, buildTrace(t)...), kernel.AVX2) // this is one
		return
	}
	matches(t, emulate(t, "amd64", "qemu-x86_64", "-cpu", "Haswell"), kernel.AVX2)
}

func TestArm64GivesTheSameRun(t *testing.T) {
	matches(t, emulate(t, "arm64", "qemu-aarch64"), kernel.NEON)
}

func emulate(t *testing.T, arch, qemu string, flags ...string) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("QEMU runs single programs only on Linux")
	}
	t.Parallel()
	program := slices.Concat([]string{testenv.Need(t, qemu)}, flags, buildTrace(t, "GOARCH="+arch))
	return output(t, []string{"JOSTLE_KERNEL="}, program...)
}

func TestWebAssemblyGivesTheSameRun(t *testing.T) {
	t.Parallel()
	// There is one thread here, so workers that waited by spinning would hang.
	trace := output(t, []string{"JOSTLE_KERNEL="}, slices.Concat(wasmRunner(t), buildTrace(t, "GOOS=js", "GOARCH=wasm"), []string{"-workers=8"})...)
	matches(t, trace, kernel.Wasm)
}

func wasmRunner(t *testing.T) []string {
	goroot := strings.TrimSpace(output(t, nil, "go", "env", "GOROOT"))
	return []string{testenv.Need(t, "node"), filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")}
}

// The kernels' own tests try each on random numbers, odd ones included, against portable Go.
func TestEachKernelOfOtherProcessorsGivesTheSameBits(t *testing.T) {
	try := func(t *testing.T, runner []string, env ...string) {
		exec := "'" + strings.Join(runner, "' '") + "'"
		out := output(t, append(env, "CGO_ENABLED=0", "JOSTLE_KERNEL="), "go", "test", "-exec", exec, "-v", "../kernel/k2", "../kernel/k3")
		if n := strings.Count(out, "--- PASS: TestEveryTargetGivesTheSameBits"); n != 2 {
			t.Errorf("%d of the two worlds' kernels were tried:\n%s", n, out)
		}
	}
	t.Run("neon", func(t *testing.T) {
		if runtime.GOOS != "linux" {
			t.Skip("QEMU runs single programs only on Linux")
		}
		try(t, []string{testenv.Need(t, "qemu-aarch64")}, "GOARCH=arm64")
	})
	t.Run("wasm", func(t *testing.T) { try(t, wasmRunner(t), "GOOS=js", "GOARCH=wasm") })
}
