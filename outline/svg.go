//go:build !jostle_nosvg

package outline

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/svg"
)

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
