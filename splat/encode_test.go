package splat_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/jostle/jostle/splat"
)

// The encoders here write a cloud's numbers as they are, and share no code with the readers.
// They take positions within ±2, log scales from -8 to 0, and harmonics within ±1.

const c0 = 0.28209479177387814

var le = binary.LittleEndian

func pack(values ...any) (data []byte) {
	for _, v := range values {
		if text, ok := v.(string); ok {
			v = []byte(text)
		}
		data, _ = binary.Append(data, le, v)
	}
	return data
}

// step returns the nearest of the whole numbers up to full that stand for least to most.
func step(v, least, most float64, full uint32) uint32 {
	return uint32(math.Round(min(max((v-least)/(most-least), 0), 1) * float64(full)))
}

func dcOf(color float32) float64 { return (float64(color) - 0.5) / c0 }
func logOf(v float32) float64    { return math.Log(float64(v)) }
func logit(v float32) float64    { return logOf(v) - logOf(1-v) }

func wFirst(q [4]float32) [4]float32 { return [4]float32{q[3], q[0], q[1], q[2]} }

func harmonicsOf(c splat.Cloud, i int) [][3]float32 {
	n := len(c.Harmonics) / len(c.Splats)
	return c.Harmonics[i*n:][:n]
}

// without returns the other components of a quaternion, with one made positive.
func without(q [4]float32, omitted int) (three []float64) {
	for k, v := range q {
		if k != omitted {
			three = append(three, float64(v)*math.Copysign(1, float64(q[omitted])))
		}
	}
	return three
}

func smallestThree(q [4]float32) (omitted int, three []float64) {
	for k, v := range q {
		if v*v > q[omitted]*q[omitted] {
			omitted = k
		}
	}
	return omitted, without(q, omitted)
}

func restOf(c splat.Cloud, i int) (rest []float64) {
	for channel := range 3 {
		for _, h := range harmonicsOf(c, i) {
			rest = append(rest, float64(h[channel]))
		}
	}
	return rest
}

func restNames(c splat.Cloud) (names []string) {
	for k := range restOf(c, 0) {
		names = append(names, fmt.Sprint("f_rest_", k))
	}
	return names
}

func plyElement(name string, count int, kind string, properties ...string) string {
	text := fmt.Sprintf("element %s %d\n", name, count)
	for _, p := range properties {
		text += "property " + kind + " " + p + "\n"
	}
	return text
}

// plyOf writes the properties backwards, after some that nothing needs.
func plyOf(c splat.Cloud, format, kind, lineEnd string) []byte {
	names := append(strings.Fields("x y z f_dc_0 f_dc_1 f_dc_2 opacity scale_0 scale_1 scale_2 rot_1 rot_2 rot_3 rot_0"), restNames(c)...)
	slices.Reverse(names)
	header := "ply\nformat " + format + " 1.0\ncomment end_header is below\n" + plyElement("camera", 1, "uchar", "lens") +
		strings.Replace(plyElement("vertex", len(c.Splats), kind, names...), "\n", "\nproperty uchar label\n", 1) +
		"element face 0\nproperty list uchar int vertex_indices\nend_header\n"
	data := []byte(strings.ReplaceAll(header, "\n", lineEnd) + "7")
	order := map[string]binary.AppendByteOrder{"binary_little_endian": le, "binary_big_endian": binary.BigEndian}[format]
	for i, s := range c.Splats {
		p, q := s.Center(), s.Rotation
		row := append([]float64{
			p.X, p.Y, p.Z, dcOf(s.Color[0]), dcOf(s.Color[1]), dcOf(s.Color[2]), logit(s.Opacity), logOf(s.Scale[0]), logOf(s.Scale[1]), logOf(s.Scale[2]),
			3 * float64(q[0]), 3 * float64(q[1]), 3 * float64(q[2]), 3 * float64(q[3]),
		}, restOf(c, i)...)
		if order == nil {
			data = append(data, lineEnd...)
		}
		data = append(data, '9')
		for _, v := range slices.Backward(row) {
			switch {
			case order == nil:
				data = fmt.Append(data, " ", float32(v))
			case kind == "double":
				data = order.AppendUint64(data, math.Float64bits(v))
			default:
				data = order.AppendUint32(data, math.Float32bits(float32(v)))
			}
		}
	}
	return data
}

// compressedPLYOf gives each chunk other bounds than the last.
func compressedPLYOf(c splat.Cloud, colorBounds bool) []byte {
	names := strings.Fields("min_x min_y min_z max_x max_y max_z min_scale_x min_scale_y min_scale_z max_scale_x max_scale_y max_scale_z")
	darkest := 0.0
	if colorBounds {
		names, darkest = append(names, strings.Fields("min_r min_g min_b max_r max_g max_b")...), -0.25
	}
	count, chunks := len(c.Splats), (len(c.Splats)+255)/256
	header := "ply\nformat binary_little_endian 1.0\n" + plyElement("chunk", chunks, "float", names...) +
		plyElement("vertex", count, "uint", "packed_position", "packed_rotation", "packed_scale", "packed_color")
	if len(c.Harmonics) > 0 {
		header += plyElement("sh", count, "uchar", restNames(c)...)
	}
	data := []byte(header + "end_header\n")
	for i := range chunks {
		r, d := float32(2+i%2), float32(darkest)
		data = append(data, pack([]float32{-r, -r, -r, r, r, r, -8, -8, -8, 0, 0, 0, d, d, d, 1, 1, 1}[:len(names)])...)
	}
	triple := func(x, y, z, least, most float64) uint32 {
		return step(x, least, most, 2047)<<21 | step(y, least, most, 1023)<<11 | step(z, least, most, 2047)
	}
	for i, s := range c.Splats {
		omitted, three := smallestThree(wFirst(s.Rotation))
		p, r, rotation, color := s.Center(), float64(2+i/256%2), uint32(omitted), uint32(0)
		for k, v := range three {
			rotation, color = rotation<<10|step(v*math.Sqrt2, -1, 1, 1023), color<<8|step(float64(s.Color[k]), darkest, 1, 255)
		}
		scale := triple(logOf(s.Scale[0]), logOf(s.Scale[1]), logOf(s.Scale[2]), -8, 0)
		data = append(data, pack([]uint32{triple(p.X, p.Y, p.Z, -r, r), rotation, scale, color<<8 | step(float64(s.Opacity), 0, 1, 255)})...)
	}
	for i := range c.Splats {
		for _, v := range restOf(c, i) {
			data = append(data, byte((v/8+0.5)*256))
		}
	}
	return data
}

func dotSplatOf(c splat.Cloud) (data []byte) {
	for _, s := range c.Splats {
		data = append(data, pack(s.Position[:], s.Scale[:])...)
		for _, v := range append(s.Color[:], s.Opacity) {
			data = append(data, byte(step(float64(v), 0, 1, 255)))
		}
		for _, v := range wFirst(s.Rotation) {
			data = append(data, byte(step(float64(v), -1, 127.0/128, 255)))
		}
	}
	return data
}

func spzArraysOf(c splat.Cloud, version uint32) [][]byte {
	a := make([][]byte, 6)
	for i, s := range c.Splats {
		omitted, three := smallestThree(s.Rotation)
		rotation := uint32(omitted)
		for k := range 3 {
			a[0] = append(a[0], pack(int32(math.Round(float64(s.Position[k]) * 4096)))[:3]...)
			a[2] = append(a[2], byte(step(dcOf(s.Color[k])*0.15, -0.5, 0.5, 255)))
			a[3] = append(a[3], byte(math.Round((logOf(s.Scale[k])+10)*16)))
			rotation = rotation<<10 | uint32(math.Float64bits(three[k])>>63)<<9 | step(math.Abs(three[k])*math.Sqrt2, 0, 1, 511)
			if version == 2 {
				a[4] = append(a[4], byte(step(without(s.Rotation, 3)[k], -1, 1, 255)))
			}
		}
		if a[1] = append(a[1], byte(step(float64(s.Opacity), 0, 1, 255))); version > 2 {
			a[4] = le.AppendUint32(a[4], rotation)
		}
		for _, h := range harmonicsOf(c, i) {
			for _, v := range h {
				a[5] = append(a[5], byte(step(float64(v), -1, 127.0/128, 255)))
			}
		}
	}
	return slices.DeleteFunc(a, func(array []byte) bool { return array == nil })
}

func degreeOf(c splat.Cloud) uint8 { return uint8(math.Sqrt(float64(len(harmonicsOf(c, 0))))) }

func spzHeaderOf(version uint32, count int, degree uint8, extended bool, streams int) []byte {
	return pack("NGSP", version, uint32(count), degree, uint8(12), map[bool]uint8{true: 2}[extended], uint8(streams))
}

func spzOf(c splat.Cloud, version uint32, extensions ...byte) []byte {
	arrays := spzArraysOf(c, version)
	if version < 4 {
		return gzipped(slices.Concat(spzHeaderOf(version, len(c.Splats), degreeOf(c), len(extensions) > 0, 0), slices.Concat(arrays...), extensions))
	}
	data := pack(spzHeaderOf(4, len(c.Splats), degreeOf(c), len(extensions) > 0, len(arrays)), uint32(32+len(extensions)), [12]byte{}, extensions)
	var streams []byte
	for _, a := range arrays {
		packed := zstdEncoder.EncodeAll(a, nil)
		data, streams = append(data, pack(uint64(len(packed)), uint64(len(a)))...), append(streams, packed...)
	}
	return append(data, streams...)
}

var zstdEncoder, _ = zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = w.Write(data)
	w.Close()
	return packed.Bytes()
}
