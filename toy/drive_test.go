package toy_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

func TestADrivePosesPartsOnTheirParents(t *testing.T) {
	pivot, point := v(0.1, 0, 0), v(0.3, 0.2, 0.1)
	b := set(t, toy.Def{
		Splats: base(),
		Pieces: []toy.Piece{{Name: "arm", Splats: peg(0), Joint: toy.JointDef{Kind: toy.Weld}}},
		Drive: func(d toy.Driver) {
			d.SetPose(toy.BodyName, splat.PartPose{Offset: v(0, d.Time(), 0)})
			d.SetPose("arm", splat.PartPose{Rotation: geom.Turn(v(0, 1, 0), d.Time()*math.Pi), Pivot: pivot, Scale: 1, Offset: v(0, 0, 1), Fade: 0.25})
		},
	})
	b.run(0.5)
	// A quarter turn about y takes (0.2, 0.2, 0.1) to (0.1, 0.2, -0.2).
	lab.NearVec(t, "a point of the arm", b.Part("arm").Pose().Move(point), pivot.Add(v(0.2, 0.4, -0.4)).Add(v(0, 0.5, 1)), 1e-9)
	lab.Equal(t, "its fade", b.Part("arm").Pose().Fade, 0.25)
}

func TestPhysicsOverridesTheDriveFromWhereItLeftOff(t *testing.T) {
	b := set(t, toy.Def{Splats: cube(), Drive: func(d toy.Driver) {
		d.SetPose(toy.BodyName, splat.PartPose{Offset: v(0.5, 0.5, 0)})
	}})
	driven := v(0.5, 1.077, 0)
	f := b.press(front.Add(v(0.5, 0.5, 0))).jump(0, -25).wait(dt)
	lab.NearVec(t, "the toy, just picked up", b.body().Position(), driven, 0.02)
	f.wait(0.3).release()
	b.run(2)
	lab.NearVec(t, "the toy, dropped", b.body().Position(), v(0.5, 0.577, 0), 0.02)
	b.GoHome()
	b.run(0.45)
	lab.NearVec(t, "the toy, home", b.body().Position(), driven, 1e-6)
}

func TestADrivenPiecePushesLooseOnes(t *testing.T) {
	b := set(t, toy.Def{
		Splats: base(), Fixed: true,
		Pieces: []toy.Piece{{Name: "ram", Splats: peg(-0.5), Joint: toy.JointDef{Kind: toy.Weld}}, {Name: "peg", Splats: peg(-0.1)}},
		Drive:  func(d toy.Driver) { d.SetPose("ram", splat.PartPose{Offset: v(min(d.Time(), 0.7), 0, 0)}) },
	})
	b.World()
	b.run(2)
	lab.Near(t, "where the peg is pushed to", b.Part("peg").Position().X, 0.42, 0.05)
}

func TestControlsAreSmoothedAndBounded(t *testing.T) {
	var seen float64
	b := set(t, toy.Def{
		Splats: cube(), Controls: []toy.Control{{Name: "open"}, {Name: "slow", Min: 2, Max: 6, Rate: 2}},
		Drive: func(d toy.Driver) { seen = d.Control("open") },
	})
	b.SetControl("open", 7)
	b.SetControl("slow", 4)
	b.run(0.2)
	rise := func(x float64) float64 { return 1 - (1+x)*math.Exp(-x) }
	lab.Near(t, "what the drive sees", seen, rise(14*0.2), 1e-9)
	lab.Near(t, "the slow one", b.Control("slow"), 2+2*rise(2*0.2), 1e-9)
	b.GoHome()
	b.run(1)
	lab.Near(t, "the control at home", seen, 0, 1e-3)
}

func TestADriveGearsOneJointToAnother(t *testing.T) {
	def := dial(0)
	def.Pieces = append(def.Pieces, toy.Piece{Name: "top", Splats: block(v(0, 1.25, 0), v(0.4, 0.15, 0.4)), Joint: toy.JointDef{Kind: toy.Dial}})
	def.Drive = func(d toy.Driver) { d.Part("top").SetTravel(-2 * d.Part("dial").Travel()) }
	b := set(t, def)
	wind(b, 3, 0.5).wait(2)
	lab.Near(t, "the geared dial", b.Part("top").Travel(), -6, 0.05)
}
