package contact

import (
	"math/bits"

	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
)

// Recheck lists the pairs to test in this step: the loose ones, and the seated
// ones whose manifolds are out of date.
func (s *Store) Recheck() {
	s.ListLoose()
	for lanes := range s.flag(k2.Recheck) {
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
	s.crates.Filed = s.grid.Was
	s.newcomers = s.newcomers[:0]
	s.Try((*judging)(s))
	s.bodies.Workers.Do((*furnishing)(s), len(s.newcomers), 32)
	s.disturbByEdges()
	s.disturbBySkins()
	return s.Sleepers
}

type judging Store

// Run has a kernel sift the pairs, a batch at a time. Most are loose and stay so, and
// need nothing more.
func (job *judging) Run(_, from, to int) {
	s := (*Store)(job)
	var batch [8]k2.Couple
	var held, seated [len(batch)]kernel.Bits // held pairs have something to let go of
	for ; from < to; from += len(batch) * kernel.Width {
		work := s.Work[from:min(to, from+len(batch)*kernel.Width)]
		blocks := batch[:(len(work)+kernel.Width-1)/kernel.Width]
		clear(held[:])
		clear(seated[:])
		for k, id := range work {
			p, block, lane := &s.Pairs[id], k/kernel.Width, k%kernel.Width
			batch[block].A.Set(lane, p.A)
			batch[block].B.Set(lane, p.B)
			held[block] |= (bit(p.Near) | bit(p.Touching)) << lane
			seated[block] |= bit(p.Near && s.lanesOf(id).Seated(id)) << lane // here, where the wait for memory is shared
		}
		k2.Sift(&s.crates, blocks)

		verdicts := s.Verdicts[from:][:len(work)]
		clear(verdicts) // to Keep
		for block := range blocks {
			c := &blocks[block]
			for left := uint16(^c.Clear | c.Parted | held[block]); left != 0; left &= left - 1 {
				lane := bits.TrailingZeros16(left)
				if k := block*kernel.Width + lane; k < len(work) {
					verdicts[k] = s.judge(work[k], seated[block]>>lane&1 != 0, c.Clear>>lane&1 != 0, c.Parted>>lane&1 != 0)
				}
			}
		}
	}
}

func bit(flag bool) kernel.Bits {
	if flag {
		return 1
	}
	return 0
}

func (s *Store) judge(id int32, seated, apart, parted bool) pairs.Verdict {
	p := &s.Pairs[id]
	if !apart && s.tight[p.A].Overlaps(s.tight[p.B]) {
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
	return p.Apart(parted)
}
