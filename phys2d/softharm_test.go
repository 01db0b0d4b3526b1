package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/outline"
	. "github.com/jostle/jostle/phys2d"
)

// sound checks that a soft body has its area, and has not passed through itself.
func sound(t *testing.T, s SoftBody, area float64) {
	t.Helper()
	WithinPercent(t, "area", s.Area(), area, 5)
	Equal(t, "crossings", crossings(s.Outline()), 0)
	for _, piece := range s.Outline() {
		Above(t, "the area of a boundary", piece.Boundary.Area(), 0)
		for _, hole := range piece.Holes {
			Below(t, "the area of a hole", hole.Area(), 0)
		}
	}
}

func sharedArea(a, b SoftBody) float64 {
	return new(polygon.Job).Intersect(a.Outline(), b.Outline()).Area()
}

// letter returns a glyph so tall, with its middle at the origin.
func letter(r rune, tall float64) geom.Outline {
	o := Must(outline.Text(string(r), outline.TextOptions{}))
	scale := tall / o.Bounds().Size().Y
	return o.Translate(o.Bounds().Center().Scale(-1)).Scale(scale, -scale)
}

// memories are shape memories from none to rigid.
var memories = []float64{0, 0.1, 0.3, 1}

func TestSoftLettersShakenInATubNeitherMergeNorKnot(t *testing.T) {
	ForEach(t, "shape memory %v", []float64{0.1, 0.3}, func(t *testing.T, memory float64) {
		w := newWorld(t, restless)
		tub := w.AddBody(Compound(Box(5, 0.5).At(V(0, -0.25)), Box(0.5, 30).At(V(-2.25, 15)), Box(0.5, 30).At(V(2.25, 15))), BodyDef{Kind: Kinematic})
		var letters []SoftBody
		for i, r := range "SOFTBODIESCANGETHURT" {
			at := V(1.2*float64(i%3-1), 1+1.3*float64(i/3))
			letters = append(letters, Must(w.AddSoftBody(letter(r, 1), SoftBodyDef{Position: at, ShapeMemory: Some(memory)})))
		}
		Run(w, 2)
		for now := range Steps(w, 5) {
			tub.SetVelocity(V(3*math.Cos(4*math.Pi*now), 2*math.Cos(6*math.Pi*now)))
		}
		tub.SetVelocity(Vec2{})
		Run(w, 10)

		Below(t, "RMS speed", rmsSpeed(w), 0.02)
		for i, a := range letters {
			sound(t, a, a.RestArea())
			Below(t, "distance from the middle", math.Abs(a.Center().X-tub.Position().X), 2)
			for _, b := range letters[:i] {
				Below(t, "share of area in common", sharedArea(a, b)/min(a.Area(), b.Area()), 0.01)
			}
		}
	})
}

func TestACrushedJellyLiesStillAndRecovers(t *testing.T) {
	ForEach(t, "shape memory %v", memories, func(t *testing.T, memory float64) {
		w := newWorld(t, restless)
		addFloor(w)
		s := addJelly(w, square, SoftBodyDef{Position: V(0, 0.51), ShapeMemory: Some(memory)})
		plate := w.AddBody(Box(10, 0.2), BodyDef{Kind: Kinematic, Position: V(0, 1.2)})
		Run(w, 2)
		area, tall := s.Area(), height(s)

		plate.SetVelocity(V(0, -0.9))
		Run(w, 1)
		plate.SetVelocity(Vec2{})
		Run(w, 0.5)
		Below(t, "RMS speed while pressed", Peak(w, 1.5, func() float64 { return rmsSpeed(w) }), 0.1)
		Below(t, "height while pressed", height(s), 0.2)
		plate.SetVelocity(V(0, 3))
		Run(w, 3)
		sound(t, s, area)
		WithinPercent(t, "height", height(s), tall, 5)
	})
}

func TestASmallJellySurvivesAFallOnACorner(t *testing.T) {
	ForEach(t, "shape memory %v", memories, func(t *testing.T, memory float64) {
		for _, x := range []float64{0, 0.007, 0.05} {
			w := newWorld(t, earth)
			addFloor(w)
			w.AddBody(square, BodyDef{Kind: Static, Angle: 45 * degree})
			s := Must(w.AddSoftBody(ring(V(x, math.Sqrt(0.5)+3.15), 0.15, 48), SoftBodyDef{Spacing: 0.3 * math.Pi / 48, ShapeMemory: Some(memory)}))
			Equal(t, "particles", len(s.Particles()), 48)
			Below(t, "overlap", Peak(w, 3.8, func() float64 { return deepest(w) }), 0.03)
			sound(t, s, s.RestArea())
		}
	})
}

func TestAPointPulledThroughTheFarSideComesBack(t *testing.T) {
	ForEach(t, "shape memory %v", memories, func(t *testing.T, memory float64) {
		for _, o := range []geom.Outline{ring(Vec2{}, 0.5, 80), square.Outline(Pose{}), letter('B', 1)} {
			w := newWorld(t, earth)
			addFloor(w)
			s := Must(w.AddSoftBody(o, SoftBodyDef{Position: V(0, 0.52), ShapeMemory: Some(memory)}))
			Run(w, 1)
			area, leftmost := s.Area(), s.Particles()[0]
			for _, p := range s.Particles() {
				if p.Position().Dist(s.Center().Sub(V(1, 0))) < leftmost.Position().Dist(s.Center().Sub(V(1, 0))) {
					leftmost = p
				}
			}
			leftmost.SetPosition(V(s.Outline().Bounds().Max.X+0.3, leftmost.Position().Y))
			Above(t, "crossings at first", crossings(s.Outline()), 0)
			Run(w, 3)
			sound(t, s, area)
		}
	})
}

func TestAJellyTurnedInsideOutRightsItself(t *testing.T) {
	ForEach(t, "shape memory %v", memories, func(t *testing.T, memory float64) {
		w := newWorld(t, space)
		s := Must(w.AddSoftBody(letter('R', 1), SoftBodyDef{ShapeMemory: Some(memory)}))
		for _, p := range s.Particles() {
			p.SetPosition(V(-p.Position().X, p.Position().Y))
		}
		Run(w, 3)
		sound(t, s, s.RestArea())
	})
}

func TestSoftBodiesMadeOverlappingPartGently(t *testing.T) {
	cross := func(angle float64) geom.Outline { return Box(2, 0.15).Outline(Pose{Angle: angle}) }
	pairs := map[string][2]geom.Outline{
		"at one place": {ring(Vec2{}, 0.5, 80), ring(Vec2{}, 0.5, 80)},
		"swallowed":    {ring(Vec2{}, 1, 80), ring(V(0.1, 0), 0.2, 40)},
		"crossed":      {cross(0), cross(90 * degree)},
		"linked":       {letter('O', 1), letter('O', 1).Translate(V(0.4, 0))},
		"letters":      {letter('S', 1), letter('E', 1)},
	}
	for name, pair := range pairs {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, space)
			a, b := Must(w.AddSoftBody(pair[0], SoftBodyDef{})), Must(w.AddSoftBody(pair[1], SoftBodyDef{}))
			Below(t, "speed", Peak(w, 4, func() float64 { return max(a.Velocity().Len(), b.Velocity().Len()) }), 3)
			Equal(t, "area in common", sharedArea(a, b), 0)
			sound(t, a, a.RestArea())
			sound(t, b, b.RestArea())
		})
	}
}

func TestAJellyFreesItselfOfWhatItWasMadeRound(t *testing.T) {
	things := map[string]func(*World) Body{
		"ball":  func(w *World) Body { return w.AddBody(Circle(0.1), BodyDef{Position: V(0.1, 0)}) },
		"crate": func(w *World) Body { return w.AddBody(Box(0.5, 0.5), BodyDef{}) },
		"peg":   func(w *World) Body { return w.AddBody(Circle(0.1), BodyDef{Kind: Static}) },
		"shelf": func(w *World) Body { return w.AddBody(Box(9, 0.02), BodyDef{Kind: Static, Position: V(0, -0.1)}) },
		"wire":  func(w *World) Body { return w.AddBody(Segment(V(-5, 0.1), V(5, 0.1)), BodyDef{Kind: Static}) },
		"block": func(w *World) Body { return w.AddBody(Box(3, 2), BodyDef{Kind: Static}) },
	}
	for name, add := range things {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, space)
			b, s := add(w), addJelly(w, disc, SoftBodyDef{})
			Below(t, "speed", Peak(w, 4, func() float64 { return max(s.Velocity().Len(), b.Velocity().Len()) }), 3)
			Below(t, "overlap", deepest(w), 0.005)
			Equal(t, "it holds the thing's middle", s.Contains(b.Position()), false)
			sound(t, s, s.RestArea())
		})
	}
}

func TestAJellyDraggedIntoAWallStaysInTheRoom(t *testing.T) {
	ForEach(t, "shape memory %v", memories, func(t *testing.T, memory float64) {
		for _, target := range []Vec2{V(22, 0), V(22, 22), V(3, -22)} {
			w := newWorld(t, earth)
			for _, side := range []Vec2{V(1, 0), V(-1, 0), V(0, 1), V(0, -1)} {
				w.AddBody(Box(0.1+4.1*math.Abs(side.Y), 0.1+4.1*math.Abs(side.X)), BodyDef{Kind: Static, Position: side.Scale(2.05)})
			}
			s := addJelly(w, Box(0.5, 0.5), SoftBodyDef{ShapeMemory: Some(memory)})
			hold, _ := w.Pick(Vec2{}, 0)
			grab := w.AddGrab(hold, GrabDef{})
			grab.SetTarget(target)
			outside := func() float64 {
				b := s.Outline().Bounds()
				return max(b.Max.X, b.Max.Y, -b.Min.X, -b.Min.Y) - 2
			}
			speed := func() float64 { return s.Velocity().Len() }
			Below(t, "overlap with the wall", Peak(w, 2, outside), 0.02)
			Below(t, "speed while held", Peak(w, 1, speed), 0.05)
			grab.Remove()
			w.SetGravity(Vec2{})
			Below(t, "speed after release", Peak(w, 1, speed), 1)
			sound(t, s, s.RestArea())
		}
	})
}

func TestNarrowedBoundsEaseAJellyBackIn(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(0, 0, 10, 8)})
	s := addJelly(w, square, SoftBodyDef{Position: V(7, 0.51)})
	Run(w, 1)
	w.SetBounds(geom.R(0, 0, 5, 8))
	Below(t, "speed", Peak(w, 4, func() float64 { return s.Velocity().Len() }), 3)
	Below(t, "its right side", s.Outline().Bounds().Max.X, 5)
	sound(t, s, 1)
}
