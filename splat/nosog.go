//go:build jostle_nosog

package splat

import (
	"image"

	"github.com/jostle/jostle/internal/linked"
)

func zipFolder(source, string) (opener, error) { return nil, linked.ErrAbsent }

func (*sog) image(string, int64) (*image.NRGBA, error) { return nil, linked.ErrAbsent }
