package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Amounts holds one for each of a joint's numbers: first the lengths, then the angles.
type Amounts []F

func (x Amounts) with(y Amounts, f func(F, F) F) Amounts {
	z := make(Amounts, len(x))
	for i := range z {
		z[i] = f(x[i], y[i])
	}
	return z
}

func (x Amounts) add(y Amounts) Amounts       { return x.with(y, F.Add) }
func (x Amounts) sub(y Amounts) Amounts       { return x.with(y, F.Sub) }
func (x Amounts) times(y Amounts) Amounts     { return x.with(y, F.Mul) }
func (x Amounts) scale(s F) Amounts           { return x.with(x, func(a, _ F) F { return a.Mul(s) }) }
func (x Amounts) plus(s F, y Amounts) Amounts { return x.add(y.scale(s)) }

func (x Amounts) dot(y Amounts) F {
	sum := Zero
	for _, product := range x.times(y) {
		sum = sum.Add(product)
	}
	return sum
}

// Course is a direction among a joint's numbers, and the rows that act along it.
type Course struct {
	Direction Amounts
	Rows      []*Row
}

// Linkage is a joint as its numbers alone, which are the same work in any dimension.
//
// A kind of joint locks some of them, and those are solved together, exactly. Rows
// limit, drive or pull on the rest. A row's impulse comes with the impulses that keep
// the locks as they were, so it meets the true mass: a door's about its hinges.
type Linkage struct {
	Locked, Errors Amounts
	Masses         Matrix
	Courses        []Course // in the order that they are solved, with limits last
}

func (l Linkage) through(x Amounts) Amounts { return l.Masses.Apply(x) }
func (l Linkage) none() Amounts             { return l.Locked.with(l.Locked, func(F, F) F { return Zero }) }

// Place sets the errors, taking each number to be no farther past a lock or a limit than can
// be mended. The limits act on the first number, or if the flag turns is set, on the first angle.
func (l Linkage) Place(numbers Amounts, firstAngle int, turns F, low, high *Row) {
	copy(l.Errors, numbers)
	near := func(where Mask, i int, least, most F) {
		l.Errors[i] = Select(where, l.Errors[i].Min(most).Max(least), l.Errors[i])
	}
	for i, flag := range l.Locked {
		near(flag.Positive(), i, C(-MostMended), C(MostMended))
	}
	least, most := low.Target.Sub(C(MostMended)), high.Target.Add(C(MostMended))
	near(low.Sign.More(turns), 0, least, most)
	near(low.Sign.Mul(turns).Positive(), firstAngle, least, most)
}

// Weigh takes Masses from the bodies' mobility to what [Matrix.Lock] leaves, and gives each row its mass and its error.
func (l Linkage) Weigh() {
	l.Masses.Lock(l.Locked...)
	for _, c := range l.Courses {
		mass, number := c.Direction.dot(l.through(c.Direction)).Inverse(), c.Direction.dot(l.Errors)
		for _, r := range c.Rows {
			r.Mass, r.Error = mass, number.Sub(r.Target).Mul(r.Sign)
		}
	}
}

// Carry readies the rows' impulses for a step.
func (l Linkage) Carry(t *Tuning) {
	for _, c := range l.Courses {
		for _, r := range c.Rows {
			r.Impulse = t.Carry(r.Impulse)
		}
	}
}

// Held returns the part of some impulses that is on the locks.
func (l Linkage) Held(impulses Amounts) Amounts { return impulses.times(l.Locked) }

// Total adds the rows' impulses to those of the locks.
func (l Linkage) Total(held Amounts) Amounts { return held.add(l.rowed()) }

func (l Linkage) rowed() Amounts {
	all := l.none()
	for _, c := range l.Courses {
		sum := Zero
		for _, r := range c.Rows {
			sum = sum.Add(r.Impulse.Mul(r.Sign))
		}
		all = all.plus(sum, c.Direction)
	}
	return all
}

// Solve returns the locks' new impulses, given those that they had. It reads the speeds of
// the numbers and pushes on them through the caller. A relaxing pass ignores the errors.
func (l Linkage) Solve(t *Tuning, relaxing bool, before Amounts, read func() Amounts, push func(Amounts)) Amounts {
	soft, next := t.Joint, (*Duties).Solving
	if relaxing {
		soft, next = Rigid, (*Duties).Relaxing
	}
	wrong, held := l.Held(read().scale(soft.Scale).plus(soft.Rate, l.Errors)), before.scale(soft.Scale)
	if !relaxing { // the locks do not yield to what the rows put on them
		wrong = wrong.plus(soft.Scale.Sub(One), l.rowed())
	}
	held = held.add(l.Held(l.through(wrong)))
	push(held.sub(before))

	// The rows work on the speeds alone, and the bodies hear of it afterwards.
	speeds, pushed := read(), l.none()
	for _, c := range l.Courses {
		for _, r := range c.Rows {
			impulse := next(&r.Duties, t, Reading{Impulse: r.Impulse, Mass: r.Mass, Error: r.Error, Speed: c.Direction.dot(speeds).Mul(r.Sign)})
			change := c.Direction.scale(impulse.Sub(r.Impulse).Mul(r.Sign))
			r.Impulse, speeds, pushed = impulse, speeds.add(l.through(change)), pushed.add(change)
		}
	}
	against := l.Held(l.through(pushed))
	push(pushed.sub(against))
	return held.sub(against)
}
