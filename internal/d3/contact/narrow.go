package contact

import (
	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
)

// Recheck lists the pairs to test in this step: the loose ones, and the seated
// ones whose manifolds are out of date. A pair's first patch speaks for it.
func (s *Store) Recheck() {
	s.ListLoose()
	s.lanes.ApplyBackward(&s.bodies.Workers, &s.bodies.State, k3.Recheck)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			for _, n := range lanes.Flagged(block, lanes.Blocks[block].Stale) {
				if id := s.patches[n].pair; s.Pairs[id].Memo.first == n {
					s.Work = append(s.Work, id)
				}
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

func (job *judging) Run(chunk, from, to int) {
	s := (*Store)(job)
	for k := from; k < to; k++ {
		s.Verdicts[k] = s.judge(&s.finders[chunk], s.Work[k])
	}
}

func (s *Store) judge(f *collide.Finder, id int32) pairs.Verdict {
	p := &s.Pairs[id]
	if s.tight[p.A].Overlaps(s.tight[p.B]) {
		seated := s.seated(p)
		if !seated && !s.stirring(p) {
			return pairs.Rest
		}
		var m meeting
		if s.meet(f, &m, id) {
			if !seated || len(m.Patches) != int(p.Memo.count) {
				return pairs.Seat
			}
			s.update(p, &m)
			return pairs.Keep
		}
	}
	return p.Apart(s.parted(p))
}
