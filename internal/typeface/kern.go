package typeface

import (
	"math/bits"
	"slices"
)

// maxSubtables is the most parts of a font's kerning that are read.
const maxSubtables = 1024

// kerning holds the lookups of pair adjustments in a GPOS table, each as its
// subtables. Package sfnt reads these too, but passes over the form that every
// variable font uses. The layouts are those of the OpenType specification.
type kerning [][]table

// readKerning returns the lookups of the "kern" features, whatever their script.
func readKerning(gpos table) (k kerning) {
	const pairAdjustment, extension = 2, 9
	features, lookups := gpos.follow(6), gpos.follow(8)
	var wanted []int
	for i := range features.u16(0) {
		if record := 2 + 6*i; features.u32(record) == tag("kern") {
			feature := features.follow(record + 4)
			for n := range min(feature.u16(2), 16*maxSubtables-len(wanted)) {
				wanted = append(wanted, feature.u16(4+2*n))
			}
		}
	}
	slices.Sort(wanted)

	room := maxSubtables
	for _, index := range slices.Compact(wanted) {
		lookup := lookups.follow(2 + 2*index)
		var subtables []table
		for n := 0; n < lookup.u16(4) && room > 0; n, room = n+1, room-1 {
			kind, subtable := lookup.u16(0), lookup.follow(6+2*n)
			if kind == extension {
				kind, subtable = subtable.u16(2), subtable.from(subtable.u32(4))
			}
			if kind == pairAdjustment {
				subtables = append(subtables, subtable)
			}
		}
		if subtables != nil {
			k = append(k, subtables)
		}
	}
	return k
}

// between returns what to add to the advance of one glyph before another, in the
// font's units. Each lookup adds what the first subtable that has the pair says.
func (k kerning) between(left, right int) (sum int) {
	for _, subtables := range k {
		for _, subtable := range subtables {
			if value, ok := subtable.valueOfPair(left, right); ok {
				sum += advanceIn(value, subtable.u16(4))
				break
			}
		}
	}
	return sum
}

// valueOfPair returns the value record that a subtable has for the left of two glyphs.
func (t table) valueOfPair(left, right int) (table, bool) {
	index, covered := t.follow(2).coverage(left)
	size := recordSize(t.u16(4)) + recordSize(t.u16(6))
	switch format := t.u16(0); {
	case covered && format == 1: // a list of pairs for each left glyph
		pairs := t.follow(10 + 2*index)
		place, ok := pairs.find(0, 2+size, 0, right)
		return pairs.from(int64(place + 2)), ok && pairs.u16(place) == right
	case covered && format == 2: // a grid of classes
		row, column := int64(t.follow(8).class(left)), int64(t.follow(10).class(right))
		return t.from(16 + (row*int64(t.u16(14))+column)*int64(size)), true
	}
	return nil, false
}

// A value record has a number for each bit that is set in its format.
func recordSize(format int) int { return 2 * bits.OnesCount16(uint16(format)) }

func advanceIn(value table, format int) int {
	const xAdvance = 4
	if format&xAdvance == 0 {
		return 0
	}
	return int(int16(value.u16(recordSize(format & (xAdvance - 1)))))
}

// coverage returns a glyph's index in a coverage table.
func (t table) coverage(glyph int) (index int, ok bool) {
	if t.u16(0) == 1 {
		place, ok := t.find(2, 2, 0, glyph)
		return (place - 4) / 2, ok && t.u16(place) == glyph
	}
	first, start, ok := t.rangeOf(glyph)
	return start + glyph - first, ok
}

// class returns a glyph's class in a class definition table.
func (t table) class(glyph int) int {
	if i := glyph - t.u16(2); t.u16(0) == 1 && i >= 0 && i < t.u16(4) {
		return t.u16(6 + 2*i)
	}
	if _, class, ok := t.rangeOf(glyph); ok {
		return class
	}
	return 0
}

// rangeOf returns the first glyph and the value of the range that holds a glyph,
// in either kind of table, if it has the second format.
func (t table) rangeOf(glyph int) (first, value int, ok bool) {
	place, ok := t.find(2, 6, 2, glyph)
	return t.u16(place), t.u16(place + 4), ok && t.u16(0) == 2 && t.u16(place) <= glyph
}
