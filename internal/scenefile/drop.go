package scenefile

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
	"unicode"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/typeface"
	"github.com/jostle/jostle/outline"
)

// A drawing or a font that is loaded as a scene drops into a room as jelly.

//go:embed drop.yaml.tmpl
var dropFiles embed.FS

// drop is what the room's template needs to know.
type drop struct {
	Title      string
	Background display.Color
	Word       string   // for a font, and otherwise empty
	Letters    []string // those of Word
	Size       float64
	Spacing    float64
	Copies     int  // how many small ones there is room for
	Ink        bool // whether it has no colour of its own
}

// dropped is the name by which the template refers to the file.
const dropped = "dropped.file"

// isDrawing and isFont go by a file's name, or else by how it starts.
func isDrawing(path string, start []byte) bool {
	text := bytes.TrimLeft(start, "\ufeff \t\r\n")
	return hasExtension(path, ".svg", ".svgz") || bytes.HasPrefix(text, []byte("<svg")) || bytes.HasPrefix(text, []byte("<?xml"))
}

func isFont(path string, start []byte) bool {
	return hasExtension(path, ".ttf", ".otf", ".ttc") || typeface.Is(start) && !hasExtension(path, ".yaml", ".yml", ".json")
}

func isBitmap(path string) bool {
	return hasExtension(path, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".ico")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func dropDrawing(path string, r io.Reader) (*File, error) {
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
	d := drop{
		Title:      filepath.Base(path),
		Background: f.Backdrop(display.Night, display.Chalk),
		Size:       scale * max(size.X, size.Y),
		Spacing:    max(0.08, scale*polygon.Perimeter(f.Outline.Rings()...)/1500),
	}
	load := LoadOf(f, d.Spacing/scale)
	room := int(min(maxArtPoints/load.art, 20_000/load.particles, maxShapePoints/10/float64(f.Corners()), 15))
	d.Copies, d.Ink = max(room-3, 0), f.Art == nil && f.Color == display.Color{}
	return d.scene(path, folder)
}

func dropFont(path string, r io.Reader) (*File, error) {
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
			return drop{Title: face.Name, Background: display.Night, Word: word, Letters: letters, Size: scale, Spacing: 0.08}.scene(path, folder)
		}
	}
	return nil, fmt.Errorf("%s: %w; a scene file can give it text of its own", path, err)
}

func (d drop) scene(path string, folder *folder) (*File, error) {
	functions := template.FuncMap{
		"quote": func(v any) (string, error) {
			quoted, err := json.Marshal(v)
			return string(quoted), err
		},
		"times": func(a, b float64) float64 { return a * b },
	}
	var text bytes.Buffer
	if err := template.Must(template.New("drop.yaml.tmpl").Funcs(functions).ParseFS(dropFiles, "*.tmpl")).Execute(&text, d); err != nil {
		return nil, err
	}
	file, err := parse(path, text.Bytes(), folder)
	if err != nil {
		return nil, blameDropped(err)
	}
	file.dropped = true
	return file, nil
}

// Blame returns an error in building f as its user should hear it.
func (f *File) Blame(err error) error {
	if f.dropped {
		return blameDropped(err)
	}
	return err
}

// blameDropped takes the place out of an error, since nobody sees the room's text.
func blameDropped(err error) error {
	if placed, ok := errors.AsType[*document.Error](err); ok {
		return fmt.Errorf("%s: cannot be dropped in as jelly: %s", placed.File, placed.Message)
	}
	return err
}
