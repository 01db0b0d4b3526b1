//go:build !js

package play

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// commandLine runs a sketch that has the flags -size and -n, and tells how it went.
func commandLine(t *testing.T, parsedFirst bool, args ...string) (status, frames int, size, stderr string) {
	own, messages := flag.NewFlagSet("sketch", flag.ContinueOnError), new(strings.Builder)
	own.SetOutput(messages)
	own.StringVar(&size, "size", "", "")
	own.Int("n", 0, "")
	if parsedFirst {
		want(t, "the program's own parsing", own.Parse(args), nil)
	}
	open := opener(func(s *Sketch2D) { s.OnFrame(func() { frames = s.Frame() }) })
	status = obey(t.Context(), open, own, args, io.Discard, messages)
	return status, frames, size, messages.String()
}

func widthOf(t *testing.T, path string) int {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	return Must(png.DecodeConfig(file)).Width
}

func TestTheProgramKeepsItsOwnFlags(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.png")
	status, frames, size, _ := commandLine(t, false, "-o", out, "-n", "3", "--seconds", "0.5", "--size", "big", "--", "--size", "40x30")
	want(t, "status, frames and width", [3]int{status, frames, widthOf(t, out)}, [3]int{0, 30, 40})
	want(t, "its own size", size, "big")

	status, frames, _, _ = commandLine(t, true, "-n", "3", "--", "--output", out, "--steps=7", "--size=20x20")
	want(t, "when it has parsed them first", [3]int{status, frames, widthOf(t, out)}, [3]int{0, 7, 20})
}

func TestBadCommandLines(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--help", 0, "-no-open"},
		{"--colour", 2, "not defined: -colour"},
		{"--seconds 2", 2, "say where to write with -o"},
		{"-o x.jpg", 2, "end its name with .png"},
		{"-o x.png --seconds 1 --steps 1", 2, "not both"},
		{"-o x.png --seconds NaN", 2, "--seconds must be from 0"},
		{"-o x.png --steps -1", 2, "--steps must be from 0"},
		{"-o x.png -- --size 9", 2, "such as 800x600"},
		{"--addr 8080", 2, "give a host and a port"},
		{"-o nowhere/x.png", 1, "cannot write nowhere/x.png"},
	} {
		if status, _, _, says := commandLine(t, false, strings.Fields(c.args)...); status != c.status || !strings.Contains(says, c.says) {
			t.Errorf("%s: exit %d with %q, want %d with %q", c.args, status, says, c.status, c.says)
		}
	}
	want(t, "files left", len(Must(os.ReadDir("."))), 0)
}

func TestThePagesAddressIsPrintedFirst(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- obey(ctx, opener(func(*Sketch2D) {}), new(flag.FlagSet), []string{"--no-open"}, stdout, io.Discard)
	}()
	url := strings.TrimSpace(Must(bufio.NewReader(printed).ReadString('\n')))
	page := Must(http.DefaultClient.Do(Must(http.NewRequestWithContext(ctx, http.MethodGet, url, nil))))
	page.Body.Close()
	want(t, "the page", page.StatusCode, http.StatusOK)
	interrupt()
	want(t, "the exit status", <-status, 0)
}

func TestARenderThatFailsSaysWhyAndLeavesTheOldFile(t *testing.T) {
	path, broken := filepath.Join(t.TempDir(), "out.gif"), errors.New("broken")
	want(t, "the old file", os.WriteFile(path, []byte("old"), 0o600), nil)
	for _, frame := range []int{0, 5, 30} {
		err := Render(t.Context(), path, func(s *Sketch2D) {
			s.OnFrame(func() {
				if s.Frame() == frame {
					Must(0, broken)
				}
			})
		}, RenderOptions{Seconds: 0.5, Width: 16, Height: 16})
		if !errors.Is(err, broken) || !strings.HasPrefix(err.Error(), "run_test.go:") {
			t.Errorf("failing in frame %d gives %v", frame, err)
		}
		want(t, "the file", string(Must(os.ReadFile(path))), "old")
	}
	if err := Render(t.Context(), path, func(*Sketch2D) {}, RenderOptions{Seconds: -1}); err == nil {
		t.Error("a negative length is taken")
	}
}
