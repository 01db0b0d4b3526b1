package play

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

func TestAFrameFollowsTheSetUpAndEachStep(t *testing.T) {
	var seen []string
	p := visit(t, func(s *Sketch2D) {
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		s.Show(w)
		s.OnFrame(func() { seen = append(seen, fmt.Sprintf("%d %.0f %.0f", s.Frame(), 60*s.Time(), 60*w.Time())) })
	})
	p.step(2)
	p.list()
	p.send("reset", "")
	want(t, "frames", strings.Join(seen, ", "), "0 0 0, 1 1 1, 2 2 2, 0 0 0")
}

func TestTabsHaveTheirOwnStateAndTakeTurns(t *testing.T) {
	const tabs, steps = 4, 200
	all := map[float64]int{} // unguarded, as a newcomer would write it
	offer := playlist(opener(func(s *Sketch2D) {
		own := 0
		s.OnFrame(func() {
			own++
			all[s.Random(0, 1)]++
			s.Title = fmt.Sprint(own)
		})
	}), t.Output())[0]

	var running sync.WaitGroup
	for range tabs {
		running.Go(func() {
			sim, _ := offer.Open()
			for range steps {
				sim.Step()
			}
			var l display.List
			sim.(display.Sim2).Draw(&l)
			want(t, "a tab's frames", l.Title, fmt.Sprint(steps+1))
		})
	}
	running.Wait()
	want(t, "different random numbers", len(all), steps+1)
}

func TestASliderIsMovedFromBothSidesAndOutlastsAReset(t *testing.T) {
	var size, atSetUp *float64
	p := visit(t, func(s *Sketch3D) {
		size = s.Slider("size", 1, 9, 2)
		atSetUp = new(*size)
		want(t, "the same name", s.Slider("size", 0, 1, 0), size)
	})
	p.send("slide", `"name":"size","value":50`)
	p.send("slide", `"name":"other","value":5`)
	want(t, "after a slide past the end", *size, 9)
	p.send("reset", "")
	want(t, "in the next set-up", *atSetUp, 9)

	for written, shown := range map[float64]float64{4: 4, math.Inf(1): 9, math.NaN(): 1} {
		*size = written
		want(t, "on the page", p.header().Sliders[0].Value, shown)
	}
	want(t, "a toy's controls", p.header().Toy, false)
}

func TestKeysArePressedAndHeld(t *testing.T) {
	presses, frames := 0, 0
	p := visit(t, func(s *Sketch2D) {
		s.OnKey("ArrowLeft", "steer", func() { presses++ })
		s.WhileKey("left", "", func() { frames++ })
		s.OnKey(" ", "jump", func() {})
	})
	if got := p.header().Hints; !slices.Equal(got, []display.Hint{{Key: "left", Action: "steer"}, {Key: "space", Action: "jump"}}) {
		t.Errorf("the page lists %v", got)
	}
	key := func(kinds ...string) {
		for _, kind := range kinds {
			p.send(kind, `"key":"left"`)
		}
		p.step(3)
	}
	key("hold", "key")
	key("lift")
	want(t, "presses and frames", [2]int{presses, frames}, [2]int{1, 3})
	key("hold", "key", "lift")
	want(t, "with a tap between two frames", [2]int{presses, frames}, [2]int{2, 4})
}

func TestPointersDragThingsAndPressOnNothing(t *testing.T) {
	var (
		sketch          *Sketch2D
		ball            phys2d.Body
		clicks, pressed []geom.Vec2
	)
	p := visit(t, func(s *Sketch2D) {
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		sketch, ball = s, w.AddBody(phys2d.Circle(20), phys2d.BodyDef{Position: geom.V(100, 580)})
		s.Show(w)
		s.OnClick(func(at geom.Vec2) { clicks = append(clicks, at) })
		s.WhilePressed(func(at geom.Vec2) { pressed = append(pressed, at) })
	})
	want(t, "the pointer before any has come", sketch.Pointer(), geom.V(400, 300))
	p.point("hover", 0, 5, 6)
	want(t, "the pointer", sketch.Pointer(), geom.V(5, 6))

	p.point("press", 1, 100, 580)
	p.point("drag", 1, 300, 200)
	p.step(60)
	if ball.Position().Dist(geom.V(300, 200)) > 25 || len(clicks)+len(pressed) > 0 {
		t.Errorf("a dragged ball is at %v, with clicks %v and presses %v", ball.Position(), clicks, pressed)
	}

	p.point("press", 2, 10, 10)
	p.point("press", 3, 20, 20)
	p.point("release", 3, 20, 20)
	p.step(1)
	p.point("drag", 2, 30, 30)
	p.step(1)
	p.point("cancel", 2, 0, 0)
	p.step(1)
	want(t, "clicks", fmt.Sprint(clicks), "[{10 10} {20 20}]")
	want(t, "presses", fmt.Sprint(pressed), "[{10 10} {20 20} {30 30}]")

	p.point("cancel", 1, 0, 0)
	sketch.NoHands = true
	p.point("press", 4, ball.Position().X, ball.Position().Y)
	p.step(120)
	if len(clicks) != 3 || ball.Position().Y < 400 {
		t.Errorf("with no hands there are %d clicks, and the ball is at %v", len(clicks), ball.Position())
	}
}

func TestPointersInSpace(t *testing.T) {
	for _, follows := range []bool{false, true} {
		var (
			ball            phys3d.Body
			clicks, pressed []string
		)
		p := visit(t, func(s *Sketch3D) {
			w := phys3d.NewWorld(phys3d.Config{Gravity: geom.V3(0, -10, 0), Bounds: geom.Box{Min: geom.V3(-5, 1, -5), Max: geom.V3(5, 9, 5)}})
			ball = w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{Position: geom.V3(0, 1.5, 0)})
			s.Show(w)
			if s.OnClick(func(at geom.Vec3) { clicks = append(clicks, fmt.Sprint(at)) }); follows {
				s.WhilePressed(func(at geom.Vec3) { pressed = append(pressed, fmt.Sprint(at)) })
			}
		})
		p.aim("press", 0, 0)
		p.aim("drag", -3, 0)
		p.step(60)
		if p.aim("cancel", 0, 0); math.Abs(ball.Position().X+3) > 0.6 {
			t.Errorf("a dragged ball is at %v", ball.Position())
		}

		if p.aim("press", 2, 3); follows {
			p.aim("drag", 4, 3)
			p.step(1)
			want(t, "presses on the ground", fmt.Sprint(pressed), "[{4 1 3}]")
		} else {
			p.aim("click", 2, 3)
		}
		want(t, "clicks on the ground", fmt.Sprint(clicks), "[{2 1 3}]")
	}
}

func TestToolsWorkOnASketchsWorld(t *testing.T) {
	var w *phys2d.World
	p := visit(t, func(s *Sketch2D) {
		w = phys2d.NewWorld(phys2d.Screen(800, 600))
		s.Show(w)
	})
	p.send("reset", "")
	p.send("tool", `"name":"ball"`)
	p.point("press", 1, 400, 300)
	want(t, "bodies", len(slices.Collect(w.Bodies())), 1)
	want(t, "balls drawn", len(filled(p.list(), "coral")), 1)
}

// here returns the place of its caller, as a failure names it.
func here() string {
	_, _, line, _ := runtime.Caller(1)
	return fmt.Sprintf("sketch_test.go:%d: ", line)
}

func TestAMistakeStopsTheSketchAndNamesItsLine(t *testing.T) {
	var none []int
	world := func() *phys2d.World { return phys2d.NewWorld(phys2d.Config{}) }
	field := func(s *Sketch2D, f func()) {
		w := world()
		w.AddParticle(phys2d.ParticleDef{})
		w.AddField(phys2d.FieldDef{Kind: phys2d.Custom, Func: func(_, v geom.Vec2, _ float64) geom.Vec2 { f(); return v }})
		s.Show(w)
	}
	for _, c := range []struct {
		place, text string
		setUp       func(*Sketch2D)
	}{
		{here(), "runtime error: index out of range", func(*Sketch2D) { none[1]++ }},
		{here(), "panic: <b>", func(s *Sketch2D) { s.OnFrame(func() { panic("<b>") }) }},
		{here(), "panic: key", func(s *Sketch2D) { s.OnKey("a", "", func() { panic("key") }) }},
		{here(), "panic: click", func(s *Sketch2D) { s.OnClick(func(geom.Vec2) { panic("click") }) }},
		{here(), "panic: field", func(s *Sketch2D) { field(s, func() { panic("field") }) }},
		{here(), "panic: strings: negative", func(*Sketch2D) { _ = strings.Repeat("x", len(none)-1) }},
		{here(), "no font", func(*Sketch2D) { Must(0, errors.New("no font")) }},
		{here(), `"tael" is not a colour`, func(s *Sketch2D) { s.Circle("tael", geom.Vec2{}, 1) }},
		{"", `"nite" is not a colour`, func(s *Sketch2D) { s.Background = "nite" }},
		{here(), "Paint takes things of a phys2d.World, such as a Body, not a phys2d.Shape", func(s *Sketch2D) { s.Paint("red", phys2d.Circle(1)) }},
		{here(), "a Sketch2D shows a *phys2d.World", func(s *Sketch2D) { s.Show(phys3d.NewWorld(phys3d.Config{})) }},
		{here(), "Show was given nil", func(s *Sketch2D) { s.Show((*phys2d.World)(nil)) }},
		{here(), "a sketch can show only one world", func(s *Sketch2D) { s.Show(world()); s.Show(world()) }},
		{here(), "OnClick is for the set-up", func(s *Sketch2D) { s.OnFrame(func() { s.OnClick(func(geom.Vec2) {}) }) }},
		{here(), `the slider "x" needs a low`, func(s *Sketch2D) { s.Slider("x", 5, 1, 2) }},
		{here(), `the slider "x" runs from 0 to 1`, func(s *Sketch2D) { s.Slider("x", 0, 1, 2) }},
		{here(), `"" is not a key`, func(s *Sketch2D) { s.OnKey("", "", func() {}) }},
	} {
		p := visit(t, c.setUp)
		p.send("key", `"key":"a"`)
		p.point("press", 1, 9, 9)
		p.step(3)
		if got := p.header().Problem; !strings.Contains(got, ". "+c.place+c.text) {
			t.Errorf("the page says %q, want %s%s", got, c.place, c.text)
		}
		want(t, "reports of "+c.text, strings.Count(p.log.String(), c.place+c.text), 1)
	}
}

func TestAResetTriesAgain(t *testing.T) {
	runs := 0
	p := visit(t, func(*Sketch3D) {
		if runs++; runs == 1 {
			panic("the first time")
		}
	})
	if p.header().Problem == "" || !strings.Contains(p.log.String(), "goroutine") {
		t.Errorf("a panic in the set-up is not shown, or has no stack in the log: %s", p.log)
	}
	p.send("reset", "")
	want(t, "the problem", p.header().Problem, "")
}

func TestColors(t *testing.T) {
	want(t, "RGB", RGB(300, 127.6, math.NaN()), "#ff8000")
	want(t, "Fade", Color("white").Fade(0.5), "#ffffff80")
	want(t, "Mix", Color("black").Mix("#f00", 0.2), "#330000")
	want(t, "ToRGBA", Color("#ff000080").ToRGBA(), color.RGBA{R: 0x80, A: 0x80})
	for turn, name := range map[float64]Color{0: "coral", 0.5: "teal", -0.125: "pink", 7: "coral", -1e-20: "coral", math.Inf(1): "coral"} {
		want(t, fmt.Sprint("Rainbow of ", turn), Rainbow(turn).parsed(), name.parsed())
	}
}
