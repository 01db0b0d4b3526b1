package scenefile

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/typeface"
)

// A drawing or a font that is loaded as a scene drops into a room as jelly, and a
// mesh onto a floor. Splats become a toy.

//go:embed *.tmpl
var dropFiles embed.FS

// dropped is the name by which the template refers to the file.
const dropped = "dropped.file"

// isDrawing, isFont and isMesh go by a file's name, or else by how it starts.
func isDrawing(path string, start []byte) bool {
	text := strings.TrimSpace(strings.Join(document.Lines(start), ""))
	return hasExtension(path, ".svg", ".svgz") || strings.HasPrefix(text, "<svg") || strings.HasPrefix(text, "<?xml")
}

func isFont(path string, start []byte) bool {
	return hasExtension(path, ".ttf", ".otf", ".ttc") || typeface.Is(start) && !hasExtension(path, ".yaml", ".yml", ".json")
}

func isMesh(path string, start []byte) bool {
	return hasExtension(path, ".obj", ".stl", ".glb", ".gltf") || bytes.HasPrefix(start, []byte("glTF\x02"))
}

// isOtherModel reports whether a file is a model in a format that the mesh reader names and refuses.
func isOtherModel(path string) bool {
	return hasExtension(path, ".fbx", ".3mf", ".usdz", ".blend", ".step", ".stp")
}

func isBitmap(path string) bool {
	return hasExtension(path, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".ico")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// room makes the scene for a dropped file, from a template and what that needs to know.
func room(path string, folder *folder, name string, d any) (File, error) {
	functions := template.FuncMap{
		"quote": func(v any) (string, error) {
			quoted, err := json.Marshal(v)
			return string(quoted), err
		},
		"times": func(a, b float64) float64 { return a * b },
	}
	var text bytes.Buffer
	if err := template.Must(template.New(name).Funcs(functions).ParseFS(dropFiles, name)).Execute(&text, d); err != nil {
		return nil, err
	}
	if folder.path == "" { // it has been read already
		folder.assets[dropped] = asset{path, folder.assets[dropped].beside}
	}
	file, err := parse(path, text.Bytes(), folder)
	if err != nil {
		return nil, blameDropped(err)
	}
	file.Head().dropped = true
	return file, nil
}

// Blame returns an error in building the file as its user should hear it.
func (h *Header) Blame(err error) error {
	if h.dropped {
		return blameDropped(err)
	}
	return err
}

// blameDropped takes the place out of an error, since nobody sees the room's text.
func blameDropped(err error) error {
	if placed, ok := errors.AsType[*document.Error](err); ok {
		if cause, unread := strings.CutPrefix(placed.Message, filepath.Clean(placed.File)+": "); unread {
			return fmt.Errorf("%s: %s", placed.File, cause)
		}
		return fmt.Errorf("%s: cannot be dropped in: %s", placed.File, placed.Message)
	}
	return err
}
