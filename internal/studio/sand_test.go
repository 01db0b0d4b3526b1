package studio

import (
	"bytes"
	"image"
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/splat"
)

// tile returns a sand 6 across and one grain thick, red on the left and blue on the right, whose front is at z = 0.
func tile(wet bool) *display.Sand {
	const cells = 50 // so that the grains fill more than a row of the page's texture
	s := display.NewSand(geom.V3(-3, -3, -6.0/cells), 6.0/cells, cells, cells, 1)
	for id := range cells * cells {
		at := s.Origin.Add(geom.V3(float64(id%cells)+0.5, float64(id/cells)+0.5, 0.5).Scale(s.CellSize))
		s.Add(id, at, display.Palette(3*(id%cells/(cells/2))), wet)
	}
	return s
}

func (e easel) paintSand(s *display.Sand, at geom.Vec3, turn geom.Rotation, more ...func(*display.List3)) *image.RGBA {
	e.Helper()
	return e.paint(nil, splat.Pose{}, append(more, func(l *display.List3) { l.ShowSand(s, at, turn) })...)
}

func TestSand(t *testing.T) {
	testenv.Need(t, Browsers...)
	s, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, c := range []struct {
		name string
		test func(easel)
	}{
		{"a picture keeps its colours, with no seams, however it is turned", sandPicture},
		{"grains and walls cast and take shadows", sandShadows},
		{"glass shows its edges, and hides little", sandGlass},
		{"edits give what a first frame does", sandEdits},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(easel{t, s}) })
	}
}

func sandPicture(e easel) {
	s, at := tile(false), geom.V3(1, 0.5, 0)
	for _, turn := range []geom.Rotation{{}, geom.Turn(geom.V3(0.3, -0.4, 1), 1), geom.Turn(geom.Vec3{Y: 1}, math.Pi-0.3)} {
		img := e.paintSand(s, at, turn)
		for side, paint := range map[float64]display.Color{-1: display.Palette(0), 1: display.Palette(3)} {
			colorAt := func(x, y float64) geom.Vec3 {
				c := seen(img, at.Add(turn.Rotate(geom.V3(side*x, y, 0))))
				return geom.V3(float64(c.R), float64(c.G), float64(c.B))
			}
			middle, want := colorAt(1.5, 0), geom.V3(float64(paint.R), float64(paint.G), float64(paint.B))
			if middle.Unit().Dist(want.Unit()) > 0.04 || middle.Len() < 0.75*want.Len() {
				e.Errorf("turned by %v, %v looks like %v", turn, want, middle)
			}
			flecks := 0
			for i := range 15 * 40 {
				if colorAt(0.7+float64(i%15)/10, float64(i/15)/10-2).Dist(middle) > 16 {
					flecks++
				}
			}
			if flecks > 20 { // in the row that is level with the eye, a buried face can take one sample
				e.Errorf("turned by %v, %d of 600 points of %v are unlike the rest", turn, flecks, paint)
			}
		}
	}
	if displaytest.Differing(e.paintSand(s, at, geom.Rotation{}), e.paintSand(tile(true), at, geom.Rotation{}), 12) < 0.05 {
		e.Error("liquid looks like dry sand")
	}
}

func sandShadows(e easel) {
	level, above := geom.Turn(geom.Vec3{X: 1}, -math.Pi/2), geom.Vec3{Y: 2}
	walls := display.NewSand(geom.V3(-3, -3, -1), 1, 6, 6, 1)
	walls.SetWalls(red.Color, func(geom.Vec3) bool { return true })
	bare := e.paint(nil, splat.Pose{}, overhead)
	shade := func(l *display.List3) { l.Sphere(geom.V3(-3.4, 5, 1), geom.Rotation{}, 0.8, red) }
	for name, s := range map[string]*display.Sand{"grains": tile(false), "walls": walls} {
		img, ground, top := e.paintSand(s, above, level, overhead), geom.V3(4.1, 0, -1), geom.V3(-1.3, 2, 0)
		if got, was := pixel(img, ground), pixel(bare, ground); brightness(got) > brightness(was)*3/4 {
			e.Errorf("the shadow of %s turns the ground from %v to %v", name, was, got)
		}
		if got, was := pixel(e.paintSand(s, above, level, overhead, shade), top), pixel(img, top); !reddish(got) || brightness(got) > brightness(was)*5/6 {
			e.Errorf("a shadow turns %s from %v to %v", name, was, got)
		}
	}
}

func sandGlass(e easel) {
	s, vessel := tile(false), display.NewGlassBox(geom.Box{Min: geom.V3(-4, -4, -3), Max: geom.V3(4, 4, 1)})
	bare := e.paintSand(s, geom.Vec3{}, geom.Rotation{})
	img := e.paintSand(s, geom.Vec3{}, geom.Rotation{}, func(l *display.List3) { l.Glass(vessel, geom.Vec3{}, geom.Rotation{}, display.Color{}) })
	gain := func(p geom.Vec3) int { return brightness(seen(img, p)) - brightness(seen(bare, p)) }
	if edge, through, beside := gain(geom.V3(4, 0, 1)), gain(geom.V3(-1, 0, 0)), gain(geom.V3(6, 0, 0)); edge < 40 || through <= 0 || through > 30 || beside != 0 {
		e.Errorf("it brightens its edge by %d, the sand by %d, and what is beside it by %d", edge, through, beside)
	}
}

func sandEdits(e easel) {
	s, turn := display.NewSand(geom.V3(-4, -3, -0.5), 0.2, 40, 30, 5), geom.Turn(geom.V3(1, 1, 0), 0.5)
	var edited *image.RGBA
	for steps := range 3 {
		displaytest.Dune(s, steps)
		edited = e.paintSand(s, geom.Vec3{}, turn)
	}
	none := e.paint(nil, splat.Pose{})
	if whole := e.paintSand(s, geom.Vec3{}, turn); !bytes.Equal(edited.Pix, whole.Pix) || displaytest.Differing(whole, none, 24) < 0.05 {
		e.Error("the two differ, or show no sand")
	}
}
