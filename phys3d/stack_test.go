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

// crush drops a metre cube of a mass on one of 1 kg, and returns both after 3 s.
func crush(t *testing.T, mass float64, substeps int) (light, heavy Body) {
	w := newWorld(t, earth)
	w.SetSubsteps(substeps)
	addFloor(w)
	light, heavy = w.AddBody(cube, BodyDef{Position: V(0, 0.5, 0), Mass: 1}), w.AddBody(cube, BodyDef{Position: V(0, 2, 0), Mass: mass})
	Run(w, 3)
	return light, heavy
}

func TestALightCubeBearsAHeavyOne(t *testing.T) {
	type load struct{ Mass, Substeps int }
	ForEach(t, "%+v", []load{{10, 4}, {100, 4}, {1000, 16}}, func(t *testing.T, l load) {
		light, heavy := crush(t, float64(l.Mass), l.Substeps)
		Near(t, "height", heavy.Position().Y, 1.5, 0.03)
		Below(t, "sideways", math.Hypot(light.Position().X, light.Position().Z), 0.02)
		Below(t, "speed", topSpeed(light, heavy), 0.01)
	})
}

func TestATowerStandsForTwoMinutes(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, Config{Gravity: V(0, -g*u, 0), UnitsPerMeter: u, NoSleep: true})
		addFloor(w)
		top := addStack(w, Vec3{}, 12)[11]
		Run(w, 120)
		Near(t, "height", top.Position().Y/u, 11.5, 0.06)
		Below(t, "drift", math.Hypot(top.Position().X, top.Position().Z)/u, 0.01)
	})
}

func TestATwistedTowerStandsAndSleeps(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	var tower []Body
	for i := range 10 {
		k := float64(i)
		tower = append(tower, w.AddBody(cube, BodyDef{Position: V(0.1*math.Sin(k), 0.5+1.05*k, 0.1*math.Cos(2*k)), Rotation: Turn(V(0, 1, 0), 0.4*k)}))
	}
	settle(t, w, tower...)
	NearVec(t, "top", tower[9].Position(), V(0.1*math.Sin(9), 9.5, 0.1*math.Cos(18)), 0.05)
}

// On contacts that are plain springs, this wall would buckle, or flutter for ever.
func TestATallThinWallStandsStill(t *testing.T) {
	const rows = 40
	w := newWorld(t, restless)
	addFloor(w)
	var wall []Body
	for r := range rows {
		for c := range rows - r {
			wall = append(wall, w.AddBody(cube, BodyDef{Position: V(1.05*(0.5*float64(r)+float64(c)), 0.5+float64(r), 0)}))
		}
	}
	Run(w, 8)
	Below(t, "speed", Peak(w, 2, func() float64 { return topSpeed(wall...) }), 0.02)
	Near(t, "lean", wall[len(wall)-1].Position().Z, 0, 0.02)
}

func TestABlockThatOverhangsByAHairFalls(t *testing.T) {
	for overhang, falls := range map[float64]bool{-0.005: false, 0.005: true} {
		w := newWorld(t, earth)
		w.AddBody(Box(4, 1, 4), BodyDef{Kind: Static, Position: V(-2, -0.5, 0)})
		b := w.AddBody(cube, BodyDef{Position: V(overhang, 0.5, 0)})
		Run(w, 4)
		Equal(t, fmt.Sprint("a fall at ", overhang), b.Position().Y < 0, falls)
	}
}

func TestAPileOfBouncyBallsComesToRest(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g, 0), NoSleep: true, Restitution: 0.8, Bounds: geom.Box{Max: V(1.1, 20, 1.1)}})
	random := rand.New(rand.NewPCG(9, 9))
	var balls []Body
	for range 75 {
		for k := range 4 {
			at := V(0.2+0.5*float64(k%2)+0.2*random.Float64(), 3, 0.2+0.5*float64(k/2)+0.2*random.Float64())
			balls = append(balls, w.AddBody(Sphere(0.1), BodyDef{Position: at, Velocity: V(0, -3, 0)}))
		}
		Run(w, 0.1)
	}
	Run(w, 20)
	var squares, overlap float64
	for i, a := range balls {
		squares += a.Velocity().Dot(a.Velocity())
		for _, b := range balls[:i] {
			overlap = max(overlap, 0.2-a.Position().Dist(b.Position()))
		}
	}
	Below(t, "RMS speed", math.Sqrt(squares/300), 0.01)
	Below(t, "overlap", overlap, 0.01)
}

func TestThingsMadeAtOnePointPartGently(t *testing.T) {
	for name, s := range map[string]Shape{"balls": ball, "cubes": cube} {
		ForEach(t, "%v "+name, []int{8, 30}, func(t *testing.T, n int) {
			w := newWorld(t, space)
			var heap []Body
			for range n {
				heap = append(heap, w.AddBody(s, BodyDef{}))
			}
			Below(t, "speed", Peak(w, 4+float64(n)/4, func() float64 { return topSpeed(heap...) }), 3.6)
			for i, a := range heap {
				for _, b := range heap[:i] {
					Above(t, "distance", a.Position().Dist(b.Position()), 0.98)
				}
			}
		})
	}
}
