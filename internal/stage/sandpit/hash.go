package sandpit

import (
	"fmt"
	"hash/fnv"
)

// Hash makes one digest of a world's, its sand's, and the way that the container is turned.
func Hash(world, sand uint64, turn ...float64) uint64 {
	all := fnv.New64a()
	fmt.Fprint(all, world, sand)
	for _, x := range turn {
		fmt.Fprint(all, " ", float32(x))
	}
	return all.Sum64()
}
