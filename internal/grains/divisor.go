package grains

import "math/bits"

// A divisor divides by multiplying, since smoothing divides twice for each grain (Granlund and Montgomery, 1994).
type divisor struct {
	n       int
	inverse uint64
	shift   uint
}

// newDivisor returns one that is exact for numbers from 0 to 2²⁸, which is more cells than a grid has.
func newDivisor(n int) divisor {
	shift := uint(28 + bits.Len(uint(n)))
	return divisor{n, 1<<shift/uint64(n) + 1, shift}
}

func (d divisor) divide(i int) (quotient, remainder int) {
	quotient = int(uint64(i) * d.inverse >> (d.shift & 63))
	return quotient, i - quotient*d.n
}
