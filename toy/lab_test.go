package toy_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

const dt = phys3d.StepTime

var v = geom.V3

func dot(at geom.Vec3, size float64) splat.Splat {
	s := float32(size)
	return splat.Splat{
		Position: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)}, Scale: [3]float32{s, s, s},
		Rotation: [4]float32{3: 1}, Color: [3]float32{1, 1, 1}, Opacity: 1, Finish: splat.Matte,
	}
}

// block returns splats that cover a box, given its middle and its size.
func block(at, size geom.Vec3) (c splat.Cloud) {
	spacing := size.Len() / 40
	nx, ny, nz := int(size.X/spacing)+1, int(size.Y/spacing)+1, int(size.Z/spacing)+1
	for x := range nx + 1 {
		for y := range ny + 1 {
			for z := range nz + 1 {
				if x%nx == 0 || y%ny == 0 || z%nz == 0 {
					off := v(size.X*(float64(x)/float64(nx)-0.5), size.Y*(float64(y)/float64(ny)-0.5), size.Z*(float64(z)/float64(nz)-0.5))
					c.Splats = append(c.Splats, dot(at.Add(off), spacing/2))
				}
			}
		}
	}
	return c
}

// ball returns so many splats that cover a sphere.
func ball(at geom.Vec3, radius float64, count int) (c splat.Cloud) {
	for i := range count {
		y := 1 - (2*float64(i)+1)/float64(count)
		side := geom.Polar(math.Sqrt(1-y*y), 2.399963*float64(i))
		c.Splats = append(c.Splats, dot(at.Add(v(side.X, y, side.Y).Scale(radius)), 2*radius/math.Sqrt(float64(count))))
	}
	return c
}

// cube is a toy's body with a radius of about one, standing on y = 0.
func cube() splat.Cloud { return block(v(0, 0.577, 0), v(1.154, 1.154, 1.154)) }

// base is a slab whose top is at y = 0.
func base() splat.Cloud { return block(v(0, -0.1, 0), v(1.6, 0.2, 1.2)) }

// A table is a toy, with a camera in front of it and a record of its events.
type table struct {
	*toy.Toy
	t      *testing.T
	camera hands.Camera
	events []toy.Event
	now    float64 // the pointers' clock
}

func set(t *testing.T, def toy.Def) *table {
	t.Helper()
	if def.OnMisuse == nil {
		def.OnMisuse = func(err error) { t.Error(err) }
	}
	made, err := toy.New(def)
	if err != nil {
		t.Fatal(err)
	}
	middle := made.Bounds().Center()
	return &table{Toy: made, t: t, camera: hands.Camera{Eye: middle.Add(v(0, 0, 7*made.Radius())), Target: middle}}
}

// fromAbove raises the camera.
func (b *table) fromAbove() *table {
	b.camera.Eye = b.camera.Target.Add(v(0, 4, 6).Scale(b.Radius()))
	return b
}

func (b *table) body() toy.Part { return b.Part(toy.BodyName) }

// run steps for some seconds, and calls each function after each step.
func (b *table) run(seconds float64, watch ...func()) {
	for range int(math.Round(seconds / dt)) {
		b.Step()
		b.now += dt
		b.events = append(b.events, b.Events()...)
		for _, f := range watch {
			f()
		}
	}
}

func (b *table) count(kind toy.EventKind) (n int) {
	for _, e := range b.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

type finger struct {
	b     *table
	id    int
	pixel geom.Vec2
	at    geom.Vec3 // what it was last sent to
	holds bool
}

func (b *table) press(at geom.Vec3) *finger { return b.pressWith(1, at) }

func (b *table) pressWith(id int, at geom.Vec3) *finger {
	f := &finger{b: b, id: id, at: at}
	f.pixel, _ = b.camera.Pixel(at)
	f.holds = b.Press(f.event())
	return f
}

func (f *finger) event() (hands.Pointer, hands.Ray) {
	p := hands.Pointer{ID: f.id, Time: f.b.now, Pixel: f.pixel}
	return p, f.b.camera.Ray(p)
}

// jump moves the finger by some pixels at once.
func (f *finger) jump(x, y float64) *finger {
	f.pixel = f.pixel.Add(geom.V(x, y))
	f.b.Drag(f.event())
	return f
}

// along moves the finger over a path in space, as the toy is stepped.
func (f *finger) along(seconds float64, path func(share float64) geom.Vec3, watch ...func()) *finger {
	steps := math.Round(seconds / dt)
	for i := range int(steps) {
		f.b.run(dt, watch...)
		f.at = path(float64(i+1) / steps)
		f.pixel, _ = f.b.camera.Pixel(f.at)
		f.b.Drag(f.event())
	}
	return f
}

func (f *finger) move(by geom.Vec3, seconds float64, watch ...func()) *finger {
	from := f.at
	return f.along(seconds, func(share float64) geom.Vec3 { return from.Add(by.Scale(share)) }, watch...)
}

func (f *finger) wait(seconds float64, watch ...func()) *finger {
	f.b.run(seconds, watch...)
	return f
}

func (f *finger) release() hands.Gesture { return f.b.Release(f.event()) }

// tilt returns how far a part leans, in radians.
func tilt(p toy.Part) float64 { return math.Acos(min(p.Pose().Rotation.Rotate(v(0, 1, 0)).Y, 1)) }

// strayed returns how far a part is from home: its distance, plus its turn in radians.
func strayed(p toy.Part) float64 {
	_, angle := p.Pose().Rotation.AxisAngle()
	return p.Position().Dist(p.Home()) + angle
}
