package player

import "github.com/jostle/jostle/internal/display"

// plane is the header's part for a 2D frame.
type plane struct {
	View      [4]float64 `json:"view"`
	YDown     bool       `json:"yDown"`
	LabelSize float64    `json:"labelSize"`
	Shapes    int        `json:"shapes"`
	Sand      *sand      `json:"sand,omitempty"`
}

// encode2 lays out a 2D frame. All but its sand is complete in itself.
func (e *Encoder) encode2(l *display.List, s status) ([]byte, error) {
	out, view := e.begin(&l.Heading, s), l.Bounds()
	e.plane = plane{[4]float64{view.Min.X, view.Min.Y, view.Max.X, view.Max.Y}, l.YDown, display.LabelSize * l.Unit(), len(l.Shapes), nil}
	e.header.Plane = &e.plane
	out, e.plane.Sand = e.sand.append2(out, l.Sand)
	clear(e.stock.held) // as the page does
	for _, each := range l.Labels {
		e.header.Labels = append(e.header.Labels, label{display.Point3{each.At.X, each.At.Y}, each.Text, channels(each.Color)})
	}

	for _, shape := range l.Shapes {
		out = appendWords(out, uint32(shape.First), uint32(shape.Count)<<8|uint32(shape.Kind))
		out = appendFloats(out, shape.Radius, shape.Outline)
		out = appendColor(appendColor(out, shape.Fill), shape.Stroke)
	}
	for _, p := range l.Points {
		out = appendFloats(out, p.X, p.Y)
	}
	return e.finish(out)
}
