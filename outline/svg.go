package outline

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/svg"
)

// Drawing is what an SVG file paints, in pixels (96 to the inch) from the top left
// of its page. What lies off the page is cut away.
type Drawing struct {
	// Silhouette is everything painted, white included, as one outline. It leaves
	// out shadows and tints: places where the paint is under half opaque.
	Silhouette geom.Outline
	// Elements has each that is visible, from back to front. They may overlap.
	Elements []Element
	// Warnings names what could not be drawn, such as bitmaps and live text, with
	// its line in the file. There are at most 100.
	Warnings []string
}

// Element is the fill and the stroke of one shape of a [Drawing], together.
type Element struct {
	// ID is the element's id, or that of the nearest group around it that has one.
	ID      string
	Outline geom.Outline
	// Color is that of the fill, or of the stroke if there is no fill. A gradient
	// gives its mean.
	Color color.NRGBA
	// Stroke is the part of Outline that shows StrokeColor instead. Both are zero
	// unless the element has a fill and a stroke of different colours.
	Stroke      geom.Outline
	StrokeColor color.NRGBA
}

// ReadSVG reads an SVG or SVGZ file of up to 32 MiB and 200,000 elements. It opens
// no other file or address. A drawing that paints nothing is an error.
func ReadSVG(r io.Reader) (*Drawing, error) {
	var job polygon.Job
	marks, warnings, err := svg.Read(r, &job)
	if err != nil {
		return nil, err
	}
	d := &Drawing{silhouette(&job, marks), elements(&job, marks), warnings}
	switch {
	case job.Err() != nil || len(d.Silhouette) > 0:
		return result(d, &job)
	case len(warnings) > 0:
		return nil, fmt.Errorf("the SVG paints nothing that can be drawn: %s", warnings[0])
	}
	return nil, errors.New("the SVG paints nothing on its page")
}

func elements(job *polygon.Job, marks []svg.Mark) (all []Element) {
	marks = slices.DeleteFunc(slices.Clone(marks), func(m svg.Mark) bool { return m.Core })
	for len(marks) > 0 {
		mark := marks[0]
		s := Element{ID: mark.ID, Outline: mark.Outline, Color: mark.Color}
		if marks = marks[1:]; len(marks) > 0 && marks[0].Element == mark.Element {
			s, marks = merge(job, mark, marks[0]), marks[1:]
		}
		if s.Outline = tidy(job, s.Outline); len(s.Outline) > 0 {
			all = append(all, s)
		}
	}
	return all
}

// merge makes one shape of a fill and a stroke, whichever is in front.
func merge(job *polygon.Job, back, front svg.Mark) Element {
	fill, stroke := back, front
	if back.Stroke {
		fill, stroke = front, back
		stroke.Outline = job.Subtract(stroke.Outline, fill.Outline)
	}
	s := Element{ID: fill.ID, Outline: job.Union(back.Outline, front.Outline), Color: fill.Color}
	if stroke.Color != fill.Color {
		s.Stroke, s.StrokeColor = tidy(job, stroke.Outline), stroke.Color
	}
	return s
}
