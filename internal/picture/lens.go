package picture

import (
	"image"
	"image/color"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A lens makes pictures of a simulation of one dimension.
type lens interface {
	// fit returns the size, within box, that suits the view.
	fit(box image.Point) image.Point
	// shoot returns the present frame, which is good until the next call. The size never changes.
	shoot(size image.Point, seconds float64) (*image.RGBA, error)
	// palette chooses a GIF's colours for those counted in the last frame, and the entry for each.
	palette(counts map[display.Color]int) (color.Palette, map[display.Color]uint8)
}

// A Studio paints 3D frames, which takes a browser.
type Studio interface {
	// Paint fills a picture with l as it is at a time in seconds, but for its
	// labels. It returns those that are in sight, with their places in pixels.
	Paint(picture *image.RGBA, l *display.List3, seconds float64) ([]display.Label, error)
	Close()
}

type lens2 struct {
	sim    display.Sim2
	list   display.List
	canvas *canvas
}

// draw returns the present frame, which is good until the next call.
func (s *lens2) draw() *display.List {
	s.list.Clear()
	s.sim.Draw(&s.list)
	return &s.list
}

func (s *lens2) fit(box image.Point) image.Point {
	const least = 64 // so that a view shaped like a ribbon still shows something
	l := s.draw()
	size := l.Bounds().Size().Scale(newCamera(l, box).scale)
	return image.Pt(max(int(math.Round(size.X)), least), max(int(math.Round(size.Y)), least))
}

func (s *lens2) shoot(size image.Point, _ float64) (*image.RGBA, error) {
	if s.canvas == nil {
		s.canvas = newCanvas(size)
	}
	return s.canvas.RGBA, s.canvas.paint(s.draw())
}

func (s *lens2) palette(counts map[display.Color]int) (color.Palette, map[display.Color]uint8) {
	return choosePalette(counts, s.list.Backdrop())
}

type lens3 struct {
	sim    display.Sim3
	studio Studio
	list   display.List3
	canvas *canvas
}

func (*lens3) fit(box image.Point) image.Point { return box }

// shoot writes the labels itself, so that they are in the same font as in 2D on every machine.
func (s *lens3) shoot(size image.Point, seconds float64) (*image.RGBA, error) {
	if s.canvas == nil {
		s.canvas = newCanvas(size)
	}
	s.list.Clear()
	s.sim.Draw(&s.list)
	labels, err := s.studio.Paint(s.canvas.RGBA, &s.list, seconds)
	if err != nil {
		return nil, err
	}
	writing := &display.List{Heading: s.list.Heading, View: geom.R(0, 0, float64(size.X), float64(size.Y)), YDown: true, Labels: labels}
	return s.canvas.RGBA, s.canvas.write(writing, newCamera(writing, size))
}

func (*lens3) palette(counts map[display.Color]int) (color.Palette, map[display.Color]uint8) {
	return chooseShades(counts)
}
