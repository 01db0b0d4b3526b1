//go:build jostle_nopictures

package bitmap

import (
	"image"
	"io"

	"github.com/jostle/jostle/internal/linked"
)

// Read is left out of this program.
func Read(io.Reader) (image.Image, error) { return nil, linked.ErrAbsent }
