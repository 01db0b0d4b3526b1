package shape

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// Tensor is a symmetric matrix.
type Tensor [3][3]float64

func diagonal(x, y, z float64) Tensor { return Tensor{{0: x}, {1: y}, {2: z}} }

// outer returns the mean of u vᵀ and v uᵀ.
func outer(u, v geom.Vec3) (t Tensor) {
	a, b := [3]float64{u.X, u.Y, u.Z}, [3]float64{v.X, v.Y, v.Z}
	for i := range t {
		for j := range t {
			t[i][j] = (float64(a[i]*b[j]) + float64(a[j]*b[i])) / 2
		}
	}
	return t
}

// plus returns t + s u.
func (t Tensor) plus(s float64, u Tensor) Tensor {
	for i := range t {
		for j := range t {
			t[i][j] += float64(s * u[i][j])
		}
	}
	return t
}

func (t Tensor) trace() float64 { return t[0][0] + t[1][1] + t[2][2] }

// turned returns the tensor of the same thing after a rotation.
func (t Tensor) turned(by geom.Rotation) (sum Tensor) {
	axes := [3]geom.Vec3{by.Rotate(geom.Vec3{X: 1}), by.Rotate(geom.Vec3{Y: 1}), by.Rotate(geom.Vec3{Z: 1})}
	for i := range t {
		for j := range t {
			sum = sum.plus(t[i][j], outer(axes[i], axes[j]))
		}
	}
	return sum
}

// Principal returns the axes along which t is diagonal, and its values there, by
// Jacobi's method. What differs only by rounding from no turn, or from equal
// values, is exactly that.
func (t Tensor) Principal() (values geom.Vec3, axes geom.Rotation) {
	axes = geom.Rotation{W: 1}
	slight := 1e-10 * t.trace()
	for round := range 30 {
		k := round % 3
		if i, j := (k+1)%3, (k+2)%3; math.Abs(t[i][j]) > slight {
			apart := t[i][i] - t[j][j]
			angle := exact.Atan2(math.Copysign(2, apart)*t[i][j], math.Abs(apart)) / 2
			turn := geom.Turn([...]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}[k], angle)
			t, axes = t.turned(turn.Inverse()), turn.Then(axes)
		}
	}
	for _, pair := range [...][2]int{{0, 1}, {0, 2}, {1, 2}} {
		if i, j := pair[0], pair[1]; math.Abs(t[i][i]-t[j][j]) <= 10*slight {
			t[j][j] = t[i][i]
		}
	}
	return geom.V3(t[0][0], t[1][1], t[2][2]), axes
}
