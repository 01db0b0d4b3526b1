package scenes_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

func runUntil(s interface {
	Step()
	Time() float64
}, seconds float64,
) {
	for s.Time() < seconds {
		s.Step()
	}
}

// shareOfSand returns the share of the grains whose places in the world pass a test.
func shareOfSand(s *stage3.Stage, test func(geom.Vec3) bool) float64 {
	w, frame := s.Sand()
	n := 0
	for _, g := range w.AppendGrains(nil) {
		if test(frame.ToWorld(g.Position)) {
			n++
		}
	}
	return float64(n) / float64(w.Count())
}

func countGrains(s *stage2.Stage, test func(sand.Grain2D) bool) (n int) {
	for _, g := range s.Sand().AppendGrains(nil) {
		if test(g) {
			n++
		}
	}
	return n
}

func TestThePictureCubePoursOntoItsSideAndTakesANewPicture(t *testing.T) {
	s := open3(t, "tumble.yaml")
	w, _ := s.Sand()
	count := w.Count()
	runUntil(s, 11.9)
	if high := shareOfSand(s, func(p geom.Vec3) bool { return p.Y > 2.35 }); high > 0.03 || w.Gravity().X < 9.9 || w.Count() != count {
		t.Errorf("under a gravity of %.1f, %.0f%% of %d grains are high up", w.Gravity(), 100*high, w.Count())
	}
	runUntil(s, 13.2)
	if g, _ := w.GrainAt(geom.V3(0.9, 0.1, 0.99)); g.Color.B < 2*g.Color.R {
		t.Errorf("the sea under the fish is %v", g.Color)
	}
	if stagetest.NewHand(s).Tap(geom.V3(0, 1.9, 1)); w.Still() {
		t.Error("a tap blasted nothing")
	}
}

func TestTheHourglassRunsSteadilyAndIsEmptyWhenItIsTurned(t *testing.T) {
	s := open3(t, "hourglass.yaml")
	left := func(seconds float64) float64 {
		runUntil(s, seconds)
		return shareOfSand(s, func(p geom.Vec3) bool { return p.Y > 2.6 })
	}
	a, b, c, last := left(2), left(7), left(12), left(29.9)
	if a-b < 0.1 || math.Abs((a-b)/(b-c)-1) > 0.15 || last > 0.02 {
		t.Errorf("the shares left at 2, 7, 12 and 30 s are %.2f, %.2f, %.2f and %.2f", a, b, c, last)
	}
	if again := left(32); again < 0.9 {
		t.Errorf("turned over, %.2f is in the top", again)
	}
}

func TestTheCentrifugePinsItsSandToTheWallAndDropsItAgain(t *testing.T) {
	s := open3(t, "centrifuge.yaml")
	overhead := func(p geom.Vec3) bool { return p.Y > 2.3 }
	runUntil(s, 14)
	if outer := shareOfSand(s, func(p geom.Vec3) bool { return geom.V(p.X, p.Y-2).Len() > 0.9 }); outer < 0.98 || shareOfSand(s, overhead) < 0.2 {
		t.Errorf("at full speed, %.2f is at the wall and %.2f overhead", outer, shareOfSand(s, overhead))
	}
	if runUntil(s, 21); shareOfSand(s, overhead) > 0.01 {
		t.Errorf("at rest, %.2f is overhead", shareOfSand(s, overhead))
	}
}

func TestTheHillFallsIntoATunnelAndShellsMoveItAbout(t *testing.T) {
	s := open(t, "artillery.yaml")
	w := s.Sand()
	s.Key("t")
	_, before := w.GrainAt(geom.V(0, 1.6))
	count := w.Count()
	runUntil(s, 2)
	_, after := w.GrainAt(geom.V(0, 1.6))
	if _, summit := w.GrainAt(geom.V(2.2, 6.9)); before || !after || summit {
		t.Errorf("sand in the tunnel at first: %t; later: %t; at the old summit: %t", before, after, summit)
	}
	settled := w.AppendGrains(nil)
	runUntil(s, 12)
	moved := 0
	for i, g := range w.AppendGrains(nil) {
		if math.Abs(g.Position.X-settled[i].Position.X) > 0.3 {
			moved++
		}
	}
	if moved < 500 || w.Count() != count {
		t.Errorf("shells threw %d grains, and %d became %d", moved, count, w.Count())
	}
}

func TestTheDiggerCarriesALoadAndCanBeWorkedByHand(t *testing.T) {
	s := open(t, "digger.yaml")
	bucket, count := s.Handle("bucket").(phys2d.Body), s.Sand().Count()
	aloft := func(g sand.Grain2D) bool { return g.Position.Y > 3.8 }
	runUntil(s, 8.5)
	carried := countGrains(s, aloft)
	runUntil(s, 12.8)
	if left := countGrains(s, aloft); carried < 150 || left > 10 || s.Sand().Count() != count {
		t.Errorf("it lifted %d grains and kept %d, and %d became %d", carried, left, count, s.Sand().Count())
	}

	start := bucket.Position()
	for range 4 {
		s.Key("up")
		runUntil(s, s.Time()+0.2)
	}
	runUntil(s, s.Time()+1)
	raised := bucket.Position()
	if runUntil(s, s.Time()+1); raised.Y < start.Y+0.5 || bucket.Position().Dist(raised) > 0.02 {
		t.Errorf("the key took it from %.2f to %.2f, and it then went to %.2f", start, raised, bucket.Position())
	}
	goal := geom.V(8, 4.5)
	s.Press(displaytest.Down(0), bucket.Position(), 0.1)
	s.Drag(displaytest.Far(0), goal)
	if runUntil(s, s.Time()+2); bucket.Position().Dist(goal) > 0.3 {
		t.Errorf("dragged to %v, it is at %.2f", goal, bucket.Position())
	}
}

func TestInTheSandboxWaterLevelsUnderAWallAndDyeStainsIt(t *testing.T) {
	s := open(t, "sandbox.yaml")
	stained := func(g sand.Grain2D) bool { return g.Kind == sand.Liquid && g.Color.R > 0x80 }
	s.Key("t")
	paint := func(brush string, at geom.Vec2, steps int) (made int) {
		before := s.Sand().Count()
		s.Key(brush)
		s.Press(displaytest.Down(0), at, 0.1)
		runUntil(s, s.Time()+float64(steps)/display.Rate)
		s.Cancel(0)
		return s.Sand().Count() - before
	}
	paint("2", geom.V(3.5, 3), 240)
	drops := paint("4", geom.V(3.5, 3), 20)
	runUntil(s, s.Time()+8)
	if _, risen := s.Sand().GrainAt(geom.V(7.4, 1.12)); !risen || countGrains(s, stained) < 2*drops {
		t.Errorf("risen beyond the wall: %t; %d drops of dye stained %d grains", risen, drops, countGrains(s, stained))
	}
}
