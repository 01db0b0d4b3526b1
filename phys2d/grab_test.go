package phys2d_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestNothingCanBeDraggedThroughAWall(t *testing.T) {
	for name, test := range map[string]struct {
		boxes  []Vec2 // the first is held
		target Vec2
	}{
		"along the floor":    {[]Vec2{V(0, -1.75)}, V(22, -1.75)},
		"up into the roof":   {[]Vec2{V(0, -1.75)}, V(0, 22)},
		"into a corner":      {[]Vec2{V(0, -1.75)}, V(-16, 16)},
		"with a box trapped": {[]Vec2{V(0, -1.75), V(1, -1.75)}, V(22, -1.75)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			for quarter := range 4 {
				w.AddBody(Box(0.1, 4.2).At(V(2.05, 0)), BodyDef{Kind: Static, Angle: float64(quarter) * 90 * degree})
			}
			var boxes []Body
			for _, at := range test.boxes {
				boxes = append(boxes, w.AddBody(Box(0.5, 0.5), BodyDef{Position: at}))
			}
			intoWall := func() (depth float64) {
				for _, b := range boxes {
					r := b.Shape().Bounds(b.Pose())
					depth = max(depth, r.Max.X-2, r.Max.Y-2, -2-r.Min.X, -2-r.Min.Y)
				}
				return depth
			}
			overlap := 0.0
			speed := func() float64 {
				overlap = max(overlap, intoWall())
				return boxes[0].Velocity().Len()
			}

			grab := w.AddGrab(boxes[0], GrabDef{})
			grab.SetTarget(test.target)
			Above(t, "speed on the way", Peak(w, 2, speed), 1)
			Below(t, "speed in the last second", Peak(w, 1, speed), 0.05)
			grab.Remove()
			if test.target.Y > 0 {
				w.SetGravity(Vec2{}) // so that any speed comes from the release, not from a fall
			}
			Below(t, "speed after release", Peak(w, 1, speed), 1)
			Below(t, "overlap with the wall", overlap, 0.02)
		})
	}
}

func TestAGrabBringsAnyMassToItsTarget(t *testing.T) {
	ForEach(t, "%v kg", []float64{0.1, 100}, func(t *testing.T, mass float64) {
		w := newWorld(t, earth)
		for _, thing := range []mover{w.AddBody(disc, BodyDef{Mass: mass}), w.AddParticle(ParticleDef{Mass: mass})} {
			start := thing.Position()
			grab := w.AddGrab(thing, GrabDef{})
			Equal(t, "target at first", grab.Target(), start)
			grab.SetTarget(start.Add(V(3, 1)))
			Below(t, "overshoot", Peak(w, 2, func() float64 { return thing.Position().X - grab.Target().X }), 0.1)
			NearVec(t, "position", thing.Position(), grab.Target(), 0.03)
		}
	})
}

func TestAThrownThingKeepsTheHandsVelocity(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, space)
		ball := add(w, 0.5, Vec2{}, Vec2{})
		grab := w.AddGrab(ball, GrabDef{})
		for now := range Steps(w, 1) {
			grab.SetTarget(V(3, 4).Scale(now))
		}
		grab.Remove()
		Run(w, 0.5)
		NearVec(t, "velocity", ball.Velocity(), V(3, 4), 0.5)
	})
}

func TestAGrabPullsWithNoMoreThanItsForce(t *testing.T) {
	w := newWorld(t, space)
	box := w.AddBody(square, BodyDef{Mass: 4})
	w.AddGrab(box, GrabDef{MaxForce: 10}).SetTarget(V(60, 80))
	Run(w, 1)
	NearVec(t, "velocity", box.Velocity(), V(0.6, 0.8).Scale(10.0/4), 0.025)
}

func TestABodyHeldByItsCornerHangsFromIt(t *testing.T) {
	w := newWorld(t, damped)
	box := w.AddBody(square, BodyDef{})
	grab := w.AddGrab(box.At(V(0.5, 0.5)), GrabDef{MaxForce: math.Inf(1)})
	grab.SetTarget(V(2, 2))
	Run(w, 10)
	Equal(t, "body held", grab.Hold().Body(), box)
	NearVec(t, "hold", grab.Hold().Position(), V(2, 2), 0.03)
	NearVec(t, "centre", box.Position(), V(2, 2-math.Sqrt2/2), 0.03)
}

func TestAGrabLiftsAllThatIsTiedOn(t *testing.T) {
	w := newWorld(t, damped)
	addFloor(w)
	load := addLoad(w, V(0, 0.25))
	rope := addLightRope(w, nil, load, V(0, 2.25))
	w.AddGrab(rope.Particles()[0], GrabDef{}).SetTarget(V(0, 5))
	Run(w, 5)
	Near(t, "height of the load", load.Position().Y, 3, 0.1)
}

func TestAPinnedParticleStaysWhereItIsDragged(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-5, -5, 5, 5)})
	pin := w.AddParticle(ParticleDef{Pinned: true})
	grab := w.AddGrab(pin, GrabDef{})
	grab.SetTarget(V(2, 1))
	Run(w, 1)
	NearVec(t, "position", pin.Position(), V(2, 1), 0.03)

	grab.SetTarget(V(4, 1))
	Run(w, 0.05)
	grab.Remove()
	Equal(t, "distance moved once let go", distance(w, 1, pin), 0)
	Equal(t, "pinned", pin.Pinned(), true)
}

func TestALightHandleLiftsAHeavyCrate(t *testing.T) {
	w := newWorld(t, earth)
	crate, handle := w.AddBody(square, BodyDef{Mass: 500}), w.AddBody(Box(0.2, 0.2), BodyDef{Position: V(0.6, 0)})
	weld := w.AddJoint(crate, handle, JointDef{Kind: Weld, At: V(0.5, 0)})
	w.AddGrab(handle, GrabDef{}).SetTarget(V(3, 3))
	Below(t, "the weld's bend", Peak(w, 3, func() float64 { return math.Abs(weld.Travel()) }), 0.05)
	NearVec(t, "the handle's place", handle.Position(), V(3, 3), 0.05)
}
