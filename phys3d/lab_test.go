package phys3d_test

// These tests use the public API only, and hold it to answers from mechanics.
// Unless one says otherwise: metres, 60 steps a second, and default settings.
// This file has the apparatus that they share.

import (
	"fmt"
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/testenv"
	. "github.com/jostle/jostle/phys3d"
)

const (
	g      = 10.0
	degree = math.Pi / 180
)

var (
	space    = Config{}
	earth    = Config{Gravity: V(0, -g, 0)}
	restless = Config{Gravity: V(0, -g, 0), NoSleep: true}

	cube = Box(1, 1, 1)
	ball = Sphere(0.5)
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }

// newWorld returns a world that fails the test on any misuse that the Config
// does not ask to hear of, or if it is left with a number that is not finite.
func newWorld(t *testing.T, config Config) *World {
	if config.OnMisuse == nil {
		config.OnMisuse = func(err error) { t.Error(err) }
	}
	w := NewWorld(config)
	t.Cleanup(func() {
		if err := finite(w); err != nil {
			t.Error(err)
		}
	})
	return w
}

func newListeningWorld(t *testing.T, config Config) (*World, *Complaints) {
	heard := new(Complaints)
	config.OnMisuse = heard.Hear
	return newWorld(t, config), heard
}

func finite(w *World) error {
	bad := func(v Vec3) bool { return math.IsNaN(v.X+v.Y+v.Z) || math.IsInf(v.X+v.Y+v.Z, 0) }
	for b := range w.Bodies() {
		if bad(b.Position()) || bad(b.Velocity()) || bad(b.Rotation().Rotate(b.AngularVelocity())) {
			return fmt.Errorf("a body is at %v, with velocity %v and spin %v", b.Pose(), b.Velocity(), b.AngularVelocity())
		}
	}
	for p := range w.Particles() {
		if bad(p.Position()) || bad(p.Velocity()) {
			return fmt.Errorf("a particle is at %v, with velocity %v", p.Position(), p.Velocity())
		}
	}
	return nil
}

// addFloor adds a wide static slab whose top is at y = 0.
func addFloor(w *World) Body {
	u := w.Config().UnitsPerMeter
	return w.AddBody(Box(200*u, 2*u, 200*u), BodyDef{Kind: Static, Position: V(0, -u, 0)})
}

// addStack stands metre cubes on each other, and returns them from the bottom up.
func addStack(w *World, foot Vec3, height int) []Body {
	u := w.Config().UnitsPerMeter
	stack := make([]Body, height)
	for i := range stack {
		stack[i] = w.AddBody(Box(u, u, u), BodyDef{Position: foot.Add(V(0, (float64(i)+0.5)*u, 0))})
	}
	return stack
}

// mover is what a Body and a Particle have in common.
type mover interface {
	End
	Position() Vec3
	Velocity() Vec3
	SetVelocity(Vec3)
	ApplyForce(Vec3)
	Mass() float64
	Asleep() bool
	SetFilter(Filter)
	Remove()
}

// addBall adds a round thing of 1 kg.
type addBall func(w *World, radius float64, position, velocity Vec3) mover

func addBodyBall(w *World, radius float64, position, velocity Vec3) mover {
	return w.AddBody(Sphere(radius), BodyDef{Position: position, Velocity: velocity, Mass: 1})
}

func addParticleBall(w *World, radius float64, position, velocity Vec3) mover {
	return w.AddParticle(ParticleDef{Position: position, Velocity: velocity, Radius: radius})
}

// withEachBall runs a test of something that bodies and particles both do.
func withEachBall(t *testing.T, test func(t *testing.T, add addBall)) {
	t.Run("body", func(t *testing.T) { test(t, addBodyBall) })
	t.Run("particle", func(t *testing.T) { test(t, addParticleBall) })
}

// inEachUnit runs a test in metres and in pixels, given a metre's length as u.
func inEachUnit(t *testing.T, test func(t *testing.T, u float64)) {
	t.Run("metres", func(t *testing.T) { test(t, 1) })
	t.Run("pixels", func(t *testing.T) { test(t, 100) })
}

// rates are the steps a second at which a result must not change.
var rates = []float64{30, 60, 240}

// settle runs the world until all of the things sleep.
func settle[T mover](t *testing.T, w *World, things ...T) {
	t.Helper()
	for range Steps(w, 60) {
		awake := false
		for _, thing := range things {
			awake = awake || !thing.Asleep()
		}
		if !awake {
			return
		}
	}
	t.Fatalf("still awake after a minute, at up to %.4g a second", topSpeed(things...))
}

func topSpeed[T mover](things ...T) (speed float64) {
	for _, thing := range things {
		speed = max(speed, thing.Velocity().Len())
	}
	return speed
}
