package export

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

type texts = map[string]string

func siteOf(files texts) *Site {
	s := &Site{files: map[string]file{}}
	for name, text := range files {
		s.files[name] = file{data: []byte(text)}
	}
	return s
}

func folderOf(t *testing.T, files texts) string {
	dir := t.TempDir()
	if err := siteOf(files).writeFiles(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// wantFolder wants a folder to have just some files, ledgers aside.
func wantFolder(t *testing.T, dir string, want texts) {
	t.Helper()
	got := texts{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(entry.Name(), ".jostle-") {
			t.Errorf("%s is left over", name)
		}
		if err != nil || entry.IsDir() || entry.Name() == ledger {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	})
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func write(t *testing.T, dir string, files texts) {
	t.Helper()
	if err := siteOf(files).Write(t.Context(), dir); err != nil {
		t.Fatal(err)
	}
}

func TestASiteReplacesTheLastAndNothingElse(t *testing.T) {
	dir := folderOf(t, texts{"CNAME": "mine", ".git/HEAD": "ref", "files/notes.txt": "notes"})
	write(t, dir, texts{"index.html": "1", "2d.wasm": "1", "files/a.svg": "1", "pictures/a.webp": "1"})
	write(t, dir, texts{"index.html": "2", "files/b.svg": "2"})
	wantFolder(t, dir, texts{"CNAME": "mine", ".git/HEAD": "ref", "files/notes.txt": "notes", "index.html": "2", "files/b.svg": "2"})
	if _, err := os.Stat(filepath.Join(dir, "pictures")); err == nil {
		t.Error("an empty folder is left")
	}
}

func TestASiteMakesItsFolderAndThoseAbove(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/a/b/", texts{"index.html": "1"})
	wantFolder(t, dir, texts{"a/b/index.html": "1"})
}

func TestAnothersFileIsNeverWrittenOver(t *testing.T) {
	for _, name := range []string{"index.html", "main.js", "main.js/inside", "files", ledger} {
		dir := folderOf(t, texts{name: "mine"})
		err := siteOf(texts{"index.html": "1", "main.js": "1", "a.css": "1", "files/a.svg": "1"}).Write(t.Context(), dir)
		if err == nil || !strings.Contains(err.Error(), strings.Split(name, "/")[0]) {
			t.Errorf("over %s, the error is %v", name, err)
		}
		if name != ledger {
			wantFolder(t, dir, texts{name: "mine"})
		}
	}
}

func TestALedgerReachesNothingOutsideItsFolder(t *testing.T) {
	dir := folderOf(t, texts{"thesis.txt": "mine", "site/" + ledger: heading + "\n../thesis.txt\n"})
	write(t, filepath.Join(dir, "site"), texts{"index.html": "1"})
	wantFolder(t, dir, texts{"thesis.txt": "mine", "site/index.html": "1"})
}

func TestAFailureLeavesTheFolderAsItWas(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "old"), texts{"index.html": "1"})
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, name := range []string{"old", "new", "far/new"} {
		s := siteOf(texts{"index.html": "2"})
		if s.Write(interrupted, filepath.Join(dir, name)) == nil {
			t.Errorf("%s was written after an interrupt", name)
		}
		s.files["files/a.svg"] = file{from: filepath.Join(dir, "gone.svg")}
		if s.Write(t.Context(), filepath.Join(dir, name)) == nil {
			t.Errorf("%s was written without one of its files", name)
		}
	}
	wantFolder(t, dir, texts{"old/index.html": "1"})
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("folders were left: %v", left)
	}
}

func TestMarkupInThePageStaysText(t *testing.T) {
	const markup = "</title></script><b>"
	s := newSite(goTool{})
	s.addProgram("jostle", nil, markup)
	if err := s.addPage(fstest.MapFS{"index.html": {Data: []byte("<title>Jostle</title>")}}, markup); err != nil {
		t.Fatal(err)
	}
	if page := string(s.files["index.html"].data); strings.Contains(page, "<b>") || !strings.HasPrefix(page, "<title>&lt;/title&gt;") {
		t.Errorf("the page is %s", page)
	}
}
