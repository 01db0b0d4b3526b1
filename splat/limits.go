package splat

import (
	"errors"
	"fmt"
)

const (
	maxBytes  = 2<<30 - 1 // of a file, and of its cloud
	maxNumber = 1e15

	// Real files unpack to between 1 and 25 times their size. One may pass maxRatio only
	// while its cloud is within freeBytes, which is two million plain splats.
	maxRatio  = 200
	freeBytes = 128 << 20

	splatBytes, harmonicBytes = 60, 12
)

var (
	errLongFile = errors.New("the file is too large: over 2 GiB")
	errNoSplats = errors.New("the file is empty: it has no splats")
)

// checkCount says whether a file of a size may have so many splats, each with so many harmonics.
func checkCount(count int64, harmonics int, size int64) error {
	each := int64(splatBytes + harmonics*harmonicBytes)
	switch {
	case count == 0:
		return errNoSplats
	case count < 0:
		return fmt.Errorf("its count of %d splats is false", count)
	case count > freeBytes/each && count > maxRatio*size/each:
		return fmt.Errorf("its count of %d splats is false, or it is a compression bomb: that is too many for a file of %d bytes", count, size)
	case count > maxBytes/each:
		return fmt.Errorf("the file is too large: its count of %d splats would take over 2 GiB", count)
	}
	return nil
}

// newCloud makes room for a count that has been checked.
func newCloud(count, harmonics int) Cloud {
	c := Cloud{Splats: make([]Splat, count)}
	if harmonics > 0 {
		c.Harmonics = make([][3]float32, count*harmonics)
	}
	return c
}

// truncated is the error for a count that needs more bytes than there are.
func truncated(format string, count, need, have int64) error {
	return fmt.Errorf("the %s is truncated, or its count is false: %d splats need %d bytes, and there are %d", format, count, need, have)
}
