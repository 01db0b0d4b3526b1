package outline_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/outline"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inkOf returns the area, in square ems, that a rasteriser covers for some text.
func inkOf(data []byte, text string) (area float64) {
	const size = 400
	canvas := image.NewAlpha(image.Rect(-size, -2*size, size*(len(text)+1), size))
	face := must(opentype.NewFace(must(opentype.Parse(data)), &opentype.FaceOptions{Size: size, DPI: 72}))
	(&font.Drawer{Dst: canvas, Src: image.Opaque, Face: face, Dot: fixed.P(0, 0)}).DrawString(text)
	for _, alpha := range canvas.Pix {
		area += float64(alpha) / (255 * size * size)
	}
	return area
}

func checkLetters(t *testing.T, data []byte) {
	t.Helper()
	options := outline.TextOptions{Font: must(outline.ReadFont(bytes.NewReader(data))), Size: 2}
	for text, want := range map[string][2]int{
		"B": {1, 2}, "i": {2, 0}, "8": {1, 2}, "%": {3, 2}, "e": {1, 1}, "&": {1, 2}, "A": {1, 1}, "t": {1, 0}, "ö": {3, 1},
	} {
		if o := must(outline.Text(text, options)); [2]int{len(o), holes(o)} != want {
			t.Errorf("%q has %d pieces and %d holes, want %v", text, len(o), holes(o), want)
		}
	}
	for _, text := range []string{"Big 8%", "e", "&", "quick", "JUMPS"} {
		if got, want := partsOf(t, must(outline.Text(text, options))).Area(), 4*inkOf(data, text); !near(got, want, 0.01) {
			t.Errorf("%q has area %g, want %g", text, got, want)
		}
	}
	if o := must(outline.Text("O", options)); partsOf(t, o).Contains(o.Bounds().Center()) {
		t.Error(`the middle of "O" is filled`)
	}
}

func TestTheGoFontGivesRightLetters(t *testing.T) { checkLetters(t, goregular.TTF) }

func TestSampleFontsGiveRightLettersAndKernThem(t *testing.T) {
	for _, name := range []string{"SourceSans3-Regular.otf", "SourceSans3-Regular.ttf", "SourceSans3VF-Upright.ttf"} {
		t.Run(name, func(t *testing.T) {
			data := must(os.ReadFile(testenv.Sample(t, "fonts/"+name)))
			checkLetters(t, data)
			options := outline.TextOptions{Font: must(outline.ReadFont(bytes.NewReader(data)))}
			end := func(text string) float64 { return must(outline.Text(text, options)).Bounds().Max.X }
			if kern := end("To") - (end("T o") - end(" o")) - end("o"); kern > -0.03 {
				t.Errorf(`"To" is kerned by %g ems`, kern)
			}
		})
	}
}

func TestLinesAreSpacedAndAligned(t *testing.T) {
	one := must(outline.Text("H", outline.TextOptions{Size: 10})).Bounds()
	if one.Max.Y != 0 || !near(one.Min.Y, -7.2, 0.02) {
		t.Errorf("a capital spans %v", one)
	}
	for align, anchor := range map[outline.Align]func(geom.Rect) float64{
		outline.AlignLeft:   func(r geom.Rect) float64 { return r.Min.X },
		outline.AlignCenter: func(r geom.Rect) float64 { return r.Center().X },
		outline.AlignRight:  func(r geom.Rect) float64 { return r.Max.X },
	} {
		o := must(outline.Text("H\r\n\nHHH", outline.TextOptions{Size: 10, LineHeight: 1.5, Align: align}))
		if len(o) != 4 || o.Bounds().Max.Y != 30 || math.Abs(anchor(o.Bounds())) > 1 {
			t.Errorf("alignment %d: %d pieces in %v", align, len(o), o.Bounds())
		}
	}
}

func TestAnAccentJoinsItsLetter(t *testing.T) {
	apart, joined := must(outline.Text("e\u0301\u200b", outline.TextOptions{})), must(outline.Text("é", outline.TextOptions{}))
	if apart.Area() != joined.Area() {
		t.Errorf("areas %g and %g", apart.Area(), joined.Area())
	}
}

func TestAnAccentWithNoJoinedFormSitsOnItsLetter(t *testing.T) {
	data := must(os.ReadFile(testenv.Sample(t, "fonts/SourceSans3-Regular.otf")))
	options := outline.TextOptions{Font: must(outline.ReadFont(bytes.NewReader(data)))}
	bare, marked := must(outline.Text("Q", options)).Bounds(), must(outline.Text("Q\u0308\u0323", options))
	if b := marked.Bounds(); len(marked) != 4 || !near(b.Size().X, bare.Size().X, 1e-6) || b.Min.Y >= bare.Min.Y || b.Max.Y <= bare.Max.Y {
		t.Errorf("%d pieces in %v, around a letter in %v", len(marked), b, bare)
	}
}

func TestAFontIsReadWhateverItsKerningHolds(t *testing.T) {
	data := must(os.ReadFile(testenv.Sample(t, "fonts/SourceSans3-Regular.ttf")))
	gpos := data[binary.BigEndian.Uint32(data[bytes.Index(data, []byte("GPOS"))+8:]):]
	copy(gpos, []byte{0, 9, 0, 9}) // a version to come
	must(outline.Text("To", outline.TextOptions{Font: must(outline.ReadFont(bytes.NewReader(data)))}))
}

func TestBadTextIsAnError(t *testing.T) {
	for says, c := range map[string]struct {
		text    string
		options outline.TextOptions
	}{
		"nothing to see": {text: " \n\t"},
		"U+732B":         {text: "猫"},
		"too long":       {text: strings.Repeat("a", 5001)},
		"size":           {"a", outline.TextOptions{Size: math.NaN()}},
		"line height":    {"a", outline.TextOptions{LineHeight: -1}},
		"alignment":      {"a", outline.TextOptions{Align: 3}},
		"beyond":         {"a", outline.TextOptions{Size: 1e200}},
	} {
		_, err := outline.Text(c.text, c.options)
		wantError(t, err, says)
	}
}

// endless is a file that starts well and never stops.
func endless(start string) io.Reader { return io.MultiReader(strings.NewReader(start), zeros{}) }

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestBadFontsAreErrors(t *testing.T) {
	for says, file := range map[string]io.Reader{
		"empty":          strings.NewReader(""),
		"not a TrueType": strings.NewReader("<svg/>"),
		"WOFF":           strings.NewReader("wOF2...."),
		"truncated":      bytes.NewReader(goregular.TTF[:len(goregular.TTF)/2]),
		"its 7 bytes":    bytes.NewReader(goregular.TTF[:7]),
		"too large":      endless("OTTO"),
		"damaged":        io.LimitReader(endless("OTTO"), 100),
	} {
		_, err := outline.ReadFont(file)
		wantError(t, err, says)
	}
}

// withParts returns the Go font with each of some letters made of eight copies of
// the next.
func withParts(letters string) *outline.Font {
	data, order := slices.Clone(goregular.TTF), binary.BigEndian
	table := func(tag string) []byte { return data[order.Uint32(data[bytes.Index(data, []byte(tag))+8:]):] }
	parsed := must(opentype.Parse(goregular.TTF))
	index := func(char byte) int { return int(must(parsed.GlyphIndex(nil, rune(char)))) }
	for i := range len(letters) - 1 {
		glyph := []byte{0xff, 0xff, 9: 0}
		for _, flags := range []byte{0x22, 0x22, 0x22, 0x22, 0x22, 0x22, 0x22, 0x02} {
			glyph = append(order.AppendUint16(append(glyph, 0, flags), uint16(index(letters[i+1]))), 0, 0)
		}
		copy(table("glyf")[2*int(order.Uint16(table("loca")[2*index(letters[i]):])):], glyph)
	}
	return must(outline.ReadFont(bytes.NewReader(data)))
}

func TestGlyphsThatLoopOrMultiplyAreErrors(t *testing.T) {
	if o := must(outline.Text("a", outline.TextOptions{Font: withParts("aB")})); holes(o) != 2 {
		t.Errorf("eight copies of B have %d holes", holes(o))
	}
	for letters, says := range map[string]string{"aa": "refers to itself", "abcdefgh": "repeat too many times"} {
		_, err := outline.Text("a", outline.TextOptions{Font: withParts(letters)})
		wantError(t, err, says)
	}
}

// A real font is too big to mutate well as a whole, so this overwrites a part of one.
func FuzzPatchedFont(f *testing.F) {
	fonts := [][]byte{goregular.TTF}
	if folder := os.Getenv("JOSTLE_SAMPLES"); folder != "" {
		fonts = append(fonts, must(os.ReadFile(testenv.Sample(f, "fonts/SourceSans3-Regular.otf"))))
	}
	for at := uint32(0); at < 300_000; at = 2*at + 12 {
		f.Add(uint8(0), at, []byte{0xff, 0})
		f.Add(uint8(1), at, []byte{0xff, 0})
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint32, patch []byte) {
		data := slices.Clone(fonts[int(which)%len(fonts)])
		copy(data[at%uint32(len(data)):], patch)
		if face, err := outline.ReadFont(bytes.NewReader(data)); err == nil {
			if o, err := outline.Text("To é&8", outline.TextOptions{Font: face}); err == nil {
				partsOf(t, o)
			}
		}
	})
}
