package svg

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// document is a file that is being drawn. After its first failure it draws nothing.
type document struct {
	job       *polygon.Job
	root      *element
	byID      map[string]*element
	gradients map[*element]*gradient
	page      geom.Rect // empty if the file gives no size
	tolerance float64   // for curves, in the page's pixels

	surveying bool
	extremes  geom.Polygon // opposite corners of what a survey has met

	entered, depth, steps, corners int
	warnings                       []string
	err                            error
}

func (d *document) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// spend counts work, and reports whether drawing may go on.
func (d *document) spend(steps int) bool {
	if d.fail(d.job.Err()); d.err != nil {
		return false
	}
	if d.steps += steps; d.steps > maxSteps {
		d.fail(errTooStyled)
	}
	return d.err == nil
}

// enter reports whether e may be drawn. If so, leave must follow.
func (d *document) enter(e *element) bool {
	switch {
	case e.open:
		d.fail(fmt.Errorf("%v refers to itself", e))
	case d.depth == maxDepth:
		d.fail(errTooDeep)
	case d.entered == maxElements:
		d.fail(errTooMany)
	}
	if !d.spend(e.size) {
		return false
	}
	e.open, d.depth, d.entered = true, d.depth+1, d.entered+1
	return true
}

func (d *document) leave(e *element) { e.open, d.depth = false, d.depth-1 }

func (d *document) warn(e *element, format string, args ...any) {
	if len(d.warnings) == maxWarnings {
		return
	}
	if warning := e.String() + ": " + fmt.Sprintf(format, args...); !slices.Contains(d.warnings, warning) {
		d.warnings = append(d.warnings, warning)
	}
}

// linkedBy returns the element of this file that e's href names, or nil.
func (d *document) linkedBy(e *element) *element { return d.fragment(e.attrs["href"]) }

// lookUp returns the element that a value such as "url(#sky) blue" names, or nil,
// and the rest of the value.
func (d *document) lookUp(value string) (e *element, rest string) {
	value, isURL := strings.CutPrefix(value, "url(")
	if !isURL {
		return nil, value
	}
	address, rest := cutArguments(value)
	return d.fragment(strings.Trim(address, `"' `)), strings.TrimSpace(rest)
}

func (d *document) fragment(address string) *element {
	id, local := strings.CutPrefix(address, "#")
	if !local {
		return nil
	}
	unescaped, _ := url.PathUnescape(id)
	return cmp.Or(d.byID[id], d.byID[unescaped])
}
