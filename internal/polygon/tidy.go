package polygon

import "github.com/jostle/jostle/geom"

// Tidy returns what a hand-made outline means, whichever way its rings run and
// even if they cross: all that a boundary winds around and none of its holes does.
func (j *Job) Tidy(o geom.Outline) geom.Outline {
	within := func(ring geom.Polygon) geom.Outline { return j.Fill([]geom.Polygon{ring}, NonZero) }
	pieces := make([]geom.Outline, len(o))
	for i, piece := range o {
		var holes geom.Outline
		for _, hole := range piece.Holes {
			holes = append(holes, within(hole)...)
		}
		if pieces[i] = within(piece.Boundary); holes != nil {
			pieces[i] = j.Subtract(pieces[i], holes)
		}
	}
	if len(pieces) == 1 {
		return pieces[0]
	}
	return j.Union(pieces...)
}
