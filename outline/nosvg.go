//go:build jostle_nosvg

package outline

import (
	"io"

	"github.com/jostle/jostle/internal/linked"
)

// ReadSVG is left out of this program.
func ReadSVG(io.Reader) (*Drawing, error) { return nil, linked.ErrAbsent }
