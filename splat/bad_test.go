package splat_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/splat"
)

// allocated returns how many bytes a function asks for, which its peak cannot pass.
func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func patched(data []byte, offset int, value any) []byte {
	data = slices.Clone(data)
	copy(data[offset:], pack(value))
	return data
}

// Each is refused before much is unpacked or made room for, which the memory that it takes shows.
func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	c, zeros := scatter(300, 3), make([]byte, 8<<20)
	ply, text, packed := forms[0].encode(c), forms[2].encode(c), compressedPLYOf(c, true)
	spz, sog, gltf := spzOf(c, 4), sogOf(c, 2), gltfOf(c, oneNode)
	spzBody := slices.Concat(spzArraysOf(c, 3)...)
	gzipSPZ := func(version uint32, count int, degree uint8, body []byte) []byte {
		return gzipped(append(spzHeaderOf(version, count, degree, false, 0), body...))
	}
	points := "ply\nformat ascii 1.0\n" + plyElement("vertex", 1, "float", "x", "y", "z", "red", "green", "blue")
	zstdBomb := zstdEncoder.EncodeAll(zeros, nil)
	zstdBomb = pack(patched(spz[:32+6*16], 32, uint64(len(zstdBomb))), zstdBomb, spz[32+6*16+le.Uint64(spz[32:]):])
	meta := func(from, to string) []byte { return sog.edited("meta.json", from, to).zipped("") }

	for name, bad := range map[string]struct {
		data []byte
		says string
	}{
		"empty":         {nil, "empty"},
		"prose":         {bytes.Repeat([]byte("Not a splat, no."), 8), "not PLY, .splat, SPZ, SOG or glTF"},
		"lfs":           {[]byte("version https://git-lfs.github.com/spec/v1"), "Git LFS"},
		"other gzip":    {gzipped(zeros), "gzip, and not SPZ"},
		"point cloud":   {[]byte(points + "end_header\n1 2 3 4 5 6\n"), "point cloud"},
		"mesh":          {[]byte(points + "element face 1\nproperty list uchar int vertex_indices\nend_header\n"), "is a mesh"},
		"ply count":     {edit(ply, "vertex 300", "vertex 4000000000"), "count is false"},
		"ply too few":   {edit(ply, "vertex 300", "vertex 200"), "false: it has 100 more"},
		"text too few":  {edit(text, "vertex 300", "vertex 200"), "count is false"},
		"noise":         {gzipped(ply)[64:][:640], "not PLY, .splat"},
		"ply negative":  {edit(ply, "vertex 300", "vertex -1"), `line 6 of the PLY's header: the count "-1" is false`},
		"ply none":      {writtenPLY(t, splat.Cloud{}), "no splats"},
		"ply property":  {edit(ply, "rot_3", "rot_9"), "no property rot_3"},
		"ply harmonics": {edit(ply, "f_rest_7", "other"), "7 f_rest"},
		"ply type":      {edit(ply, "float x", "real x"), `"real" is unknown`},
		"ply list":      {edit(ply, "uchar label", "list uchar int label"), "has a list"},
		"ply header":    {append([]byte("ply\n"), zeros...), "header is too long"},
		"text count":    {edit(text, "vertex 300", "vertex 301"), "count is false"},
		"text word":     {edit(text, "\n9 ", "\nnine "), `row 1 of the PLY, "nine"`},
		"chunks":        {edit(packed, "chunk 2", "chunk 1"), "1 chunks are too few"},
		"chunk sh":      {edit(packed, "sh 300", "sh 299"), "harmonics for 299"},
		"spz version":   {gzipSPZ(1, 300, 1, spzBody), "version 1"},
		"spz degree":    {gzipSPZ(3, 300, 5, spzBody), "degree 5"},
		"spz count":     {gzipSPZ(3, 1_000_000, 1, spzBody), "count is false"},
		"gzip bomb":     {gzipSPZ(3, 300, 1, zeros), "compression bomb"},
		"honest bomb":   {gzipSPZ(3, 30_000_000, 0, zeros), "compression bomb"},
		"spz 4 count":   {patched(spz, 8, uint32(1_000_000)), "count is false"},
		"spz 4 size":    {patched(spz, 40, uint64(1<<40)), "compression bomb"},
		"zstd bomb":     {zstdBomb, "compression bomb"},
		"spz axes":      {spzOf(c, 4, pack(uint32(0xADBE0003), uint32(4), uint32(17))...), "axes of kind 17"},
		"other zip":     {folder{"a": {1}}.zipped(""), `not a SOG: "meta.json" is missing`},
		"sog count":     {meta(`"count":300`, `"count":1000000`), "count of 1000000 splats is false"},
		"sog huge":      {meta(`"count":300`, `"count":9000000000000000000`), "is false"},
		"sog version":   {meta(`"version":2`, `"version":3`), "version 3"},
		"sog codebook":  {meta("codebook", "other"), "no codebook for scales"},
		"sog outside":   {meta("low.webp", "../low.webp"), "outside"},
		"sog image":     {sog.with("quats.webp", nil).zipped(""), `"quats.webp" is missing`},
		"sog cut image": {sog.with("sh0.webp", sog["sh0.webp"][:500]).zipped(""), `"sh0.webp" is truncated`},
		"sog labels":    {sog.with("labels.webp", sog["low.webp"]).zipped(""), "past the end of their palette"},
		"sog palette":   {sog.with("palette.webp", sog["low.webp"]).zipped(""), "18 pixels wide"},
		"sog alone":     {sog["meta.json"], "load it by its path"},
		"sog levels":    {[]byte(`{"lodLevels":4,"filenames":[]}`), "levels of detail"},
		"zip bomb":      {sog.with("low.webp", zeros).zipped(""), "compression bomb"},
		"meta bomb":     {sog.with("meta.json", zeros).zipped(""), "compression bomb"},
		"webp bomb":     {sog.with("low.webp", webpOf(16384, 16384, nil)).zipped(""), "16384 by 16384 pixels"},
		"gltf count":    {edit(gltf, `"count":300`, `"count":200000000`), "run past the end"},
		"gltf unequal":  {edit(gltf, `"count":300`, `"count":299`), "count is false"},
		"gltf packed":   {edit(gltf, `Required":[`, `Required":["ACME_squeeze",`), `"ACME_squeeze"`},
		"gltf mesh":     {edit(gltf, `"extensions":`, `"extras":`), "no splats: it is a mesh"},
		"gltf opacity":  {edit(gltf, "OPACITY", "OTHER"), "no KHR_gaussian_splatting:OPACITY"},
		"gltf external": {edit(gltf, "data:", "a.bin"), "external file"},
		"gltf copies":   {gltfOf(c, strings.Repeat(oneNode+",", 6000)+oneNode), "compression bomb"},
	} {
		var err error
		used := allocated(func() { _, err = splat.Read(bytes.NewReader(bad.data), splat.Options{}) })
		if err == nil || !strings.Contains(err.Error(), bad.says) || used > 16<<20 {
			t.Errorf("%s: got %v after %d bytes, want %q", name, err, used, bad.says)
		}
	}
}

func TestATruncatedFileIsCalledThat(t *testing.T) {
	for _, f := range forms {
		data := f.encode(scatter(40, 3))
		for _, length := range []int{5, 21, 45, len(data) / 3, len(data)/2 + 1, len(data) - 15} {
			if _, err := splat.Read(bytes.NewReader(data[:length]), splat.Options{}); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Errorf("%s, cut to %d bytes of %d: %v", f.name, length, len(data), err)
			}
		}
	}
}

func TestNoNameLeadsOutOfTheFolder(t *testing.T) {
	c := scatter(4, 0)
	sog := sogOf(c, 2)
	outside := filepath.Join(saved(t, sog), "low.webp")
	for _, name := range []string{"../scan/low.webp", filepath.ToSlash(outside), "link", "."} {
		text, _ := gltfParts(c, func([]byte) string { return name }, oneNode)
		dir := saved(t, sog.edited("meta.json", "low.webp", name).with("a.gltf", text))
		if os.Symlink(outside, filepath.Join(dir, "link")) != nil && name == "link" {
			continue
		}
		for _, path := range []string{dir, filepath.Join(dir, "a.gltf")} {
			if _, err := splat.Load(path, splat.Options{}); err == nil || !strings.Contains(err.Error(), map[string]string{"link": "escapes", ".": "not a file"}[name]) {
				t.Errorf("%s names %s: %v", path, name, err)
			}
		}
	}
}
