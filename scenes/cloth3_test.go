package scenes_test

import (
	"testing"

	"github.com/jostle/jostle/phys3d"
)

func TestTheSlingKeepsItsBallOutOfTheWater(t *testing.T) {
	s := open3(t, "sling.yaml")
	ball := s.Handle("ball").(phys3d.Body)
	for s.Time() < 4 {
		if s.Step(); ball.Position().Y < 0.5 {
			t.Fatalf("after %.2f s the ball is at %.2f", s.Time(), ball.Position())
		}
	}
	if at := ball.Position(); at.Dist(phys3d.V(0, 1.5, 0)) > 0.7 {
		t.Errorf("the ball is at %.2f, want it in the middle of the cloth", at)
	}
}

func TestTheTrampolineThrowsItsBallUpAgain(t *testing.T) {
	s := open3(t, "trampoline.yaml")
	ball, peak := s.Handle("ball").(phys3d.Body), 0.0
	for s.Time() < 2 {
		if s.Step(); s.Time() > 1 {
			peak = max(peak, ball.Position().Y)
		}
	}
	if peak < 2.6 {
		t.Errorf("from 4 m, the ball came back to %.2f", peak)
	}
}
