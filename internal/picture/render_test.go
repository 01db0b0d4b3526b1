package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/testenv"
)

// glide draws a white disc that moves one unit right with each step.
func glide(l *display.List, steps int) {
	l.Background, l.View, l.YDown = black, geom.R(0, 0, 100, 50), true
	l.Disc(geom.V(10+float64(steps), 25), 5, plain)
}

// render returns the contents of the file that Render writes.
func render(t *testing.T, name string, paint func(*display.List, int), opts Options) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := Render(t.Context(), path, &displaytest.Sim{Paint: paint}, opts); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAPNGShowsTheLastStep(t *testing.T) {
	for _, steps := range []int{0, 30} {
		img, err := png.Decode(bytes.NewReader(render(t, "still.PNG", glide, Options{Steps: steps})))
		if err != nil {
			t.Fatal(err)
		}
		if size := img.Bounds().Size(); size != image.Pt(1280, 640) {
			t.Errorf("the picture is %v, want the view's shape at 1280 wide", size)
		}
		want := geom.V(10+float64(steps), 25).Scale(12.8)
		if _, got := light(img.(*image.RGBA)); got.Dist(want) > 0.1 {
			t.Errorf("after %d steps the disc is at %v, want %v", steps, got, want)
		}
	}
}

func TestEveryFormat(t *testing.T) {
	for extension := range formats {
		t.Run(extension, func(t *testing.T) {
			if extension == ".mp4" {
				testenv.Need(t, "ffmpeg")
			}
			t.Run("reports each step", func(t *testing.T) { testProgress(t, "out"+extension) })
			t.Run("keeps the old file when cancelled", func(t *testing.T) { testCancelling(t, "out"+extension) })
		})
	}
}

func testProgress(t *testing.T, name string) {
	var reports [][2]int
	render(t, name, glide, Options{Width: 1, Height: 1, Steps: 3, Progress: func(done, total int) {
		reports = append(reports, [2]int{done, total})
	}})
	if want := [][2]int{{1, 3}, {2, 3}, {3, 3}}; !slices.Equal(reports, want) {
		t.Errorf("progress was %v, want %v", reports, want)
	}
}

func testCancelling(t *testing.T, name string) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sim := &displaytest.Sim{Paint: glide}
	err := Render(ctx, path, sim, Options{Width: 100, Height: 50, Steps: 100, Progress: func(done, _ int) {
		if done == 10 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || sim.Steps() != 10 {
		t.Errorf("stopped after %d steps with %v, want 10 and a cancellation", sim.Steps(), err)
	}
	data, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); string(data) != "old" || len(files) != 1 {
		t.Errorf("the folder holds %v, and the file %d bytes", files, len(data))
	}
}

func TestBadRequestsAreRefusedBeforeAnyWork(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "folder.png"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	for _, c := range []struct {
		name string
		opts Options
		want string
	}{
		{"out.jpg", Options{Steps: 1}, ".png, .svg, .gif or .mp4"},
		{"out.png", Options{Width: 100, Steps: 1}, "100x0"},
		{"out.png", Options{Width: 100, Height: MaxSide + 1, Steps: 1}, "from 1 to 8192"},
		{"out.png", Options{Steps: -1}, "-1 steps"},
		{"out.gif", Options{Steps: 1e6}, "write an MP4"},
		{"out.mp4", Options{Steps: 1}, "needs ffmpeg"},
		{"folder.png", Options{Steps: 1}, "it is a folder"},
		{"missing/out.png", Options{Steps: 1}, filepath.Join("missing", "out.png")},
	} {
		sim := new(displaytest.Sim)
		err := Render(t.Context(), filepath.Join(dir, c.name), sim, c.opts)
		if err == nil || !strings.Contains(err.Error(), c.want) || sim.Steps() > 0 {
			t.Errorf("%s: got %v after %d steps, want %q at once", c.name, err, sim.Steps(), c.want)
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
