package phys3d_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	. "github.com/jostle/jostle/phys3d"
)

// growth returns how much longer than at rest the springs are in all, in percent.
func growth(springs []Spring) float64 {
	var now, rest float64
	for _, s := range springs {
		a, b := s.Ends()
		now, rest = now+a.Position().Dist(b.Position()), rest+s.Length()
	}
	return 100 * (now/rest - 1)
}

// addLoad adds 50 kg, which is a hundred times the weight of a light rope.
func addLoad(w *World, at Vec3) Body { return w.AddBody(Sphere(0.25), BodyDef{Position: at, Mass: 50}) }

func addLightRope(w *World, from, to End, path ...Vec3) Rope {
	return Must(w.AddRope(RopeDef{From: from, To: to, Path: path, Links: 25, Mass: 0.5, Radius: 0.02}))
}

func TestALightRopeHoldsAWreckingBall(t *testing.T) {
	w := newWorld(t, earth)
	rope := addLightRope(w, Fixed(V(0, 0, 0)), addLoad(w, V(0, -5, 0)))
	Below(t, "growth", Peak(w, 5, func() float64 { return growth(rope.Springs()) }), 1)
	WithinPercent(t, "pull on the anchor", rope.Springs()[0].Tension(), 505, 2)
}

func TestAWreckingBallSwingsWithoutStretchingOrGaining(t *testing.T) {
	w := newWorld(t, earth)
	load := addLoad(w, V(5, 0, 0))
	rope := addLightRope(w, Fixed(V(0, 0, 0)), load)
	grown, highest, farthest := 0.0, math.Inf(-1), 0.0
	for range Steps(w, 15) {
		grown = max(grown, growth(rope.Springs()))
		highest, farthest = max(highest, load.Position().Y), max(farthest, -load.Position().X)
	}
	Below(t, "growth", grown, 2)
	Below(t, "greatest height", highest, 0)
	Above(t, "reach on the far side", farthest, 4.9)
}

// clearance returns how near the middle line of a rope comes to the z axis.
func clearance(rope Rope) float64 {
	flat := func(a Anchor) geom.Vec2 { return geom.Vec2{X: a.Position().X, Y: a.Position().Y} }
	nearest := math.Inf(1)
	for _, s := range rope.Springs() {
		a, b := s.Ends()
		nearest = min(nearest, geom.DistToSegment(geom.Vec2{}, flat(a), flat(b)))
	}
	return nearest
}

// arch returns half of a circle over the z axis, which starts at z = -skew and ends at skew.
func arch(radius, skew float64) (points []Vec3) {
	for angle := 0.0; angle <= 180; angle += 10 {
		p := geom.Polar(radius, angle*degree)
		points = append(points, V(p.X, p.Y, skew*(angle/90-1)))
	}
	return points
}

func TestALoadedRopeDoesNotCutThroughAPeg(t *testing.T) {
	const peg, bend = 0.3, 0.34
	drop := (5 - math.Pi*bend) / 2
	for name, shape := range map[string]Shape{
		"cylinder": Cylinder(V(0, 0, -1), V(0, 0, 1), peg),
		"capsule":  Capsule(V(0, 0, -1), V(0, 0, 1), peg),
		"sphere":   Sphere(peg),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			w.AddBody(shape, BodyDef{Kind: Static})
			right, left := addLoad(w, V(bend, -drop, 0)), addLoad(w, V(-bend, -drop, 0))
			rope := addLightRope(w, right, left, arch(bend, 0)...)
			grown, nearest := 0.0, math.Inf(1)
			for range Steps(w, 10) {
				grown, nearest = max(grown, growth(rope.Springs())), min(nearest, clearance(rope))
			}
			Below(t, "growth", grown, 1)
			Above(t, "distance from the peg's centre to the rope's", nearest, peg)
			Near(t, "mean height of the loads", (left.Position().Y+right.Position().Y)/2, -drop, 0.1)
			WithinPercent(t, "tension", rope.Springs()[3].Tension(), 50*g, 5)
		})
	}
}

func TestALoadedRopeDoesNotCutThroughABeamsEdges(t *testing.T) {
	for name, beam := range map[string]Shape{"box": Box(0.6, 0.6, 2), "mesh": Mesh(mesh.Box(0.6, 0.6, 2))} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			w.AddBody(beam, BodyDef{Kind: Static})
			load := addLoad(w, V(0.32, -1.9, 0))
			rope := addLightRope(w, load, addLoad(w, V(-0.32, -1.9, 0)), V(0.33, 0.35, 0), V(-0.33, 0.35, 0))
			Below(t, "growth", Peak(w, 5, func() float64 { return growth(rope.Springs()) }), 2)
			for _, s := range rope.Springs() {
				a, b := s.Ends()
				_, cuts := w.CastRay(a.Position(), b.Position(), Filter{})
				Equal(t, "a link cuts the beam", cuts && a.Position().Y > -1 && b.Position().Y > -1, false)
			}
			Near(t, "height of a load", load.Position().Y, -1.95, 0.1)
		})
	}
}

func TestSwingingLoadsDoNotSawARopeThroughAThinPlate(t *testing.T) {
	w := newWorld(t, earth)
	w.AddBody(Box(0.02, 0.1, 4), BodyDef{Kind: Static})
	right, left := addLoad(w, V(0.34, -1.96, 0)), addLoad(w, V(-0.34, -1.96, 0))
	addLightRope(w, right, left, V(0.3, 0.1, 0), V(-0.3, 0.1, 0))
	right.SetVelocity(V(0, 0, 2.1))
	left.SetVelocity(V(-1.05, -0.26, 1.05))
	Below(t, "mean depth of the loads", Peak(w, 4, func() float64 { return -(left.Position().Y + right.Position().Y) / 2 }), 2.4)
}

func TestARopeThatRunsAslantOverAPegHoldsItsLoad(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02})
	w.AddBody(Cylinder(V(0, 0, -2), V(0, 0, 2), 0.3), BodyDef{Kind: Static})
	load := addLoad(w, V(-0.33, -1.5, 0.1))
	rope := addLightRope(w, Fixed(V(0.33, -2, -1.2)), load, arch(0.33, 0.15)...)
	grown, nearest := 0.0, math.Inf(1)
	for range Steps(w, 10) {
		grown, nearest = max(grown, growth(rope.Springs())), min(nearest, clearance(rope))
	}
	Below(t, "growth", grown, 2)
	Above(t, "distance from the peg's axis", nearest, 0.3)
	Below(t, "speed", load.Velocity().Len(), 0.05)
}

func TestUnequalLoadsOverAPegMakeAtwoodsMachine(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), Friction: Some(0)})
	w.AddBody(Cylinder(V(0, 0, -1), V(0, 0, 1), 0.3), BodyDef{Kind: Static})
	heavy, light := addLoad(w, V(0.32, -1, 0)), addLoad(w, V(-0.32, -3, 0))
	light.SetMass(30)
	addLightRope(w, heavy, light, arch(0.32, 0)...)
	Run(w, 1)
	WithinPercent(t, "speed after a second", light.Velocity().Y, g*20/80.5, 3)
}

func TestARopeStaysOnASphereOnlyWhereFrictionHoldsIt(t *testing.T) {
	for _, c := range []struct {
		friction, tilt float64
		stays          bool
	}{{0.6, 5, true}, {0, 5, false}, {0.6, 45, false}} {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Friction: Some(c.friction)})
		w.AddBody(Sphere(0.5), BodyDef{Kind: Static})
		sin, cos := math.Sincos(c.tilt * degree)
		over, z := arch(0.53*cos, 0), 0.53*sin
		for i := range over {
			over[i].Z = z
		}
		load := addLoad(w, V(0.53*cos, -1.7, z))
		rope := addLightRope(w, load, addLoad(w, V(-0.53*cos, -1.7, z)), over...)
		Below(t, "growth", Peak(w, 4, func() float64 { return growth(rope.Springs()) }), 3)
		Equal(t, fmt.Sprintf("%+v: it stays", c), load.Position().Y > -2, c.stays)
	}
}

func TestASlingOfTwoRopesHoldsAHeavyBox(t *testing.T) {
	ForEach(t, "%v kg", []float64{1, 10, 100}, func(t *testing.T, mass float64) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Drag: 0.02})
		var links []Spring
		for _, z := range []float64{-0.5, 0.5} {
			rope := Must(w.AddRope(RopeDef{
				From: Fixed(V(-2, 0, z)), Path: []Vec3{V(-0.5, -1, z), V(0.5, -1, z)}, To: Fixed(V(2, 0, z)),
				Links: 30, Mass: 1, Radius: 0.05,
			}))
			links = append(links, rope.Springs()...)
		}
		box := w.AddBody(Box(1, 0.5, 2), BodyDef{Position: V(0, -0.2, 0), Mass: mass})
		Below(t, "growth", Peak(w, 10, func() float64 { return growth(links) }), 2)
		NearVec(t, "resting place", box.Position(), V(0, -0.7, 0), 0.1)
		Below(t, "speed", box.Velocity().Len(), 0.02)
	})
}

func TestNoShapeSlipsBetweenARopesParticles(t *testing.T) {
	for name, shape := range map[string]Shape{
		"sphere":   Sphere(0.05),
		"box":      Box(0.1, 0.1, 0.1),
		"capsule":  Capsule(V(0, 0, -0.2), V(0, 0, 0.2), 0.01),
		"cylinder": Cylinder(V(0, 0, -0.2), V(0, 0, 0.2), 0.05),
		"hull":     Hull(V(0.1, 0, 0), V(-0.1, 0, 0.1), V(-0.1, 0, -0.1), V(0, 0.1, 0)),
	} {
		ForEach(t, name+" at %v m/s", []float64{1, 10, 50}, func(t *testing.T, speed float64) {
			w := newWorld(t, space)
			Must(w.AddRope(RopeDef{From: Fixed(V(-2.5, 0, 0)), To: Fixed(V(2.5, 0, 0)), Links: 5, Radius: 0.02}))
			shot := w.AddBody(shape, BodyDef{Position: V(0, 0.5, 0), Velocity: V(0, -speed, 0), Mass: 0.01, FixedRotation: true})
			Below(t, "lowest that it goes", Peak(w, 1, func() float64 { return -shot.Position().Y }), 0.5)
		})
	}
}

func TestAFastBallThatMissesARopeLeavesItBe(t *testing.T) {
	w := newWorld(t, space)
	Must(w.AddRope(RopeDef{From: Fixed(V(-2.5, 0, 0)), To: Fixed(V(2.5, 0, 0)), Links: 5, Radius: 0.02}))
	shot := w.AddBody(Sphere(0.05), BodyDef{Position: V(0, 1.2, 0.1), Velocity: V(0, -50, 0)})
	Run(w, 0.2)
	NearVec(t, "velocity", shot.Velocity(), V(0, -50, 0), 1e-3)
}

func TestARopeOnABarGripsByItsFriction(t *testing.T) {
	// It slips once one side is e^(μπ) times as long as the other: 1.4 and 6.6 here.
	for friction, slips := range map[float64]bool{0.1: true, 0.6: false} {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Friction: Some(friction)})
		w.AddBody(Capsule(V(0, 0, -1), V(0, 0, 1), 0.05), BodyDef{Kind: Static})
		path := append(append([]Vec3{V(0.08, -1, 0)}, arch(0.08, 0)...), V(-0.08, -2, 0))
		rope := Must(w.AddRope(RopeDef{Path: path, Links: 24, Radius: 0.02}))
		Run(w, 3)
		Equal(t, fmt.Sprint("it slips at friction ", friction), rope.Particles()[24].Position().Y < -2.2, slips)
	}
}

func TestARopeHangsInACatenary(t *testing.T) {
	// y = cosh x from x = -1 to 1 is 2 sinh 1 long, and dips by cosh 1 - 1.
	w := newWorld(t, damped)
	rope := Must(w.AddRope(RopeDef{
		From: Fixed(V(-1, 0, 0)), Path: []Vec3{V(0, -math.Sqrt(math.Sinh(1)*math.Sinh(1)-1), 0)}, To: Fixed(V(1, 0, 0)),
	}))
	Run(w, 5)
	for _, p := range rope.Particles() {
		Near(t, "height", p.Position().Y, math.Cosh(p.Position().X)-math.Cosh(1), 0.01)
	}
}

func TestACutRopeLetsItsLoadGo(t *testing.T) {
	for name, cut := range map[string]func(Rope){
		"spring removed":   func(r Rope) { r.Springs()[12].Remove() },
		"particle removed": func(r Rope) { r.Particles()[12].Remove() },
		"rope removed":     Rope.Remove,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			load := addLoad(w, V(0, -5, 0))
			rope := addLightRope(w, Fixed(V(0, 0, 0)), load)
			Run(w, 1)
			cut(rope)
			Run(w, 1)
			WithinPercent(t, "fall", -5-load.Position().Y, g/2, 2)
		})
	}
}

func TestARopeIsEvenlyDividedAlongItsPath(t *testing.T) {
	w := newWorld(t, space)
	rope := Must(w.AddRope(RopeDef{Path: []Vec3{V(0, 0, 0), V(3, 0, 0), V(3, 2, 0)}, Links: 5, Mass: 3}))
	Equal(t, "springs", Count(w.Springs()), 5)
	for i, want := range []Vec3{V(0, 0, 0), V(1, 0, 0), V(2, 0, 0), V(3, 0, 0), V(3, 1, 0), V(3, 2, 0)} {
		NearVec(t, "position", rope.Particles()[i].Position(), want, 1e-6)
		Equal(t, "mass", rope.Particles()[i].Mass(), 0.5)
	}
	rope.Particles()[2].Remove()
	rope.Remove()
	Equal(t, "things after removal", Count(w.Particles())+Count(w.Springs()), 0)
}

func TestABadRopeIsAnError(t *testing.T) {
	for says, def := range map[string]RopeDef{
		"different points is 1": {From: Fixed(V(1, 1, 0)), To: Fixed(V(1, 1, 0))},
		"From is stale":         {From: Particle{}, Path: []Vec3{V(1, 1, 0)}},
		"bend is 2":             {Path: []Vec3{V(0, 0, 0), V(1, 1, 0)}, Bend: 2},
		"a point is":            {Path: []Vec3{V(0, 0, 0), V(1, math.NaN(), 0)}},
		"a bead is stale":       {Path: []Vec3{V(0, 0, 0), V(1, 1, 0)}, Beads: []Body{{}}},
		"beads is 3":            {Path: []Vec3{V(0, 0, 0), V(1, 1, 0)}, Links: 1, Beads: make([]Body, 3)},
		"links is -1":           {Path: []Vec3{V(0, 0, 0), V(1, 1, 0)}, Links: -1},
	} {
		w := newWorld(t, space)
		if _, err := w.AddRope(def); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("the error is %v, want %q", err, says)
		}
		Equal(t, "things", Count(w.Particles())+Count(w.Springs()), 0)
	}
}
