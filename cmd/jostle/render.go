package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/command"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/studio"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "render SCENE -o OUT.png|gif|svg|mp4",
		Short:   "Make a picture or a film of a scene",
		Long:    "Make a picture or a film of a scene. A PNG or an SVG shows the last step, and a\nGIF or an MP4 the whole run. MP4 needs ffmpeg on PATH. A 3D scene needs\nChromium or Chrome on PATH, and cannot be an SVG.",
		Example: "  jostle render pyramid -o pyramid.gif\n  jostle render my.yaml -o start.png --steps 0 --size 1920x1080",
		Args:    oneScene,
	}
	reader, length := readerFlags(cmd), lengthFlags(cmd)
	path := cmd.Flags().StringP("output", "o", "", command.OutputUsage)
	size := cmd.Flags().String("size", "", command.SizeUsage)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if *path == "" {
			return errors.New("say where to write with -o, such as -o out.png")
		}
		opts := picture.Options{OpenStudio: studio.Open}
		if opts.Steps, err = length.steps(); err != nil {
			return err
		}
		if opts.Width, opts.Height, err = command.ParseSize(*size); err != nil {
			return err
		}
		if err := picture.Check(*path, opts); err != nil {
			return err
		}
		var read []string
		reader.loader.Note = func(path string) { read = append(read, path) }
		scene, err := reader.load(cmd.Context(), args[0])
		if err != nil {
			return fail(err)
		}
		if slices.ContainsFunc(read, func(input string) bool { return isSameFile(input, *path) }) {
			return fail(fmt.Errorf("cannot write %s: the scene is made from it, and it would be lost", *path))
		}
		return fail(command.Render(cmd.Context(), *path, scene.Sim, opts, cmd.ErrOrStderr()))
	}
	return cmd
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
