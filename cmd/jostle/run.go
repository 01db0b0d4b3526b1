package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/command"
	"github.com/jostle/jostle/internal/document"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "run SCENE",
		Short:   "Step a scene and print where everything is",
		Example: "  jostle run my.yaml --seconds 2\n  jostle run orbit --every 6 --format csv > orbit.csv\n  jostle run orbit --save a.snapshot && jostle run orbit --resume a.snapshot",
		Args:    oneScene,
	}
	reader, length := readerFlags(cmd), lengthFlags(cmd)
	every := cmd.Flags().Int("every", 0, "print every `N`th step, not only the last")
	workers := cmd.Flags().Int("workers", 1, "share each step among `N` threads; the result is the same")
	format := cmd.Flags().String("format", "text", "print as `text|json|csv`")
	save := cmd.Flags().String("save", "", "write a snapshot of the last step to `FILE`")
	resume := cmd.Flags().String("resume", "", "go on from the snapshot in `FILE`, bit for bit")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		steps, err := length.steps()
		if cmd.Flags().Changed("every") {
			err = cmp.Or(err, command.Within("--every", *every, 1, command.MaxSteps))
		}
		if err := cmp.Or(err, command.Within("--workers", *workers, 1, 64)); err != nil {
			return err
		}
		write, known := formats[*format]
		if !known {
			return fmt.Errorf("--format: %s", document.Unknown("format", *format, slices.Sorted(maps.Keys(formats))))
		}
		if *save != "" {
			if err := checkRoom(*save); err != nil {
				return fail(err)
			}
		}
		scene, err := reader.begin(cmd.Context(), args[0], *resume, *save != "")
		if err != nil {
			return fail(err)
		}
		scene.setWorkers(*workers)
		if err = scene.run(cmd.Context(), steps, *every, write, cmd.OutOrStdout()); err == nil && *save != "" {
			err = scene.save(cmd.Context(), *save)
		}
		return fail(err)
	}
	return cmd
}

// run takes some more steps, and writes every so many, or if that is zero, the last.
func (s *session) run(ctx context.Context, steps, every int, write format, to io.Writer) error {
	out, first := bufio.NewWriter(to), true
	tell := func() error {
		err := write(out, s.observe(s.steps), first)
		first = false
		return cmp.Or(err, out.Flush())
	}
	for range steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.Step()
		if s.steps++; every > 0 && s.steps%every == 0 {
			if err := tell(); err != nil {
				return err
			}
		}
	}
	if first { // no Nth step came, or none was asked for
		return tell()
	}
	return nil
}
