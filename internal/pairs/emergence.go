package pairs

import "math"

// fewPairs is how many pairs each body of a new heap may be in, before it parts more slowly.
const fewPairs = 10

// Emergence is how a pair that may have been made overlapping comes apart. It is the
// size of the heap that it was made in, and zero once it is clear.
type Emergence uint16

// Emerge returns the emergence of two bodies that have just come near. Only new ones count
// as a heap: fast things in a churning pile are in many pairs too, and must part as quickly as ever.
func (l *Ledger[M, V]) Emerge(a, b int32) Emergence {
	if !l.Newborn.Has(a) && !l.Newborn.Has(b) {
		return 1
	}
	return Emergence(min(l.Graph.Degree(a), l.Graph.Degree(b), math.MaxUint16))
}

// Hide returns how much of a pair's overlap to hide from the solver, which takes it out
// at a rate. Things made in a heap all push on each other, and their speeds add up, so
// each pair parts more slowly than the solver would have it.
func (e *Emergence) Hide(gap, rate float32) float32 {
	shown := max(EaseSpeed/rate, Margin)
	if -gap <= shown {
		*e = 0
		return 0
	}
	return -gap - shown/max(float32(*e)/fewPairs, 1)
}
