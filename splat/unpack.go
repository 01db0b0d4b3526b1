package splat

import (
	"math"

	"github.com/jostle/jostle/internal/exact"
)

// exp is e to the power x, to the precision of a Splat. It is finite unless x is NaN.
func exp(x float64) float32 {
	if math.IsNaN(x) {
		return float32(x)
	}
	return float32(exact.Exp(min(x, 80)))
}

// opacityOf undoes a logit.
func opacityOf(logit float64) float32 {
	if logit < -80 {
		return 0
	}
	return 1 / (1 + exp(-logit))
}

func lerp(from, to, t float64) float64 { return from + float64(t*(to-from)) }

// fraction returns so many bits of a word, from the lowest that is named, as a number from 0 to 1.
func fraction(word uint32, lowest, bits int) float64 {
	full := uint32(1)<<bits - 1
	return float64(word>>lowest&full) / float64(full)
}

// unitQuaternion returns three components with a fourth put among them, which is not
// negative and makes their length 1. Most formats leave the largest out in this way.
func unitQuaternion(three [3]float64, omitted int) (q [4]float32) {
	left := 1.0
	for k, value := range three {
		if k >= omitted {
			k++
		}
		q[k], left = float32(value), left-float64(value*value)
	}
	q[omitted] = float32(math.Sqrt(max(left, 0)))
	return q
}

// wLast reorders a quaternion that has w first.
func wLast(q [4]float32) [4]float32 { return [4]float32{q[1], q[2], q[3], q[0]} }

// byteTable holds what each byte stands for.
type byteTable [256]float32

func (t *byteTable) three(bytes []byte) [3]float32 {
	return [3]float32{t[bytes[0]], t[bytes[1]], t[bytes[2]]}
}
