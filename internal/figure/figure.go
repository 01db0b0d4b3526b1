// Package figure holds outlines with coloured art on them: it makes them from
// drawings, cuts them up, and lets the art follow an outline as it bends.
package figure

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/polygon"
)

// Figure is a shape and its looks. Its methods return new figures, so bodies may share one.
type Figure struct {
	Outline geom.Outline
	Color   display.Color // its own colour, if it has just one
	Art     []Paint       // or else its colours, from back to front, all within Outline
}

// Paint is an area of one colour. Zero stands for the colour of the body that it is on.
type Paint struct {
	Outline geom.Outline
	Color   display.Color
}

// Map returns f with each point moved by a function, which may mirror it.
func (f Figure) Map(move func(geom.Vec2) geom.Vec2) Figure {
	moved := Figure{Outline: mapOutline(f.Outline, move), Color: f.Color}
	for _, p := range f.Art {
		moved.Art = append(moved.Art, Paint{mapOutline(p.Outline, move), p.Color})
	}
	return moved
}

func mapOutline(o geom.Outline, move func(geom.Vec2) geom.Vec2) geom.Outline {
	moved := polygon.Copy(nil, o, move)
	if moved.Area() < 0 {
		for _, ring := range moved.Rings() {
			slices.Reverse(ring)
		}
	}
	return moved
}

// Corners returns how many points f has, those of its art included.
func (f Figure) Corners() int {
	n := corners(f.Outline)
	for _, p := range f.Art {
		n += corners(p.Outline)
	}
	return n
}

func corners(o geom.Outline) (n int) {
	for _, ring := range o.Rings() {
		n += len(ring)
	}
	return n
}

// Grow returns all that is within radius of f. Round any art, that is a pale border.
func (f Figure) Grow(job *polygon.Job, radius float64) Figure {
	if f.Outline = job.Union(f.Outline, rim(job, f.Outline, radius)); f.Art != nil {
		f.Art = slices.Concat([]Paint{{f.Outline, display.Chalk}}, f.Art)
	}
	return f
}

// Shrink returns f less all that is within a distance of its edge, and less any
// slivers that this leaves. That may be nothing.
func (f Figure) Shrink(job *polygon.Job, distance float64) Figure {
	core := job.Subtract(f.Outline, rim(job, f.Outline, distance))
	return f.Cut(job, slices.DeleteFunc(core, func(p geom.Piece) bool { return polygon.Thickness(p) < distance }))
}

// rim returns all that is within a distance of o's edge.
func rim(job *polygon.Job, o geom.Outline, distance float64) geom.Outline {
	var rings []polygon.Polyline
	for _, ring := range o.Rings() {
		rings = append(rings, polygon.Polyline{Points: ring, Closed: true})
	}
	return job.Fill(job.Stroke(rings, polygon.Pen{Width: 2 * distance, Join: polygon.RoundJoin}), polygon.NonZero)
}

// Pieces returns a figure for each connected piece of f.
func (f Figure) Pieces(job *polygon.Job) []Figure {
	pieces := make([]Figure, 0, len(f.Outline))
	for i := 0; i < len(f.Outline) && job.Err() == nil; i++ {
		pieces = append(pieces, f.Cut(job, f.Outline[i:i+1]))
	}
	return pieces
}

// Cut returns a part of f, with the art that lies on it.
func (f Figure) Cut(job *polygon.Job, part geom.Outline) Figure {
	if f.Art == nil {
		return Figure{Outline: part, Color: f.Color}
	}
	var art []Paint
	for _, p := range f.Art {
		art = append(art, Paint{intersect(job, p.Outline, part), p.Color})
	}
	return withArt(part, art)
}

// withArt makes a figure, which has no art if one colour will do.
func withArt(o geom.Outline, art []Paint) Figure {
	switch art = slices.DeleteFunc(art, func(p Paint) bool { return len(p.Outline) == 0 }); {
	case len(art) == 0:
		return Figure{Outline: o}
	case slices.ContainsFunc(art, func(p Paint) bool { return p.Color != art[0].Color }):
		return Figure{Outline: o, Art: art}
	}
	return Figure{Outline: o, Color: art[0].Color}
}

// intersect spends next to nothing on outlines that are far apart.
func intersect(job *polygon.Job, a, b geom.Outline) geom.Outline {
	if a = near(job, a, b.Bounds()); len(a) == 0 {
		return nil
	}
	window := a.Bounds()
	window = window.Grow(window.Size().Len() / 100)
	var cropped []geom.Polygon
	for _, ring := range near(job, b, window).Rings() {
		cropped = append(cropped, polygon.Crop(ring, window))
	}
	return job.Intersect(a, job.Fill(cropped, polygon.NonZero))
}

// near returns the pieces of o that may reach into a box.
func near(job *polygon.Job, o geom.Outline, box geom.Rect) (pieces geom.Outline) {
	for _, piece := range o {
		if job.Afford(1+len(piece.Boundary)/16) && piece.Boundary.Bounds().Overlaps(box) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
