package phys2d_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// gallery returns a row of named bodies along y = 0, and two particles above it.
func gallery(t *testing.T) *World {
	w := newWorld(t, Config{Bounds: geom.R(-50, -50, 50, 50)})
	w.AddBody(Circle(1), BodyDef{UserData: "ball"})
	w.AddBody(Box(2, 2), BodyDef{Kind: Static, Position: V(4, 0), Angle: 45 * degree, UserData: "diamond"})
	w.AddBody(Box(2, 2), BodyDef{Kind: Static, Position: V(8, 0), Sensor: true, UserData: "sensor"})
	w.AddBody(Compound(disc.At(V(0, 1)), disc.At(V(0, -1))), BodyDef{Position: V(12, 0), Asleep: true, UserData: "pair"})
	w.AddBody(square.Rounded(0.5), BodyDef{Kind: Kinematic, Position: V(16, 0), Filter: Filter{Layers: 2}, UserData: "cushion"})
	w.AddBody(Chain(V(19, 0), V(20, 0), V(21, 0)), BodyDef{Kind: Static, UserData: "chain"})
	w.AddBody(Box(2, 0.2), BodyDef{Kind: Static, Position: V(24, 0), OneWay: V(0, 1), UserData: "ledge"})
	w.AddParticle(ParticleDef{Position: V(0, 3), UserData: "point"})
	w.AddParticle(ParticleDef{Position: V(4, 3), Radius: 0.5, Filter: Filter{Layers: 2}, UserData: "bead"})
	return w
}

func names[T interface{ UserData() any }](things []T) string {
	var all []string
	for _, thing := range things {
		name, _ := thing.UserData().(string)
		all = append(all, name)
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func TestAPointFindsTheBodiesThatHoldIt(t *testing.T) {
	w := gallery(t)
	for point, want := range map[Vec2]string{
		V(0.7, 0.7): "ball", V(0.75, 0.75): "", V(5.4, 0): "diamond", V(4.9, 0.9): "", V(8, 0): "sensor",
		V(12, 1): "pair", V(12, 0): "", V(16.8, 0.8): "cushion", V(16.9, 0.9): "", V(4, 3): "", V(60, 0): "",
	} {
		if got := names(w.AppendBodiesAt(nil, point, Filter{})); got != want {
			t.Errorf("at %v: got %q, want %q", point, got, want)
		}
	}
}

func TestAreasFindEachThingOnce(t *testing.T) {
	w := gallery(t)
	all := geom.R(-99, -99, 99, 99)
	Equal(t, "everywhere", names(w.AppendBodiesIn(nil, all, Filter{})), "ball chain cushion diamond ledge pair sensor")
	Equal(t, "with a filter", names(w.AppendBodiesIn(nil, all, Filter{Ignore: 1})), "cushion")
	Equal(t, "beside a corner", names(w.AppendBodiesIn(nil, geom.R(0.8, 0.8, 3, 2), Filter{})), "")
	Equal(t, "particles", names(w.AppendParticlesIn(nil, all, Filter{})), "bead point")
	Equal(t, "particles with a filter", names(w.AppendParticlesIn(nil, all, Filter{Ignore: 2})), "point")
	Equal(t, "particles by their centres", names(w.AppendParticlesIn(nil, geom.R(-1, 2, 3.9, 4), Filter{})), "point")

	bar := Box(3.5, 0.1)
	Equal(t, "a bar lying down", names(w.AppendBodiesOverlapping(nil, bar, Pose{Position: V(2, 0)}, Filter{})), "ball diamond")
	Equal(t, "a bar standing up", names(w.AppendBodiesOverlapping(nil, bar, Pose{Position: V(2, 0), Angle: 90 * degree}, Filter{})), "")
}

func TestARayStopsAtTheFirstSolidSurface(t *testing.T) {
	w := gallery(t)
	for name, test := range map[string]struct {
		from, to      Vec2
		filter        Filter
		body          string
		point, normal Vec2
	}{
		"the nearest of several":     {V(-5, 0.6), V(30, 0.6), Filter{}, "ball", V(-0.8, 0.6), V(-0.8, 0.6)},
		"out of the one it is in":    {V(0, 0.5), V(30, 0.5), Filter{}, "diamond", V(4.5-math.Sqrt2, 0.5), V(-1, 1).Unit()},
		"past a sensor, in a gap":    {V(6, 0), V(30, 0), Filter{}, "cushion", V(15, 0), V(-1, 0)},
		"past what it ignores":       {V(-5, 0), V(30, 0), Filter{Ignore: 1}, "cushion", V(15, 0), V(-1, 0)},
		"a rounded corner":           {V(16.8, 5), V(16.8, -5), Filter{}, "cushion", V(16.8, 0.9), V(0.6, 0.8)},
		"a chain's join, from above": {V(20, 5), V(20, -5), Filter{}, "chain", V(20, 0), V(0, 1)},
		"a ledge from above":         {V(24, 5), V(24, -5), Filter{}, "ledge", V(24, 0.1), V(0, 1)},
		"a chain from below":         {from: V(20.5, -5), to: V(20.5, 5)},
		"a ledge from below":         {from: V(24, -5), to: V(24, 5)},
		"particles and bounds":       {from: V(-5, 3), to: V(99, 3)},
		"too short":                  {from: V(-5, 0), to: V(-1.01, 0)},
		"of no length":               {from: V(-5, 0), to: V(-5, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			hit, ok := w.CastRay(test.from, test.to, test.filter)
			if Equal(t, "it hit", ok, test.body != ""); !ok {
				return
			}
			Equal[any](t, "body", hit.Body.UserData(), test.body)
			NearVec(t, "point", hit.Point, test.point, 1e-3)
			NearVec(t, "normal", hit.Normal, test.normal, 1e-3)
			NearVec(t, "point by the fraction", test.from.Lerp(test.to, hit.Fraction), test.point, 1e-3)
		})
	}
}

func TestACastShapeStopsWhereItTouches(t *testing.T) {
	w := gallery(t)
	for name, test := range map[string]struct {
		shape       Shape
		from        Pose
		body        string
		stop, point Vec2
	}{
		"disc on a ball":         {disc, Pose{Position: V(0.9, 9)}, "ball", V(0.9, 1.2), V(0.6, 0.8)},
		"box on a point":         {square, Pose{Position: V(4.3, 9)}, "diamond", V(4.3, math.Sqrt2+0.5), V(4, math.Sqrt2)},
		"turned box on a ledge":  {square, Pose{Position: V(24, 9), Angle: 45 * degree}, "ledge", V(24, 0.1+math.Sqrt2/2), V(24, 0.1)},
		"the lower of two parts": {Compound(disc, disc.At(V(0, -2))), Pose{Position: V(19.5, 9)}, "chain", V(19.5, 2.5), V(19.5, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			to := test.from.Position.Sub(V(0, 20))
			hit, ok := w.CastShape(test.shape, test.from, to, Filter{})
			if !ok {
				t.Fatal("it hit nothing")
			}
			Equal[any](t, "body", hit.Body.UserData(), test.body)
			NearVec(t, "stop", test.from.Position.Lerp(to, hit.Fraction), test.stop, 0.005)
			NearVec(t, "point", hit.Point, test.point, 0.005)
		})
	}
	_, ok := w.CastShape(Circle(0.45), Pose{Position: V(10, 0)}, V(14, 0), Filter{})
	Equal(t, "a disc that fits through a gap hit", ok, false)
}

func TestPickFindsWhatAPointerShouldGrab(t *testing.T) {
	w := gallery(t)
	hold, _ := w.Pick(V(0.3, 0.4), 0)
	Equal[any](t, "inside a body", hold.Body().UserData(), "ball")
	NearVec(t, "hold there", hold.Position(), V(0.3, 0.4), 1e-5)
	hold, _ = w.Pick(V(0, 1.8), 2)
	Equal[any](t, "nearer a body's edge", hold.Body().UserData(), "ball")
	hold, _ = w.Pick(V(0, 2.2), 2)
	Equal[any](t, "nearer a particle", hold.Particle().UserData(), "point")
	NearVec(t, "hold there", hold.Position(), V(0, 3), 1e-5)

	for name, point := range map[string]Vec2{"static": V(4, 0), "kinematic": V(16, 0), "out of reach": V(0, 1.3)} {
		_, ok := w.Pick(point, 0.25)
		Equal(t, "picked what is "+name, ok, false)
	}
}
