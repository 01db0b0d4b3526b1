package export

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/draft"
	"github.com/jostle/jostle/internal/linked"
	"github.com/jostle/jostle/internal/page"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/site"
	_ "github.com/jostle/jostle/web" // fills page.Files
)

// Source is the module's own source. Importing the module's root package sets it.
var Source fs.FS

// Scene is one to export.
type Scene struct {
	player.Scene
	Packed scenefile.Packed
}

// A troupe is the scenes that one program plays.
type troupe struct {
	name, main string
	needs      linked.Set
	scenes     []string
}

// cast groups scenes by their kind, with sand and splats apart, in the order that they come.
func cast(scenes []Scene) (troupes []troupe) {
	for _, s := range scenes {
		name := strings.ToLower(s.Packed.Kind)
		main := map[string]string{"2d": "plane", "3d": "space", "toy": "toys"}[name]
		if s.Packed.Needs&linked.WithSand != 0 {
			name += "-sand"
		}
		if s.Packed.Needs&linked.WithDress != 0 {
			name += "-splats"
		}
		i := slices.IndexFunc(troupes, func(t troupe) bool { return t.name == name })
		if i < 0 {
			i, troupes = len(troupes), append(troupes, troupe{name: name, main: "./internal/site/" + main})
		}
		troupes[i].needs |= s.Packed.Needs
		troupes[i].scenes = append(troupes[i].scenes, s.Name)
	}
	if len(troupes) == 1 {
		troupes[0].name = "jostle"
	}
	return troupes
}

// Scenes compiles a site that opens with the first of the scenes, and tells of each program as it starts on it.
func Scenes(ctx context.Context, scenes []Scene, progress io.Writer) (*Site, error) {
	dir, remove, err := draft.Folder()
	if err != nil {
		return nil, err
	}
	defer remove()
	if err := os.CopyFS(dir, Source); err != nil {
		return nil, err
	}
	g, err := findGo(ctx, dir, "GOWORK=off", "GOFLAGS=-mod=readonly", "GO111MODULE=on")
	if err != nil {
		return nil, err
	}

	s := newSite(g)
	if err := s.addScenes(scenes); err != nil {
		return nil, err
	}
	for _, t := range cast(scenes) {
		fmt.Fprintf(progress, "Compiling %s.wasm\n", t.name)
		if err := os.WriteFile(filepath.Join(dir, linked.File), t.needs.Source(), 0o666); err != nil {
			return nil, err
		}
		wasm, err := g.build(ctx, append(thrift(), "-tags", strings.Join(t.needs.Tags(), ","), t.main)...)
		if err != nil {
			return nil, mindDownloads(err)
		}
		s.addProgram(t.name, shrink(wasm, g.stripper()), t.scenes...)
	}
	if len(scenes) == 1 {
		return s, s.addPage(page.Files, scenes[0].Title)
	}
	return s, s.addPage(page.Files, "Jostle")
}

// mindDownloads adds a likely cause to a failure in compiling our own source.
func mindDownloads(err error) error {
	if strings.Contains(err.Error(), "go: downloading") {
		return fmt.Errorf("%w\nThe first export needs a network, from which Go fetches a few modules", err)
	}
	return err
}

// thrift returns flags that take about a tenth off a program. The simulation goes without bounds
// checks, which are dear in wasm, and within which its tests and the page's sandbox hold it. The code
// that reads files keeps them, and goes without inlining, as does all that a step spends no time in.
func thrift() []string {
	flags := []string{"-gcflags=" + module + "/...=-B"}
	for cold := range strings.FieldsSeq(`encoding/json fmt log/... reflect regexp/... time github.com/goccy/... golang.org/...
		./mesh ./outline ./splat ./phys2d ./phys3d ./internal/bitmap ./internal/document ./internal/gltf ./internal/scenefile
		./internal/rewind ./internal/snapshot ./internal/stage/... ./internal/svg ./internal/typeface ./internal/workbench`) {
		flags = append(flags, "-gcflags="+cold+"=-l")
	}
	return flags
}

// addScenes gives each scene a folder of its own among the files that the programs read.
func (s *Site) addScenes(scenes []Scene) error {
	var index []site.Entry
	for i, scene := range scenes {
		at := fmt.Sprintf("/%d/scene/%s", i, scene.Packed.Name)
		index = append(index, site.Entry{Scene: scene.Scene, Path: at})
		err := cmp.Or(
			s.offer(at, file{data: scene.Packed.Text}),
			s.offer(path.Join(path.Dir(at), scenefile.TracesPath), file{data: scene.Packed.Traces}),
		)
		if scene.Picture {
			err = cmp.Or(err, s.copy(page.Files, "pictures/"+scene.Name+".webp"))
		}
		for name, from := range scene.Packed.Files {
			err = cmp.Or(err, s.offer(path.Join(path.Dir(at), name), file{from: from}))
		}
		if err != nil {
			return err
		}
	}
	listed, err := json.Marshal(index)
	return cmp.Or(err, s.offer(site.Index, file{data: listed}))
}

// offer lets the programs read a file at a path. In the site it is named for its content, so
// that it is there once, is never stale, and has no name that a host would hide or mangle.
func (s *Site) offer(at string, f file) error {
	hash := sha256.New()
	size, err := f.WriteTo(hash)
	name := fmt.Sprintf("files/%.10x%s", hash.Sum(nil), plainExtension(at))
	s.files[name], s.contents.Files[at] = f, resource{name, size}
	return err
}

func plainExtension(name string) string {
	extension := strings.ToLower(path.Ext(name))
	if len(extension) < 2 || strings.Trim(extension[1:], "abcdefghijklmnopqrstuvwxyz") != "" {
		return ".bin"
	}
	return extension
}
