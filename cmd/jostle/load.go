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

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stage3"
	"github.com/jostle/jostle/internal/stage/toystage"
	"github.com/jostle/jostle/scenes"
	"github.com/jostle/jostle/splat"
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

// A reader reads what SCENE arguments name, as a command's flags say.
type reader struct {
	up       splat.Axis
	messages func() io.Writer // for warnings
	loader   scenefile.Loader
}

func (r *reader) with(loader scenefile.Loader) *reader {
	return &reader{r.up, r.messages, loader}
}

// readerFlags gives a command the flags that say how to read a scene.
func readerFlags(cmd *cobra.Command) *reader {
	r := &reader{messages: cmd.ErrOrStderr}
	cmd.Flags().TextVar(&r.up, "up", r.up, "take `AXIS`, such as y, -y or z, to be up in a splat file")
	return r
}

func (r *reader) read(scene string) (scenefile.File, error) {
	load := r.loader.Load
	if inGallery(scene) {
		load = readGallery
	}
	file, err := load(scene)
	switch toy, isToy := file.(*scenefile.FileToy); {
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(scene, `./\`):
		return nil, fmt.Errorf("no such file, and %s", document.Unknown("gallery scene", scene, galleryNames()))
	case err == nil && r.up != 0 && (!isToy || !toy.SetUp(r.up)):
		return nil, fmt.Errorf("%s: --up is only for a splat file; in a scene file, write up beside splats or mesh", scene)
	}
	return file, err
}

// readAloud is read, and tells of any warnings.
func (r *reader) readAloud(scene string) (scenefile.File, error) {
	file, err := r.read(scene)
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Head().Warnings() {
		fmt.Fprintln(r.messages(), warning)
	}
	return file, nil
}

// load builds what a SCENE argument names, and tells of any warnings.
func (r *reader) load(ctx context.Context, scene string) (staged, error) {
	return interruptible(ctx, func() (staged, error) {
		file, err := r.readAloud(scene)
		if err != nil {
			return staged{}, err
		}
		return build(file)
	})
}

// A staged scene is one of any kind, as the commands see it.
type staged struct {
	display.Sim
	setWorkers func(int) // which also builds a toy's world
	observe    func(step int) report
	progress   func() *stage.Progress
	resume     func(*checkpoint) error
}

// build puts a file on the stage that suits it.
func build(file scenefile.File) (staged, error) {
	switch file := file.(type) {
	case *scenefile.FileToy:
		s, err := toystage.New(file)
		return staged{
			s, func(n int) { s.Toy().World().SetWorkers(n) }, func(step int) report { return observeToy(s, step) },
			func() *stage.Progress { return nil },
			func(c *checkpoint) error {
				s.Toy().World()
				for range c.steps {
					s.Step()
				}
				return nil
			},
		}, err
	case *scenefile.File3:
		s, err := stage3.New(file)
		return staged{
			s, s.SetWorkers, func(step int) report { return observe3(s, step) },
			func() *stage.Progress { return stage3.Progress(s) },
			func(c *checkpoint) error { return stage3.Resume(s, c.progress) },
		}, err
	}
	s, err := stage2.New(file.(*scenefile.File2))
	return staged{
		s, s.SetWorkers, func(step int) report { return observe2(s, step) },
		func() *stage.Progress { return stage2.Progress(s) },
		func(c *checkpoint) error { return stage2.Resume(s, c.progress) },
	}, err
}
