package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	_ "github.com/jostle/jostle" // the source that export compiles
	"github.com/jostle/jostle/internal/export"
	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/internal/scenefile"
)

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export SCENE... -o DIR",
		Short:   "Make a web site of some scenes, or of a sketch",
		Long:    "Make a web site of some scenes, or of the sketch in a folder. It runs from any\nfile host, with no server. It is compiled with the Go on PATH.",
		Example: "  jostle export my.yaml -o site\n  jostle export pyramid lagoon logo.svg -o site\n  jostle export ./mysketch -o site",
		Args:    cobra.MinimumNArgs(1),
	}
	reader := readerFlags(cmd)
	dir := cmd.Flags().StringP("output", "o", "", "write the site to the folder `DIR`")
	_ = cmd.MarkFlagDirname("output") // just added

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		isSketch := slices.ContainsFunc(args, func(arg string) bool { return !inGallery(arg) && export.IsSketch(arg) })
		switch {
		case *dir == "":
			return errors.New("say where to write the site, as in -o site")
		case isSketch && len(args) > 1:
			return errors.New("a sketch is exported by itself: give its folder, and nothing else")
		case isSketch && reader.up != 0:
			return errors.New("--up is only for a splat file")
		}
		if err := export.Check(*dir); err != nil {
			return fail(err)
		}
		site, err := compile(cmd, args, isSketch, reader)
		if err == nil {
			err = site.Write(cmd.Context(), *dir)
		}
		if err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s. Upload that folder to any file host.\n", *dir)
		}
		return fail(err)
	}
	return cmd
}

func compile(cmd *cobra.Command, args []string, isSketch bool, r *reader) (*export.Site, error) {
	if isSketch {
		return export.Sketch(cmd.Context(), args[0], cmd.ErrOrStderr())
	}
	scenes, err := interruptible(cmd.Context(), func() ([]export.Scene, error) { return packAll(args, r) })
	if err != nil {
		return nil, err
	}
	return export.Scenes(cmd.Context(), scenes, cmd.ErrOrStderr())
}

// pack builds a scene, which finds its mistakes and the files that it reads.
func (r *reader) pack(scene string) (file scenefile.File, packed scenefile.Packed, err error) {
	if file, err = r.readAloud(scene); err != nil {
		return nil, packed, err
	}
	if _, err := build(file); err != nil {
		return nil, packed, err
	}
	packed, err = scenefile.Pack(file)
	return file, packed, err
}

// packAll tells of the mistakes in all the scenes.
func packAll(args []string, r *reader) (scenes []export.Scene, _ error) {
	var mistakes []error
	for i, arg := range args {
		if slices.Contains(args[:i], arg) {
			continue
		}
		file, packed, err := r.pack(arg)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		base := filepath.Base(arg)
		scene := player.Scene{Name: arg, Title: cmp.Or(file.Head().Title, base), Dimensions: file.Dimensions(), Picture: inGallery(arg)}
		if !inGallery(arg) {
			scene.Name = "file/" + base // as in play
			for n := 2; slices.ContainsFunc(scenes, func(s export.Scene) bool { return s.Name == scene.Name }); n++ {
				scene.Name = fmt.Sprintf("file/%d/%s", n, base)
			}
		}
		scenes = append(scenes, export.Scene{Scene: scene, Packed: packed})
	}
	return scenes, errors.Join(mistakes...)
}
