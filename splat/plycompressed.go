package splat

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// chunkSize is how many splats of a compressed PLY share their bounds.
const chunkSize = 256

// chunk holds the least and the greatest of position, log scale and colour, three numbers each.
type chunk [9][2]float64

// decodeCompressedPLY reads PlayCanvas's form, in which a splat is four words of bit fields.
func decodeCompressedPLY(src source, h *plyHeader) (File, error) {
	table, vertex, sh := h.element("chunk"), h.element("vertex"), h.element("sh")
	names := "min_x max_x min_y max_y min_z max_z  min_scale_x max_scale_x min_scale_y max_scale_y min_scale_z max_scale_z"
	if table.has("min_r") {
		names += "  min_r max_r min_g max_g min_b max_b"
	}
	bounds, err1 := table.columns(names)
	packed, err2 := vertex.columns("packed_position packed_rotation packed_scale packed_color")
	rest, err3 := sh.harmonics()
	elements, err4 := h.needed(src, table, vertex, sh)
	switch err := cmp.Or(err1, err2, err3, err4, checkCount(vertex.count, len(rest), src.Size())); {
	case err != nil:
		return File{}, err
	case table.count*chunkSize < vertex.count:
		return File{}, fmt.Errorf("the PLY's count is false: %d chunks are too few for %d splats", table.count, vertex.count)
	case len(rest) > 0 && sh.count != vertex.count:
		return File{}, fmt.Errorf("the PLY's count is false: it has %d splats, and harmonics for %d", vertex.count, sh.count)
	case slices.Index(elements, table) > slices.Index(elements, vertex):
		return File{}, errors.New("the PLY's chunks come after its splats")
	}

	c := newCloud(int(vertex.count), len(rest))
	chunks := make([]chunk, (len(c.Splats)+chunkSize-1)/chunkSize)
	err := h.readRows(src, elements, rowReaders{
		table: func(i int, row []float64) {
			if i < len(chunks) {
				chunks[i] = chunk{6: {0, 1}, {0, 1}, {0, 1}}
				for k, column := range bounds {
					chunks[i][k/2][k%2] = row[column]
				}
			}
		},
		vertex: func(i int, row []float64) {
			c.Splats[i] = chunks[i/chunkSize].unpack(word(row[packed[0]]), word(row[packed[1]]), word(row[packed[2]]), word(row[packed[3]]))
		},
		sh: func(i int, row []float64) {
			for k, rgb := range rest {
				c.Harmonics[i*len(rest)+k] = [3]float32{harmonicOf(row[rgb[0]]), harmonicOf(row[rgb[1]]), harmonicOf(row[rgb[2]])}
			}
		},
	})
	return File{Cloud: c, Format: "compressed ply", Up: YDown}, err
}

// word returns the bits of a property, whether it was declared with a sign or not.
func word(value float64) uint32 {
	if math.Abs(value) < 1<<32 {
		return uint32(int64(value))
	}
	return 0
}

func (c *chunk) unpack(position, rotation, scale, color uint32) (s Splat) {
	var three [3]float64
	for k, field := range [3]struct{ lowest, bits int }{{21, 11}, {11, 10}, {0, 11}} {
		s.Position[k] = float32(lerp(c[k][0], c[k][1], fraction(position, field.lowest, field.bits)))
		s.Scale[k] = exp(lerp(c[3+k][0], c[3+k][1], fraction(scale, field.lowest, field.bits)))
		s.Color[k] = float32(lerp(c[6+k][0], c[6+k][1], fraction(color, 24-8*k, 8)))
		three[k] = (fraction(rotation, 20-10*k, 10) - 0.5) * math.Sqrt2
	}
	s.Rotation, s.Opacity = wLast(unitQuaternion(three, int(rotation>>30))), float32(fraction(color, 0, 8))
	return s
}

// harmonicOf returns the middle of one of 256 steps from -4 to 4, or an end of that range.
func harmonicOf(step float64) float32 {
	switch step {
	case 0:
		return -4
	case 255:
		return 4
	}
	return float32((step - 127.5) / 32)
}
