package outline_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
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
	"terse numbers":      {`<path d="M1e1.0l10-0 .0.1e2H10z"/>`, 100, geom.R(10, 0, 20, 10)},
	"lines after move":   {`<path d="m10 10 10 0 0 10zm20 0h10v10z"/>`, 100, geom.R(10, 10, 40, 20)},
	"drawing on from z":  {`<path d="M10 10h10v10zh-10v-10z"/>`, 100, geom.R(0, 0, 20, 20)},
	"smooth quadratic":   {`<path d="M0 50q15-30 30 0t30 0"/>`, 600, geom.R(0, 35, 60, 65)},
	"smooth cubic":       {`<path d="M0 50c0-20 30-20 30 0s30 20 30 0"/>`, 720, geom.R(0, 35, 60, 65)},
	"large arc":          {`<path d="M50 50h10a10 10 0 11-10-10z"/>`, 75 * math.Pi, geom.R(40, 40, 60, 60)},
	"small arc":          {`<path d="M50 50h10a10 10 0 00-10-10z"/>`, 25 * math.Pi, geom.R(50, 40, 60, 50)},
	"radii too small":    {`<path d="M50 10a2 1 90 0 1 0 40"/>`, 100 * math.Pi, geom.R(50, 10, 60, 50)},
	"radius of zero":     {`<path d="M0 0h10a0 5 0 0 1 0 10"/>`, 50, geom.R(0, 0, 10, 10)},
	"rounded rect":       {`<rect width="40" height="20" ry="50"/>`, 200 * math.Pi, geom.R(0, 0, 40, 20)},
	"ellipse":            {`<ellipse cx="50%" cy="50" rx="0.25in" ry="7.5pt"/>`, 240 * math.Pi, geom.R(26, 40, 74, 60)},
	"polygon":            {`<polygon points="10,10 20,10 20,20 10,20" fill="none" stroke="red" stroke-width="2"/>`, 80, geom.R(9, 9, 21, 21)},
	"even-odd":           {`<g fill-rule="evenodd"><path d="M0 0h9v9H0zM3 3h3v3H3z"/></g>`, 72, geom.R(0, 0, 9, 9)},
	"transform list":     {`<g transform="translate(50,5)rotate(90 0 5) scale(2 1)">` + tile + `</g>`, 200, geom.R(45, 10, 55, 30)},
	"skew":               {`<g transform="matrix(1 0 0 2 0 0) skewX(45)">` + tile + `</g>`, 200, geom.R(0, 0, 20, 20)},
	"transform origin":   {`<rect x="20" y="20" width="20" height="10" style="transform:rotate(.25turn);transform-box:fill-box;transform-origin:center"/>`, 200, geom.R(25, 15, 35, 35)},
	"stretched stroke":   {`<line x1="5" x2="5" y2="10" stroke="red" transform="scale(4 1)"/>`, 40, geom.R(18, 0, 22, 10)},
	"unscaled stroke":    {`<path d="M5 0v10" stroke="red" transform="scale(4 1)" vector-effect="non-scaling-stroke"/>`, 10, geom.R(19.5, 0, 20.5, 10)},
	"dots":               {`<path d="M5 5zM15 5h0M25 5" stroke="red" stroke-width="4" stroke-linecap="square"/>`, 32, geom.R(3, 3, 17, 7)},
	"dashes":             {`<path d="M0 5h50" pathLength="5" stroke="red" stroke-width="2" stroke-dasharray="1" stroke-dashoffset="-1"/>`, 40, geom.R(10, 4, 40, 6)},
	"off the page":       {`<rect x="90" y="-1e9" width="1e9" height="2e9"/>`, 1000, geom.R(90, 0, 100, 100)},
	"use":                {`<use xlink:href="#a" x="5" transform="scale(2)" fill="red"/><g fill="none"><g id="a">` + tile + `</g></g>`, 400, geom.R(10, 0, 30, 20)},
	"symbol":             {`<symbol id="a" viewBox="0 0 5 5">` + tile + `</symbol><use href="#a" width="40" height="20"/>`, 600, geom.R(10, 0, 40, 20)},
	"nested svg":         {`<svg x="5" width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax slice" overflow="visible" y="30">` + tile + `</svg>`, 1600, geom.R(5, 10, 45, 50)},
	"switch":             {`<switch><foreignObject requiredExtensions="x"/>` + tile + `<circle r="50"/></switch>`, 100, geom.R(0, 0, 10, 10)},
	"clip by use":        {`<defs><rect id="r" width="5" height="50"/></defs><clipPath id="c"><use href="#r"/></clipPath><g transform="translate(20)" clip-path="url('#c')">` + tile + `</g>`, 50, geom.R(20, 0, 25, 10)},
	"clipped clip":       {`<clipPath id="a">` + tile + `</clipPath><clipPath id="b" clip-path="url(#a)"><rect x="6" width="50" height="50" fill="none"/></clipPath><circle r="90" clip-path="url(#b)"/>`, 40, geom.R(6, 0, 10, 10)},
	"clip by bounds":     {`<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><rect x="20" width="40" height="10" clip-path="url(#c)"/>`, 200, geom.R(20, 0, 40, 10)},
	"inside stroke":      {`<mask id="m" fill="white">` + tile + `</mask><path d="M0 0h10v10H0z" fill="none" stroke="red" stroke-width="4" mask="url(#m)"/>`, 64, geom.R(0, 0, 10, 10)},
	"alpha mask":         {`<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="4" height="99">` + tile + `</mask><circle r="90" mask="url(#m)"/>`, 40, geom.R(0, 0, 4, 10)},
	"hidden layers":      {`<g style="display:none"><circle r="90" display="inline"/></g><g visibility="hidden"><circle r="90"/><g visibility="visible">` + tile + `</g></g>`, 100, geom.R(0, 0, 10, 10)},
	"a shadow":           {`<g opacity=".6"><circle r="90" fill-opacity=".6"/></g>` + tile, 100, geom.R(0, 0, 10, 10)},
	"all faint":          {`<g opacity=".2">` + tile + `</g>`, 100, geom.R(0, 0, 10, 10)},
	"tints that add up":  {`<g fill-opacity=".4"><rect width="30" height="10"/><rect x="20" width="30" height="10"/></g>`, 100, geom.R(20, 0, 30, 10)},
	"tints edge to edge": {`<g fill-opacity=".4"><rect width="10.000001" height="10"/><rect x="10" width="10" height="10"/></g>`, 200, geom.R(0, 0, 20, 10)},
	"a faded group":      {`<g opacity=".4"><circle r="90"/><circle r="80"/></g>` + tile, 100, geom.R(0, 0, 10, 10)},
	"a tint by a tint":   {`<circle r="90" opacity=".45"/><g opacity=".8">` + tile + `</g>`, 100, geom.R(0, 0, 10, 10)},
	"a fade":             {`<linearGradient id="a" x2="0" y2="1"><stop stop-opacity="0"/><stop offset=".5"/><stop offset="1" stop-opacity="0"/></linearGradient><rect width="10" height="80" fill="url(#a)"/>`, 400, geom.R(0, 20, 10, 60)},
	"a glow":             {`<linearGradient id="a" gradientUnits="userSpaceOnUse"><stop/><stop offset="1" stop-opacity="0"/></linearGradient><radialGradient id="b" href="#a" cx="0" cy="0" r="1" gradientTransform="translate(50 50) scale(40 20)"/><circle r="200" fill="url(#b)"/>`, 200 * math.Pi, geom.R(30, 40, 70, 60)},
	"a fading mask":      {`<linearGradient id="a"><stop stop-color="#fff"/><stop offset="1"/></linearGradient><mask id="m"><rect width="40" height="10" fill="url(#a)"/></mask><circle r="90" mask="url(#m)"/>`, 200, geom.R(0, 0, 20, 10)},
	"Sketch's shadow":    {`<filter id="f"><feOffset dy="2" in="SourceAlpha"/></filter><circle r="90" filter="url(#f)"/>` + tile, 100, geom.R(0, 0, 10, 10)},
	"group in a clip":    {`<clipPath id="c"><g><circle r="50"/></g>` + tile + `</clipPath><circle r="90" clip-path="url(#c)"/>`, 100, geom.R(0, 0, 10, 10)},
	"escaped link":       {`<clipPath id="a (b)">` + tile + `</clipPath><circle r="90" clip-path="url('#a%20(b)')"/>`, 100, geom.R(0, 0, 10, 10)},
	"languages":          {`<switch><circle r="90" systemLanguage="ben"/><g systemLanguage="fr, en-GB">` + tile + `</g></switch>`, 100, geom.R(0, 0, 10, 10)},
	"geometry in CSS":    {`<path style="d: path('M0 0h10v10z')"/><circle r="90" style="DISPLAY: None"/>`, 50, geom.R(0, 0, 10, 10)},
	"arrowheads":         {`<marker id="m" orient="auto-start-reverse" overflow="visible"><path d="M0-2l4 2-4 2z" fill="context-stroke"/></marker><path d="M50 20v40" stroke="red" stroke-width="2" style="marker:url(#m)"/>`, 80 + 2*32, geom.R(46, 12, 54, 68)},
	"markers between":    {`<marker id="m" markerUnits="userSpaceOnUse" viewBox="0 0 8 8" markerWidth="4" markerHeight="4" refX="4" refY="4">` + tile + `</marker><path d="M10 50a20 20 0 0 1 40 0H70V90" fill="none" marker-mid="url(#m)"/>`, 32, geom.R(48, 48, 72, 52)},
	"markers on a loop":  {`<marker id="m" orient="auto" markerWidth="10" markerHeight="10">` + tile + `</marker><polygon points="20,20 60,20 60,60 20,60" fill="none" marker-end="url(#m)"/>`, 100, geom.R(20, 20-5*math.Sqrt2, 20+10*math.Sqrt2, 20+5*math.Sqrt2)},
	"foreign elements":   {`<x:rect xmlns:x="urn:x" width="50" height="50"/>` + tile, 100, geom.R(0, 0, 10, 10)},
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
		"Latin-1":  `<?xml version="1.0" encoding="iso-8859-1"?>` + strings.ReplaceAll(plain, "é", "\xe9"),
		"XML 1.1":  "<?xml version='1.1'\r\n?>\r\n" + plain,
		"SVGZ":     zipped.String(),
		"entities": `<!DOCTYPE svg [<!ENTITY e "&#233;"><!ENTITY g '<g id="&e;">` + tile + `</g>'>]>` + page("&g;"),
	} {
		if d, err := read(source); err != nil || d.Elements[0].ID != "é" {
			t.Errorf("%s: got %v, %v", name, d, err)
		}
	}
}

func TestAnAmbiguousSVGIsToldWhy(t *testing.T) {
	unmarked := func(order unicode.Endianness) string {
		return must(unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String("\n" + page(tile)))
	}
	for source, want := range map[string]string{
		unmarked(unicode.BigEndian):      "UTF-16 with no byte order mark",
		unmarked(unicode.LittleEndian):   "UTF-16 with no byte order mark",
		page(tile + "\n<g id='\xe9'/>"):  "line 2: some letters are lost, since they may be in Latin-1",
		page(tile + `<circle r="2,5"/>`): `its r, "2,5", is left out, since it has a comma`,
	} {
		d, err := read(source)
		if err == nil {
			err = errors.New(strings.Join(d.Warnings, "\n"))
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %q, want %q", source, err, want)
		}
	}
}

func TestColorsAndTheCascade(t *testing.T) {
	const head = `<style><![CDATA[ /* rect {fill: pink} */ @import "x"; @media print { rect { fill: pink } }
		#one { fill: #010101 } .a, .b { fill: #020202 } rect.a.b { fill: #030303 } .c { fill: #040404 }
		.d { fill: #050505 !important } svg .e { fill: #060606 } svg > .e, g > .f { fill: #070707 }
		@media screen { .g { fill: #080808 } } :root { --ink: var(--gone, rgb(9, 9, 9)) } .h { fill: red; fill: bogus } ]]></style>
		<linearGradient id="stops"><stop stop-color="#f00"/><stop offset="100%" style="stop-color:#00f"/></linearGradient>
		<radialGradient id="fade" href="#stops"/>`
	for attributes, want := range map[string]color.NRGBA{
		`fill="bogus"`:                                     {0, 128, 128, 255},
		`fill="#F008"`:                                     {255, 0, 0, 136},
		`fill="rgb(100%, 0%, 20%)"`:                        {255, 0, 51, 255},
		`fill="rgb(1 2 3 / 20%)"`:                          {1, 2, 3, 51},
		`fill="hsl(210, 100%, 50%)"`:                       {0, 128, 255, 255},
		`fill="currentColor" color="Orange"`:               {255, 165, 0, 255},
		`fill="url(#fade)"`:                                {128, 0, 128, 255},
		`fill="url(#gone) lime"`:                           {0, 255, 0, 255},
		`fill="none" stroke="red"`:                         {255, 0, 0, 255},
		`stroke="red" paint-order="stroke"`:                {0, 128, 128, 255},
		`fill="var(--fill-0, #D9D9D9)"`:                    {217, 217, 217, 255},
		`fill="rebeccapurple"`:                             {102, 51, 153, 255},
		`fill="oklch(60% 0.2 30 / 0.8)"`:                   {128, 128, 128, 204},
		`style="fill:#f00;fill:color(display-p3 1 0.2 0)"`: {255, 51, 0, 255},
		`fill="red" style="fill:light-dark(red, white)"`:   {255, 0, 0, 255},
		`fill="red" style="fill:inherit"`:                  {0, 128, 128, 255},
		`style="fill:initial"`:                             {0, 0, 0, 255},
		`style="fill:red ! important;font:'a;fill:none;'"`: {255, 0, 0, 255},
		`class="g"`:                  {8, 8, 8, 255},
		`style="fill:var(--ink)"`:    {9, 9, 9, 255},
		`class="h"`:                  {255, 0, 0, 255},
		`id="one" class="a b"`:       {1, 1, 1, 255},
		`class="b" fill="red"`:       {2, 2, 2, 255},
		`class="c b a"`:              {3, 3, 3, 255},
		`class="c a"`:                {4, 4, 4, 255},
		`class="d" style="fill:red"`: {5, 5, 5, 255},
		`class="e"`:                  {6, 6, 6, 255},
		`class="f"`:                  {7, 7, 7, 255},
		`id="one" style="fill: red"`: {255, 0, 0, 255},
	} {
		d, err := read(page(head + `<g fill="teal"><rect width="9" height="9" ` + attributes + `/></g>`))
		if err != nil || len(d.Elements) != 1 || d.Elements[0].Color != want {
			t.Errorf("%s: got %v, %v, want one shape of %v", attributes, d, err, want)
		}
	}
}

func TestAStrokeOfAnotherColourIsKept(t *testing.T) {
	for paint, want := range map[string]float64{`stroke="red"`: 80, `stroke="red" paint-order="stroke"`: 44, `stroke="black"`: 0} {
		s := must(read(page(`<rect x="5" y="5" width="10" height="10" stroke-width="2" ` + paint + `/>`))).Elements[0]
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

func TestThousandsOfDotsKeepTheirArea(t *testing.T) {
	const across = 50
	var dots strings.Builder
	for i := range across * across {
		fmt.Fprintf(&dots, `<circle cx="%d" cy="%d" r=".7"/>`, 1+i%across*2, 1+i/across*2)
	}
	o := must(read(page(`<clipPath id="c"><rect width="100" height="100"/></clipPath><g clip-path="url(#c)">` + dots.String() + `</g>`))).Silhouette
	if want := across * across * math.Pi * 0.49; len(o) != across*across || !near(o.Area(), want, 0.01) {
		t.Errorf("%d pieces of area %g, want %g", len(o), o.Area(), want)
	}
}

func TestAnElementIsOneShapeHoweverItFades(t *testing.T) {
	d := must(read(page(`<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-opacity="0" stop-color="red"/></linearGradient>
		<rect x="10" y="10" width="20" height="20" fill="url(#a)" stroke="url(#a)" stroke-width="2"/>`)))
	if len(d.Elements) != 1 || d.Elements[0].Outline.Area() != 22*22 || d.Elements[0].Color != (color.NRGBA{255, 0, 0, 128}) {
		t.Errorf("got %v", d.Elements)
	}
}

func TestWhatCannotBeDrawnIsNamed(t *testing.T) {
	for content, says := range map[string]string{
		`<image id="photo" href="data:image/png;base64,AA"/>`: `line 2: <image id="photo">: a bitmap`,
		`<text>Hi</text>`:              "live text",
		`<use href="other.svg#a"/>`:    "not in this file",
		`<path d="M0 0h5v5L7"/>`:       "mistake",
		`<g filter="url(#blur)"/>`:     "filter",
		`<g clip-path="circle(4px)"/>`: "clip-path",
		`<g transform="spin(3)"/>`:     "transform",
		`<marker id="m"><path d="M0 0h5" marker-end="url(#m)"/></marker><line marker-end="url(#m)"/>`: "only once",
		`<foreignObject><p style="background:conic-gradient(red,tan)"/></foreignObject>`:              "angular gradient",
		`<style>a:hover { fill: red }</style>`:                                                        "a:hover",
		`<pattern id="p"/><rect width="5" height="5" fill="url(#p)"/><title/>`:                        "pattern",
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
		{"variable that refers to itself", page(`<g style="--a:var(--a);fill:var(--a)"/>`)},
		{"&file;", `<!DOCTYPE svg [<!ENTITY file SYSTEM "testdata/badge.svg">]><svg>&file;</svg>`},
		{"entities", `<!DOCTYPE svg [` + entities + `]><svg>&e30;</svg>`},
		{"counting each copy", page(copies)},
		{"multiply too far", page("<style>" + strings.Repeat("*{fill:red}", 5000) + "</style>" + strings.Repeat(tile, 5000))},
		{"too many style rules", page("<style>a{fill:" + strings.Repeat("1 ", 1<<20) + "}</style>")},
		{"deep", page(strings.Repeat("<g>", 1000))},
		{"intricate", page(`<path d="M0 0h99" stroke="red" stroke-dasharray="1e-9"/>`)},
		{"intricate", page(strings.Repeat(`<circle cx="9" cy="9" r="1"/>`, 20_000))},
		{"beyond", `<svg><rect width="1e99" height="1"/></svg>`},
	} {
		_, err := read(c.source)
		wantError(t, err, c.says)
	}
	_, err := outline.ReadSVG(endless("<svg>"))
	wantError(t, err, "too large")
}

func TestADrawingWithNoPageIsAsSmoothAsOneThatFillsIts(t *testing.T) {
	for _, disc := range []string{`<circle cx="50" cy="50" r="50"/>`, `<circle cx="1" cy="1" r="1" transform="scale(50)"/>`} {
		got, want := must(read("<svg>"+disc+"</svg>")).Silhouette, must(read(page(disc))).Silhouette
		if got, want := len(got[0].Boundary), len(want[0].Boundary); got < want*9/10 {
			t.Errorf("%s has %d corners, and on a page %d", disc, got, want)
		}
	}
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
	fmt.Fprint(digest, d.Elements, must(outline.ConvexParts(d.Silhouette)), must(outline.ConvexParts(word)))
	if got, want := digest.Sum64(), uint64(0x29333090b965ed84); got != want {
		t.Errorf("the digest is %#x, want %#x", got, want)
	}
}

func FuzzReadSVG(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/badge.svg"))))
	f.Add(page(`<style>@media all{:root>.a,#b{--c:red;fill:var(--c,tan)!important}}</style><circle class="a" r="9" style="stroke:color(srgb 1 0 0)"/>`))
	for _, c := range features {
		f.Add(page(c.content))
	}
	f.Fuzz(func(t *testing.T, source string) {
		if d, err := read(source); err == nil {
			partsOf(t, d.Silhouette)
		}
	})
}
