package contact

import (
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
)

// Recheck lists the pairs to test in this step: the loose ones, and the seated
// ones whose manifolds are out of date.
func (s *Store) Recheck() {
	s.ListLoose()
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.Recheck)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			for _, id := range lanes.Flagged(block, lanes.Blocks[block].Stale) {
				s.Work = append(s.Work, id)
			}
		}
	}
}

// Collide tests the listed pairs, and returns the sleeping bodies that they
// disturb. Waking those lists more, so call it until it returns none.
func (s *Store) Collide() []int32 {
	s.Try((*judging)(s))
	s.disturbByEdges()
	s.disturbBySkins()
	return s.Sleepers
}

type judging Store

func (job *judging) Run(_, from, to int) {
	s := (*Store)(job)
	for k := from; k < to; k++ {
		s.Verdicts[k] = s.judge(s.Work[k])
	}
}

func (s *Store) judge(id int32) pairs.Verdict {
	p := &s.Pairs[id]
	if s.tight[p.A].Overlaps(s.tight[p.B]) {
		seated := p.Near && s.lanes.Seated(id)
		if !seated && !s.stirring(p) {
			return pairs.Rest
		}
		var m meeting
		if s.meet(&m, p) {
			if !seated {
				return pairs.Seat
			}
			s.update(id, &m)
			return pairs.Keep
		}
	}
	return p.Apart(s.parted(p))
}
