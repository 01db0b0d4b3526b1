package toy

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

// travels reports whether a joint is one number.
func (k JointKind) travels() bool { return k == Hinge || k == Slider || k == Dial }

// fitJoints fills in what each joint's definition left out.
func (t *Toy) fitJoints() {
	for _, p := range t.parts[1:] {
		j := &p.Joint
		switch {
		case j.At.set:
		case j.Kind == Break:
			j.At = SomePoint(meeting(p.Solid.Bounds(phys3d.Pose{}), p.parent.Solid.Bounds(phys3d.Pose{})))
		case j.Kind == Hinge && j.Axis == geom.Vec3{}:
			box := p.Solid.Bounds(phys3d.Pose{})
			j.At = SomePoint(geom.V3(p.center.X, box.Min.Y, box.Min.Z))
		case j.Kind.travels():
			j.At = SomePoint(p.center)
		}
		if j.Kind.travels() {
			p.axle = t.newAxle(p)
		}
	}
}

// meeting returns the middle of where two boxes overlap, or of the gap between them.
func meeting(a, b geom.Box) geom.Vec3 {
	return geom.Box{
		Min: geom.V3(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y), max(a.Min.Z, b.Min.Z)),
		Max: geom.V3(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y), min(a.Max.Z, b.Max.Z)),
	}.Center()
}

func (t *Toy) newAxle(p *part) *axle {
	const sliderFriction, dialDrag = 3, 0.8
	j, a := &p.Joint, &axle{t: t, part: p, lever: p.size}
	arm, usual := p.center.Sub(j.At.point), j.Limits == phys3d.Limits{}
	friction, drag := 0.0, 0.0
	switch j.Kind {
	case Hinge:
		j.Axis = cmp.Or(j.Axis.Unit(), arm.Cross(up).Unit(), geom.Vec3{X: 1})
		j.Limits = cmp.Or(j.Limits, phys3d.Limits{Max: math.Pi / 2})
		a.fallsShut = usual
	case Slider:
		j.Axis = cmp.Or(j.Axis.Unit(), up)
		length := p.shape.Bounds(phys3d.Pose{Rotation: geom.TurnBetween(j.Axis, up)}).Size().Y
		j.Limits = cmp.Or(j.Limits, phys3d.Limits{Max: length})
		if a.lever = 1; j.Spring.Hertz == 0 {
			friction = sliderFriction
		}
	default:
		j.Axis = cmp.Or(j.Axis.Unit(), up)
		j.Limits, drag = phys3d.Limits{Min: math.Inf(-1), Max: math.Inf(1)}, dialDrag
	}
	j.Start = a.within(j.Start)
	a.friction, a.drag = j.Friction.Or(friction), j.Drag.Or(drag)
	return a
}

// workJoints sets each joint's motor for the coming step. While one is being moved, the
// toy is held still as by another hand, or it would jump.
func (t *Toy) workJoints() {
	for _, p := range t.parts {
		p.steadied = false
	}
	for _, p := range t.parts {
		if p.axle != nil && p.seated() && p.axle.work() {
			p.root().steadied = true
		}
	}
	for _, p := range t.parts {
		if !p.seated() && !t.fixed(p) {
			t.steady(p)
		}
	}
}

func (t *Toy) steady(p *part) {
	const still = 0.1 // radii a second, and radians
	kind := phys3d.Dynamic
	if p.steadied && p.hands == 0 && p.body.Velocity().Len() < t.radii(still) && p.body.AngularVelocity().Len() < still {
		kind = phys3d.Static
	}
	if kind != p.body.Kind() {
		p.body.SetKind(kind)
	}
}

func (t *Toy) readJoints() {
	for _, p := range t.parts {
		if p.axle != nil && p.seated() {
			p.axle.read()
		}
		if p.tilt != (tilt{}) {
			p.tilt.step()
		}
	}
}
