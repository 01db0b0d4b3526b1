package scenes_test

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

func TestTheWreckingBallGoesThroughTheWallAndStaysOnItsRope(t *testing.T) {
	s := open3(t, "wrecking.yaml")
	ball, hook := s.Handle("ball").(phys3d.Body), geom.V3(0, 8.25, 0.6)
	length, farthest := ball.Position().Dist(hook), 0.0
	for s.Time() < 3 {
		s.Step()
		if farthest = min(farthest, ball.Position().Z); ball.Position().Dist(hook) > 1.01*length {
			t.Fatalf("after %.2f s the ball is %.2f from its hook, want %.2f", s.Time(), ball.Position().Dist(hook), length)
		}
	}
	if farthest > -3 {
		t.Errorf("the ball got to z = %.2f, want it well past the wall", farthest)
	}
}

func TestTheBridgeCarriesItsLoadAndComesToRest(t *testing.T) {
	s := open3(t, "bridge.yaml")
	watch3(t, s, 12, geom.V3(0, 3, 0), 9, 10)
	for name, b := range s.Bodies() {
		carried := strings.HasPrefix(name, "balls") || strings.HasPrefix(name, "crates")
		if at := b.Position(); carried && (at.Dist(geom.V3(0, 2.7, 0)) > 3 || at.Y < 2 || b.Velocity().Len() > 0.1) {
			t.Errorf("%s is at %.2f with velocity %.2f, want it still, near the middle of the bridge", name, at, b.Velocity())
		}
	}
}
