package mesh_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
)

// data is the buffer of every test file. Its square is 1 across, and faces along z.
var data = pack(
	[]float32{0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9, 1, 1, 0, 9}, // 0: the square, among other numbers
	[]uint8{0, 1, 2, 2, 1, 3, 0, 1, 3, 2, 0, 0},               // 64: as triangles, and as a fan
	[]int16{0, 0, 0, 0, 32767, 0, 0, 0, 0, -32768, 0, 0},      // 76: a quantised triangle
	[]float32{1, 1, 2}, // 100: a point
	[]float32{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1},      // 112: a matrix
	[]uint8{255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}, // 176: weights
)

const tables = `"asset":{"version":"2.0"},"buffers":[{"byteLength":192}],
"bufferViews":[{"byteLength":64,"byteStride":16},{"byteLength":192},{"byteOffset":76,"byteLength":24,"byteStride":8}],
"accessors":[
{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":1,"byteOffset":64,"componentType":5121,"count":6,"type":"SCALAR"},
{"bufferView":1,"byteOffset":70,"componentType":5121,"count":4,"type":"SCALAR"},
{"bufferView":2,"componentType":5122,"normalized":true,"count":3,"type":"VEC3"},
{"componentType":5126,"count":4,"type":"VEC3","sparse":{"count":1,
 "indices":{"bufferView":1,"byteOffset":69,"componentType":5121},"values":{"bufferView":1,"byteOffset":100}}},
{"bufferView":1,"byteOffset":112,"componentType":5126,"count":1,"type":"MAT4"},
{"componentType":5121,"count":4,"type":"VEC4"},
{"bufferView":1,"byteOffset":176,"componentType":5121,"normalized":true,"count":4,"type":"VEC4"},
{"componentType":5126,"count":3000000,"type":"VEC3"}]`

func glb(json, data string) string {
	return "glTF" + pack(uint32(2), uint32(28+len(json)+len(data)), uint32(len(json))) + "JSON" + json + pack(uint32(len(data))) + "BIN\x00" + data
}

// gltf returns a file with one mesh of one primitive.
func gltf(primitive, nodes string) string {
	return fmt.Sprintf(`{%s,"meshes":[{"primitives":[{%s}]}],"nodes":[%s]}`, tables, primitive, nodes)
}

func with(keys, json string) string { return "{" + keys + "," + json[1:] }

const square, once = `"attributes":{"POSITION":0},"indices":1`, `{"mesh":0}`

var scenes = map[string]struct {
	json             string
	min, max, facing [3]float64
}{
	"plain":     {gltf(square, once), [3]float64{}, [3]float64{1, 1, 0}, [3]float64{0, 0, 1}},
	"no nodes":  {gltf(square, ""), [3]float64{}, [3]float64{1, 1, 0}, [3]float64{0, 0, 1}},
	"strip":     {gltf(`"attributes":{"POSITION":0},"mode":5`, once), [3]float64{}, [3]float64{1, 1, 0}, [3]float64{0, 0, 1}},
	"fan":       {gltf(`"attributes":{"POSITION":0},"indices":2,"mode":6`, once), [3]float64{}, [3]float64{1, 1, 0}, [3]float64{0, 0, 1}},
	"quantised": {gltf(`"attributes":{"POSITION":3}`, once), [3]float64{0, -1, 0}, [3]float64{1, 0, 0}, [3]float64{0, 0, -0.5}},
	"mirrored":  {gltf(square, `{"mesh":0,"scale":[-2,1,1]}`), [3]float64{-2, 0, 0}, [3]float64{0, 1, 0}, [3]float64{0, 0, 2}},
	"tree": {
		gltf(square, `{"mesh":0,"translation":[0,0,1],"rotation":[0,0.7071068,0,0.7071068]},{"children":[0],"matrix":[2,0,0,0,0,2,0,0,0,0,2,0,5,0,0,1]}`),
		[3]float64{5, 0, 0}, [3]float64{5, 2, 2}, [3]float64{4, 0, 0},
	},
	"chosen scene": {
		with(`"scene":1,"scenes":[{"nodes":[0]},{"nodes":[1]}]`, gltf(square, once+`,{"mesh":0,"translation":[0,0,4]}`)),
		[3]float64{0, 0, 4}, [3]float64{1, 1, 4}, [3]float64{0, 0, 1},
	},
	"sparse morph": {
		gltf(square+`,"targets":[{"POSITION":4}]`, `{"mesh":0,"weights":[0.5]}`),
		[3]float64{}, [3]float64{1.5, 1.5, 1}, [3]float64{-0.5, -0.5, 1.5},
	},
	"instances": {
		gltf(square, `{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}`),
		[3]float64{}, [3]float64{2, 2, 0}, [3]float64{0, 0, 4},
	},
	"skin, which ignores its node": {
		with(`"skins":[{"joints":[1],"inverseBindMatrices":5}]`,
			gltf(`"attributes":{"POSITION":0,"JOINTS_0":6,"WEIGHTS_0":7},"indices":1`, `{"mesh":0,"skin":0,"scale":[100,100,100]},{"translation":[0,1,3]}`)),
		[3]float64{0, 0, 3}, [3]float64{1, 1, 3}, [3]float64{0, 0, 1},
	},
}

func TestAGLTFSceneStandsAsAViewerShowsIt(t *testing.T) {
	v := func(a [3]float64) geom.Vec3 { return geom.V3(a[0], a[1], a[2]) }
	embedded := `{"uri":"data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString([]byte(data)) + `"}`
	for name, want := range scenes {
		for _, file := range []string{glb(want.json, data), strings.Replace(want.json, `{"byteLength":192}`, embedded, 1)} {
			m, err := read(file)
			if _, facing := area(m); err != nil || !near(m.Bounds(), geom.Box{Min: v(want.min), Max: v(want.max)}, 1e-6) || facing.Dist(v(want.facing)) > 1e-6 {
				t.Errorf("%s: got %v facing %v, and %v", name, m.Bounds(), facing, err)
			}
		}
	}
}

func TestABadGLTFSaysWhatIsWrong(t *testing.T) {
	plain := gltf(square, once)
	changed := func(old, to string) string { return glb(strings.Replace(plain, old, to, 1), data) }
	for want, file := range map[string]string{
		"is truncated":               glb(plain, data)[:len(plain)+60],
		"version 1":                  strings.Replace(glb(plain, data), "\x02", "\x01", 1),
		"JSON is broken":             glb(plain[:50], data),
		"with Draco":                 glb(with(`"extensionsRequired":["KHR_draco_mesh_compression"]`, plain), data),
		"with meshopt":               glb(with(`"extensionsRequired":["EXT_meshopt_compression"]`, plain), data),
		`external file, "duck.bin"`:  changed(`"buffers":[{`, `"buffers":[{"uri":"duck.bin",`),
		"buffer is missing":          plain,
		"400 elements run past":      changed(`"count":4`, `"count":400`),
		"count of -4 cannot":         changed(`"count":4`, `"count":-4`),
		"uses point 3":               changed(`"count":4`, `"count":3`),
		"there is no accessor 99":    changed(`"indices":1`, `"indices":99`),
		"points, lines and splats":   changed(`"indices":1`, `"mode":0`),
		"node 0 is in a cycle":       glb(gltf(square, `{"children":[1]},{"children":[0],"mesh":0}`), data),
		"node 1 has two parents":     glb(gltf(square, `{"children":[1,1]},{"mesh":0}`), data),
		"over 4,000,000 triangles":   glb(gltf(`"attributes":{"POSITION":8}`, strings.Repeat(once+",", 999)+once), data),
		"too large: over 4,000,000":  glb(gltf(square, `{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":8}}}}`), data),
		"over 1,000,000 objects":     glb(gltf(square, strings.Repeat("{},", 1e6)+once), data),
		"coordinates must be number": glb(gltf(square, `{"mesh":0,"scale":[1e300,1,1]}`), data),
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGLTFsBufferMustBeInItsFolder(t *testing.T) {
	beside := fstest.MapFS{"a b.bin": {Data: []byte(data)}}
	for uri, want := range map[string]string{
		"a%20b.bin": "<nil>", "./a b.bin": "<nil>", "gone.bin": `"gone.bin" is missing`,
		"../a b.bin": "leads outside", "/a b.bin": "leads outside", "file:a b.bin": "leads outside",
	} {
		text := strings.Replace(gltf(square, once), `"buffers":[{`, `"buffers":[{"uri":"`+uri+`",`, 1)
		if _, err := mesh.ReadWith(strings.NewReader(text), beside); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %s", uri, err, want)
		}
	}
}

// FuzzReadGLB keeps the wrapping sound, so that changes reach what is in it.
func FuzzReadGLB(f *testing.F) {
	for _, scene := range scenes {
		f.Add(scene.json, data)
	}
	f.Fuzz(func(t *testing.T, json, data string) { checkSound(t, glb(json, data)) })
}
