package display

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestAGrainIsPlacedToTheNearestStepWithinTheGrid(t *testing.T) {
	for _, width := range []int{10, 2047, 2048, 40_000} {
		s := NewSand(geom.V3(-3, 2, 0), 0.25, width, 4, 1)
		last := (width - 1) * s.Steps
		for id, c := range []struct {
			cells float64 // to its centre
			want  int
		}{
			{0.5, 0}, {3.5, 3 * s.Steps}, {float64(width) - 0.5, last},
			{3.5 + 0.4/float64(s.Steps), 3 * s.Steps}, {3.5 + 0.6/float64(s.Steps), 3*s.Steps + 1},
			{-7, 0}, {math.Inf(1), last}, {math.NaN(), 0},
		} {
			s.Add(id, geom.V3(-3+0.25*c.cells, 2.125, 0), Chalk, false)
			if got := s.Grains[id].At; int(got[0]) != c.want || got[1] != 0 || got[2] != 0 {
				t.Errorf("in a grid %d wide, a grain %v cells along is at %v, want %d", width, c.cells, got, c.want)
			}
		}
	}
}

func TestAGrainOutOfOrderIsLeftOut(t *testing.T) {
	s := NewSand(geom.Vec3{}, 1, 4, 4, 4)
	for _, id := range []int{-1, 2, 2, 1, 5} {
		s.Add(id, geom.Vec3{}, Chalk, false)
	}
	if len(s.Grains) != 2 || s.Grains[0].ID != 2 || s.Grains[1].ID != 5 {
		t.Errorf("the grains are %v", s.Grains)
	}
}

func TestWallsAreRunsAndChangeOnlyWhenTheyDiffer(t *testing.T) {
	s := NewSand(geom.V3(10, 0, 0), 2, 6, 2, 1)
	gate := func(p geom.Vec3) bool { return p.Y > 2 || p.X != 13 }
	s.SetWalls(Slate, gate)
	revision := s.WallRevision
	s.SetWalls(Slate, gate)
	if want := []Run{{Length: 1}, {[3]uint16{2, 0, 0}, 4}, {[3]uint16{0, 1, 0}, 6}}; !slices.Equal(s.Walls, want) || s.WallRevision != revision {
		t.Errorf("the walls are %v at revision %d, want %v at %d", s.Walls, s.WallRevision, want, revision)
	}
}

func TestASandThatIsNowhereIsLeftOut(t *testing.T) {
	nan := math.NaN()
	for i, s := range []*Sand{nil, NewSand(geom.Vec3{X: nan}, 1, 1, 1, 1), NewSand(geom.Vec3{}, 0, 1, 1, 1), NewSand(geom.Vec3{}, nan, 1, 1, 1), NewSand(geom.Vec3{}, 1e30, 1, 1, 1)} {
		var plane List
		var space List3
		plane.ShowSand(s)
		if space.ShowSand(s, geom.Vec3{}, geom.Rotation{}); plane.Sand.Sand != nil || space.Sand.Sand != nil {
			t.Errorf("sand %d is shown", i)
		}
	}
}

func TestSandTurnsWithItsGlassInSlowMotion(t *testing.T) {
	var lists [2]List3
	s, axis := NewSand(geom.Vec3{}, 1, 2, 2, 2), geom.Vec3{Z: 1}
	for i := range lists {
		lists[i].ShowSand(s, geom.Vec3{X: 0.4 * float64(i)}, geom.Turn(axis, 0.4*float64(i)))
	}
	lists[1].Rewind(&lists[0], 0.25)
	got := lists[1].Sand
	if _, angle := got.Rotation.AxisAngle(); math.Abs(angle-0.3) > 1e-9 || math.Abs(got.At.X-0.3) > 1e-9 {
		t.Errorf("it is at %v, turned by %v", got.At, angle)
	}
}

func TestGlassFacesOutAndHasRodsAlongItsSharpEdges(t *testing.T) {
	var ball []geom.Vec2
	for i := range 17 {
		ball = append(ball, geom.Polar(1, math.Pi*(float64(i)/16-0.5)))
	}
	ball[0].X, ball[16].X = 0, 0
	for name, c := range map[string]struct {
		vessel *Model
		rods   int
	}{
		"box":  {NewGlassBox(geom.Box{Min: geom.V3(-1, -2, -3), Max: geom.V3(1, 2, 3)}), 12},
		"drum": {NewRoundGlass([]geom.Vec2{{Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {Y: 1}}), 2 * 72},
		"ball": {NewRoundGlass(ball), 0},
	} {
		ofRods := 0
		for _, v := range c.vessel.Vertices {
			if v.Finish == Flat {
				ofRods++
			} else if out := geom.V3(float64(v.Normal[0]), float64(v.Normal[1]), float64(v.Normal[2])); out.Dot(v.Position.wide()) <= 0 {
				t.Fatalf("the %s faces inwards at %v", name, v.Position)
			}
		}
		if ofRods != 16*c.rods {
			t.Errorf("the %s has %d rods, want %d", name, ofRods/16, c.rods)
		}
	}
}

func TestABannerIsTypedACharacterAtATime(t *testing.T) {
	for seconds, want := range map[float64]Banner{
		-1: {"", "añ☃x"}, 0: {"", "añ☃x"}, 2.5 / typingRate: {"añ", "☃x"}, 3.5 / typingRate: {"añ☃", "x"}, math.Inf(1): {"añ☃x", ""},
	} {
		var h Heading
		if h.Type("añ☃x", seconds); h.Banner != want {
			t.Errorf("after %v s it is %q, want %q", seconds, h.Banner, want)
		}
	}
}
