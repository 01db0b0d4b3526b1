package phys2d_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestNothingCatchesOnTheSeamsOfAFloor(t *testing.T) {
	var tiles []Shape
	corners := []Vec2{{}}
	for i := range 100 {
		tiles = append(tiles, square.At(V(float64(i)+0.5, -0.5)))
		corners = append(corners, V(float64(i)+1, 0))
	}
	for name, floor := range map[string][]Shape{
		"one body":   {Compound(tiles...)},
		"100 bodies": tiles,
		"chain":      {Chain(corners...)},
	} {
		ForEach(t, name+"/%v m a second", []float64{1, 5, 20}, func(t *testing.T, speed float64) {
			t.Run("box", func(t *testing.T) { crossSmoothly(t, floor, Box(0.8, 0.8), 0.4, speed) })
			t.Run("ball", func(t *testing.T) { crossSmoothly(t, floor, Circle(0.3), 0.3, speed) })
		})
	}
}

func crossSmoothly(t *testing.T, floor []Shape, shape Shape, height, speed float64) {
	w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
	for _, piece := range floor {
		w.AddBody(piece, BodyDef{Kind: Static})
	}
	body := w.AddBody(shape, BodyDef{Position: V(2.5, height), Velocity: V(speed, 0)})
	var change, hop, tilt float64
	for range Steps(w, 80/speed) {
		change = max(change, math.Abs(body.Velocity().X/speed-1))
		hop = max(hop, math.Abs(body.Velocity().Y))
		tilt = max(tilt, math.Abs(body.Angle()))
	}
	Below(t, "change of speed, in percent", 100*change, 0.5)
	Below(t, "vertical speed", hop, 0.01)
	Below(t, "turn, in degrees", tilt/degree, 0.1)
}

func TestOnlyOneSideOfAChainIsSolid(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, earth)
		w.AddBody(Chain(V(-5, 0), V(0, 0), V(5, 0)), BodyDef{Kind: Static})
		ball := add(w, 0.25, V(1, -1), V(0, 8))
		Near(t, "peak from below", nextPeak(w, ball), -1+8*8/(2*g), 0.05)
		settle(t, w, ball)
		NearVec(t, "resting place", ball.Position(), V(1, 0.25), 0.01)
	})
}

func TestALoopsWindingSaysWhetherItKeepsThingsInOrOut(t *testing.T) {
	ring := []Vec2{V(-2, -2), V(2, -2), V(2, 2), V(-2, 2)}
	for _, want := range []float64{-1.5, 2.5} {
		w := newWorld(t, earth)
		w.AddBody(Loop(ring...), BodyDef{Kind: Static})
		ball := w.AddBody(disc, BodyDef{Position: V(0, 4)})
		settle(t, w, ball)
		Near(t, "resting height", ball.Position().Y, want, 0.01)
		slices.Reverse(ring)
	}
}

func TestABallKeepsItsEnergyInABowlOfChain(t *testing.T) {
	var bowl []Vec2
	for angle := 180.0; angle <= 360; angle++ {
		bowl = append(bowl, geom.Polar(5, angle*degree))
	}
	w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
	w.AddBody(Chain(bowl...), BodyDef{Kind: Static})
	ball := w.AddBody(disc, BodyDef{Position: geom.Polar(4.5, 210*degree)})
	// Each of the 120 corners on the way takes sin² 1° of the kinetic energy.
	WithinPercent(t, "height on the far side", nextPeak(w, ball)+4.5, 2.25, 5)
}

func TestABallMeetsARoundedCornerWhereItIsRound(t *testing.T) {
	w := newWorld(t, Config{Restitution: 1, Friction: Some(0)})
	w.AddBody(Box(2, 2).Rounded(0.5), BodyDef{Kind: Static})
	// Falling here, it strikes where the corner slopes at 45 degrees.
	ball := w.AddBody(disc, BodyDef{Position: V(1+math.Sqrt2/2, 2), Velocity: V(0, -0.5)})
	Run(w, 1)
	NearVec(t, "velocity", ball.Velocity(), V(0.5, 0), 0.02)
}

func TestAJumperLandsOnAOneWayLedgeOnlyIfItClearsIt(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	w.AddBody(Box(4, 0.2), BodyDef{Kind: Static, Position: V(0, 1.9), OneWay: V(0, 1)})
	jumper := w.AddBody(Box(0.5, 1), BodyDef{Position: V(0, 0.5)})
	feet := func() float64 { return jumper.Position().Y - 0.5 }
	for _, jump := range []struct{ speed, peak, landing float64 }{{6, 1.8, 0}, {7, 2.45, 2}} {
		jumper.SetVelocity(V(0, jump.speed))
		Near(t, "peak", Peak(w, 3, feet), jump.peak, 0.07)
		Near(t, "landing", feet(), jump.landing, 0.01)
	}
}

func TestAOneWayBodyTurnsWithItsSolidSide(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		for _, speed := range []float64{3, 100} {
			w := newWorld(t, space)
			w.AddBody(Box(8, 0.1), BodyDef{Kind: Static, Angle: 90 * degree, OneWay: V(0, 1)}) // solid towards -x
			stopped, passing := add(w, 0.25, V(-2, 1), V(speed, 0)), add(w, 0.25, V(2, -1), V(-speed, 0))
			Run(w, 2)
			Near(t, "place of the ball from the solid side", stopped.Position().X, -0.3, 0.01)
			Equal(t, "velocity of the ball from the open side", passing.Velocity(), V(-speed, 0))
		}
	})
}

func TestRoundThingsCrossSeamsAtAnySpeed(t *testing.T) {
	for name, shape := range map[string]Shape{
		"ball": Circle(0.3), "capsule": Capsule(V(-0.3, 0), V(0.3, 0), 0.3), "rounded box": Box(0.4, 0.4).Rounded(0.1),
	} {
		ForEach(t, name+" at %v", []float64{3.3, 7.1, 12.7, 23.9}, func(t *testing.T, speed float64) {
			w := newWorld(t, Config{Gravity: V(0, -g), Friction: Some(0)})
			for i := range 60 {
				w.AddBody(square, BodyDef{Kind: Static, Position: V(float64(i), -0.5)})
			}
			b := w.AddBody(shape, BodyDef{Position: V(0, 0.3)})
			Run(w, 0.3)
			b.SetVelocity(V(speed, 0))
			Below(t, "vertical speed", Peak(w, 2, func() float64 { return math.Abs(b.Velocity().Y) }), 0.02)
			WithinPercent(t, "speed", b.Velocity().X, speed, 0.5)
		})
	}
}

func TestALineRestsOnALine(t *testing.T) {
	w := newWorld(t, earth)
	w.AddBody(Segment(V(-5, 0), V(5, 0)), BodyDef{Kind: Static})
	straw := w.AddBody(Segment(V(-0.5, 0), V(0.5, 0)), BodyDef{Position: V(0, 1), Angle: 0.3})
	settle(t, w, straw)
	Near(t, "height", straw.Position().Y, 0, 0.005)
}
