package picture

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
)

var (
	black = display.Color{A: 0xff}
	white = display.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	plain = display.Style{Fill: white}
)

// paintOnBlack paints 100x100 pixels, in which world and picture coordinates agree.
func paintOnBlack(t rapid.TB, draw func(*display.List)) *image.RGBA {
	l := &display.List{Heading: display.Heading{Background: black}, View: geom.R(0, 0, 100, 100), YDown: true}
	draw(l)
	c := newCanvas(image.Pt(100, 100))
	if err := c.paint(l); err != nil {
		t.Fatal(err)
	}
	return c.RGBA
}

// light returns how many white pixels a picture is worth, and where their centre is.
func light(img *image.RGBA) (area float64, center geom.Vec2) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			share := float64(img.RGBAAt(x, y).G) / 0xff
			area += share
			center = center.Add(geom.V(float64(x)+0.5, float64(y)+0.5).Scale(share))
		}
	}
	return area, center.Scale(1 / area)
}

func TestShapesCoverTheirArea(t *testing.T) {
	a, b := geom.V(20.3, 30.6), geom.V(60.3, 60.6) // 50 apart
	square := []geom.Vec2{{X: 40, Y: 20}, {X: 80, Y: 50}, {X: 50, Y: 90}, {X: 10, Y: 60}}
	arrowhead := []geom.Vec2{{X: 10, Y: 10}, {X: 30, Y: 50}, {X: 10, Y: 90}, {X: 90, Y: 50}}
	window := geom.Outline{
		{Boundary: square, Holes: []geom.Polygon{{{X: 35, Y: 45}, {X: 35, Y: 65}, {X: 55, Y: 65}, {X: 55, Y: 45}}}},
		{Boundary: geom.Polygon{{X: 80.5, Y: -9}, {X: 120, Y: -9}, {X: 120, Y: 10.5}, {X: 80.5, Y: 10.5}}},
	}
	for name, c := range map[string]struct {
		draw func(*display.List)
		area float64
	}{
		"disc":            {func(l *display.List) { l.Disc(a, 10, plain) }, 100 * math.Pi},
		"clipped disc":    {func(l *display.List) { l.Disc(geom.V(100, 0), 40, plain) }, 400 * math.Pi},
		"vast disc":       {func(l *display.List) { l.Disc(a, 1e15, plain) }, 100 * 100},
		"capsule":         {func(l *display.List) { l.Capsule(a, b, 5, plain) }, 500 + 25*math.Pi},
		"square":          {func(l *display.List) { l.Polygon(square, 0, plain) }, 2500},
		"rounded square":  {func(l *display.List) { l.Polygon(square, 4, plain) }, 2500 + 800 + 16*math.Pi},
		"concave polygon": {func(l *display.List) { l.Polygon(arrowhead, 0, plain) }, 2400},
		"region":          {func(l *display.List) { l.Region(window, 0, plain) }, 2100 + 19.5*10.5},
		"grown region":    {func(l *display.List) { l.Region(window[:1], 3, plain) }, 2500 + 600 + 9*math.Pi - 14*14},
		"hairline":        {func(l *display.List) { l.Line(a, b, 0, white) }, 50 + math.Pi/4},
	} {
		if area, _ := light(paintOnBlack(t, c.draw)); math.Abs(area/c.area-1) > 0.01 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, area, c.area)
		}
	}
}

func TestADiscMovesByFractionsOfAPixel(t *testing.T) {
	for tenths := range 10 {
		want := geom.V(50+float64(tenths)/10, 40)
		_, got := light(paintOnBlack(t, func(l *display.List) { l.Disc(want, 3, plain) }))
		if got.Dist(want) > 0.02 {
			t.Errorf("a disc at %v appears at %v", want, got)
		}
	}
}

func TestTheViewIsCentredWithYUp(t *testing.T) {
	_, got := light(paintOnBlack(t, func(l *display.List) {
		l.View, l.YDown = geom.R(10, 0, 20, 4), false
		l.Disc(geom.V(12, 3), 0.5, plain)
	}))
	if want := geom.V(20, 40); got.Dist(want) > 0.02 {
		t.Errorf("the disc appears at %v, want %v", got, want)
	}
}

func TestSkippingAlongRowsChangesNoPixel(t *testing.T) {
	coordinate := rapid.Map(rapid.IntRange(-200, 1200), func(i int) float64 { return float64(i) / 10 })
	point := rapid.Custom(func(t *rapid.T) geom.Vec2 { return geom.V(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")) })
	rapid.Check(t, func(t *rapid.T) {
		corners := geom.Polygon(rapid.SliceOfN(point, 1, 7).Draw(t, "corners"))
		radius := rapid.Float64Range(0, 20).Draw(t, "radius")
		img := paintOnBlack(t, func(l *display.List) { l.Polygon(corners, radius, plain) })
		for y := range 100 {
			for x := range 100 {
				want := 0xff * coverage(signedDistance(geom.V(float64(x)+0.5, float64(y)+0.5), corners)-radius)
				if got := float32(img.RGBAAt(x, y).G); max(got-want, want-got) > 1 {
					t.Fatalf("pixel (%d, %d) is %v, want %v", x, y, got, want)
				}
			}
		}
	})
}

func TestBandsChangeNoPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var star []geom.Vec2
		radii := rapid.SliceOfN(rapid.Float64Range(2, 70), 5, 30).Draw(t, "radii")
		for i, r := range radii {
			star = append(star, geom.V(50, 50).Add(geom.Polar(r, 2*math.Pi*float64(i)/float64(len(radii)))))
		}
		radius, style := rapid.Float64Range(0, 9).Draw(t, "radius"), display.Painted(white.Fade(0.7))
		whole := paintOnBlack(t, func(l *display.List) { l.Polygon(star, radius, style) })
		banded := paintOnBlack(t, func(l *display.List) { l.Region(geom.Outline{{Boundary: star}}, radius, style) })
		if share := displaytest.Differing(whole, banded, 1); share > 0 {
			t.Fatalf("%.2f%% of pixels differ", 100*share)
		}
	})
}

func TestATranslucentPolylineIsEvenAtItsJoints(t *testing.T) {
	img := paintOnBlack(t, func(l *display.List) {
		l.Polyline([]geom.Vec2{{X: 10, Y: 10}, {X: 50, Y: 30}, {X: 40, Y: 80}, {X: 90, Y: 90}}, 9, white.Fade(0.5))
	})
	var brightest uint8
	for i := 1; i < len(img.Pix); i += 4 {
		brightest = max(brightest, img.Pix[i])
	}
	if joint := img.RGBAAt(50, 30).G; joint != 128 || brightest > 129 {
		t.Errorf("a joint is %d and the brightest pixel %d, want 128", joint, brightest)
	}
}

func TestASheetHasNoSeams(t *testing.T) {
	img := paintOnBlack(t, func(l *display.List) {
		l.Triangle(geom.V(0, 0), geom.V(100, 0), geom.V(100, 100), white)
		l.Triangle(geom.V(0, 0), geom.V(0, 100), geom.V(100, 100), white)
	})
	if area, _ := light(img); area != 100*100 {
		t.Errorf("two halves of the picture cover %v pixels", area)
	}
}

func TestALabelIsCentredOnItsPoint(t *testing.T) {
	l := &display.List{Heading: display.Heading{Background: black}, View: geom.R(0, 0, 1100, 680), YDown: true}
	l.Label(geom.V(300, 200), "HOH", white)
	l.Label(geom.V(300+1<<26, 400), "far away", white)
	c := newCanvas(image.Pt(1100, 680))
	if err := c.paint(l); err != nil {
		t.Fatal(err)
	}
	if area, center := light(c.RGBA); area < 50 || center.Dist(geom.V(300, 200)) > 1 {
		t.Errorf("the label covers %.0f pixels round %v", area, center)
	}
}
