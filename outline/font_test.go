package outline_test

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"github.com/jostle/jostle/outline"
)

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

// tinyFont returns a TrueType font of 100 units to the em. Its "a" is a square with a
// hole, "b" an arch, and "c" is made of those two. "ab" is kerned by -10.
func tinyFont() []byte {
	const on, off = 0x0101, 0x0100 // the flags of two points: both on the curve, or only the first
	a := words(2, 0, 0, 40, 40, 3, 7, 0, on, on, on, on, 0, 0, 40, 0, -30, 20, 0, -20, 0, 40, 0, -40, 10, 0, 20, 0)
	b := words(1, 0, 0, 40, 60, 3, 0, off, on, 0, 20, 20, -20, 0, 60, -60, 0)
	c := words(-1, 0, 0, 90, 60, 0x22, 1, 0, 0x02, 2, 50<<8)
	tables := map[string][]byte{
		"GPOS": words(1, 0, 0, 10, 24, 1, 'k'<<8|'e', 'r'<<8|'n', 8, 0, 1, 0, 1, 4, 2, 0, 1, 8, 1, 12, 4, 0, 1, 18, 1, 1, 1, 1, 2, -10),
		"cmap": words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 'c', 0xffff, 0, 'a', 0xffff, 1-'a', 1, 0, 0),
		"glyf": slices.Concat(a, b, c),
		"head": words(1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 90, 60, 0, 8, 2, 0, 0),
		"hhea": words(1, 0, 80, -20, 0, 100, 0, 0, 90, 1, 0, 0, 0, 0, 0, 0, 0, 4),
		"hmtx": words(60, 0, 60, 0, 60, 0, 100, 0),
		"loca": words(0, 0, len(a)/2, (len(a)+len(b))/2, (len(a)+len(b)+len(c))/2),
		"maxp": words(1, 0, 4, 8, 2, 12, 3, 1, 0, 0, 0, 0, 0, 0, 2, 1),
		"post": words(3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
	}
	list, contents := words(1, 0, len(tables), 0, 0, 0), []byte{}
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		table := tables[tag]
		list = slices.Concat(list, []byte(tag), words(0, 0, 0, 12+16*len(tables)+len(contents), 0, len(table)))
		contents = slices.Concat(contents, table, make([]byte, len(table)%4))
	}
	return append(list, contents...)
}

func TestATinyFontGivesTheShapesThatItHolds(t *testing.T) {
	options := outline.TextOptions{Font: must(outline.ReadFont(bytes.NewReader(tinyFont()))), Size: 100}
	for _, text := range []string{"ab", "c"} {
		o := must(outline.Text(text, options))
		const square, arch = 40*40 - 20*20, 40 * 30 * 2 / 3
		if !near(o.Area(), square+arch, 0.005) || holes(o) != 1 || !near(o.Bounds().Max.X, 90, 1e-6) {
			t.Errorf("%q has area %g and %d holes in %v", text, o.Area(), holes(o), o.Bounds())
		}
	}
}

func FuzzReadFont(f *testing.F) {
	f.Add(tinyFont())
	f.Fuzz(func(t *testing.T, data []byte) {
		if face, err := outline.ReadFont(bytes.NewReader(data)); err == nil {
			if o, err := outline.Text("abc", outline.TextOptions{Font: face}); err == nil {
				partsOf(t, o)
			}
		}
	})
}
