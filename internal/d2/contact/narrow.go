package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/kernel/k2"
)

// verdict is what testing a pair calls for, beyond what a worker can do alone.
type verdict uint8

const (
	keep    verdict = iota // as it is, loose or seated
	seat                   // it has come near
	release                // it is near no more
	rest                   // nothing in it is moving
	drop                   // its boxes have parted
)

// Recheck lists the pairs to test in this step: the loose ones, and the seated
// ones whose manifolds are out of date.
func (s *Store) Recheck() {
	s.work = append(slices.Grow(s.work[:0], len(s.pairs)), s.loose.Items...)
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.Recheck)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			for _, id := range lanes.Flagged(block, lanes.Blocks[block].Stale) {
				s.work = append(s.work, id)
			}
		}
	}
}

// Collide tests the listed pairs, and returns the sleeping bodies that they
// disturb. Waking those lists more, so call it until it returns none.
func (s *Store) Collide() []int32 {
	s.verdicts = slices.Grow(s.verdicts[:0], len(s.pairs))[:len(s.work)]
	s.bodies.Workers.Do((*judging)(s), len(s.work), 64)

	// Lanes are given back first, for the newcomers to have.
	for k, id := range s.work {
		switch s.verdicts[k] {
		case release:
			s.loosen(id)
			s.pairs[id].near, s.pairs[id].impulses = false, impulses{}
			s.parting = append(s.parting, id)
		case rest:
			s.loose.Remove(id)
		case drop:
			s.removePair(id)
		}
	}
	s.sleepers = s.sleepers[:0]
	for k, id := range s.work {
		if s.verdicts[k] == seat {
			s.seat(id)
			s.disturb(s.parts[s.pairs[id].a].body, s.parts[s.pairs[id].b].body)
		}
	}
	s.work = s.work[:0]
	s.disturbByEdges()
	s.disturbBySkins()
	return s.sleepers
}

func (s *Store) disturb(bodies ...int32) {
	for _, i := range bodies {
		if s.bodies.Node(i) != 0 && !s.bodies.Awake(i) {
			s.sleepers = append(s.sleepers, i)
		}
	}
}

type judging Store

func (job *judging) Run(_, from, to int) {
	s := (*Store)(job)
	for k := from; k < to; k++ {
		s.verdicts[k] = s.judge(s.work[k])
	}
}

func (s *Store) judge(id int32) verdict {
	p := &s.pairs[id]
	if s.tight[p.a].Overlaps(s.tight[p.b]) {
		seated := p.near && s.lanes.Seated(id)
		if !seated && !s.stirring(p) {
			return rest
		}
		var m meeting
		if s.meet(&m, p) {
			if !seated {
				return seat
			}
			s.update(id, &m)
			return keep
		}
	}
	switch {
	case p.near || p.touching:
		return release
	case s.parted(p):
		return drop
	}
	return keep
}
