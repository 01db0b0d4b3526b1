package pairs

import "github.com/jostle/jostle/internal/slot"

// Where bodies churn, thousands of pairs come and go in a step, and the time goes in
// waiting for memory. So the graph and the index each take a whole batch in a loop of
// their own, in which many waits overlap, and two workers can take one each.

// shared returns the grain that gives each of two chores to a worker, if a batch is worth it.
func shared(batch int) int {
	if batch < 128 {
		return 2
	}
	return 1
}

// addPairs makes a pair of each two parts, in order, unless the first is None.
func (l *Ledger[M, V]) addPairs(parts [][2]int32) {
	l.batch = l.batch[:0]
	for _, p := range parts {
		if p[0] == None {
			continue
		}
		id, a, b := l.PairSlots.Add(), l.space.Part(p[0]), l.space.Part(p[1])
		role := roleOf(a, b)
		slot.Put(&l.Pairs, id, Pair[M]{A: p[0], B: p[1], Role: role})
		l.batch = append(l.batch, entry{id, a.Body, b.Body, keyOf(p[0], p[1])})
		if l.space.Added(id); role != Solid || l.space.Stirring(id) {
			l.list(id)
		}
	}
	l.bodies.Workers.Do((*entering[M, V])(l), 2, shared(len(l.batch)))
}

// entry is what the graph and the index need to know of a pair.
type entry struct {
	id, bodyA, bodyB int32
	key              key
}

type entering[M, V any] Ledger[M, V]

func (l *entering[M, V]) Run(_, from, to int) {
	if from == 0 {
		for _, e := range l.batch {
			l.Graph.Add(e.id, e.bodyA, e.bodyB)
		}
	}
	if to == 2 {
		for _, e := range l.batch {
			l.index.add(e.key)
		}
	}
}

// drop is RemovePair for the loose pairs whose verdict is Drop.
func (l *Ledger[M, V]) drop(ids []int32) {
	l.batch = l.batch[:0]
	for _, id := range ids {
		l.batch = append(l.batch, entry{id: id, key: keyOf(l.Pairs[id].A, l.Pairs[id].B)})
		l.loose.Remove(id)
		l.PairSlots.Remove(id)
	}
	l.bodies.Workers.Do((*leaving[M, V])(l), 2, shared(len(l.batch)))
}

type leaving[M, V any] Ledger[M, V]

func (l *leaving[M, V]) Run(_, from, to int) {
	if from == 0 {
		for _, e := range l.batch {
			l.Graph.Remove(e.id)
		}
	}
	if to == 2 {
		for _, e := range l.batch {
			l.index.remove(e.key)
		}
	}
}
