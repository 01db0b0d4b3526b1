package scenes_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/player"
)

type rewinder interface {
	display.Sim
	display.Rewinder
	Hash() uint64
}

// goesBack plays rounds with a scene, and holds it to the same looks and hashes when it has been taken back or
// forward to the start of one. Each round presses every key, and ends with something still held.
func goesBack(t *testing.T, s rewinder, hints []display.Hint, pull func(round int), look func() string) {
	play := func(round int) string {
		s.Cancel(0)
		for _, hint := range hints {
			s.Key(hint.Key)
		}
		pull(round)
		for range 8 {
			s.Step()
		}
		return fmt.Sprint(look(), s.Hash())
	}
	var backs []func()
	var starts, ends []string
	for round := range 3 {
		back, _ := s.Mark()
		backs, starts = append(backs, back), append(starts, look())
		ends = append(ends, play(round))
	}
	for _, round := range []int{1, 0, 2} {
		if backs[round](); look() != starts[round] {
			t.Errorf("back at the start of round %d, it looks different", round)
		}
		if play(round) != ends[round] {
			t.Errorf("round %d ends differently the second time", round)
		}
	}
}

func TestEverySceneGoesBackToJustHowItWas(t *testing.T) {
	eachFile(t, "2D", func(t *testing.T, path string) {
		s, frame := open(t, path), new(display.List)
		s.Draw(frame)
		view := frame.View
		goesBack(t, s, frame.Hints, func(round int) {
			at := view.Min.Lerp(view.Max, 0.3+0.2*float64(round))
			s.Add("ball", at.Add(geom.V(0, view.Size().Y/8)), view.Size().Y/20, 1)
			s.ClickAt(at)
			s.Press(displaytest.Down(0), at, view.Size().Len())
			s.Drag(displaytest.Far(0), view.Center())
		}, func() string {
			var l display.List
			s.Draw(&l)
			digest := crc32.NewIEEE()
			if _, _ = fmt.Fprint(digest, l.Shapes, l.Points, l.Labels, l.Banner, l.Hints); l.Sand.Sand != nil {
				_, _ = fmt.Fprint(digest, l.Sand.Walls, len(l.Sand.Grains), l.Sand.Grains[:min(len(l.Sand.Grains), 500)])
			}
			return fmt.Sprint(digest.Sum32())
		})
	})

	inSpace := func(t *testing.T, s interface {
		rewinder
		display.Sim3
	},
	) {
		frame := new(display.List3)
		s.Draw(frame)
		view := frame.View.Settled()
		aside := func(share float64) hands.Ray {
			return towards(view, view.Target.Add(view.Up.Scale(share*view.Eye.Dist(view.Target))))
		}
		goesBack(t, s, frame.Hints, func(round int) {
			s.Click(aside(-0.05))
			if s.Press(displaytest.Down(0), aside(0.02*float64(round))) {
				s.Drag(displaytest.Far(0), aside(0.2))
			}
		}, func() string {
			var l display.List3
			s.Draw(&l)
			pose := fmt.Sprint(l.Splats.Pose)
			l.Sounds, l.Splats = display.Sounds{}, display.Splats{}
			return fmt.Sprint(crc32.ChecksumIEEE(lab.Must(new(player.Encoder).Encode3(&l, 0))), pose)
		})
	}
	eachFile(t, "3D", func(t *testing.T, path string) { inSpace(t, open3(t, path)) })
	eachFile(t, "toy", func(t *testing.T, path string) {
		s, _ := openToy(t, path)
		inSpace(t, s)
	})
}
