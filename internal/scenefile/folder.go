package scenefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/outline"
)

// maxSources is the most fonts, drawings or meshes that one scene may use.
const maxSources = 64

// A folder finds the fonts, drawings and meshes that a scene names, and reads each once.
type folder struct {
	path     string // empty if the scene did not come from a file
	fonts    map[string]*outline.Font
	drawings map[string]*outline.Drawing
	meshes   map[string]*geom.Mesh
	bitmaps  map[string]image.Image
	pixels   int // of all the bitmaps
	warnings []string
	loader   Loader

	// For [Pack].
	assets  map[string]asset
	letters map[lettering]geom.Outline
	needs   linked.Set
}

func newFolder(path string) *folder {
	return &folder{
		path: path, assets: map[string]asset{}, letters: map[lettering]geom.Outline{},
		fonts: map[string]*outline.Font{}, drawings: map[string]*outline.Drawing{}, meshes: map[string]*geom.Mesh{},
		bitmaps: map[string]image.Image{},
	}
}

// Warnings names angles that look like degrees but are radians, and what the scene's drawings have that cannot be drawn.
func (h *Header) Warnings() []string { return append(bareDegrees(h.Source), h.folder.warnings...) }

// font returns the font that a word or a path names.
func (f *folder) font(name string) (font *outline.Font, err error) {
	if font = f.fonts[name]; font != nil || name == "" || name == "regular" {
		return font, nil
	} else if !linked.Fonts {
		return nil, linked.ErrAbsent
	}
	switch {
	case name == "bold":
		font, err = outline.ReadFont(bytes.NewReader(gobold.TTF))
	case !strings.ContainsAny(name, `./\`):
		return nil, errors.New(document.Unknown("font", name, []string{"regular", "bold", "a font file's path"}))
	default:
		font, err = readFrom(f, name, outline.ReadFont)
	}
	f.fonts[name] = font
	return font, err
}

// drawing returns the drawing whose path, or whose own text, is at n.
func (f *folder) drawing(n *document.Node) (d *outline.Drawing, err error) {
	name := n.Text + ": "
	switch d = f.drawings[n.Text]; {
	case d != nil:
		return d, nil
	case n.Text == "":
		return nil, errors.New("want the path of an SVG file, or its text")
	case len(f.drawings) == maxSources:
		return nil, errSources
	case strings.HasPrefix(strings.TrimSpace(n.Text), "<"):
		name = ""
		d, err = outline.ReadSVG(strings.NewReader(n.Text))
	default:
		d, err = readFrom(f, n.Text, outline.ReadSVG)
	}
	if err != nil {
		return nil, err
	}
	f.drawings[n.Text] = d
	for _, warning := range d.Warnings {
		f.warnings = append(f.warnings, n.Errorf("warning: %s%s", name, warning).Error())
	}
	return d, nil
}

// mesh returns the mesh that a path names, or that is given as its file's own text.
func (f *folder) mesh(name string) (m *geom.Mesh, err error) {
	if f.needs |= linked.WithMeshes; !linked.Meshes {
		return nil, linked.ErrAbsent
	}
	switch m = f.meshes[name]; {
	case m != nil:
		return m, nil
	case name == "":
		return nil, errors.New("want the path of an OBJ, STL or glTF file, or its text")
	case len(f.meshes) == maxSources:
		return nil, errSources
	case strings.Contains(name, "\n") && (strings.Count(name, "\n") > 2 || !isMesh(name, nil)): // "art\new.obj" was meant as a path
		m, err = readMesh(strings.NewReader(name))
	default:
		path, _ := f.loader.locate(f.path, name) // readFrom tells of any error
		beside := &neighbours{Loader: f.loader, dir: filepath.Dir(path)}
		m, err = readFrom(f, name, beside.readMesh)
		f.assets[name] = asset{path, beside.opened}
	}
	f.meshes[name] = m
	return m, err
}

func readMesh(r io.Reader) (*geom.Mesh, error) {
	m, err := mesh.Read(r)
	if err != nil {
		return nil, err
	}
	return &m, nil
}

var errSources = fmt.Errorf("the scene uses more than the limit of %d drawings, fonts or meshes", maxSources)

// find returns the path of a file or a folder that a scene names.
func (f *folder) find(name string) (string, error) {
	if f.path == "" {
		return "", fmt.Errorf("cannot open %q, since the scene was not loaded from a file", name)
	}
	path, err := f.loader.locate(f.path, name)
	switch info, unfound := os.Stat(path); {
	case unfound != nil && strings.ContainsFunc(name, isEscaped):
		return "", fmt.Errorf("there is no file %.80q: %s", name, document.Backslash)
	case err != nil:
		return "", err
	case unfound != nil && strings.Index(slashed(name), ":/") == 1 && !filepath.IsAbs(name):
		return "", fmt.Errorf("%.80q is on a drive of a Windows computer; give its path from the scene file's folder", name)
	case errors.Is(unfound, fs.ErrNotExist):
		return "", missing(path)
	case unfound == nil && !info.Mode().IsRegular() && !info.IsDir(): // a pipe might never end
		return "", fmt.Errorf("%q is not a file", path)
	}
	f.assets[name] = asset{path, f.assets[name].beside}
	return path, nil
}

// isEscaped reports whether r is what YAML makes of a backslash and a letter.
func isEscaped(r rune) bool {
	return unicode.IsControl(r) || strings.ContainsRune("\u00a0\u2028\u2029\ufffd", r)
}

// readFrom reads a file that a scene names.
func readFrom[T any](f *folder, name string, read func(io.Reader) (*T, error)) (*T, error) {
	if len(f.fonts) > maxSources {
		return nil, errSources
	}
	path, err := f.find(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%q is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	found, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return found, nil
}

// missing says where a file was looked for, and suggests one of its kind from there.
func missing(path string) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %q to hold %q", dir, name)
	}
	extension := filepath.Ext(name)
	var alike []string
	for _, entry := range entries {
		if other := entry.Name(); extension != "" && strings.EqualFold(filepath.Ext(other), extension) || strings.HasPrefix(other, name+".") {
			alike = append(alike, other)
		}
	}
	return fmt.Errorf("in the folder %q: %s", dir, document.Unknown("file", name, alike))
}
