package phys2d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

var window = geom.R(-5, 0, 5, 8)

// restingBalls drops fifty balls of radius 0.2 into the window, and lets them rest.
func restingBalls(t *testing.T, add addBall) (*World, []mover) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: window, ParticleCollisions: true})
	random := rand.New(rand.NewPCG(6, 6))
	balls := make([]mover, 50)
	for i := range balls {
		balls[i] = add(w, 0.2, V(-4.6+0.56*float64(i%17)+0.1*random.Float64(), 0.3+0.5*float64(i/17)), Vec2{})
	}
	settle(t, w, balls...)
	return w, balls
}

func TestSettingTheSameBoundsMovesNothing(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w, balls := restingBalls(t, add)
		start := map[mover]Vec2{}
		for _, ball := range balls {
			start[ball] = ball.Position()
		}
		Below(t, "farthest move", Peak(w, 1, func() (moved float64) {
			w.SetBounds(window)
			for _, ball := range balls {
				moved = max(moved, ball.Position().Dist(start[ball]))
			}
			return moved
		}), 0.001)
	})
}

func TestNarrowedBoundsGatherThingsInGently(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w, balls := restingBalls(t, add)
		narrow := geom.R(-2.5, 0, 2.5, 8)
		w.SetBounds(narrow)
		Below(t, "top speed", Peak(w, 3, func() float64 { return topSpeed(balls...) }), 15)
		for _, ball := range balls {
			if !narrow.Grow(-0.2 + 0.02).Contains(ball.Position()) {
				t.Errorf("a ball is left at %.3f", ball.Position())
			}
		}
	})
}

func TestBoundsHoldEveryParticleInsetByItsRadius(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: window, Restitution: 0.9})
	for i := range 60 {
		w.AddParticle(ParticleDef{
			Position: window.Center(),
			Velocity: geom.Polar(math.Pow(10, float64(i%4)), float64(i)),
			Radius:   0.25 * float64(i%3),
			Filter:   Filter{Ignore: math.MaxUint32},
		})
	}
	for now := range Steps(w, 5) {
		for p := range w.Particles() {
			if !window.Grow(1e-5 - p.Radius()).Contains(p.Position()) {
				t.Fatalf("at %.2f s a particle of radius %v is at %v", now, p.Radius(), p.Position())
			}
		}
	}
}

func TestBoundsReturnAShareOfAParticlesNormalSpeed(t *testing.T) {
	ForEach(t, "radius %v", []float64{0, 0.25}, func(t *testing.T, radius float64) {
		for _, out := range []Vec2{V(1, 0), V(-1, 0), V(0, 1), V(0, -1)} {
			w := newWorld(t, Config{Bounds: geom.R(-3, -3, 3, 3), Restitution: 0.7, Friction: Some(0)})
			p := w.AddParticle(ParticleDef{Velocity: out.Scale(4).Add(out.Perp()), Radius: radius})
			Run(w, 1)
			NearVec(t, "velocity", p.Velocity(), out.Scale(-4*0.7).Add(out.Perp()), 0.01)
		}
	})
}

func TestBoundsHoldFastBodies(t *testing.T) {
	w := newWorld(t, Config{Bounds: window, Restitution: 0.9})
	shapes := []Shape{Circle(0.1), Box(0.3, 0.2), Capsule(V(-0.2, 0), V(0.2, 0), 0.1)}
	for i := range 30 {
		w.AddBody(shapes[i%3], BodyDef{Position: window.Center(), Velocity: geom.Polar(200, float64(i)), Filter: Filter{Group: 1}})
	}
	for now := range Steps(w, 2) {
		for b := range w.Bodies() {
			if !window.Contains(b.Position()) {
				t.Fatalf("at %.2f s a body is at %v", now, b.Position())
			}
		}
	}
}

func TestBoundsCanBeTakenAway(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, Config{Gravity: V(0, -g), Bounds: window})
		ball := add(w, 0.5, V(0, 0.5), Vec2{})
		settle(t, w, ball)
		w.SetBounds(geom.Rect{})
		Run(w, 1)
		WithinPercent(t, "velocity", ball.Velocity().Y, -g, 1)
	})
}

func TestBoundsHoldASensorAndADraggedPin(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: window})
	sensor := w.AddBody(disc, BodyDef{Position: window.Center(), Sensor: true})
	pin := w.AddParticle(ParticleDef{Position: window.Center(), Pinned: true})
	w.AddGrab(pin, GrabDef{}).SetTarget(window.Max.Add(V(5, 5)))
	Run(w, 3)
	Near(t, "the sensor's height", sensor.Position().Y, window.Min.Y+0.5, 0.01)
	NearVec(t, "the pin's place", pin.Position(), window.Max, 0.01)
}

func TestARemovedBodyLeavesNoMarkOnTheBounds(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: window, NoSleep: true})
	ball := w.AddBody(disc, BodyDef{Position: V(window.Max.X-1, window.Min.Y+0.5)})
	for range 15 {
		w.AddBody(Circle(0.05), BodyDef{Position: window.Center()})
	}
	Run(w, 0.1)
	for b := range w.Bodies() {
		if b != ball {
			b.Remove()
		}
	}
	Run(w, 2)
	Near(t, "height", ball.Position().Y, window.Min.Y+0.5, 0.001)
}
