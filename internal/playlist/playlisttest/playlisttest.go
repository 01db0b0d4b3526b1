// Package playlisttest makes playlists for tests.
package playlisttest

import (
	"testing"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/playlist"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/toystage"
)

// New returns an empty list, which is closed when the test ends.
func New(t *testing.T) *playlist.List {
	list := playlist.New(func(file scenefile.File) (display.Sim, error) {
		switch file := file.(type) {
		case *scenefile.FileToy:
			return toystage.New(file)
		case *scenefile.File3:
			return stage3.New(file)
		}
		return stage2.New(file.(*scenefile.File2))
	})
	t.Cleanup(list.Close)
	return list
}

// Follow returns a list of just the file at a path, named "mine".
func Follow(t *testing.T, path string) *playlist.List {
	t.Helper()
	list := New(t)
	read := func(loader scenefile.Loader) (scenefile.File, error) { return loader.Load(path) }
	if err := list.Follow(playlist.Source{Name: "mine", Read: read}, func(err error) { t.Error(err) }); err != nil {
		t.Fatal(err)
	}
	return list
}
