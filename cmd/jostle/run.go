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
		Example: "  jostle run my.yaml --seconds 2\n  jostle run orbit --every 6 --format csv > orbit.csv",
		Args:    oneScene,
	}
	reader, length := readerFlags(cmd), lengthFlags(cmd)
	every := cmd.Flags().Int("every", 0, "print every `N`th step, not only the last")
	workers := cmd.Flags().Int("workers", 1, "share each step among `N` threads; the result is the same")
	format := cmd.Flags().String("format", "text", "print as `text|json|csv`")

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
		scene, err := reader.load(cmd.Context(), args[0])
		if err != nil {
			return fail(err)
		}
		scene.setWorkers(*workers)
		return fail(run(cmd.Context(), scene, steps, *every, write, cmd.OutOrStdout()))
	}
	return cmd
}

// run steps a scene, and writes every so many steps, or if that is zero, the last.
func run(ctx context.Context, scene staged, steps, every int, write format, to io.Writer) error {
	out, first := bufio.NewWriter(to), true
	tell := func(step int) error {
		err := write(out, scene.observe(step), first)
		first = false
		return cmp.Or(err, out.Flush())
	}
	for step := 1; step <= steps; step++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		scene.Step()
		if every > 0 && step%every == 0 {
			if err := tell(step); err != nil {
				return err
			}
		}
	}
	if first { // no Nth step came, or none was asked for
		return tell(steps)
	}
	return nil
}
