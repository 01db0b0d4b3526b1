package hands_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/phys3d"
)

var v = geom.V

// A table is a world of either dimension with its hands, seen at 100 pixels to the
// metre. In space, everything is in the plane where z is 0.
type table interface {
	Stepper
	press(p hands.Pointer) bool
	drag(p hands.Pointer)
	release(p hands.Pointer) hands.Gesture
	cancel(id int)
	grabs() int
	clear()

	wall(at, size geom.Vec2)
	box(at geom.Vec2, mass float64) thing // 0.5 across
	jelly(at geom.Vec2) thing             // 1 across
	bead(at geom.Vec2, pinned bool) thing
	// chain hinges planks of 1 by 0.2 along x from the origin, and perhaps the first to the world.
	chain(planks int, anchored bool) []thing
	// rope lays a loose rope from the origin to x = 3.
	rope() []thing
	// sling ties a box at the origin to that point, by a spring of 1 Hz.
	sling() thing
}

// A thing reads a body, a soft body or a particle.
type thing struct{ at, velocity func() geom.Vec2 }

func inBoth(t *testing.T, gravity float64, test func(*testing.T, table)) {
	t.Run("2D", func(t *testing.T) { test(t, newPlane(t, gravity)) })
	t.Run("3D", func(t *testing.T) { test(t, newSpace(t, gravity)) })
}

// pointerAt returns a pointer over a point of a table.
func pointerAt(id int, time float64, at geom.Vec2) hands.Pointer {
	return hands.Pointer{ID: id, Time: time, Pixel: v(100*at.X, -100*at.Y).Add(camera.Size.Scale(0.5))}
}

var camera = hands.Camera{Eye: geom.Vec3{Z: 100}, Size: v(1000, 1000), FieldOfView: 2 * math.Atan(0.05)}

// A swipe is a stroke in a straight line at a steady velocity, which may end in a rest.
type swipe struct {
	from, velocity geom.Vec2
	seconds, rest  float64
	hertz          float64 // of the pointer's reports; zero means 60
	burst          bool    // whether it all arrives between two steps
}

func (s swipe) on(t *testing.T, w table) hands.Gesture {
	t.Helper()
	if s.hertz == 0 {
		s.hertz = 60
	}
	at := func(time float64) hands.Pointer {
		return pointerAt(0, time, s.from.Add(s.velocity.Scale(min(time, s.seconds))))
	}
	if !w.press(at(0)) {
		t.Fatalf("nothing is at %v", s.from)
	}
	steps := 0.0
	runTo := func(time float64) {
		for ; !s.burst && (steps+1)/60 < time+1e-9; steps++ {
			w.Step(1.0 / 60)
		}
	}
	for i := 1.0; i < s.seconds*s.hertz+1e-9; i++ {
		runTo(i / s.hertz)
		w.drag(at(i / s.hertz))
	}
	runTo(s.seconds + s.rest)
	return w.release(at(s.seconds + s.rest))
}

type plane struct {
	*phys2d.World
	hands *hands.Hands2D
}

func newPlane(t *testing.T, gravity float64) plane {
	w := phys2d.NewWorld(phys2d.Config{Gravity: v(0, -gravity), OnMisuse: func(err error) { t.Error(err) }})
	return plane{w, hands.New2D(w)}
}

func under(p hands.Pointer) geom.Vec2 { return v(p.Pixel.X-500, 500-p.Pixel.Y).Scale(0.01) }

func (w plane) Step(dt float64)                       { w.hands.Step(dt); w.World.Step(dt) }
func (w plane) press(p hands.Pointer) bool            { return w.hands.Press(p, under(p), p.Device.Reach()/100) }
func (w plane) drag(p hands.Pointer)                  { w.hands.Drag(p, under(p)) }
func (w plane) release(p hands.Pointer) hands.Gesture { return w.hands.Release(p, under(p)) }
func (w plane) cancel(id int)                         { w.hands.Cancel(id) }
func (w plane) grabs() int                            { return Count(w.Grabs()) }
func (w plane) clear()                                { w.Clear() }

func (w plane) wall(at, size geom.Vec2) {
	w.AddBody(phys2d.Box(size.X, size.Y), phys2d.BodyDef{Kind: phys2d.Static, Position: at})
}

func (w plane) box(at geom.Vec2, mass float64) thing {
	b := w.AddBody(phys2d.Box(0.5, 0.5), phys2d.BodyDef{Position: at, Mass: mass})
	return thing{b.Position, b.Velocity}
}

func (w plane) jelly(at geom.Vec2) thing {
	s := Must(w.AddSoftBody(phys2d.Box(1, 1).Outline(phys2d.Pose{Position: at}), phys2d.SoftBodyDef{}))
	return thing{s.Center, s.Velocity}
}

func (w plane) bead(at geom.Vec2, pinned bool) thing {
	p := w.AddParticle(phys2d.ParticleDef{Position: at, Pinned: pinned})
	return thing{p.Position, p.Velocity}
}

func (w plane) chain(planks int, anchored bool) (all []thing) {
	var last phys2d.Body
	for i := range planks {
		b := w.AddBody(phys2d.Box(1, 0.2), phys2d.BodyDef{Position: v(float64(i)+0.5, 0)})
		if i > 0 || anchored {
			w.AddJoint(last, b, phys2d.JointDef{At: v(float64(i), 0)})
		}
		last, all = b, append(all, thing{b.Position, b.Velocity})
	}
	return all
}

func (w plane) rope() (all []thing) {
	for _, p := range Must(w.AddRope(phys2d.RopeDef{Path: []geom.Vec2{{}, {X: 3}}, Links: 15, Radius: 0.03})).Particles() {
		all = append(all, thing{p.Position, p.Velocity})
	}
	return all
}

func (w plane) sling() thing {
	b := w.AddBody(phys2d.Box(0.5, 0.5), phys2d.BodyDef{Mass: 1})
	w.AddSpring(phys2d.Fixed(geom.Vec2{}), b, phys2d.SpringDef{K: 4 * math.Pi * math.Pi})
	return thing{b.Position, b.Velocity}
}

type space struct {
	*phys3d.World
	hands *hands.Hands3D
}

func newSpace(t *testing.T, gravity float64) space {
	w := phys3d.NewWorld(phys3d.Config{Gravity: geom.Vec3{Y: -gravity}, OnMisuse: func(err error) { t.Error(err) }})
	return space{w, hands.New3D(w)}
}

func deep(at geom.Vec2) geom.Vec3 { return geom.V3(at.X, at.Y, 0) }

func seen(at, velocity func() geom.Vec3) thing {
	return thing{func() geom.Vec2 { return v(at().X, at().Y) }, func() geom.Vec2 { return v(velocity().X, velocity().Y) }}
}

func (w space) Step(dt float64)                       { w.hands.Step(dt); w.World.Step(dt) }
func (w space) press(p hands.Pointer) bool            { return w.hands.Press(p, camera.Ray(p)) }
func (w space) drag(p hands.Pointer)                  { w.hands.Drag(p, camera.Ray(p)) }
func (w space) release(p hands.Pointer) hands.Gesture { return w.hands.Release(p, camera.Ray(p)) }
func (w space) cancel(id int)                         { w.hands.Cancel(id) }
func (w space) grabs() int                            { return Count(w.Grabs()) }
func (w space) clear()                                { w.Clear() }

func (w space) wall(at, size geom.Vec2) {
	w.AddBody(phys3d.Box(size.X, size.Y, 40), phys3d.BodyDef{Kind: phys3d.Static, Position: deep(at)})
}

// box does not turn, since a ray takes it by its near face and not by its centre.
func (w space) box(at geom.Vec2, mass float64) thing {
	b := w.AddBody(phys3d.Box(0.5, 0.5, 0.5), phys3d.BodyDef{Position: deep(at), Mass: mass, FixedRotation: true})
	return seen(b.Position, b.Velocity)
}

func (w space) jelly(at geom.Vec2) thing {
	s := Must(w.AddSoftBody(mesh.Box(1, 1, 1), phys3d.SoftBodyDef{Position: deep(at)}))
	return seen(s.Center, s.Velocity)
}

func (w space) bead(at geom.Vec2, pinned bool) thing {
	p := w.AddParticle(phys3d.ParticleDef{Position: deep(at), Pinned: pinned})
	return seen(p.Position, p.Velocity)
}

func (w space) chain(planks int, anchored bool) (all []thing) {
	var last phys3d.Body
	for i := range planks {
		b := w.AddBody(phys3d.Box(1, 0.2, 0.2), phys3d.BodyDef{Position: geom.Vec3{X: float64(i) + 0.5}})
		if i > 0 || anchored {
			w.AddJoint(last, b, phys3d.JointDef{At: geom.Vec3{X: float64(i)}, Axis: geom.Vec3{Z: 1}})
		}
		last, all = b, append(all, seen(b.Position, b.Velocity))
	}
	return all
}

func (w space) rope() (all []thing) {
	for _, p := range Must(w.AddRope(phys3d.RopeDef{Path: []geom.Vec3{{}, {X: 3}}, Links: 15, Radius: 0.03})).Particles() {
		all = append(all, seen(p.Position, p.Velocity))
	}
	return all
}

func (w space) sling() thing {
	b := w.AddBody(phys3d.Box(0.5, 0.5, 0.5), phys3d.BodyDef{Mass: 1, FixedRotation: true})
	w.AddSpring(phys3d.Fixed(geom.Vec3{}), b, phys3d.SpringDef{K: 4 * math.Pi * math.Pi})
	return seen(b.Position, b.Velocity)
}
