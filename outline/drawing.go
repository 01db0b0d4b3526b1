package outline

import (
	"image/color"

	"github.com/jostle/jostle/geom"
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
