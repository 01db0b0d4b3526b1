package scenes_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/phys2d"
)

func TestTheHarbourKeepsItsCargoDryAndItsYachtUpright(t *testing.T) {
	s := open(t, "harbour.yaml")
	sea, yacht := s.Handle("sea").(phys2d.Water), s.Handle("yacht").(phys2d.Body)
	for range 25 * display.Rate {
		s.Step()
	}
	for _, name := range []string{"cargo.first", "cargo.last", "crates.first", "crates.last"} {
		if b := s.Handle(name).(phys2d.Body); sea.Submerged(b) > 0 || math.Abs(b.Angle()) > 0.1 {
			t.Errorf("%s is at %.2f", name, b.Pose())
		}
	}

	s.Press(displaytest.Down(0), yacht.Pose().ToWorld(geom.V(0.1, 4.2)), 0.1)
	s.Drag(displaytest.Far(0), yacht.Position().Add(geom.V(-3, 1.5)))
	heel := 0.0
	for step := range 12 * display.Rate {
		if s.Step(); step == 2*display.Rate {
			heel = yacht.Angle()
			s.Cancel(0)
		}
	}
	if math.Abs(heel) < 0.5 || math.Abs(yacht.Angle()) > 0.1 {
		t.Errorf("pulled over to %.2f radians, the yacht came back to %.2f", heel, yacht.Angle())
	}
}
