// Jostle plays, runs, renders and checks physics scenes.
//
// Usage:
//
//	jostle play    [SCENE] [--addr 127.0.0.1:0] [--no-open]
//	jostle run     SCENE [--steps N | --seconds S] [--every N] [--workers N] [--format text|json|csv]
//	jostle render  SCENE -o OUT.png|gif|svg|mp4 [--steps N | --seconds S] [--size WxH]
//	jostle export  SCENE... -o DIR
//	jostle check   SCENE...
//	jostle inspect FILE [--json]
//	jostle scenes
//	jostle schema
//	jostle completion bash|zsh|fish|powershell
//	jostle --version
//
// SCENE is a name from the gallery, the path of a scene file, or the path of an
// SVG, a font, a mesh or splats to play with. For splats, --up names the axis that
// is up. The exit status is 0 on success, 1 on bad input and 2 on bad usage. See
// docs/commands.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/draft"
)

func main() {
	ctx, _ := draft.Interruptible() // until the program ends
	os.Exit(jostle(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// jostle carries out a command line and returns the exit status.
func jostle(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	build, _ := debug.ReadBuildInfo()
	root := &cobra.Command{
		Use:           "jostle",
		Short:         "Jostle is a physics engine for things people touch.",
		Example:       "  jostle play\n  jostle play logo.svg\n  jostle play plant.sog\n  jostle render pyramid -o pyramid.gif\n  jostle run my.yaml --seconds 2 --format json",
		SilenceErrors: true,
		SilenceUsage:  true,
		Version:       version(build),
	}
	root.AddCommand(playCommand(), runCommand(), renderCommand(), exportCommand(), checkCommand(), inspectCommand(), scenesCommand(), schemaCommand())
	root.Flags().Bool("version", false, "print the version") // or cobra would take -v for it
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addCompletion(root)
	refuseUnknownTopics(root)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		root.SetErr(io.Discard) // PowerShell would show what cobra says of each answer
	}
	if len(args) == 0 {
		fmt.Fprint(stderr, root.UsageString())
		return 2
	}

	cmd, err := root.ExecuteContextC(ctx)
	_, failed := errors.AsType[failure](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "interrupted")
		return 1
	case failed:
		fmt.Fprintln(stderr, err)
		return 1
	}
	fmt.Fprintf(stderr, "%v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
	return 2
}

// refuseUnknownTopics makes it bad usage to ask for help with no such command.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"}) // just added
	help.Args = func(_ *cobra.Command, topic []string) error {
		_, _, err := root.Find(topic)
		return err
	}
}

// interruptible waits for work that cannot itself be stopped, such as reading a
// file. An interrupt abandons it, since the program is then about to end.
func interruptible[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// failure is an error in doing what was asked. Any other error, cobra's own
// included, is a mistake in the asking.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// fail marks an error, or nil, as a failure.
func fail(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// oneScene checks the arguments of a command that takes a single scene.
func oneScene(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("want one scene, as a path or a gallery name, but got %d", len(args))
	}
	return nil
}
