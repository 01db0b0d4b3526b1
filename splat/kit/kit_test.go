package kit_test

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

// detail is coarse, so that the tests are quick.
const detail = 0.04

var (
	v2, v3     = geom.V, geom.V3
	red, blue  = kit.Plain(0xff0000, splat.Matte), kit.Plain(0x0000ff, splat.Metal)
	askew      = geom.Turn(v3(1, 2, 3), 0.7)
	octahedron = geom.Mesh{
		Points:    []geom.Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}},
		Triangles: [][3]int{{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}},
	}
)

func build(t *testing.T, s kit.Shape) []splat.Splat {
	t.Helper()
	c, err := s.Build(kit.Options{Detail: detail, Unshaded: true})
	if err != nil || len(c.Splats) == 0 {
		t.Fatalf("built %d splats: %v", len(c.Splats), err)
	}
	return c.Splats
}

func turnOf(s *splat.Splat) geom.Rotation {
	return geom.Rotation{X: float64(s.Rotation[0]), Y: float64(s.Rotation[1]), Z: float64(s.Rotation[2]), W: float64(s.Rotation[3])}
}

func normalOf(s *splat.Splat) geom.Vec3 { return turnOf(s).Rotate(geom.Vec3{Z: 1}) }

// through returns the share of light that passes the flakes that face a ray.
func through(splats []splat.Splat, origin, way geom.Vec3) float64 {
	light := 1.0
	for i := range splats {
		s := &splats[i]
		if origin.Sub(s.Center()).Cross(way).Len() > 4*float64(max(s.Scale[0], s.Scale[1])) || normalOf(s).Dot(way) > 0.2 {
			continue
		}
		own := func(v geom.Vec3) geom.Vec3 {
			v = turnOf(s).Inverse().Rotate(v)
			return v3(v.X/float64(s.Scale[0]), v.Y/float64(s.Scale[1]), v.Z/float64(s.Scale[2]))
		}
		miss := own(origin.Sub(s.Center())).Cross(own(way).Unit()).Len()
		light *= 1 - float64(s.Opacity)*math.Exp(-miss*miss/2)
	}
	return light
}

func anyWay(r *rand.Rand) geom.Vec3 {
	return v3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()).Unit()
}

func inBox(x, y, z float64) func(geom.Vec3) bool {
	return geom.Box{Min: v3(-x, -y, -z), Max: v3(x, y, z)}.Contains
}

func radial(p geom.Vec3) float64 { return math.Hypot(p.X, p.Z) }

// Each shape is given with a test of what is inside it that owes nothing to the kit.
var solids = []struct {
	name   string
	shape  kit.Shape
	inside func(p geom.Vec3) bool
}{
	{"sphere", kit.Sphere(1), func(p geom.Vec3) bool { return p.Len() < 1 }},
	{"ellipsoid", kit.Ellipsoid(v3(2, 0.6, 1)), func(p geom.Vec3) bool { return v3(p.X, p.Y/0.3, p.Z/0.5).Len() < 1 }},
	{"box", kit.Box(v3(2, 1, 1.4), 0), inBox(1, 0.5, 0.7)},
	{"turned box", kit.Box(v3(1.4, 1, 0.8), 0).Translate(v3(0.1, 0, 0)).Rotate(askew), func(p geom.Vec3) bool {
		return inBox(0.7, 0.5, 0.4)(askew.Inverse().Rotate(p).Sub(v3(0.1, 0, 0)))
	}},
	{"cylinder", kit.Cylinder(0.6, 1.6, 0), func(p geom.Vec3) bool { return radial(p) < 0.6 && math.Abs(p.Y) < 0.8 }},
	{"capsule", kit.Capsule(0.4, 2), func(p geom.Vec3) bool { return math.Hypot(radial(p), max(math.Abs(p.Y)-0.6, 0)) < 0.4 }},
	{"cone, mirrored", kit.Cone(0.8, 0.3, 1).Scale(1, -2, 1), func(p geom.Vec3) bool { return math.Abs(p.Y) < 1 && radial(p) < 0.55+p.Y/4 }},
	{"torus", kit.Torus(0.7, 0.25), func(p geom.Vec3) bool { return math.Hypot(radial(p)-0.7, p.Y) < 0.25 }},
	{"pipe", kit.Lathe(v2(0.5, -0.5), v2(0.5, 0.5), v2(0.9, 0.5), v2(0.9, -0.5), v2(0.5, -0.5)), func(p geom.Vec3) bool {
		return math.Abs(radial(p)-0.7) < 0.2 && math.Abs(p.Y) < 0.5
	}},
	{"frame", kit.Extrude(geom.Outline{{
		Boundary: geom.Polygon{v2(-1, -1), v2(1, -1), v2(1, 1), v2(-1, 1)},
		Holes:    []geom.Polygon{{v2(-0.5, -0.5), v2(0.5, -0.5), v2(0.5, 0.5), v2(-0.5, 0.5)}},
	}}, 0.6, 0), func(p geom.Vec3) bool { return inBox(1, 1, 0.3)(p) && !inBox(0.5, 0.5, 1)(p) }},
	{"swelling tube", kit.Tube([]geom.Vec3{{Y: -0.8}, {Y: 0.8}}, 0.2, 0.5, 0.2), func(p geom.Vec3) bool {
		for y := -0.8; y < 0.801; y += 0.02 {
			if p.Dist(geom.Vec3{Y: y}) < 0.5-0.375*math.Abs(y) {
				return true
			}
		}
		return false
	}},
	{"mesh", kit.Mesh(octahedron), func(p geom.Vec3) bool { return math.Abs(p.X)+math.Abs(p.Y)+math.Abs(p.Z) < 1 }},
	{"union", kit.Union(kit.Sphere(0.6), kit.Box(v3(2, 0.5, 0.5), 0)), func(p geom.Vec3) bool { return p.Len() < 0.6 || inBox(1, 0.25, 0.25)(p) }},
	{"bowl", kit.Sphere(1).Hollow(0.3).Cut(kit.Box(v3(3, 2, 3), 0).Translate(v3(0, 1, 0)), 0), func(p geom.Vec3) bool {
		return p.Len() > 0.7 && p.Len() < 1 && p.Y < 0
	}},
	{"wedge", kit.Sphere(0.9).Grow(0.1).Wedge(1.5*math.Pi, 0), func(p geom.Vec3) bool { return p.Len() < 1 && -p.X < math.Abs(p.Z) }},
}

// deep reports whether all the points that are some distance round p pass a test.
func deep(p geom.Vec3, distance float64, test func(geom.Vec3) bool) bool {
	for i := range 27 {
		if !test(p.Add(v3(float64(i%3-1), float64(i/3%3-1), float64(i/9-1)).Unit().Scale(distance))) {
			return false
		}
	}
	return true
}

func TestFlakesLieOnTheSurfaceFaceOutAndLeaveNoHoles(t *testing.T) {
	for _, c := range solids {
		t.Run(c.name, func(t *testing.T) {
			splats := build(t, c.shape)
			outside := func(p geom.Vec3) bool { return !c.inside(p) }
			for i := range splats {
				at, out := splats[i].Center(), normalOf(&splats[i]).Scale(0.25*detail)
				if deep(at, 0.5*detail, c.inside) || deep(at, 0.5*detail, outside) || !c.shape.Bounds().Grow(detail/4).Contains(at) {
					t.Fatalf("a flake at %v is off the surface", at)
				}
				if c.inside(at.Add(out)) && !c.inside(at.Sub(out)) {
					t.Fatalf("a flake at %v faces in", at)
				}
			}

			r, leak, worst, halo, hits := rand.New(rand.NewPCG(1, 2)), 0.0, 0.0, 0.0, 0
			for range 250 {
				way, origin := anyWay(r), anyWay(r).Scale(r.Float64())
				strikes, clears := false, true
				for along := -2.0; along < 2 && !strikes; along += detail {
					p := origin.Add(way.Scale(along))
					strikes, clears = deep(p, detail, c.inside), clears && deep(p, 2.5*detail, outside)
				}
				if light := through(splats, origin, way); strikes {
					leak, worst, hits = leak+light, max(worst, light), hits+1
				} else if clears {
					halo = max(halo, 1-light)
				}
			}
			t.Logf("%d flakes; leak %.4f, worst %.3f; halo %.3f", len(splats), leak/float64(hits), worst, halo)
			if hits < 50 || leak > 0.01*float64(hits) || worst > 0.08 || halo > 0.15 {
				t.Errorf("of %d rays that strike it, %.3f of the light passes, and at worst %.3f; one that clears it loses %.3f", hits, leak/float64(hits), worst, halo)
			}
		})
	}
}

func TestSheetsAndThreadsShowHoweverThin(t *testing.T) {
	corners := []geom.Vec3{{X: -1, Z: -1}, {X: 1, Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}}
	for _, sheet := range []kit.Shape{
		kit.Sheet(1e-4, corners...), kit.Box(v3(2, 1e-4, 2), 0), kit.Mesh(geom.Mesh{Points: corners, Triangles: [][3]int{{0, 1, 2}, {0, 2, 3}}}),
	} {
		splats, r := build(t, sheet.Rotate(askew)), rand.New(rand.NewPCG(3, 4))
		for range 100 {
			at, way := askew.Rotate(v3(1.8*r.Float64()-0.9, 0, 1.8*r.Float64()-0.9)), anyWay(r)
			if light := through(splats, at, way); light > 0.08 {
				t.Fatalf("%.2f of the light passes a sheet at %v", light, at)
			}
		}
	}
	thread := build(t, kit.Tube([]geom.Vec3{{}, {X: 1}}, 1e-4).Rotate(askew))
	for x := 0.05; x < 1; x += 0.01 {
		at, way := askew.Rotate(geom.Vec3{X: x}), askew.Rotate(geom.Vec3{Y: 1})
		if light := through(thread, at, way) * through(thread, at, way.Scale(-1)); light > 0.4 {
			t.Fatalf("%.2f of the light passes a thread, %.2f along it", light, x)
		}
	}
}

func TestFlatGroundTakesFewFlakesUnlessTheyAreToBeClose(t *testing.T) {
	cube, sites := kit.Box(v3(3, 3, 3), 0), 6*9/(detail*detail)
	if n := len(build(t, cube)); float64(n) > sites/8 {
		t.Errorf("a cube of %.0f details squared takes %d flakes", sites, n)
	}
	c, _ := kit.Sphere(1).Build(kit.Options{Detail: detail, Spacing: 2 * detail})
	for _, s := range c.Splats {
		if max(s.Scale[0], s.Scale[1]) > 1.4*detail {
			t.Fatalf("a flake has the sizes %v", s.Scale)
		}
	}
}

func TestAMeshOfManyTrianglesIsCovered(t *testing.T) {
	const n = 100
	var dome geom.Mesh
	for i := range n * n {
		x, z := float64(i%n)/n-0.5, float64(i/n)/n-0.5
		if dome.Points = append(dome.Points, v3(x, math.Sqrt(1-x*x-z*z), z)); i%n > 0 && i >= n {
			dome.Triangles = append(dome.Triangles, [3]int{i, i - n, i - 1}, [3]int{i - 1, i - n, i - n - 1})
		}
	}
	splats := build(t, kit.Mesh(dome))
	for i := range splats {
		if at := splats[i].Center(); math.Abs(at.Len()-1) > detail/10 {
			t.Fatalf("a flake at %v is off the dome", at)
		}
	}
	if light := through(splats, v3(0.1, 2, 0.2), v3(0, -1, 0)); light > 0.08 {
		t.Errorf("%.2f of the light passes", light)
	}
}

func TestBlendingFillsTheGap(t *testing.T) {
	// Each ball is 0.1 from the origin, and a blend takes off a quarter of its distance there.
	a, b := kit.Sphere(0.5).Translate(v3(-0.6, 0, 0)).Paint(red), kit.Sphere(0.5).Translate(v3(0.6, 0, 0)).Paint(blue)
	waist, found := math.Sqrt(0.7*0.7-0.6*0.6), 0
	for _, s := range build(t, kit.Blend(0.8, a, b)) {
		if at := s.Center(); math.Abs(at.X) < detail {
			if found++; math.Abs(math.Hypot(at.Y, at.Z)-waist) > 0.01 || math.Abs(float64(s.Color[0]-s.Color[2])) > 0.3 {
				t.Fatalf("at %v the waist is %v; want purple, %.3f from the axis", at, s.Color, waist)
			}
		}
	}
	if found == 0 {
		t.Error("there is no waist")
	}
}

func TestRougheningKeepsToItsDepth(t *testing.T) {
	least, most := 2.0, 0.0
	for _, s := range build(t, kit.Sphere(1).Roughen(0.1, 0.3)) {
		least, most = min(least, s.Center().Len()), max(most, s.Center().Len())
	}
	if least < 0.89 || least > 0.94 || most < 1.06 || most > 1.11 {
		t.Errorf("the radius is from %.3f to %.3f", least, most)
	}
}

func TestCreasesAreShaded(t *testing.T) {
	step := kit.Union(kit.Box(v3(2, 0.2, 1), 0), kit.Box(v3(0.2, 2, 1), 0)).Paint(red)
	c, _ := step.Build(kit.Options{Detail: detail})
	for _, s := range c.Splats {
		at := s.Center()
		if fromCrease := math.Hypot(math.Abs(at.X)-0.1, math.Abs(at.Y)-0.1); fromCrease < detail && math.Abs(at.Z) < 0.3 && s.Color[0] > 0.95 || fromCrease > 0.5 && s.Color[0] < 0.99 {
			t.Fatalf("%.2f from the crease, red is %.2f", fromCrease, s.Color[0])
		}
	}
}

func TestOpacityIsThatOfTheWholeShape(t *testing.T) {
	splats, r := build(t, kit.Sphere(1).Paint(red.Opacity(0.6))), rand.New(rand.NewPCG(5, 6))
	for range 50 {
		way := anyWay(r)
		if light := through(splats, geom.Vec3{}, way) * through(splats, geom.Vec3{}, way.Scale(-1)); math.Abs(light-0.4) > 0.05 {
			t.Fatalf("%.2f of the light passes, not 0.4", light)
		}
	}
}

func TestTheHullOfABoxIsItsCorners(t *testing.T) {
	points := kit.Box(v3(2, 0.1, 1), 0).Translate(v3(5, 0, 0)).Hull()
	for i := range 8 {
		corner := v3(4+2*float64(i&1), 0.1*float64(i>>1&1)-0.05, float64(i>>2)-0.5)
		if !slices.ContainsFunc(points, func(p geom.Vec3) bool { return p.Dist(corner) < 1e-4 }) {
			t.Errorf("%v lacks %v", points, corner)
		}
	}
	if n := len(kit.Sphere(1).Hull()); len(points) != 8 || n < 24 || n > 48 {
		t.Errorf("a box has %d points, and a ball %d", len(points), n)
	}
}

func TestEveryMachineBuildsTheSameBits(t *testing.T) {
	s := kit.Blend(0.2,
		kit.Lathe(kit.Smooth(v2(0.5, 0), v2(0.2, 0.5), v2(0.3, 1))...).Paint(kit.Wood(v3(1, 1, 0), 0.1, red, blue)),
		kit.Ellipsoid(v3(1, 0.5, 0.7)).Roughen(0.02, 0.2).Rotate(askew).Paint(kit.Stripes(v3(0, 1, 0), 0.2, 1, red, blue.Opacity(0.5))),
	).Cut(kit.Mesh(octahedron).Translate(v3(1, 0, 0)), 0.05)
	c, _ := s.Build(kit.Options{Detail: detail})
	h := fnv.New64a()
	if err := binary.Write(h, binary.LittleEndian, c.Splats); err != nil {
		t.Fatal(err)
	}
	if want := uint64(0xfe3918f96c5e1c01); h.Sum64() != want {
		t.Errorf("the hash is %#x, not %#x", h.Sum64(), want)
	}
}

func TestMistakesAreReported(t *testing.T) {
	ball, nan := kit.Sphere(1), math.NaN()
	crowd := ball
	for range 60 {
		crowd = kit.Union(crowd, crowd)
	}
	for want, s := range map[string]kit.Shape{
		"Sphere wants":       kit.Union(ball, kit.Sphere(-1).Translate(v3(1, 0, 0))).Paint(red),
		"not NaN":            ball.Cut(kit.Torus(nan, 1), 0),
		"rounding of a Box":  kit.Box(v3(1, 1, 1), 0.6),
		"Cone wants":         kit.Cone(0, 0, 1),
		"Translate wants":    ball.Translate(v3(math.Inf(1), 0, 0)),
		"Rotate wants":       ball.Rotate(geom.Rotation{X: nan}),
		"Scale wants":        ball.Scale(1, 0, 1),
		"two or more points": kit.Tube(nil, 1),
		"Tube wants a":       kit.Tube(kit.Smooth(v3(0, 0, 0), v3(nan, 0, 0), v3(1, 1, 1)), 1),
		"enclose nothing":    kit.Lathe(v2(0, 0), v2(0, 1)),
		"radius of a Lathe":  kit.Lathe(v2(-1, 0), v2(-1, 1)),
		"not one of its":     kit.Mesh(geom.Mesh{Triangles: [][3]int{{0, 1, 2}}}),
		"limit of 20000":     crowd,
		"too fine":           kit.Sphere(100),
		"2000000 splats":     kit.Sphere(35),
	} {
		if c, err := s.Build(kit.Options{Detail: detail}); err == nil || !strings.Contains(err.Error(), want) || c.Splats != nil {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsEmptyBuildsNothing(t *testing.T) {
	ball := kit.Sphere(1)
	for i, s := range []kit.Shape{
		{}, kit.Union(), kit.Shape{}.Paint(red).Grow(1).Hollow(1).Stain(ball, 0), kit.Mesh(geom.Mesh{}), kit.Extrude(nil, 1, 0),
		ball.Cut(kit.Sphere(2), 0), ball.Intersect(ball.Translate(v3(3, 0, 0)), 0), ball.Grow(-2),
	} {
		if c, err := s.Build(kit.Options{}); err != nil || len(c.Splats) > 0 || s.Hull() != nil {
			t.Errorf("shape %d has %d splats: %v", i, len(c.Splats), err)
		}
	}
}
