package main

import (
	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/command"
)

// length is how long to run a scene, as --steps or --seconds gives it.
type length struct {
	cmd     *cobra.Command
	count   int
	seconds float64
}

func lengthFlags(cmd *cobra.Command) *length {
	l := &length{cmd: cmd}
	cmd.Flags().IntVar(&l.count, "steps", command.Steps, command.StepsUsage)
	cmd.Flags().Float64Var(&l.seconds, "seconds", 0, command.SecondsUsage)
	cmd.MarkFlagsMutuallyExclusive("steps", "seconds")
	return l
}

func (l *length) steps() (int, error) {
	if !l.cmd.Flags().Changed("seconds") {
		return l.count, command.Within("--steps", l.count, 0, command.MaxSteps)
	}
	return command.StepsIn("--seconds", l.seconds)
}
