package figure

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/outline"
)

var (
	red  = display.Color{R: 0xff, A: 0xff}
	blue = display.Color{B: 0xff, A: 0xff}
)

func draw(t *testing.T, content string) *outline.Drawing {
	t.Helper()
	d, err := outline.ReadSVG(strings.NewReader(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + content + `</svg>`))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// badge is a red square with a blue one over its corner and a shadow, and a blue square apart.
const badge = `<rect x="2" y="2" width="20" height="20" opacity="0.2"/><rect width="20" height="20" fill="red"/>
<rect x="10" y="10" width="20" height="20" fill="blue"/><rect x="50" width="10" height="10" fill="blue"/>`

func TestADrawingKeepsItsColoursUnlessItIsAllBlack(t *testing.T) {
	for content, want := range map[string]struct {
		color  display.Color
		paints int
	}{
		`<circle r="9"/><circle r="5" cx="20" fill="#111"/>`: {},
		`<circle r="9" fill="red" stroke="red"/>`:            {red, 0},
		`<circle r="9" fill="red" stroke="black"/>`:          {paints: 2},
		badge: {paints: 4},
	} {
		if f := Whole(new(polygon.Job), draw(t, content)); f.Color != want.color || len(f.Art) != want.paints {
			t.Errorf("%s: the colour is %v, with %d paints", content, f.Color, len(f.Art))
		}
	}
}

func TestElementsFitTogetherWithoutOverlap(t *testing.T) {
	var areas []float64
	var colors []display.Color
	for _, f := range Elements(new(polygon.Job), draw(t, badge), true) {
		areas, colors = append(areas, math.Round(f.Outline.Area())), append(colors, f.Color)
	}
	if !slices.Equal(areas, []float64{300, 400, 100}) || !slices.Equal(colors, []display.Color{red, blue, blue}) {
		t.Errorf("the elements have areas %v and colours %v", areas, colors)
	}
}

func TestPiecesTakeTheArtThatLiesOnThem(t *testing.T) {
	var job polygon.Job
	pieces := Whole(&job, draw(t, badge)).Pieces(&job)
	if len(pieces) != 2 || len(pieces[0].Art) != 3 || pieces[1].Color != blue {
		t.Errorf("the pieces are %v", pieces)
	}
}

func TestTheBackdropShowsTheEdge(t *testing.T) {
	for content, want := range map[string]display.Color{
		`<circle cx="50" cy="50" r="40" fill="yellow" stroke="black"/>`:          display.Chalk,
		`<circle cx="50" cy="50" r="40" fill="black" stroke="yellow"/>`:          display.Night,
		`<rect width="50" height="50" fill="#002"/><circle r="9" fill="white"/>`: display.Chalk,
		`<rect width="50" height="50"/>`:                                         display.Night,
	} {
		if got := Whole(new(polygon.Job), draw(t, content)).Backdrop(display.Night, display.Chalk); got != want {
			t.Errorf("%s: the backdrop is %v, want %v", content, got, want)
		}
	}
}

// strays binds art in the letters "Bi" to them, bends the letters by a function,
// and returns the farthest that the art ends from where the function puts it.
func strays(t *testing.T, bend func(geom.Vec2) geom.Vec2) (most float64) {
	t.Helper()
	letters, err := outline.Text("Bi", outline.TextOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var job polygon.Job
	cage := divide(letters, 0.02)
	disc := Figure{Outline: geom.Outline{{Boundary: geom.Polygon{{X: 0.4, Y: -0.4}, {X: 0.5, Y: -0.4}, {X: 0.5, Y: -0.3}}}}}.Grow(&job, 0.3)
	w := NewWarp([]Paint{{letters, red}, {job.Intersect(disc.Outline, letters), blue}}, cage, 0.013)

	bent := polygon.Copy(nil, cage, bend)
	for i, p := range w.Bend(bent) {
		got, want := slices.Concat(p.Outline.Rings()...), slices.Concat(w.rest[i].Outline.Rings()...)
		for k := range want {
			most = max(most, got[k].Dist(bend(want[k])))
		}
	}
	if n := testing.AllocsPerRun(3, func() { w.Bend(bent) }); n > 0 {
		t.Errorf("bending again makes %v allocations", n)
	}
	if each := len(w.weights) / len(w.counts); each > corners(cage)/4 {
		t.Errorf("a point has %d weights, in a cage of %d corners", each, corners(cage))
	}
	return most
}

func TestArtFollowsAnEvenMotionExactly(t *testing.T) {
	most := strays(t, func(p geom.Vec2) geom.Vec2 { return geom.V(2*p.X+p.Y, p.Y/2).Rotate(1).Add(geom.V(1e4, 7)) })
	if !(most < 1e-5) {
		t.Errorf("the art strays by %g", most)
	}
}

func TestArtFollowsABend(t *testing.T) {
	if most := strays(t, func(p geom.Vec2) geom.Vec2 { return geom.V(p.X+0.3*math.Sin(3*p.Y), p.Y) }); !(most < 0.015) {
		t.Errorf("the art strays by %g of a bend of 0.3", most)
	}
}

func TestArtFollowsItsOwnPieceAlone(t *testing.T) {
	dotAway := func(p geom.Vec2) geom.Vec2 {
		if p.X > 0.67 && p.Y < -0.58 {
			return p.Add(geom.V(3, 0))
		}
		return p
	}
	if most := strays(t, dotAway); !(most < 1e-5) {
		t.Errorf("the art strays by %g", most)
	}
}
