package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Angles has an angle for each axis, in radians. It is written as a list of three,
// as those that are not zero, {y: 30deg}, or as 0 if all are.
type Angles geom.Vec3

// EachAxis is [Angles] as keys with values.
type EachAxis struct {
	X Angle `json:"x"`
	Y Angle `json:"y"`
	Z Angle `json:"z"`
}

// Decode implements [document.Decoder].
func (a *Angles) Decode(n *document.Node) (err error) {
	var each EachAxis
	switch {
	case n.IsMapping():
		err = n.Decode(&each)
	case n.Tuple(3) == nil:
		err = cmp.Or(each.X.Decode(n.Items[0]), each.Y.Decode(n.Items[1]), each.Z.Decode(n.Items[2]))
	default:
		if _, notZero := n.Angle(document.Range{}); notZero != nil { // zero is the one angle that needs no axis
			err = n.Want("an angle about each axis, such as [0, 30deg, 0], or about some, such as {y: 30deg}")
		}
	}
	*a = Angles{float64(each.X), float64(each.Y), float64(each.Z)}
	return err
}

// Vec returns a as a vector.
func (a Angles) Vec() geom.Vec3 { return geom.Vec3(a) }

// Turn returns the rotation about z, then about x, and last about y. So y
// always gives the heading of a thing that has been tilted.
func (a Angles) Turn() geom.Rotation {
	return geom.Turn(geom.Vec3{Z: 1}, a.Z).Then(geom.Turn(geom.Vec3{X: 1}, a.X)).Then(geom.Turn(geom.Vec3{Y: 1}, a.Y))
}

// AnglesOf is the reverse of [Angles.Turn]. Its x is within a quarter turn of zero.
func AnglesOf(r geom.Rotation) Angles {
	x, y, z := r.Rotate(geom.Vec3{X: 1}), r.Rotate(geom.Vec3{Y: 1}), r.Rotate(geom.Vec3{Z: 1})
	level := geom.V(z.Z, z.X)
	pitch := geom.V(level.Len(), -z.Y).Angle()
	if level.Len() < 1e-5 { // y and z turn about one line, so y does it all
		return Angles{X: pitch, Y: geom.V(x.X, -x.Z).Angle()}
	}
	return Angles{pitch, level.Angle(), geom.V(y.Y, x.Y).Angle()}
}

// Rotation is written as [Angles], as {axis: VECTOR, angle: ANGLE}, or as the four
// numbers of a quaternion.
type Rotation struct{ geom.Rotation }

// AboutAxis is a [Rotation] as one turn.
type AboutAxis struct {
	Axis  geom.Vec3 `json:"axis" need:"yes"`
	Angle Angle     `json:"angle" need:"yes"`
}

// Decode implements [document.Decoder].
func (r *Rotation) Decode(n *document.Node) (err error) {
	switch {
	case n.Has("axis") || n.Has("angle"):
		var about AboutAxis
		if err = n.Decode(&about); err == nil && about.Axis == (geom.Vec3{}) {
			return n.Get("axis").Errorf("has no direction")
		}
		r.Rotation = geom.Turn(about.Axis, float64(about.Angle))
	case n.IsList() && len(n.Items) == 4:
		var q []float64
		if err := n.Decode(&q); err != nil {
			return err
		}
		if r.Rotation = (geom.Rotation{X: q[0], Y: q[1], Z: q[2], W: q[3]}); math.Abs(geom.V(geom.V3(r.X, r.Y, r.Z).Len(), r.W).Len()-1) > 0.01 {
			return n.Errorf("four numbers are a quaternion, x, y, z and w, of length 1; for a turn about an axis, write {axis: [0, 1, 0], angle: 30deg}")
		}
		r.Rotation = r.Unit()
	default:
		var a Angles
		err = a.Decode(n)
		r.Rotation = a.Turn()
	}
	return err
}
