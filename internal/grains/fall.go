package grains

import "math/bits"

// turns is how many times a step visits each word. Each grain is dealt one of the turns.
//
// That stands in for shuffling the grains. What a shuffle decides is whether a grain goes
// before the one in its way, and it does so half of the time. Here three pairs in eight
// differ in turn each way. The rest tie, and go in the order of the sweep, which runs
// forwards in two turns and backwards in two.
const turns = 4

// sweep is one turn's visit to every other slab of the grid. A slab is more than twice
// as thick as a grain can reach, so these share nothing and workers can take one each.
type sweep struct {
	grid      *Grid `snap:"-"`
	slab      int   // its thickness, in runs of 64 words
	parity    int
	turn      int
	backwards bool
	deal      dice // decides each grain's turn
	luck      dice // breaks ties and draws lots
}

// fall gives every grain that is awake one move.
func (g *Grid) fall() {
	s := &g.sweep
	s.slab = 2*g.field.stretch()*g.reach()/64 + 1
	slabs := (len(g.sleep.awake) + s.slab - 1) / s.slab
	s.deal = dice(g.dice.roll())
	for s.turn = range turns {
		s.luck = dice(g.dice.roll())
		if s.backwards = !s.backwards; s.turn%2 == 0 {
			s.backwards = s.luck>>62&1 != 0
		}
		s.parity = int(s.luck >> 63)
		for range 2 {
			s.parity ^= 1
			g.pool.Do(s, (slabs+1-s.parity)/2, max(1, 8/s.slab))
		}
	}
}

// Run implements [worker.Job].
func (s *sweep) Run(_, from, to int) {
	awake := s.grid.sleep.awake
	for slab := 2*from + s.parity; slab < 2*to; slab += 2 {
		first, last := slab*s.slab, min((slab+1)*s.slab, len(awake))-1
		if s.backwards {
			for run := last; run >= first; run-- {
				for left := bits.Reverse64(awake[run]); left != 0; left &= left - 1 {
					s.visit(run*64 + 63 - bits.TrailingZeros64(left))
				}
			}
			continue
		}
		for run := first; run <= last; run++ {
			for left := awake[run]; left != 0; left &= left - 1 {
				s.visit(run*64 + bits.TrailingZeros64(left))
			}
		}
	}
}

// visit moves the grains of a word whose turn it is.
func (s *sweep) visit(word int) {
	g := s.grid
	due := (g.firm[word] | g.wet[word]) &^ g.wall[word] &^ g.moved[word]
	if due == 0 {
		return
	}
	due &= (s.deal.at(2*word) ^ -uint64(s.turn&1)) & (s.deal.at(2*word+1) ^ -uint64(s.turn>>1))
	if g.field.whirls {
		s.whirl(word, due)
		return
	}
	luck := s.luck.at(word)
	r := &g.field.rules[variantOf(luck)]
	for due != 0 {
		wave := due &^ s.behind(due)
		s.move(word, wave&^g.moved[word], r, luck)
		due &^= wave
	}
}

// behind returns the cells of a word that the sweep comes to just after any of some. Grains there
// wait for the next wave, so that neighbours in one word take turns just as those in two do.
func (s *sweep) behind(cells uint64) uint64 {
	row, layer := uint(s.grid.row.n), uint(s.grid.layer.n)
	if s.backwards {
		return cells>>1 | cells>>row | cells>>layer
	}
	return cells<<1 | cells<<row | cells<<layer
}

func variantOf(luck uint64) int { return int(luck >> 32 * variants >> 32) }

// move applies a rule to some grains of a word.
func (s *sweep) move(word int, due uint64, r *rule, luck uint64) {
	if r.nDrops == 0 {
		return
	}
	g, drops := s.grid, r.draw(uint16(luck))
	if liquid := due & g.wet[word]; liquid != 0 {
		s.flow(word, liquid, r, &drops)
		due &^= liquid
	}
	if due == 0 {
		return
	}
	base := Cell(word * 64)
	for _, by := range drops[:r.nDrops] {
		if open := due &^ g.firm.from(base+by); open != 0 {
			s.shift(word, open, by)
			if due &^= open; due == 0 {
				return
			}
		}
	}
	due &^= g.damp[word]
	for _, slide := range r.slides[:r.nSlides] {
		if open := due &^ g.firm.from(base+slide.aside) &^ g.firm.from(base+slide.whole); open != 0 {
			s.shift(word, open, slide.whole)
			due &^= open
		}
	}
}

// flow is move for liquid, which other liquid stops too.
func (s *sweep) flow(word int, due uint64, r *rule, drops *[3]Cell) {
	g, base := s.grid, Cell(word*64)
	free := func(by Cell) uint64 { return ^(g.firm.from(base+by) | g.wet.from(base+by)) }
	for _, by := range drops[:r.nDrops] {
		if open := due & free(by); open != 0 {
			g.carry(g.wet, word, open, by)
			due &^= open
		}
	}
	for _, slide := range r.slides[:r.nSlides] {
		if open := due & free(slide.aside) & free(slide.whole); open != 0 {
			g.carry(g.wet, word, open, slide.whole)
			due &^= open
		}
	}
}

// shift moves firm grains of a word into cells that are not firm.
func (s *sweep) shift(word int, movers uint64, by Cell) {
	g, base := s.grid, Cell(word*64)
	if g.liquids > 0 {
		if sinkers := movers & g.wet.from(base+by); sinkers != 0 {
			s.sink(word, sinkers, by)
			movers &^= sinkers
		}
	}
	if damp := movers & g.damp[word]; damp != 0 {
		g.damp[word] &^= damp
		g.damp.add(base+by, damp)
	}
	g.carry(g.firm, word, movers, by)
}

// carry moves grains of a word, which are on some plane, into free cells.
func (g *Grid) carry(on plane, word int, movers uint64, by Cell) {
	base := Cell(word * 64)
	on[word] &^= movers
	on.add(base+by, movers)
	g.moved.add(base+by, movers)
	g.sleep.stir(word)
	for ; movers != 0; movers &= movers - 1 {
		c := base + Cell(bits.TrailingZeros64(movers))
		g.seat(g.ids[c], c+by)
	}
}

// sink swaps grains with the liquid in their way. In half of the turns they wait instead, so they fall at half speed.
func (s *sweep) sink(word int, sinkers uint64, by Cell) {
	g := s.grid
	g.sleep.stir(word)
	for ; sinkers != 0 && s.turn%2 == 0; sinkers &= sinkers - 1 {
		from := Cell(word*64 + bits.TrailingZeros64(sinkers))
		to := from + by
		if g.damp.has(from) {
			g.damp.clear(from)
			g.damp.set(to)
		}
		g.firm.clear(from)
		g.firm.set(to)
		g.wet.clear(to)
		g.wet.set(from)
		g.moved.set(from)
		g.moved.set(to)
		grain, liquid := g.ids[from], g.ids[to]
		g.seat(grain, to)
		g.seat(liquid, from)
	}
}
