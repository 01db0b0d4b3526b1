package scenes_test

import (
	"math"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys3d"
)

func open3(t *testing.T, path string) *stage3.Stage {
	t.Helper()
	file := read(t, path).(*scenefile.File3)
	file.Coarsen(stagetest.Coarseness)
	s, err := stage3.New(file)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// watch3 runs a scene, and fails if anything gets far from a point, too fast, or under the floor.
func watch3(t *testing.T, s *stage3.Stage, seconds float64, middle geom.Vec3, farthest, fastest float64) {
	t.Helper()
	lowest := math.Inf(-1)
	if floor, ok := s.Handle("floor").(phys3d.Body); ok {
		lowest = floor.Position().Y - 0.1
	}
	check := func(name string, at, velocity geom.Vec3) {
		if !(at.Dist(middle) <= farthest && velocity.Len() <= fastest) || at.Y < lowest && velocity.Len() > 0 {
			t.Fatalf("after %.2f s, %q is at %.2f with velocity %.2f", s.Time(), name, at, velocity)
		}
	}
	for range int(seconds * display.Rate) {
		s.Step()
		for name, b := range s.Bodies() {
			check(name, b.Position(), b.Velocity())
		}
		for name, p := range s.Particles() {
			check(name, p.Position(), p.Velocity())
		}
	}
}

// towards returns the ray from a camera through a point.
func towards(v display.View, point geom.Vec3) hands.Ray {
	return hands.Ray{Origin: v.Eye, Direction: point.Sub(v.Eye).Unit(), Forward: v.Target.Sub(v.Eye).Unit(), Spread: 0.02}
}

func TestIn3DAllStaysNearLeftAloneAndNothingBlowsUpWhenPlayedWith(t *testing.T) {
	eachFile(t, "3D", func(t *testing.T, path string) {
		s := open3(t, path)
		var first display.List3
		s.Draw(&first)
		view := first.View
		second := func() {
			near := view.Eye.Dist(view.Target)
			if s.Time() >= 4 {
				near *= 4 // a ball may roll out of sight before it stops
			}
			watch3(t, s, 1, view.Target, near, 40)
		}
		leaveAlone(t, 4, asks3(read(t, path).(*scenefile.File3)), second, func() vitals {
			s.Draw(new(display.List3))
			v := vitals3(s.World())
			if grains, _ := s.Sand(); grains != nil {
				v.grains = grains.Count()
			}
			return v
		})

		s.Click(towards(view, view.Target))
		for _, hint := range first.Hints {
			s.Key(hint.Key)
			watch3(t, s, 0.4, view.Target, 500, 100)
		}
		// Fingers take the newest body and the newest particle, and drag them to the middle.
		var holds [2]geom.Vec3
		for _, b := range s.Bodies() {
			holds[0] = b.Position()
		}
		for _, p := range s.Particles() {
			holds[1] = p.Position()
		}
		for finger, hold := range holds {
			if s.Press(displaytest.Down(finger), towards(view, hold)) {
				s.Drag(displaytest.Far(finger), towards(view, view.Target))
			}
		}
		watch3(t, s, 1, view.Target, 500, 300)
		s.Draw(new(display.List3))
		s.Cancel(0)
		s.Cancel(1)
		watch3(t, s, 1, view.Target, 500, 100)
	})
}

func TestTheDominoesToppleInTurnToTheEnd(t *testing.T) {
	s := open3(t, "dominoes.yaml")
	last := s.Handle("dominoes.last").(phys3d.Body)
	standing := func(b phys3d.Body) bool { return b.Rotation().Rotate(geom.Vec3{Y: 1}).Y > 0.8 }
	for standing(last) && s.Time() < 60 {
		s.Step()
	}
	if s.Time() < 15 {
		t.Errorf("the last one fell after %.1f s, so the run took a short cut", s.Time())
	}
	for name, b := range s.Bodies() {
		if strings.HasPrefix(name, "dominoes") && standing(b) {
			t.Fatalf("%s still stands", name)
		}
	}
}
