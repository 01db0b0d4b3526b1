package scenes_test

import (
	"bytes"
	"log"
	"os"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/scenes"
)

func read(t *testing.T, path string) scenefile.File {
	t.Helper()
	file, err := scenefile.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func open(t *testing.T, path string) *stage2.Stage {
	t.Helper()
	s, err := stage2.New(read(t, path).(*scenefile.File2))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachFile runs a test on each scene of a kind, and fails it if the world logs a misuse.
func eachFile(t *testing.T, kind string, test func(t *testing.T, path string)) {
	files, err := scenes.Files.ReadDir(".")
	if err != nil || len(files) == 0 {
		t.Fatalf("%d scenes, and error %v", len(files), err)
	}
	defer log.SetOutput(os.Stderr)
	for _, entry := range files {
		file := read(t, entry.Name())
		if scenefile.KindOf(file) != kind {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			var warnings bytes.Buffer
			log.SetOutput(&warnings)
			if file.Head().Title == "" || file.Head().Caption == "" {
				t.Error("a gallery scene needs a title and a caption")
			}
			test(t, entry.Name())
			if warnings.Len() > 0 {
				t.Error(&warnings)
			}
		})
	}
}

// watch runs a scene, and fails if anything leaves an area or gets too fast.
func watch(t *testing.T, s *stage2.Stage, seconds int, area geom.Rect, fastest float64) {
	t.Helper()
	check := func(name string, at, velocity geom.Vec2) {
		if !area.Contains(at) || !(velocity.Len() <= fastest) {
			t.Fatalf("after %.2f s, %q is at %.2f with velocity %.2f", s.Time(), name, at, velocity)
		}
	}
	for range seconds * display.Rate {
		s.Step()
		for name, b := range s.Bodies() {
			check(name, b.Position(), b.Velocity())
		}
		for name, p := range s.Particles() {
			check(name, p.Position(), p.Velocity())
		}
	}
}

func TestLeftAloneAllStaysInViewAndWhole(t *testing.T) {
	eachFile(t, "2D", func(t *testing.T, path string) {
		s := open(t, path)
		var first display.List
		s.Draw(&first)
		leaveAlone(t, 25, asks2(read(t, path).(*scenefile.File2)), func() { watch(t, s, 1, first.View, 30) }, func() vitals {
			s.Draw(new(display.List))
			v := vitals2(s.World())
			if s.Sand() != nil {
				v.grains = s.Sand().Count()
			}
			return v
		})
	})
}

func ties(s *stage2.Stage) int { return vitals2(s.World()).ties }

func TestPlayedWithNothingBlowsUp(t *testing.T) {
	eachFile(t, "2D", func(t *testing.T, path string) {
		s := open(t, path)
		var first display.List
		s.Draw(&first)
		area := first.View
		if s.World().Config().Bounds.Empty() {
			area = area.Grow(500)
		}
		s.ClickAt(first.View.Min.Lerp(first.View.Max, 0.8))
		for _, hint := range first.Hints {
			s.Key(hint.Key)
			watch(t, s, 1, area, 100)
		}
		// Three fingers drag whatever they can find to the middle.
		for finger, share := range []float64{0.2, 0.5, 0.8} {
			s.Press(displaytest.Down(finger), first.View.Min.Lerp(first.View.Max, share), 100)
			s.Drag(displaytest.Far(finger), first.View.Center())
		}
		watch(t, s, 2, area, 300)
		for finger := range 3 {
			s.Cancel(finger)
		}
		watch(t, s, 2, area, 100)
	})
}

func TestWhatACaptionSaysWillBreakDoes(t *testing.T) {
	for path, hold := range map[string]geom.Vec2{"yard.yaml": geom.V(0, 5), "joints.yaml": geom.V(6, 4.3)} {
		s := open(t, path)
		before := ties(s)
		s.Press(displaytest.Down(0), hold, 0.2)
		s.Drag(displaytest.Far(0), hold.Add(geom.V(0, -4)))
		for range 2 * display.Rate {
			s.Step()
		}
		if ties(s) == before {
			t.Errorf("%s: a hard pull broke nothing", path)
		}
	}
}
