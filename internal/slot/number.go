package slot

// Kind is a sort of thing that has slots. Users store the numbers that [ID.Pack] makes, so these never change.
type Kind uint64

// The kinds.
const (
	Body Kind = iota + 1
	Particle
	SoftBody
	Cloth
	Spring
	Joint
	Grab
	Field
	Water
	Rope
	Lattice
)

// From its low end, a number has a kind, an index, and half the generation.
const kindBits, indexBits = 4, 28

// Pack returns the ID of a thing of some kind as one number, which is 0 for the zero ID.
func (id ID) Pack(kind Kind) uint64 {
	if id.generation == 0 {
		return 0
	}
	return uint64(kind) | uint64(id.Index)<<kindBits | uint64(id.generation/2)<<(kindBits+indexBits)
}

// Unpack is the reverse of [ID.Pack]. For a number that is not of the kind, it returns the zero ID.
func Unpack(number uint64, kind Kind) ID {
	id := ID{int32(uint32(number) >> kindBits), uint32(number>>(kindBits+indexBits))*2 + 1}
	switch {
	case id.Pack(kind) != number,
		kind == Body && (id.marked() || id.Index == 0), // the ground is not a user's
		(kind == Particle || kind == SoftBody) && !id.marked():
		return ID{}
	}
	return id
}
