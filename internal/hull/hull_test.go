package hull

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
)

func normal(r *rand.Rand) geom.Vec3 {
	return geom.V3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64())
}

func volume(h Hull) float64 { return h.Mesh().Volume() }

// build checks that a hull is closed, that its faces are flat and convex, and that
// no point is farther outside than a share of its size.
func build(t *testing.T, points []geom.Vec3, limit int, share float64) Hull {
	t.Helper()
	h, err := Build(points, limit)
	if err != nil || len(h.Points) > limit {
		t.Fatalf("%d corners: %v", len(h.Points), err)
	}
	size, edges := geom.BoxAround(points...).Size().Len(), map[[2]int]int{}
	for _, face := range h.Faces {
		var n geom.Vec3
		first := h.Points[face[0]]
		for k, i := range face {
			j := face[(k+1)%len(face)]
			edges[[2]int{i, j}]++
			n = n.Add(h.Points[i].Sub(first).Cross(h.Points[j].Sub(first)))
		}
		n = n.Unit()
		for _, i := range face {
			if off := n.Dot(h.Points[i].Sub(first)); math.Abs(off) > 1e-4*size {
				t.Fatalf("a corner is %g off its face", off)
			}
		}
		for _, p := range points {
			if out := n.Dot(p.Sub(first)); out > share*size {
				t.Fatalf("a point is %g outside a hull of size %g", out, size)
			}
		}
	}
	for e, n := range edges {
		if n != 1 || edges[[2]int{e[1], e[0]}] != 1 {
			t.Fatalf("edge %v is not between two faces", e)
		}
	}
	if euler := len(h.Points) - len(edges)/2 + len(h.Faces); euler != 2 {
		t.Fatalf("Euler's number is %d", euler)
	}
	return h
}

func TestCloudsOfAnyProportionsAreWrapped(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for trial := range 200 {
		turn, points := geom.Turn(normal(r), r.Float64()*6), make([]geom.Vec3, 8+r.IntN(50))
		for i := range points {
			p := normal(r)
			switch trial % 4 {
			case 1:
				p = p.Unit()
			case 2:
				p.Y /= 100
			case 3: // many are repeated, in line or in a plane
				p = geom.V3(math.Round(p.X*2), math.Round(p.Y*2), math.Round(p.Z*2))
			}
			points[i] = turn.Rotate(p)
		}
		build(t, points, 64, 2e-4)
	}
}

func TestABoxFullOfPointsHasEightCornersAndSixFaces(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for trial := range 40 {
		turn, far := geom.Turn(normal(r), float64(trial)), normal(r).Scale(float64(trial%2)*1e7)
		var points []geom.Vec3
		for i := range 2 * 125 {
			p := turn.Rotate(geom.V3(float64(i%5), float64(i/5%5)/2, float64(i/25%5)*2))
			points = append(points, p.Add(normal(r).Scale(1e-6)).Add(far))
		}
		r.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		if h := build(t, points, 64, 1e-5); len(h.Points) != 8 || len(h.Faces) != 6 || math.Abs(volume(h)-64) > 1e-3 {
			t.Fatalf("%d corners, %d faces, and a volume of %v", len(h.Points), len(h.Faces), volume(h))
		}
	}
}

func TestAPrismKeepsItsEndsWhole(t *testing.T) {
	var points []geom.Vec3
	for i := range 64 {
		sin, cos := math.Sincos(float64(i/2) * math.Pi / 16)
		points = append(points, geom.Turn(geom.V3(1, 2, 3), 1).Rotate(geom.V3(cos, float64(i%2)*20, sin)))
	}
	if h := build(t, points, 64, 1e-9); len(h.Points) != 64 || len(h.Faces) != 34 {
		t.Errorf("%d corners and %d faces", len(h.Points), len(h.Faces))
	}
}

func TestAHundredThousandPointsOnABallKeepMostOfItsVolume(t *testing.T) {
	r, points := rand.New(rand.NewPCG(3, 3)), make([]geom.Vec3, 100_000)
	for i := range points {
		points[i] = normal(r).Unit()
	}
	// The best 64 corners would hold 91%.
	if h := build(t, points, 64, 0.03); len(h.Points) != 64 || volume(h) < 0.89*4*math.Pi/3 {
		t.Errorf("%d corners hold %v", len(h.Points), volume(h))
	}
}

func TestTheCornerThatLosesLeastGoesFirst(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 30 {
		points := make([]geom.Vec3, 12)
		for i := range points {
			points[i] = normal(r).Unit()
		}
		var most float64
		for i := range points {
			most = max(most, volume(build(t, slices.Delete(slices.Clone(points), i, i+1), 64, 1e-4)))
		}
		if got := volume(build(t, points, 11, 1)); math.Abs(got-most) > 1e-4 {
			t.Fatalf("kept a volume of %v, and could have kept %v", got, most)
		}
	}
}

func TestFlatPointsAreAnError(t *testing.T) {
	r, turn := rand.New(rand.NewPCG(5, 5)), geom.Turn(geom.V3(1, 2, 3), 1)
	var line, level, tilted []geom.Vec3
	for range 50 {
		p := normal(r)
		line, level = append(line, geom.V3(p.X, 2*p.X, 3*p.X)), append(level, geom.V3(p.X, p.Y*1e-12, p.Z))
		tilted = append(tilted, turn.Rotate(geom.V3(p.X, p.Y*1e-7, p.Z)))
	}
	for i, points := range [][]geom.Vec3{nil, line[:1], {line[0], line[0], line[0], line[0]}, line, level, tilted} {
		if _, err := Build(points, 64); !errors.Is(err, ErrFlat) {
			t.Errorf("case %d: %v", i, err)
		}
	}
}
