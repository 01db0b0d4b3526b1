package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Matrix is a symmetric matrix of any size, as the rows of its lower half.
type Matrix []F

// At returns an element.
func (m Matrix) At(i, j int) *F { return &m[max(i, j)*(max(i, j)+1)/2+min(i, j)] }

// Apply multiplies a vector.
func (m Matrix) Apply(x []F) []F {
	y := make([]F, len(x))
	for i := range y {
		y[i] = Zero
		for j := range x {
			y[i] = y[i].Add(m.At(i, j).Mul(x[j]))
		}
	}
	return y
}

// Lock eliminates the rows of a mobility K whose flags are set, by Gauss and Jordan's
// rule. With L for those rows and F for the free ones, it leaves
//
//	LL: -K_LL⁻¹               the impulses that take away a speed of the locked rows,
//	LF:  K_LL⁻¹ K_LF          those that go against an impulse on a free row,
//	FF:  K_FF - K_FL K_LL⁻¹ K_LF   and the mobility that the free rows then have.
func (m Matrix) Lock(flags ...F) {
	for k, flag := range flags {
		where := func(locked, free F) F {
			if flag == One {
				return locked
			}
			return Select(flag.Positive(), locked, free)
		}
		inverse := m.At(k, k).Inverse().Mul(flag)
		shares := make([]F, len(flags))
		for i := range flags {
			shares[i] = m.At(i, k).Mul(inverse)
			for j := range i + 1 {
				if i != k && j != k {
					*m.At(i, j) = m.At(i, j).Sub(shares[i].Mul(*m.At(j, k)))
				}
			}
		}
		shares[k] = inverse.Neg()
		for i, share := range shares {
			*m.At(i, k) = where(share, *m.At(i, k))
		}
	}
}

// Pad makes an element of a mobility's diagonal a little too large. That keeps rounding
// from taking a pivot to zero or below, and errs towards too small an impulse, which is stable.
func Pad(diagonal F) F { return diagonal.Mul(C(1 + 1e-5)) }
