package phys2d_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// addJellyHeap fills a room with soft letters and crates that do not overlap, and
// throws them about.
func addJellyHeap(w *World, draw func(least, most float64) float64) {
	w.SetBounds(geom.R(0, 0, 3.4, 6))
	for i, r := range "OSBI&e" {
		at, velocity := V(0.85+1.7*float64(i%2), 1+1.7*float64(i/2)), V(draw(-8, 8), draw(-8, 8))
		if draw(0, 1) > 0.8 {
			w.AddBody(Box(0.8, 0.5), BodyDef{Position: at, Velocity: velocity, Mass: draw(0.1, 5)})
			continue
		}
		Must(w.AddSoftBody(letter(r, draw(0.6, 1.1)), SoftBodyDef{
			Position: at, Angle: draw(0, 6), Velocity: velocity, Mass: draw(0.5, 2),
			Stiffness: Some(draw(0.4, 1)), Bend: Some(draw(0, 1)), ShapeMemory: Some(draw(0.1, 1)),
		}))
	}
}

// energy leaves out what is stored in deformation, which starts at nothing.
func energy(w *World) (sum float64) {
	of := func(mass float64, at, velocity Vec2) float64 { return mass * (velocity.Dot(velocity)/2 + g*at.Y) }
	for p := range w.Particles() {
		sum += of(p.Mass(), p.Position(), p.Velocity())
	}
	for b := range w.Bodies() {
		sum += of(b.Mass(), b.Center(), b.Velocity()) + b.Inertia()*b.AngularVelocity()*b.AngularVelocity()/2
	}
	return sum
}

func TestThrownJelliesGainNoEnergyAndEndUntangled(t *testing.T) {
	for seed := range uint64(25) {
		w, random := newWorld(t, earth), rand.New(rand.NewPCG(seed, 0))
		addJellyHeap(w, func(least, most float64) float64 { return least + (most-least)*random.Float64() })
		what, start := fmt.Sprint("seed ", seed, ": "), energy(w)
		Below(t, what+"energy", Peak(w, 2, func() float64 { return energy(w) }), 1.01*start)
		for a := range w.SoftBodies() {
			Equal(t, what+"crossings", crossings(a.Outline()), 0)
			for b := range w.SoftBodies() {
				Equal(t, what+"merged", a != b && sharedArea(a, b) > 0.01*a.Area(), false)
			}
		}
	}
}

func TestJelliesMoveAlikeForAnyWorkersOrQueries(t *testing.T) {
	hash := func(workers int, look bool) uint64 {
		w := newWorld(t, Config{Gravity: V(0, -g), Workers: workers})
		w.SetBounds(geom.R(0, 0, 8, 20))
		for i := range 40 {
			Must(w.AddSoftBody(letter('A'+rune(i%26), 0.7), SoftBodyDef{Position: V(0.5+float64(i%8), 0.5+float64(i/8)), Angle: float64(i), Spacing: 0.12}))
		}
		for range Steps(w, 1.5) {
			if look {
				w.Pick(V(4, 1), 1)
				deepest(w)
			}
		}
		return w.Hash()
	}
	want := hash(1, false)
	Equal(t, "hash with workers", hash(4, false), want)
	Equal(t, "hash with queries", hash(1, true), want)
}

func TestAHeapOfJelliesStepsWithoutAllocating(t *testing.T) {
	w := newWorld(t, restless)
	addJellyHeap(w, func(least, most float64) float64 { return (least + most) / 2 })
	w.AddBody(square, BodyDef{Position: V(1.7, 5.4)})
	Run(w, 6)
	Equal(t, "allocations", allocations(func() { Run(w, 1) }), 0)
}
