package checks

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layer is a set of directories. One that ends in a slash stands for all that
// are in it and have no place of their own.
type layer struct {
	dirs []string
	// apart keeps the packages from importing each other.
	apart bool
}

// layers runs from the top down. Nothing imports from a layer above its own.
var layers = []layer{
	{dirs: []string{"cmd/", "bench", "examples/", "internal/checks/"}},
	{dirs: []string{".", "internal/site/"}},
	{dirs: []string{"internal/export"}},
	{dirs: []string{"internal/site"}},
	{dirs: []string{"play"}},
	{dirs: []string{"internal/studio", "internal/command"}},
	{dirs: []string{"scene", "internal/server", "internal/playlist/", "internal/wasmhost"}},
	{dirs: []string{"internal/stage/toystage"}},
	{dirs: []string{"internal/stage/", "internal/player"}, apart: true},
	{dirs: []string{"internal/stage/sandpit"}},
	{dirs: []string{"toy", "internal/workbench"}, apart: true},
	{dirs: []string{"internal/draw/"}, apart: true},
	{dirs: []string{"hands", "sand"}, apart: true},
	{dirs: []string{"internal/plough"}},
	{dirs: []string{"phys2d", "phys3d"}, apart: true},
	{dirs: []string{"internal/d3/sim"}},
	{dirs: []string{"internal/d3/contact", "internal/d3/joint", "internal/d3/spring", "internal/d3/cloth", "internal/d3/soft", "internal/d3/field", "internal/d3/grab", "internal/d3/water"}, apart: true},
	{dirs: []string{"internal/d3/"}},
	{dirs: []string{"internal/d3/shape", "internal/kernel/k3"}},
	{dirs: []string{"internal/d3/vec"}},
	{dirs: []string{"internal/d2/sim"}},
	{dirs: []string{"internal/d2/contact", "internal/d2/joint", "internal/d2/spring", "internal/d2/soft", "internal/d2/field", "internal/d2/water"}, apart: true},
	{dirs: []string{"internal/d2/"}},
	{dirs: []string{"internal/d2/shape", "internal/kernel/k2"}},
	{dirs: []string{"internal/d2/vec"}},
	{dirs: []string{"internal/stage"}},
	{dirs: []string{"internal/draw"}},
	{dirs: []string{"internal/schema"}},
	{dirs: []string{"internal/scenefile", "internal/figure"}},
	{dirs: []string{"internal/picture", "internal/display/", "internal/backstage"}},
	{dirs: []string{"internal/display"}},
	{dirs: []string{"splat/kit"}},
	{dirs: []string{"internal/sculpt"}},
	{dirs: []string{"outline", "mesh", "splat"}},
	{dirs: []string{"internal/", "scenes", "web"}}, // nothing here knows of a world
	{dirs: []string{"geom", "phys", "material", "hands/input"}},
	{dirs: []string{"internal/enum", "internal/exact", "internal/f32", "internal/linked"}},
}

// depth returns the index of a directory's layer, or -1 if it has none.
func depth(dir string) int {
	find := func(name string) int {
		return slices.IndexFunc(layers, func(l layer) bool { return slices.Contains(l.dirs, name) })
	}
	i := find(dir)
	for ; i < 0 && dir != "."; dir = path.Dir(dir) {
		i = find(dir + "/")
	}
	return i
}

func mayImport(from, to string) bool {
	above, below := depth(from), depth(to)
	return above >= 0 && (above < below || above == below && !layers[above].apart)
}

func TestTheLayersForbidWhatTheyShould(t *testing.T) {
	for _, bad := range [][2]string{
		{"geom", "phys2d"}, {"phys2d", "scene"}, {"internal/d2/joint", "internal/d2/contact"},
		{"internal/d2/shape", "internal/d2/body"}, {"internal/slot", "internal/d2/vec"}, {"unplaced", "geom"},
		{"outline", "phys2d"}, {"internal/polygon", "outline"},
	} {
		if mayImport(bad[0], bad[1]) {
			t.Errorf("%s may import %s", bad[0], bad[1])
		}
	}
}

// This reads the source itself, so that it sees the files for every platform.
func TestImportsPointDown(t *testing.T) {
	root, seen := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && entry.IsDir() && outsideModule(root, name):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		for _, imported := range ourImports(t, root, name) {
			if seen++; !mayImport(path.Dir(name), imported) {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("saw %d imports: %v", seen, err)
	}
}

func outsideModule(root fs.FS, dir string) bool {
	_, err := fs.Stat(root, dir+"/go.mod")
	name := path.Base(dir)
	return err == nil || name[0] == '.' || name == "testdata" || name == "node_modules"
}

// ourImports returns the directories of this module that a file imports.
func ourImports(t *testing.T, root fs.FS, name string) (dirs []string) {
	t.Helper()
	source, err := fs.ReadFile(root, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if dir, ok := strings.CutPrefix(imported, module); ok {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func TestAWorldLinksNoYAMLHTTPFontOrBrowserCode(t *testing.T) {
	for _, linked := range linkedBy(t, module+"phys2d", module+"phys3d") {
		first, _, _ := strings.Cut(linked, "/")
		outsider := strings.Contains(first, ".") && !strings.HasPrefix(linked, module) && linked != "golang.org/x/sys/cpu"
		if outsider || first == "net" || first == "image" || linked == "os/exec" || linked == "embed" {
			t.Errorf("a world links %s", linked)
		}
	}
}

func TestAPlayerLinksNoServerOrBrowserCode(t *testing.T) {
	for _, linked := range linkedBy(t, module+"internal/player", module+"scene") {
		if linked == "net/http" || linked == module+"internal/schema" || strings.Contains(linked, "chromedp") {
			t.Errorf("a scene played as wasm would link %s", linked)
		}
	}
}
