package phys3d_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

var (
	askew       = Turn(V(1, 2, 3), 1)
	tetrahedron = Hull(V(0, 0, 0), V(1, 0, 0), V(0, 1, 0), V(0, 0, 1))
)

func onlyPart(s Shape) Part { return slices.Collect(s.Parts())[0] }

func TestVolumesAndInertiasAreThoseOfTheTextbook(t *testing.T) {
	const pi = math.Pi
	for name, c := range map[string]struct {
		shape   Shape
		volume  float64
		moments Vec3
	}{
		"sphere":    {Sphere(2), 32 * pi / 3, V(1, 1, 1).Scale(32 * pi / 3 * 1.6)},
		"box":       {Box(1, 2, 3), 6, V(6.5, 5, 2.5)},
		"box, hull": {Hull(onlyPart(Box(1, 2, 3)).Mesh().Translate(V(1e6, 0, 0)).Points...), 6, V(6.5, 5, 2.5)},
		"cylinder":  {Cylinder(V(1, 5, 5), V(4, 5, 5), 2), 12 * pi, V(24*pi, 21*pi, 21*pi)},
		"capsule":   {Capsule(V(0, -1, 0), V(0, 1, 0), 1), 10 * pi / 3, V(121*pi/30, 23*pi/15, 121*pi/30)},
		"dumbbell":  {Compound(cube.At(V(-1, 0, 0)), cube.At(V(1, 0, 0))), 2, V(1.0/3, 7.0/3, 7.0/3)},
	} {
		inertia := tensor(c.shape)
		Near(t, name+": volume", c.shape.Volume(), c.volume, 1e-9)
		NearVec(t, name+": moments", V(inertia[0][0], inertia[1][1], inertia[2][2]), c.moments, 1e-9)
		NearVec(t, name+": products", V(inertia[0][1], inertia[1][2], inertia[2][0]), Vec3{}, 1e-9)
	}
	NearVec(t, "a tetrahedron's centroid", tetrahedron.Centroid(), V(0.25, 0.25, 0.25), 1e-12)
	Near(t, "its product of inertia", tensor(tetrahedron)[0][1], 1.0/480, 1e-12)
}

// tensor returns a shape's inertia along x, y and z.
func tensor(s Shape) (sum [3][3]float64) {
	moments, axes := s.Inertia()
	for _, way := range []Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		a := axes.Rotate(way)
		for i, p := range []float64{a.X, a.Y, a.Z} {
			for j, q := range []float64{a.X, a.Y, a.Z} {
				sum[i][j] += moments.Dot(way) * p * q
			}
		}
	}
	return sum
}

func TestRoundedShapesMeasureAsThePointsThatTheyContain(t *testing.T) {
	for name, s := range map[string]Shape{
		"box": Box(1, 0.4, 0.2), "tetrahedron": tetrahedron, "cylinder": Cylinder(V(0, 0, 0), V(0.3, 0.2, 0), 0.5),
	} {
		s = s.Rounded(0.4).Rotated(askew).At(V(1, 2, 3))
		const across = 36
		box, center := s.Bounds(Pose{}), s.Centroid()
		size := box.Size().Scale(1.0 / across)
		var volume, xx, yz float64
		var first Vec3
		for i := range across * across * across {
			p := box.Min.Add(V(size.X*(float64(i%across)+0.5), size.Y*(float64(i/across%across)+0.5), size.Z*(float64(i/across/across)+0.5)))
			if r, cell := p.Sub(center), size.X*size.Y*size.Z; s.Contains(p) {
				volume, first, xx, yz = volume+cell, first.Add(r.Scale(cell)), xx+cell*(r.Y*r.Y+r.Z*r.Z), yz-cell*r.Y*r.Z
			}
		}
		WithinPercent(t, name+": volume", s.Volume(), volume, 0.3)
		NearVec(t, name+": first moment about the centroid", first.Scale(1/volume), Vec3{}, 0.002)
		WithinPercent(t, name+": moment about x", tensor(s)[0][0], xx, 0.5)
		Near(t, name+": product of y and z", tensor(s)[1][2], yz, xx/300)
	}
}

func TestABodyHasThePrincipalAxesOfItsShape(t *testing.T) {
	w := newWorld(t, space)
	for _, s := range []Shape{Hull(onlyPart(cube).Mesh().Rotate(askew).Points...), ball.Rotated(askew).At(V(1, 2, 3))} {
		moments, axes := w.AddBody(s, BodyDef{}).Inertia()
		Equal(t, "the axes of an even shape", axes, Rotation{W: 1})
		Equal(t, "its moments", moments, V(moments.X, moments.X, moments.X))
	}
	for _, thing := range assorted(1) {
		s := Compound(thing.shape, tetrahedron).Rotated(askew)
		moments, axes := w.AddBody(s, BodyDef{Density: 1}).Inertia()
		own := tensor(s.Rotated(axes.Inverse()))
		NearVec(t, thing.name+": moments", V(own[0][0], own[1][1], own[2][2]), moments, 1e-6)
		NearVec(t, thing.name+": products", V(own[0][1], own[1][2], own[2][0]), Vec3{}, 1e-6)
	}
}

func TestAPartsMeshFillsItsBoundsAndMostOfItsVolume(t *testing.T) {
	more := []specimen{{"rounded cylinder", Cylinder(V(0, 0, 0), V(1, 1, 0), 0.5).Rounded(0.2)}, {"rounded hull", tetrahedron.Rounded(0.1)}}
	for _, thing := range append(assorted(1), more...) {
		s := thing.shape.Rotated(askew).At(V(1, 2, 3))
		var points []Vec3
		var volume float64
		for part := range s.Parts() {
			m := part.Mesh().Rotate(part.Pose().Rotation).Translate(part.Pose().Position)
			points, volume = append(points, m.Points...), volume+m.Volume()
		}
		WithinPercent(t, thing.name+": volume", volume, s.Volume(), 3)
		NearVec(t, thing.name+": least corner", geom.BoxAround(points...).Min, s.Bounds(Pose{}).Min, 0.01)
		NearVec(t, thing.name+": greatest corner", geom.BoxAround(points...).Max, s.Bounds(Pose{}).Max, 0.01)
	}
}

func TestAHullOfManyPointsKeepsTheCornerLimit(t *testing.T) {
	random, points := rand.New(rand.NewPCG(1, 1)), make([]Vec3, 2000)
	for i := range points {
		points[i] = V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
	}
	s := Hull(points...)
	Equal(t, "corners", len(onlyPart(s).Mesh().Points), 64)
	Above(t, "share of the ball that is kept", s.Volume()/Sphere(1).Volume(), 0.88)
}

func TestABadShapeSaysWhatIsWrong(t *testing.T) {
	nan, corners := math.NaN(), []Vec3{{}, {X: 1}, {Y: 1}}
	for want, s := range map[string]Shape{
		"empty":                      {},
		"Sphere: radius is 0":        Sphere(0),
		"Box: depth is NaN":          Box(1, 1, nan),
		"Capsule: b is":              Capsule(Vec3{}, V(math.Inf(1), 0, 0), 1),
		"from a to b is 0":           Cylinder(V(1, 1, 1), V(1, 1, 1), 1),
		"number of points is 3":      Hull(corners...),
		"not all in one plane":       Hull(append(corners, V(1, 1, 0))...),
		"Hull: a point is":           Hull(append(corners, V(nan, 1, 0))...),
		"number of triangles is 0":   Mesh(geom.Mesh{Points: corners}),
		"triangle 0 is 3":            Mesh(geom.Mesh{Points: corners, Triangles: [][3]int{{0, 1, 3}}}),
		"Mesh: the area is 0":        Mesh(geom.Mesh{Points: corners, Triangles: [][3]int{{0, 1, 1}}}),
		"the grid is too small":      HeightField(HeightFieldDef{Heights: [][]float64{{0, 0}}}),
		"the length of row 1 is 1":   HeightField(HeightFieldDef{Heights: [][]float64{{0, 0}, {0}}}),
		"a height is NaN":            HeightField(HeightFieldDef{Heights: [][]float64{{0, 0}, {0, nan}}}),
		"HeightField: width is -1":   HeightField(HeightFieldDef{Heights: [][]float64{{0, 0}, {0, 0}}, Width: -1}),
		"Shape.Rotated: rotation is": cube.Rotated(Rotation{W: nan}),
		"Rounded: radius is -1":      Compound(ball, cube.Rounded(-1)).At(V(1, 0, 0)),
	} {
		if err := s.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		Equal(t, "volume", s.Volume(), 0)
	}
}

func TestOneShapeServesWorldsOfDifferentUnits(t *testing.T) {
	ground, rock := fieldOf(100, 10, flatland), Hull(onlyPart(Box(10, 10, 10)).Mesh().Points...)
	for _, unit := range []float64{1, 100, 10} {
		w := newWorld(t, Config{UnitsPerMeter: unit, Gravity: V(0, -g*unit, 0)})
		w.AddBody(ground, BodyDef{Kind: Static})
		b := w.AddBody(rock, BodyDef{Position: V(0, 6, 0)})
		settle(t, w, b)
		WithinPercent(t, "mass", b.Mass(), 1e6/unit/unit/unit, 0.001)
		Near(t, "height", b.Position().Y, 5, 0.001*unit)
	}
}

func TestShapesOfAbsurdSizesDoNoHarm(t *testing.T) {
	for _, size := range []float64{1e-8, 1e-4, 1e8} {
		w := newWorld(t, earth)
		w.AddBody(fieldOf(size, 2, flatland), BodyDef{Kind: Static})
		w.AddBody(fieldOf(4, 2, flatland), BodyDef{Kind: Static})
		for _, thing := range slices.Concat(assorted(size), assorted(1)) {
			w.AddBody(thing.shape, BodyDef{})
		}
		Run(w, 0.1)
		w.CastRay(V(0, 1e9, 0), V(0, -1e9, 0), Filter{})
		w.AppendContacts(nil)
	}
}
