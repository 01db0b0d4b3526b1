package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/scenes"
)

// welcome is the scene that play opens when it is given none.
const welcome = "welcome"

// galleryNames returns welcome, and then the rest in order.
func galleryNames() []string {
	files, _ := scenes.Files.ReadDir(".") // embedded, so always there
	names := []string{welcome}
	for _, file := range files {
		if name := strings.TrimSuffix(file.Name(), ".yaml"); name != welcome {
			names = append(names, name)
		}
	}
	return names
}

func readGallery(name string) (scenefile.File, error) {
	data, err := scenes.Files.ReadFile(name + ".yaml")
	if err != nil {
		return nil, err
	}
	return scenefile.Parse(name+".yaml", data)
}

// inGallery reports whether a SCENE argument means a gallery scene. A file of
// the same name comes first.
func inGallery(scene string) bool {
	info, err := os.Stat(scene)
	return (err != nil || info.IsDir()) && slices.Contains(galleryNames(), scene)
}

// read reads what a SCENE argument names.
func read(scene string) (scenefile.File, error) {
	if inGallery(scene) {
		return readGallery(scene)
	}
	file, err := scenefile.Load(scene)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(scene, `./\`) {
		return nil, fmt.Errorf("no such file, and %s", document.Unknown("gallery scene", scene, galleryNames()))
	}
	return file, err
}

// readAloud is read, and writes any warnings to messages.
func readAloud(scene string, messages io.Writer) (scenefile.File, error) {
	file, err := read(scene)
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Head().Warnings() {
		fmt.Fprintln(messages, warning)
	}
	return file, nil
}

// load builds what a SCENE argument names, and writes any warnings to messages.
func load(ctx context.Context, scene string, messages io.Writer) (staged, error) {
	return interruptible(ctx, func() (staged, error) {
		file, err := readAloud(scene, messages)
		if err != nil {
			return staged{}, err
		}
		return build(file)
	})
}

// A staged scene is one of either dimension, as the commands see it.
type staged struct {
	display.Sim
	setWorkers func(int)
	observe    func(step int) report
}

// build puts a file on the stage that suits it.
func build(file scenefile.File) (staged, error) {
	if file, ok := file.(*scenefile.File3); ok {
		s, err := stage3.New(file)
		if err != nil {
			return staged{}, err
		}
		return staged{s, s.World().SetWorkers, func(step int) report { return observe3(s, step) }}, nil
	}
	s, err := stage2.New(file.(*scenefile.File2))
	if err != nil {
		return staged{}, err
	}
	return staged{s, s.World().SetWorkers, func(step int) report { return observe2(s, step) }}, nil
}
