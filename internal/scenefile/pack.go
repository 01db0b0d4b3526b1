package scenefile

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/splat"
)

// Packed is a scene made ready to be read on another computer.
type Packed struct {
	Name string // of its file, with no folder
	Kind string // from [KindOf]
	Text []byte
	// Traces stands in for its fonts and drawings, which are not among the Files.
	Traces []byte
	// Files has the path here of each file that the scene reads, by its path from the scene's
	// folder there. Each stays within that folder's parent.
	Files map[string]string
	Needs linked.Set
}

// An asset is a file or a folder that a scene has named.
type asset struct {
	path   string
	beside []string // the files that it names in turn
}

// Pack returns a scene that has been built, and so has read all that it needs. Its text
// names no folder outside the scene's own.
func Pack(file File) (p Packed, err error) {
	h := file.Head()
	p = Packed{Name: filepath.Base(h.name), Kind: KindOf(file), Text: h.text, Files: map[string]string{}, Needs: h.folder.needs}
	if h.Source.Has("sand") {
		p.Needs |= linked.WithSand
	}
	renamed := map[string]string{}
	for i, name := range slices.Sorted(maps.Keys(h.folder.assets)) {
		a, there := h.folder.assets[name], path.Clean(slashed(name))
		info, err := os.Stat(a.path)
		isFolder := err == nil && info.IsDir()
		if h.dropped || !filepath.IsLocal(there) {
			there = "../" + strconv.Itoa(i)
			if !isFolder {
				there += "/" + strings.ToValidUTF8(filepath.Base(a.path), "_")
			}
			if renamed[name] = there; h.dropped {
				renamed = map[string]string{dropped: there}
			}
		}
		if h.folder.fonts[name] == nil && h.folder.drawings[name] == nil {
			p.add(a, there, isFolder)
		}
	}
	if len(renamed) > 0 {
		p.Text = appendJSON(nil, sourceOf(file), renamed)
	}
	p.Traces, err = h.folder.packTraces(func(name string) string { return cmp.Or(renamed[name], name) })
	return p, err
}

func (p *Packed) add(a asset, there string, isFolder bool) {
	if isFolder {
		there, a.path = path.Join(there, "meta.json"), filepath.Join(a.path, "meta.json")
	}
	p.Files[there] = a.path
	for _, name := range a.beside {
		p.Files[path.Join(path.Dir(there), slashed(name))] = asSpelt(filepath.Dir(a.path), name)
	}
}

// sourceOf returns a scene's document, with what [FileToy.SetUp] has said since.
func sourceOf(file File) *document.Node {
	toy, ok := file.(*FileToy)
	if !ok || !toy.dropped || toy.Toy.Up == 0 {
		return file.Head().Source
	}
	text := strings.Replace(string(toy.text), dropped+"}", dropped+", up: "+splat.Axis(toy.Toy.Up).String()+"}", 1)
	root, _ := document.Parse(dropped, []byte(text)) // it is our own template
	return root
}

// appendJSON writes a document with some of its texts replaced. Every scalar is
// quoted, since it is the key that says what a scalar is.
func appendJSON(out []byte, n *document.Node, replaced map[string]string) []byte {
	quote := func(out []byte, text string) []byte {
		quoted, _ := json.Marshal(text) // a string always can be
		return append(out, quoted...)
	}
	brackets := "[]"
	switch text, replace := replaced[n.Text]; {
	case n.IsScalar() && replace:
		return quote(out, text)
	case n.IsScalar():
		return quote(out, n.Text)
	case n.IsMapping():
		brackets = "{}"
	case !n.IsList():
		return append(out, "null"...)
	}
	out = append(out, brackets[0])
	for i, item := range n.Items {
		if i > 0 {
			out = append(out, ',')
		}
		if n.IsMapping() {
			out = append(quote(out, item.Key), ": "...)
		}
		out = appendJSON(out, item, replaced)
	}
	return append(out, brackets[1])
}

// Unpack reads a packed scene into an empty file of its kind. Unlike [Load], it links
// nothing that only other kinds need.
func Unpack(path string, into File) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	root, err := document.Parse(filepath.Base(path), text)
	if err != nil {
		return err
	}
	folder := newFolder(filepath.Dir(path))
	if err := folder.unpackTraces(); err != nil {
		return err
	}
	return decode(into, root, filepath.Base(path), text, folder)
}
