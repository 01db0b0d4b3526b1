package typeface

import (
	"bytes"
	"os"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"

	"github.com/jostle/jostle/internal/testenv"
)

func words(values ...int) (t table) {
	for _, v := range values {
		t = append(t, byte(v>>8), byte(v))
	}
	return t
}

// gpos kerns glyph 5 before 7 by a list, and glyphs 5 and 6 before 8 by classes.
var gpos = words(
	1, 0, 0, 10, 26, // header
	1, 'k'<<8|'e', 'r'<<8|'n', 8, 0, 2, 0, 1, // features
	2, 6, 40, // lookups
	2, 0, 1, 8, // the first
	1, 12, 0x44, 0, 1, 18, 1, 1, 5, 1, 7, -30, 0, // its list, as a variable font has it
	9, 0, 1, 8, 1, 2, 0, 8, // the second, through an extension
	2, 32, 5, 0, 42, 52, 2, 2, 0, 0, 0, 0, 0, 2, 9, -50, // its grid, with placements
	2, 1, 5, 6, 0, // coverage
	2, 1, 5, 6, 1, // left classes
	1, 8, 1, 1, // right classes
)

func TestKerningAddsUpListsAndClasses(t *testing.T) {
	k := readKerning(gpos)
	for pair, want := range map[[2]int]int{{5, 7}: -28, {5, 8}: -50, {6, 8}: -50, {6, 7}: 2, {4, 8}: 0, {7, 5}: 0} {
		if got := k.between(pair[0], pair[1]); got != want {
			t.Errorf("%v is kerned by %d, want %d", pair, got, want)
		}
	}
}

func TestKerningAgreesWithSfntOnAStaticFont(t *testing.T) {
	data, err := os.ReadFile(testenv.Sample(t, "fonts/SourceSans3-Regular.ttf"))
	if err != nil {
		t.Fatal(err)
	}
	f, err := Read(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := sfnt.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	const letters = "AFLPTVWYafgorvy.,17"
	for _, a := range letters {
		for _, b := range letters {
			left, _ := f.Glyph(a)
			right, _ := f.Glyph(b)
			want, _ := plain.Kern(nil, left.index, right.index, f.em, font.HintingNone)
			if got, _ := f.Kern(left, right); got != f.ems(want) {
				t.Errorf("%c%c is kerned by %g, want %g", a, b, got, f.ems(want))
			}
		}
	}
}

func FuzzKerning(f *testing.F) {
	f.Add([]byte(gpos), uint16(5), uint16(8))
	f.Fuzz(func(t *testing.T, data []byte, left, right uint16) {
		k := readKerning(data)
		if kern := k.between(int(left), int(right)); max(kern, -kern) > len(k)<<15 {
			t.Errorf("%d lookups kern by %d", len(k), kern)
		}
	})
}
