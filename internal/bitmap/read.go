//go:build !jostle_nopictures

package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

// A format is told by the first bytes of a file, whatever its name says.
type format struct {
	name, start string
	measure     func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
}

// Read returns a picture the right way up, even if a camera saved it on its side.
func Read(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)
	}
	for _, f := range [...]format{
		{"PNG", "\x89PNG", png.DecodeConfig, png.Decode},
		{"JPEG", "\xff\xd8", jpeg.DecodeConfig, jpeg.Decode},
		{"WebP", "RIFF", webp.DecodeConfig, webp.Decode},
	} {
		if bytes.HasPrefix(data, []byte(f.start)) {
			return f.read(data)
		}
	}
	return nil, errors.New("not a PNG, JPEG or WebP picture")
}

func (f format) read(data []byte) (picture image.Image, err error) {
	size, err := f.measure(bytes.NewReader(data))
	if pixels := int64(size.Width) * int64(size.Height); err == nil && (pixels > MaxPixels || pixels == 0) {
		return nil, fmt.Errorf("the picture is %d by %d, and must have from 1 to %d pixels", size.Width, size.Height, MaxPixels)
	}
	if err == nil {
		picture, err = f.decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read this %s: %w", f.name, err)
	}
	return upright(picture, orientation(data)), nil
}
