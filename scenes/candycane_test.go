package scenes_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestTheCandyCaneTiltsAndThenSnapsPieceByPiece(t *testing.T) {
	s, hand := openToy(t, "candy-cane.yaml")
	cane := s.Toy()
	tip, end := cane.Part("tip"), geom.V3(1.24, 3, 0.2)

	if !hand.Press(end) {
		t.Fatal("the tip cannot be held")
	}
	hand.Move(end.Add(geom.Vec3{X: 0.25 * cane.Radius()}), 0.2)
	hand.Wait(0.4)
	if _, tilt := tip.Pose().Rotation.AxisAngle(); tip.Free() || tilt < 0.05 || tilt > 0.12 {
		t.Errorf("a gentle pull tilts the tip by %.3f rad; free: %v", tilt, tip.Free())
	}
	hand.Move(geom.V3(2.8, 1, 0.2), 0.3)
	hand.Wait(0.3)
	hand.Release()
	hand.Wait(1)
	if !tip.Free() || tip.Position().Y > 0.7 || cane.Part("crook").Free() {
		t.Errorf("after a hard pull the tip is at %.2f, and should have fallen alone", tip.Position())
	}

	// The neck takes the crook with it.
	hand.Carry(geom.V3(0, 2.9, 0.2), geom.V3(-2.2, 1.5, 0.2))
	hand.Wait(1.5)
	if crook, shaft := cane.Part("crook"), cane.Part("shaft"); !cane.Part("neck").Free() || crook.Free() || crook.Position().Y > 1.2 || shaft.Position().Dist(shaft.Home()) > 0.05 {
		t.Errorf("the crook is at %.2f and the shaft at %.2f", crook.Position(), shaft.Position())
	}
}
