package scenefile

import "math"

// maxOverlaps is the most pairs of a repeat's copies that may start deep inside each other. They grow
// with the square of the count, and each takes kilobytes: a thousand copies in one place take over 3 GB.
const maxOverlaps = 50_000

// CheckHeap refuses copies of a body that are heaped in one place, given where each is, its size and its jitter.
func CheckHeap[V Vector[V], Place any](b *Body[V], places []Place, at func(Place) V, size, jitter V) error {
	const harmless = 16 // copies in one place
	if len(places) <= harmless || b.Kind != dynamic || b.Sensor || b.Group.Text != "" || len(b.Ignore) > 0 {
		return nil
	}
	// Copies in one cell of half their size overlap, unless jitter scatters them over several.
	cell, scatter := size.Scale(0.5), 1.0
	sides := Axes(&cell)
	for axis, reach := range Axes(&jitter) {
		*sides[axis] = max(*sides[axis], 1e-9)
		scatter *= max(2**reach / *sides[axis], 1)
	}
	counts, overlaps := map[V]int{}, 0.0
	for _, place := range places {
		index := at(place)
		for axis, x := range Axes(&index) {
			*x = math.Floor(*x / *sides[axis])
		}
		overlaps += max(float64(counts[index])/scatter-harmless, 0)
		counts[index]++
	}
	if overlaps > maxOverlaps {
		return b.Source.Get("repeat").Errorf("the copies start inside each other, past the limit of %d pairs; spread them out, or give them a group", maxOverlaps)
	}
	return nil
}
