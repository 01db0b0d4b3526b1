package scenes_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage/toystage"
)

func pointOf(s *toystage.Stage, name string, i int) geom.Vec3 {
	return s.Toy().Soft(name).AppendPoints(nil)[i]
}

func timesHeard(s *toystage.Stage, kind display.SoundKind) (n int) {
	var frame display.List3
	s.Draw(&frame)
	sounds, _ := frame.Sounds.AppendNew(nil, 0)
	for _, sound := range sounds {
		if sound.Kind == kind {
			n++
		}
	}
	return n
}

func TestTheYoYoSpinsDownAndClimbsBack(t *testing.T) {
	s, hand := openToy(t, "yoyo.yaml")
	yoyo := s.Toy().Part("yoyo")
	hand.Carry(yoyo.Home(), geom.V3(0, 2.3, 0))
	lowest, highest, fastest := 3.0, 0.0, 0.0
	for range 40 {
		hand.Wait(0.05)
		if lowest = min(lowest, yoyo.Position().Y); lowest < 1 {
			highest = max(highest, yoyo.Position().Y)
		}
		fastest = max(fastest, math.Abs(yoyo.Body().AngularVelocity().Z))
	}
	if lowest < 0.75 || highest < 1.6 || fastest < 25 {
		t.Errorf("it fell to %.2f at %.0f rad/s, and climbed to %.2f", lowest, fastest, highest)
	}
}

func TestTheOctopusDanglesByAnArmAndCurlsItAgain(t *testing.T) {
	s, hand := openToy(t, "octopus.yaml")
	head := s.Toy().Part("body")
	hand.Press(pointOf(s, "arms.0", 9))
	hand.Move(geom.V3(1, 3.4, 0), 0.5)
	if hand.Wait(0.7); head.Position().Y < head.Home().Y+0.3 {
		t.Errorf("held by an arm, its head is at %.2f", head.Position())
	}
	hand.Release()
	hand.Wait(2.5)
	if tip, root := pointOf(s, "arms.0", 12), pointOf(s, "arms.0", 0); math.Abs(tip.Dist(root)-1.085) > 0.15 || tip.Y < 0.4 {
		t.Errorf("the arm runs from %.2f to %.2f", root, tip)
	}
}

func TestTheKiteFliesAndTakesOffAgain(t *testing.T) {
	s, hand := openToy(t, "kite.yaml")
	kite := s.Toy().Part("spars")
	flies := func(seconds float64) {
		t.Helper()
		for range int(5 * seconds) {
			if hand.Wait(0.2); kite.Position().Y < 1.3 || !hand.Sees(kite.Position()) {
				t.Fatalf("after %.1f s it is at %.2f", s.Time(), kite.Position())
			}
		}
	}
	flies(4)
	hand.Press(pointOf(s, "line", 10))
	hand.Move(geom.V3(0, 0.05, 0), 0.5)
	if hand.Wait(0.5); kite.Position().Y > 1.3 {
		t.Errorf("hauled down, it is at %.2f", kite.Position())
	}
	hand.Release()
	hand.Wait(1.5)
	flies(1)
}

func TestACheeseStrandPeelsStretchesAndSnaps(t *testing.T) {
	s, hand := openToy(t, "cheese.yaml")
	beside := pointOf(s, "strands.6", 10)
	hand.Press(pointOf(s, "strands.0", 13))
	hand.Move(geom.V3(1.3, 1.9, 0), 0.6)
	if low, high := pointOf(s, "strands.0", 2), pointOf(s, "strands.0", 10); low.X > 0.3 || high.X < 0.5 || s.Toy().Soft("strands.0").Torn() {
		t.Errorf("half peeled, it runs through %.2f and %.2f", low, high)
	}
	hand.Move(geom.V3(3, 3.4, 0), 0.8)
	hand.Wait(0.3)
	if n := timesHeard(s, display.Snap); n != 1 || pointOf(s, "strands.6", 10).Dist(beside) > 0.03 {
		t.Errorf("it snapped %d times, or the next strand moved", n)
	}
}

func TestTheGummyBearStretchesWithASoundAndSquashes(t *testing.T) {
	s, hand := openToy(t, "gummy.yaml")
	pose := s.Toy().Pose()
	hand.Carry(geom.V3(0.38, 2, 0.1), geom.V3(0.9, 2.3, 0.1))
	if len(pose.Pulls) != 1 || pose.Pulls[0].By.Len() < 0.5 {
		t.Fatalf("its ear is pulled by %+v", pose.Pulls)
	}
	if hand.Wait(1.6); len(pose.Pulls) > 0 || timesHeard(s, display.Stretch) != 1 {
		t.Errorf("it is left with %+v, after %d sounds", pose.Pulls, timesHeard(s, display.Stretch))
	}
	hand.Carry(geom.V3(0, 1.9, 0.2), geom.V3(0, 3.7, 0.2))
	flattest := 0.0
	for range 60 {
		hand.Wait(1.0 / 60)
		flattest = max(flattest, pose.Squash.Flatten)
	}
	if flattest < 0.15 {
		t.Errorf("it landed, and was flattened by %.2f", flattest)
	}
}
