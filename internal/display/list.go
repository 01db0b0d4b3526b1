// Package display stands between a simulation and whatever shows it. A [Sim]
// describes each frame as a [List] or a [List3] of plain shapes, which the page
// and the picture writers draw without knowing any physics.
package display

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// List is one frame: shapes in world coordinates, painted in the order they
// were added. A list that is cleared and refilled reuses its memory.
//
// Set View before adding shapes, because it decides how thick outlines are.
type List struct {
	Heading
	View  geom.Rect // the part of the world that must be visible
	YDown bool      // whether y grows down the screen

	Shapes []Shape
	Points []Point // the shapes' corners
	Sand   Sand2
	Labels []Label // painted over all shapes

	scratch []geom.Vec2
}

// Label is one line of text centred on a point of the world.
type Label struct {
	At    Point
	Text  string
	Color Color
}

// LabelSize is the font size of labels, in [List.Unit].
const LabelSize = 15

// Point is a world position, narrowed to what a screen can show.
type Point struct{ X, Y float32 }

// Clear empties l and keeps its memory.
func (l *List) Clear() {
	*l = List{Heading: l.cleared(), Shapes: l.Shapes[:0], Points: l.Points[:0], Labels: l.Labels[:0], scratch: l.scratch}
}

// Bounds returns View, or a stand-in if View is empty or beyond the range of a float32.
func (l *List) Bounds() geom.Rect {
	size := l.View.Size()
	if l.View.Empty() || !finite(size.X) || !finite(size.Y) || !finite(1/max(size.X, size.Y)) {
		return geom.R(-8, -5, 8, 5)
	}
	return l.View
}

// Unit returns the world length of about one pixel when the view fills a
// laptop's window. Use it for marks that have no physical size: a line 2 units
// wide and a dot of radius 4 look right in a scene of any scale.
func (l *List) Unit() float64 {
	size := l.Bounds().Size()
	return max(size.X/1100, size.Y/680)
}

// Label adds a line of text centred on at.
func (l *List) Label(at geom.Vec2, text string, color Color) {
	if finite(at.X) && finite(at.Y) {
		l.Labels = append(l.Labels, Label{narrow(at), text, color})
	}
}

func narrow(v geom.Vec2) Point { return Point{float32(v.X), float32(v.Y)} }

// finite reports whether x is a number whose square fits in a float32, as it
// must when the renderers measure distances.
func finite(x float64) bool { return math.Abs(x) < 1e18 }
