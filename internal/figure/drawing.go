package figure

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/outline"
)

// Whole returns a drawing's silhouette in its colours.
func Whole(job *polygon.Job, d *outline.Drawing) Figure {
	art, faint := painted(d.Elements, isInk(d)).Art, faintness(d)
	for i, p := range art {
		if p.Color.A < faint { // all other paint is in the silhouette already
			art[i].Outline = intersect(job, p.Outline, d.Silhouette)
		}
	}
	return withArt(d.Silhouette, art)
}

// faintness returns the opacity under which paint is a shadow or a tint, and no part of the silhouette.
func faintness(d *outline.Drawing) uint8 {
	var strongest uint8
	for _, s := range d.Elements {
		strongest = max(strongest, s.Color.A, s.StrokeColor.A)
	}
	return strongest - strongest/2
}

// Elements returns what can be seen of each element of a drawing, from back to
// front. They fit together like a jigsaw, so bodies made of them do not overlap.
func Elements(job *polygon.Job, d *outline.Drawing, colored bool) []Figure {
	sliver, faint, ink := d.Silhouette.Bounds().Size().Len()/400, faintness(d), !colored || isInk(d)

	var figures []Figure
	var front geom.Outline // all that has been taken, in pieces that may overlap
	for i := len(d.Elements) - 1; i >= 0 && job.Err() == nil; i-- {
		s := d.Elements[i]
		if max(s.Color.A, s.StrokeColor.A) < faint {
			continue
		}
		seen := job.Subtract(s.Outline, near(job, front, s.Outline.Bounds()))
		seen = slices.DeleteFunc(seen, func(p geom.Piece) bool { return polygon.Thickness(p) < sliver })
		if len(seen) > 0 {
			figures, front = append(figures, painted(d.Elements[i:i+1], ink).Cut(job, seen)), append(front, seen...)
		}
	}
	slices.Reverse(figures)
	return figures
}

// isInk reports whether a drawing is all black, as an icon is that leaves its colour to the page.
func isInk(d *outline.Drawing) bool {
	return !slices.ContainsFunc(painted(d.Elements, false).Art, func(p Paint) bool { return max(p.Color.R, p.Color.G, p.Color.B) >= 0x40 })
}

// painted returns the art of some shapes, with no outline yet. Ink has none.
func painted(shapes []outline.Element, ink bool) (f Figure) {
	if ink {
		return f
	}
	for _, s := range shapes {
		f.Art = append(f.Art, Paint{s.Outline, display.Color(s.Color)})
		if len(s.Stroke) > 0 {
			f.Art = append(f.Art, Paint{s.Stroke, display.Color(s.StrokeColor)})
		}
	}
	return f
}

// Backdrop returns whichever of a dark and a light colour shows more of f's edge.
func (f Figure) Backdrop(dark, light display.Color) display.Color {
	const samples = 200
	perimeter := polygon.Perimeter(f.Outline.Rings()...)
	lean, ahead := 0, perimeter/samples/2
	for _, ring := range f.Outline.Rings() {
		for i, a := range ring {
			along := ring[(i+1)%len(ring)].Sub(a)
			inward := along.Unit().Perp().Scale(perimeter / 5000)
			for ; ahead < along.Len(); ahead += perimeter / samples {
				switch c := f.colorAt(a.Add(along.Unit().Scale(ahead)).Add(inward)); {
				case c.A == 0:
				case alike(c, dark):
					lean++
				case alike(c, light):
					lean--
				}
			}
			ahead -= along.Len()
		}
	}
	if lean > samples/20 {
		return light
	}
	return dark
}

// colorAt returns the colour of the foremost paint at a point.
func (f Figure) colorAt(at geom.Vec2) display.Color {
	for _, p := range slices.Backward(f.Art) {
		if p.Color.A >= 0x80 && p.Outline.Contains(at) {
			return p.Color
		}
	}
	return f.Color
}

// alike reports whether two colours are too near in lightness to tell apart at a glance.
func alike(a, b display.Color) bool {
	lightness := func(c display.Color) int { return (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10 }
	return max(lightness(a)-lightness(b), lightness(b)-lightness(a)) < 40
}
