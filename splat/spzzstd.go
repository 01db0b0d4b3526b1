//go:build !jostle_nozstd

package splat

import (
	"cmp"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"
)

// decodeZstdSPZ reads version 4: a header, extensions, a table of sizes, and a zstd stream for each array.
func decodeZstdSPZ(src source) (File, error) {
	h, err := readSPZHeader(src.from(0), src.Size())
	if err != nil {
		return File{}, err
	}
	arrays := h.arrays()
	streams, extensions, err := h.findStreams(src, arrays)
	if err != nil {
		return File{}, err
	}
	// A stream needs no window larger than itself, but a writer that does not know its length asks for one.
	window := max(uint64(h.Count)*uint64(max(9, 3*h.harmonics()))*2, 32<<20)
	unpacked, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(window), zstd.WithDecoderMaxMemory(window))
	if err != nil {
		return File{}, err
	}
	defer unpacked.Close()

	c := newCloud(int(h.Count), h.harmonics())
	for k, a := range arrays {
		err := cmp.Or(unpacked.Reset(streams[k]), a.read(unpacked, c))
		if err == nil {
			_, err = unpacked.Read(make([]byte, 1))
			if errors.Is(err, io.EOF) {
				continue
			}
		}
		if err == nil || errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
			return File{}, errSPZBomb
		}
		return File{}, brokenSPZ(err)
	}
	return spzFile(c, extensions)
}
