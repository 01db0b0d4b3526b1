package splat

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"
)

// record is the size of one splat in a .splat file, which has no header.
const record = 32

func decodeDotSplat(src source) (File, error) {
	if src.Size()%record != 0 {
		return File{}, fmt.Errorf("the .splat is truncated: its %d bytes are not a multiple of %d", src.Size(), record)
	}
	if err := checkCount(src.Size()/record, 0, src.Size()); err != nil {
		return File{}, err
	}
	c := newCloud(int(src.Size()/record), 0)
	err := eachRow(src.from(0), len(c.Splats), record, func(i int, row []byte) { c.Splats[i] = fromRecord(row) })
	return File{Cloud: c, Format: "splat", Up: YDown}, err
}

func fromRecord(row []byte) (s Splat) {
	for k := range 3 {
		s.Position[k], s.Scale[k], s.Color[k] = floatAt(row[4*k:]), floatAt(row[12+4*k:]), float32(row[24+k])/255
	}
	s.Opacity = float32(row[27]) / 255
	for k, b := range row[28:record] { // w comes first
		s.Rotation[(k+3)%4] = (float32(b) - 128) / 128
	}
	return s
}

// startsLikeDotSplat reports whether most of the first records make sense as splats.
// To be sure of it, their rotations must be of length 1 as well.
func startsLikeDotSplat(start []byte, sure bool) bool {
	count, good := len(start)/record, 0
	for i := range count {
		s := fromRecord(start[i*record:])
		length := 0.0
		for _, q := range s.Rotation {
			length += float64(q * q)
		}
		if tame(s.Position) && tame(s.Scale) && slices.Min(s.Scale[:]) >= 0 && (!sure || math.Abs(length-1) < 0.1) {
			good++
		}
	}
	if sure {
		return good > count*3/4 && !utf8.Valid(start)
	}
	return good > count/4 && (!utf8.Valid(start) || bytes.Contains(start, []byte{0}))
}
