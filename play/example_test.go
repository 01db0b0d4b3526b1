package play_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/play"
	"github.com/jostle/jostle/sand"
	"github.com/jostle/jostle/scene"
)

// film stands in for play.Run, so that an example ends: it runs a sketch for some seconds, with no browser.
func film(seconds float64, setUp func(*play.Sketch2D)) {
	folder := play.Must(os.MkdirTemp("", "sketch"))
	defer os.RemoveAll(folder)
	if err := play.Render(context.Background(), filepath.Join(folder, "last.svg"), setUp, play.RenderOptions{Seconds: seconds}); err != nil {
		fmt.Println(err)
	}
}

func ExampleRun() {
	play.Run(func(s *play.Sketch2D) {
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		s.Show(w)
		size := s.Slider("size", 10, 80, 40)
		s.OnClick(func(at phys2d.Vec2) {
			w.AddBody(phys2d.Box(*size, *size), phys2d.BodyDef{Position: at})
		})
		s.OnKey("c", "clear", w.Clear)
	})
}

func ExampleRun_space() {
	play.Run(func(s *play.Sketch3D) {
		room := geom.Box{Min: phys3d.V(-4, 0, -4), Max: phys3d.V(4, 5, 4)}
		w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0), Bounds: room})
		s.Show(w)
		s.OnClick(func(at phys3d.Vec3) {
			w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{Position: at.Add(phys3d.V(0, 3, 0))})
		})
	})
}

func ExampleRender() {
	folder := play.Must(os.MkdirTemp("", "sketch"))
	defer os.RemoveAll(folder)

	orbit := func(s *play.Sketch2D) {
		middle := geom.V(400, 300)
		s.Circle("amber", middle, 60)
		s.OnFrame(func() { s.Circle("blue", middle.Add(geom.Polar(200, 6*s.Time())), 20) })
	}
	err := play.Render(context.Background(), filepath.Join(folder, "orbit.gif"), orbit, play.RenderOptions{Seconds: 1, Width: 80, Height: 60})
	fmt.Println(play.Must(os.ReadDir(folder)), err)
	// Output: [- orbit.gif] <nil>
}

// A frame function reads what happened in the step before it.
func ExampleSketch_OnFrame() {
	film(0.6, func(s *play.Sketch2D) {
		w := phys2d.NewWorld(phys2d.Screen(800, 600))
		ball := w.AddBody(phys2d.Circle(20), phys2d.BodyDef{Position: phys2d.V(400, 500)})
		s.Show(w)
		s.OnFrame(func() {
			for range w.Events().Hits {
				s.Paint("coral", ball)
				fmt.Printf("bump at %.1f s\n", s.Time())
			}
		})
	})
	// Output: bump at 0.4 s
}

func ExampleSketch2D_Show_scene() {
	const file = "bodies: [{name: ball, circle: 0.5, at: [0, 5]}]"
	film(1, func(s *play.Sketch2D) {
		level := play.Must(scene.Parse2D("level.yaml", []byte(file)))
		s.Show(level)

		ball, _ := level.Body("ball")
		s.OnFrame(func() {
			if s.Frame() == 60 {
				fmt.Printf("%.0f m/s\n", ball.Velocity().Len())
			}
		})
	})
	// Output: 10 m/s
}

func ExampleSketch2D_Show_sand() {
	var grains *sand.World2D
	film(3, func(s *play.Sketch2D) {
		grains = play.Must(sand.New2D(sand.Config2D{Width: 40, Height: 30, Gravity: geom.V(0, 600)}))
		grains.Fill(sand.Circle(geom.V(20, 10), 5), sand.FillDef{Color: play.Color("pink").ToRGBA()})
		s.Show(grains)
	})
	fmt.Println(grains.Still())
	// Output: true
}

func ExampleColor() {
	fmt.Println(play.RGB(255, 128, 0), play.Color("white").Fade(0.5), play.Rainbow(0.5))
	// Output: #ff8000 #ffffff80 #45c4b0
}
