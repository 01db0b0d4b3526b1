package picture

import (
	"encoding/xml"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// How an SVG looks is tested in a browser, in package web.

type svgFile struct {
	Title   string   `xml:"title"`
	Caption string   `xml:"desc"`
	Labels  []string `xml:"text"`
	Circles []struct {
		X float64 `xml:"cx,attr"`
	} `xml:"circle"`
	Paths []struct {
		Data string `xml:"d,attr"`
	} `xml:"path"`
}

func renderSVG(t *testing.T, paint func(*display.List, int), steps int) (file svgFile) {
	t.Helper()
	if err := xml.Unmarshal(render(t, "still.svg", paint, Options{Width: 100, Height: 50, Steps: steps}), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnSVGShowsTheLastStep(t *testing.T) {
	if circles := renderSVG(t, glide, 30).Circles; len(circles) != 1 || circles[0].X != 40 {
		t.Errorf("the circles are %+v, want one at x = 40", circles)
	}
}

func TestTextStaysTextInAnSVG(t *testing.T) {
	const text = `</text><b>"Tom" & 'Jerry'</b> ]]> 100%d π`
	file := renderSVG(t, func(l *display.List, _ int) {
		l.Title, l.Caption = text, text
		l.Label(geom.V(0, 0), text, white)
		l.Label(geom.V(0, 0), "\x00\xff", white) // XML has no way to write these
	}, 0)
	if file.Title != text || file.Caption != text || !slices.Equal(file.Labels, []string{text, "\ufffd\ufffd"}) {
		t.Errorf("the text reads back as %+v", file)
	}
}

func TestAPolylineIsOnePathInAnSVG(t *testing.T) {
	paths := renderSVG(t, func(l *display.List, _ int) {
		l.View, l.YDown = geom.R(0, 0, 100, 50), true
		l.Polyline([]geom.Vec2{{X: 1, Y: 2}, {X: 3, Y: 4}, {X: 5, Y: 6}, {X: 7, Y: 8.5}}, 1, white)
	}, 0).Paths
	if len(paths) != 1 || paths[0].Data != "M1 2L3 4L5 6L7 8.5" {
		t.Errorf("the paths are %+v", paths)
	}
}
