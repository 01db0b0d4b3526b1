package splat_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// scatter returns a cloud of random splats, with so many harmonics each.
func scatter(count, harmonics int) (c splat.Cloud) {
	r := rand.New(rand.NewPCG(1, 2))
	three := func(least, most float32) [3]float32 {
		return [3]float32{least + (most-least)*r.Float32(), least + (most-least)*r.Float32(), least + (most-least)*r.Float32()}
	}
	for range count {
		q := geom.Turn(geom.V3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()), 2.6*r.Float64())
		c.Splats = append(c.Splats, splat.Splat{
			Position: three(-2, 2), Scale: three(0.002, 0.1), Color: three(0, 1), Opacity: three(0.05, 0.95)[0],
			Rotation: [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)},
		})
		for range harmonics {
			c.Harmonics = append(c.Harmonics, three(-0.9, 0.9))
		}
	}
	return c
}

// form is a way to write a file, and how far it may round: as a share of a scale, and otherwise as it is.
type form struct {
	name      string
	up        splat.Axis
	tolerance float64
	encode    func(splat.Cloud) []byte
}

var forms = []form{
	{"ply", splat.YDown, 1e-5, func(c splat.Cloud) []byte { return plyOf(c, "binary_little_endian", "float", "\n") }},
	{"ply big doubles", splat.YDown, 1e-5, func(c splat.Cloud) []byte { return plyOf(c, "binary_big_endian", "double", "\r\n") }},
	{"ply text", splat.YDown, 1e-5, func(c splat.Cloud) []byte { return plyOf(c, "ascii", "float32", "\r\n") }},
	{"compressed ply", splat.YDown, 0.016, func(c splat.Cloud) []byte { return compressedPLYOf(c, true) }},
	{"compressed ply old", splat.YDown, 0.016, func(c splat.Cloud) []byte { return compressedPLYOf(c, false) }},
	{"splat", splat.YDown, 0.01, dotSplatOf},
	{"spz 2", splat.YUp, 0.035, func(c splat.Cloud) []byte { return spzOf(c, 2) }},
	{"spz 3", splat.YUp, 0.035, func(c splat.Cloud) []byte { return spzOf(c, 3) }},
	{"spz 4", splat.YUp, 0.035, func(c splat.Cloud) []byte { return spzOf(c, 4) }},
	{"sog 1", splat.YDown, 0.017, func(c splat.Cloud) []byte { return sogOf(c, 1).zipped("") }},
	{"sog 2", splat.YDown, 0.017, func(c splat.Cloud) []byte { return sogOf(c, 2).zipped("my scan/") }},
	{"gltf binary", splat.YUp, 1e-4, glbOf},
	{"gltf text", splat.YUp, 1e-4, func(c splat.Cloud) []byte { return append([]byte("\ufeff"), gltfOf(c, oneNode)...) }},
}

var halfTurn = geom.Rotation{X: 1}

func vectorOf(v [3]float32) geom.Vec3 { return geom.V3(float64(v[0]), float64(v[1]), float64(v[2])) }

func turnOf(s splat.Splat) geom.Rotation {
	return geom.Rotation{X: float64(s.Rotation[0]), Y: float64(s.Rotation[1]), Z: float64(s.Rotation[2]), W: float64(s.Rotation[3])}
}

func apart(a, b [3]float32) float64 {
	d := vectorOf(a).Sub(vectorOf(b))
	return max(math.Abs(d.X), math.Abs(d.Y), math.Abs(d.Z))
}

func wantSame(t *testing.T, got, want splat.Cloud, tolerance float64) {
	t.Helper()
	if len(got.Splats) != len(want.Splats) || len(got.Harmonics) != len(want.Harmonics) {
		t.Fatalf("got %d splats and %d harmonics, want %d and %d", len(got.Splats), len(got.Harmonics), len(want.Splats), len(want.Harmonics))
	}
	for i, a := range got.Splats {
		b := want.Splats[i]
		_, angle := turnOf(a).Then(turnOf(b).Inverse()).AxisAngle()
		off := max(apart(a.Position, b.Position), apart(a.Color, b.Color), apart(a.Scale, b.Scale)/vectorOf(b.Scale).Len(), math.Abs(float64(a.Opacity-b.Opacity)), angle/2)
		if !(off <= tolerance) {
			t.Fatalf("splat %d is %+v, want %+v", i, a, b)
		}
	}
	for i, h := range got.Harmonics {
		if !(apart(h, want.Harmonics[i]) <= tolerance) {
			t.Fatalf("harmonic %d is %v, want %v", i, h, want.Harmonics[i])
		}
	}
}

func mustRead(t *testing.T, data []byte, up splat.Axis) splat.Cloud {
	t.Helper()
	c, err := splat.Read(bytes.NewReader(data), splat.Options{Up: up})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// saved writes files in a new folder, and returns its path.
func saved(tb testing.TB, files folder) string {
	tb.Helper()
	dir := filepath.Join(tb.TempDir(), "scan")
	for name, data := range files {
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, name), data, 0o600)); err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

func TestEveryFormIsKnownByItsContentAndRead(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			for harmonics, count := range map[int]int{0: 600, 3: 1, 8: 70, 15: 70, 24: 5} {
				want := scatter(count, harmonics)
				data := f.encode(want)
				if f.name == "splat" {
					want.Harmonics = nil
				}
				wantSame(t, mustRead(t, data, splat.YUp), want, f.tolerance)

				path := filepath.Join(saved(t, folder{"wrong.obj": data}), "wrong.obj")
				file, err := splat.Inspect(path, splat.Options{})
				if err != nil || !splat.Is(path) || !strings.HasPrefix(f.name, file.Format) || file.Up != f.up || file.Bounds.Max.Dist(want.Bounds().Max) > 0.01 {
					t.Fatalf("it is %q, with %v up, in %v: %v", file.Format, file.Up, file.Bounds, err)
				}
				if f.up == splat.YDown {
					want = want.Rotate(halfTurn)
				}
				wantSame(t, file.Cloud, want, f.tolerance)

				streamed, err := splat.Read(iotest.HalfReader(bytes.NewReader(data)), splat.Options{})
				if err != nil || !slices.Equal(streamed.Splats, file.Cloud.Splats) {
					t.Fatalf("from a stream it differs: %v", err)
				}
			}
		})
	}
}

func TestReadStartsWhereTheReaderIsAndReportsItsError(t *testing.T) {
	want := scatter(3, 0)
	r := bytes.NewReader(append([]byte("skip"), glbOf(want)...))
	_, _ = io.CopyN(io.Discard, r, 4)
	got, _ := splat.Read(r, splat.Options{})
	wantSame(t, got, want, 1e-4)
	if _, err := splat.Read(iotest.ErrReader(os.ErrClosed), splat.Options{}); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestTheUpAxisIsTurnedToY(t *testing.T) {
	c := scatter(1, 0)
	for name, up := range map[string][3]float32{"x": {1}, "-X": {-1}, "+y": {1: 1}, "-y": {1: -1}, "z": {2: 1}, "-z": {2: -1}} {
		var axis splat.Axis
		if err := axis.UnmarshalText([]byte(name)); err != nil || !strings.EqualFold(axis.String(), strings.TrimPrefix(name, "+")) {
			t.Fatalf("%s is read as %v: %v", name, axis, err)
		}
		c.Splats[0].Position = up
		got := mustRead(t, glbOf(c), axis)
		turn := turnOf(c.Splats[0]).Inverse().Then(turnOf(got.Splats[0]))
		if at := got.Splats[0].Center(); at != geom.V3(0, 1, 0) || turn.Rotate(vectorOf(up)).Dist(at) > 1e-6 {
			t.Errorf("%s went to %v, and its splat turned by %v", name, at, turn)
		}
	}
	if _, err := splat.Read(bytes.NewReader(glbOf(c)), splat.Options{Up: 9}); err == nil || new(splat.Axis).UnmarshalText([]byte("up")) == nil {
		t.Error("a false axis was taken")
	}
}

func TestAnSPZMayNameItsAxes(t *testing.T) {
	c := scatter(4, 8)
	ways := map[byte]geom.Vec3{'R': {X: 1}, 'L': {X: -1}, 'U': {Y: 1}, 'D': {Y: -1}, 'B': {Z: 1}, 'F': {Z: -1}}
	for i, name := range strings.Fields("LDB RDB LUB RUB LDF RDF LUF RUF LFD RFD LFU RFU LBD RBD LBU RBU") {
		data := spzOf(c, uint32(3+i%2), pack(uint32(0xADBE0002), uint32(3), "abc", uint32(0xADBE0003), uint32(4), uint32(i+1))...)
		wantMoved(t, mustRead(t, data, 0), mustRead(t, data, splat.YUp), func(v geom.Vec3) geom.Vec3 {
			return ways[name[0]].Scale(v.X).Add(ways[name[1]].Scale(v.Y)).Add(ways[name[2]].Scale(v.Z))
		})
	}
}

func TestASOGMayBeAFolderAndAGLTFMayHaveItsBufferBesideIt(t *testing.T) {
	c := scatter(20, 3)
	text, buffer := gltfParts(c, func([]byte) string { return "my%20data.bin" }, oneNode)
	dir := saved(t, sogOf(c, 2).with("a.gltf", text).with("my data.bin", buffer))
	for _, name := range []string{"", "meta.json", "a.gltf"} {
		got, err := splat.Load(filepath.Join(dir, name), splat.Options{Up: splat.YUp})
		if err != nil || !splat.Is(filepath.Join(dir, name)) {
			t.Fatalf("%q: %v", name, err)
		}
		wantSame(t, got, c, 0.017)
	}
}

func TestIsLeavesMeshesAndScenesAlone(t *testing.T) {
	mesh := bytes.ReplaceAll(glbOf(scatter(3, 0)), []byte("KHR_gaussian_"), []byte("ACME_another_"))
	files := folder{
		"mesh.glb": mesh, "scene.json": []byte(`{"bodies": []}`), "scene.yaml": []byte("plywood: 1"), "a.svgz": gzipped([]byte("<svg/>")),
		"a.3mf": folder{"model": []byte("a")}.zipped(""), "a.obj": bytes.Repeat([]byte("v 1 2 3\n"), 64), "a.stl": make([]byte, 384), "empty": {},
	}
	dir := saved(t, files)
	for name := range files.with("missing", []byte{}) {
		if splat.Is(filepath.Join(dir, name)) {
			t.Errorf("%q is taken for splats", name)
		}
	}
	if _, err := splat.Load(dir, splat.Options{}); !splat.Is(dir) || err == nil || !strings.Contains(err.Error(), "the folder is not a SOG") {
		t.Errorf("a folder is left for Load to refuse, which gave %v", err)
	}
}

func TestGLTFNodesPlaceTheirSplats(t *testing.T) {
	c := scatter(5, 8)
	got := mustRead(t, gltfOf(c, `{"translation":[1,2,3],"scale":[2,2,2],"children":[1]},{"mesh":0,"rotation":[0,0.6,0,0.8]},{"mesh":0,"scale":[-1,3,1]}`), 0)
	wantSame(t, got, splat.Join(c.Scale(-1, 3, 1), c.Rotate(geom.Rotation{Y: 0.6, W: 0.8}).Scale(2, 2, 2).Translate(geom.V3(1, 2, 3))), 1e-4)
}

func TestGLTFInLinearLightIsTurnedToScreenColors(t *testing.T) {
	c := scatter(1, 3)
	c.Splats[0].Color, c.Harmonics[0] = [3]float32{0.21404, 0.001, 1}, [3]float32{0.01, 0.001, 0}
	got := mustRead(t, edit(gltfOf(c, oneNode), "srgb_", "lin_"), 0)
	if apart(got.Splats[0].Color, [3]float32{0.5, 0.01292, 1}) > 1e-4 || apart(got.Harmonics[0], [3]float32{0.0108, 0.01292, 0}) > 1e-4 {
		t.Errorf("got %v and %v", got.Splats[0].Color, got.Harmonics[0])
	}
}

func TestSurfelsAreThinAndBrokenSplatsAreDropped(t *testing.T) {
	names := strings.Fields("x y z f_dc_0 f_dc_1 f_dc_2 opacity scale_0 scale_1 rot_0 rot_1 rot_2 rot_3")
	path := filepath.Join(saved(t, folder{"a": []byte("ply\nformat ascii 1.0\n" + plyElement("vertex", 6, "float", names...) + `end_header
1 0 0  0 0 0  inf  0 0  0 0 0 0

-nan 0 0  0 0 0  0  0 0  1 0 0 0
2 0 0  0 0 0  -inf  -inf 0  nan 0 0 inf
3 0 0  0 0 0  0  1e999 0  1 0 0 0
4 0 0  0 nan 0  0  0 0  1 0 0 0
5 0 0  0 0 0  nan  0 0  1 0 0 0`)}), "a")
	file, err := splat.Inspect(path, splat.Options{Up: splat.YUp})
	gray, still := [3]float32{0.5, 0.5, 0.5}, [4]float32{3: 1}
	if want := []splat.Splat{
		{Position: [3]float32{1}, Scale: [3]float32{1, 1, 0.001}, Rotation: still, Color: gray, Opacity: 1},
		{Position: [3]float32{2}, Scale: [3]float32{0, 1, 0}, Rotation: still, Color: gray},
	}; err != nil || file.Dropped != 4 || !slices.Equal(file.Cloud.Splats, want) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func writtenPLY(t *testing.T, c splat.Cloud) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := c.WritePLY(&data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestWritePLYRoundTripsWithYDown(t *testing.T) {
	for _, c := range []splat.Cloud{scatter(5000, 3), scatter(3, 0), scatter(9, 15)} {
		c.Splats[0].Opacity, c.Splats[1].Opacity, c.Splats[2].Scale[2] = 0, 1, 0
		data := writtenPLY(t, c)
		wantSame(t, mustRead(t, data, 0), c, 1e-5)
		wantSame(t, mustRead(t, data, splat.YUp), c.Rotate(halfTurn), 1e-5)
	}
	if scatter(2, 5).WritePLY(io.Discard) == nil {
		t.Error("five harmonics were written")
	}
}

func TestWritePLYBakesALightIntoFlakes(t *testing.T) {
	flake := splat.Splat{Color: [3]float32{0.8, 0.4, 0}, Opacity: 1, Finish: splat.Matte}
	facing := func(y float64) splat.Cloud {
		return splat.Cloud{Splats: []splat.Splat{flake}}.Rotate(geom.TurnBetween(geom.V3(0, 0, 1), geom.V3(0, y, 0)))
	}
	c := splat.Join(facing(1), facing(-1))
	got := mustRead(t, writtenPLY(t, c), 0).Splats
	if top, bottom := got[0].Color, got[1].Color; apart(top, flake.Color) > 0.02 || bottom[0] < 0.3 || bottom[0] > 0.5 || c.Splats[1].Color != flake.Color {
		t.Errorf("the top is %v, and the bottom %v", top, bottom)
	}
}
