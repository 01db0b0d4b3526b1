package outline

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/typeface"
)

const (
	maxCharacters  = 5000
	glyphTolerance = 0.0005 // in ems
)

// Align says which point of each line of text is at x = 0.
type Align int

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// String returns "left", "center" or "right".
func (a Align) String() string { return enum.Name(a, "left center right") }

// TextOptions says how [Text] sets its letters. The zero value is ready to use.
type TextOptions struct {
	// Font is the typeface. Nil means Go Regular.
	Font *Font
	// Size is the length of an em, in the outline's units; a capital is about 0.7
	// of that. It is not negative, and zero means 1.
	Size float64
	// LineHeight is the distance between baselines, in ems. It is not negative,
	// and zero means the font's own.
	LineHeight float64
	// Align places each line. Zero is AlignLeft.
	Align Align
}

// Text returns the shape of up to 5,000 characters, kerned and set from left to
// right. The first baseline is at y = 0, and each "\n" starts a line below it.
// Letters that overlap become one piece. A character that the font lacks is an
// error, and so is text with nothing to see.
func Text(text string, options TextOptions) (geom.Outline, error) {
	if err := cmp.Or(checkLength("size", options.Size), checkLength("line height", options.LineHeight)); err != nil {
		return nil, err
	}
	if options.Align < AlignLeft || options.Align > AlignRight {
		return nil, fmt.Errorf("the alignment is %d, which is not AlignLeft, AlignCenter or AlignRight", options.Align)
	}
	if count := utf8.RuneCountInString(text); count > maxCharacters {
		return nil, fmt.Errorf("the text is too long: %d characters, over %d", count, maxCharacters)
	}
	face, err := options.Font.faceOrDefault()
	if err != nil {
		return nil, err
	}

	s := typesetter{face: face, letters: map[rune]letter{}}
	size, lineHeight := cmp.Or(options.Size, 1), cmp.Or(options.LineHeight, face.LineHeight)
	var lines []geom.Outline
	for i, line := range strings.Split(plainSpaces.Replace(norm.NFC.String(text)), "\n") {
		shape, width, err := s.set(line)
		if err != nil {
			return nil, err
		}
		start := geom.V(float64(-width*float64(options.Align)/2), float64(float64(i)*lineHeight))
		lines = append(lines, shape.Translate(start).Scale(size, size))
	}
	o := s.job.Union(lines...)
	if s.job.Err() == nil && len(o) == 0 {
		return nil, errors.New("the text has nothing to see")
	}
	return result(o, &s.job)
}

var plainSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ")

// typesetter lays out letters in ems, and shapes each character only once.
type typesetter struct {
	face    *typeface.Face
	letters map[rune]letter
	job     polygon.Job
}

type letter struct {
	*typeface.Glyph
	shape   geom.Outline
	corners int
}

// set returns the letters of a line, which may overlap, and its width.
func (s *typesetter) set(line string) (shape geom.Outline, width float64, err error) {
	var previous *typeface.Glyph
	var base geom.Rect // around the last letter, and the accents that it has so far
	for _, char := range line {
		if unicode.In(char, unicode.Cf, unicode.Variation_Selector) { // these take no room
			continue
		}
		l, err := s.letter(char)
		if err != nil || !s.job.Afford(l.corners) {
			return nil, 0, cmp.Or(err, s.job.Err())
		}
		if previous != nil && unicode.Is(unicode.Mn, char) && l.Advance == 0 {
			accent := l.shape.Translate(placeAccent(char, l.shape.Bounds(), base, width))
			shape, base = append(shape, accent...), base.Union(accent.Bounds())
			continue
		}
		if previous != nil {
			kern, err := s.face.Kern(previous, l.Glyph)
			if err != nil {
				return nil, 0, err
			}
			width += kern
		}
		placed := l.shape.Translate(geom.V(width, 0))
		shape, base = append(shape, placed...), placed.Bounds()
		width, previous = width+l.Advance, l.Glyph
	}
	return shape, width, nil
}

// placeAccent returns how far to move an accent that is a character of its own. One
// that goes above or below is centred on its base, and kept clear of it. Any other
// goes at the pen, as the font drew it.
func placeAccent(char rune, accent, base geom.Rect, pen float64) geom.Vec2 {
	const below, above, gap = 220, 230, 0.05 // Unicode's combining classes; ems
	across := base.Center().X - accent.Center().X
	switch class := norm.NFC.PropertiesString(string(char)).CCC(); {
	case base.Empty():
	case class == above:
		return geom.V(across, min(base.Min.Y-gap-accent.Max.Y, 0))
	case class == below:
		return geom.V(across, max(base.Max.Y+gap-accent.Min.Y, 0))
	}
	return geom.V(pen, 0)
}

func (s *typesetter) letter(char rune) (letter, error) {
	if l, ok := s.letters[char]; ok {
		return l, nil
	}
	glyph, err := s.face.Glyph(char)
	if err != nil {
		return letter{}, err
	}
	l := letter{Glyph: glyph}
	var rings []geom.Polygon
	for _, contour := range glyph.Path.Flatten(&s.job, glyphTolerance/2, 4000) {
		rings, l.corners = append(rings, contour.Points), l.corners+len(contour.Points)
	}
	l.shape = s.job.Simplify(s.job.Fill(rings, polygon.NonZero), glyphTolerance/2)
	s.letters[char] = l
	return l, nil
}
