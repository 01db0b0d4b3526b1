package pairs

import (
	"slices"

	"github.com/jostle/jostle/internal/worker"
)

// Verdict is what testing a pair calls for, beyond what a worker can do alone.
type Verdict uint8

// The verdicts.
const (
	Keep    Verdict = iota // as it is, loose or seated
	Seat                   // it has come near
	Release                // it is near no more
	Rest                   // nothing in it is moving
	Drop                   // its boxes have parted
)

// ListLoose starts a step's Work with the loose pairs.
func (l *Ledger[M, V]) ListLoose() {
	l.Work = l.loose.Append(slices.Grow(l.Work[:0], len(l.Pairs)))
}

// Try has a job write a verdict for each pair of the Work, carries those out, and
// lists the Sleepers that they disturb.
func (l *Ledger[M, V]) Try(judge worker.Job) {
	l.Verdicts = slices.Grow(l.Verdicts[:0], len(l.Pairs))[:len(l.Work)]
	l.bodies.Workers.Do(judge, len(l.Work), 64)

	// Lanes are given back first, for the newcomers to have.
	for k, id := range l.Work {
		switch l.Verdicts[k] {
		case Release:
			l.Loosen(id)
			l.space.Forget(id)
			l.Pairs[id].Near = false
			l.Leave(id)
		case Rest:
			l.loose.Remove(id)
		case Drop:
			l.RemovePair(id)
		}
	}
	l.Sleepers = l.Sleepers[:0]
	for k, id := range l.Work {
		if l.Verdicts[k] == Seat {
			l.loose.Remove(id)
			l.space.Seat(id)
			l.Pairs[id].Near = true
			l.Disturb(l.Bodies(id))
		}
	}
	l.Work = l.Work[:0]
}

// Apart returns the verdict on a pair that needs no contact.
func (p *Pair[M]) Apart(parted bool) Verdict {
	switch {
	case p.Near || p.Touching:
		return Release
	case parted:
		return Drop
	}
	return Keep
}

// Disturb adds those of some bodies that are dynamic and asleep to the Sleepers.
func (l *Ledger[M, V]) Disturb(bodies ...int32) {
	for _, i := range bodies {
		if l.bodies.Dormant(i) {
			l.Sleepers = append(l.Sleepers, i)
		}
	}
}
