package mesh_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/mesh"
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(file string) (geom.Mesh, error) { return mesh.Read(strings.NewReader(file)) }

func pack(values ...any) string {
	var b bytes.Buffer
	for _, v := range values {
		_ = binary.Write(&b, binary.LittleEndian, v)
	}
	return b.String()
}

// area returns that of all the triangles, and their sum as vectors.
func area(m geom.Mesh) (total float64, facing geom.Vec3) {
	for _, t := range m.Triangles {
		v := m.Points[t[1]].Sub(m.Points[t[0]]).Cross(m.Points[t[2]].Sub(m.Points[t[0]])).Scale(0.5)
		total, facing = total+v.Len(), facing.Add(v)
	}
	return total, facing
}

func near(a, b geom.Box, tolerance float64) bool {
	return a.Min.Dist(b.Min) <= tolerance && a.Max.Dist(b.Max) <= tolerance
}

// Each of these is the same tetrahedron.
const (
	vertices = "v 0 0 0\nv 1.5 0 0\nv 0 2 0\nv 0 0 3\n"
	faces    = "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
	obj      = vertices + faces
)

func textSTL(m geom.Mesh, between string) string {
	text := "solid vertex facet\n"
	for _, t := range m.Triangles {
		text += " facet normal 0 0 nan\n  outer loop\n"
		for _, i := range t {
			text += fmt.Sprintf("\tvertex %E %E %E\n", m.Points[i].X, m.Points[i].Y, m.Points[i].Z)
		}
		text += "  endloop\n endfacet\n" + between
	}
	return text + "endsolid\n"
}

func binarySTL(m geom.Mesh, header string, count int) string {
	file := fmt.Sprintf("%-80s", header) + pack(uint32(count))
	for _, t := range m.Triangles {
		file += pack([3]float32{})
		for _, i := range t {
			file += pack(float32(m.Points[i].X), float32(m.Points[i].Y), float32(m.Points[i].Z))
		}
		file += pack(uint16(0x7fff))
	}
	return file
}

func tetrahedra() map[string]string {
	m := must(read(obj))
	utf16 := func(order unicode.Endianness, text string) string {
		return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))
	}
	return map[string]string{
		"CRLF and a mark":     "\ufeff" + strings.ReplaceAll(obj, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(obj, "\n", "\r"),
		"UTF-16":              utf16(unicode.BigEndian, obj),
		"Latin-1":             "# mod\xe8le\no pi\xe8ce\n" + obj,
		"padding":             obj + "\x1a\x00\x00",
		"no last line end":    strings.TrimSpace(obj),
		"decimal commas":      strings.ReplaceAll(obj, ".", ","),
		"colours":             strings.ReplaceAll(vertices, "\n", " 1 0.5 0 # red\n") + faces,
		"faces first":         faces + vertices,
		"negative indices":    vertices + "f -4 -2 -3\nf -4 -3 -1\nv 9 9 9\nf -4 -3 -2\nf -3 -5 -2\n",
		"textures":            "mtllib C:\\maps\\\n" + vertices + "vt 0 0\nvn 0 0 1\ng a\ns off\nl 1 2\nf 1/1 3/1 2/1\nf 1//1 2//1 4//1\nf 2/1/1 3/1/1 4/1/1\nf 3 1 4",
		"continued lines":     strings.ReplaceAll(obj, " 3", " \\\r\n  3"),
		"duplicates":          vertices + "v -0 1e-16 0\n" + strings.Replace(faces, "3 1", "3 5", 1) + "f 1 1 2\nf 1 5 2\n",
		"text STL":            textSTL(m, ""),
		"capitals":            strings.ToUpper(textSTL(m, "")),
		"one line":            strings.ReplaceAll(strings.Replace(textSTL(m, ""), "vertex facet", "a", 1), "\n", " "),
		"several solids":      textSTL(m, "endsolid a\nsolid b\n"),
		"UTF-16 STL":          utf16(unicode.LittleEndian, textSTL(m, "")),
		"binary STL":          binarySTL(m, "", 4),
		"binary, named solid": binarySTL(m, "solid part\n", 4),
		"binary, with a tail": binarySTL(m, "solid part", 4) + "\r\n",
		"binary, uncounted":   binarySTL(m, "", 0),
	}
}

func TestAFileAsPeopleSaveItGivesWhatACleanOneDoes(t *testing.T) {
	want := must(read(obj))
	if len(want.Points) != 4 || want.Volume() != 1.5 {
		t.Fatalf("the clean file gives %v", want)
	}
	for name, file := range tetrahedra() {
		if got, err := read(file); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v and %v", name, got, err)
		}
	}
}

func TestUTF16WithNoMarkIsNamed(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, text := range []string{obj, obj[:20]} {
			_, err := read(must(unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)))
			if err == nil || !strings.Contains(err.Error(), "UTF-16 with no byte order mark") {
				t.Errorf("got %v", err)
			}
		}
	}
}

func TestAConcaveFaceIsCoveredOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		radii := rapid.SliceOfN(rapid.IntRange(1, 4), 4, 40).Draw(t, "radii")
		turn := geom.Turn(geom.V3(1, 2, 3), rapid.Float64Range(0, 7).Draw(t, "angle"))
		var star geom.Polygon
		file, face := "", "f"
		for i, r := range radii {
			star = append(star, geom.Polar(float64(r), 2*math.Pi*float64(i)/float64(len(radii))))
			p := turn.Rotate(geom.V3(star[i].X, star[i].Y, 0))
			file, face = file+fmt.Sprintln("v", p.X, p.Y, p.Z), face+fmt.Sprint(" ", i+1)
		}
		m := must(read(file + face))
		total, facing := area(m)
		if len(m.Triangles) != len(radii)-2 || math.Abs(total-star.Area()) > 1e-9 || facing.Dist(turn.Rotate(geom.Vec3{Z: total})) > 1e-9 {
			t.Fatalf("%d triangles cover %v facing %v, want %v", len(m.Triangles), total, facing, star.Area())
		}
	})
}

func TestAFaceWithAKeyholeKeepsItsHole(t *testing.T) {
	m := must(read("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5"))
	if total, _ := area(m); total != 8 {
		t.Errorf("the area is %v, want 8", total)
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	m := must(read(obj))
	for file, want := range map[string]string{
		"":                                     "is empty",
		"\ufeff \n":                            "is empty",
		"hello":                                "not an OBJ, STL or glTF",
		`{"name": 1}`:                          "not an OBJ, STL or glTF",
		"ply\nformat ascii 1.0":                "it is PLY",
		vertices:                               "no faces",
		vertices + "f 1 2 5":                   "line 5: a face uses vertex 5",
		vertices + "f 0 1 2":                   "line 5: a face uses vertex 0",
		vertices + "f 1 2 -5":                  "line 5: a face uses vertex -5",
		vertices + "f 1 2 x":                   `line 5: the corner "x"`,
		obj + "f 1 2":                          "line 9: a face needs three",
		"\r\nv 1 2":                            "line 2: a vertex needs three",
		"v 1 2 1.#QNAN":                        `line 1: the coordinate "1.#QNAN"`,
		"v 1 2 nan":                            "line 1: a point is at",
		"v 0 0 0\nv 1 1 1\nv 2 2 2\nf 1 2 3":   "no area",
		obj + "f" + strings.Repeat(" 1", 30e3): "over 20,000 corners",
		"solid a\nendsolid a":                  "no triangles",
		textSTL(m, "")[:60]:                    "truncated",
		binarySTL(m, "solid", 4)[:200]:         "room for 2 of 4",
		binarySTL(m, "", 1<<30):                "room for 4 of 1073741824",
		binarySTL(geom.Mesh{}, "", 0):          "no triangles",
		binarySTL(m.Scale(1e39, 1, 1), "", 4):  "triangle 1: a point is at",
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", file, err, want)
		}
	}
}

func TestFitAndYUpReadyAMesh(t *testing.T) {
	m := mesh.Fit(mesh.YUp(must(read(obj))), 6)
	if want := (geom.Box{Min: geom.V3(-1.5, -3, -2), Max: geom.V3(1.5, 3, 2)}); m.Bounds() != want || m.Volume() != 12 || m.Points[3].Y != 3 {
		t.Errorf("got %v", m)
	}
}

func TestShapesAreClosedAndTheRightSize(t *testing.T) {
	for want, m := range map[float64]geom.Mesh{6: mesh.Box(1, 2, 3), 32 * math.Pi / 3: mesh.Sphere(2)} {
		if math.Abs(m.Volume()/want-1) > 0.01 || len(m.Points) != len(m.Triangles)/2+2 {
			t.Errorf("%d points and %d triangles enclose %v, want %v", len(m.Points), len(m.Triangles), m.Volume(), want)
		}
	}
}

func TestTheSamplesLoad(t *testing.T) {
	for name, want := range map[string]struct {
		triangles int
		size      geom.Vec3
	}{
		"boot_scan.obj":        {39906, geom.V3(0.307, 0.202, 0.110)},
		"fish_quads.obj":       {220, geom.V3(1.564, 2.118, 3.348)},
		"idler_riser.stl":      {1572, geom.V3(2.656, 2.953, 0.625)},
		"kenney_character.glb": {550, geom.V3(1.2, 1.1, 0.635)},
		"multibody.stl":        {32, geom.V3(0.636, 1.088, 0.340)},
		"spot.obj":             {1654, geom.V3(0.920, 1.756, 1.775)},
	} {
		m := must(read(string(must(os.ReadFile(testenv.Sample(t, "meshes/"+name))))))
		if len(m.Triangles) != want.triangles || m.Bounds().Size().Dist(want.size) > 0.001 {
			t.Errorf("%s has %d triangles and a size of %v, want %v", name, len(m.Triangles), m.Bounds().Size(), want)
		}
	}
}

// checkSound fails if a file gives a mesh that a world could not index or measure.
func checkSound(t *testing.T, file string) {
	m, err := read(file)
	if err != nil {
		return
	}
	total, _ := area(m)
	if !(total > 0) || math.IsInf(total, 0) || slices.ContainsFunc(m.Triangles, func(t [3]int) bool { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0] }) {
		t.Errorf("got %v", m)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range tetrahedra() {
		f.Add(file)
	}
	f.Add(vertices + "f 1 2 3 4 2 1 3")
	f.Add(glb(scenes["plain"].json, data))
	f.Fuzz(checkSound)
}
