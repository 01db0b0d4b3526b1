// Package draw says how the things of a world look, so that they look the same in a
// scene and in a sketch. It has what does not depend on the dimension; packages draw2
// and draw3 have the rest. None of them knows of scene files.
package draw

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys"
)

// Sea is the colour of unpainted water.
var Sea = display.Color{R: 0x2f, G: 0x9b, B: 0xe0, A: 0xff}

// A Pen makes the marks that look the same in both kinds of display list.
type Pen[V any] interface {
	Line(a, b V, width float64, color display.Color)
	Dot(at V, radius float64, color display.Color)
	Label(at V, text string, color display.Color)
	Unit() float64
}

// PlainColor keeps the palette for things that can be played with, for which it returns zero.
func PlainColor(kind phys.Kind, sensor bool) display.Color {
	switch {
	case sensor || kind == phys.Dynamic:
		return display.Color{}
	case kind == phys.Kinematic:
		return display.Mist
	}
	return display.Slate
}

// Hand draws a point that is held, and a line from it to the pointer.
func Hand[V any](l Pen[V], hold, pointer V) {
	l.Line(hold, pointer, 1.5*l.Unit(), display.Chalk.Fade(0.6))
	l.Dot(hold, 4*l.Unit(), display.Chalk)
}

// Sensed counts what is in each sensor, so that it can light up.
type Sensed[Body comparable] map[Body]int

// Count notes that some touches of a body have begun, or if it is negative, ended.
// It ignores a touch that is not a sensor's.
func (s Sensed[Body]) Count(b Body, sensor bool, touches int) {
	if !sensor {
		return
	}
	if s[b] += touches; s[b] <= 0 {
		delete(s, b)
	}
}
