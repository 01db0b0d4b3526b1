package phys3d_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// spinning returns a body's angular momentum about its centre, and the energy of its spin.
func spinning(b Body) (momentum Vec3, energy float64) {
	moments, axes := b.Inertia()
	frame := axes.Then(b.Rotation())
	own := frame.Inverse().Rotate(b.AngularVelocity())
	momentum = frame.Rotate(V(own.X*moments.X, own.Y*moments.Y, own.Z*moments.Z))
	return momentum, momentum.Dot(b.AngularVelocity()) / 2
}

var handle = Compound(Box(1, 0.2, 0.2), Box(0.2, 0.6, 0.2).At(V(0.3, 0.4, 0.1)))

func TestATumblingBodyKeepsItsMomentumAndEnergyForMinutes(t *testing.T) {
	for name, s := range map[string]Shape{"book": Box(1, 0.1, 0.6), "rod": Box(0.02, 0.03, 2), "handle": handle, "cube": cube} {
		ForEach(t, name+" at %v rad/s", []float64{1, 10, 40}, func(t *testing.T, rate float64) {
			w := newWorld(t, space)
			b := w.AddBody(s, BodyDef{AngularVelocity: V(0.48, 0.6, 0.64).Scale(rate), NeverSleep: true})
			momentum, energy := spinning(b)
			Run(w, 180)
			after, left := spinning(b)
			NearVec(t, "momentum", after, momentum, momentum.Len()/200)
			WithinPercent(t, "energy", left, energy, 0.5)
		})
	}
}

func TestAFuriousTumbleGainsNoEnergy(t *testing.T) {
	ForEach(t, "%v rad/s", []float64{300, 1e4}, func(t *testing.T, rate float64) {
		w := newWorld(t, space)
		b := w.AddBody(Box(1, 0.1, 0.6), BodyDef{AngularVelocity: V(0.48, 0.6, 0.64).Scale(rate)})
		_, energy := spinning(b)
		Run(w, 60)
		_, left := spinning(b)
		WithinPercent(t, "energy", left, energy, 2)
	})
}

func TestOnlyTheMiddleAxisIsUnsteady(t *testing.T) {
	for axis, flips := range map[Vec3]bool{V(1, 0, 0): false, V(0, 1, 0): false, V(0, 0, 1): true} {
		w := newWorld(t, space)
		b := w.AddBody(Box(1, 0.1, 0.6), BodyDef{AngularVelocity: axis.Scale(8).Add(V(0.01, 0.01, 0.01))})
		Equal(t, fmt.Sprint("a flip about ", axis), Peak(w, 5, func() float64 { return -b.Rotation().Rotate(axis).Dot(axis) }) > 0.99, flips)
	}
}

// A free top's axis goes round its angular momentum L at |L| over the moment across it.
func TestAThrownPlateWobblesAtItsTrueRate(t *testing.T) {
	w := newWorld(t, space)
	b := w.AddBody(Cylinder(V(0, -0.01, 0), V(0, 0.01, 0), 0.5), BodyDef{AngularVelocity: V(1, 6, 0)})
	momentum, _ := spinning(b)
	across := b.Mass() * (0.5*0.5/4 + 0.02*0.02/12)
	WithinPercent(t, "period", Period(w, 10, func() float64 { return b.Rotation().Rotate(V(0, 1, 0)).Z }), 2*math.Pi*across/momentum.Len(), 0.2)
}

func TestASteadySpinTurnsByTheTrueAngle(t *testing.T) {
	ForEach(t, "kind %v", []Kind{Dynamic, Kinematic}, func(t *testing.T, kind Kind) {
		w, spin := newWorld(t, space), V(20, -30, 60)
		b := w.AddBody(cube, BodyDef{Kind: kind, AngularVelocity: spin})
		Run(w, 2)
		NearVec(t, "a corner", b.Rotation().Rotate(V(1, 1, 1)), Turn(spin, 2*spin.Len()).Rotate(V(1, 1, 1)), 1e-3)
	})
}

func TestCollisionsKeepMomentumAndAngularMomentum(t *testing.T) {
	shapes := []Shape{cube, ball, handle, Box(1, 0.3, 0.6), Capsule(V(0, -0.3, 0), V(0, 0.3, 0), 0.3)}
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 4))
		somewhere := func() Vec3 { return V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()) }
		w := newWorld(t, Config{NoSleep: true, Restitution: random.Float64() * 0.8})
		for k, s := range shapes {
			at := Turn(V(0, 1, 0), float64(k)*2*math.Pi/5).Rotate(V(2, 0, 0)).Add(somewhere().Scale(0.1))
			w.AddBody(s, BodyDef{Position: at, Rotation: Turn(somewhere(), 1), Velocity: at.Scale(-1.5), AngularVelocity: somewhere(), Mass: 1 + random.Float64()})
		}
		totals := func() (linear, angular Vec3, energy float64) {
			for b := range w.Bodies() {
				own, spin := spinning(b)
				p := b.Velocity().Scale(b.Mass())
				linear, angular, energy = linear.Add(p), angular.Add(own).Add(b.Center().Cross(p)), energy+spin+p.Dot(b.Velocity())/2
			}
			return linear, angular, energy
		}
		linear, angular, energy := totals()
		Run(w, 2)
		linearAfter, angularAfter, left := totals()
		NearVec(t, "momentum", linearAfter, linear, 1e-3)
		// Lever arms are taken once a step, in which a body of 1.5 kg at 3 m/s goes 5 cm.
		NearVec(t, "angular momentum", angularAfter, angular, 1.1*1.5*3*0.05)
		Below(t, "energy", left, 0.98*energy)
	}
}

func TestASpinningNeedleLandsWithNoMoreSpeedThanItsFall(t *testing.T) {
	for _, thickness := range []float64{0.005, 0.01, 0.02} {
		for tilt := 0.3; tilt < 1.5; tilt += 0.35 {
			w := newWorld(t, Config{Gravity: V(0, -26, 0), Substeps: 10, Bounds: geom.Box{Min: V(-3, 0, -3), Max: V(3, 4, 3)}})
			turn := Turn(V(1, tilt, 0), tilt)
			b := w.AddBody(Box(thickness, 1.2, thickness), BodyDef{Position: V(0, 1, 0), Rotation: turn, AngularVelocity: turn.Rotate(V(0, 150, 0))})
			Below(t, "its speed", Peak(w, 1.5, func() float64 { return b.Velocity().Len() }), math.Sqrt(2*26*1))
		}
	}
}
