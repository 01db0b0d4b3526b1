package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/jostle/jostle/internal/display"
)

// maxSteps is a little over half a year of simulated time.
const maxSteps = 1_000_000_000

// length is how long to run a scene, as --steps or --seconds gives it.
type length struct {
	cmd     *cobra.Command
	count   int
	seconds float64
}

func lengthFlags(cmd *cobra.Command) *length {
	l := &length{cmd: cmd}
	cmd.Flags().IntVar(&l.count, "steps", 5*display.Rate, "run `N` steps of 1/60 s")
	cmd.Flags().Float64Var(&l.seconds, "seconds", 0, "run for `S` seconds of simulated time instead")
	cmd.MarkFlagsMutuallyExclusive("steps", "seconds")
	return l
}

func (l *length) steps() (int, error) {
	if !l.cmd.Flags().Changed("seconds") {
		return l.count, within("--steps", l.count, 0, maxSteps)
	}
	if err := within("--seconds", l.seconds, 0, maxSteps/display.Rate); err != nil {
		return 0, err
	}
	return int(math.Round(l.seconds * display.Rate)), nil
}

// within checks the value of a flag. NaN fails.
func within[T int | float64](flag string, value T, least, most int) error {
	if value >= T(least) && value <= T(most) {
		return nil
	}
	return fmt.Errorf("%s must be from %d to %d, not %v", flag, least, most, value)
}
