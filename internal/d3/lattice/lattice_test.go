package lattice

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
)

func join(a, b geom.Mesh) geom.Mesh {
	both := a.Translate(geom.Vec3{})
	both.Points = append(both.Points, b.Points...)
	for _, t := range b.Triangles {
		both.Triangles = append(both.Triangles, [3]int{t[0] + len(a.Points), t[1] + len(a.Points), t[2] + len(a.Points)})
	}
	return both
}

// flipped turns every nth triangle over.
func flipped(m geom.Mesh, n int) geom.Mesh {
	m = m.Translate(geom.Vec3{})
	for i := 0; i < len(m.Triangles); i += n {
		slices.Reverse(m.Triangles[i][:])
	}
	return m
}

func surfaceOf(l *Lattice) geom.Mesh {
	m := geom.Mesh{Points: l.Points}
	for _, t := range l.Surface {
		m.Triangles = append(m.Triangles, [3]int{int(t[0]), int(t[1]), int(t[2])})
	}
	return m
}

func closed(m geom.Mesh) bool {
	for _, across := range neighbours(m.Triangles) {
		if across[0].agrees+across[1].agrees+across[2].agrees != 3 {
			return false
		}
	}
	return true
}

func TestAnUntidyMeshGetsAClosedLatticeThatFitsIt(t *testing.T) {
	cube, ball := mesh.Box(1, 1, 1), mesh.Sphere(0.5)
	holed := geom.Mesh{Points: ball.Points, Triangles: ball.Triangles[40:]}
	for name, c := range map[string]struct {
		mesh   geom.Mesh
		volume float64
	}{
		"ball":        {ball, math.Pi / 6},
		"holed":       {holed, math.Pi / 6},
		"inside out":  {flipped(cube, 1), 1},
		"mixed up":    {flipped(cube, 3), 1},
		"tilted":      {cube.Rotate(geom.Turn(geom.V3(1, 2, 0), 0.5)), 1},
		"overlapping": {join(cube, cube.Translate(geom.V3(0.5, 0.5, 0))), 1.75},
		"apart":       {join(cube, flipped(cube, 1).Translate(geom.V3(2, 0, 0))), 2},
		"hollow":      {join(cube, flipped(mesh.Box(0.6, 0.6, 0.6), 1)), 0.784},
		"antenna":     {join(cube, mesh.Box(0.04, 1, 0.04).Translate(geom.V3(0, 1, 0))), 1},
		"plate":       {mesh.Box(1, 0.01, 1), 0.01},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := New(c.mesh, 0)
			if err != nil {
				t.Fatal(err)
			}
			surface := surfaceOf(l)
			if math.Abs(l.Volume/c.volume-1) > 0.04 || math.Abs(surface.Volume()/c.volume-0.88) > 0.15 || !closed(surface) {
				t.Errorf("the volume is %v and the surface's %v, want %v; closed is %t", l.Volume, surface.Volume(), c.volume, closed(surface))
			}
			for _, d := range ball.Points[:300] { // how high it would lie on a floor that faces that way
				height := func(m geom.Mesh) float64 {
					return slices.MaxFunc(m.Points, func(p, q geom.Vec3) int { return cmp.Compare(p.Dot(d), q.Dot(d)) }).Dot(d.Unit())
				}
				if off := height(surface) + l.Skin - height(c.mesh); math.Abs(off) > 0.3*l.Spacing {
					t.Fatalf("along %v the surface is %.2f cells from the mesh", d, off/l.Spacing)
				}
			}
		})
	}
}

func TestABoxGetsCubes(t *testing.T) {
	l, err := New(mesh.Box(4, 2, 3), 1)
	if err != nil || len(l.Cells) != 24 || len(l.Points) != 60 || l.Volume != 24 {
		t.Fatalf("got %+v and %v", l, err)
	}
	for _, p := range l.Points {
		if p = p.Add(geom.V3(2, 1, 1.5)); p.Dist(geom.V3(math.Round(p.X), math.Round(p.Y), math.Round(p.Z))) > 1.8*l.Skin {
			t.Errorf("a point is at %v", p)
		}
	}
	if !closed(geom.Mesh{Triangles: l.Coat.Triangles}) || len(l.Coat.Triangles) < 200 {
		t.Errorf("the coat has cracks, or only %d triangles", len(l.Coat.Triangles))
	}
}

func TestTooMuchWorkIsRefused(t *testing.T) {
	cube := mesh.Box(1, 1, 1)
	many := geom.Mesh{Points: cube.Points, Triangles: slices.Repeat(cube.Triangles, 2000)}
	for _, c := range []struct {
		mesh    geom.Mesh
		spacing float64
	}{{cube, 1e-300}, {cube, 0.025}, {many, 0.03}} {
		if _, err := New(c.mesh, c.spacing); err == nil || !strings.Contains(err.Error(), "wider spacing") {
			t.Errorf("at a spacing of %v, got %v", c.spacing, err)
		}
	}
}

// FuzzNew fills a cube that has had its corners moved and its triangles changed.
func FuzzNew(f *testing.F) {
	f.Add([]byte{0, 9, 200, 30, 3, 90, 0, 255, 130, 1, 2, 7})
	f.Fuzz(func(t *testing.T, edits []byte) {
		m := mesh.Box(100, 100, 100)
		for ; len(edits) >= 4; edits = edits[4:] {
			if e := edits; e[0] < 128 {
				m.Points[e[0]%8] = geom.V3(float64(int8(e[1])), float64(int8(e[2])), float64(int8(e[3])))
			} else {
				m.Triangles[e[0]%12] = [3]int{int(e[1] % 8), int(e[2] % 8), int(e[3] % 8)}
			}
		}
		if l, err := New(m, 0); err == nil && (!closed(surfaceOf(l)) || !(surfaceOf(l).Volume() > 0)) {
			t.Errorf("the surface is open, or holds %v", surfaceOf(l).Volume())
		}
	})
}

func TestAMeshWithNoInsideIsFlat(t *testing.T) {
	sheet := geom.Mesh{Points: []geom.Vec3{{}, {X: 1}, {Y: 1}}, Triangles: [][3]int{{0, 1, 2}}}
	tilted := sheet.Rotate(geom.Turn(geom.V3(1, 2, 3), 1))
	for _, m := range []geom.Mesh{{}, sheet, tilted, join(tilted, flipped(tilted, 1)), mesh.Box(1, 1e-4, 1)} {
		if _, err := New(m, 0); !errors.Is(err, ErrFlat) {
			t.Errorf("%v gives %v", m, err)
		}
	}
}
