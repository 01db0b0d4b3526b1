package material_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// throw takes a thing of its real size at a point so many radii from its middle, as it is
// seen from +z, and flicks it at 5 m/s in a direction. It returns it as it leaves the hand.
func throw(m material.Material, hold, direction geom.Vec2) (*phys3d.World, phys3d.Body) {
	w := phys3d.NewWorld(phys3d.Config{Gravity: geom.V3(0, -9.81, 0)})
	b := w.AddBody(phys3d.Sphere(m.Radius), phys3d.BodyDef{Material: m})
	h, camera := hands.New3D(w), hands.Camera{Eye: geom.V3(0, 0, 5)}
	pointer := func(at geom.Vec2) (hands.Pointer, hands.Ray) {
		p := hands.Pointer{Time: w.Time()}
		p.Pixel, _ = camera.Pixel(geom.V3(at.X, at.Y, 0))
		return p, camera.Ray(p)
	}
	at := hold.Scale(m.Radius)
	h.Press(pointer(at))
	for range 20 {
		h.Step(phys3d.StepTime)
		w.Step(phys3d.StepTime)
		at = at.Add(direction.Unit().Scale(5 * phys3d.StepTime))
		h.Drag(pointer(at))
	}
	h.Release(pointer(at))
	return w, b
}

var middle, below, right, sideways, upwards = geom.Vec2{}, geom.V(0, -0.6), geom.V(0.6, 0), geom.V(1, 0), geom.V(0, 1)

// flight returns how far a thrown thing goes in some seconds.
func flight(m material.Material, hold, direction geom.Vec2, seconds float64) geom.Vec3 {
	w, b := throw(m, hold, direction)
	from := b.Position()
	lab.Run(w, seconds)
	return b.Position().Sub(from)
}

func TestHeldBelowItsCentreABallHasBackspin(t *testing.T) {
	_, b := throw(material.Basketball, below, sideways)
	lab.NearVec(t, "the axis of its spin", b.AngularVelocity().Unit(), geom.V3(0, 0, 1), 0.05)
	lab.Above(t, "the height that it keeps", flight(material.Basketball, below, sideways, 0.5).Y, flight(material.Basketball, middle, sideways, 0.5).Y+0.1)
}

func TestHeldToOneSideABaseballCurvesMoreThanASoccerBall(t *testing.T) {
	lab.Near(t, "the curve when held in the middle", flight(material.Baseball, middle, upwards, 0.4).X, 0, 1e-3)
	baseball, soccer := -flight(material.Baseball, right, upwards, 0.4).X, -flight(material.SoccerBall, right, upwards, 0.4).X
	lab.Above(t, "a soccer ball's curve", soccer, 0.1)
	lab.Above(t, "a baseball's", baseball, 1.5*soccer)
}

func TestThrownAlikeADiscGlidesFartherThanACap(t *testing.T) {
	reach := func(m material.Material) float64 {
		w, b := throw(m, middle, sideways)
		for b.Position().Y > -1.5 {
			w.Step(phys3d.StepTime)
		}
		return b.Position().X
	}
	lab.Above(t, "the disc's range", reach(material.FlyingDisc), 1.5*reach(material.BaseballCap))
}

func TestAFootballSpiralsARugbyBallTumblesAndADiscTwirls(t *testing.T) {
	for m, axis := range map[material.Material]geom.Vec3{material.AmericanFootball: {X: 1}, material.RugbyBall: {Z: 1}, material.FlyingDisc: {Y: 1}} {
		_, b := throw(m, middle, sideways)
		lab.WithinPercent(t, m.Name+"'s spin", math.Abs(b.AngularVelocity().Dot(axis)), m.Spiral+m.Tumble+m.Twirl, 2)
	}
}

func TestEveryPresetLeavesTheHandAtItsSpeed(t *testing.T) {
	for _, m := range material.Presets() {
		_, b := throw(m, middle, sideways)
		// The pointer is on its near side, which is a radius closer to a camera 5 m away.
		lab.NearVec(t, m.Name+"'s velocity", b.Velocity(), geom.V3(5-m.Radius, 0, 0), 0.01)
	}
}
