package main

import (
	"fmt"
	"path/filepath"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/playlist"
	"github.com/jostle/jostle/internal/scenefile"
)

func newPlaylist() *playlist.List {
	return playlist.New(func(file scenefile.File) (display.Sim, error) {
		built, err := build(file)
		return built.Sim, err
	})
}

// fill offers the gallery, led by the scene that the arguments name.
func fill(list *playlist.List, args []string, r *reader) error {
	var lead string
	for _, scene := range args {
		if lead = scene; !inGallery(scene) {
			lead = "file/" + filepath.Base(scene) // gallery names have no slash
		}
		read := func(loader scenefile.Loader) (scenefile.File, error) { return r.with(loader).readAloud(scene) }
		err := list.Follow(playlist.Source{Name: lead, Picture: lead == scene, Read: read}, func(err error) {
			fmt.Fprintf(r.messages(), "%s: warning: reload the page after saving, since the file cannot be watched: %v\n", scene, err)
		})
		if err != nil {
			return err
		}
	}
	for _, name := range galleryNames() {
		if name == lead {
			continue
		}
		read := func(scenefile.Loader) (scenefile.File, error) { return readGallery(name) }
		if err := list.Add(playlist.Source{Name: name, Picture: true, Read: read}); err != nil {
			return err
		}
	}
	return nil
}
