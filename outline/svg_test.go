package outline_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"image/color"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/outline"
)

const tile = `<rect width="10" height="10"/>`

func page(content string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` + content + `</svg>`
}

func read(source string) (*outline.Drawing, error) { return outline.ReadSVG(strings.NewReader(source)) }

func wantSilhouette(t *testing.T, source string, area float64, bounds geom.Rect) {
	t.Helper()
	d, err := read(source)
	if err != nil {
		t.Fatal(err)
	}
	got := d.Silhouette.Bounds()
	if !near(d.Silhouette.Area(), area, 0.005) || got.Min.Dist(bounds.Min)+got.Max.Dist(bounds.Max) > 0.1 || d.Warnings != nil {
		t.Errorf("area %g in %v with warnings %q, want %g in %v", d.Silhouette.Area(), got, d.Warnings, area, bounds)
	}
}

var features = map[string]struct {
	content string
	area    float64
	bounds  geom.Rect
}{
	"terse numbers":     {`<path d="M1e1.0l10-0 .0.1e2H10z"/>`, 100, geom.R(10, 0, 20, 10)},
	"lines after move":  {`<path d="m10 10 10 0 0 10zm20 0h10v10z"/>`, 100, geom.R(10, 10, 40, 20)},
	"drawing on from z": {`<path d="M10 10h10v10zh-10v-10z"/>`, 100, geom.R(0, 0, 20, 20)},
	"smooth quadratic":  {`<path d="M0 50q15-30 30 0t30 0"/>`, 600, geom.R(0, 35, 60, 65)},
	"smooth cubic":      {`<path d="M0 50c0-20 30-20 30 0s30 20 30 0"/>`, 720, geom.R(0, 35, 60, 65)},
	"large arc":         {`<path d="M50 50h10a10 10 0 11-10-10z"/>`, 75 * math.Pi, geom.R(40, 40, 60, 60)},
	"small arc":         {`<path d="M50 50h10a10 10 0 00-10-10z"/>`, 25 * math.Pi, geom.R(50, 40, 60, 50)},
	"radii too small":   {`<path d="M50 10a2 1 90 0 1 0 40"/>`, 100 * math.Pi, geom.R(50, 10, 60, 50)},
	"radius of zero":    {`<path d="M0 0h10a0 5 0 0 1 0 10"/>`, 50, geom.R(0, 0, 10, 10)},
	"rounded rect":      {`<rect width="40" height="20" ry="50"/>`, 200 * math.Pi, geom.R(0, 0, 40, 20)},
	"ellipse":           {`<ellipse cx="50%" cy="50" rx="0.25in" ry="7.5pt"/>`, 240 * math.Pi, geom.R(26, 40, 74, 60)},
	"polygon":           {`<polygon points="10,10 20,10 20,20 10,20" fill="none" stroke="red" stroke-width="2"/>`, 80, geom.R(9, 9, 21, 21)},
	"even-odd":          {`<g fill-rule="evenodd"><path d="M0 0h9v9H0zM3 3h3v3H3z"/></g>`, 72, geom.R(0, 0, 9, 9)},
	"transform list":    {`<g transform="translate(50,5)rotate(90 0 5) scale(2 1)">` + tile + `</g>`, 200, geom.R(45, 10, 55, 30)},
	"skew":              {`<g transform="matrix(1 0 0 2 0 0) skewX(45)">` + tile + `</g>`, 200, geom.R(0, 0, 20, 20)},
	"transform origin":  {`<rect x="20" y="20" width="20" height="10" style="transform:rotate(.25turn);transform-box:fill-box;transform-origin:center"/>`, 200, geom.R(25, 15, 35, 35)},
	"stretched stroke":  {`<line x1="5" x2="5" y2="10" stroke="red" transform="scale(4 1)"/>`, 40, geom.R(18, 0, 22, 10)},
	"unscaled stroke":   {`<path d="M5 0v10" stroke="red" transform="scale(4 1)" vector-effect="non-scaling-stroke"/>`, 10, geom.R(19.5, 0, 20.5, 10)},
	"dots":              {`<path d="M5 5zM15 5h0M25 5" stroke="red" stroke-width="4" stroke-linecap="square"/>`, 32, geom.R(3, 3, 17, 7)},
	"dashes":            {`<path d="M0 5h50" pathLength="5" stroke="red" stroke-width="2" stroke-dasharray="1" stroke-dashoffset="-1"/>`, 40, geom.R(10, 4, 40, 6)},
	"off the page":      {`<rect x="90" y="-1e9" width="1e9" height="2e9"/>`, 1000, geom.R(90, 0, 100, 100)},
	"use":               {`<use xlink:href="#a" x="5" transform="scale(2)" fill="red"/><g fill="none"><g id="a">` + tile + `</g></g>`, 400, geom.R(10, 0, 30, 20)},
	"symbol":            {`<symbol id="a" viewBox="0 0 5 5">` + tile + `</symbol><use href="#a" width="40" height="20"/>`, 600, geom.R(10, 0, 40, 20)},
	"nested svg":        {`<svg x="5" width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax slice" overflow="visible" y="30">` + tile + `</svg>`, 1600, geom.R(5, 10, 45, 50)},
	"switch":            {`<switch><foreignObject requiredExtensions="x"/>` + tile + `<circle r="50"/></switch>`, 100, geom.R(0, 0, 10, 10)},
	"clip by use":       {`<defs><rect id="r" width="5" height="50"/></defs><clipPath id="c"><use href="#r"/></clipPath><g transform="translate(20)" clip-path="url('#c')">` + tile + `</g>`, 50, geom.R(20, 0, 25, 10)},
	"clipped clip":      {`<clipPath id="a">` + tile + `</clipPath><clipPath id="b" clip-path="url(#a)"><rect x="6" width="50" height="50" fill="none"/></clipPath><circle r="90" clip-path="url(#b)"/>`, 40, geom.R(6, 0, 10, 10)},
	"clip by bounds":    {`<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><rect x="20" width="40" height="10" clip-path="url(#c)"/>`, 200, geom.R(20, 0, 40, 10)},
	"inside stroke":     {`<mask id="m" fill="white">` + tile + `</mask><path d="M0 0h10v10H0z" fill="none" stroke="red" stroke-width="4" mask="url(#m)"/>`, 64, geom.R(0, 0, 10, 10)},
	"alpha mask":        {`<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="4" height="99">` + tile + `</mask><circle r="90" mask="url(#m)"/>`, 40, geom.R(0, 0, 4, 10)},
	"hidden layers":     {`<g style="display:none"><circle r="90" display="inline"/></g><g visibility="hidden"><circle r="90"/><g visibility="visible">` + tile + `</g></g>`, 100, geom.R(0, 0, 10, 10)},
	"a shadow":          {`<g opacity=".6"><circle r="90" fill-opacity=".6"/></g>` + tile, 100, geom.R(0, 0, 10, 10)},
	"all faint":         {`<g opacity=".2">` + tile + `</g>`, 100, geom.R(0, 0, 10, 10)},
	"foreign elements":  {`<x:rect xmlns:x="urn:x" width="50" height="50"/>` + tile, 100, geom.R(0, 0, 10, 10)},
}

func TestSVGFeatures(t *testing.T) {
	for name, c := range features {
		t.Run(name, func(t *testing.T) { wantSilhouette(t, page(c.content), c.area, c.bounds) })
	}
}

func TestThePageSetsTheScale(t *testing.T) {
	for attributes, want := range map[string]geom.Rect{
		``: geom.R(0, 0, 10, 10),
		`width="25.4mm" height="2.54cm" viewBox="0 0 10 10"`:                    geom.R(0, 0, 96, 96),
		`width="100%" height="100%" viewBox="-5,-5,20,20"`:                      geom.R(5, 5, 15, 15),
		`height="40" viewBox="0 0 10 20"`:                                       geom.R(0, 0, 20, 20),
		`width="40" height="20" viewBox="0 0 10 10"`:                            geom.R(10, 0, 30, 20),
		`width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="none"`: geom.R(0, 0, 40, 20),
	} {
		wantSilhouette(t, "<svg "+attributes+">"+tile+"</svg>", want.Size().X*want.Size().Y, want)
	}
}

func TestEncodingsAndEntities(t *testing.T) {
	plain := page(`<g id="é">` + tile + `</g>`)
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	must(w.Write([]byte(plain)))
	must(0, w.Close())
	for name, source := range map[string]string{
		"BOM":      "\ufeff" + plain,
		"UTF-16":   must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + plain)),
		"no BOM":   must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(plain)),
		"Latin-1":  `<?xml version="1.0" encoding="iso-8859-1"?>` + strings.ReplaceAll(plain, "é", "\xe9"),
		"SVGZ":     zipped.String(),
		"entities": `<!DOCTYPE svg [<!ENTITY e "&#233;"><!ENTITY g '<g id="&e;">` + tile + `</g>'>]>` + page("&g;"),
	} {
		if d, err := read(source); err != nil || d.Shapes[0].ID != "é" {
			t.Errorf("%s: got %v, %v", name, d, err)
		}
	}
}

func TestColorsAndTheCascade(t *testing.T) {
	const head = `<style><![CDATA[ /* rect {fill: pink} */ @import "x"; @media print { rect { fill: pink } }
		#one { fill: #010101 } .a, .b { fill: #020202 } rect.a.b { fill: #030303 } .c { fill: #040404 }
		.d { fill: #050505 !important } svg .e { fill: #060606 } svg > .e, g > .f { fill: #070707 } ]]></style>
		<linearGradient id="stops"><stop stop-color="#f00"/><stop offset="100%" style="stop-color:#00f"/></linearGradient>
		<radialGradient id="fade" href="#stops"/>`
	for attributes, want := range map[string]color.NRGBA{
		`fill="bogus"`:                       {0, 128, 128, 255},
		`fill="#F008"`:                       {255, 0, 0, 136},
		`fill="rgb(100%, 0%, 20%)"`:          {255, 0, 51, 255},
		`fill="rgb(1 2 3 / 20%)"`:            {1, 2, 3, 51},
		`fill="hsl(210, 100%, 50%)"`:         {0, 128, 255, 255},
		`fill="currentColor" color="Orange"`: {255, 165, 0, 255},
		`fill="url(#fade)"`:                  {128, 0, 128, 255},
		`fill="url(#gone) lime"`:             {0, 255, 0, 255},
		`fill="none" stroke="red"`:           {255, 0, 0, 255},
		`stroke="red" paint-order="stroke"`:  {0, 128, 128, 255},
		`id="one" class="a b"`:               {1, 1, 1, 255},
		`class="b" fill="red"`:               {2, 2, 2, 255},
		`class="c b a"`:                      {3, 3, 3, 255},
		`class="c a"`:                        {4, 4, 4, 255},
		`class="d" style="fill:red"`:         {5, 5, 5, 255},
		`class="e"`:                          {6, 6, 6, 255},
		`class="f"`:                          {7, 7, 7, 255},
		`id="one" style="fill: red"`:         {255, 0, 0, 255},
	} {
		d, err := read(page(head + `<g fill="teal"><rect width="9" height="9" ` + attributes + `/></g>`))
		if err != nil || len(d.Shapes) != 1 || d.Shapes[0].Color != want {
			t.Errorf("%s: got %v, %v, want one shape of %v", attributes, d, err, want)
		}
	}
}

func TestAStrokeOfAnotherColourIsKept(t *testing.T) {
	for paint, want := range map[string]float64{`stroke="red"`: 80, `stroke="red" paint-order="stroke"`: 44, `stroke="black"`: 0} {
		s := must(read(page(`<rect x="5" y="5" width="10" height="10" stroke-width="2" ` + paint + `/>`))).Shapes[0]
		if math.Abs(s.Stroke.Area()-want) > 0.01 || (s.StrokeColor.R == 255) != (want > 0) || !near(s.Outline.Area(), 144, 1e-3) {
			t.Errorf("%s: the stroke covers %g in %v, want %g", paint, s.Stroke.Area(), s.StrokeColor, want)
		}
	}
}

func TestShapesDrawnEdgeToEdgeAreOnePiece(t *testing.T) {
	d := must(read(page(`<path d="M0 0h90L0 70z"/><path d="M90 0v70H30V46.67z"/><path d="M30 46.67V70H0z"/>`)))
	if o := d.Silhouette; len(o.Rings()) != 1 || len(o[0].Boundary) != 4 {
		t.Errorf("got %v", o)
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	for content, says := range map[string]string{
		`<image id="photo" href="data:image/png;base64,AA"/>`: `line 2: <image id="photo">: a bitmap`,
		`<text>Hi</text>`:                                                      "live text",
		`<use href="other.svg#a"/>`:                                            "not in this file",
		`<path d="M0 0h5v5L7"/>`:                                               "mistake",
		`<g filter="url(#blur)"/>`:                                             "filter",
		`<g clip-path="circle(4px)"/>`:                                         "clip-path",
		`<g transform="spin(3)"/>`:                                             "transform",
		`<path d="M0 0h5" marker-end="url(#arrow)"/>`:                          "markers",
		`<style>a:hover { fill: red }</style>`:                                 "a:hover",
		`<pattern id="p"/><rect width="5" height="5" fill="url(#p)"/><title/>`: "pattern",
	} {
		if d := must(read(page(tile + "\n" + content))); len(d.Warnings) != 1 || !strings.Contains(d.Warnings[0], says) {
			t.Errorf("%s: got the warnings %q, want one that says %q", content, d.Warnings, says)
		}
	}
}

func TestBadSVGsAreErrors(t *testing.T) {
	copies, entities := `<g id="0"/>`, `<!ENTITY e0 "`+strings.Repeat("x", 1000)+`">`
	for i := range 30 {
		copies += fmt.Sprintf(`<g id="%d"><use href="#%d"/><use href="#%[2]d"/></g>`, i+1, i)
		entities += fmt.Sprintf(`<!ENTITY e%d "&e%d;&e%[2]d;">`, i+1, i)
	}
	for _, c := range []struct{ says, source string }{
		{"empty", " \n"},
		{"not an SVG", "\x89PNG"},
		{"not an SVG", "<html/>"},
		{"truncated", page(tile)[:120]},
		{"truncated", "<svg>" + tile},
		{"unzipping", "\x1f\x8b\x08"},
		{"closed by", "<svg><g></svg>"},
		{"unknown encoding", `<?xml version="1.0" encoding="runes"?><svg/>`},
		{"paints nothing", page(`<rect x="200" width="9" height="9"/>`)},
		{"live text", page("<text>Hi</text>")},
		{`<g id="a"> refers to itself`, page(`<g id="a"><use href="#a"/></g>`)},
		{"refers to itself", page(`<clipPath id="a" clip-path="url(#a)"/><g clip-path="url(#a)"/>`)},
		{"refers to itself", page(`<mask id="a"><g mask="url(#a)"/></mask><g mask="url(#a)"/>`)},
		{"refers to itself", page(`<linearGradient id="a" href="#a"/><circle r="9" fill="url(#a)"/>`)},
		{"refers to itself", `<!DOCTYPE svg [<!ENTITY a "&a;">]><svg>&a;</svg>`},
		{"&file;", `<!DOCTYPE svg [<!ENTITY file SYSTEM "testdata/badge.svg">]><svg>&file;</svg>`},
		{"entities", `<!DOCTYPE svg [` + entities + `]><svg>&e30;</svg>`},
		{"counting each copy", page(copies)},
		{"deep", page(strings.Repeat("<g>", 1000))},
		{"intricate", page(`<path d="M0 0h99" stroke="red" stroke-dasharray="1e-9"/>`)},
		{"beyond", `<svg><rect width="1e99" height="1"/></svg>`},
	} {
		_, err := read(c.source)
		wantError(t, err, c.says)
	}
	_, err := outline.ReadSVG(endless("<svg>"))
	wantError(t, err, "too large")
}

func TestAnyNumberAnywhereGivesASoundOutlineOrAnError(t *testing.T) {
	number := regexp.MustCompile(`\d+`)
	for _, c := range features {
		for _, at := range number.FindAllStringIndex(c.content, -1) {
			for _, extreme := range []string{"0", "-1", "1e-320", "1e19", "1e308"} {
				if d, err := read(page(c.content[:at[0]] + extreme + c.content[at[1]:])); err == nil {
					partsOf(t, d.Silhouette)
				}
			}
		}
	}
}

func TestSampleSVGsMatchABrowser(t *testing.T) {
	var truth map[string]struct{ Fill, Aspect float64 }
	if err := json.Unmarshal(must(os.ReadFile(testenv.Sample(t, "svg/truth.json"))), &truth); err != nil || len(truth) == 0 {
		t.Fatalf("%d samples: %v", len(truth), err)
	}
	for name, want := range truth {
		t.Run(name, func(t *testing.T) {
			o := partsOf(t, must(read(string(must(os.ReadFile(testenv.Sample(t, "svg/"+name)))))).Silhouette)
			size := o.Bounds().Size()
			fill, aspect := o.Area()/(size.X*size.Y), size.X/size.Y
			t.Logf("fill is off by %+.2f%%, and aspect by %+.2f%%", 100*(fill/want.Fill-1), 100*(aspect/want.Aspect-1))
			if !near(fill, want.Fill, 0.02) || !near(aspect, want.Aspect, 0.02) {
				t.Errorf("fill %g and aspect %g, want %+v", fill, aspect, want)
			}
		})
	}
}

// A change to this digest changes every simulation that starts from a drawing or a word.
func TestResultsHaveTheSameBitsEverywhere(t *testing.T) {
	d := must(read(string(must(os.ReadFile("testdata/badge.svg")))))
	word := must(outline.Text("Big 8%", outline.TextOptions{Size: 2.3, Align: outline.AlignCenter}))
	digest := fnv.New64a()
	fmt.Fprint(digest, d.Shapes, must(outline.ConvexParts(d.Silhouette)), must(outline.ConvexParts(word)))
	if got, want := digest.Sum64(), uint64(0xaf861bcdb167cf04); got != want {
		t.Errorf("the digest is %#x, want %#x", got, want)
	}
}

func FuzzReadSVG(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/badge.svg"))))
	for _, c := range features {
		f.Add(page(c.content))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if d, err := read(source); err == nil {
			partsOf(t, d.Silhouette)
		}
	})
}
