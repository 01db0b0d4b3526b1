package d3

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// matrix is a symmetric matrix of any size, as the rows of its lower half.
type matrix []F

func (m matrix) at(i, j int) *F { return &m[max(i, j)*(max(i, j)+1)/2+min(i, j)] }

func (m matrix) apply(x []F) []F {
	y := make([]F, len(x))
	for i := range y {
		y[i] = Zero
		for j := range x {
			y[i] = y[i].Add(m.at(i, j).Mul(x[j]))
		}
	}
	return y
}

// mobilities fills a matrix with the speed along each jacobian that a unit impulse
// along each other gives. Their axes must be at right angles, or absent.
//
// The diagonal is made a little too large. That keeps rounding from taking a pivot
// to zero or below, and errs towards too small an impulse, which is stable.
func (v *bodies) mobilities(m matrix, rows ...jacobian) {
	linear := v.a.invMass.Add(v.b.invMass)
	for i, row := range rows {
		spinA, spinB := v.a.invInertia.apply(row.armA), v.b.invInertia.apply(row.armB)
		for j, other := range rows[:i+1] {
			*m.at(i, j) = spinA.dot(other.armA).Add(spinB.dot(other.armB))
		}
		diagonal := m.at(i, i)
		if row.axis != origin {
			*diagonal = diagonal.Add(linear)
		}
		*diagonal = diagonal.Mul(C(1 + 1e-5))
	}
}

// lock eliminates the rows of a mobility K whose flags are set, by Gauss and Jordan's
// rule. With L for those rows and F for the free ones, it leaves
//
//	LL: -K_LL⁻¹               the impulses that take away a speed of the locked rows,
//	LF:  K_LL⁻¹ K_LF          those that go against an impulse on a free row,
//	FF:  K_FF - K_FL K_LL⁻¹ K_LF   and the mobility that the free rows then have.
func (m matrix) lock(flags ...F) {
	for k, flag := range flags {
		where := func(locked, free F) F {
			if flag == One {
				return locked
			}
			return Select(flag.Positive(), locked, free)
		}
		inverse := m.at(k, k).Inverse().Mul(flag)
		shares := make([]F, len(flags))
		for i := range flags {
			shares[i] = m.at(i, k).Mul(inverse)
			for j := range i + 1 {
				if i != k && j != k {
					*m.at(i, j) = m.at(i, j).Sub(shares[i].Mul(*m.at(j, k)))
				}
			}
		}
		shares[k] = inverse.Neg()
		for i, share := range shares {
			*m.at(i, k) = where(share, *m.at(i, k))
		}
	}
}
