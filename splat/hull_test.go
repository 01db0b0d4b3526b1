package splat_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/hull"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

func cloudAt(opacity float32, points ...geom.Vec3) (c splat.Cloud) {
	for _, p := range points {
		c.Splats = append(c.Splats, splat.Splat{Position: [3]float32{float32(p.X), float32(p.Y), float32(p.Z)}, Opacity: opacity})
	}
	return c
}

// shell returns captured splats at random on a ball.
func shell(count int, radius float64, opacity float32) splat.Cloud {
	r, points := rand.New(rand.NewPCG(uint64(count), 3)), make([]geom.Vec3, count)
	for i := range points {
		points[i] = geom.V3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()).Unit().Scale(radius)
	}
	return cloudAt(opacity, points...)
}

// wantUsable holds that a hull is empty or encloses something.
func wantUsable(t *testing.T, h splat.Hull) {
	t.Helper()
	if len(h.Points) == 0 {
		return
	}
	if _, err := hull.Build(h.Points, 64); err != nil || len(h.Points) > 64 || !(h.Radius > 0 && h.Radius < 1e20) {
		t.Fatalf("%v: %+v", err, h)
	}
}

// wantStanding sets a hull on a floor, and holds that it sleeps where it is.
func wantStanding(t *testing.T, h splat.Hull) {
	t.Helper()
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -26*h.Radius, 0)})
	w.AddBody(phys3d.Box(20, 1, 20), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, geom.BoxAround(h.Points...).Min.Y-0.5, 0)})
	body := w.AddBody(phys3d.Hull(h.Points...), phys3d.BodyDef{})
	for range 60 {
		w.Step(phys3d.StepTime)
	}
	if _, tilt := body.Rotation().AxisAngle(); !body.Asleep() || tilt > 0.002 || body.Position().Len() > 0.002*h.Radius {
		t.Errorf("it moved by %v and tilted by %g; asleep is %v", body.Position(), tilt, body.Asleep())
	}
}

func TestABallWithSpecksIsRound(t *testing.T) {
	for _, count := range []int{1000, 20_000, 30_000, 50_000} {
		specks := splat.Join(shell(count/250, 3, 0.5), shell(count/1000, 1e6, 0.5)) // 0.5% of the ball
		h := splat.Join(specks, shell(count, 2, 0.5)).Translate(geom.V3(5, 6, 7)).Hull()
		if !h.Round || math.Abs(h.Radius-2) > 0.02 || h.Center.Dist(geom.V3(5, 6, 7)) > 0.02 || len(h.Points) != 64 {
			t.Errorf("of %d: round is %v, with %d points, a radius of %g and a centre at %v", count, h.Round, len(h.Points), h.Radius, h.Center)
		}
	}
}

func TestWhatIsMoreThanSpecksIsKept(t *testing.T) {
	h := splat.Join(shell(20_000, 1, 1), shell(250, 0.1, 1).Translate(geom.V3(3, 0, 0))).Hull()
	if box := geom.BoxAround(h.Points...); h.Round || box.Max.X < 2.9 {
		t.Errorf("the hull fills %v", box)
	}
}

func TestSpecksBesideATallThingAreLeftOut(t *testing.T) {
	h := splat.Join(shell(5000, 1, 1).Scale(0.1, 1, 0.1), shell(15, 0.5, 1).Scale(1, 0, 1)).Hull()
	if size := geom.BoxAround(h.Points...).Size(); size.X > 0.21 || size.Z > 0.21 || size.Y < 1.9 {
		t.Errorf("the hull measures %v", size)
	}
}

func TestFaintSplatsCountForLittleButStillCount(t *testing.T) {
	for _, count := range []int{2000, 40_000} {
		if h := splat.Join(shell(count, 5, 0.002), shell(count+1, 1, 0.9)).Hull(); !h.Round || h.Radius > 1.01 {
			t.Errorf("a haze of %d gave a radius of %g", count, h.Radius)
		}
		if h := splat.Join(shell(count, 5, 0.1), shell(count+1, 1, 0.9)).Hull(); h.Radius < 4.8 {
			t.Errorf("a faint skin of %d gave a radius of %g", count, h.Radius)
		}
	}
}

func TestRadiiWithinNinePercentAreRound(t *testing.T) {
	for height, want := range map[float64]bool{0.9: false, 0.92: true, 1.08: true, 1.12: false} {
		if got := shell(6000, 1, 1).Scale(1, height, 1).Hull().Round; got != want {
			t.Errorf("at a height of %g, round is %v", height, got)
		}
	}
}

func TestTheOrderOfACaptureMakesNoDifference(t *testing.T) {
	c := scatter(30_000, 0)
	want := c.Hull()
	slices.SortFunc(c.Splats, func(a, b splat.Splat) int { return slices.Compare(a.Position[:], b.Position[:]) })
	if got := c.Hull(); !slices.Equal(got.Points, want.Points) || got.Round {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABoxOfFlakesHasItsTrueCornersAndStandsFlat(t *testing.T) {
	var face splat.Cloud
	for i := range 1600 {
		at := [3]float32{(float32(i%40) - 19.5) / 20, (float32(i/40) - 19.5) / 20, 1}
		face.Splats = append(face.Splats, splat.Splat{Position: at, Scale: [3]float32{0.03, 0.03, 0.001}, Opacity: 1, Finish: splat.Matte})
	}
	var cube splat.Cloud
	for _, way := range probes[:3] {
		side := face.Rotate(geom.TurnBetween(probes[2], way))
		cube = splat.Join(cube, side, side.Scale(-1, -1, -1))
	}
	for _, half := range []geom.Vec3{{X: 1, Y: 1, Z: 1}, {X: 2, Y: 0.25, Z: 1}} {
		h := cube.Scale(half.X, half.Y, half.Z).Hull()
		if h.Round || len(h.Points) != 8 || slices.ContainsFunc(h.Points, func(p geom.Vec3) bool { return math.Abs(p.Len()-half.Len()) > 1e-6 }) {
			t.Errorf("got %+v", h)
		}
		wantStanding(t, h)
	}
}

func TestACaptureWithARoughBaseStandsOnIt(t *testing.T) {
	c := shell(8000, 1, 0.3)
	for i := range c.Splats {
		y := &c.Splats[i].Position[1]
		*y = max(*y, -0.5+0.02*float32(math.Sin(float64(i))))
	}
	h := c.Hull()
	if floor := geom.BoxAround(h.Points...).Min.Y; math.Abs(floor+0.5) > 0.021 {
		t.Errorf("its floor is at %g", floor)
	}
	wantStanding(t, h)
}

func TestAnyCloudWithSomethingToSeeHasAUsableHull(t *testing.T) {
	ball, nan := shell(3000, 1, 1), math.NaN()
	for name, c := range map[string]splat.Cloud{
		"one": shell(1, 1, 1), "two": shell(2, 1, 1), "three": shell(3, 1, 1), "four": shell(4, 1, 1),
		"point": ball.Scale(0, 0, 0), "line": ball.Scale(0, 1, 0), "disc": ball.Scale(1, 0, 1), "wall": ball.Scale(1, 1, 0), "ribbon": ball.Scale(1, 0, 0.001),
		"mote":   {Splats: []splat.Splat{{Position: [3]float32{1e6}, Scale: [3]float32{1e-20}, Opacity: 1}}},
		"broken": splat.Join(ball, cloudAt(1, geom.V3(nan, 0, 0), geom.V3(0, math.Inf(1), 0)), cloudAt(float32(nan), geom.Vec3{})),
	} {
		t.Run(name, func(t *testing.T) {
			for _, c := range []splat.Cloud{c, c.Rotate(geom.Turn(probes[5], 1)).Translate(geom.V3(100, 0, 0))} {
				h := c.Hull()
				if wantUsable(t, h); len(h.Points) < 4 || h.Radius > 1.5 {
					t.Errorf("got %+v", h)
				}
			}
		})
	}
	if a, b := (splat.Cloud{}).Hull(), shell(9, 1, 0).Hull(); a.Points != nil || b.Points != nil {
		t.Errorf("nothing has the hulls %v and %v", a, b)
	}
}
