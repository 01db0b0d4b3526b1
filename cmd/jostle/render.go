package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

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
	path := cmd.Flags().StringP("output", "o", "", "write `FILE`, in the format that its extension names")
	size := cmd.Flags().String("size", "", "make it `WxH` pixels (default: the view, fitted in 1280x800, or 800x500 for a GIF)")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if *path == "" {
			return errors.New("say where to write with -o, such as -o out.png")
		}
		opts := picture.Options{OpenStudio: studio.Open}
		if opts.Steps, err = length.steps(); err != nil {
			return err
		}
		if opts.Width, opts.Height, err = parseSize(*size); err != nil {
			return err
		}
		if err := picture.Check(*path, opts); err != nil {
			return err
		}
		scene, err := reader.load(cmd.Context(), args[0])
		if err != nil {
			return fail(err)
		}

		bar := newBar(cmd.ErrOrStderr(), opts.Steps)
		opts.Progress = func(done, _ int) { _ = bar.Set(done) } // a bar that cannot be drawn is no reason to stop
		err = picture.Render(cmd.Context(), *path, scene.Sim, opts)
		_ = bar.Clear()
		if err == nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "wrote", *path)
		}
		return fail(err)
	}
	return cmd
}

// parseSize reads WxH, and gives zeros for "".
func parseSize(size string) (width, height int, err error) {
	if size == "" {
		return 0, 0, nil
	}
	w, h, _ := strings.Cut(strings.ToLower(size), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil || width < 1 || height < 1 {
		return 0, 0, fmt.Errorf("--size must be a width and a height in pixels, such as 800x600, not %q", size)
	}
	return width, height, nil
}

// newBar returns a progress bar, which shows only on a terminal.
func newBar(out io.Writer, steps int) *progressbar.ProgressBar {
	file, isFile := out.(*os.File)
	return progressbar.NewOptions(max(steps, 1),
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetDescription("rendering"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(200*time.Millisecond),
	)
}
