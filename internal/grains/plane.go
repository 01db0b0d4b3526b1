package grains

// A plane is one bit for each cell.
type plane []uint64

func (p plane) has(c Cell) bool { return p[c>>6]>>(c&63)&1 != 0 }
func (p plane) set(c Cell)      { p[c>>6] |= 1 << (c & 63) }
func (p plane) clear(c Cell)    { p[c>>6] &^= 1 << (c & 63) }

// from returns the 64 bits that start at a cell. The shift is in two parts so that it can be by 64.
func (p plane) from(c Cell) uint64 {
	return p[c>>6]>>(c&63) | p[c>>6+1]<<1<<(^c&63)
}

// add sets some of the 64 bits that start at a cell.
func (p plane) add(c Cell, bits uint64) {
	p[c>>6] |= bits << (c & 63)
	p[c>>6+1] |= bits >> 1 >> (^c & 63)
}
