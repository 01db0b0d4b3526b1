package phys

// ID is a number for one thing in a world. No two of a world's things have the same, of whatever
// kind, and a thing that is added never gets that of one that was removed. But restoring a snapshot
// undoes the giving of the IDs that came after it. Zero is that of a zero handle, which for a body is the background.
type ID uint64
