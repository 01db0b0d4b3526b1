package bundle

import "github.com/jostle/jostle/phys"

// Pinning says which particles of a cloth start pinned.
type Pinning struct {
	Columns, Rows int
	Every         int // along the first row; zero for none
	Pins          phys.Pins
}

// Pinned reports whether the particle in a column and a row does.
func (p Pinning) Pinned(column, row int) bool {
	var on phys.Pins
	for side, is := range [...]bool{row == 0, row == p.Rows-1, column == 0, column == p.Columns-1} {
		if is {
			on |= 1 << side
		}
	}
	if on&(phys.FirstRow|phys.LastRow) != 0 && on&(phys.FirstColumn|phys.LastColumn) != 0 {
		on |= phys.Corners
	}
	return on&p.Pins != 0 || row == 0 && p.Every > 0 && (column%p.Every == 0 || on&phys.LastColumn != 0)
}
