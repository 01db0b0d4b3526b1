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
	for _, char := range line {
		if unicode.In(char, unicode.Cf, unicode.Variation_Selector) { // these take no room
			continue
		}
		l, err := s.letter(char)
		if err != nil || !s.job.Afford(l.corners) {
			return nil, 0, cmp.Or(err, s.job.Err())
		}
		if previous != nil {
			kern, err := s.face.Kern(previous, l.Glyph)
			if err != nil {
				return nil, 0, err
			}
			width += kern
		}
		shape = append(shape, l.shape.Translate(geom.V(width, 0))...)
		width, previous = width+l.Advance, l.Glyph
	}
	return shape, width, nil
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
	for _, contour := range glyph.Path.Flatten(&s.job, glyphTolerance/2) {
		rings, l.corners = append(rings, contour.Points), l.corners+len(contour.Points)
	}
	l.shape = s.job.Simplify(s.job.Fill(rings, polygon.NonZero), glyphTolerance/2)
	s.letters[char] = l
	return l, nil
}
