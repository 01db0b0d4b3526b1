package mesh

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/jostle/jostle/geom"
)

// A binary STL is 80 bytes of anything and a count. Then each facet has a normal,
// three corners and two spare bytes.
const stlHeader, stlFacet = 84, 50

func stlCount(data []byte) int64 { return int64(binary.LittleEndian.Uint32(data[stlHeader-4:])) }

// isBinarySTL reports whether a file is exactly as long as its count says.
func isBinarySTL(data []byte) bool {
	return len(data) >= stlHeader && int64(len(data)) == stlHeader+stlFacet*stlCount(data)
}

// unmarked is text that has zeros in it, and so comes here.
const unmarked = "UTF-16 with no byte order mark"

func (b *builder) readBinarySTL(data []byte) error {
	if len(data) < stlHeader {
		return fmt.Errorf("%w, or is %s", errUnknown, unmarked)
	}
	facets := data[stlHeader:]
	count, room := stlCount(data), int64(len(facets)/stlFacet)
	if count == 0 && len(facets)%stlFacet == 0 {
		count = room // a program that writes to a pipe cannot go back to fill it in
	}
	if count > room {
		return fmt.Errorf("%w, or is %s, or is a binary STL that is truncated: it has room for %d of %d triangles", errUnknown, unmarked, room, count)
	} else if count > maxTriangles {
		return errTooMany
	}
	for i := range int(count) {
		corner := func(k int) geom.Vec3 {
			xyz := facets[i*stlFacet+12*k:]
			return geom.V3(float(xyz), float(xyz[4:]), float(xyz[8:]))
		}
		if err := b.triangle(corner(1), corner(2), corner(3)); err != nil {
			return fmt.Errorf("triangle %d: %w", i+1, err)
		}
	}
	return nil
}

func float(data []byte) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
}

func isTextSTL(text []byte) bool {
	first := text[:min(len(text), 5)]
	return bytes.EqualFold(first, []byte("solid")) || bytes.EqualFold(first, []byte("facet"))
}

// readTextSTL heeds only loops and their vertices. Normals are too often wrong or zero.
func (b *builder) readTextSTL(text []byte) error {
	var loop []geom.Vec3
	open := false // within a facet
	err := statements(text, func(words []string) error {
		for i, word := range words {
			switch strings.ToLower(word) {
			case "solid", "endsolid":
				if i == 0 && len(words) < 16 { // too short to hold a facet, so the rest is a name
					return nil
				}
			case "facet":
				open = true
			case "endfacet":
				open = false
			case "vertex":
				p, err := point(words[i+1:])
				if loop = append(loop, p); err != nil {
					return err
				}
			case "endloop":
				if len(loop) < 3 {
					return errors.New("a facet needs three vertices")
				}
				if err := b.face(loop); err != nil {
					return err
				}
				loop = loop[:0]
			}
		}
		return nil
	})
	if err == nil && (open || len(loop) > 0) {
		return errors.New("the STL is truncated: its last facet has no end")
	}
	return err
}
