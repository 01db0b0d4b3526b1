package toy_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/toy"
)

// hingeAt is the back edge of the chest's lid, and lip the middle of its front.
var hingeAt, lip = v(0, 0, -0.5), v(0, 0.1, 0.5)

func chest(fixed bool, joint toy.JointDef) toy.Def {
	joint.Kind, joint.At = toy.Hinge, toy.SomePoint(hingeAt)
	return toy.Def{Splats: block(v(0, -0.35, 0), v(1.4, 0.7, 1)), Fixed: fixed, Pieces: []toy.Piece{
		{Name: "lid", Splats: block(v(0, 0.1, 0), v(1.4, 0.2, 1)), Joint: joint},
	}}
}

// open drags the lid to an angle.
func open(b *table, angle float64, watch ...func()) *finger {
	return b.press(lip).along(0.4, func(share float64) geom.Vec3 {
		return hingeAt.Add(geom.Turn(v(-1, 0, 0), angle*share).Rotate(lip.Sub(hingeAt)))
	}, watch...).wait(0.7, watch...)
}

func TestALidOpensByHandAndFallsShut(t *testing.T) {
	for _, fixed := range []bool{true, false} {
		for _, c := range []struct{ pulled, want float64 }{{0.8, 0.8}, {1.9, math.Pi / 2}, {-0.5, 0}} {
			b := set(t, chest(fixed, toy.JointDef{})).fromAbove()
			lid := b.Part("lid")
			onAxis := func() {
				for _, end := range []geom.Vec3{v(-1, 0, -0.5), v(1, 0, -0.5)} {
					lab.NearVec(t, "the lid's axis", lid.Pose().Move(end), b.body().Pose().Move(end), 1e-6)
				}
			}
			f := open(b, c.pulled, onAxis)
			lab.Near(t, "the angle", lid.Travel(), c.want, 0.04)
			f.release()
			b.run(3, onAxis)
			lab.Equal(t, "the angle, let go", lid.Travel(), 0)
			lab.Below(t, "how far the chest has moved", strayed(b.body()), 0.03)
			lab.Equal(t, "asleep", lid.Body().Asleep(), true)
		}
	}
}

func TestAHingeThatSaysNoMoreIsALid(t *testing.T) {
	def := chest(true, toy.JointDef{})
	def.Pieces[0].Joint.At = toy.OptionalPoint{}
	j := set(t, def).Part("lid").Joint()
	lab.NearVec(t, "the hinge", j.At.Or(geom.Vec3{}), hingeAt, 1e-6)
	lab.NearVec(t, "its axis", j.Axis, v(-1, 0, 0), 1e-6)
}

func TestALidFallsAsAPendulumAndReboundsByAFifth(t *testing.T) {
	b := set(t, chest(true, toy.JointDef{})).fromAbove()
	lid := b.Part("lid")
	open(b, 0.7).release()
	// A slab of 1 by 0.2 about its edge; its middle rises by height(angle).
	height := func(angle float64) float64 { return 0.5*math.Sin(angle) + 0.1*math.Cos(angle) - 0.1 }
	drop, fastest, rebound := height(lid.Travel()), 0.0, 0.0
	b.run(1, func() {
		spin := -lid.Body().AngularVelocity().X
		fastest, rebound = max(fastest, -spin), max(rebound, spin)
	})
	lab.WithinPercent(t, "the speed that it shuts at", fastest, math.Sqrt(2*26*b.Radius()*drop/(1.04/3)), 10)
	lab.Near(t, "restitution", rebound/fastest, 0.2, 0.02)
	lab.Above(t, "hits", b.count(toy.Hit), 0)
}

func TestALidPastItsBalanceStaysOpenAndASpringShutsIt(t *testing.T) {
	for _, c := range []struct{ hertz, want float64 }{{0, 2}, {3, 0}} {
		b := set(t, chest(true, toy.JointDef{Limits: phys3d.Limits{Max: 2}, Spring: phys3d.JointSpring{Hertz: c.hertz, DampingRatio: 0.5}}))
		b.camera.Eye = v(3, 2, 5)
		f := open(b, 1.9)
		lab.Near(t, "the angle", b.Part("lid").Travel(), 1.9, 0.1)
		f.release()
		b.run(3)
		lab.Equal(t, "the angle, let go", b.Part("lid").Travel(), c.want)
	}
}

func TestALidRestsOnWhatIsUnderIt(t *testing.T) {
	def := chest(true, toy.JointDef{Start: 1.2})
	def.Pieces = append(def.Pieces, toy.Piece{Name: "prop", Splats: block(v(0, 0.075, 0.3), v(0.4, 0.15, 0.2))})
	b := set(t, def)
	b.press(b.Part("lid").Pose().Move(lip)).jump(0, 10).wait(0.2).release()
	b.run(3)
	lab.Near(t, "the angle", b.Part("lid").Travel(), math.Atan(0.15/0.7), 0.03)
}

func TestSetTravelHoldsAJointUntilHome(t *testing.T) {
	b := set(t, chest(false, toy.JointDef{Start: 0.2}))
	lid := b.Part("lid")
	lab.Equal(t, "the start", lid.Travel(), 0.2)
	for _, c := range []struct{ set, want float64 }{{1, 1}, {9, math.Pi / 2}, {0.6, 0.6}} {
		lid.SetTravel(c.set)
		b.run(2)
		lab.Equal(t, "the angle", lid.Travel(), c.want)
	}
	lab.Equal(t, "asleep", lid.Body().Asleep(), true)
	b.GoHome()
	b.run(0.2)
	lab.Near(t, "the angle on the way home", lid.Travel(), 0.4, 0.1)
	b.run(1)
	lab.Equal(t, "the angle at home", lid.Travel(), 0.2)
}

func sword(t *testing.T, joint toy.JointDef) (*table, toy.Part) {
	joint.Kind = toy.Slider
	b := set(t, toy.Def{Splats: base(), Fixed: true, Reach: 2, Pieces: []toy.Piece{
		{Name: "sword", Splats: block(v(0, 0.2, 0), v(0.15, 0.6, 0.15)), Joint: joint},
	}})
	return b, b.Part("sword")
}

var hilt = v(0, 0.4, 0.075)

func TestASliderStaysWhereItIsLeft(t *testing.T) {
	b, p := sword(t, toy.JointDef{})
	b.press(hilt).move(v(0.5, 0.4, 0), 0.15).release() // still moving
	b.run(3)
	lab.Near(t, "the travel", p.Travel(), 0.4, 0.02)
	lab.NearVec(t, "the piece", p.Position(), p.Home().Add(v(0, p.Travel(), 0)), 1e-9)
	lab.Equal(t, "asleep", p.Body().Asleep(), true)
	b.press(hilt.Add(v(0, 0.4, 0))).move(v(0, 1, 0), 0.2).wait(1)
	lab.Near(t, "the most travel", p.Travel(), 0.6, 1e-6)
}

func TestASliderSticksUntilItIsPulledFree(t *testing.T) {
	b, p := sword(t, toy.JointDef{Stick: 0.3, ComesOut: true})
	f := b.press(hilt).move(v(0, 0.28*b.Radius(), 0), 0.2).wait(1)
	lab.Equal(t, "the travel", p.Travel(), 0)
	f.move(v(0, 0.04*b.Radius(), 0), 0.1).wait(1)
	lab.Near(t, "the travel", p.Travel(), 0.32*b.Radius(), 0.01)
	lab.Equal(t, "events", b.count(toy.Snapped), 1)
	f.move(v(0, 0.4, 0), 0.2).wait(0.6).move(v(0.6, 0, 0), 0.2).wait(1)
	lab.Near(t, "how far aside it is carried", p.Position().X, 0.6, 0.02)
	b.GoHome()
	b.run(0.45)
	lab.Below(t, "how far from home it is", strayed(p), 1e-9)
}

func dial(detents int) toy.Def {
	return toy.Def{Splats: cube(), Fixed: true, Pieces: []toy.Piece{
		{Name: "dial", Splats: block(v(0, 0.6, 0.65), v(0.8, 0.8, 0.1)), Joint: toy.JointDef{Kind: toy.Dial, Axis: v(0, 0, 1), Detents: detents}},
	}}
}

func wind(b *table, angle, seconds float64) *finger {
	rim := func(share float64) geom.Vec3 { return v(0.3*math.Cos(angle*share), 0.6+0.3*math.Sin(angle*share), 0.7) }
	return b.press(rim(0)).along(seconds, rim)
}

func TestADialTurnsWithoutEndAndCoasts(t *testing.T) {
	b := set(t, dial(0))
	p := b.Part("dial")
	wind(b, 20, 3).wait(1).release()
	b.run(1)
	lab.Near(t, "the angle", p.Travel(), 20, 0.05)

	b.Reset()
	wind(b, 4, 0.5).release()
	b.run(dt)
	flick := p.Body().AngularVelocity().Z
	lab.WithinPercent(t, "the speed of the flick", flick, 8, 5)
	b.run(1)
	lab.WithinPercent(t, "the speed a second later", p.Body().AngularVelocity().Z, flick*math.Exp(-0.8), 2)
	b.run(8)
	lab.Equal(t, "asleep", p.Body().Asleep(), true)
}

func TestADialComesToRestOnADetent(t *testing.T) {
	b := set(t, dial(12))
	wind(b, 2, 0.5).release()
	b.run(5)
	detents := b.Part("dial").Travel() / (math.Pi / 6)
	lab.Near(t, "the detents passed", detents, math.Round(detents), 1e-9)
	lab.Above(t, "the detents passed", detents, 5)
	lab.Equal(t, "clicks", b.count(toy.Clicked), int(math.Round(detents)))
	lab.Equal(t, "asleep", b.Part("dial").Body().Asleep(), true)
}

func TestAJointRidesOnItsParent(t *testing.T) {
	def := chest(false, toy.JointDef{})
	def.Pieces = append(def.Pieces, toy.Piece{Name: "knob", Parent: "lid", Splats: block(v(0, 0.25, 0.2), v(0.3, 0.1, 0.3)), Joint: toy.JointDef{Kind: toy.Dial}})
	b := set(t, def)
	lid, knob := b.Part("lid"), b.Part("knob")
	lid.SetTravel(1)
	knob.SetTravel(5)
	b.run(1.5)
	b.press(v(0.3, -0.4, 0.5)).move(v(0.8, 1, 0), 0.3).release()
	b.run(3, func() {
		lab.NearVec(t, "the knob", knob.Position(), lid.Pose().Move(knob.Home()), 1e-6)
		lab.NearVec(t, "its body", knob.Body().Position(), knob.Position(), 0.03)
	})
	lab.Equal(t, "the knob's angle", knob.Travel(), 5)
}
