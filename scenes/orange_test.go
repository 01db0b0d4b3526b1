package scenes_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestTheOrangesWedgesComeOutAndSnapBackAndItsLeafBreaksOff(t *testing.T) {
	s, hand := openToy(t, "orange.yaml")
	wedge, leaf := s.Toy().Part("wedges.6"), s.Toy().Part("leaf")
	if !hand.Carry(wedge.Position(), geom.V3(2.2, 1.2, 1.8)) {
		t.Fatal("no wedge can be picked up")
	}
	hand.Wait(1.5)
	for p := range s.Toy().Parts() {
		if p.Free() != (p == wedge) {
			t.Errorf("with one wedge pulled out, %s is free: %t", p.Name(), p.Free())
		}
	}

	hand.Carry(wedge.Position(), wedge.Home())
	if hand.Wait(0.5); wedge.Free() || wedge.Position().Dist(wedge.Home()) > 1e-6 {
		t.Errorf("brought back, the wedge is at %.2f, and not at %.2f", wedge.Position(), wedge.Home())
	}

	hand.Carry(leaf.Position(), geom.V3(-2.4, 2, 1))
	if hand.Wait(1); !leaf.Free() {
		t.Error("the leaf held")
	}
}
