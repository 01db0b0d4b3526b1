package toy_test

import (
	"testing"

	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/toy"
)

func gummy(t *testing.T) *table { return set(t, toy.Def{Splats: cube(), Stretch: 0.7}) }

func TestStretchedSplatsFollowThenWobbleBackAndSettleWithOneSound(t *testing.T) {
	b := gummy(t)
	f := b.press(v(0.5, 1.1, 0.577)).jump(6, 0).wait(0.2)
	if b.farthestSplat() > 1e-9 {
		t.Error("6 pixels stretched it")
	}
	if f.jump(2, 0).wait(0.2); b.farthestSplat() < 0.01 {
		t.Error("8 pixels did not")
	}
	f.move(v(0.5, 0.3, 0), 0.3).wait(0.6)
	hit, ok := b.Pick(b.camera.Ray(hands.Pointer{Pixel: f.pixel}))
	if !ok || hit.Rest.Dist(v(0.5, 1.1, 0.577)) > 0.1 || b.Model().Place(0, b.Pose()) != b.Model().Splats[0].Center() || strayed(b.body()) > 0.01 {
		t.Errorf("under the finger is %+v, or the far corner or the toy has moved", hit)
	}
	f.release()
	swings, side, lastSeen, since := 0, 1.0, 0.0, 0.0
	b.run(2, func() {
		since += dt
		for _, pull := range b.Pose().Pulls {
			if pull.By.X*side < 0 {
				swings, side = swings+1, -side
			}
			if pull.By.Len() > 0.01*0.58 {
				lastSeen = since
			}
		}
	})
	if swings < 4 || lastSeen < 1.25 || lastSeen > 1.55 || len(b.Pose().Pulls) > 0 || b.count(toy.Sprang) != 1 {
		t.Errorf("it swung %d times for %.2f s, with %d sounds", swings, lastSeen, b.count(toy.Sprang))
	}
}

func TestTwoFingersStretchAToyBetweenThem(t *testing.T) {
	b := gummy(t)
	left, right := b.pressWith(1, v(-0.5, 0.6, 0.577)), b.pressWith(2, v(0.5, 0.6, 0.577))
	for range 10 {
		left.move(v(-0.1, 0, 0), 0.05)
		right.move(v(0.1, 0, 0), 0.05)
	}
	b.run(0.5)
	if pulls := b.Pose().Pulls; len(pulls) != 2 || pulls[0].By.X > -0.65 || pulls[1].By.X < 0.65 || strayed(b.body()) > 0.01 {
		t.Errorf("the pulls are %+v, and the toy has strayed by %.2f", pulls, strayed(b.body()))
	}
	for id := 3; id < 8; id++ {
		b.pressWith(id, v(0, 0.2*float64(id-2), 0.577)).jump(0, 10).wait(dt)
	}
	b.GoHome()
	if b.run(0.45); b.farthestSplat() > 0.01 || b.count(toy.Sprang) > 0 {
		t.Errorf("home again, it is stretched by %.3f", b.farthestSplat())
	}
}

func TestPulledFarEnoughAStretchyToyComesAlong(t *testing.T) {
	b := gummy(t)
	f := b.press(v(0, 1.1, 0.577)).move(v(0, 1.4, 0), 0.6).wait(1)
	if y := b.body().Position().Y; y < 1.3 || b.Pose().Pulls[0].By.Y < 0.3 {
		t.Errorf("it hangs at %.2f, by %+v", y, b.Pose().Pulls)
	}
	if got := f.move(v(0.6, 0, 0), 0.15).release(); got != hands.Throw || b.body().Body().Velocity().X < 2 {
		t.Errorf("a %v left it at %v", got, b.body().Body().Velocity())
	}
}
