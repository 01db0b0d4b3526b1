package jostle

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/jostle/jostle"

func list(t *testing.T, env []string, args ...string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

// patternFor returns the pattern that takes in a file, and no test beside it.
func patternFor(name string) string {
	for i := range len("_test") {
		ending := "_test"[len("_test")-i-1:]
		if !strings.HasSuffix(name, ending+".go") && strings.HasSuffix(name, ending[1:]+".go") {
			return path.Dir(name) + "/*[^" + ending[:1] + "]" + ending[1:] + ".go"
		}
	}
	return name
}

func TestTheSourceHasAllThatAnExportedProgramNeeds(t *testing.T) {
	const files = `{{$p := .ImportPath}}{{range .GoFiles}}{{$p}}/{{.}} {{end}}{{range .SFiles}}{{$p}}/{{.}} {{end}}{{range .EmbedFiles}}{{$p}}/{{.}} {{end}}`
	seen := 0
	for _, tags := range []string{"", "jostle_nosvg,jostle_nosog,jostle_nozstd,jostle_nopictures"} {
		for _, file := range list(t, []string{"GOOS=js", "GOARCH=wasm"}, "-deps", "-tags", tags, "-f", files, "./internal/site/...") {
			if name, ours := strings.CutPrefix(filepath.ToSlash(file), module+"/"); ours {
				seen++
				if _, err := fs.Stat(source, name); err != nil {
					t.Errorf("source.go lacks %s: embed %s", name, patternFor(name))
				}
			}
		}
	}
	if seen == 0 {
		t.Error("go list found none of our files")
	}
}

func TestTheSourceHasNoTestsOrNativeAssembly(t *testing.T) {
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "64.s") {
			t.Errorf("source.go embeds %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheCommandCarriesTheSource(t *testing.T) {
	carriers := list(t, nil, "-f", `{{$p := .ImportPath}}{{range .Deps}}{{if eq . "`+module+`"}}{{$p}}{{end}}{{end}}`, "./...")
	if want := []string{module + "/cmd/jostle"}; !slices.Equal(carriers, want) {
		t.Errorf("the source is linked into %v, want only %v", carriers, want)
	}
}
