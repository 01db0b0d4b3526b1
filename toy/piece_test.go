package toy_test

import (
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// peg is a small block that stands on the base.
func peg(x float64) splat.Cloud { return block(v(x, 0.15, 0), v(0.2, 0.3, 0.2)) }

func pegFront(x float64) geom.Vec3 { return v(x, 0.2, 0.1) }

func above(y float64) func(geom.Vec3) bool { return func(p geom.Vec3) bool { return p.Y > y } }

func TestARigSharesOutTheSplats(t *testing.T) {
	scan, hat := cube(), block(v(0, 1.1, 0), v(0.5, 0.2, 0.5))
	b := set(t, toy.Def{Splats: scan, Pieces: []toy.Piece{
		{Name: "hat", Region: above(1), Splats: hat},
		{Name: "belt", Region: phys3d.Box(2, 0.6, 2).At(v(0, 0.9, 0)).Contains},
	}})
	var want [3]int
	for _, s := range scan.Splats {
		switch y := s.Center().Y; {
		case y < 0.6:
			want[0]++
		case y <= 1:
			want[2]++
		}
	}
	want[1] = len(hat.Splats) // which stands in for the top of the scan
	var got [3]int
	for _, part := range b.Model().Parts {
		got[part]++
	}
	lab.Equal(t, "the splats of each part", got, want)
	lab.Equal(t, "poses", len(b.Pose().Parts), 3)
}

func TestPiecesStayPutUntilPickedUpOrKnocked(t *testing.T) {
	floating := block(v(0.6, 0.9, 0), v(0.2, 0.2, 0.2))
	b := set(t, toy.Def{Splats: base(), Fixed: true, Pieces: []toy.Piece{
		{Name: "a", Splats: peg(-0.5)}, {Name: "b", Splats: peg(0)}, {Name: "c", Splats: floating},
		{Name: "sunk", Splats: block(v(-0.6, 0, -0.4), v(0.2, 0.3, 0.2))},
	}})
	f := b.press(pegFront(-0.5))
	lab.Equal(t, "lifted at 6 pixels", f.jump(0, -6).b.Part("a").Free(), false)
	lab.Equal(t, "lifted at 8 pixels", f.jump(0, -2).b.Part("a").Free(), true)
	f.wait(1)
	lab.Equal(t, "how far b has gone", strayed(b.Part("b")), 0)
	f.move(v(0.5, 0.05, 0), 0.3).wait(1)
	lab.Above(t, "how far b is knocked", b.Part("b").Position().X, 0.15)
	for _, name := range []string{toy.BodyName, "c", "sunk"} {
		lab.Equal(t, "how far "+name+" has gone", strayed(b.Part(name)), 0)
	}
	lab.Equal(t, "whether the fixed body is held", b.pressWith(2, v(0.6, -0.1, 0.6)).holds, false)

	b.GoHome()
	b.run(1)
	for p := range b.Parts() {
		lab.Below(t, "how far from home "+p.Name()+" is", strayed(p), 1e-9)
	}
}

func TestATinyPieceSettlesAsALargeOneDoes(t *testing.T) {
	for _, size := range []float64{0.1, 0.005} {
		at := v(0, 0.6, 0)
		b := set(t, toy.Def{Splats: base(), Fixed: true, Pieces: []toy.Piece{
			{Name: "coin", Splats: ball(at, size, 5), Solid: phys3d.Box(size, size/5, size).At(at)},
		}})
		coin := b.Part("coin").Body()
		coin.SetRotation(geom.Turn(v(1, 2, 3), 1))
		b.run(2)
		lab.Equal(t, "asleep", coin.Asleep(), true)
		lab.WithinPercent(t, "its height", coin.Position().Y, size/10, 15)
	}
}

func TestLoosePiecesRideOnALiftedBody(t *testing.T) {
	b := set(t, toy.Def{Splats: base(), Pieces: []toy.Piece{{Name: "peg", Splats: peg(0)}}})
	b.press(v(0, -0.1, 0.6)).move(v(0, 0.6, 0), 0.6).wait(1)
	lab.NearVec(t, "the peg", b.Part("peg").Position(), v(0, 0.75, 0), 0.08)
}

func TestAHoveringPieceGoesWhereItIsPointed(t *testing.T) {
	b := set(t, toy.Def{Splats: base(), Fixed: true, Pieces: []toy.Piece{
		{Name: "knight", Splats: peg(-0.5), Hover: 0.4}, {Name: "pawn", Splats: peg(0)},
	}}).fromAbove()
	b.press(pegFront(-0.5)).move(v(0.1, 0, 0), 0.3).move(v(0.9, 0, -0.3), 0.6).wait(0.2).release()
	b.run(1.5)
	lab.NearVec(t, "the knight", b.Part("knight").Position(), v(0.5, 0.15, -0.3), 0.03)
	lab.Below(t, "its tilt", tilt(b.Part("knight")), 0.01)
	lab.Equal(t, "whether the pawn was touched", b.Part("pawn").Free(), false)
}

func socketed(t *testing.T, fixed bool) (*table, toy.Part) {
	b := set(t, toy.Def{Splats: base(), Fixed: fixed, Pieces: []toy.Piece{
		{Name: "plug", Splats: block(v(0, 0.1, 0), v(0.2, 0.4, 0.2)), Joint: toy.JointDef{Kind: toy.Socket}},
	}})
	return b, b.Part("plug")
}

func TestASocketSnapsOnceItsPieceHasBeenAway(t *testing.T) {
	b, plug := socketed(t, true)
	r := b.Radius()
	f := b.press(pegFront(0)).move(v(0, 0.43*r, 0), 0.3).wait(0.6).move(v(0, -0.2*r, 0), 0.3).wait(0.6)
	lab.Equal(t, "free, having been 0.43 radii away", plug.Free(), true)
	f.move(v(0, 0.24*r, 0), 0.3).wait(0.6).move(v(0, -0.15*r, 0), 0.3).wait(0.6)
	lab.Equal(t, "free, at 0.32 after 0.47", plug.Free(), true)

	gliding := 0.0
	f.move(v(0, -0.04*r, 0), dt).wait(1, func() {
		if !plug.Free() && strayed(plug) > 1e-9 {
			gliding += dt
		}
	})
	lab.Near(t, "the time that it takes", gliding+dt, 0.22, dt/2)
	lab.Below(t, "how far from home it ends", strayed(plug), 1e-9)
	lab.Equal(t, "events", b.count(toy.Seated), 1)
}

func TestASocketedPieceIsAFreeBodyAndItsSocketMoves(t *testing.T) {
	b, plug := socketed(t, false)
	b.press(v(0.5, -0.1, 0.6)).move(v(0.4, 0.5, 0), 0.3).wait(0.3).release()
	b.run(2)
	lab.NearVec(t, "the plug, carried", plug.Position(), b.body().Pose().Move(plug.Home()), 1e-9)

	seat := plug.Position()
	b.press(seat.Add(v(0, 0.1, 0.1))).move(v(0, 0.6, 0), 0.3).move(v(-1.5, 0, 0), 0.4).wait(0.3).release()
	b.run(2)
	lab.Below(t, "its height on the floor", plug.Position().Y, 0.01)
	from := plug.Position()
	b.press(from).move(v(0, 0.8, 0), 0.3).move(v(seat.X-from.X, 0, 0), 0.4).move(v(0, -0.6, 0), 0.3).wait(0.5).release()
	b.run(1)
	lab.NearVec(t, "the plug, put back", plug.Position(), seat, 0.02)
	lab.Equal(t, "free", plug.Free(), false)
}

func TestAPieceTiltsAndThenBreaks(t *testing.T) {
	b := set(t, toy.Def{Splats: block(v(0, 0, 0), v(0.3, 2, 0.3)), Fixed: true, Pieces: []toy.Piece{
		{Name: "tip", Region: above(0.3), Joint: toy.JointDef{Kind: toy.Break}},
	}})
	tip, r := b.Part("tip"), b.Radius()
	f := b.press(v(0, 0.9, 0.15)).move(v(0.345*r, 0, 0), 0.3).wait(0.7)
	_, angle := tip.Pose().Rotation.AxisAngle()
	lab.Near(t, "its tilt", angle, 0.12, 0.003)
	lab.Above(t, "how far it leans to the pull", tip.Position().X, 0.02)
	f.release()
	b.run(1.5)
	lab.Below(t, "how far it is from home, let go", strayed(tip), 1e-9)

	b.press(v(0, 0.9, 0.15)).move(v(0.355*r, 0, 0), 0.3).wait(0.3).move(v(0.4, 0, 0), 0.2).wait(0.3).release()
	lab.Equal(t, "snaps", b.count(toy.Snapped), 1)
	b.run(3)
	lab.Below(t, "its height", tip.Position().Y, -0.6)
}

func TestATapFindsWhatIsThereNow(t *testing.T) {
	b := set(t, toy.Def{Splats: base(), Fixed: true, Pieces: []toy.Piece{{Name: "peg", Splats: peg(-0.5)}}}).fromAbove()
	b.press(pegFront(-0.5)).move(v(1, 0.02, 0), 0.5).wait(0.3).release()
	b.run(1)
	b.events = nil
	var gestures []hands.Gesture
	for _, at := range []geom.Vec3{pegFront(0.5), pegFront(-0.5), v(0, 0, 0.3), v(0.1, 0, 0.3), v(0.1, 0, 0.3)} {
		gestures = append(gestures, b.press(at).release())
		b.run(0.1)
	}
	if want := []hands.Gesture{hands.Tap, hands.Tap, hands.Tap, hands.Tap, hands.DoubleTap}; !slices.Equal(gestures, want) {
		t.Errorf("the gestures are %v, want %v", gestures, want)
	}
	lab.Equal(t, "what is where the peg is", b.events[0].Part.Name(), "peg")
	lab.Equal(t, "what is where it was", b.events[1].Part.Name(), toy.BodyName)
}

func TestAMeshIsAToyToo(t *testing.T) {
	b := set(t, toy.Def{Mesh: mesh.Box(20, 60, 20), Pieces: []toy.Piece{{Name: "top", Region: above(10), Joint: toy.JointDef{Kind: toy.Socket}}}})
	lab.NearVec(t, "its size", b.Bounds().Size(), v(20, 60, 20), 0.5)
	b.press(v(0, 20, 10)).move(v(40, 10, 0), 0.3).wait(0.3).release()
	b.run(3)
	lab.Near(t, "the height that its top lands at", b.Part("top").Position().Y, -20, 1)
}
