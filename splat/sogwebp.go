//go:build !jostle_nosog

package splat

import (
	"bytes"
	"fmt"
	"image"
	"io"

	"golang.org/x/image/webp"
)

// image decodes one with up to so many pixels. They are data, so they are never multiplied by alpha.
func (s *sog) image(name string, most int64) (*image.NRGBA, error) {
	file, size, err := s.open(name)
	if err != nil {
		return nil, fmt.Errorf("in the SOG, %w", err)
	}
	defer file.Close()
	fail := func(format string, args ...any) (*image.NRGBA, error) {
		return nil, fmt.Errorf("in the SOG, %.80q "+format, append([]any{name}, args...)...)
	}
	if size > 5*most+1<<20 {
		return fail("is a compression bomb, or the count is false: it has %d bytes, for %d splats", size, s.Count)
	}

	var header bytes.Buffer
	config, err := webp.DecodeConfig(io.TeeReader(io.LimitReader(file, 1<<20), &header))
	if err != nil {
		return fail("is truncated, or not WebP: %w", err)
	} else if int64(config.Width)*int64(config.Height) > most {
		return fail("is a compression bomb, or the count is false: it has %d by %d pixels, for %d splats", config.Width, config.Height, s.Count)
	}
	decoded, err := webp.Decode(io.MultiReader(&header, file))
	if err == nil {
		_, err = io.Copy(io.Discard, file) // a zip checks its sum at the end
	}
	if err != nil {
		return fail("is truncated or broken: %w", err)
	}
	img, lossless := decoded.(*image.NRGBA)
	if !lossless {
		return fail("is lossy WebP, which spoils the numbers in it")
	}
	return img, nil
}
