package grains

import "math/bits"

// longestRun is the most cells that a grain rolls. It leaves slopes of 1 in 4.
const longestRun = 4

// whirl moves grains one at a time, each under its own pull.
func (s *sweep) whirl(word int, due uint64) {
	g, base := s.grid, Cell(word*64)
	buried := ^uint64(0)
	for _, face := range g.faces() {
		buried &= g.firm.from(base+face) | g.wet.from(base+face)&g.wet[word]
	}
	var r rule
	for due &^= buried; due != 0; {
		bit := bits.TrailingZeros64(due)
		if s.backwards {
			bit = bits.Len64(due) - 1
		}
		due &^= 1 << bit
		c := base + Cell(bit)
		if g.moved.has(c) { // another has sunk into its place
			continue
		}
		luck := s.luck.at(int(c))
		pull := g.field.at(g.Center(c))
		r.set(pullOf(pull), g.stride, variantOf(luck))
		s.move(word, 1<<bit, &r, luck)
		if flung := pull.Sub(g.field.gravity); g.firm.has(c) && !g.damp.has(c) && flung.Dot(flung) > g.field.gravity.Dot(g.field.gravity) {
			s.roll(c, &r)
		}
	}
}

// roll lets a grain that cannot slide go further aside to find a drop. It stands in for the shaking of
// a drum whose spin outweighs gravity. Without it, sand would lie against the wall in a wedge of 45 degrees.
func (s *sweep) roll(c Cell, r *rule) {
	g := s.grid
	for _, slide := range r.slides[:r.nSlides] {
		for by, run := Cell(0), slide.run; run > 0 && !g.firm.has(c+by+slide.aside); by, run = by+slide.aside, run-1 {
			if !g.firm.has(c + by + slide.whole) {
				s.shift(int(c>>6), 1<<(c&63), by+slide.whole)
				return
			}
		}
	}
}

// stretch returns how many cells a grain can move along an axis in one step.
func (f *field) stretch() int {
	if f.whirls {
		return longestRun
	}
	return 1
}
