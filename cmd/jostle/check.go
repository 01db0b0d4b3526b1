package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check SCENE...",
		Short: "Look for mistakes in scenes, without running them",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var mistakes []error
			for _, scene := range args {
				if _, err := load(cmd.Context(), scene, cmd.ErrOrStderr()); err != nil {
					mistakes = append(mistakes, err)
				} else {
					fmt.Fprintf(cmd.OutOrStdout(), "%s: ok\n", scene)
				}
			}
			return fail(errors.Join(mistakes...))
		},
	}
}
