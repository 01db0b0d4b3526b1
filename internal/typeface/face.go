// Package typeface reads glyphs from TrueType and OpenType fonts.
package typeface

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/curve"
)

// Face is a font. Its lengths are in ems, with y down from the baseline. It is
// safe for concurrent use.
type Face struct {
	Name       string
	Glyphs     int
	Bounds     geom.Rect // holds every glyph
	LineHeight float64

	kerning kerning

	mu     sync.Mutex
	file   meter
	font   *sfnt.Font
	buffer sfnt.Buffer
	em     fixed.Int26_6 // asking at this size gives the font's own whole numbers
}

// Glyph is the shape of one character.
type Glyph struct {
	Path    curve.Path
	Advance float64
	index   sfnt.GlyphIndex
}

// Read reads a font, or the first of a collection.
func Read(r io.Reader) (*Face, error) {
	data, err := readFile(r)
	if err != nil {
		return nil, err
	}
	tables, whole := directory(data)
	if !whole {
		return nil, fmt.Errorf("the font is truncated: its tables reach past its %d bytes", len(data))
	}
	f := &Face{file: meter{data: data}, kerning: readKerning(tables[tag("GPOS")])}
	hide(data, "GPOS") // package sfnt would read it too, and refuses some sound fonts for it
	if err := f.guard(maxBytes, f.parse); err != nil {
		return nil, fmt.Errorf("the font is damaged or of an unsupported kind: %w", err)
	}
	return f, nil
}

func (f *Face) parse() error {
	fonts, err := sfnt.ParseCollectionReaderAt(&f.file)
	if err != nil {
		return err
	}
	if f.font, err = fonts.Font(0); err != nil {
		return err
	}
	f.em, f.Glyphs = fixed.Int26_6(f.font.UnitsPerEm()), f.font.NumGlyphs()
	f.Name, _ = f.font.Name(&f.buffer, sfnt.NameIDFull) // a font cut down for the web may have none
	metrics, err := f.font.Metrics(&f.buffer, f.em, font.HintingNone)
	if err != nil {
		return err
	}
	bounds, err := f.font.Bounds(&f.buffer, f.em, font.HintingNone)
	f.LineHeight, f.Bounds = f.ems(metrics.Height), geom.Rect{Min: f.point(bounds.Min), Max: f.point(bounds.Max)}
	return err
}

// guard runs a call into package sfnt, which may read so many bytes. That package
// indexes by some of a file's numbers unchecked, so its panics are bad input too.
func (f *Face) guard(allowance int, call func() error) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer func() {
		if recover() != nil {
			err = errors.New("a table points outside itself")
		}
	}()
	f.file.allowance = allowance
	return call()
}

func (f *Face) ems(x fixed.Int26_6) float64       { return float64(x) / float64(f.em) }
func (f *Face) point(p fixed.Point26_6) geom.Vec2 { return geom.V(f.ems(p.X), f.ems(p.Y)) }

// Glyph returns the glyph for a character.
func (f *Face) Glyph(char rune) (*Glyph, error) {
	g := new(Glyph)
	err := f.guard(maxGlyphBytes, func() (err error) {
		if g.index, err = f.font.GlyphIndex(&f.buffer, char); err != nil || g.index == 0 {
			return err
		}
		return f.load(g)
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("the font's glyph for %q is damaged, refers to itself or has no outline: %w", char, err)
	case g.index == 0:
		return nil, fmt.Errorf("the font has no glyph for %q (%U)", char, char)
	}
	return g, nil
}

func (f *Face) load(g *Glyph) error {
	segments, err := f.font.LoadGlyph(&f.buffer, g.index, f.em, nil)
	if err != nil {
		return err
	}
	if len(segments) > maxSegments {
		return errRepeats
	}
	for _, s := range segments {
		a, b, c := f.point(s.Args[0]), f.point(s.Args[1]), f.point(s.Args[2])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			g.Path.MoveTo(a)
		case sfnt.SegmentOpLineTo:
			g.Path.LineTo(a)
		case sfnt.SegmentOpQuadTo:
			g.Path.QuadTo(a, b)
		case sfnt.SegmentOpCubeTo:
			g.Path.CubicTo(a, b, c)
		}
	}
	advance, err := f.font.GlyphAdvance(&f.buffer, g.index, f.em, font.HintingNone)
	g.Advance = f.ems(advance)
	return err
}

// Kern returns what to add to the advance of left when right follows it.
func (f *Face) Kern(left, right *Glyph) (float64, error) {
	if f.kerning != nil {
		return f.ems(fixed.Int26_6(f.kerning.between(int(left.index), int(right.index)))), nil
	}
	var kern fixed.Int26_6 // from the older "kern" table
	err := f.guard(maxGlyphBytes, func() (err error) {
		kern, err = f.font.Kern(&f.buffer, left.index, right.index, f.em, font.HintingNone)
		return err
	})
	if err != nil && !errors.Is(err, sfnt.ErrNotFound) {
		return 0, fmt.Errorf("the font's kerning is damaged: %w", err)
	}
	return f.ems(kern), nil
}
