package studio

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/testenv"
)

// The pictures of these tests look straight down on the origin from 10 away, with
// x to the right, z downwards, and 10 pixels to a unit on the ground.
const width, height = 180, 120

func overhead(l *display.List3) {
	l.View = display.View{Eye: geom.Vec3{Y: 10}, FieldOfView: 2 * math.Atan(0.6)}
	l.Ground.Color = display.Slate
}

func pixel(img *image.RGBA, p geom.Vec3) color.RGBA {
	scale := 100 / (10 - p.Y)
	return img.RGBAAt(width/2+int(scale*p.X), height/2+int(scale*p.Z))
}

func brightness(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }

var red = display.Look{Color: display.Palette(0)}

func reddish(c color.RGBA) bool { return int(c.R) > int(c.B)+40 }

func TestPainting(t *testing.T) {
	testenv.Need(t, Browsers...)
	s, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var l display.List3
	paint := func(t *testing.T, add func()) (*image.RGBA, []display.Label) {
		t.Helper()
		l.Clear()
		overhead(&l)
		add()
		img := image.NewRGBA(image.Rect(0, 0, width, height))
		labels, err := s.Paint(img, &l, 0)
		if err != nil {
			t.Fatal(err)
		}
		return img, labels
	}
	bare, _ := paint(t, func() {})

	t.Run("a ball is lit from the left and casts its shadow to the right", func(t *testing.T) {
		img, _ := paint(t, func() { l.Sphere(geom.Vec3{Y: 3}, geom.Rotation{}, 1, red) })
		if lit, shaded := pixel(img, geom.V3(-0.7, 3.7, 0)), pixel(img, geom.V3(0.8, 3.6, 0)); !reddish(lit) || !reddish(shaded) || brightness(lit) < brightness(shaded)+60 {
			t.Errorf("its sides are %v and %v", lit, shaded)
		}
		shadow, sunny := geom.V3(2.2, 0, -1), geom.V3(-2.2, 0, 1)
		if got, was := pixel(img, shadow), pixel(bare, shadow); brightness(got) > brightness(was)*3/4 {
			t.Errorf("its shadow turns the ground from %v to %v", was, got)
		}
		if got, was := pixel(img, sunny), pixel(bare, sunny); got != was {
			t.Errorf("the sunny ground turns from %v to %v", was, got)
		}
	})
	t.Run("a marked ball shows its turn", func(t *testing.T) {
		turned := func(angle float64) *image.RGBA {
			img, _ := paint(t, func() {
				l.Sphere(geom.Vec3{Y: 3}, geom.Turn(geom.Vec3{Y: 1}, angle), 2, display.Look{Color: red.Color, Finish: display.Marked})
			})
			return img
		}
		if share := displaytest.Differing(turned(0), turned(1), 20); share < 0.05 {
			t.Errorf("only %.1f%% of pixels change", 100*share)
		}
	})
	t.Run("a sheet shows either side, and tears", func(t *testing.T) {
		points := []geom.Vec3{{X: -3, Y: 1, Z: -3}, {X: 3, Y: 1, Z: -3}, {X: 3, Y: 1, Z: 3}, {X: -3, Y: 1, Z: 3}}
		triangles := [][3]int{{0, 1, 2}, {0, 3, 2}}
		for n := 2; n > 0; n-- {
			img, _ := paint(t, func() { l.Surface(display.Surface{Mesh: geom.Mesh{Points: points, Triangles: triangles[:n]}}, red) })
			if first, second := pixel(img, geom.V3(2, 1, -2)), pixel(img, geom.V3(-2, 1, 2)); !reddish(first) || reddish(second) != (n == 2) {
				t.Errorf("with %d triangles the halves are %v and %v", n, first, second)
			}
		}
	})
	t.Run("water tints only what is under it", func(t *testing.T) {
		balls := func() {
			l.Sphere(geom.V3(-2, 0.5, 0), geom.Rotation{}, 0.5, red)
			l.Sphere(geom.V3(2, 3, 0), geom.Rotation{}, 0.5, red)
		}
		dry, _ := paint(t, balls)
		wet, _ := paint(t, func() {
			balls()
			l.Water(display.Water{Vessel: geom.Box{Min: geom.V3(-4, 0, -2), Max: geom.V3(4, 9, 2)}, Pivot: geom.Vec3{Y: 2}, Up: geom.Vec3{Y: 1}, Color: display.Palette(3)})
		})
		for p, tinted := range map[geom.Vec3]bool{{X: -2, Y: 1}: true, {}: true, {X: 2, Y: 3.5}: false, {X: -7}: false} {
			if got, was := pixel(wet, p), pixel(dry, p); (int(got.B) > int(was.B)+20) != tinted {
				t.Errorf("at %v it turns %v to %v", p, was, got)
			}
		}
	})
	t.Run("labels are placed unless they are behind the eye", func(t *testing.T) {
		_, labels := paint(t, func() {
			l.Label(geom.Vec3{Y: 20}, "behind", display.Chalk)
			l.Label(geom.V3(2, 5, 0), "ahead", display.Chalk)
		})
		if len(labels) != 1 || labels[0].Text != "ahead" || math.Abs(float64(labels[0].At.X-130)) > 1 {
			t.Errorf("got %+v, want one label 130 pixels across", labels)
		}
	})
	t.Run("the same frame gives the same pixels", func(t *testing.T) {
		first, _ := paint(t, func() { displaytest.Sampler3(&l, 0) })
		paint(t, func() { displaytest.Sampler3(&l, 9) })
		if again, _ := paint(t, func() { displaytest.Sampler3(&l, 0) }); !bytes.Equal(first.Pix, again.Pix) || !first.Opaque() {
			t.Error("the pictures differ, or are not opaque")
		}
	})
}

// roll draws a ball that moves right with each step.
func roll(l *display.List3, steps int) {
	overhead(l)
	l.Sphere(geom.V3(float64(steps)/2, 1, 0), geom.Rotation{}, 1, red)
}

func render(ctx context.Context, path string, opts picture.Options) error {
	opts.Width, opts.Height, opts.OpenStudio = 91, 60, Open
	return picture.Render(ctx, path, &displaytest.Sim3{Paint: roll}, opts)
}

func TestAGIFHasEverySecondStep(t *testing.T) {
	testenv.Need(t, Browsers...)
	path := filepath.Join(t.TempDir(), "out.gif")
	if err := render(t.Context(), path, picture.Options{Steps: 6}); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if film, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(film.Image) != 3 || film.Config.Width != 91 {
		t.Errorf("got %+v and error %v, want 3 frames 91 pixels wide", film, err)
	}
}

func TestAnMP4HasEveryStep(t *testing.T) {
	testenv.Need(t, Browsers...)
	ffmpeg, path := testenv.Need(t, "ffmpeg"), filepath.Join(t.TempDir(), "out.mp4")
	if err := render(t.Context(), path, picture.Options{Steps: 4}); err != nil {
		t.Fatal(err)
	}
	grey, err := exec.Command(ffmpeg, "-i", path, "-f", "rawvideo", "-pix_fmt", "gray", "-").Output()
	if err != nil || len(grey) != 4*92*60 {
		t.Errorf("got %d pixels and error %v, want 4 frames of 92x60", len(grey), err)
	}
}

func TestAnInterruptedFilmLeavesNothingBehind(t *testing.T) {
	testenv.Need(t, Browsers...)
	dir, err := os.MkdirTemp("", "t") //nolint:usetesting // Chromium's socket must have a short path
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(dir)
	t.Setenv("TMPDIR", dir)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err = render(ctx, filepath.Join(dir, "out.gif"), picture.Options{Steps: 100, Progress: func(done, _ int) {
		if done == 4 { // a frame is due
			cancel()
		}
	}})
	if files, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(files) > 0 {
		t.Errorf("got error %v, and the files %v", err, files)
	}
	commands, _ := filepath.Glob("/proc/*/cmdline") // there are none but on Linux
	for _, name := range commands {
		if command, _ := os.ReadFile(name); bytes.Contains(command, []byte(dir)) {
			t.Errorf("%s is still running", command)
		}
	}
}

func TestWhatCannotBeMadeIsRefusedPlainly(t *testing.T) {
	dir := t.TempDir()
	defer func(all []string) { Browsers = all }(Browsers)
	for _, c := range []struct{ browser, name, want string }{
		{"no-such-browser", "out.png", "needs Chromium or Chrome"},
		{"no-such-browser", "out.svg", "an SVG is for 2D scenes"},
		{"go", "out.png", "cannot start the browser"}, // a program that only complains of its flags
	} {
		Browsers = []string{c.browser}
		err := render(t.Context(), filepath.Join(dir, c.name), picture.Options{})
		if files, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), c.want) || len(files) > 0 {
			t.Errorf("%+v: got error %v, and the files %v", c, err, files)
		}
	}
}
