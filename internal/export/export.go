// Package export makes a static site: the page, with a wasm program in place of the server.
// docs/export.md describes what is in one.
package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"path"
	"strings"
)

// A Site is a set of files, by their paths from its folder.
type Site struct {
	files    map[string]file
	contents contents
}

// A file is some data, or a copy of the file at a path.
type file struct {
	data []byte
	from string
}

// contents is what the page is told of its site: Contents in web/wasm.js.
type contents struct {
	Programs []program           `json:"programs"` // the first has the first scene
	Files    map[string]resource `json:"files"`    // by the paths at which the programs read them
}

type program struct {
	resource
	Scenes []string `json:"scenes"`
}

type resource struct {
	URL   string `json:"url"`
	Bytes int64  `json:"bytes"`
}

func newSite(g goTool) *Site {
	return &Site{
		files:    map[string]file{"wasm_exec.js": {data: g.loader}},
		contents: contents{Files: map[string]resource{}},
	}
}

// addProgram adds the wasm that plays some scenes. Its address changes with it, so that no cache gives an old one.
func (s *Site) addProgram(name string, wasm []byte, scenes ...string) {
	s.files[name+".wasm"] = file{data: wasm}
	url := fmt.Sprintf("%s.wasm?%.4x", name, sha256.Sum256(wasm))
	s.contents.Programs = append(s.contents.Programs, program{resource{url, int64(len(wasm))}, append([]string{}, scenes...)})
}

// addPage adds the page's own files, less the film maker's. It comes last, since index.html lists the rest.
func (s *Site) addPage(page fs.FS, title string) error {
	entries, err := fs.ReadDir(page, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		switch path.Ext(name) {
		case ".html", ".css", ".js", ".svg":
			if !strings.HasPrefix(name, "film.") {
				if err := s.copy(page, name); err != nil {
					return err
				}
			}
		}
	}

	listed, err := json.Marshal(s.contents) // which escapes < and >
	if err != nil {
		return err
	}
	head := fmt.Sprintf("<title>%s</title>\n    <script type=\"application/json\" id=\"contents\">%s</script>\n    <script defer src=\"local.js\"></script>",
		html.EscapeString(title), listed)
	s.files["index.html"] = file{data: bytes.Replace(s.files["index.html"].data, []byte("<title>Jostle</title>"), []byte(head), 1)}
	return nil
}

func (s *Site) copy(from fs.FS, name string) error {
	data, err := fs.ReadFile(from, name)
	s.files[name] = file{data: data}
	return err
}
