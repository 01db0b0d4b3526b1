package phys

// ID is a number for one thing in a world. No two of a world's things have the same, of whatever
// kind, and a thing that is added never gets that of one that was removed. Zero is that of nothing.
type ID uint64
