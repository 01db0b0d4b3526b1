package scenes_test

import (
	"sync"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/internal/stage/toystage"
)

var builtToys sync.Map // of *toystage.Stage, by path

// openToy returns a gallery toy at its start, and a hand to play with it. Its kits are
// built once, and coarsely.
func openToy(t *testing.T, path string) (*toystage.Stage, *stagetest.Hand) {
	t.Helper()
	built, ok := builtToys.Load(path)
	if !ok {
		file := read(t, path).(*scenefile.FileToy)
		file.Coarsen(stagetest.Coarseness)
		s, err := toystage.New(file)
		if err != nil {
			t.Fatal(err)
		}
		built, _ = builtToys.LoadOrStore(path, s)
	}
	s := built.(*toystage.Stage).Clone()
	return s, stagetest.NewHand(s)
}

func TestEveryToyStartsInViewStaysInItsAreaAndGoesHome(t *testing.T) {
	eachFile(t, "toy", func(t *testing.T, path string) {
		s, hand := openToy(t, path)
		toy := s.Toy()
		var homes []geom.Vec3
		for p := range toy.Parts() {
			if homes = append(homes, p.Position()); !hand.Sees(p.Position()) {
				t.Errorf("%s starts out of view", p.Name())
			}
		}
		watch := func(seconds float64) {
			for range int(10 * seconds) {
				hand.Wait(0.1)
				for p := range toy.Parts() {
					if p.Free() && !toy.Area().Contains(p.Position()) {
						t.Fatalf("after %.2f s, %s is at %.2f", s.Time(), p.Name(), p.Position())
					}
				}
			}
		}

		var first display.List3
		s.Draw(&first)
		for _, hint := range first.Hints {
			s.Key(hint.Key)
			watch(0.2)
		}
		for _, slider := range first.Sliders[:min(len(first.Sliders), 3)] {
			s.Slide(slider.Name, slider.Max)
			watch(0.2)
		}
		for _, at := range []geom.Vec3{homes[len(homes)-1], homes[0]} {
			if hand.Press(at) {
				hand.Move(toy.Area().Max, 0.25)
				hand.Release()
			}
			watch(0.7)
		}
		file := read(t, path).(*scenefile.FileToy)
		leaveAlone(t, 0, asksToy(file), func() { watch(1) }, func() vitals {
			s.Draw(new(display.List3))
			return vitals3(toy.World())
		})

		s.GoHome()
		hand.Wait(0.5)
		for p := range toy.Parts() {
			// A rope or a cloth wakes what it is tied to as soon as that is back.
			if tugged := len(toy.Model().Nodes) > 0 && p.Position().Dist(p.Home()) < toy.Radius()/10; p.Free() && !tugged {
				t.Errorf("%s did not go home", p.Name())
			}
		}
	})
}
