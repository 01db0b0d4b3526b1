package scenefile

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
)

// A Loader says how a scene finds the files that it names, whether as it is loaded or as it is built.
type Loader struct {
	// Note, if set, is told the path of each file just before it is looked for.
	Note func(path string)
	// Flat has every file looked for in the scene's own folder, whatever folders its name
	// has. Then a scene that is not the user's own can read nothing but what came with it.
	Flat bool
}

func (l Loader) note(path string) {
	if l.Note != nil {
		l.Note(path)
	}
}

// noteBeside notes the files that a file of splats, or a SOG's folder, has named in turn.
func (l Loader) noteBeside(path string, names []string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "meta.json")
		l.note(path)
	}
	for _, name := range names {
		l.note(filepath.Join(filepath.Dir(path), name))
	}
}

// locate returns the path of a file that is named from a folder.
func (l Loader) locate(dir, name string) (string, error) {
	path := filepath.FromSlash(slashed(name))
	switch {
	case l.Flat:
		base := name[strings.LastIndexAny(name, `/\`)+1:]
		path = asSpelt(dir, base)
		if !filepath.IsLocal(base) || !exists(path) {
			return "", fmt.Errorf("%.80q is not among the files: drop them all together", name)
		}
	case !filepath.IsAbs(path):
		path = asSpelt(dir, path)
	default:
		path = asSpelt("", path)
	}
	l.note(path)
	return path, nil
}

// slashed returns a path from any system with / between its folders.
func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// asSpelt joins a name to a folder, with its accents as the disk has them. A Mac may store é as e and an
// accent, and finds the file by either spelling; once it is copied to another system, only one works.
func asSpelt(dir, name string) string {
	path := filepath.Join(dir, name)
	if runtime.GOOS == "js" || exists(path) { // an export has the scene's own spelling, and no room for the tables
		return path
	}
	for _, form := range []norm.Form{norm.NFD, norm.NFC} {
		if other := filepath.Join(dir, form.String(name)); exists(other) {
			return other
		}
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// neighbours are the files in a glTF's folder, which may hold its buffers.
type neighbours struct {
	Loader
	dir    string
	opened []string
}

// Open implements [fs.FS].
func (n *neighbours) Open(name string) (fs.File, error) {
	path, err := n.locate(n.dir, name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe might never end
		return nil, fmt.Errorf("%.80q is not a file", name)
	}
	n.opened = append(n.opened, name)
	return os.Open(path)
}

func (n *neighbours) readMesh(r io.Reader) (*geom.Mesh, error) {
	m, err := mesh.ReadWith(r, n)
	if err != nil {
		return nil, err
	}
	return &m, nil
}

// ReadMesh reads the mesh file that has been opened at a path, and finds any files that it names as a scene would.
func ReadMesh(r io.Reader, path string) (*geom.Mesh, error) {
	return (&neighbours{dir: filepath.Dir(path)}).readMesh(r)
}
