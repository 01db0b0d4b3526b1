package scenes_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/toy"
)

func chessSquare(p geom.Vec3) geom.Vec2 { return geom.V(math.Floor(p.X), math.Floor(p.Z)) }

func TestTapsOnTheChessBoardLandOnTheirOwnSquares(t *testing.T) {
	s, _ := openToy(t, "chess.yaml")
	set, r := s.Toy(), rand.New(rand.NewPCG(1, 2))
	for _, eye := range []geom.Vec3{{X: 5, Y: 9, Z: 12}, {X: -13, Y: 5, Z: 3}} { // from 35 and 20 degrees up
		camera, taps, wrong := hands.Camera{Eye: eye}, 0, 0
		for range 5000 {
			aim := geom.V3(8*r.Float64()-4, 0, 8*r.Float64()-4)
			pixel, _ := camera.Pixel(aim)
			hit, ok := set.Pick(camera.Ray(hands.Pointer{Pixel: pixel}))
			if ok && hit.Part != 0 {
				continue // a piece is in the way
			}
			if taps++; !ok || chessSquare(hit.Point) != chessSquare(aim) {
				wrong++
			}
		}
		if taps < 2500 || wrong*1000 > taps {
			t.Errorf("from %v, %d of %d taps missed their squares", eye, wrong, taps)
		}
	}
}

func TestAChessPieceMovesAndLeavesTheRestStanding(t *testing.T) {
	s, hand := openToy(t, "chess.yaml")
	pawn, e4 := s.Toy().Part("white_pawn.4"), geom.V3(0.5, 0, 0.5)
	head := geom.Vec3{Y: 0.8}
	if !hand.Carry(geom.V3(0.5, 0, 2.5).Add(head), e4.Add(head)) {
		t.Fatal("the pawn cannot be held")
	}
	hand.Wait(2)
	pieces := 0
	for p := range s.Toy().Parts() {
		if p.Name() == toy.BodyName {
			continue
		}
		want := p.Home()
		if pieces++; p == pawn {
			want = e4
		}
		if at := p.Position(); chessSquare(at) != chessSquare(want) || math.Abs(at.Y-p.Home().Y) > 0.03 {
			t.Errorf("%s is at %.2f, and began at %.2f", p.Name(), at, p.Home())
		}
	}
	if pieces != 32 {
		t.Errorf("there are %d pieces", pieces)
	}
}
