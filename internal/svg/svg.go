// Package svg reads an SVG file as the areas that it paints.
//
// The text becomes a tree of elements, CSS is written over their attributes, and
// the tree is drawn: not to pixels, but to outlines, which clips and masks cut.
package svg

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

const (
	maxBytes      = 32 << 20
	maxElements   = 200_000 // in the file, and again as drawn
	maxAttributes = 2_000_000
	maxCorners    = 500_000 // of shapes as drawn; few with more would finish
	maxTokens     = 1 << 20 // in one style sheet or attribute
	maxDepth      = 200
	maxSteps      = 1 << 27 // of styling and parsing; a step is about one byte
	maxWarnings   = 100
)

// pageFineness is the size of the page, or else of the drawing, over the most that a
// curve strays.
const pageFineness = 8000

var (
	errTooDeep    = fmt.Errorf("the SVG nests more than %d deep", maxDepth)
	errTooMany    = fmt.Errorf("the SVG has more than %d elements, counting each copy", maxElements)
	errTooMuchCSS = errors.New("the SVG has too many style rules")
	errTooStyled  = errors.New("the SVG is too intricate: its styles and copies multiply too far")
)

// Mark is the area of one fill or one stroke, in the page's pixels.
type Mark struct {
	Outline geom.Outline
	Color   color.NRGBA // its mean
	Cover   uint8       // its least opacity
	Veil    int         // if not zero, marks that share it are faded together, and do not add up
	Element int         // is the same for the fill and stroke of one element, as drawn once
	ID      string      // of that element, or of the nearest around it that has one
	Stroke  bool
	Core    bool // it repeats the part of the mark before it that is at least half opaque
}

// Read returns a file's marks from back to front, and a warning for each thing
// that it could not draw.
func Read(r io.Reader, job *polygon.Job) (marks []Mark, warnings []string, err error) {
	source, err := readSource(r)
	if err != nil {
		return nil, nil, err
	}
	all, err := parseElements(source)
	if err != nil {
		return nil, nil, err
	}
	d := &document{job: job, root: all[0], byID: map[string]*element{}, gradients: map[*element]*gradient{}, tolerance: math.Inf(1)}
	for _, e := range all {
		if id := e.attrs["id"]; id != "" && d.byID[id] == nil {
			d.byID[id] = e
		}
	}
	d.cascade(all)

	if before, _, found := strings.Cut(source, "\ufffd"); found { // which the decoder gives for bytes that it cannot read
		d.warnings = append(d.warnings, fmt.Sprintf("line %d: some letters are lost, since they may be in Latin-1 or another encoding "+
			"that the file does not name; save it as UTF-8", 1+strings.Count(before, "\n")))
	}
	if _, ok := backgroundOf(d.root); ok {
		d.warn(d.root, "its background colour is left out")
	}
	c := context{style: initialStyle, toPage: identity, opacity: 1, viewport: geom.V(300, 150)}
	if size := pageSize(d.root); size.X > 0 && size.Y > 0 {
		d.page, d.tolerance, c.viewport = geom.Rect{Max: size}, max(size.X, size.Y)/pageFineness, size
	}
	if size := d.survey(c).Size(); max(size.X, size.Y) > 0 {
		d.tolerance = max(size.X, size.Y) / pageFineness
	}
	marks = d.draw(d.root, c)
	if !d.spend(0) {
		return nil, nil, d.err
	}
	return marks, d.warnings, nil
}
