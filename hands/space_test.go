package hands_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

func TestABallTakesItsSpinFromWhereItIsHeld(t *testing.T) {
	spinOf := func(m material.Material, s swipe) geom.Vec3 {
		w := newSpace(t, 10)
		ball := w.AddBody(phys3d.Sphere(0.5), phys3d.BodyDef{Material: m})
		s.seconds = 0.5
		s.on(t, w)
		return ball.AngularVelocity()
	}
	right, up, share := v(5, 0), v(0, 5), material.Baseball.Spin
	// Rolling to the right is a spin about -z.
	NearVec(t, "held below", spinOf(material.Baseball, swipe{from: v(0, -0.25), velocity: right}), geom.Vec3{Z: 5 * share}, 0.1)
	NearVec(t, "held above", spinOf(material.Baseball, swipe{from: v(0, 0.25), velocity: right}), geom.Vec3{Z: -5 * share}, 0.1)
	NearVec(t, "held to the left", spinOf(material.Baseball, swipe{from: v(-0.25, 0), velocity: up}), geom.Vec3{Z: -5 * share}, 0.1)
	NearVec(t, "held in the middle", spinOf(material.Baseball, swipe{velocity: right}), geom.Vec3{}, 0.01)
	NearVec(t, "put down", spinOf(material.Baseball, swipe{from: v(0, -0.25), velocity: right, rest: 0.6}), geom.Vec3{}, 0.01)

	NearVec(t, "a spiral", spinOf(material.Material{Spiral: 9}, swipe{velocity: v(-5, 0)}), geom.Vec3{X: -9}, 0.01)
	NearVec(t, "a twirl", spinOf(material.Material{Twirl: 9}, swipe{velocity: right}), geom.Vec3{Y: 9}, 0.01)
	NearVec(t, "a tumble", spinOf(material.Material{Tumble: 9}, swipe{velocity: right}), geom.Vec3{Z: 9}, 0.01)
}

func TestAThingDraggedDownThePictureComesAlongTheFloor(t *testing.T) {
	w, view := newSpace(t, 0), hands.Camera{Eye: geom.V3(0, 5, 10)}
	bead := w.AddParticle(phys3d.ParticleDef{})
	over := func(point geom.Vec3) (hands.Pointer, hands.Ray) {
		pixel, _ := view.Pixel(point)
		return hands.Pointer{Pixel: pixel}, view.Ray(hands.Pointer{Pixel: pixel})
	}
	w.hands.Floor = phys3d.Some(0)
	w.hands.Press(over(geom.Vec3{}))
	w.hands.Drag(over(geom.V3(1, 0, 3)))
	Run(w, 1)
	NearVec(t, "place", bead.Position(), geom.V3(1, 0, 3), 0.01)
}

func TestAFingerReachesFartherThanAMouseButNotThroughAWall(t *testing.T) {
	w := newSpace(t, 0)
	w.bead(origin, false)
	reaches := func(device hands.Device, pixels float64) bool {
		p := pointerAt(0, 0, v(pixels/100, 0))
		p.Device = device
		return w.hands.CanGrab(camera.Ray(p))
	}
	Equal(t, "a mouse from 5 pixels", reaches(hands.Mouse, 5), true)
	Equal(t, "a pen from 15", reaches(hands.Pen, 15), false)
	Equal(t, "a finger from 15", reaches(hands.Finger, 15), true)
	w.AddBody(phys3d.Box(2, 2, 0.1), phys3d.BodyDef{Kind: phys3d.Static, Position: geom.Vec3{Z: 1}})
	Equal(t, "a finger through a wall", reaches(hands.Finger, 0), false)
}

func TestACamerasRaysPassThroughItsPixels(t *testing.T) {
	for _, c := range []hands.Camera{
		{},
		{Eye: geom.V3(3, 4, 5), Target: geom.V3(1, 0, 0), Up: geom.Vec3{Z: 2}, FieldOfView: 1.5, Size: v(300, 700)},
		{Eye: geom.Vec3{Y: 5}}, // straight down
	} {
		pixel := v(120, 80)
		got, ok := c.Pixel(c.Ray(hands.Pointer{Pixel: pixel}).At(7))
		NearVec(t, "pixel", got, pixel, 1e-9)
		_, behind := c.Pixel(c.Ray(hands.Pointer{Pixel: pixel}).At(-7))
		Equal(t, "seen in front, and not behind", ok && !behind, true)
	}
	top := hands.Camera{FieldOfView: math.Pi / 2}.Ray(hands.Pointer{Pixel: v(450, 0)})
	NearVec(t, "the top of the picture", top.Direction, geom.V3(0, 1, -1).Unit(), 1e-9)
}

func TestADraggedPointKeepsItsDepth(t *testing.T) {
	r := hands.Ray{Origin: geom.V3(0, 0, 10), Direction: geom.V3(3, 0, -4).Unit(), Forward: geom.Vec3{Z: -1}}
	NearVec(t, "the point", r.Abreast(geom.V3(-5, 5, 2)), geom.V3(6, 0, 2), 1e-12)
}
