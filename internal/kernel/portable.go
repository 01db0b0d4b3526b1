package kernel

import "math"

// The portable kernels call these. Each does just what its vector instruction does.

// Min is MINPS: unlike the built-in, it returns b for a NaN or for two zeros.
func Min(a, b float32) float32 { return Select(a < b, a, b) }

// Max is MAXPS: unlike the built-in, it returns b for a NaN or for two zeros.
func Max(a, b float32) float32 { return Select(a > b, a, b) }

// Select returns a if the condition holds, and otherwise b.
func Select(condition bool, a, b float32) float32 {
	if condition {
		return a
	}
	return b
}

// Abs clears the sign of x.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sqrt returns the correctly rounded square root of x.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Put sets or clears the flag of one lane.
func (b *Bits) Put(lane int, flag bool) {
	*b &^= 1 << lane
	if flag {
		*b |= 1 << lane
	}
}
