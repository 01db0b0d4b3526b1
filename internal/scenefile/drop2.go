package scenefile

import (
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/typeface"
	"github.com/jostle/jostle/outline"
)

// drop2 is what the room's template needs to know.
type drop2 struct {
	Title      string
	Background display.Color
	Word       string   // for a font, and otherwise empty
	Letters    []string // those of Word
	Size       float64
	Spacing    float64
	Copies     int  // how many small ones there is room for
	Ink        bool // whether it has no colour of its own
}

func dropDrawing(path string, r io.Reader) (File, error) {
	drawing, err := outline.ReadSVG(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	folder := newFolder("")
	folder.drawings[dropped] = drawing
	for _, warning := range drawing.Warnings {
		folder.warnings = append(folder.warnings, fmt.Sprintf("%s: warning: %s", path, warning))
	}

	f := figure.Whole(new(polygon.Job), drawing) // if it is too intricate, tracing will say so
	size := drawing.Silhouette.Bounds().Size()
	scale := min(9/size.X, 5.2/size.Y)
	d := drop2{
		Title:      filepath.Base(path),
		Background: f.Backdrop(display.Night, display.Chalk),
		Size:       scale * max(size.X, size.Y),
		Spacing:    max(0.08, scale*polygon.Perimeter(f.Outline.Rings()...)/1500),
	}
	load := LoadOf(f, d.Spacing/scale)
	fit := int(min(maxArtPoints/load.art, 20_000/load.particles, maxShapePoints/10/float64(f.Corners()), 15))
	d.Copies, d.Ink = max(fit-3, 0), f.Art == nil && f.Color == display.Color{}
	return room(path, folder, "drop2.yaml.tmpl", d)
}

func dropFont(path string, r io.Reader) (File, error) {
	var data bytes.Buffer
	face, err := typeface.Read(io.TeeReader(r, &data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	folder := newFolder("")
	if folder.fonts[dropped], err = outline.ReadFont(&data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}

	// The first word of its name, or failing that, something that it can spell.
	words := strings.FieldsFunc(face.Name, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range append(words, "jelly", "JELLY", "123") {
		letters := strings.Split(word, "")
		var o geom.Outline
		if o, err = outline.Text(word, outline.TextOptions{Font: folder.fonts[dropped]}); err == nil && len(letters) >= 3 && len(letters) <= 12 {
			size := o.Bounds().Size()
			scale := min(13/size.X, 3.6/size.Y)
			d := drop2{Title: face.Name, Background: display.Night, Word: word, Letters: letters, Size: scale, Spacing: 0.08}
			return room(path, folder, "drop2.yaml.tmpl", d)
		}
	}
	return nil, fmt.Errorf("%s: %w; a scene file can give it text of its own", path, err)
}
