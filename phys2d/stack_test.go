package phys2d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// A contact is as stiff as its lighter body allows, times the square of the
// substeps. So the default four bear 100 to 1, and it takes more to bear 1,000.
func TestALightBoxBearsAHeavyOne(t *testing.T) {
	ForEach(t, "%v to 1", []float64{10, 100, 1000}, func(t *testing.T, ratio float64) {
		w := newWorld(t, earth)
		if ratio > 100 {
			w.SetSubsteps(16)
		}
		addFloor(w)
		light := w.AddBody(square, BodyDef{Position: V(0, 0.5), Mass: 1})
		heavy := w.AddBody(square, BodyDef{Position: V(0, 2), Mass: ratio})
		Run(w, 3)
		Near(t, "height of the heavy box", heavy.Position().Y, 1.5, 0.03)
		Near(t, "drift of the light box", light.Position().X, 0, 0.02)
		Below(t, "speed", topSpeed(light, heavy), 0.01)
	})
}

func TestATowerStandsForTwoMinutes(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(restless, u))
		addFloor(w)
		top := addStack(w, V(0, 0), 12)[11]
		Run(w, 120)
		Near(t, "height of the top box", top.Position().Y/u, 11.5, 0.06)
		Near(t, "drift", top.Position().X/u, 0, 0.01)
	})
}

func TestAPileOfBouncyBallsComesToRest(t *testing.T) {
	const radius = 0.1
	w := newWorld(t, Config{Gravity: V(0, -g), NoSleep: true, Restitution: 0.8})
	addFloor(w)
	wall := Box(1, 20)
	w.AddBody(Compound(wall.At(V(-2, 10)), wall.At(V(2, 10))), BodyDef{Kind: Static})

	random := rand.New(rand.NewPCG(9, 9))
	var balls []Body
	for len(balls) < 300 {
		for i := range 10 {
			at := V(-1.3+0.28*float64(i)+0.06*random.Float64(), 6)
			balls = append(balls, w.AddBody(Circle(radius), BodyDef{Position: at}))
		}
		Run(w, 0.25)
	}
	Run(w, 20)

	var squares, overlap float64
	for i, ball := range balls {
		at := ball.Position()
		squares += ball.Velocity().Dot(ball.Velocity())
		overlap = max(overlap, radius-at.Y, radius+math.Abs(at.X)-1.5)
		for _, other := range balls[:i] {
			overlap = max(overlap, 2*radius-at.Dist(other.Position()))
		}
	}
	Below(t, "RMS speed", math.Sqrt(squares/300), 0.01)
	Below(t, "overlap", overlap, 0.01)
}

// solids are a shape of each kind, with the height of its origin when it lies flat.
var solids = map[string]struct {
	shape  Shape
	height float64
}{
	"circle":      {Circle(0.3), 0.3},
	"box":         {Box(1, 0.5), 0.25},
	"rounded box": {Box(1, 0.5).Rounded(0.1), 0.35},
	"capsule":     {Capsule(V(-0.5, 0), V(0.5, 0), 0.2), 0.2},
	"triangle":    {Polygon(V(-0.5, 0), V(0.5, 0), V(0, 0.6)), 0},
	"table":       {Compound(Box(1, 0.1), Box(0.1, 0.4).At(V(-0.4, -0.25)), Box(0.1, 0.4).At(V(0.4, -0.25))), 0.45},
}

func TestEveryShapeRestsOnEveryGround(t *testing.T) {
	for groundName, ground := range map[string]Shape{
		"box":         Box(10, 1).At(V(0, -0.5)),
		"rounded box": Box(10, 1).Rounded(0.25).At(V(0, -0.75)),
		"capsule":     Capsule(V(-5, -0.5), V(5, -0.5), 0.5),
		"segment":     Segment(V(5, 0), V(-5, 0)),
		"chain":       Chain(V(-5, 0), V(-0.1, 0), V(0.2, 0), V(5, 0)),
	} {
		for name, solid := range solids {
			t.Run(name+" on "+groundName, func(t *testing.T) {
				w := newWorld(t, earth)
				w.AddBody(ground, BodyDef{Kind: Static})
				body := w.AddBody(solid.shape, BodyDef{Position: V(0, 1), Angle: 0.1})
				settle(t, w, body)
				Near(t, "height", body.Position().Y, solid.height, 0.01)
			})
		}
	}
}

func TestThingsMadeAtOnePointPartGently(t *testing.T) {
	addSquare := func(w *World, radius float64, position, _ Vec2) mover {
		return w.AddBody(Box(2*radius, 2*radius), BodyDef{Position: position})
	}
	for name, add := range map[string]addBall{"circles": addBodyBall, "particles": addParticleBall, "squares": addSquare} {
		ForEach(t, "%v "+name, []int{2, 10, 40}, func(t *testing.T, n int) {
			w := newWorld(t, Config{ParticleCollisions: true, Restitution: 0.5})
			things, was := make([]mover, n), make([]Vec2, n)
			for i := range things {
				things[i] = add(w, 0.5, Vec2{}, Vec2{})
			}
			// Overlap may be undone without velocity, so speed is read from positions.
			speed := Peak(w, 4+float64(n)/4, func() (speed float64) {
				for i, thing := range things {
					speed, was[i] = max(speed, thing.Position().Dist(was[i])/StepTime), thing.Position()
				}
				return speed
			})
			Below(t, "top speed", speed, 3*1.2)
			for i := range things {
				for _, other := range was[:i] {
					Above(t, "distance apart", was[i].Dist(other), 0.98)
				}
			}
		})
	}
}
