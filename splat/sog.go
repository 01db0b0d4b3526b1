package splat

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/jostle/jostle/internal/exact"
)

const (
	sogIndex    = "meta.json"
	maxSOGIndex = 1 << 20 // bytes

	paletteColumns, paletteRows = 64, 1024
)

// sog is the meta.json of PlayCanvas's format, in which a splat is one pixel of several images.
type sog struct {
	Version, Count            int64
	Means, Scales, Quats, SH0 sogProperty
	SHN                       *sogProperty
	LODLevels                 int

	open opener
}

// sogProperty names some images, and says what their bytes stand for.
type sogProperty struct {
	Files      []string
	Mins, Maxs numbers
	Codebook   []float64 // in version 2
	Shape      []int64   // in version 1
}

// numbers are one for each channel, or in JSON a single one for them all.
type numbers []float64

func (n *numbers) UnmarshalJSON(text []byte) error {
	var one float64
	if json.Unmarshal(text, &one) == nil {
		*n = numbers{one, one, one, one}
		return nil
	}
	return json.Unmarshal(text, (*[]float64)(n))
}

func decodeLooseSOG(src source) (File, error) {
	s, err := readSOGIndex(src.from(0), src.Size(), src.beside)
	if err != nil {
		return File{}, err
	}
	if src.path == "" {
		return File{}, errors.New("the file is the meta.json of a SOG, whose images are in other files: load it by its path")
	}
	size := src.Size()
	for _, name := range s.images() {
		file, n, err := src.beside(name)
		if err != nil {
			return File{}, fmt.Errorf("in the SOG, %w", err)
		}
		file.Close()
		size += n
	}
	return s.decode(size)
}

func decodeZippedSOG(src source) (File, error) {
	open, err := zipFolder(src, sogIndex)
	if err != nil {
		return File{}, err
	}
	index, size, err := open(sogIndex)
	if err != nil {
		return File{}, fmt.Errorf("the zip is not a SOG: %w", err)
	}
	defer index.Close()
	s, err := readSOGIndex(index, size, open)
	if err != nil {
		return File{}, err
	}
	return s.decode(src.Size())
}

func readSOGIndex(r io.Reader, size int64, open opener) (*sog, error) {
	if size > maxSOGIndex {
		return nil, errors.New("the SOG's meta.json is too large, or a compression bomb: over 1 MiB")
	}
	s := &sog{Version: 1, open: open}
	text, err := readAll(r, size)
	switch err = cmp.Or(err, json.Unmarshal(trimJSON(text), s)); {
	case err != nil:
		return nil, fmt.Errorf("the SOG's meta.json is broken or truncated: %w", err)
	case s.LODLevels > 0:
		return nil, errors.New("the file lists several SOGs, at levels of detail: load the folder of one")
	case s.Version != 1 && s.Version != 2:
		return nil, fmt.Errorf("the SOG is version %d, and only 1 and 2 are read", s.Version)
	case s.Version == 1 && len(s.Means.Shape) > 0:
		s.Count = s.Means.Shape[0]
	}
	coded := s.Version == 2
	err = cmp.Or(s.Means.check("means", 2, 3, false), s.Scales.check("scales", 1, 3, coded), s.Quats.check("quats", 1, 0, false), s.SH0.check("sh0", 1, 4, coded))
	if s.SHN != nil {
		err = cmp.Or(err, s.SHN.check("shN", 2, 3, coded))
	}
	return s, err
}

// check says whether p has so many files, and either a codebook or the ranges of so many channels.
func (p *sogProperty) check(name string, files, channels int, coded bool) error {
	switch {
	case len(p.Files) != files:
		return fmt.Errorf("the SOG's meta.json names %d files for %s, not %d", len(p.Files), name, files)
	case coded && len(p.Codebook) == 0:
		return fmt.Errorf("the SOG's meta.json has no codebook for %s", name)
	case !coded && min(len(p.Mins), len(p.Maxs)) < channels:
		return fmt.Errorf("the SOG's meta.json has no mins and maxs for %s", name)
	case !coded:
		p.Codebook = nil
	}
	return nil
}

func (s *sog) images() []string {
	return slices.Concat(s.Means.Files, s.Scales.Files, s.Quats.Files, s.SH0.Files, cmp.Or(s.SHN, &sogProperty{}).Files)
}

// values returns a function that looks up a pixel's red, green and blue, each as it is after a conversion.
func (p *sogProperty) values(convert func(float64) float32) func(pixel []byte) [3]float32 {
	var tables [3]byteTable
	for k := range tables {
		for b := range 256 {
			if p.Codebook != nil {
				tables[k][b] = convert(p.Codebook[min(b, len(p.Codebook)-1)])
			} else {
				tables[k][b] = convert(lerp(p.Mins[k], p.Maxs[k], float64(b)/255))
			}
		}
	}
	return func(pixel []byte) [3]float32 {
		return [3]float32{tables[0][pixel[0]], tables[1][pixel[1]], tables[2][pixel[2]]}
	}
}

// decode reads the images of a SOG that has so many bytes in all.
func (s *sog) decode(size int64) (File, error) {
	palette, harmonics, err := s.palette()
	if err = cmp.Or(err, checkCount(s.Count, harmonics, size)); err != nil {
		return File{}, err
	}
	low, err := s.pixels(s.Means.Files[0])
	if err != nil {
		return File{}, err
	}
	c := newCloud(int(s.Count), harmonics)
	each := func(name string, do func(i int, pixel []byte)) {
		var pixels []byte
		if err == nil {
			pixels, err = s.pixels(name)
		}
		for i := range len(pixels) / 4 {
			do(i, pixels[4*i:][:4])
		}
	}

	each(s.Means.Files[1], func(i int, high []byte) {
		for k := range 3 {
			v := lerp(s.Means.Mins[k], s.Means.Maxs[k], float64(int(high[k])<<8|int(low[4*i+k]))/65535)
			c.Splats[i].Position[k] = float32(math.Copysign(exact.Exp(math.Abs(v))-1, v))
		}
	})
	scale, color := s.Scales.values(exp), s.SH0.values(colorOf)
	each(s.Scales.Files[0], func(i int, pixel []byte) { c.Splats[i].Scale = scale(pixel) })
	each(s.Quats.Files[0], func(i int, pixel []byte) { c.Splats[i].Rotation = sogRotation(pixel) })
	each(s.SH0.Files[0], func(i int, pixel []byte) {
		c.Splats[i].Color, c.Splats[i].Opacity = color(pixel), float32(pixel[3])/255
		if s.Version == 1 {
			c.Splats[i].Opacity = opacityOf(lerp(s.SH0.Mins[3], s.SH0.Maxs[3], float64(pixel[3])/255))
		}
	})
	if harmonics > 0 {
		value := s.SHN.values(func(v float64) float32 { return float32(v) })
		each(s.SHN.Files[1], func(i int, pixel []byte) {
			label := int(pixel[0]) | int(pixel[1])<<8
			if label/paletteColumns >= palette.Rect.Dy() {
				err = cmp.Or(err, errLabel)
				return
			}
			entry := palette.Pix[palette.PixOffset(label%paletteColumns*harmonics, label/paletteColumns):]
			for k := range harmonics {
				c.Harmonics[i*harmonics+k] = value(entry[4*k:])
			}
		})
	}
	return File{Cloud: c, Format: "sog", Up: YDown}, err
}

var errLabel = errors.New("the SOG is broken: a splat's harmonics are past the end of their palette")

func sogRotation(pixel []byte) [4]float32 {
	if pixel[3] < 252 {
		return [4]float32{3: 1}
	}
	var three [3]float64
	for k := range three {
		three[k] = (float64(pixel[k])/127.5 - 1) / math.Sqrt2
	}
	return wLast(unitQuaternion(three, int(pixel[3]-252)))
}
