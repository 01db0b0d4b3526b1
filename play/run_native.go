//go:build !js

package play

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"

	"github.com/jostle/jostle/internal/command"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draft"
	"github.com/jostle/jostle/internal/picture"
	"github.com/jostle/jostle/internal/server"
	"github.com/jostle/jostle/internal/studio"
)

func run(open openFunc) (status int) {
	ctx, stop := draft.Interruptible()
	defer stop()
	return obey(ctx, open, flag.CommandLine, os.Args[1:], os.Stdout, os.Stderr)
}

// obey carries out a command line, which may have the program's own flags in it, and returns the exit status.
func obey(ctx context.Context, open openFunc, own *flag.FlagSet, args []string, stdout, stderr io.Writer) int {
	r, err := readFlags(own, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2 // package flag has said why
	}

	var misused bool
	if r.output == "" {
		misused, err = r.serve(ctx, open, stdout, stderr)
	} else {
		misused, err = r.render(ctx, open, stderr)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "interrupted")
		return 1
	case misused:
		fmt.Fprintf(stderr, "%v\nRun it with --help for usage.\n", err)
		return 2
	}
	fmt.Fprintln(stderr, err)
	return 1
}

func (r *request) serve(ctx context.Context, open openFunc, stdout, stderr io.Writer) (misused bool, _ error) {
	if r.given["steps"] || r.given["seconds"] || r.given["size"] {
		return true, errors.New("say where to write with -o, such as -o out.png")
	}
	listening, err := server.Listen(r.addr)
	if err != nil {
		_, refused := errors.AsType[*net.OpError](err)
		return !refused, err
	}
	command.Announce(listening.URL(), !r.noOpen, stdout, stderr)
	return false, listening.Serve(ctx, playlist(open, stderr))
}

func (r *request) render(ctx context.Context, open openFunc, stderr io.Writer) (misused bool, _ error) {
	opts, err := r.picture()
	if err != nil {
		return true, err
	}
	return false, film(ctx, open, func(ctx context.Context, sim display.Sim) error {
		return command.Render(ctx, r.output, sim, opts, stderr)
	})
}

func render(ctx context.Context, path string, open openFunc, options RenderOptions) error {
	steps, err := command.StepsIn("Seconds", cmp.Or(options.Seconds, command.Steps/display.Rate))
	opts := picture.Options{Width: options.Width, Height: options.Height, Steps: steps, OpenStudio: studio.Open}
	if err := cmp.Or(err, picture.Check(path, opts)); err != nil {
		return err
	}
	return film(ctx, open, func(ctx context.Context, sim display.Sim) error { return picture.Render(ctx, path, sim, opts) })
}

// film opens a sketch for a camera, which it stops if the sketch fails.
func film(ctx context.Context, open openFunc, camera func(context.Context, display.Sim) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var failed error
	sim := open(&host{report: func(f *failure) { failed = f; stop() }})
	if failed != nil {
		return failed
	}
	err := camera(ctx, sim)
	return cmp.Or(failed, err)
}
