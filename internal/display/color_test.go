package display

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestParseColor(t *testing.T) {
	for text, want := range map[string]Color{
		"teal":      teal,
		"Teal":      teal,
		"none":      {},
		"#f80":      {0xff, 0x88, 0x00, 0xff},
		"#f808":     {0xff, 0x88, 0x00, 0x88},
		"#12aBcD":   {0x12, 0xab, 0xcd, 0xff},
		"#12abcd40": {0x12, 0xab, 0xcd, 0x40},
	} {
		if got, err := ParseColor(text); got != want || err != nil {
			t.Errorf("ParseColor(%q) = %v, %v; want %v", text, got, err, want)
		}
		if again, _ := ParseColor(want.String()); again != want {
			t.Errorf("%v reads back as %v", want, again)
		}
	}
}

func TestParseColorNamesWhatItRefuses(t *testing.T) {
	for _, text := range []string{"", "#", "tael", "ff8800", "bad", "#12", "#12345", "#ggg", "#123456789a", "#éé"} {
		if _, err := ParseColor(text); err == nil || !strings.Contains(err.Error(), strconv.Quote(text)) {
			t.Errorf("ParseColor(%q) gave the error %v", text, err)
		}
	}
}

func TestHeatHoldsAtItsEnds(t *testing.T) {
	for _, c := range []struct {
		at   float64
		want Color
	}{{math.NaN(), blue}, {-1, blue}, {0, blue}, {0.5, teal.Mix(amber, 0.5)}, {1, coral}, {math.Inf(1), coral}} {
		if got := Heat(c.at); got != c.want {
			t.Errorf("Heat(%v) = %v, want %v", c.at, got, c.want)
		}
	}
}

func TestPaletteNeighboursDiffer(t *testing.T) {
	for i := -10; i < 10; i++ {
		if Palette(i) == Palette(i+1) {
			t.Errorf("colours %d and %d are both %v", i, i+1, Palette(i))
		}
	}
}
