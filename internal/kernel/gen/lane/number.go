package lane

// F is a float32 in each lane.
type F struct{ n *Node }

// Mask is a condition in each lane.
type Mask struct{ n *Node }

// C returns a constant.
func C(value float32) F { return F{add(Node{Op: OpConst, Value: value})} }

// Zero and One drop out of sums and products, and take with them whatever only
// they were multiplied by. That is how one text gives a kernel's leaner variants.
var (
	Zero = C(0)
	One  = C(1)
)

func apply(op Op, args ...*Node) *Node { return add(Node{Op: op, Args: args}) }

// Add returns a + b.
func (a F) Add(b F) F {
	switch Zero {
	case a:
		return b
	case b:
		return a
	}
	return F{apply(OpAdd, a.n, b.n)}
}

// Sub returns a - b.
func (a F) Sub(b F) F {
	if b == Zero {
		return a
	}
	return F{apply(OpSub, a.n, b.n)}
}

// Mul returns a b.
func (a F) Mul(b F) F {
	switch {
	case a == Zero || b == One:
		return a
	case b == Zero || a == One:
		return b
	}
	return F{apply(OpMul, a.n, b.n)}
}

// Div returns a / b.
func (a F) Div(b F) F { return F{apply(OpDiv, a.n, b.n)} }

// Neg returns -a.
func (a F) Neg() F {
	if a == Zero {
		return a
	}
	return F{apply(OpNeg, a.n)}
}

// Abs returns |a|.
func (a F) Abs() F {
	if a == Zero {
		return a
	}
	return F{apply(OpAbs, a.n)}
}

// Sqrt returns the square root of a.
func (a F) Sqrt() F { return F{apply(OpSqrt, a.n)} }

// Min returns the lesser of a and b, or b if either is NaN.
func (a F) Min(b F) F { return F{apply(OpMin, a.n, b.n)} }

// Max returns the greater of a and b, or b if either is NaN.
func (a F) Max(b F) F { return F{apply(OpMax, a.n, b.n)} }

// Less returns a < b.
func (a F) Less(b F) Mask { return Mask{apply(OpLess, a.n, b.n)} }

// More returns a > b.
func (a F) More(b F) Mask { return b.Less(a) }

// And returns where both hold.
func (m Mask) And(o Mask) Mask { return Mask{apply(OpAnd, m.n, o.n)} }

// Or returns where either holds.
func (m Mask) Or(o Mask) Mask { return Mask{apply(OpOr, m.n, o.n)} }

// Select returns a where m holds, and b elsewhere.
func Select(m Mask, a, b F) F {
	if a == b {
		return a
	}
	return F{apply(OpSelect, m.n, a.n, b.n)}
}

// The rest is shorthand.

// Positive returns a > 0. Flags are kept in blocks as numbers, and read with this.
func (a F) Positive() Mask { return a.More(Zero) }

// Flag returns 1 where m holds, and 0 elsewhere.
func (m Mask) Flag() F { return Select(m, One, Zero) }

// Square returns a².
func (a F) Square() F { return a.Mul(a) }

// Within holds a between -limit and limit.
func (a F) Within(limit F) F { return a.Min(limit).Max(limit.Neg()) }

// Inverse returns 1 / a, or zero where a is too small to have an inverse.
func (a F) Inverse() F { return Select(a.More(C(1e-36)), One.Div(a), Zero) }

// Round returns the nearest whole number to an a of less than 2²². Adding a
// large number pushes the fraction off the end.
func (a F) Round() F {
	large := C(3 << 22)
	return a.Add(large).Sub(large)
}

// Polynomial returns c[0] + c[1] a + c[2] a² + ...
func (a F) Polynomial(c ...float32) F {
	sum := Zero
	for i := len(c) - 1; i >= 0; i-- {
		sum = sum.Mul(a).Add(C(c[i]))
	}
	return sum
}
