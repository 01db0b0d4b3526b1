package phys3d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

var room = geom.Box{Min: V(-5, 0, -1), Max: V(5, 8, 1)}

func TestTheSameBoundsMoveNothingAndNarrowerOnesGatherThingsIn(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: room, ParticleCollisions: true})
		balls := make([]mover, 50)
		for i := range balls {
			balls[i] = add(w, 0.2, V(-4.6+0.56*float64(i%17), 0.3, 0.5*float64(i/17-1)), Vec3{})
		}
		settle(t, w, balls...)
		before := w.Hash()
		for range Steps(w, 1) {
			w.SetBounds(room)
		}
		Equal(t, "hash", w.Hash(), before)

		narrow := geom.Box{Min: V(-2.5, 0, -1), Max: V(2.5, 8, 1)}
		w.SetBounds(narrow)
		Below(t, "top speed", Peak(w, 3, func() float64 { return topSpeed(balls...) }), 15)
		for _, b := range balls {
			if !narrow.Grow(-0.2 + 0.02).Contains(b.Position()) {
				t.Errorf("a ball is left at %.3f", b.Position())
			}
		}
	})
}

func TestBoundsHoldEveryParticleInsetByItsRadius(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: room, Restitution: 0.9})
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 60 {
		w.AddParticle(ParticleDef{
			Position: room.Center(),
			Velocity: randomVector(random).Unit().Scale(math.Pow(10, float64(i%4))),
			Radius:   0.25 * float64(i%3),
			Filter:   Filter{Ignore: math.MaxUint32},
		})
	}
	for now := range Steps(w, 5) {
		for p := range w.Particles() {
			if !room.Grow(1e-5 - p.Radius()).Contains(p.Position()) {
				t.Fatalf("at %.2f s a particle of radius %v is at %v", now, p.Radius(), p.Position())
			}
		}
	}
}
