//go:build jostle_nozstd

package splat

import "github.com/jostle/jostle/internal/linked"

func decodeZstdSPZ(source) (File, error) { return File{}, linked.ErrAbsent }
