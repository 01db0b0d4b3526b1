package scenes_test

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// shelf is that scene, as it is seen in a window of the usual size.
type shelf struct {
	*stage3.Stage
	hand *stagetest.Hand
}

// flick lifts a thing by a height, and then throws it at a velocity, as the camera sees them.
func (s shelf) flick(name string, lift float64, velocity geom.Vec2) phys3d.Body {
	const swing = 0.17 // s
	b := s.Handle(name).(phys3d.Body)
	lifted := b.Center().Add(geom.Vec3{Y: lift})
	s.hand.Press(b.Center())
	s.hand.Move(lifted, 0.5)
	s.hand.Move(lifted.Add(geom.V3(velocity.X, velocity.Y, 0).Scale(swing)), swing)
	s.hand.Release()
	return b
}

// toppled counts the bodies with a word in their names that no longer stand where they did.
func (s shelf) toppled(word string, homes map[string]geom.Vec3) (n int) {
	for name, b := range s.Bodies() {
		if strings.Contains(name, word) && b.Position().Dist(homes[name]) > 0.03 {
			n++
		}
	}
	return n
}

func TestTheShelf(t *testing.T) {
	s := shelf{Stage: open3(t, "shelf.yaml")}
	s.hand = stagetest.NewHand(s)
	homes := map[string]geom.Vec3{}
	for name, b := range s.Bodies() {
		homes[name] = b.Position()
	}
	play := func(name string, test func(t *testing.T)) {
		s.Reset()
		t.Run(name, test)
	}
	wait := func(t *testing.T, seconds float64) {
		for range int(10 * seconds) {
			s.hand.Wait(0.1)
			for name, b := range s.Bodies() {
				if !s.hand.Sees(b.Position()) {
					t.Fatalf("after %.1f s, %s is out of view at %.2f", s.Time(), name, b.Position())
				}
			}
		}
	}

	play("has every preset, at rest and within reach", func(t *testing.T) {
		wait(t, 1)
		lab.Equal(t, "the things that moved", s.toppled("", homes), 0)
		for _, m := range material.Presets() {
			b := s.flick(m.Name, 0.15, geom.Vec2{})
			lab.Equal(t, "the material", b.Material(), m)
			lab.Near(t, "the lift of the "+m.Name, b.Position().Y-homes[m.Name].Y, 0.15, 0.04)
			s.Key("b")
			s.hand.Wait(0.1)
		}
	})
	play("has a hoop that a basketball goes through", func(t *testing.T) {
		ball, hoop := s.flick("basketball", 0.2, geom.V(3, 3)), homes["hoop"]
		for ball.Velocity().Y > 0 || ball.Position().Y > hoop.Y-0.1 {
			s.Step()
		}
		lab.NearVec(t, "where it falls", ball.Position(), hoop, 0.22)
	})
	play("keeps what flies in view, and lets it come to rest", func(t *testing.T) {
		for _, name := range []string{"flying-disc", "paper-plane", "shuttlecock"} {
			b := s.flick(name, 0.5, geom.V(5, 1.5))
			wait(t, 8)
			lab.Above(t, "how far the "+name+" went", b.Position().X-homes[name].X, 1.5)
			lab.Equal(t, "it is asleep", b.Asleep(), true)
		}
	})
	play("has cans and skittles to knock down, and puts them back", func(t *testing.T) {
		s.flick("softball", 0.25, geom.V(6, 1.3))
		wait(t, 1.5)
		lab.Above(t, "the cans that fell", s.toppled("can", homes), 2)
		s.Key("b")
		s.flick("bowling-ball", 0.05, geom.V(4, 0))
		wait(t, 2)
		lab.Above(t, "the skittles that fell", s.toppled("skittle", homes), 3)
		s.Key("b")
		wait(t, 1)
		lab.Equal(t, "the things out of place", s.toppled("", homes), 0)
	})
}
