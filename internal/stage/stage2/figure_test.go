package stage2

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

const (
	frame = "outline: [[[-1, -1], [1, -1], [1, 1], [-1, 1]], [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]]"
	// flagSVG is 40 by 20, with a blue square over the top left of a red field.
	flagSVG = `<svg xmlns="http://www.w3.org/2000/svg"><rect width="40" height="20" fill="red"/><rect width="10" height="10" fill="blue"/></svg>`
)

func TestOutlinesHaveTheSizesWritten(t *testing.T) {
	for shape, want := range map[string]struct{ width, height, area float64 }{
		"outline: [[0, 0], [4, 0], [1, 1], [0, 3]]": {4, 3, 3.5},
		frame:                             {2, 2, 3},
		frame + ", fill_rule: nonzero":    {2, 2, 4},
		frame + ", rounded: 0.25":         {2.5, 2.5, 5.75 + math.Pi/16},
		"svg: '" + flagSVG + "'":          {1, 0.5, 0.5},
		"size: 6, svg: '" + flagSVG + "'": {6, 3, 18},
		"shapes: [{svg: '" + flagSVG + "', angle: 90deg}, {box: [1, 1], at: [0, 1]}]": {1, 2, 1.5},
	} {
		got := start(t, "bodies: [{name: b, "+shape+"}]").body("b").Shape()
		at(t, shape+": the size", got.Bounds(phys2d.Pose{}).Size(), want.width, want.height, 0.01)
		near(t, shape+": the area", got.Area(), want.area, 0.02)
	}
}

func TestTextIsCentredAndUprightEitherWayUp(t *testing.T) {
	for world, top := range map[string]float64{"{}": 3.2, "{gravity: [0, 10]}": -3.2} {
		shape := start(t, "world: "+world+"\nbodies: [{name: b, text: T, size: 10, font: bold}]").body("b").Shape()
		at(t, world+": the middle", shape.Bounds(phys2d.Pose{}).Center(), 0, 0, 0.01)
		if !shape.Contains(geom.V(2, top)) || shape.Contains(geom.V(2, -top)) {
			t.Errorf("%s: the T's bar is not at the top", world)
		}
	}
}

func TestLinesOfTextAlign(t *testing.T) {
	var x []float64
	for _, align := range []string{"left", "center", "right"} {
		s := start(t, `bodies: [{name: b, text: "HHH\nH", line_height: 2, split: pieces, align: `+align+`}]`)
		lowest := slices.MinFunc(s.bodies, func(a, b *body) int { return int(a.Position().Y - b.Position().Y) })
		near(t, align+": the second line's height", lowest.Position().Y, -1, 0.01)
		x = append(x, lowest.Position().X)
	}
	if x[0] > -0.5 || math.Abs(x[1]) > 0.01 || x[2] < 0.5 {
		t.Errorf("the short line is at %.2f", x)
	}
}

func TestASplitShapeIsABodyForEachPartWhereItWasDrawn(t *testing.T) {
	s := start(t, weightless+"bodies: [{name: b, size: 4, at: [10, 0], mass: 8, split: elements, svg: '"+flagSVG+"'}]")
	s.run(30) // the parts touch, and must not push each other away
	at(t, "the blue square", s.body("b.1").Position(), 8.5, 0.5, 0.01)
	near(t, "its mass", s.body("b.1").Mass(), 1, 1e-3)
	near(t, "the red field's", s.body("b.0").Mass(), 7, 1e-3)
	if got := s.frame().Shapes; len(got) != 2 || got[0].Fill.String() != "#ff0000" || got[1].Fill.String() != "#0000ff" {
		t.Errorf("the shapes are %+v", got)
	}
}

func TestAnOutlineIsDrawnAsOneShapeInItsOwnColoursOrTheFiles(t *testing.T) {
	for body, want := range map[string][]string{
		frame + `, color: "#123456"`:               {"#123456", "#123456"}, // the second is the hole
		"svg: '" + flagSVG + "'":                   {"#ff0000", "#0000ff"},
		"svg: '" + flagSVG + `', color: "#123456"`: {"#123456"},
	} {
		l := start(t, "bodies: [{"+body+"}]").frame()
		if got := fills(l); !slices.Equal(got, want) || l.Shapes[0].Kind != display.Region {
			t.Errorf("%s: got %v, want a region in %v", body, got, want)
		}
	}
}

// loadAmong builds a scene that lies in a folder with some drawings and a font.
func loadAmong(t *testing.T, text string) (*Stage, error) {
	t.Helper()
	dir := t.TempDir()
	for name, data := range map[string]string{
		"s.yaml": text, "flag.svg": flagSVG, "cut.svg": flagSVG[:60], "mono.ttf": string(gomono.TTF),
		"worded.svg": strings.Replace(flagSVG, "</svg>", "\n<text>hello</text></svg>", 1),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	file, err := scenefile.Load(filepath.Join(dir, "s.yaml"))
	if err != nil {
		return nil, err
	}
	return New(file.(*scenefile.File2))
}

func TestFilesAreFoundBesideTheSceneAndWarnOnce(t *testing.T) {
	s, err := loadAmong(t, "bodies:\n- {name: b, text: iii, font: mono.ttf, split: pieces}\n- {svg: worded.svg}\n- {svg: worded.svg}")
	if err != nil {
		t.Fatal(err)
	}
	near(t, "two letters of a fixed width", s.body("b.4").Position().X-s.body("b.0").Position().X, 1.2, 0.01)
	if got := s.Warnings(); len(got) != 1 || !strings.Contains(got[0], "s.yaml:3:4: bodies[1].svg: warning: worded.svg: line 2") {
		t.Errorf("the warnings are %q", got)
	}
}

func TestAFileThatCannotBeUsedIsNamed(t *testing.T) {
	for body, want := range map[string]string{
		"svg: falg.svg":           `unknown file "falg.svg"; did you mean "flag.svg"?`,
		"svg: flag":               `did you mean "flag.svg"?`,
		"svg: art/flag.svg":       `art" to hold "flag.svg"`,
		"svg: .":                  "is not a file",
		"svg: cut.svg":            "bodies[0].svg: cut.svg: ",
		"text: a, font: flag.svg": "bodies[0].font: flag.svg: not a TrueType or OpenType font",
	} {
		if _, err := loadAmong(t, "\nbodies: [{"+body+"}]"); err == nil || !strings.Contains(err.Error(), "s.yaml:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", body, err, want)
		}
	}
}
