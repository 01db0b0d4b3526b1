package main

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// peer is another engine's program, to take turns with.
type peer struct {
	name string
	runs func(scene) bool
	// time runs the scene once, and returns its ms a step.
	time func(s scene, workers int) (float64, error)
}

// box returns a peer for the benchmark program of Box2D or Box3D, given "2d" or "3d".
func box(dimensions, path string) (peer, error) {
	path, err := exec.LookPath(path)
	if err != nil {
		return peer{}, err
	}
	path, err = filepath.Abs(path) // it is run from another directory
	return peer{
		name: "box" + dimensions,
		runs: func(s scene) bool { return s.twin != "" && strings.HasPrefix(s.name, dimensions) },
		time: func(s scene, workers int) (float64, error) { return timeBox(path, s, workers) },
	}, err
}

// boxTotal matches the line that gives the time of all steps but the first.
var boxTotal = regexp.MustCompile(`run 0 : (\S+) \(ms\)`)

func timeBox(path string, s scene, workers int) (ms float64, err error) {
	cmd := exec.Command(path, "-b="+s.twin, "-w="+strconv.Itoa(workers), "-r=1")
	// The program leaves CSV files where it runs.
	if cmd.Dir, err = os.MkdirTemp("", "jostle-bench-"); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(cmd.Dir)) }()

	out, err := output(cmd)
	if err != nil {
		return 0, err
	}
	if match := boxTotal.FindStringSubmatch(out); match != nil {
		if total, ok := parseMs(match[1]); ok {
			return total / float64(s.steps-1), nil
		}
	}
	return 0, fmt.Errorf(`no line like "run 0 : 123 (ms)" in %q`, out)
}

// command returns a peer for a shell command. The last number that it prints is
// its ms a step.
func command(line string) peer {
	return peer{
		name: "peer",
		runs: func(scene) bool { return true },
		time: func(s scene, workers int) (float64, error) { return timeCommand(line, s, workers) },
	}
}

func timeCommand(line string, s scene, workers int) (float64, error) {
	cmd := exec.Command("sh", "-c", line)
	if runtime.GOOS == "windows" {
		cmd = exec.Command("cmd", "/C", line)
	}
	cmd.Env = append(os.Environ(), "BENCH_SCENE="+s.name, "BENCH_WORKERS="+strconv.Itoa(workers))
	out, err := output(cmd)
	if err != nil {
		return 0, err
	}
	for _, word := range slices.Backward(strings.Fields(out)) {
		if ms, ok := parseMs(word); ok {
			return ms, nil
		}
	}
	return 0, fmt.Errorf("no time in %q", out)
}

func parseMs(word string) (float64, bool) {
	ms, err := strconv.ParseFloat(strings.TrimSuffix(word, "ms"), 64)
	return ms, err == nil && ms > 0 && !math.IsInf(ms, 1)
}

// output returns what a command prints. Its error includes the command's own.
func output(cmd *exec.Cmd) (string, error) {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	return string(out), nil
}
