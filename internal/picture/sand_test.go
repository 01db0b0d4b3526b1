package picture

import (
	"encoding/xml"
	"image"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

// slab returns a square sand whose lower half is wall, and the rest white grains.
func slab(corner geom.Vec2, cellSize float64, cells int) *display.Sand {
	s := display.NewSand(geom.V3(corner.X, corner.Y, 0), cellSize, cells, cells, 1)
	for id := range cells * (cells / 2) {
		s.Add(id, s.Origin.Add(geom.V3(float64(id%cells)+0.5, float64(id/cells)+0.5, 0).Scale(cellSize)), white, false)
	}
	s.SetWalls(white, func(p geom.Vec3) bool { return p.Y > corner.Y+cellSize*float64(cells/2) })
	return s
}

func TestSandAtRestHasNoCracksAtAnyScale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell, shift := rapid.Float64Range(0.6, 50).Draw(t, "cell"), rapid.Float64Range(-9, 0).Draw(t, "shift")
		img := paintOnBlack(t, func(l *display.List) { l.ShowSand(slab(geom.V(shift, shift), cell, int(110/cell)+1)) })
		if area, _ := light(img); area != 100*100 {
			t.Fatalf("it is worth %v white pixels", area)
		}
	})
}

func TestAGrainIsDrawnBetweenCells(t *testing.T) {
	s, at := display.NewSand(geom.V3(3.3, 1.1, 0), 7.5, 10, 10, 1), geom.V(41.2, 29.9)
	s.Add(0, geom.V3(at.X, at.Y, 0), white, false)
	if area, center := light(paintOnBlack(t, func(l *display.List) { l.ShowSand(s) })); math.Abs(area-7.5*7.5) > 0.1 || center.Dist(at) > 0.7 {
		t.Errorf("it covers %v pixels round %v", area, center)
	}
}

func TestSandIsPaintedInItsTurn(t *testing.T) {
	red := display.Style{Fill: display.Color{R: 0xff, A: 0xff}}
	img := paintOnBlack(t, func(l *display.List) {
		l.Disc(geom.V(20, 20), 9, red)
		l.ShowSand(slab(geom.Vec2{}, 5, 20))
		l.Disc(geom.V(60, 20), 9, red)
	})
	if under, over := img.RGBAAt(20, 20), img.RGBAAt(60, 20); under.G != 0xff || over.G != 0 {
		t.Errorf("the disc before it is %v, and the one after is %v", under, over)
	}
}

func TestSandOutOfSightPaintsNothing(t *testing.T) {
	for _, x := range []float64{-1e15, -60, 101, 1e15} {
		if area, _ := light(paintOnBlack(t, func(l *display.List) { l.ShowSand(slab(geom.V(x, 0), 5, 10)) })); area != 0 {
			t.Errorf("at x = %v it covers %v pixels", x, area)
		}
	}
}

func TestAnSVGOfSandIsSmall(t *testing.T) {
	s := display.NewSand(geom.V3(-8, -5, 0), 0.04, 400, 250, 1)
	displaytest.Dune(s, 1)
	file := render(t, "sand.svg", func(l *display.List, _ int) { l.ShowSand(s) }, Options{})
	if len(file) > 4*len(s.Grains) || !strings.Contains(string(file), "<image") {
		t.Errorf("%d grains take %d bytes", len(s.Grains), len(file))
	}
}

func TestABannerStaysPutAsItIsTypedAndFitsThePicture(t *testing.T) {
	const text = "Sand falls, and falls\nIncomprehensibilities"
	paint := func(seconds float64) *image.RGBA {
		return paintOnBlack(t, func(l *display.List) { l.Type(text, seconds) })
	}
	part, whole := paint(0.8), paint(9)
	for i, level := range part.Pix {
		if x := i / 4 % 100; i%4 == 0 && (int(level) > int(whole.Pix[i])+100 || whole.Pix[i] > 0 && (x < 4 || x > 95)) {
			t.Fatalf("pixel %d, %d turns from %d to %d", x, i/400, level, whole.Pix[i])
		}
	}
	some, _ := light(part)
	if all, _ := light(whole); some < all/5 || some > all/2 {
		t.Errorf("a third of it covers %.0f pixels, and all of it %.0f", some, all)
	}
}

func TestABannerStaysTextInAnSVG(t *testing.T) {
	var file struct {
		Line struct {
			Typed string `xml:",chardata"`
			Rest  string `xml:"tspan"`
		} `xml:"text"`
	}
	banner := display.Banner{Typed: `</text><b>&`, Rest: `</tspan>%d`}
	data := render(t, "banner.svg", func(l *display.List, _ int) { l.Banner = banner }, Options{})
	if err := xml.Unmarshal(data, &file); err != nil || display.Banner(file.Line) != banner {
		t.Errorf("it reads back as %q, with error %v", file.Line, err)
	}
}
