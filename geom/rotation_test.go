package geom_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/lab"
)

func TestTurnsAreRightHanded(t *testing.T) {
	x, y, z := geom.V3(1, 0, 0), geom.V3(0, 1, 0), geom.V3(0, 0, 1)
	lab.Equal(t, "x × y", x.Cross(y), z)
	lab.NearVec(t, "x about z", geom.Turn(z.Scale(3), math.Pi/2).Rotate(x), y, 1e-15)
	lab.NearVec(t, "and then about x", geom.Turn(z, math.Pi/2).Then(geom.Turn(x, math.Pi/2)).Rotate(x), z, 1e-15)
	lab.Equal(t, "the zero Rotation", geom.Rotation{}.Rotate(x), x)
	lab.Equal(t, "about no axis", geom.Turn(geom.Vec3{}, 1).Rotate(x), x)
	lab.NearVec(t, "after the zero Rotation", geom.Rotation{}.Then(geom.Turn(z, math.Pi)).Rotate(x), x.Scale(-1), 1e-15)
}

func TestRotationsAgreeWithEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		vector := func() geom.Vec3 {
			whole := func() float64 { return float64(rapid.IntRange(-2, 2).Draw(t, "number")) }
			return geom.V3(whole(), whole(), whole())
		}
		from, to, r := vector(), vector(), geom.Turn(vector(), rapid.Float64Range(-7, 7).Draw(t, "angle"))
		same := func(what string, got, want geom.Vec3) {
			if !(got.Dist(want) < 1e-12) {
				t.Errorf("%s: got %v, want %v", what, got, want)
			}
		}
		same("there and back", r.Inverse().Rotate(r.Rotate(from)), from)
		same("by its axis and angle", geom.Turn(r.AxisAngle()).Rotate(from), r.Rotate(from))
		if from.Len() > 0 && to.Len() > 0 {
			same("from one direction to another", geom.TurnBetween(from, to).Rotate(from.Unit()), to.Unit())
		}
	})
}

func TestABoxHoldsItsPoints(t *testing.T) {
	b := geom.BoxAround(geom.V3(1, 5, -1), geom.V3(3, 2, 0), geom.V3(2, 3, 4))
	lab.Equal(t, "box", b, geom.Box{Min: geom.V3(1, 2, -1), Max: geom.V3(3, 5, 4)})
	lab.Equal(t, "centre and size", [2]geom.Vec3{b.Center(), b.Size()}, [2]geom.Vec3{geom.V3(2, 3.5, 1.5), geom.V3(2, 3, 5)})
	lab.Equal(t, "a corner is inside", b.Contains(b.Max), true)
	lab.Equal(t, "a point behind is", b.Contains(geom.V3(2, 3, 4.1)), false)
	lab.Equal(t, "empty once shrunk", b.Grow(-1).Empty(), true)
}
