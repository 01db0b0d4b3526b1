package main

import (
	"cmp"
	"path/filepath"
	"sync"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/toystage"
)

// playlist returns the gallery, led by the scene that the arguments name. Only that one is
// built now, so that its mistakes are told at once.
func playlist(args []string, r *reader) ([]player.Scene, error) {
	var list []player.Scene
	for _, scene := range args {
		file, err := r.readAloud(scene)
		if err != nil {
			return nil, err
		}
		own, name := &offer{scene: scene, read: r.read}, scene
		if _, err := own.put(file); err != nil {
			return nil, err
		}
		if !inGallery(scene) {
			name = "file/" + filepath.Base(scene) // gallery names have no slash
		}
		list = append(list, own.entry(name, file))
	}
	for _, name := range galleryNames() {
		if len(list) > 0 && list[0].Name == name {
			continue
		}
		file, err := readGallery(name)
		if err != nil {
			return nil, err
		}
		list = append(list, (&offer{scene: name, read: readGallery}).entry(name, file))
	}
	return list, nil
}

// An offer is a scene that any number of pages may open.
type offer struct {
	scene string
	read  func(scene string) (scenefile.File, error)

	mutex sync.Mutex
	toy   *toystage.Stage // the last that was built, if the scene is a toy's
}

func (o *offer) entry(name string, file scenefile.File) player.Scene {
	return player.Scene{Name: name, Title: cmp.Or(file.Head().Title, filepath.Base(name)), Dimensions: file.Dimensions(), Open: o.open}
}

// open reads the scene afresh, unless it is a toy, which is slow to make, and none of its files has changed.
func (o *offer) open() (display.Sim, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.toy != nil && !o.toy.Stale() {
		return o.toy.Clone(), nil
	}
	file, err := o.read(o.scene)
	if err != nil {
		return nil, err
	}
	return o.put(file)
}

func (o *offer) put(file scenefile.File) (display.Sim, error) {
	built, err := build(file)
	if err != nil {
		return nil, err
	}
	o.toy, _ = built.Sim.(*toystage.Stage)
	return built.Sim, nil
}
