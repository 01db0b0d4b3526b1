package scenes_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/lab"
)

func TestTheCubeIsTurnedByRowsRolledByCentresAndSolvedByGoingHome(t *testing.T) {
	s, hand := openToy(t, "cube.yaml")
	is := func(name string, x, y, z float64) {
		t.Helper()
		hand.Wait(0.4)
		lab.NearVec(t, name, s.Toy().Part(name).Position(), geom.V3(x, y, z), 0.05)
	}
	hand.Carry(geom.V3(1, -1, 1.5), geom.V3(1, 1, 1.5))
	is("UFR", 1, 1, -1)
	is("UF", 0, 1, 1)
	hand.Carry(geom.V3(-1, 0, 1.5), geom.V3(1, 0, 1.5))
	is("F", 1, 0, 0)
	is("UF", 0, 1, 1)
	hand.Carry(geom.V3(0, 0, 1.5), geom.V3(0, -2, 1.5))
	is("UF", 0, -1, 1)
	is("UFL", -1, -1, 1)

	s.GoHome()
	s.Key("c")
	hand.Wait(1.5)
	is("UF", 0, -1, -1)
	is("UFR", 1, 1, 1)
}

func TestTheChestOpensAndGivesUpItsTreasure(t *testing.T) {
	s, hand := openToy(t, "chest.yaml")
	lid, ruby := s.Toy().Part("lid"), s.Toy().Part("ruby")
	hasp := geom.V3(0.2, 1.08, 0.68)
	hand.Carry(hasp, geom.V3(0.2, 1.8, 0.4))
	hand.Wait(1)
	lab.Equal(t, "the travel of a lid that was let go half way", lid.Travel(), 0)
	hand.Carry(hasp, geom.V3(0.2, 2.3, -1.1))
	hand.Wait(1)
	lab.Near(t, "its travel when it was lifted right up", lid.Travel(), lid.Joint().Limits.Max, 1e-9)
	lab.Equal(t, "whether that disturbed the ruby", ruby.Position().Dist(ruby.Home()) > 0.02, false)

	hand.Press(ruby.Position())
	hand.Move(geom.V3(0, 1.6, 0), 0.4)
	hand.Move(geom.V3(-1.7, 1.4, 0), 0.4)
	hand.Wait(0.4)
	hand.Release()
	hand.Wait(1.5)
	lab.Below(t, "the ruby's height", ruby.Position().Y, 0.2)

	hand.Carry(geom.V3(0.25, 0.5, 0.65), geom.V3(1.2, 1.2, 0.65))
	hand.Wait(1.5)
	body := s.Toy().Part("body")
	lab.Above(t, "how far the chest was carried", body.Position().X, 0.5)
	lab.Below(t, "a coin's distance from it", s.Toy().Part("coins.2").Position().Dist(body.Position()), 1)
}

func TestTheSwordSticksAndThenComesOut(t *testing.T) {
	s, hand := openToy(t, "sword.yaml")
	sword := s.Toy().Part("sword")
	hand.Press(geom.V3(0, 2.75, 0))
	hand.Move(geom.V3(0, 3.1, 0), 0.3)
	hand.Wait(0.3)
	lab.Near(t, "the travel under a light pull", sword.Travel(), 0, 1e-3)
	hand.Move(geom.V3(0, 3.35, 0), 0.2)
	hand.Wait(0.5)
	lab.Near(t, "the travel under a hard one", sword.Travel(), 0.6, 0.05)
	hand.Move(geom.V3(0, 3.9, 0), 0.3)
	hand.Move(geom.V3(2, 3.9, 0), 0.5)
	hand.Wait(0.5)
	lab.Near(t, "how far aside it is carried", sword.Position().X, 2, 0.3)
	hand.Release()
	hand.Wait(3)
	lab.Below(t, "its height once it is dropped", sword.Position().Y, 1.2)
}

func TestTheMusicBoxPlaysAsItIsWound(t *testing.T) {
	s, hand := openToy(t, "musicbox.yaml")
	crank, lid, dancer := s.Toy().Part("crank"), s.Toy().Part("lid"), s.Toy().Part("dancer")
	knob := func(angle float64) geom.Vec3 {
		return geom.V3(0, 0.5, 1.05).Add(geom.Turn(geom.V3(0, 0, -1), angle).Rotate(geom.V3(0.3, -0.1, 0)))
	}
	hand.Press(knob(0))
	for i := range 48 {
		hand.Move(knob(float64(i+1)*math.Pi/12), 2.0/display.Rate)
	}
	hand.Wait(0.5)
	lab.Near(t, "the crank's travel", crank.Travel(), 4*math.Pi, 0.2)
	_, angle := dancer.Pose().Rotation.AxisAngle()
	lab.Near(t, "the dancer's turn", angle, 2*math.Pi-0.3*crank.Travel(), 0.01)

	for i := range 12 {
		hand.Move(knob(float64(i+1)*math.Pi/12), 2.0/display.Rate)
	}
	hand.Release()
	hand.Wait(2)
	lab.Above(t, "the crank's travel after a flick", crank.Travel(), 8*math.Pi)

	hand.Tap(geom.V3(0.3, 1.7, -1))
	for range 60 {
		hand.Wait(1.0 / display.Rate)
		fingertips := dancer.Pose().Move(geom.V3(-0.52, 1.6, -0.3))
		lab.Below(t, "how far the dancer is into the lid", lid.Pose().Rotation.Inverse().Rotate(fingertips.Sub(lid.Joint().At.Or(geom.Vec3{}))).Y, 0.14)
	}
	lab.Equal(t, "the lid's travel after a tap", lid.Travel(), 0)
}
