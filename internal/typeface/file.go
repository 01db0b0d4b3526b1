package typeface

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	maxBytes      = 64 << 20
	maxGlyphBytes = 256 << 10 // counting a part or a subroutine each time that it is used
	maxSegments   = 1 << 16   // in one glyph
)

var errRepeats = errors.New("its parts repeat too many times")

// Is reports whether a file that starts with these bytes is a font of some kind.
func Is(start []byte) bool {
	signatures := []string{"\x00\x01\x00\x00", "true", "OTTO", "ttcf", "wOFF", "wOF2"}
	return len(start) >= 4 && slices.Contains(signatures, string(start[:4]))
}

// readFile returns a font's bytes, or says plainly what is wrong with them as a whole.
func readFile(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, errors.New("the font is empty")
	case !Is(data):
		return nil, errors.New("not a TrueType or OpenType font")
	case bytes.HasPrefix(data, []byte("wOF")):
		return nil, errors.New("the font is a WOFF; convert it to TTF or OTF")
	case len(data) > maxBytes:
		return nil, fmt.Errorf("the font is too large: over %d MiB", maxBytes>>20)
	}
	return data, nil
}

// meter is a file that allows only so much reading. Parts of a glyph that use each
// other can multiply without end, and this is the one place to see that happen.
type meter struct {
	data      []byte
	allowance int
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.allowance -= max(len(p), 16); m.allowance < 0 {
		return 0, errRepeats
	}
	return bytes.NewReader(m.data).ReadAt(p, offset)
}
