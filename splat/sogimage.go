package splat

import (
	"fmt"
	"image"
)

// pixels returns four bytes for each splat. An image may be padded out to a square of a power of two.
func (s *sog) pixels(name string) ([]byte, error) {
	img, err := s.image(name, 4*s.Count+1<<16)
	if err != nil {
		return nil, err
	} else if have := int64(len(img.Pix) / 4); have < s.Count {
		return nil, fmt.Errorf("the SOG's count of %d splats is false: %.80q has %d pixels", s.Count, name, have)
	}
	return img.Pix[:4*s.Count], nil
}

// palette returns the sets of harmonics that the splats choose from, and how many are in each.
func (s *sog) palette() (img *image.NRGBA, harmonics int, err error) {
	if s.SHN == nil {
		return nil, 0, nil
	}
	if img, err = s.image(s.SHN.Files[0], paletteColumns*maxHarmonics*paletteRows); err != nil {
		return nil, 0, err
	}
	width := img.Rect.Dx()
	if width%paletteColumns != 0 || !wholeDegrees(width/paletteColumns) {
		return nil, 0, fmt.Errorf("the SOG's palette of harmonics is %d pixels wide, not 192, 512 or 960", width)
	}
	return img, width / paletteColumns, nil
}
