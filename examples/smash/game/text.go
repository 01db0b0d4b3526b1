package game

import (
	"bytes"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/outline"
)

var bold = must(outline.ReadFont(bytes.NewReader(gobold.TTF)))

// Text returns the shape of some words, about the origin, to be made of glass or just drawn.
func Text(words string, size float64) geom.Outline {
	o := must(outline.Text(words, outline.TextOptions{Font: bold, Size: size}))
	return o.Translate(o.Bounds().Center().Scale(-1))
}

// must is for calls that fail only on bad data, where the data is the game's own.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
