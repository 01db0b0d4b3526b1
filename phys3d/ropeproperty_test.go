package phys3d_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestATetherballWindsRoundItsPoleAndGainsNoEnergy(t *testing.T) {
	w := newWorld(t, space)
	w.AddBody(Cylinder(V(0, 0, -3), V(0, 0, 3), 0.2), BodyDef{Kind: Static})
	load := w.AddBody(Sphere(0.1), BodyDef{Position: V(0.22, 4, 1), Velocity: V(-4, 0, 0), Mass: 20})
	rope := Must(w.AddRope(RopeDef{From: Fixed(V(0.22, 0, 0)), To: load, Links: 50, Mass: 0.5, Radius: 0.02}))
	fastest, grown, nearest := 0.0, 0.0, math.Inf(1)
	for range Steps(w, 8) {
		fastest, grown, nearest = max(fastest, load.Velocity().Len()), max(grown, growth(rope.Springs())), min(nearest, clearance(rope))
	}
	Below(t, "top speed", fastest, 4.1)
	Above(t, "last speed", load.Velocity().Len(), 3.6)
	Below(t, "growth", grown, 2)
	Above(t, "distance from the pole's axis", nearest, 0.2)
	Below(t, "distance of the ball from it", math.Hypot(load.Position().X, load.Position().Y), 2)
}

func TestAHeavyBallRollsOffASingleRope(t *testing.T) {
	w := newWorld(t, earth)
	Must(w.AddRope(RopeDef{From: Fixed(V(-2, 0, 0)), Path: []Vec3{V(0, -0.5, 0)}, To: Fixed(V(2, 0, 0)), Radius: 0.03}))
	load := addLoad(w, V(0, -0.15, 0.02))
	Run(w, 3)
	Below(t, "height", load.Position().Y, -5)
	Below(t, "energy for each kilogram", load.Velocity().Dot(load.Velocity())/2+g*load.Position().Y, 0)
}

func TestARopeTowsALoadOverRoughGroundWithoutSinkingIn(t *testing.T) {
	heights := make([][]float64, 5)
	for z := range heights {
		for x := range 41 {
			heights[z] = append(heights[z], 0.25*math.Sin(float64(x)*0.8+float64(z)))
		}
	}
	w := newWorld(t, earth)
	ground := w.AddBody(HeightField(HeightFieldDef{Heights: heights, Width: 20, Depth: 8}), BodyDef{Kind: Static})
	load := w.AddBody(Sphere(0.4), BodyDef{Position: V(-8, 0.7, 0), Mass: 20})
	rope := Must(w.AddRope(RopeDef{From: load.At(V(-7.6, 0.7, 0)), Path: []Vec3{V(-3, 0.35, 0)}, Radius: 0.03}))
	end := rope.Particles()[len(rope.Particles())-1]
	end.Pin()
	Run(w, 1)
	end.SetVelocity(V(2, 0, 0))
	for range Steps(w, 4) {
		Below(t, "growth", growth(rope.Springs()), 2)
		for _, p := range rope.Particles() {
			hit, _ := w.CastRay(p.Position(), p.Position().Sub(V(0, 2, 0)), Filter{})
			Equal(t, "a particle is over the ground", hit.Body == ground || hit.Body == load, true)
		}
	}
	Above(t, "where the load has got to", load.Position().X, -0.5)
}

// ropeMonkey plays with ropes at random.
type ropeMonkey struct {
	*rand.Rand
	w *World
}

func (m ropeMonkey) point() Vec3 { return V(m.Float64()*4-2, m.Float64()*3+0.3, m.Float64()*2-1) }

func (m ropeMonkey) body() Body {
	shapes := [...]Shape{Sphere(0.2), Box(0.5, 0.2, 0.3), Cylinder(V(0, -0.2, 0), V(0, 0.2, 0), 0.1), Capsule(V(-0.3, 0, 0), V(0.3, 0, 0), 0.05)}
	return m.w.AddBody(shapes[m.IntN(len(shapes))], BodyDef{Position: m.point(), Mass: math.Pow(10, m.Float64()*2.5-1)})
}

func (m ropeMonkey) end() End {
	particles := slices.Collect(m.w.Particles())
	switch n := m.IntN(4); {
	case n == 0:
		return m.body()
	case n == 1 && len(particles) > 0:
		return particles[m.IntN(len(particles))]
	case n == 2:
		return nil
	}
	return Fixed(m.point())
}

func (m ropeMonkey) play() {
	springs, particles := slices.Collect(m.w.Springs()), slices.Collect(m.w.Particles())
	if len(springs) < 40 || len(particles) == 0 {
		def := RopeDef{From: m.end(), Path: []Vec3{m.point(), m.point()}, To: m.end(), Links: 3 + m.IntN(20), Radius: 0.04 * m.Float64(), Bend: max(2*m.Float64()-1, 0)}
		if m.IntN(3) == 0 {
			def.Beads = []Body{m.body()}
		}
		def.Link = [...]SpringDef{{}, {}, {Slack: true}, {SnapStrain: 0.1}, {K: 500}}[m.IntN(5)]
		Must(m.w.AddRope(def))
		return
	}
	s, p, bodies := springs[m.IntN(len(springs))], particles[m.IntN(len(particles))], slices.Collect(m.w.Bodies())
	b := bodies[m.IntN(len(bodies))]
	moves := [...]func(){
		s.Remove, p.Remove, p.Pin, p.Unpin, b.Remove, b.Wake,
		func() { s.SetLength(s.Length() * 1.2) },
		func() { s.SetStiffness(0.5) },
		func() { p.SetMass(m.Float64() + 0.01) },
		func() { p.SetRadius(0.05 * m.Float64()) },
		func() { p.SetPosition(p.Position().Add(V(0, 0.1, 0))) },
		func() { b.SetKind(Kind(m.IntN(2))) },
		func() { m.body() },
	}
	moves[m.IntN(len(moves))]()
}

func TestRopesThatArePlayedWithAtRandomNeverBlowUp(t *testing.T) {
	ForEach(t, "seed %v", []uint64{1, 2, 3, 4}, playWithRopes)
}

func playWithRopes(t *testing.T, seed uint64) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Bounds: geom.Box{Min: V(-4, 0, -4), Max: V(4, 8, 4)}})
	m := ropeMonkey{rand.New(rand.NewPCG(seed, 0)), w}
	m.body()
	fastest := 0.0
	for range 100 {
		if Count(w.Bodies()) == 0 {
			m.body()
		}
		m.play()
		RunAt(w, 60, float64(m.IntN(8))/60)
		fastest = max(fastest, topSpeed(slices.Collect(w.Bodies())...))
	}
	Below(t, "top speed of a body", fastest, 40)
	w.Clear()
	Equal(t, "springs left", Count(w.Springs()), 0)
	Run(w, 0.1)
}
