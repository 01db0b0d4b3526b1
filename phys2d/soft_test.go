package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/polygon"
	. "github.com/jostle/jostle/phys2d"
)

// ring returns a regular outline of so many points.
func ring(center Vec2, radius float64, points int) geom.Outline {
	boundary := make(geom.Polygon, points)
	for i := range boundary {
		boundary[i] = center.Add(V(radius, 0).Rotate(2 * math.Pi * float64(i) / float64(points)))
	}
	return geom.Outline{{Boundary: boundary}}
}

func addJelly(w *World, s Shape, def SoftBodyDef) SoftBody {
	return Must(w.AddSoftBody(s.Outline(Pose{}), def))
}

// addBlob adds the disc that the dials are described by, its foot so far above
// the floor of a Screen(800, 1200).
func addBlob(w *World, height float64, def SoftBodyDef) SoftBody {
	return Must(w.AddSoftBody(ring(V(400, 1200-121-height), 120, 376), def))
}

func tallScreen(t *testing.T) *World { return newWorld(t, Screen(800, 1200)) }

func height(s SoftBody) float64 { return s.Outline().Bounds().Size().Y }

func perimeter(s SoftBody) float64 { return polygon.Perimeter(s.Outline().Rings()...) }

func rmsSpeed(w *World) float64 {
	sum := 0.0
	for p := range w.Particles() {
		sum += p.Velocity().Dot(p.Velocity())
	}
	return math.Sqrt(sum / float64(Count(w.Particles())))
}

// crossings counts the pairs of an outline's edges that cross.
func crossings(o geom.Outline) (n int) {
	var edges [][2]Vec2
	for _, r := range o.Rings() {
		for i, p := range r {
			edges = append(edges, [2]Vec2{p, r[(i+1)%len(r)]})
		}
	}
	straddles := func(e, f [2]Vec2) bool {
		along := e[1].Sub(e[0])
		return along.Cross(f[0].Sub(e[0]))*along.Cross(f[1].Sub(e[0])) < -1e-18
	}
	for i, e := range edges {
		for _, f := range edges[:i] {
			if straddles(e, f) && straddles(f, e) {
				n++
			}
		}
	}
	return n
}

// intrusion returns how far any point of one outline is inside another.
func intrusion(bodies ...SoftBody) (depth float64) {
	for _, a := range bodies {
		o := a.Outline()
		for _, b := range bodies {
			for _, p := range b.Particles() {
				if a == b || !o.Contains(p.Position()) {
					continue
				}
				depth = max(depth, distanceToEdge(o, p.Position()))
			}
		}
	}
	return depth
}

func TestAHalfStiffOutlineStretchesATenthUnderItsOwnWeight(t *testing.T) {
	w := tallScreen(t)
	s := addBlob(w, 0, SoftBodyDef{Stiffness: Some(0.5), ShapeMemory: Some(0)})
	rest := perimeter(s)
	Run(w, 10)
	Near(t, "stretch", perimeter(s)/rest-1, 0.1, 0.015)
	WithinPercent(t, "area", s.Area(), s.RestArea(), 0.1)
}

func TestPressureIsInMultiplesOfTheWeight(t *testing.T) {
	ForEach(t, "%v", [][2]float64{{50, 0.02}, {20, 0.05}, {5, 0.14}}, func(t *testing.T, c [2]float64) {
		w := tallScreen(t)
		s := addBlob(w, 0, SoftBodyDef{Stiffness: Some(0.5), ShapeMemory: Some(0), Pressure: Some(c[0])})
		Run(w, 10)
		WithinPercent(t, "area lost", 1-s.Area()/s.RestArea(), c[1], 15)
	})
}

func TestShapeMemoryLimitsTheSquashOfAFall(t *testing.T) {
	ForEach(t, "%v", [][3]float64{{0, 0.29, 0.37}, {0.3, 0.08, 0.12}, {0.9, 0, 0.04}, {1, 0, 0.04}}, func(t *testing.T, c [3]float64) {
		w := tallScreen(t)
		s := addBlob(w, 240, SoftBodyDef{ShapeMemory: Some(c[0])})
		Near(t, "squash", Peak(w, 2, func() float64 { return 1 - height(s)/240 }), (c[1]+c[2])/2, (c[2]-c[1])/2)
	})
}

func TestASoftBodyRestsAtTheSameHeightAtAnyRateAndSpacing(t *testing.T) {
	defs := map[string]SoftBodyDef{
		"default": {},
		"balloon": {ShapeMemory: Some(0)},
		"slack":   {Stiffness: Some(0.5), ShapeMemory: Some(0), Pressure: Some(20)},
		"floppy":  {ShapeMemory: Some(0.05), Pressure: Some(0)},
	}
	for name, def := range defs {
		t.Run(name, func(t *testing.T) {
			rested := func(rate, spacing float64) float64 {
				w := tallScreen(t)
				def.Spacing = spacing
				s := addBlob(w, 0, def)
				RunAt(w, rate, 6)
				return height(s)
			}
			want := rested(240, 8)
			for _, rate := range []float64{30, 60, 120} {
				WithinPercent(t, "height", rested(rate, 8), want, 2)
			}
			WithinPercent(t, "height with half the particles", rested(60, 16), want, 4)
		})
	}
}

func TestThreeInAPileNeverOverlapByAPixel(t *testing.T) {
	ForEach(t, "shape memory %v", []float64{0, 0.3, 0.9}, func(t *testing.T, memory float64) {
		w := newWorld(t, Screen(420, 1200))
		var pile []SoftBody
		for i, x := range []float64{200, 230, 190} {
			pile = append(pile, Must(w.AddSoftBody(ring(V(x, 900-300*float64(i)), 120, 376), SoftBodyDef{ShapeMemory: Some(memory)})))
		}
		Below(t, "overlap", Peak(w, 5, func() float64 { return intrusion(pile...) }), 1)
		Run(w, 25)
		for _, s := range pile {
			Equal(t, "asleep", s.Asleep(), true)
		}
	})
}

func TestASoftBodyReboundsByItsOwnSpringinessAlone(t *testing.T) {
	ForEach(t, "restitution and speed %v", [][2]float64{{0, 600}, {0.5, 600}, {1, 600}, {0.5, 200}, {0.5, 1200}}, func(t *testing.T, c [2]float64) {
		config := Screen(800, 1200)
		config.Gravity, config.Drag, config.Restitution = Vec2{}, 0, c[0]
		w := newWorld(t, config)
		s := addBlob(w, 20, SoftBodyDef{Velocity: V(0, c[1])})
		Run(w, 0.6)
		Near(t, "share of the speed", -s.Velocity().Y/c[1], 0.5, 0.12)
	})
}
