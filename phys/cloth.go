package phys

// Pins names parts of a cloth to pin. Join them with |. Zero is none.
type Pins uint8

// The parts of a cloth.
const (
	FirstRow Pins = 1 << iota
	LastRow
	FirstColumn
	LastColumn
	Corners

	Sides = FirstRow | LastRow | FirstColumn | LastColumn
)
