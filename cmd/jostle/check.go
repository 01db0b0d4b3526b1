package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check SCENE...",
		Short: "Look for mistakes in scenes, without running them",
		Args:  cobra.MinimumNArgs(1),
	}
	reader := readerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var mistakes []error
		for _, scene := range args {
			if _, err := reader.load(cmd.Context(), scene); err != nil {
				mistakes = append(mistakes, err)
			} else {
				fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", scene)
			}
		}
		return fail(errors.Join(mistakes...))
	}
	return cmd
}
