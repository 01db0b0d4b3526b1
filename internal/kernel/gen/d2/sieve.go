package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Crates has records by part, rather than by body. Throughout a step, each part lies
// within a radius of its crate: a rectangle whose corners go straight from one pose to another.
type Crates struct {
	From, To Array[Pose]
	Size     Array[Size]
	Filed    Array[Box] `snap:"-"` // as the grid has it
}

// Size is that of a part's crate.
type Size struct {
	Half   Vec
	Radius F // with half of the margin
	Unused F
}

// Box is an upright rectangle.
type Box struct{ Min, Max Vec }

// Couple is a block of pairs of parts that are due to be tested.
type Couple struct {
	A, B Ref

	Clear  Mask // they stay too far apart to need a contact
	Parted Mask // even their boxes do not overlap
}

// sift looks for a direction that parts two rectangles at both ends of the step. A gap
// between corners that move straight is least at one end, so it then parts them all the way.
// It tries their sides as they lie halfway, and the line between their middles where that is shortest.
func sift(s *Crates, c *Couple) {
	boxA, boxB := s.Filed.Gather(c.A), s.Filed.Gather(c.B)
	past := func(a, b Box) F { return a.Min.X.Sub(b.Max.X).Max(a.Min.Y.Sub(b.Max.Y)) }
	c.Parted = past(boxA, boxB).Max(past(boxB, boxA)).Positive()

	a := [2]Pose{s.From.Gather(c.A), s.To.Gather(c.A)}
	b := [2]Pose{s.From.Gather(c.B), s.To.Gather(c.B)}
	between := [2]Vec{b[0].P.sub(a[0].P), b[1].P.sub(a[1].P)}
	sizeA, sizeB := s.Size.Gather(c.A), s.Size.Gather(c.B)

	move := between[1].sub(between[0])
	when := between[0].dot(move).Neg().Mul(move.dot(move).Inverse()).Max(Zero).Min(One)
	nearest := between[0].add(move.scale(when))

	gapAlong := func(axis Vec) F {
		side := Select(axis.dot(nearest).Less(Zero), C(-1), One)
		gap := func(end int) F {
			return axis.dot(between[end]).Mul(side).Sub(sizeA.reach(a[end].Q, axis)).Sub(sizeB.reach(b[end].Q, axis))
		}
		return gap(0).Min(gap(1))
	}
	direction := func(v Vec) Vec {
		unit, _ := v.split(Vec{One, Zero})
		return unit
	}
	widest := gapAlong(direction(nearest))
	for _, poses := range [...][2]Pose{a, b} {
		heading := direction(Vec{poses[0].Q.Cos.Add(poses[1].Q.Cos), poses[0].Q.Sin.Add(poses[1].Q.Sin)})
		widest = widest.Max(gapAlong(heading)).Max(gapAlong(heading.perp()))
	}
	c.Clear = widest.More(sizeA.Radius.Add(sizeB.Radius))
}

// reach returns how far a turned rectangle reaches from its middle along an axis.
func (s Size) reach(q Rot, axis Vec) F {
	own := q.unrotate(axis)
	return s.Half.dot(Vec{own.X.Abs(), own.Y.Abs()})
}
