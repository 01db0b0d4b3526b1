package splat_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/jostle/jostle/splat"
)

type (
	object = map[string]any
	folder map[string][]byte
)

func jsonOf(v any) []byte {
	text, _ := json.Marshal(v)
	return text
}

func (f folder) zipped(prefix string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := zip.FileHeader{Name: prefix + name}
		if bytes.Contains(f[name], make([]byte, 1<<16)) {
			header.Method = zip.Deflate
		}
		entry, _ := w.CreateHeader(&header)
		_, _ = entry.Write(f[name])
	}
	w.Close()
	return data.Bytes()
}

// with returns a copy in which a file is replaced, or left out if it is nil.
func (f folder) with(name string, data []byte) folder {
	f = maps.Clone(f)
	if f[name] = data; data == nil {
		delete(f, name)
	}
	return f
}

func (f folder) edited(name, from, to string) folder { return f.with(name, edit(f[name], from, to)) }

func edit(data []byte, from, to string) []byte {
	if !bytes.Contains(data, []byte(from)) {
		panic("there is no " + from)
	}
	return bytes.Replace(data, []byte(from), []byte(to), 1)
}

// webpOf writes lossless WebP with no compression: the code of every byte is its own eight bits.
func webpOf(width, height int, rgba []byte) []byte {
	var data []byte
	pending, held := uint64(0), 0
	put := func(value, n int) {
		for pending, held = pending|uint64(value)<<held, held+n; held >= 8; pending, held = pending>>8, held-8 {
			data = append(data, byte(pending))
		}
	}
	put(0x2f, 8)
	put(width-1|(height-1)<<14|1<<28, 32)
	put(0, 3) // no transform, cache or groups
	for _, alphabet := range []int{280, 256, 256, 256} {
		put(8<<1, 5)            // twelve lengths of the code that the lengths are in,
		put(1<<6|1<<33, 3*12+1) // in which only 0 and 8 occur
		for symbol := range alphabet {
			put(1-symbol/256, 1)
		}
	}
	put(1, 4) // one distance, unused
	for pixel := range slices.Chunk(rgba, 4) {
		for _, channel := range [...]int{1, 0, 2, 3} {
			put(int(bits.Reverse8(pixel[channel])), 8)
		}
	}
	put(0, 16)
	data = data[:len(data)&^1]
	return pack("RIFF", uint32(len(data)+12), "WEBPVP8L", uint32(len(data)), data)
}

// sogOf gives the harmonics of the first 65,536 splats to all that follow.
func sogOf(c splat.Cloud, version int) folder {
	count, n := len(c.Splats), len(harmonicsOf(c, 0))
	images := folder{}
	add := func(name string, values ...uint32) {
		for _, v := range values {
			images[name] = append(images[name], byte(v))
		}
	}
	for i, s := range c.Splats {
		omitted, three := smallestThree(wFirst(s.Rotation))
		for k, x := range s.Position {
			q := step(math.Copysign(math.Log1p(math.Abs(float64(x))), float64(x)), -1.5, 1.5, 65535)
			add("low", q)
			add("high", q>>8)
			add("scales", step(logOf(s.Scale[k]), -8, 0, 255))
			add("quats", step(three[k]*math.Sqrt2, -1, 1, 255))
			add("sh0", step(dcOf(s.Color[k]), -2, 2, 255))
		}
		add("low", 255)
		add("high", 255)
		add("scales", 255)
		add("quats", 252+uint32(omitted))
		add("sh0", [...]uint32{1: step(logit(s.Opacity), -4, 4, 255), 2: step(float64(s.Opacity), 0, 1, 255)}[version])
		add("labels", uint32(i), uint32(i>>8), 0, 255)
	}
	for _, h := range c.Harmonics[:min(count, 65536)*n] {
		add("palette", step(float64(h[0]), -1, 1, 255), step(float64(h[1]), -1, 1, 255), step(float64(h[2]), -1, 1, 255), 255)
	}
	f := folder{}
	for name, rgba := range images {
		width := int(math.Sqrt(float64(count))) + 1
		if name == "palette" {
			width = 64 * n
		}
		height := (len(rgba)/4 + width - 1) / width
		f[name+".webp"] = webpOf(width, height, append(rgba, make([]byte, 4*width*height-len(rgba))...))
	}

	property := func(least, most float64, files ...string) object {
		if version == 1 {
			return object{"files": files, "mins": least, "maxs": most}
		}
		codebook := make([]float64, 256)
		for b := range codebook {
			codebook[b] = least + (most-least)*float64(b)/255
		}
		return object{"files": files, "codebook": codebook}
	}
	means := object{"files": []string{"low.webp", "high.webp"}, "mins": []float64{-1.5, -1.5, -1.5}, "maxs": []float64{1.5, 1.5, 1.5}}
	meta := object{"means": means, "scales": property(-8, 0, "scales.webp"), "quats": object{"files": []string{"quats.webp"}}, "sh0": property(-2, 2, "sh0.webp")}
	if n > 0 {
		meta["shN"] = property(-1, 1, "palette.webp", "labels.webp")
	}
	if version == 1 {
		means["shape"], meta["sh0"] = []int{count, 3}, object{"files": []string{"sh0.webp"}, "mins": []int{-2, -2, -2, -4}, "maxs": []int{2, 2, 2, 4}}
	} else {
		meta["version"], meta["count"] = version, count
	}
	return f.with("meta.json", jsonOf(meta))
}

// gltfParts returns the JSON and the buffer of a file whose nodes may show mesh 0.
// The attributes are interleaved, and opacity is in 16 bits.
func gltfParts(c splat.Cloud, uri func(buffer []byte) string, nodes string) (text, buffer []byte) {
	for i, s := range c.Splats {
		dc := []float32{float32(dcOf(s.Color[0])), float32(dcOf(s.Color[1])), float32(dcOf(s.Color[2]))}
		buffer = append(buffer, pack(s.Position[:], s.Rotation[:], s.Scale[:], step(float64(s.Opacity), 0, 1, 65535), dc, harmonicsOf(c, i))...)
	}
	var accessors []object
	attributes, offset := object{}, 0
	add := func(name, kind string, size int) {
		attributes[name] = len(accessors)
		accessors = append(accessors, object{"bufferView": 0, "byteOffset": offset, "count": len(c.Splats), "type": kind, "componentType": 5126})
		offset += size
	}
	const name = "KHR_gaussian_splatting"
	add("POSITION", "VEC3", 12)
	add(name+":ROTATION", "VEC4", 16)
	add(name+":SCALE", "VEC3", 12)
	add(name+":OPACITY", "SCALAR", 4)
	accessors[3]["componentType"], accessors[3]["normalized"] = 5123, true
	for degree := range int(degreeOf(c)) + 1 {
		for k := range 2*degree + 1 {
			add(fmt.Sprintf("%s:SH_DEGREE_%d_COEF_%d", name, degree, k), "VEC3", 12)
		}
	}
	triangle := object{"attributes": object{"POSITION": 0}}
	splats := object{"mode": 0, "attributes": attributes, "extensions": object{name: object{"kernel": "ellipse", "colorSpace": "srgb_rec709_display"}}}
	return jsonOf(object{
		"asset": object{"version": "2.0"}, "extensionsRequired": []string{name}, "nodes": json.RawMessage("[" + nodes + "]"),
		"meshes": []object{{"primitives": []object{triangle, splats}}}, "accessors": accessors,
		"bufferViews": []object{{"byteLength": len(buffer), "byteStride": offset}}, "buffers": []object{{"uri": uri(buffer)}},
	}), buffer
}

const oneNode = `{"mesh":0}`

func gltfOf(c splat.Cloud, nodes string) []byte {
	text, _ := gltfParts(c, func(b []byte) string { return "data:;base64," + base64.StdEncoding.EncodeToString(b) }, nodes)
	return text
}

func glbOf(c splat.Cloud) []byte {
	text, buffer := gltfParts(c, func([]byte) string { return "" }, oneNode)
	text = append(text, strings.Repeat(" ", -len(text)&3)...)
	return pack("glTF", uint32(2), uint32(28+len(text)+len(buffer)), uint32(len(text)), "JSON", text, uint32(len(buffer)), "BIN\x00", buffer)
}
