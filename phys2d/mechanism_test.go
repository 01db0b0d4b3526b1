package phys2d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// addContraption hangs a tree of light, thin and heavy blocks from the origin, with a loop
// here and there. Unless it has only free hinges, any joint may have limits, a spring or a brake.
func addContraption(w *World, r *rand.Rand, freeHinges bool) (bodies []Body) {
	size := func() float64 { return 0.02 * math.Pow(50, r.Float64()) }
	aside := func() Vec2 { return geom.Polar(0.1+0.3*r.Float64(), 2*math.Pi*r.Float64()) }
	join := func(a, b Body) {
		def := JointDef{Kind: jointKinds[allJoints[r.IntN(5)]], At: a.Position().Lerp(b.Position(), r.Float64()), To: b.Position(), Axis: aside()}
		if r.IntN(2) == 0 || def.Kind == Slider || def.Kind == Wheel {
			def.Limits = Limits{Min: -r.Float64(), Max: r.Float64()}
		}
		if r.IntN(3) == 0 {
			def.Spring = JointSpring{Hertz: math.Pow(1000, r.Float64()) / 2, DampingRatio: float64(r.IntN(2))}
		}
		if r.IntN(3) == 0 {
			def.Motor.MaxForce = size()
		}
		if freeHinges {
			def = JointDef{Kind: Hinge, At: def.At}
		}
		w.AddJoint(a, b, def)
	}
	bodies = []Body{{}}
	for range 8 {
		parent := bodies[r.IntN(len(bodies))]
		b := w.AddBody(Box(size(), size()), BodyDef{
			Position: parent.Position().Add(aside()), Angle: 7 * r.Float64(),
			Mass: 0.1 * math.Pow(100, r.Float64()), FixedRotation: r.IntN(12) == 0, Filter: Filter{Group: 1},
		})
		if join(parent, b); r.IntN(6) == 0 {
			join(bodies[r.IntN(len(bodies))], b)
		}
		bodies = append(bodies, b)
	}
	return bodies[1:]
}

// energyOf returns the kinetic and potential energy of some bodies.
func energyOf(w *World, bodies ...Body) (sum float64) {
	for _, b := range bodies {
		v, spin := b.Velocity(), b.AngularVelocity()
		sum += b.Mass()*(v.Dot(v)/2-w.Config().Gravity.Dot(b.Center())) + b.Inertia()*spin*spin/2
	}
	return sum
}

// A link that is lent inertia while its joints gape pulls them shut with a little more
// energy than opened them.
func TestNoContraptionBlowsUp(t *testing.T) {
	for seed := range uint64(90) {
		w := newWorld(t, restless)
		bodies, weight := addContraption(w, rand.New(rand.NewPCG(seed, 1)), seed%3 == 0), 0.0
		for _, b := range bodies {
			weight += b.Mass() * g
		}
		start := energyOf(w, bodies...)
		if gain := (Peak(w, 4, func() float64 { return energyOf(w, bodies...) }) - start) / weight; !(gain < 0.3) {
			t.Errorf("seed %d gains the energy of a rise of %.3g m", seed, gain)
		}
	}
}

func TestASmallThingWhirledOnAJointGainsNoEnergy(t *testing.T) {
	ForEach(t, "%s", []string{"hinge", "distance", "wheel"}, func(t *testing.T, name string) {
		for _, size := range []float64{0.02, 0.1, 0.5} {
			for _, spin := range []float64{3, 10, 30, 120, 1000} {
				w := newWorld(t, Config{NoSleep: true})
				b := w.AddBody(Box(size, size/4), BodyDef{Position: V(1, 0), Velocity: V(0, spin), AngularVelocity: spin})
				w.AddJoint(Body{}, b, JointDef{Kind: jointKinds[name], To: V(0.8, 0.1), Axis: V(1, 0)})
				start := energyOf(w, b)
				Below(t, "the most energy, over that at the start", Peak(w, 3, func() float64 { return energyOf(w, b) })/start, 1.1)
			}
		}
	})
}

func TestAChainRecoversWhenALinkIsPutFarAway(t *testing.T) {
	ForEach(t, "limits %v", []Limits{{}, {Min: -1, Max: 1}}, func(t *testing.T, limits Limits) {
		w := newWorld(t, Config{Gravity: V(0, -g), Drag: 0.02})
		links := []Body{{}}
		for i := range 10 {
			link := w.AddBody(Box(0.05, 0.25), BodyDef{Position: V(0, -0.25*(float64(i)+0.5)), Filter: Filter{Group: 1}})
			w.AddJoint(links[i], link, JointDef{Kind: Hinge, At: V(0, -0.25*float64(i)), Limits: limits})
			links = append(links, link)
		}
		links[5].SetPosition(V(100, 30))
		Run(w, 20)
		NearVec(t, "the last link", links[10].Position(), V(0, -2.375), 0.02)
	})
}
