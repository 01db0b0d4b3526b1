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
	verdicts
)

// ListLoose starts a step's Work with the loose pairs.
func (l *Ledger[M, V]) ListLoose() {
	l.Work = l.loose.Append(slices.Grow(l.Work[:0], len(l.Pairs)))
}

// Try has a job write a verdict for each pair of the Work, carries those out, and
// lists the Sleepers that they disturb.
func (l *Ledger[M, V]) Try(judge worker.Job) {
	l.Verdicts = slices.Grow(l.Verdicts[:0], len(l.Pairs))[:len(l.Work)]
	l.bodies.Workers.DoUneven(judge, len(l.Work), 128)

	// Nearly all are kept as they are. The rest are sorted by verdict.
	for v := range l.judged {
		l.judged[v] = l.judged[v][:0]
	}
	for k, v := range l.Verdicts {
		if v != Keep {
			l.judged[v] = append(l.judged[v], l.Work[k])
		}
	}
	l.Work, l.Sleepers = l.Work[:0], l.Sleepers[:0]

	for _, id := range l.judged[Rest] {
		l.loose.Remove(id)
	}
	l.drop(l.judged[Drop])
	// Lanes are given back first, for the newcomers to have.
	for _, id := range l.judged[Release] {
		l.Loosen(id)
		l.space.Forget(id)
		l.Pairs[id].Near = false
		l.Leave(id)
	}
	for _, id := range l.judged[Seat] {
		l.loose.Remove(id)
		l.space.Seat(id)
		l.Pairs[id].Near = true
		l.Disturb(l.Bodies(id))
	}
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
